"""Going through a finished game with the coach."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from wordle_tui.ai.coach.results import AnyReview, Review
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.words import WordList
from wordle_tui.records.record import Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.drills import DrillSpec
from wordle_tui.session.notices import NoticeKind
from wordle_tui.session.session import Session

REVIEWS_KEPT = 4


async def judge(
    session: Session,
    record: Record,
    on_the_way: Callable[[AnyReview], object] = lambda review: None,
) -> AnyReview:
    """The review after all its proofs. Only that one's skill and grades are kept."""
    variant = session.variant_of(record)
    key = record.game, record.turns_left_to_the_ai, variant
    if key not in session.reviews:
        steps = _steps(session, record, variant)
        while step := await session.worker.run(lambda: next(steps, None)):
            on_the_way(review := step)
        session.reviews = dict([*session.reviews.items(), (key, review)][-REVIEWS_KEPT:])
    review = session.reviews[key]
    if (kept := session.store.get(record.id)) and kept.skill != review.skill:
        session.store.update(record, lambda kept: replace(kept, skill=review.skill))
    if record.has_handicap and isinstance(review, Review):
        session.keep_grades(record, session.grading.stamped(record, review.grades))
    return review


def _steps(session: Session, record: Record, variant: Variant) -> Iterator[AnyReview]:
    from wordle_tui.ai.modes import ai_for

    ai, prover = ai_for(variant.rules.mode), session.worker.prover
    yield from ai.reviews(record.game, variant, prover, record.turns_left_to_the_ai)


@dataclass(frozen=True)
class ReviewState(State):
    record: Record
    review: AnyReview | None = None
    turn: int = 0  # the one that is explained
    is_final: bool = False  # until then, its figures may be estimates that a proof replaces

    @property
    def drills(self) -> DrillSpec:
        return DrillSpec.after_game(self.record, self.review)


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
        self._set(turn=max(0, min(len(self.state.record.game.guesses) - 1, turn)))

    async def _judge(self) -> None:
        with self._alerting():
            record = self.state.record
            self._set(review=await judge(self.session, record, lambda step: self._set(review=step)))
        self._set(is_final=True)


def why_no_review(record: Record) -> NoticeKind | None:
    game = record.game
    if not game.over:
        return NoticeKind.REVIEW_COMES_LATER
    return None if game.rules.mode.review and game.guesses else NoticeKind.NO_REVIEW
