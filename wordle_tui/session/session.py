"""One player's visit: their list, record, clock and settings, and which game to open."""

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from wordle_tui.ai.model.odds import Odds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.registry import BEST, STRATEGIES
from wordle_tui.core.daily import daily_answer, practice_answer
from wordle_tui.core.game import Game, Rules
from wordle_tui.core.past import PastAnswer, before
from wordle_tui.core.record import Kind, Record
from wordle_tui.core.stats import Stats, summarise
from wordle_tui.core.words import WordList
from wordle_tui.session.clue_grid import ClueGrid
from wordle_tui.session.thinker import Budget, Thinker
from wordle_tui.store.games import Store
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.store.rows import list_id

STALE = timedelta(hours=24)  # an older unfinished game waits in the history


def reraise(error: BaseException) -> None:
    raise error


def next_of(choices: Sequence[str], current: str, step: int) -> str:
    return choices[(choices.index(current) + step) % len(choices)]


def local_time() -> datetime:
    return datetime.now().astimezone()


@dataclass
class Session:
    words: WordList
    store: Store
    rules: Rules = field(default_factory=Rules)  # `hard` here is --hard, which beats the setting
    clock: Callable[[], datetime] = local_time
    rng: Random = field(default_factory=Random)
    thinker: Thinker = field(default_factory=lambda: Thinker(Budget()))
    own_strategies: tuple[str, ...] = ()  # named on the command line; never read from the store
    leaderboard: Leaderboard | None = None
    remote: bool = False  # the player is not at this machine, so its clock and shell are not theirs
    guest: str = ""  # why nothing is kept for this player, if nothing is
    given_past: Sequence[PastAnswer] | None = None  # in place of the kept ones
    exact_list: bool = False  # the list was asked for by name, so no puzzle is the real one
    outside: ClueGrid | None = None  # the solver's rows, which outlast its screen
    on_settings: Callable[[], object] = lambda: None
    on_crash: Callable[[BaseException], object] = reraise  # of work in the background

    def __post_init__(self) -> None:
        saved = self.store.settings()
        self.settings = replace(
            saved,
            hard=saved.hard or self.rules.hard,
            strategy=saved.strategy if saved.strategy in STRATEGIES else BEST,
            racers=tuple(name for name in saved.racers if name in STRATEGIES) or (BEST,),
        )

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def strategies(self) -> list[str]:
        return list(dict.fromkeys([*STRATEGIES, *self.own_strategies]))

    @property
    def warning(self) -> str:
        return f"Cannot save: {self.store.problem}" if self.store.problem else self.guest

    @property
    def new_rules(self) -> Rules:
        return replace(self.rules, hard=self.settings.hard)

    def close(self) -> None:
        self.thinker.close()
        self.store.close()
        if self.leaderboard:
            self.leaderboard.close()

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.store.save_settings(**changes)
        self.on_settings()

    def step_strategy(self, step: int) -> None:
        self.change(strategy=next_of(self.strategies, self.settings.strategy, step))

    def stats(self) -> Stats:
        return summarise(self.store.records(), self.clock(), self.settings.totals)

    def variant(self, words: WordList, rules: Rules, real_day: date | None = None) -> Variant:
        """What advice is about: one of our games, or the real puzzle of a day."""
        variant = Variant(words, rules)
        if real_day:
            variant = Variant.real(rules, Odds(real_day, before(self.past_answers(), real_day)))
        return variant.speaking(self.settings.vocabulary).polite

    def variant_of(self, record: Record) -> Variant:
        real_day = record.day if record.is_real and not self.exact_list else None
        return self.variant(record.game.words, record.game.rules, real_day)

    def past_answers(self) -> Sequence[PastAnswer]:
        return self.store.past_answers() if self.given_past is None else self.given_past

    def opening_game(self) -> Record:
        """The unfinished game that was played last, if it is recent; otherwise today's puzzle."""
        resumable = self._resumable(Kind.DAILY, Kind.ARCHIVE, Kind.PRACTICE)
        return resumable[0] if resumable else self.daily(self.today)

    def daily_id(self, day: date) -> str:
        """The same in every terminal, and after a change to a list's file."""
        return f"daily:{self.words.name}:{self.words.length}:{day}"

    def today_waits(self) -> bool:
        daily = self.store.get(self.daily_id(self.today))
        return not (daily and daily.game.over)

    def daily(self, day: date) -> Record:
        name = self.daily_id(day)
        if saved := self.store.get(name):
            return saved
        kind = Kind.DAILY if day == self.today else Kind.ARCHIVE
        return replace(self._new(kind, daily_answer(self.words, day)), id=name, day=day)

    def new_game(self, kind: Kind = Kind.PRACTICE) -> Record:
        return self._new(kind, self.deal())

    def resume_or_new(self, kind: Kind, answer: str | None = None) -> Record:
        unfinished = (r for r in self._resumable(kind) if answer in (None, r.game.answer))
        return next(unfinished, None) or self._new(kind, answer or self.deal())

    def deal(self) -> str:
        """A random answer that gives away neither today's puzzle nor an unfinished game."""
        secret = {record.game.answer for record in self.store.unfinished()}
        return practice_answer(self.words, self.today, self.rng, secret)

    def save(self, record: Record, change: Callable[[Record], Record]) -> Record:
        saved = self.store.update(record, change)
        game, board = saved.game, self.leaderboard
        is_result = saved.kind == Kind.DAILY and game.over and saved.counts
        if is_result and board and board.player and list_id(game.words) == board.list_id:
            board.post(saved, self.stats().current_streak)
        return saved

    def _resumable(self, *kinds: Kind) -> list[Record]:
        """Recent games under way, on the list and with the limit that were asked for."""

        def setting(words: WordList, rules: Rules) -> tuple[str, int, int]:
            return words.name, words.length, rules.max_guesses

        return [
            record
            for record in self.store.unfinished()
            if record.kind in kinds
            and record.game.guesses
            and abs(self.clock() - record.started) < STALE
            and setting(record.game.words, record.game.rules) == setting(self.words, self.rules)
        ]

    def _new(self, kind: Kind, answer: str) -> Record:
        now = self.clock()
        return Record(
            uuid.uuid4().hex, kind, Game(self.words, answer, self.new_rules), now.date(), now
        )
