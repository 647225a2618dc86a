"""A round of drills: a position, one guess, and its verdict, about ten times over."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.ai.coach.results import Turn
from wordle_tui.core.game import Game
from wordle_tui.core.matcher import Clue, match
from wordle_tui.records.drills import OPENING, DrillAnswer, DrillSpec, Schedule
from wordle_tui.records.grades import is_right
from wordle_tui.records.ratings import HELP, HUMAN, ratings_over_time
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.drills import Coverage, Drill, PlayerProfile
from wordle_tui.session.game import GameActivity, GameState
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.session.session import Session

if TYPE_CHECKING:
    from wordle_tui.ai.engine import Engine
    from wordle_tui.session.drill_selector import DrillSelector


GIVEN_UP = 1.0  # the harm that is kept for a drill whose answer was asked for


class Phase(Enum):
    WAITING = auto()  # for the next drill
    ASKING = auto()
    JUDGING = auto()
    ANSWERED = auto()
    PLAYING_OUT = auto()
    DONE = auto()


class FirstTry(NamedTuple):
    drill: Drill
    turn: Turn
    is_right: bool
    change: int | None  # in the player's rating; None for a position that they had seen


class RoundEnd(NamedTuple):
    coverage: Coverage | None  # if the round had the opening
    next_due: date | None  # when the first of its positions comes back


@dataclass(frozen=True, kw_only=True)
class DrillState(GameState):
    spec: DrillSpec
    phase: Phase = Phase.WAITING
    number: int = 0
    drill: Drill | None = None
    nudged: bool = False
    listed: bool = False  # the player asked for the words that fit
    rating: int | None = None  # the player's, once they have one
    verdict: Turn | None = None  # on the latest try
    is_shown: bool = False  # the player asked for the best word, and `verdict` is on that
    results: tuple[FirstTry, ...] = ()
    end: RoundEnd | None = None

    @property
    def missed(self) -> list[FirstTry]:
        return [result for result in self.results if not result.is_right]

    @property
    def has_a_list(self) -> bool:
        """With one word left there is no list to ask for, as finding that word is the task."""
        return self.drill is not None and len(self.drill.evidence.likely) > 1


class Drilling(GameActivity[DrillState]):
    """A round of drills.

    Its games are not saved. The next drill is found while the player thinks.
    """

    def __init__(self, session: Session, spec: DrillSpec = DrillSpec()) -> None:
        words, rules = session.one_board
        blank = Game(words, words.answers[0], rules)
        state = DrillState(_record(session, blank, 0), spec=spec, rating=_rating(session))
        super().__init__(session, state)
        self._selector: DrillSelector
        self._drills: Iterator[Drill]
        self._coming: asyncio.Task[Drill | None] | None = None

    def enter(self) -> None:
        super().enter()
        if self.state.phase is Phase.WAITING:
            self._start("drill", self._show_next())
        elif self.state.phase is Phase.JUDGING:
            self._set(phase=Phase.ASKING)

    def close(self) -> None:
        """End the round, and stop looking for the next drill.

        Merely leaving the screen does not.
        """
        if self._coming:
            self._coming.cancel()

    # Typing

    def write(self, text: str) -> None:
        if self.state.phase is Phase.ANSWERED and any(map(str.isalpha, text)):
            self.try_again()
        super().write(text)

    @property
    def takes_typing(self) -> bool:
        return self.state.phase in (Phase.ASKING, Phase.PLAYING_OUT) and super().takes_typing

    def _play_typed(self) -> None:
        if self.state.phase is Phase.ASKING:
            self._ask_for_verdict(self.state.typed, is_shown=False)
            return
        self._set(record=(record := self.state.record.play(self.state.typed)), typed="")
        if record.game.over:
            self._notify(NoticeKind.GAME_OVER, record=record)

    # What else the player can do

    def nudge(self) -> None:
        if self.state.phase is Phase.ASKING:
            self._set(nudged=True)

    def list_words(self) -> None:
        if not self.state.has_a_list:
            raise ActionRefused(NoticeKind.ONE_WORD_TO_FIND)
        if self.state.phase is Phase.ASKING:
            self._set(listed=True)

    def show_best(self) -> None:
        if self.state.drill and self.state.phase is Phase.ASKING:
            self._ask_for_verdict(self.state.drill.best.word, is_shown=True)

    def try_again(self) -> None:
        if self.state.phase is Phase.ANSWERED:
            self._set(phase=Phase.ASKING, typed="", verdict=None)

    def play_out(self) -> None:
        if self.state.phase is Phase.ANSWERED:
            self._set(phase=Phase.PLAYING_OUT)
            self.submit()

    def go_on(self) -> None:
        if self.state.phase in (Phase.ANSWERED, Phase.PLAYING_OUT):
            self._set(phase=Phase.WAITING, notice=None)
            self._start("drill", self._show_next())

    # In the background

    async def _show_next(self) -> None:
        drill, number = None, self.state.number + 1
        if number <= self.state.spec.size:
            with self._alerting():
                self._coming = self._coming or asyncio.create_task(self._first())
                drill = await asyncio.shield(self._coming)
        if not drill:
            await self._finish()
            return
        record = _record(self.session, drill.game, number)
        self._set(
            record=record,
            drill=drill,
            number=number,
            phase=Phase.ASKING,
            typed="",
            verdict=None,
            nudged=False,
            listed=False,
        )
        if number < self.state.spec.size:
            self._coming = asyncio.create_task(self._next())

    async def _first(self) -> Drill | None:
        session, spec = self.session, self.state.spec
        profile = await PlayerProfile.ready_for(session, spec)

        def begin(engine: "Engine") -> None:
            from wordle_tui.session.drill_selector import DrillSelector

            self._selector = DrillSelector(profile, spec, engine, session.rng)
            self._drills = self._selector.drills()

        await session.worker.run(begin)
        return await self._next()

    async def _next(self) -> Drill | None:
        return await self.session.worker.run(lambda _: next(self._drills, None))

    def _ask_for_verdict(self, guess: str, is_shown: bool) -> None:
        self._set(phase=Phase.JUDGING, typed=guess, is_shown=is_shown)
        self._start("drill", self._judge(guess))

    async def _judge(self, guess: str) -> None:
        session, drill = self.session, self.state.drill
        assert drill
        with self._alerting():
            clue = Clue(guess, match(guess, drill.game.answer))
            turn = await session.worker.run(
                lambda engine: engine.judge(drill.position, clue, drill.best)
            )
            if len(self.state.results) < self.state.number:
                self._keep_first_try(drill, turn)
            self._set(phase=Phase.ANSWERED, verdict=turn)
            return
        self._set(phase=Phase.ASKING)

    def _keep_first_try(self, drill: Drill, turn: Turn) -> None:
        store, state = self.session.store, self.state
        harm, helps = GIVEN_UP if state.is_shown else turn.grade.harm, state.nudged + state.listed
        is_new = all(answer.card != drill.card for answer in store.drill_answers())
        faced = drill.rating - HELP * helps if is_new else None
        store.save_answer(DrillAnswer(drill.card, self.session.clock(), harm, bool(helps), faced))

        rating = _rating(self.session)
        self._selector.take_result(len(state.results), is_right(harm), rating or HUMAN)
        change = (rating or HUMAN) - (state.rating or HUMAN) if is_new else None
        self._set(
            results=(*state.results, FirstTry(drill, turn, is_right(harm), change)), rating=rating
        )

    async def _finish(self) -> None:
        drills, end = [result.drill for result in self.state.results], None
        if drills:
            schedule = Schedule(self.session.store.drill_answers())
            with self._alerting():
                end = await self.session.worker.run(lambda _: self._end(drills, schedule))
        self._set(phase=Phase.DONE, end=end)

    def _end(self, drills: list[Drill], schedule: Schedule) -> RoundEnd:
        days = [schedule.due_on(drill.card) for drill in drills if drill.comes_back]
        has_opening = any(drill.kind == OPENING for drill in drills)
        replies = self._selector.replies
        coverage = replies.coverage(schedule) if replies and has_opening else None
        return RoundEnd(coverage, min(filter(None, days), default=None))


def _record(session: Session, game: Game, number: int) -> Record:
    return Record(f"drill:{number}", Kind.SET, game, session.today, session.clock())


def _rating(session: Session) -> int | None:
    ratings = ratings_over_time(session.store.drill_answers())
    return ratings[-1] if ratings else None
