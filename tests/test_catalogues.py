import ctypes
import re
import subprocess
import sys
from datetime import date
from types import SimpleNamespace

import pytest

from scripts.catalogues import compiled, forms, read, template, untranslated
from tests.screens.driving import playing
from tests.session.visits import session
from tests.terminal import WORDLE
from wordle_tui.core.bundled import FOREIGN
from wordle_tui.core.text import listed, long_date, percent
from wordle_tui.core.translation import CATALOGUES, in_figures, using_language
from wordle_tui.messages.games import words_left
from wordle_tui.system import (
    LOCALE_VARIABLES,
    interface_languages,
    interface_of_locale,
    interface_of_this_machine,
)

TAGS = sorted(path.stem for path in CATALOGUES.glob("*.po"))
FIX = "run python -m scripts.catalogues, and translate what it adds"


@pytest.fixture(scope="module")
def source():
    return {(each.context, each.id) for each in template() if each.id}


def places(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def test_each_bundled_language_has_an_interface():
    assert list(interface_languages()[1:]) == TAGS and set(FOREIGN) <= set(TAGS)


@pytest.mark.parametrize("tag", TAGS)
def test_no_message_is_missing_stale_or_has_the_wrong_places(tag, source):
    catalogue = read(CATALOGUES / f"{tag}.po")
    assert {(each.context, each.id) for each in catalogue if each.id} == source, FIX
    assert untranslated(catalogue) == [], FIX
    assert (CATALOGUES / f"{tag}.mo").read_bytes() == compiled(catalogue), FIX
    for message in filter(lambda each: each.id, catalogue):
        wanted = places(forms(message.id)[-1])
        *singular, last = map(places, forms(message.string))
        assert last == wanted, message.id
        assert all(each | {"{count}"} == wanted | {"{count}"} for each in singular), message.id


def test_figures_dates_lists_and_plurals_follow_the_language():
    def examples():
        return in_figures(1234.5, 2), percent(0.25), long_date(date(2024, 4, 29)), listed("ABC")

    assert examples() == ("1,234.50", "25%", "29 April 2024", "A, B and C")
    with using_language("de"):
        assert examples() == ("1.234,50", "25\xa0%", "29. April 2024", "A, B und C")
    with using_language("es"):
        assert examples()[2:] == ("29 de abril de 2024", "A, B y C")
    with using_language("fr"):
        assert words_left(0).replace("0", "1") == words_left(1) != words_left(2).replace("2", "1")


@pytest.mark.parametrize(
    ("environment", "tag"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "", "LC_MESSAGES": "de_AT@euro"}, "de"),
        ({"LANGUAGE": "nb:de_DE:fr", "LC_ALL": "es_ES.UTF-8"}, "de"),
        ({"LANGUAGE": "", "LANG": "es_ES.UTF-8"}, "es"),
        ({"LANG": "../../x"}, "en"),
    ],
)
def test_the_locale(environment, tag):
    assert interface_of_locale(environment) == tag


def test_windows_has_a_language_of_its_own(monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x040C)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert interface_of_this_machine() == "en"  # LC_ALL is set
    for name in LOCALE_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    assert interface_of_this_machine() == "fr"


def test_the_option_beats_the_setting_which_beats_the_locale(monkeypatch):
    def last_words(lines, *options):
        run = subprocess.run([WORDLE, *options], input=lines, capture_output=True, text=True)
        return run.stdout.splitlines()

    def goodbye(tag):
        return read(CATALOGUES / f"{tag}.po").get("Goodbye.").string

    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    first = last_words("", "--plain")
    assert first[-1] == goodbye("fr") and any("/new french daily" in line for line in first)
    assert last_words("/set interface de\n", "--plain")[-1] == goodbye("de")
    assert last_words("", "--plain", "--interface", "es")[-1] == goodbye("es")
    assert last_words("", "stats")[0].startswith("Finish a game")


async def test_a_first_start_offers_the_daily_once_and_the_setting_takes_effect_at_once(tmp_path):
    async with playing(session(tmp_path / "db", locale="fr")) as player:
        await player.press("space")
        assert player.state.game.words.name == "french" and not player.shows("Daily")
    async with playing(session(tmp_path / "db", locale="fr")) as player:
        await player.press("6", "pagedown", "right")
        assert player.shows("Hard mode")
        await player.press("escape")
        assert player.shows("Daily #69 · French") and player.shows("How to play")
