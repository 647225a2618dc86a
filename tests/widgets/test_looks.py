from itertools import combinations

import pytest
from rich.color import Color, ColorSystem

from wordle_tui import WordList
from wordle_tui.store.settings import KEYBOARD_CHOICES, THEMES
from wordle_tui.terminal import Terminal
from wordle_tui.widgets.keyboard import key_rows
from wordle_tui.widgets.text import Look, line_width
from wordle_tui.widgets.themes import make_theme
from wordle_tui.widgets.tiles import SHAPES, tile_row

ROLES = ("green", "yellow", "grey", "page")


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])
def test_marks_stay_far_apart(name, system):
    colours = make_theme(name, ansi=False, console=False).variables
    shown = [Color.parse(colours[role]).downgrade(system).get_truecolor() for role in ROLES]
    for one, other in combinations(shown, 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) > 100


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("console", [False, True])
def test_marks_have_their_own_named_colours(name, console):
    colours = make_theme(name, ansi=True, console=console).variables
    assert len({colours[role] for role in ROLES}) == 4
    assert not (console and any("bright" in colours[role] for role in ROLES[:3]))


@pytest.mark.parametrize("shape", SHAPES)
def test_without_colour_marks_differ_in_their_characters(shape):
    tiles = [tile_row("a", state, shape, Look(colourless=True)) for state in "GYBt"]
    assert len({"".join(span.text for line in tile for span in line) for tile in tiles}) == 4


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("look", [Look(), Look(symbols=True), Look(colourless=True)])
def test_wide_letters_keep_the_grid(shape, look):
    lines = tile_row("一ßж心一", "GYBtY", shape, look)
    assert {line_width(line) for line in lines} == {shape.across(5)}


@pytest.mark.parametrize("alphabet", ["abcåæø", "абвёслово", "λογσά", "אבגד"])
def test_every_letter_has_a_key(alphabet):
    words = WordList.of(2 * letter for letter in alphabet)
    for choice in KEYBOARD_CHOICES:
        assert set(alphabet) <= set("".join(key_rows(words, choice)))


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"TERM": "xterm"}, Terminal("16")),
        ({"TERM": "tmux-256color"}, Terminal("256")),
        ({"TERM": "xterm", "COLORTERM": "truecolor"}, Terminal("truecolor")),
        ({"TERM": "xterm-ghostty"}, Terminal("truecolor")),
        ({"TERM": "linux"}, Terminal("16", is_console=True)),
        ({"TERM": "alacritty", "NO_COLOR": "1"}, Terminal("none")),
    ],
)
def test_detecting_the_terminal(environment, expected):
    assert Terminal.detect(environment) == expected
