"""One player's session: its configuration, record, clock and settings."""

import signal
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_tui.ai import exact
from wordle_tui.ai.people import LEVELS
from wordle_tui.ai.strategies.registry import BEST, STRATEGIES, create
from wordle_tui.core.rules import NORMAL, ONE_BOARD, STRICT, Rules
from wordle_tui.core.words import PastAnswer, WordList
from wordle_tui.records.grades import GameGrade
from wordle_tui.records.record import Kind, Record
from wordle_tui.records.stats import Stats, summarise
from wordle_tui.session.dealer import Dealer, Setup
from wordle_tui.session.worker import EngineWorker
from wordle_tui.store.games import Store
from wordle_tui.store.games_file import Contents
from wordle_tui.store.rows import list_id
from wordle_tui.store.settings import Settings
from wordle_tui.store.transfer import export_record
from wordle_tui.system import interface_languages

if TYPE_CHECKING:
    from wordle_tui.ai.coach.results import Review
    from wordle_tui.session.clue_grid import ClueGrid
    from wordle_tui.session.grading import GradingConfig
    from wordle_tui.session.updater import Updater
    from wordle_tui.store.leaderboard import Leaderboard

ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP")


class Guest(Enum):
    """Why nothing is kept for a player."""

    NO_KEY = auto()
    NO_ROOM = auto()


@dataclass(frozen=True)
class SessionConfig:
    words: WordList
    rules: Rules = field(default_factory=Rules)  # its difficulty beats the setting
    own_strategies: tuple[str, ...] = ()  # never read from the store, as they are code to run
    remote: bool = False  # the player is not at this machine, so its clock and shell are not theirs
    guest: Guest | None = None
    given_past: Sequence[PastAnswer] | None = None  # in place of the kept ones
    exact_list: bool = False  # the list was asked for by name, so no puzzle is the real one
    locale: str = "en"  # the interface that the player's machine asks for
    notes: Sequence[str] = ()  # from reading the list, for the player to see at the start


def reraise(error: BaseException) -> None:
    raise error


def next_of(choices: Sequence[str], current: str, step: int) -> str:
    return choices[(choices.index(current) + step) % len(choices)]


def local_time() -> datetime:
    return datetime.now().astimezone()


