"""A made-up language, a third longer and with no plain small letter, on every screen."""

import re
from gettext import NullTranslations

import pytest

from tests.helpers import CLASSIC
from tests.screens.cut_off import cut_off
from tests.screens.scenes import SCENES, at_scene
from wordle_tui.ai.strategies.registry import STRATEGIES
from wordle_tui.core.bundled import NAMES, meaning
from wordle_tui.core.languages import KEYBOARDS

OTHER_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž")
# Names, the share text's title, and an English word's meaning.
STAYS = " ".join(
    [
        *STRATEGIES,
        *NAMES,
        *KEYBOARDS,
        "tui Wordle practice Tab Ctrl Ann Sam",
        meaning("shake", CLASSIC),
    ]
)


class Pseudo(NullTranslations):
    def gettext(self, message):
        def longer(found):
            word = found[0]
            return (
                word
                if word[0] == "{"
                else (word + word[-1] * (len(word) // 3)).translate(OTHER_LETTERS)
            )

        return re.sub(r"\{\w+\}|[A-Za-z]+", longer, message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.mark.parametrize("scene", SCENES)
async def test_nothing_is_left_in_english_or_cut_off(scene, tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_tui.core.translation.catalogue", lambda tag: Pseudo())
    async with at_scene(scene, tmp_path) as player:
        for size in (80, 24), (40, 12):
            await player.resize(*size)
            english = {
                word
                for word in re.findall("[A-Z]?[a-z]{3,}", player.text)
                if word.lower() not in STAYS.lower()
            }
            assert (english, cut_off(player)) == (set(), []), player.text
