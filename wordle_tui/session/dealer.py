"""Which game to open: a daily, a challenge, an unfinished one, or a new one."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.challenge import code_of, game_of
from wordle_tui.core.daily import daily_answers, practice_answers
from wordle_tui.core.game import AnyGame, Game
from wordle_tui.core.modes import make_game
from wordle_tui.core.rules import ONE_BOARD, Rules
from wordle_tui.core.words import FIRST_PUZZLE, WordList
from wordle_tui.records.record import OUTSIDE, Kind, Record
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.store.games import Store

STALE = timedelta(hours=24)  # an older unfinished game waits in the history
RESUMED = (Kind.ARCHIVE, Kind.PRACTICE, Kind.CHALLENGE, Kind.REAL)  # at a start, besides a daily


class Setup(NamedTuple):
    """The word list and the rules of a game."""

    words: WordList
    rules: Rules

    @classmethod
    def of(cls, game: AnyGame) -> "Setup":
        return cls(game.words, game.rules)

    @property
    def resume_key(self) -> tuple[object, ...]:
        """A key that two setups share if a game of one may be resumed for the other."""
        words, rules = self
        return words.name, words.length, words.language, rules.max_guesses, rules.mode


@dataclass(frozen=True)
class Dealer:
    store: Store
    now: datetime
    rng: Random
    usual: Setup
    for_the_daily: Setup
    sets_the_limit: bool  # of its dailies, as only a server may

    @property
    def today(self) -> date:
        return self.now.date()

    def opening_game(self, also: Setup | None = None) -> Record:
        """The recent unfinished game of the usual setup, or of `also`; or else today's puzzle."""
        wanted = {setup.resume_key for setup in (self.usual, also) if setup}
        has_daily = self.usual == self._under_own_rules(self.for_the_daily)
        for record in self._resumable(Kind.DAILY, *RESUMED):
            if has_daily and self._gives_way_to_the_daily(record):
                continue
            is_a_challenge = also and record.kind == Kind.CHALLENGE
            if is_a_challenge or Setup.of(record.game).resume_key in wanted:
                return record
        return self.daily() if has_daily else self.new_game()

    def has_older_game(self) -> bool:
        """Whether a recent unfinished game has given way to today's puzzle."""
        recent = self._resumable(*RESUMED)
        return any(map(self._gives_way_to_the_daily, recent))

    def daily_id(self, day: date | None = None, setup: Setup | None = None) -> str:
        """The id of a day's puzzle.

        It is the same in every terminal, even if a list's file changes.
        """
        words, rules = setup or self.for_the_daily
        parts = ["daily", words.name, str(words.length), str(day or self.today)]
        if words.language:
            parts.append(words.language.tag)
        if rules.mode != ONE_BOARD:
            parts.append(rules.mode.name)
        return ":".join(parts)

    def today_waits(self) -> bool:
        daily = self.store.get(self.daily_id())
        return not (daily and daily.game.over)

    def daily(self, day: date | None = None, setup: Setup | None = None) -> Record:
        day = day or self.today
        words, rules = setup = self._under_own_rules(setup or self.for_the_daily)
        if not rules.mode.has_daily:
            raise ActionRefused(NoticeKind.NO_DAILY)
        name = self.daily_id(day, setup)
        if saved := self.store.get(name):
            return saved
        game = make_game(words, daily_answers(words, day, rules.mode.hidden_words), rules)
        return Record(name, Kind.DAILY if day == self.today else Kind.ARCHIVE, game, day, self.now)

    def real(self, day: date) -> Record | None:
        """The real puzzle of a day, as far as it has been played anywhere.

        None if it is unknown.
        """
        if not FIRST_PUZZLE <= day <= self.today:
            raise ActionRefused(NoticeKind.NO_PUZZLE_THAT_DAY, day=day)
        answers = [word for word, listed in self.store.listed_past() if listed == day]
        kept = [
            record
            for record in self.store.records()
            if record.kind in OUTSIDE and record.dated and record.day == day
            if record.kind == Kind.REAL
            or (record.game.deal in answers if answers else record.is_real)
        ]
        if kept:
            return max(kept, key=lambda record: record.game.over)
        if not answers:
            return None
        game = Game(bundled(DEFAULT).accepting(answers[-1]), answers[-1])
        return Record(f"real:{day}", Kind.REAL, game, day, self.now)

    def challenge(self, code: str) -> Record:
        """The game of a code, which is played only once. A bad code raises `WordleError`."""
        game = game_of(code)
        name = f"challenge:{code_of(game)}"
        return self.store.get(name) or Record(name, Kind.CHALLENGE, game, self.today, self.now)

    def new_game(self, kind: Kind = Kind.PRACTICE, setup: Setup | None = None) -> Record:
        return self._new(kind, self.deal(setup or self.usual))

    def resume_or_new(
        self, kind: Kind, answer: str | None = None, setup: Setup | None = None
    ) -> Record:
        """An unfinished game of this kind, or a new one.

        `answer` has a word for each board, joined by commas.
        """
        setup = setup or self.usual
        for record in self._resumable(kind):
            is_alike = Setup.of(record.game).resume_key == setup.resume_key
            if is_alike and answer in (None, record.game.deal):
                return record
        if answer:
            return self._new(kind, make_game(setup.words, answer.split(","), setup.rules))
        return self.new_game(kind, setup)

    def deal(self, setup: Setup) -> AnyGame:
        """Random answers that give away neither today's puzzle nor an unfinished game."""
        words, rules = setup
        secret = secret_answers(self.store.unfinished())
        answers = practice_answers(words, self.today, self.rng, rules.mode.hidden_words, secret)
        return make_game(words, answers, rules)

    def _under_own_rules(self, setup: Setup) -> Setup:
        words, rules = setup
        limit = rules.max_guesses if self.sets_the_limit else rules.mode.usual_limit
        return Setup(words, replace(rules, max_guesses=limit))

    def _gives_way_to_the_daily(self, record: Record) -> bool:
        """Whether today's puzzle opens before this game.

        Yesterday's unfinished daily opens first, since the streak depends on it.
        """
        is_old = record.started.date() < self.today and record.kind != Kind.DAILY
        return is_old and self.today_waits()

    def _resumable(self, *kinds: Kind) -> list[Record]:
        begun = (record for record in self.store.unfinished() if record.game.guesses)
        return [
            each for each in begun if each.kind in kinds and abs(self.now - each.started) < STALE
        ]

    def _new(self, kind: Kind, game: AnyGame) -> Record:
        return Record(uuid.uuid4().hex, kind, game, self.today, self.now)


def secret_answers(unfinished: Iterable[Record]) -> set[str]:
    """The words that practice and drills keep away from.

    The real puzzle's is not among them: nothing may depend on it, not even by avoiding it.
    """
    return {answer for each in unfinished if each.kind != Kind.REAL for answer in each.game.answers}
