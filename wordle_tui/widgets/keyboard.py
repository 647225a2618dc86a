"""The keyboard, showing the best mark that each letter has had."""

import math
from typing import TYPE_CHECKING

from textual.reactive import var

from wordle_tui.core.languages import GREEK_KEYS, KEYBOARDS, RUSSIAN_KEYS, Language
from wordle_tui.core.matcher import GREY, key_marks
from wordle_tui.core.translation import tr
from wordle_tui.core.words import WordList
from wordle_tui.session.game import GameState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import Line, Look, Span, centre, in_a_row, line_width, spaced
from wordle_tui.widgets.tiles import MARK_STYLES, face, squares

if TYPE_CHECKING:
    from wordle_tui.session.solver import SolverState

TAKEN = (0, 0, 3)  # of each row's room: the last also holds Enter and Backspace
KEY_SIZES = ((5, 1), (3, 1), (3, 0), (2, 0), (1, 0))  # a key's width and gap, from roomy to tight


def key_rows(words: WordList, choice: str = "automatic") -> list[str]:
    """The rows of keys: the chosen layout, the language's own, or any that suits.

    Letters that the layout lacks go in its shortest rows.
    """
    alphabet = words.alphabet
    layouts = (
        KEYBOARDS.get(choice, ""),
        words.language.keys,
        KEYBOARDS["qwerty"],
        RUSSIAN_KEYS,
        GREEK_KEYS,
    )
    shared = {keys: len(set(keys) & set(alphabet)) for keys in layouts if keys}
    layout = next(keys for keys in shared if 2 * shared[keys] >= max(shared.values())).split()
    others = [letter for letter in alphabet if letter not in "".join(layout)]
    is_foreign = 2 * len(others) > len(alphabet) + len("".join(layout)) or len(others) == len(
        alphabet
    )
    if choice == "alphabet" or is_foreign:
        size = math.ceil(len(alphabet) / 3)
        return [alphabet[row * size : (row + 1) * size] for row in range(3)]
    rows = list(layout)
    for letter in others:
        rows[min(range(3), key=lambda row: len(rows[row]) + TAKEN[row])] += letter
    return rows


class Keyboard(StateCanvas["GameState | SolverState"]):
    choice: var[str] = var("automatic", init=False)  # of layout

    def watch_choice(self) -> None:
        self.redraw()

    def shown(self, state: "GameState | SolverState") -> object:
        return state.words, state.key_clues

    def draw_state(self, state: "GameState | SolverState", width: int, height: int) -> list[Line]:
        boards = [None if clues is None else key_marks(clues) for clues in state.key_clues]
        rows, language = key_rows(state.words, self.choice), state.words.language
        marks = boards[0] or {}
        if len(boards) > 1:
            if (
                len(lines := _keys_for_boards(rows, language, boards, self.look, width, height))
                <= height + 1
            ):
                return lines
            # With no room for a mark for each board, only the spent letters show.
            unsolved = [board for board in boards if board is not None]
            tried = {letter for board in unsolved for letter in board}
            marks = {
                each: GREY for each in tried if all(board.get(each) == GREY for board in unsolved)
            }
        for size, gap in KEY_SIZES if height >= 9 else KEY_SIZES[1:]:
            keys = [
                [_key(letter, language, marks.get(letter), self.look, size) for letter in row]
                for row in rows
            ]
            enter, erase = (tr("ENTER"), tr("DEL")) if gap else ("»", "«")
            wide = size + 2 + size // 5 if gap else size
            keys[-1].insert(0, Span(enter.center(wide), "key", ("do", "submit")))
            keys[-1].append(Span(erase.center(wide), "key", ("call", "erase")))
            lines = [in_a_row(([key] for key in row), gap) for row in keys if row]
            if max(map(line_width, lines)) <= width:
                break
        lines = [centre(line, width) for line in lines]
        if height >= 9 and not self.look.colourless:
            return [each for line in lines for each in (_edge(line, "▄"), line, _edge(line, "▀"))]
        # Without space between the rows, filled keys would run together.
        return spaced(lines) if height >= 5 else [list(map(_bare, line)) for line in lines]


def _keys_for_boards(
    rows: list[str],
    language: Language,
    boards: list[dict[str, str] | None],
    look: Look,
    width: int,
    height: int,
) -> list[Line]:
    """Keys with a cell for each board under the letter. A solved board's is blank."""
    per_line = min(len(boards), 4)
    size, lines = max(3, per_line), list[Line]()
    gap = 1 if max(map(len, rows)) * (size + 1) - 1 <= width else 0
    is_spaced = 3 * (2 + len(boards) // per_line) - 1 <= height
    for row in rows:
        keys = [_key_for_boards(letter, language, boards, look, per_line, size) for letter in row]
        if row is rows[-1] and len(row) + 2 <= max(map(len, rows)):
            below: list[Line] = [[Span(" " * size)]] * (len(keys[0]) - 1)
            enter, erase = (
                Span("»".center(size), "key", ("do", "submit")),
                Span("«".center(size), "key", ("call", "erase")),
            )
            keys = [[[enter], *below], *keys, [[erase], *below]]
        lines += [centre(in_a_row(cells, gap), width) for cells in zip(*keys, strict=True)]
        if is_spaced:
            lines.append([])
    return lines


def _key_for_boards(
    letter: str,
    language: Language,
    boards: list[dict[str, str] | None],
    look: Look,
    per_line: int,
    size: int,
) -> list[Line]:
    marks = [None if board is None else board.get(letter, "") for board in boards]
    is_spent = set(marks) - {None} == {GREY}
    lines = [
        [
            Span(
                face(language.upper(letter), "", look, size),
                "spent-key" if is_spent else "key",
                ("call", "write", (letter,)),
            )
        ]
    ]
    cells = [squares(mark, look)[0] if mark else Span(" ") for mark in marks]
    for at in range(0, len(cells), per_line):
        lines.append(cells[at : at + per_line] if per_line > 2 else [cells[0], Span(" "), cells[1]])
    return lines


def _key(letter: str, language: Language, mark: str | None, look: Look, size: int) -> Span:
    style = "spent-key" if mark == GREY else MARK_STYLES.get(mark or "", "key")
    return Span(
        face(language.upper(letter), mark or "", look, size), style, ("call", "write", (letter,))
    )


def _bare(key: Span) -> Span:
    inks = {"key": "strong", "spent-key": "faint"}
    return key._replace(style=inks.get(key.style, key.style))


def _edge(line: Line, block: str) -> Line:
    """A row of half blocks above or below the keys, which makes them square."""
    return [
        Span(block * line_width([key]), f"{key.style}-ink", key.action) if key.style else key
        for key in line
    ]
