"""A screen on which the player types guesses."""

from collections.abc import Callable
from dataclasses import replace

from textual.reactive import var

from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import fold
from wordle_tui.core.record import Record
from wordle_tui.screens.page import Page
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key, Notice
from wordle_tui.widgets.state import PlayState

TYPING_KEYS = [
    Key("enter", "submit"),
    Key("backspace,delete", "erase"),
    Key("ctrl+u,ctrl+w", "take('')"),
]


class GamePage(Page):
    state: var[PlayState] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session)
        self.set_reactive(GamePage.state, PlayState(record))

    def record_changed(self, old: Record) -> None:
        """Called when a guess was made or another game was opened."""

    def watch_state(self, old: PlayState, new: PlayState) -> None:
        if old.record is not new.record:
            self.record_changed(old.record)
            self.refresh_frame()

    def write(self, text: str) -> None:
        game = self.state.game
        letters = "".join(letter for letter in fold(self.state.typed + text) if letter.isalpha())
        self.action_take(letters[: game.words.length])

    def action_type(self, letter: str) -> None:
        self.write(letter)

    def action_take(self, word: str) -> None:
        if not self.state.game.over and word != self.state.typed:
            self.state = replace(self.state, typed=word)
            if self.notice.style == "toast":
                self.notice = Notice()

    def action_erase(self) -> None:
        self.action_take(self.state.typed[:-1])

    def action_submit(self) -> None:
        """With nothing typed this does nothing, so a double Enter submits once."""
        state = self.state
        if not state.typed:
            return
        try:
            state.game.play(state.typed)
        except WordleError as error:
            self.notice = Notice(str(error), "toast")
            self.state = replace(state, refusals=state.refusals + 1)
        else:
            self.notice = Notice()
            self.commit(lambda record: _with_guess(record, state), typed="")

    def commit(self, change: Callable[[Record], Record], typed: str | None = None) -> None:
        """Save a change to the game. Another terminal's guesses come first, and are shown."""
        state, session = self.state, self.session
        try:
            record = session.save(state.record, change)
        except WordleError:
            record, typed = session.store.get(state.record.id) or state.record, None
        typed = state.typed if typed is None else typed
        self.state = replace(state, record=record, typed="" if record.game.over else typed)
        known = (*state.game.guesses, state.typed)
        if record.game.guesses not in (known, known[:-1]):
            self.notice = Notice("Caught up with another terminal", "toast")


def _with_guess(record: Record, state: PlayState) -> Record:
    """The same word, just played in another terminal, should not cost a second turn."""
    elsewhere = record.game.guesses[len(state.game.guesses) :]
    return record if state.typed in elsewhere else record.play(state.typed)
