"""Drawing tiles, at any size and in any look."""

from functools import cache, lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from wordle_tui.core.matcher import GREEN, GREY, YELLOW
from wordle_tui.core.rules import BLANK
from wordle_tui.core.text import display
from wordle_tui.core.words import WordList
from wordle_tui.messages.blocks import Click
from wordle_tui.widgets.text import Line, Look, Span

_DOTS = """
.###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
#...# ####. .#### ####. ##### #.... .###. #...# .###. .###. #...# ##### #...#

#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
"""
LETTERS = "abcdefghijklmnopqrstuvwxyz"
BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
# Besides the three marks, a tile can be in these states.
EMPTY, TYPED, TURNING, LEAPING = " ", "t", "-", "^"
FAINT, AT_CURSOR = "f", "c"  # a known green that is not yet typed; the place of the next letter
MARK_STYLES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
SYMBOLS = {GREEN: ("[", "]"), YELLOW: ("(", ")"), GREY: ("-", "-")}
LOW_STYLES = {
    LEAPING: "result",
    EMPTY: "slot",
    FAINT: "slot",
    TYPED: "filled-slot",
    AT_CURSOR: "selected",
}
THIN, DOUBLE, NO_FRAME = "┌─┐│└┘", "╔═╗║╚╝", " " * 6


@cache
def large(letter: str) -> list[str]:
    """A large letter, as three lines of five cells."""
    half, place = divmod(LETTERS.index(letter), 13)
    rows = [
        ".....",
        *(row.split()[place] for row in _DOTS.strip().split("\n\n")[half].splitlines()),
    ]
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]


class Shape(NamedTuple):
    width: int
    height: int
    gap: int = 1  # between tiles in a row
    leading: int = 0  # between rows
    large_letters: bool = False

    def across(self, tiles: int) -> int:
        return tiles * (self.width + self.gap) - self.gap

    def down(self, rows: int) -> int:
        return rows * (self.height + self.leading) - self.leading


SMALLEST = Shape(3, 1, gap=0)
SHAPES = (
    Shape(9, 5),
    Shape(5, 3),
    Shape(3, 3),
    Shape(3, 1, leading=1),
    Shape(3, 1),
    SMALLEST,
)


def largest_shape(tiles: int, rows: int, width: int, height: int) -> Shape:
    """The largest tile shape that shows every row, or else one that is narrow enough."""
    narrow = [shape for shape in SHAPES if shape.across(tiles) <= width] or [SMALLEST]
    tall = next(shape for shape in narrow if shape.down(2) == 2)
    return next((shape for shape in narrow if shape.down(rows) <= height), tall)


def lettered(shape: Shape, words: WordList, look: Look) -> Shape:
    """The shape with large letters, if there is room and each letter has a large form."""
    fit = shape.height >= 5 and set(words.alphabet) <= set(LETTERS) and not words.spellings
    return shape._replace(large_letters=fit and not look.spells_marks)


