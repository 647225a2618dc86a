"""Going through a finished game with the coach."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from wordle_tui.ai.coach.results import Review
from wordle_tui.core.words import WordList
from wordle_tui.records.drills import DrillSpec
from wordle_tui.records.grades import usual_opener
from wordle_tui.records.record import Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.session import Session

REVIEWS_KEPT = 4


async def judge(
    session: Session,
    record: Record,
    on_the_way: Callable[[Review], object] = lambda review: None,
) -> Review:
    """A game's final review, whose skill and grade are then stored.

    `on_the_way` gets each earlier review. The last few games' reviews are remembered.
    """
    grading = session.grading_for(record)
    variant, ai_turns = grading.variant_of(record), record.turns_left_to_the_ai
    key = record.game, ai_turns, variant
    if key not in session.reviews:
        steps = await session.worker.run(
            lambda engine: engine.review(record.game, variant, ai_turns)
        )
        while step := await session.worker.run(lambda _: next(steps, None)):
            on_the_way(review := step)
        session.reviews = dict([*session.reviews.items(), (key, review)][-REVIEWS_KEPT:])
    review = session.reviews[key]
    if (kept := session.store.get(record.id)) and kept.skill != review.skill:
        session.store.update(record, lambda kept: replace(kept, skill=review.skill))
    if record.has_handicap:
        session.keep_grades(record, grading.stamped(record, review.grade))
    return review


@dataclass(frozen=True)
class ReviewState(State):
    record: Record
    review: Review | None = None
    chosen: int | None = None  # the turn that the player has gone to
    is_final: bool = False  # until then, its figures may be estimates that a proof replaces

    @property
    def drills(self) -> DrillSpec:
        return DrillSpec.after_game(self.record, self.review.grade) if self.review else DrillSpec()

    @property
    def turn(self) -> int:
        """The turn that is explained: the costliest, until the player chooses another."""
        if self.chosen is None and self.review and self.review.costliest:
            return self.review.turns.index(self.review.costliest)
        return self.chosen or 0


class Reviewing(Activity[ReviewState]):
    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session, ReviewState(record))

    @property
    def words(self) -> WordList:
        return self.state.record.game.words

    def enter(self) -> None:
        super().enter()
        if not self.state.is_final:
            self._start("review", self._judge())

    def choose(self, turn: int) -> None:
        self._set(chosen=max(0, min(len(self.state.record.game.guesses) - 1, turn)))

    async def _judge(self) -> None:
        session, record = self.session, self.state.record
        used = dict(
            sorted(session.grading.past_before(record), key=lambda each: each.day or date.min)
        )
        opener = usual_opener(session.store.records(), record.game.words)

        def show(review: Review) -> None:
            self._set(review=review.with_history(used, opener))

        with self._alerting():
            show(await judge(session, record, show))
        self._set(is_final=True)
