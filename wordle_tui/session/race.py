"""Races between strategies on one word, which the player watches or joins."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import uniform
from typing import NamedTuple, Self

from wordle_tui.ai.people import LEVELS, Forecast
from wordle_tui.ai.strategies.registry import STRATEGIES
from wordle_tui.core.daily import dealable
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import Mode
from wordle_tui.core.words import WordList
from wordle_tui.records.record import Kind, Record
from wordle_tui.records.stats import RACE_OUTCOMES
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.game import GameActivity, GameState
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.people import forecast_for
from wordle_tui.session.session import Session
from wordle_tui.session.worker import EngineWorker

# How long a user's strategy is waited for: while others have turns to play, and once they are done.
LAG_SECONDS, PATIENCE_SECONDS = 0.3, 10
SPEEDS = (0.5, 1, 2, 4, 8, 16)
TURN_SECONDS = 0.9
THINKING_SECONDS = 1.0, 4.0  # the least and the most, for a rival who plays like a person


@dataclass(frozen=True)
class Lane:
    """One strategy's game."""

    name: str
    game: AnyGame
    left: tuple[int, ...] = ()  # candidates after each guess
    seconds: float = 0.0  # spent thinking
    fault: Notice | None = None  # why it dropped out

    @property
    def done(self) -> bool:
        return self.game.won or self.is_lost or bool(self.fault)

    @property
    def is_lost(self) -> bool:
        """Whether the racer is out of guesses. Racers have a limit even against the adversary."""
        return not self.game.won and len(self.game.guesses) >= self.game.rules.max_guesses


@dataclass(frozen=True)
class RaceScore:
    """One racer's rounds so far."""

    name: str
    distribution: tuple[int, ...]  # games won in 1, 2, ... guesses; and last, games lost
    seconds: float = 0.0

    @classmethod
    def blank(cls, name: str, limit: int) -> Self:
        return cls(name, (0,) * (limit + 1))

    @property
    def limit(self) -> int:
        return len(self.distribution) - 1

    @property
    def games(self) -> int:
        return sum(self.distribution)

    @property
    def mean(self) -> float:
        """The mean number of guesses. A loss counts as one guess past the limit."""
        total = sum(turn * games for turn, games in enumerate(self.distribution, start=1))
        return total / (self.games or 1)

    @property
    def win_rate(self) -> float:
        return sum(self.distribution[:-1]) / (self.games or 1)

    def standing(self) -> tuple[bool, float, float]:
        return not self.games, self.mean, -self.win_rate

    def after(self, lane: Lane) -> Self:
        if lane.fault:
            return self
        counts = list(self.distribution)
        counts[len(lane.game.guesses) - 1 if lane.game.won else -1] += 1
        return replace(self, distribution=tuple(counts), seconds=self.seconds + lane.seconds)


class Round:
    def __init__(self, worker: EngineWorker, lanes: Iterable[Lane]) -> None:
        self.lanes, self._worker = tuple(lanes), worker
        self._moves: dict[int, asyncio.Task[Lane]] = {}

    @property
    def done(self) -> bool:
        return all(lane.done for lane in self.lanes)

    @property
    def fault(self) -> Notice | None:
        return next((lane.fault for lane in self.lanes if lane.fault), None)

    async def turn(self) -> None:
        """Play one more guess in every lane.

        A user's slow strategy falls behind, then drops out.
        """
        waiting = [at for at, lane in enumerate(self.lanes) if not lane.done]
        built_in = [at for at in waiting if self.lanes[at].name in STRATEGIES]
        for at in waiting:
            if at not in self._moves:
                self._moves[at] = asyncio.create_task(self._move(self.lanes[at]))
        try:
            if built_in:
                await asyncio.wait([self._moves[at] for at in built_in])
            patience = PATIENCE_SECONDS if len(self.lanes) > 1 else None
            await asyncio.wait(self._moves.values(), timeout=LAG_SECONDS if built_in else patience)
            self._collect(give_up=not built_in)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        while self._moves:
            self._moves.popitem()[1].cancel()

    async def _move(self, lane: Lane) -> Lane:
        if self._worker.is_stuck(lane.name) and len(self.lanes) > 1:
            return _too_slow(lane)
        try:
            move = await self._worker.run(
                lambda engine: engine.move(lane.name, lane.game), lane.name
            )
        except WordleError as error:
            return replace(lane, fault=Notice.of(error))
        game, left = lane.game.play(move.guess), (*lane.left, move.left)
        return replace(lane, game=game, left=left, seconds=lane.seconds + move.seconds)

    def _collect(self, give_up: bool) -> None:
        lanes = list(self.lanes)
        for at, task in list(self._moves.items()):
            if task.done():
                lanes[at] = self._moves.pop(at).result()
            elif give_up:
                self._moves.pop(at).cancel()
                lanes[at] = _too_slow(lanes[at])
        self.lanes = tuple(lanes)