class Session:
    def __init__(
        self,
        config: SessionConfig,
        store: Store,
        worker: EngineWorker,
        clock: Callable[[], datetime] = local_time,
        rng: Random | None = None,
        leaderboard: "Leaderboard | None" = None,
    ) -> None:
        self.config, self.store, self.worker, self.leaderboard = config, store, worker, leaderboard
        self.clock, self.rng = clock, rng or Random()
        self.on_settings: Callable[[], object] = lambda: None
        self.on_crash: Callable[[BaseException], object] = reraise  # of work in the background

        # What the visit changes
        self.settings = _settings_for(config, store.settings())
        self.words = config.words  # it follows the menu into another language
        self.strategies = list(dict.fromkeys([*STRATEGIES, *config.own_strategies]))
        self.on_show: Setup | None = None  # of the game on the board, which a race then takes up
        self.in_overtime = ""  # the id of a lost game whose word is still hidden
        self.solver_grids: dict[int, ClueGrid] = {}  # by their boards; they outlast the screen
        self._updater: Updater | None = None
        self.reviews: dict[object, Review] = {}  # the last few that were finished

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def interface(self) -> str:
        chosen = self.settings.interface
        return chosen if chosen in interface_languages() else self.config.locale

    @property
    def usual(self) -> Setup:
        """The list and rules that the command line and the settings ask for."""
        rules, difficulty = self.config.rules, self.settings.difficulty
        is_allowed = difficulty in rules.mode.difficulties
        return Setup(self.words, rules.at(difficulty) if is_allowed else rules)

    @property
    def one_board(self) -> Setup:
        if self.config.rules.mode == ONE_BOARD:
            return self.usual
        return Setup(self.words, Rules().at(self.settings.difficulty))

    @property
    def for_a_race(self) -> Setup:
        on_show = self.on_show or self.usual
        is_usual = on_show.resume_key == self.usual.resume_key
        return self.usual if is_usual and on_show.rules.difficulty == NORMAL else on_show

    @property
    def dealer(self) -> Dealer:
        """A dealer for the current time and settings."""
        for_the_daily = self.usual if self.config.rules.mode.has_daily else self.one_board
        return Dealer(
            self.store, self.clock(), self.rng, self.usual, for_the_daily, self.config.remote
        )

    @property
    def past_answers(self) -> tuple[PastAnswer, ...]:
        return self.store.contents().past_answers(self.today)

    @property
    def updater(self) -> "Updater | None":
        """What fetches the real puzzle's answers. None until the player gives a source."""
        if self.settings.source and not self._updater:
            from wordle_tui.session.updater import Updater  # not at the top, for a quick start

            self._updater = Updater(self.store, lambda: self.today)
        return self._updater if self.settings.source else None

    def close(self) -> None:
        if self._updater:
            self._updater.stop()
        self.worker.close()
        self.store.close()
        if self.leaderboard:
            self.leaderboard.close()

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.store.save_settings(**changes)
        self.on_settings()

    def add(self, more: Contents) -> None:
        """Add what comes from outside to the record, and take up any settings among it."""
        self.store.add(more)
        stored = _settings_for(self.config, self.store.settings())
        changes = {name: getattr(stored, name) for name in more.settings if name in vars(stored)}
        self.settings = replace(self.settings, **changes)
        self.on_settings()

    def add_strategy(self, name: str) -> None:
        """Offer a user's "package.module:Class". Raises `WordleError` if it cannot load."""
        if name not in self.strategies:
            create(name)
            self.strategies.append(name)

    def step_strategy(self, step: int) -> None:
        self.change(strategy=next_of(self.strategies, self.settings.strategy, step))

    def open_records(self) -> list[Record]:
        """Every game but one in overtime, whose word must stay hidden."""
        records = self.store.records()
        return (
            [each for each in records if each.id != self.in_overtime]
            if self.in_overtime
            else records
        )

    def stats(self) -> Stats:
        return summarise(self.store.records(), self.clock(), self.settings.totals)

    @property
    def grading(self) -> "GradingConfig":
        given = self.config.given_past
        return self._grading_with(self.past_answers if given is None else given)

    def grading_for(self, record: Record) -> "GradingConfig":
        """How to judge one game.

        Only the real puzzle gets the past answers, since they need the whole history to be read.
        """
        return self.grading if record.is_real else self._grading_with(past=())

    def _grading_with(self, past: Sequence[PastAnswer]) -> "GradingConfig":
        from wordle_tui.session.grading import GradingConfig  # not at the top, for a quick start

        counts_past = self.settings.old_answers or self.config.given_past is not None
        return GradingConfig(self.settings.vocabulary, past, self.config.exact_list, counts_past)

    def save(self, record: Record, change: Callable[[Record], Record]) -> Record:
        saved, board = self.store.update(record, change), self.leaderboard
        is_result = saved.kind == Kind.DAILY and saved.is_one_board and saved.game.over
        is_ranked = board and board.player and list_id(saved.game.words) == board.list_id
        if board and is_ranked and is_result and saved.counts:
            streak = self.stats().of(saved.series).streak
            board.post(saved, streak.current if streak else 0)
        self.take_seat(saved)
        return saved

    def keep_grades(self, record: Record, grades: GameGrade) -> None:
        """Store a game's grade, unless it is an estimate that a search will soon improve."""
        is_final = self.worker.limit.seconds > 0 or not exact.installed()
        if is_final and self.store.get(record.id) and self.store.grades().get(record.id) != grades:
            self.store.save_grades(record, grades)

    def take_seat(self, record: Record) -> None:
        """Show this game to the others at its word, if the player has a name."""
        board, name, game = self.leaderboard, self.settings.name, record.game
        if board and board.player and name and game.guesses and (word := table_of(record)):
            board.tables.sit(word, name, game, record.assisted, self.today)


def table_of(record: Record) -> str:
    """The name of the table for this game's word; empty if nobody else can be dealt it."""
    if record.kind == Kind.CHALLENGE:
        return record.id
    is_daily = record.kind in (Kind.DAILY, Kind.ARCHIVE) and record.is_one_board
    return f"daily:{list_id(record.game.words)}:{record.day}" if is_daily else ""


def _settings_for(config: SessionConfig, saved: Settings) -> Settings:
    asked = config.rules.difficulty
    if asked != NORMAL:
        saved = replace(saved, hard=True, strict=asked == STRICT)
    return replace(
        saved,
        source="" if config.remote else saved.source,  # a server fetches nothing for a client
        strategy=saved.strategy if saved.strategy in STRATEGIES else BEST,
        racers=tuple(name for name in saved.racers if name in STRATEGIES) or (BEST,),
        rivals=tuple(name for name in saved.rivals if name in STRATEGIES) or LEVELS,
    )


class Unsaved(NamedTuple):
    games: int
    settings: int
    answers: int  # to drills
    cause: str  # empty if the disk is only slow
    export: Path | None  # of those games and answers


def leave(session: Session, folders: Sequence[Path]) -> Unsaved | None:
    """Close the session. Games that cannot be saved go to the first of `folders` that takes them.

    The last attempt takes a few seconds at most, and no signal may cut it short.
    """
    numbers = [getattr(signal, name) for name in ENDINGS if hasattr(signal, name)]
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in numbers}
    try:
        session.close()
        unsaved = session.store.unsaved()
        if not (unsaved.games or unsaved.settings or unsaved.answers):
            return None
        export = _export(unsaved, folders) if unsaved.games or unsaved.answers else None
        counts = len(unsaved.games), len(unsaved.settings), len(unsaved.answers)
        return Unsaved(*counts, session.store.problem, export)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _export(unsaved: Contents, folders: Sequence[Path]) -> Path | None:
    for folder in folders:
        with suppress(OSError):
            with tempfile.NamedTemporaryFile(
                "w", prefix="unsaved-", suffix=".json", dir=folder, delete=False
            ) as file:
                file.write(export_record(unsaved))
            return Path(file.name)
    return None
