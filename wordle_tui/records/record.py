"""A game in the history, and the series in which the stats count it."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import ONE_BOARD, STRICT, Mode


class Category(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    STRICT = "strict"  # which repeats games of the other three
    ELSEWHERE = "elsewhere"  # with the real puzzles that were played here
    APART = "apart"  # with AI help, or with a set answer


class Series(NamedTuple):
    """A group of games with stats of its own.

    Each list's daily is one, and so is that of a server with its own guess limit.
    """

    category: Category
    mode: Mode = ONE_BOARD
    list_name: str = DEFAULT
    length: int = 5
    own_limit: int | None = None

    @property
    def key(self) -> str:
        """The series' name in `stats --json`, which counts all lists together."""
        key = str(self.category)
        if self.mode != ONE_BOARD:
            key = f"{self.mode.name} daily" if self.category is Category.DAILY else self.mode.name
        return f"{key} in {self.own_limit}" if self.own_limit else key


YEARS = range(1970, date.max.year)


class Kind(StrEnum):
    DAILY = "daily"
    ARCHIVE = "archive"  # a daily puzzle, begun on a later day
    PRACTICE = "practice"
    SET = "set"  # the player chose the answer
    CHALLENGE = "challenge"  # a friend chose it
    RACE = "race"
    ELSEWHERE = "elsewhere"  # played in another game, and only entered here
    REAL = "real"  # the New York Times' puzzle of a day, played here


OUTSIDE = (Kind.ELSEWHERE, Kind.REAL)  # the kinds whose word comes from another game


class Score(NamedTuple):
    """The few facts of a finished game that the stats need."""

    series: tuple[Series, ...]  # in which it is counted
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
    ai_turns: tuple[int, ...] = ()  # which ones, counted from 0
    undos: int = 0
    skill: int | None = None  # the mean of its review, once that has finished
    rivals: tuple[tuple[str, int], ...] = ()  # in a race: each AI, and its guesses (0 if it lost)
    dated: bool = True  # or else it came from notes that gave no day, and `day` means nothing

    @property
    def counts(self) -> bool:
        """Whether this is the player's own work on a hidden word."""
        return not self.assisted and self.kind not in (Kind.SET, Kind.RACE)

    @property
    def series(self) -> Series:
        """Where in the stats it is counted, if it counts."""
        words, rules = self.game.words, self.game.rules
        if self.kind in OUTSIDE:
            return Series(Category.ELSEWHERE)
        if self.is_puzzle:
            limit = None if rules.has_usual_limit else rules.max_guesses
            return Series(Category.DAILY, rules.mode, words.name, words.length, limit)
        if self.kind == Kind.CHALLENGE:
            return Series(Category.CHALLENGE)
        return Series(Category.PRACTICE, rules.mode)

    @cached_property
    def score(self) -> Score | None:
        """The game's `Score`, or None until it ends. Cached, as the stats are often recounted."""
        return Score(self._counted_in, self.game.won_in) if self.game.over else None

    @property
    def _counted_in(self) -> tuple[Series, ...]:
        if self.kind == Kind.RACE:
            return ()
        if self.kind == Kind.ELSEWHERE:
            return (self.series,)
        if not self.counts:
            return (Series(Category.APART),)
        if self.game.rules.difficulty == STRICT:
            return self.series, Series(Category.STRICT)
        return (self.series,)

    @property
    def turns_left_to_the_ai(self) -> tuple[int, ...]:
        """The turns that the AI played. If an older record does not say which, all of them."""
        if self.ai_played and not self.ai_turns:
            return tuple(range(len(self.game.guesses)))
        return self.ai_turns

    @property
    def is_puzzle(self) -> bool:
        """Whether this is a day's puzzle that is played here, which can be done only once."""
        return self.kind in (Kind.DAILY, Kind.ARCHIVE, Kind.REAL)

    @property
    def is_real(self) -> bool:
        """Whether this is the New York Times' puzzle, wherever it was played."""
        if self.kind == Kind.ELSEWHERE:
            return self.game.words == bundled(DEFAULT)
        return self.kind == Kind.REAL

    @property
    def has_handicap(self) -> bool:
        """Whether this is a whole game of the player's own, on a word that was hidden anywhere."""
        is_own = not self.assisted and self.kind != Kind.SET
        return is_own and self.is_one_board and self.score is not None and not self.game.given_up

    @property
    def is_one_board(self) -> bool:
        """Whether this is a usual game. Only those are challenges, or go on a leaderboard."""
        return self.game.rules.mode == ONE_BOARD

    def play(self, guess: str) -> Self:
        return replace(self, game=self.game.play(guess))

    def give_up(self) -> Self:
        return replace(self, game=self.game.give_up())

    def undo(self) -> Self:
        game = self.game.undone()
        ai_turns = tuple(turn for turn in self.ai_turns if turn < len(game.guesses))
        return replace(self, game=game, ai_turns=ai_turns, undos=self.undos + 1)

    def with_ai_turn(self) -> Self:
        """The record with its next guess marked as the AI's."""
        if self.game.over:
            return self
        turns = (*self.turns_left_to_the_ai, len(self.game.guesses))
        return replace(self, ai_played=True, ai_turns=tuple(dict.fromkeys(turns)))