def _too_slow(lane: Lane) -> Lane:
    return replace(lane, fault=Notice(NoticeKind.STRATEGY_TOO_SLOW, strategy=lane.name))


@dataclass(frozen=True)
class RaceState(State):
    mode: Mode
    lanes: tuple[Lane, ...] = ()
    scores: tuple[RaceScore, ...] = ()
    round: int = 0
    speed: float = 1
    paused: bool = False


class Race(Activity[RaceState]):
    def __init__(self, session: Session) -> None:
        self._setup, self._step = session.for_a_race, asyncio.Event()
        super().__init__(session, RaceState(self._setup.rules.mode))
        self._round = Round(session.worker, ())

    @property
    def words(self) -> WordList:
        return self._setup.words

    def enter(self) -> None:
        super().enter()
        racers, limit = self.session.settings.racers, self._setup.rules.max_guesses
        if len(dealable(self._setup.words)) <= max(1, self.state.mode.hidden_words):
            self._notify(NoticeKind.TOO_FEW_WORDS_TO_RACE)
            return
        if racers != tuple(score.name for score in self.state.scores):
            self._set(scores=tuple(RaceScore.blank(name, limit) for name in racers), round=0)
            self._new_round()
        self._start("race", self._race())

    def pause(self) -> None:
        self._set(paused=True)

    def go_on(self) -> None:
        self._set(paused=False)
        self._step.set()

    def step(self) -> None:
        self.pause()
        self._step.set()

    def step_speed(self, step: int) -> None:
        at = SPEEDS.index(self.state.speed) + step
        self._set(speed=SPEEDS[max(0, min(len(SPEEDS) - 1, at))])

    def make_racers_rivals(self) -> None:
        """For a player who joins in. It lasts only for this session."""
        settings = self.session.settings
        self.session.settings = replace(settings, rivals=settings.racers)

    async def _race(self) -> None:
        while not all(lane.fault for lane in self.state.lanes):
            this_round = self._round
            await self._wait((2 if this_round.done else 1) * TURN_SECONDS / self.state.speed)
            if this_round.done:
                self._new_round()
                continue
            await this_round.turn()
            self._set(lanes=this_round.lanes)
            if this_round.done:
                scores = tuple(map(RaceScore.after, self.state.scores, this_round.lanes))
                self._set(scores=scores)
                self._notify(NoticeKind.ROUND_OVER, game=this_round.lanes[0].game)
            if this_round.fault:
                self._set(notice=this_round.fault)

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._step.wait()
        if self.state.paused:
            await self._step.wait()
        self._step.clear()

    def _new_round(self) -> None:
        session = self.session
        game = session.dealer.deal(self._setup)
        self._round.stop()
        self._round = Round(session.worker, (Lane(score.name, game) for score in self.state.scores))
        self._set(lanes=self._round.lanes, round=self.state.round + 1, notice=None)


class Rival(NamedTuple):
    """All that the player may know of an opponent. Its colours would give letters away."""

    name: str
    turns: int  # that it has been seen to take
    solved: int  # boards, in those turns
    is_done: bool  # with its game, in those turns
    has_won: bool
    is_out: bool
    is_thinking: bool  # about a turn that the player has already made
    tally: tuple[int, ...]  # the player's `RACE_OUTCOMES` against it
    game: AnyGame | None  # once the player has finished


