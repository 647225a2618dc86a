"""A screen on which the player types guesses."""

import time
from typing import Any, TypeVar

from wordle_tui.core.translation import tr_later
from wordle_tui.screens.stage import StagePage
from wordle_tui.session.game import GameActivity
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.board import Board

M = TypeVar("M", bound=GameActivity[Any])

DOUBLE_PRESS_SECONDS = 0.3
TYPING_KEYS = [
    key("enter", "submit", display="Enter", help=tr_later("guess; afterwards, share")),
    key("backspace,delete", "erase"),
    key("space", "type('_')", display="Space", help=tr_later("leave a blank")),
    key("left", "cursor(-1)"),
    key("right", "cursor(1)", display="← →", help=tr_later("move along the row")),
    key("ctrl+u,ctrl+w", "clear", display="Ctrl+U", help=tr_later("clear the row")),
    key("pagedown", "boards(1)", display="PgDn", help=tr_later("more of several boards")),
    key("pageup", "boards(-1)"),
]


class MatchPage(StagePage[M]):
    _submitted_at = 0.0

    def is_double_press(self) -> bool:
        """Whether this Enter is the last guess's, twice."""
        return time.monotonic() < self._submitted_at + DOUBLE_PRESS_SECONDS

    def boards_and_end(self) -> tuple[int, bool]:
        game = self.activity.state.game
        return game.board_count, game.over

    def resumed(self) -> None:
        super().resumed()
        for board in self.query(Board):
            board.shows_greens = self.session.settings.greens

    def action_boards(self, step: int) -> None:
        self.query_one(Board).turn_page(step)

    def write(self, text: str) -> None:
        self.activity.write(text)

    def action_type(self, letter: str) -> None:
        self.activity.write(letter)

    def action_take(self, word: str) -> None:
        self.activity.take(word)

    def action_cursor(self, step: int) -> None:
        is_backwards = self.activity.words.language.right_to_left
        self.activity.move_to(self.activity.state.cursor + (-step if is_backwards else step))

    def action_place(self, place: int) -> None:
        self.activity.move_to(place)

    def action_clear(self) -> None:
        self.activity.take("")

    def action_erase(self) -> None:
        self.activity.erase()

    def action_submit(self) -> None:
        self.activity.submit()
        self._submitted_at = time.monotonic()
