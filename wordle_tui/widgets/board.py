"""The grid of guesses, with its flip, shake and celebration."""

from typing import NamedTuple

from textual.timer import Timer

from wordle_tui.core.matcher import GREEN
from wordle_tui.session.match import MatchState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import Line, indent
from wordle_tui.widgets.tiles import (
    LEAPING,
    TURNING,
    TYPED,
    largest_shape,
    lettered,
    tile_row,
    typed_states,
)

FRAME_SECONDS = 0.07
SHAKE = (-1, 1, -1, 1)


class Frame(NamedTuple):
    """How one row differs from its resting look."""

    row: int
    states: str = ""
    shift: int = 0


class Board(StateCanvas[MatchState]):
    """Animation is only drawing: the game has already moved on, so no key waits for it."""

    def __init__(self) -> None:
        super().__init__()
        self._frames: list[Frame] = []
        self._timer: Timer | None = None

    def shown(self, state: MatchState) -> object:
        return state.record.id, state.game, state.typed, state.refusals

    def watch_state(self, old: MatchState | None, new: MatchState) -> None:
        if old is None or old.record.id != new.record.id or not self.look.motion:
            self._frames = []
        elif len(new.game.guesses) > len(old.game.guesses):
            self._play(_reveal(len(new.game.guesses) - 1, new.game.clues[-1].pattern))
        elif new.refusals > old.refusals:
            self._play([Frame(len(new.game.guesses), shift=shift) for shift in SHAKE])
        super().watch_state(old, new)

    def draw_state(self, state: MatchState, width: int, height: int) -> list[Line]:
        game, look, length = state.game, self.look, state.game.words.length
        shape = largest_shape(length, game.rules.max_guesses, width, height)
        shape = lettered(shape, game.words.alphabet, look)
        rows = [*game.clues, (state.typed, typed_states(state.typed, length))]
        rows += [("", typed_states("", length))] * game.rules.max_guesses
        lines: list[Line] = [[]] * ((height - shape.down(game.rules.max_guesses)) // 2)
        for number, (word, states) in enumerate(rows[: game.rules.max_guesses]):
            frame = self._frames[0] if self._frames and self._frames[0].row == number else Frame(0)
            margin = (width - shape.across(length)) // 2 + frame.shift
            lines += [
                indent(line, margin) for line in tile_row(word, frame.states or states, shape, look)
            ]
            lines += [[]] * shape.leading
        if shape.down(game.rules.max_guesses) <= height:
            return lines
        return lines[max(0, min(len(game.guesses) + 1, len(lines)) - height) :]

    def _play(self, frames: list[Frame]) -> None:
        self._frames = frames
        if self._timer:
            self._timer.stop()
        self._timer = self.set_interval(FRAME_SECONDS, self._next_frame)

    def _next_frame(self) -> None:
        del self._frames[:1]
        if self._timer and not self._frames:
            self._timer.stop()
        self.redraw()


def _reveal(row: int, pattern: str) -> list[Frame]:
    places = range(len(pattern))
    flip = [(pattern[:place] + TURNING).ljust(len(pattern), TYPED) for place in places]
    wave = [pattern[:place] + LEAPING + pattern[place + 1 :] for place in places]
    won = set(pattern) == {GREEN}
    return [Frame(row, states) for states in ([*flip, pattern, *wave] if won else flip)]
