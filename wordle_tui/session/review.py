"""Going through a finished game with the coach."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.errors import WordleError
from wordle_tui.core.record import Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.session import Session

if TYPE_CHECKING:
    from wordle_tui.ai.coach.adversary import AdversaryReview
    from wordle_tui.ai.coach.review import Review


@dataclass(frozen=True)
class ReviewState(State):
    review: "Review | None" = None
    turn: int = 0  # the one that is explained


class Debrief(Activity[ReviewState]):
    def __init__(self, session: Session, record: Record) -> None:
        self._title = f"Review · {record.title} · {record.game.words.show(*record.game.answers)}"
        super().__init__(session, ReviewState(caption=f"{self._title} · thinking..."))
        self._record, self._is_done = record, False

    def enter(self) -> None:
        super().enter()
        if not self._is_done:
            self._start("review", self._judge())

    def choose(self, turn: int) -> None:
        self._set(turn=max(0, min(len(self._record.game.guesses) - 1, turn)))

    async def _judge(self) -> None:
        steps = self._steps(self.session.variant_of(self._record))
        try:
            while review := await self.session.thinker.run(lambda: next(steps, None)):
                self._set(review=review, caption=f"{self._title} · proving...")
                if self._record.skill is None:  # an estimate must not replace an earlier proof
                    self._keep(review.skill)
        except WordleError as error:
            self._set(caption=self._title)
            self._say(str(error))
            return
        if self.state.review:
            self._keep(self.state.review.skill)
        self._is_done = True
        self._set(caption=self._title)

    def _steps(self, variant: Variant) -> Iterator["Review"]:
        from wordle_tui.ai.coach.review import reviews

        yield from reviews(self._record.game.boards[0], variant, self.session.thinker.prover)

    def _keep(self, skill: int) -> None:
        self._record = self.session.store.update(self._record, lambda r: replace(r, skill=skill))


@dataclass(frozen=True)
class AdversaryReviewState(State):
    review: "AdversaryReview | None" = None


class AdversaryDebrief(Activity[AdversaryReviewState]):
    def __init__(self, session: Session, record: Record) -> None:
        self._title = f"Review · {record.title}"
        super().__init__(session, AdversaryReviewState(caption=f"{self._title} · thinking..."))
        self._record = record

    def enter(self) -> None:
        super().enter()
        self._start("review", self._judge(self.session.variant_of(self._record)))

    async def _judge(self, variant: Variant) -> None:
        try:
            self._set(review=await self.session.thinker.run(partial(self._review, variant)))
        except WordleError as error:
            self._say(str(error))
        self._set(caption=self._title)

    def _review(self, variant: Variant) -> "AdversaryReview":
        from wordle_tui.ai.coach.adversary import review_adversary

        return review_adversary(
            self._record.game.boards[0], variant, self.session.thinker.keep_going
        )


def why_no_review(record: Record) -> str:
    if record.game.rules.mode.boards > 1:
        return "There is no review of several boards"
    return "" if record.game.over else "The review comes after the game"
