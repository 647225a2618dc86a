"""The one value that the widgets of a game observe."""

from dataclasses import dataclass

from textual.reactive import var

from wordle_tui.core.game import Game
from wordle_tui.core.record import Record
from wordle_tui.widgets.canvas import Canvas


@dataclass(frozen=True)
class PlayState:
    record: Record
    typed: str = ""
    refusals: int = 0  # goes up with each refused word, which is the board's cue to shake

    @property
    def game(self) -> Game:
        return self.record.game


class GameCanvas(Canvas):
    state: var[PlayState | None] = var(None, init=False)

    def watch_state(self, old: PlayState | None, new: PlayState | None) -> None:
        """Most widgets do not show the typing, and a key should cost them nothing."""
        if not (old and new and old.record is new.record):
            self.redraw()
