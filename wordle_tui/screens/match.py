"""A screen on which the player types guesses."""

from typing import Any, TypeVar

from wordle_tui.screens.stage import StagePage
from wordle_tui.session.activity import State
from wordle_tui.session.match import Match
from wordle_tui.widgets.keys import key

M = TypeVar("M", bound=Match[Any])

TYPING_KEYS = [
    key("enter", "submit", display="Enter", help="guess; afterwards, share"),
    key("backspace,delete", "erase"),
    key("ctrl+u,ctrl+w", "clear", display="Ctrl+U", help="clear the row"),
]


class MatchPage(StagePage[M]):
    def watch_state(self, old: State, new: State) -> None:
        super().watch_state(old, new)
        self.set_class(self.activity.state.game.over, "-over")

    def on_mount(self) -> None:
        self.set_class(self.activity.state.game.over, "-over")

    def write(self, text: str) -> None:
        self.activity.write(text)

    def action_type(self, letter: str) -> None:
        self.activity.write(letter)

    def action_take(self, word: str) -> None:
        self.activity.take(word)

    def action_clear(self) -> None:
        self.activity.take("")

    def action_erase(self) -> None:
        self.activity.erase()

    def action_submit(self) -> None:
        self.activity.submit()
