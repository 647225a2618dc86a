"""Typing guesses into a game that is saved as it goes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame, Clues
from wordle_tui.core.rules import BLANK
from wordle_tui.core.words import WordList
from wordle_tui.records.record import Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.friends import OtherPlayers
from wordle_tui.session.notices import ActionRefused, Notice, NoticeKind


@dataclass(frozen=True)
class GameState(State):
    record: Record
    typed: str = ""  # it may have blanks, but does not end in one
    cursor: int = 0  # the place of the next letter
    refusals: int = 0  # goes up with each refused word
    overtime: AnyGame | None = None  # the lost game, with the guesses made after its end
    others: OtherPlayers = field(default_factory=OtherPlayers)  # at this word, on a server

    @property
    def game(self) -> AnyGame:
        """The game as the board shows it, with any guesses made after a loss."""
        return self.overtime or self.record.game

    @property
    def words(self) -> WordList:
        return self.game.words

    @property
    def key_clues(self) -> tuple[Clues | None, ...]:
        """The clues that colour the keyboard, for each board. Solved boards are left out."""
        boards = self.game.board_clues
        return boards if len(boards) == 1 else self.game.open_boards

    @property
    def has_whole_word(self) -> bool:
        return len(self.typed) == self.words.length and BLANK not in self.typed


M = TypeVar("M", bound=GameState)


class GameActivity(Activity[M]):
    @property
    def words(self) -> WordList:
        return self.state.words

    @property
    def takes_typing(self) -> bool:
        return not self.state.game.over

    def write(self, text: str) -> None:
        """Put the letters and blanks of typed or pasted text in the row, from the cursor on."""
        typed, cursor = self.state.typed, self.state.cursor
        # Folded together, as an accent may come after its letter.
        start = self.words.language.fold(typed[:cursor].ljust(cursor, BLANK) + text)
        start = "".join(each for each in start if each.isalpha() or each == BLANK)
        start = start[: self.words.length]
        self._set_row(start + typed[len(start) :], len(start))

    def take(self, word: str) -> None:
        """Replace the current row with this word."""
        self._set_row(word, len(word))

    def erase(self) -> None:
        """Erase the letter at the cursor, or else the one before it."""
        typed, cursor = self.state.typed, self.state.cursor
        if not typed[cursor : cursor + 1].isalpha():
            cursor = max(0, cursor - 1)
        self._set_row(typed[:cursor] + BLANK + typed[cursor + 1 :], cursor)

    def move_to(self, place: int) -> None:
        self._set_row(self.state.typed, max(0, min(self.words.length, place)))

    def submit(self) -> None:
        """Play the row. An empty row does nothing, so a double Enter submits once."""
        if self.takes_typing:
            self._submit(repeats=False)

    def _set_row(self, typed: str, cursor: int) -> None:
        row = typed.rstrip(BLANK), cursor
        if self.takes_typing and row != (self.state.typed, self.state.cursor):
            self._set(typed=row[0], cursor=cursor, alert=None)

    def _set(self, **changes: Any) -> None:
        if "typed" in changes and changes["typed"] != self.state.typed:
            changes.setdefault("cursor", len(changes["typed"]))
        super()._set(**changes)

    def _submit(self, repeats: bool) -> None:
        state = self.state
        if not state.typed:
            return
        try:
            if BLANK in state.typed and len(state.typed) <= state.words.length:
                raise ActionRefused(NoticeKind.SHORT_WORD)
            state.game.play(state.typed)
            if state.typed in state.game.guesses and not repeats:
                raise ActionRefused(
                    NoticeKind.ALREADY_TRIED, word=state.words.show_as_is(state.typed)
                )
        except WordleError as error:
            self._set(alert=Notice.of(error), refusals=state.refusals + 1)
        else:
            self._set(notice=None, alert=None)
            self._play_typed()

    def _play_typed(self) -> None:
        state = self.state
        self._commit(lambda record: _with_guess(record, state), typed="")

    def _words_alive(self) -> Notice | None:
        count = self.state.game.words_alive
        return Notice(NoticeKind.WORDS_ALIVE, count=count) if count else None

    def _show_saved(self, record: Record, typed: str) -> None:
        self._set(record=record, typed="" if record.game.over else typed)

    def _record_changed(self, old: Record) -> None:
        """Called after each change that was saved."""

    def _try_to_commit(self, change: Callable[[Record], Record], typed: str | None = None) -> None:
        """Save a change to the game, or tell the player why the game refuses it."""
        with self._alerting():
            change(self.state.record)
            self._commit(change, typed)

    def _commit(self, change: Callable[[Record], Record], typed: str | None = None) -> None:
        """Save a change to the game. Another terminal's guesses come first, and are shown."""
        state, session = self.state, self.session
        try:
            record = session.save(state.record, change)
        except WordleError:
            record, typed = session.store.get(state.record.id) or state.record, None
        self._show_saved(record, state.typed if typed is None else typed)
        self._record_changed(state.record)
        known = (*state.game.guesses, state.typed)
        if record.game.guesses not in (known, known[:-1]) and record.undos == state.record.undos:
            self._alert(NoticeKind.CAUGHT_UP)


def _with_guess(record: Record, state: GameState) -> Record:
    """The record with one more guess, unless another terminal has just played that word."""
    elsewhere = record.game.guesses[len(state.game.guesses) :]
    return record if state.typed in elsewhere else record.play(state.typed)


def why_no_review(record: Record) -> NoticeKind | None:
    game = record.game
    if not game.over:
        return NoticeKind.REVIEW_COMES_LATER
    return None if game.rules.mode.has_review and game.guesses else NoticeKind.NO_REVIEW