def face(letter: str, state: str, look: Look, width: int) -> str:
    """A tile's middle line."""
    text = display(letter)
    if state in SYMBOLS and look.spells_marks:
        left, right = SYMBOLS[state]
        if width > cell_len(text) + 1:
            text = left + text + right
        elif width > cell_len(text):
            text += right
    spare = width - cell_len(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


@lru_cache(maxsize=256)
def tile_row(
    word: str, states: str, shape: Shape, look: Look, actions: tuple[Click, ...] = ()
) -> list[Line]:
    """The lines of one row of tiles. They are shared: do not change them."""
    lines: list[Line] = [[] for _ in range(shape.height)]
    for place, (letter, state) in enumerate(zip(word.ljust(len(states)), states, strict=True)):
        for line, span in zip(lines, _tile(letter, state, shape, look), strict=True):
            if place and shape.gap:
                line.append(Span(" " * shape.gap))
            line.append(span._replace(action=actions[place]) if actions else span)
    return lines


def word_row(
    words: WordList,
    word: str,
    states: str,
    shape: Shape,
    look: Look,
    actions: tuple[Click, ...] = (),
) -> list[Line]:
    """`tile_row` in the list's language. Accents show only once a word has its colours."""
    is_played = set(states) <= {*MARK_STYLES, LEAPING}
    language = words.language
    shown = (
        words.show_as_is(word)
        if is_played
        else language.upper(language.ended(word) if len(word) == words.length else word)
    )
    step = -1 if language.right_to_left else 1
    return tile_row(shown.ljust(len(states))[::step], states[::step], shape, look, actions[::step])


def small_row(word: str, states: str, look: Look) -> Line:
    return tile_row(word, states, SMALLEST, look)[0]


def tight_row(words: WordList, word: str, pattern: str, look: Look) -> Line:
    """Someone else's guess, a cell to a letter. Where colour cannot tell the marks, they follow."""
    row = word_row(words, words.masked(word), pattern, Shape(1, 1, gap=0), look)[0]
    marks = [Span(":", "faint"), *squares(pattern, look, words.language.right_to_left)]
    return [*row, *marks] if look.spells_marks else row


def squares(pattern: str, look: Look, right_to_left: bool = False) -> Line:
    """A pattern without its letters, a cell for each mark."""
    glyphs = (
        {GREEN: "G", YELLOW: "Y", GREY: "·"}
        if look.spells_marks
        else dict.fromkeys(MARK_STYLES, "■")
    )
    inks = {GREEN: "green-ink", YELLOW: "yellow-ink", GREY: "faint"}
    return [Span(glyphs[mark], inks[mark]) for mark in pattern[:: -1 if right_to_left else 1]]


def typed_states(typed: str, length: int) -> str:
    return "".join(EMPTY if each == BLANK else TYPED for each in typed).ljust(length, EMPTY)


def row_in_hand(typed: str, cursor: int, length: int, greens: dict[int, str]) -> tuple[str, str]:
    """The letters and states of the row that is being typed, with the cursor marked."""
    letters, states = (
        list(typed.ljust(length).replace(BLANK, " ")),
        list(typed_states(typed, length)),
    )
    for place, letter in greens.items():
        if states[place] == EMPTY:
            letters[place], states[place] = letter, FAINT
    if cursor < length and (cursor != len(typed) or BLANK in typed):
        letters[cursor], states[cursor] = typed[cursor : cursor + 1].strip(BLANK) or " ", AT_CURSOR
    return "".join(letters), "".join(states)


@lru_cache(maxsize=1024)
def _tile(letter: str, state: str, shape: Shape, look: Look) -> list[Span]:
    width, margin = shape.width, shape.height // 2
    mark = GREEN if state == LEAPING else state
    if state == TURNING:
        space = [Span(" " * width)] * margin
        return [*space, Span("─" * width, "muted"), *space]
    style = (MARK_STYLES | {TYPED: "strong", AT_CURSOR: "accent"}).get(mark, "faint")
    if shape.height == 1:
        text = face("·" if state == EMPTY else letter, mark, look, width)
        return [Span(text, LOW_STYLES.get(state, style))]
    is_filled = mark == GREEN or (mark in MARK_STYLES and not look.colourless)
    inside = width if is_filled else width - 2
    if shape.large_letters and letter.lower() in LETTERS:
        body = [row.center(inside) for row in large(letter.lower())]
    else:
        padding = [" " * inside] * (margin - 1)
        body = [*padding, face(letter, mark if inside >= 3 else TYPED, look, inside), *padding]
    if is_filled:
        top, bottom = (
            Span(edge * width, f"{style}-ink") for edge in ("█ " if state == LEAPING else "▄▀")
        )
        return [top, *(Span(row, style) for row in body), bottom]
    frame = {YELLOW: DOUBLE, GREY: NO_FRAME}.get(mark, THIN)
    rows = [frame[0] + frame[1] * inside + frame[2], *(frame[3] + row + frame[3] for row in body)]
    rows.append(frame[4] + ("↑" if state == AT_CURSOR else "").center(inside, frame[1]) + frame[5])
    if cell_len(body[margin - 1]) > inside:  # a wide letter in a narrow tile
        rows[margin] = face(letter, TYPED, look, width)
    return [Span(row, "strong" if mark == YELLOW else style) for row in rows]
