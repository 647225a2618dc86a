"""A game as the player's history keeps it."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from wordle_tui.core.boards import AnyGame
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import counted
from wordle_tui.core.rules import Mode


class Kind(StrEnum):
    DAILY = "daily"
    ARCHIVE = "archive"  # a daily puzzle, begun on a later day
    PRACTICE = "practice"
    SET = "set"  # the player chose the answer
    CHALLENGE = "challenge"  # a friend chose it
    RACE = "race"
    ELSEWHERE = "elsewhere"  # played in another game, and only entered here


class Score(NamedTuple):
    """All that totals need of a finished game."""

    sections: tuple[str, ...]  # of the stats, in which it is counted
    won_in: int  # guesses; 0 for a loss


@dataclass(frozen=True)
class Record:
    id: str
    kind: Kind
    game: AnyGame
    day: date  # the puzzle's day, if it has one; otherwise the day it began
    started: datetime  # with the player's UTC offset at the time
    assisted: bool = False
    ai_played: bool = False  # it made some of the guesses, and did not only hint
    undos: int = 0
    skill: int | None = None  # the mean of its review, once it has had one
    rivals: tuple[tuple[str, int], ...] = ()  # in a race: each AI, and its guesses (0 if it lost)

    @property
    def counts(self) -> bool:
        """Whether this is the player's own work on a word that was hidden here."""
        return not self.assisted and (
            self.is_puzzle or self.kind in (Kind.PRACTICE, Kind.CHALLENGE)
        )

    @property
    def section(self) -> str:
        """Where in the stats it is counted, if it counts."""
        if (mode := self.game.rules.mode) is not Mode.SINGLE:
            return f"{mode} daily" if self.is_puzzle else mode
        if self.is_puzzle:
            return "daily"
        return "challenge" if self.kind == Kind.CHALLENGE else "practice"

    @cached_property
    def score(self) -> Score | None:
        """None while it lasts. It is kept, since the totals are made anew after every game."""
        game = self.game
        if not game.over:
            return None
        sections: tuple[str, ...] = (self.section, *["strict"] * game.rules.strict)
        if not self.counts:
            sections = {Kind.ELSEWHERE: ("elsewhere",), Kind.RACE: ()}.get(self.kind, ("apart",))
        return Score(sections, len(game.guesses) * game.won)

    @property
    def is_puzzle(self) -> bool:
        return self.kind in (Kind.DAILY, Kind.ARCHIVE)

    @property
    def is_real(self) -> bool:
        """Whether this was the puzzle that people play elsewhere, and not some other list."""
        return self.kind == Kind.ELSEWHERE and self.game.words == bundled(DEFAULT)

    @property
    def help_taken(self) -> str:
        ai = "AI played" if self.ai_played else "with hints" * self.assisted
        return ", ".join(filter(None, [ai, counted(self.undos, "undo") * bool(self.undos)]))

    @property
    def title(self) -> str:
        name = {Kind.SET: "Set word"}.get(self.kind, self.kind.capitalize())
        name += f" #{puzzle_number(self.day)}" * self.is_puzzle
        if (rules := self.game.rules).is_single:
            return name
        return rules.mode.capitalize() + f" · {name}" * (self.kind != Kind.PRACTICE)

    def play(self, guess: str) -> Self:
        return replace(self, game=self.game.play(guess))

    def undo(self) -> Self:
        """Take the last guess back, which only the adversary allows."""
        if not self.game.rules.has_adversary:
            raise WordleError("Only the adversary lets you undo")
        if self.game.over or not self.game.guesses:
            raise WordleError("The game is over" if self.game.over else "There is nothing to undo")
        return replace(self, game=self.game.up_to(len(self.game.guesses) - 1), undos=self.undos + 1)
