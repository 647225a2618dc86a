"""A word's meaning is the one that a player thinks of."""

import pytest

from tests.helpers import MODERN
from wordle_tui.core.bundled import meaning


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("foggy", "adj. filled or abounding with fog"),
        ("salty", "adj. containing or filled with salt"),
        ("canal", "n. long and narrow strip of water"),
        ("tiger", "n. large feline"),
        ("otter", "n. freshwater carnivorous mammal"),
        ("spear", "n. a long pointed rod"),
        ("shook", "from shake, v. move"),
        ("chess", "n. a board game"),
        ("cried", "from cry, v. shed tears"),
    ],
)
def test_the_everyday_sense(word, start):
    assert meaning(word, MODERN).startswith(start)


def test_no_meaning_is_better_than_a_strange_one():
    assert meaning("anime", MODERN) == ""  # WordNet knows only a resin