@dataclass(frozen=True)
class DuelState(GameState):
    rivals: tuple[Rival, ...] = ()
    people: Forecast | None = None  # once the game is over

    @property
    def may_choose_rivals(self) -> bool:
        """Whether the rivals can be changed. After the first guess they cannot."""
        return self.game.over or not self.game.guesses


class Duel(GameActivity[DuelState]):
    """The player's race against the AIs.

    They play their whole games at once, and one turn of each is shown for each of the player's.
    """

    def __init__(self, session: Session) -> None:
        record = session.dealer.resume_or_new(Kind.RACE, setup=session.for_a_race)
        super().__init__(session, DuelState(record))
        self._thinking: dict[str, int] = {}  # the turns that each such rival has shown so far
        self._round = Round(session.worker, ())

    def enter(self) -> None:
        super().enter()
        self._thinking.clear()
        if not (self.state.game.over and self.state.record.rivals):
            self._line_up()
        self._start("people", self._ask_for_people())

    def again(self) -> None:
        record = self.session.dealer.new_game(Kind.RACE, self.session.for_a_race)
        self._set(record=record, typed="", notice=None, people=None)
        self._line_up()

    def _record_changed(self, old: Record) -> None:
        self._keep_results()
        if len(self.state.game.guesses) > len(old.game.guesses):
            for name in {lane.name for lane in self._round.lanes}.intersection(LEVELS):
                if name not in self._thinking:
                    self._thinking[name] = len(old.game.guesses)
                    self._start(f"thinking {name}", self._think(name))
        self._show_rivals()
        if self.state.game.over:
            self._start("people", self._ask_for_people())
            self._notify(NoticeKind.DUEL_OVER, record=self.state.record)
        elif alive := self._words_alive():
            self._set(notice=alive)

    def _line_up(self) -> None:
        record, known = self.state.record, self.session.strategies
        names = [name for name, _ in record.rivals if name in known] or self.session.settings.rivals
        blank = record.game.up_to(0)
        for name in self._thinking:
            self._cancel(f"thinking {name}")
        self._thinking.clear()
        self._round = Round(self.session.worker, (Lane(name, blank) for name in names))
        self._start("rivals", self._let_rivals_play(self._round))
        self._show_rivals()

    async def _let_rivals_play(self, this_round: Round) -> None:
        while not this_round.done:
            await this_round.turn()
            self._show_rivals()
        if this_round.fault:
            self._set(notice=this_round.fault)
        self._keep_results()

    async def _think(self, name: str) -> None:
        """Show a rival's turns one by one, each after a moment, until it has caught up."""
        while self._thinking[name] < len(self.state.game.guesses):
            await asyncio.sleep(uniform(*THINKING_SECONDS))
            self._thinking[name] += 1
            self._show_rivals()
        del self._thinking[name]

    async def _ask_for_people(self) -> None:
        with suppress(WordleError):  # nobody has asked for this
            self._set(people=await forecast_for(self.session, self.state.record))

    def _keep_results(self) -> None:
        record = self.state.record
        games = {lane.name: lane.game for lane in self._round.lanes if not lane.fault}
        if games and self._round.done and record.game.guesses and not record.rivals:
            rivals = tuple((name, game.won_in) for name, game in games.items())
            self._commit(lambda record: replace(record, rivals=rivals))

    def _show_rivals(self) -> None:
        races = self.session.stats().rivals
        self._set(rivals=tuple(self._as_seen(lane, races) for lane in self._round.lanes))

    def _as_seen(self, lane: Lane, races: dict[str, Counter[str]]) -> Rival:
        own, theirs = self.state.game, lane.game
        turns = min(len(own.guesses), self._thinking.get(lane.name, len(own.guesses)))
        seen = theirs.guesses if own.over else theirs.guesses[:turns]
        is_done = lane.done and seen == theirs.guesses
        return Rival(
            name=lane.name,
            turns=len(seen),
            solved=len(set(theirs.answers).intersection(seen)),
            is_done=is_done,
            has_won=is_done and theirs.won,
            is_out=bool(lane.fault),
            is_thinking=not is_done and not own.over and turns < len(own.guesses),
            tally=tuple(races.get(lane.name, Counter())[outcome] for outcome in RACE_OUTCOMES),
            game=theirs if own.over else None,
        )
