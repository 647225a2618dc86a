"""A game as the player's history keeps it."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from typing import Self

from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.game import Game


class Kind(StrEnum):
    DAILY = "daily"
    ARCHIVE = "archive"  # a daily puzzle, begun on a later day
    PRACTICE = "practice"
    SET = "set"  # the player chose the answer
    RACE = "race"
    ELSEWHERE = "elsewhere"  # played in another game, and only entered here


@dataclass(frozen=True)
class Record:
    id: str
    kind: Kind
    game: Game
    day: date  # the puzzle's day, if it has one; otherwise the day it began
    started: datetime  # with the player's UTC offset at the time
    assisted: bool = False
    ai_played: bool = False  # it made some of the guesses, and did not only hint
    skill: int | None = None  # the mean of its review, once it has had one
    rivals: tuple[tuple[str, int], ...] = ()  # in a race: each AI, and its guesses (0 if it lost)

    @property
    def counts(self) -> bool:
        """Whether this is the player's own work on a word that was hidden here."""
        return not self.assisted and (self.is_puzzle or self.kind == Kind.PRACTICE)

    @property
    def is_puzzle(self) -> bool:
        return self.kind in (Kind.DAILY, Kind.ARCHIVE)

    @property
    def is_real(self) -> bool:
        """Whether this was the puzzle that people play elsewhere, and not some other list."""
        return self.kind == Kind.ELSEWHERE and self.game.words == bundled(DEFAULT)

    @property
    def help_taken(self) -> str:
        return "AI played" if self.ai_played else "with hints" * self.assisted

    @property
    def title(self) -> str:
        name = {Kind.SET: "Set word"}.get(self.kind, self.kind.capitalize())
        return f"{name} #{puzzle_number(self.day)}" if self.is_puzzle else name

    def play(self, guess: str) -> Self:
        return replace(self, game=self.game.play(guess))
