"""The coach's review of a finished game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.reactive import var

from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import display
from wordle_tui.core.record import Record
from wordle_tui.screens.page import BACK, Page
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key, Notice, NoticeLine
from wordle_tui.widgets.review import ReviewSheet

if TYPE_CHECKING:
    from wordle_tui.ai.review import Review


class ReviewScreen(Page):
    review: var["Review | None"] = var(None, init=False)
    cursor: var[int] = var(0, init=False)

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session, f"Review · {record.title} · {display(record.game.answer)}")
        self.record = record

    def body(self) -> ComposeResult:
        yield ReviewSheet().data_bind(ReviewScreen.review, ReviewScreen.cursor)
        yield NoticeLine().data_bind(Page.notice)

    def keys(self) -> list[Key]:
        return [
            BACK,
            Key("up,left", "move(-1)", "↑", "Earlier"),
            Key("down,right", "move(1)", "↓", "Later"),
        ]

    def on_mount(self) -> None:
        self.start(self._judge)

    def action_move(self, turns: int) -> None:
        self.action_choose(self.cursor + turns)

    def action_choose(self, turn: int) -> None:
        self.cursor = max(0, min(len(self.record.game.guesses) - 1, turn))

    async def _judge(self) -> None:
        thinker, steps = self.session.thinker, self._steps()
        try:
            while review := await thinker.run(lambda: next(steps, None)):
                self.review = review
                self.notice = Notice("Proving the best moves...")
                if self.record.skill is None:  # an estimate must not replace an earlier proof
                    self._keep(review.skill)
            if self.review:
                self._keep(self.review.skill)
            self.notice = Notice()
        except WordleError as error:
            self.notice = Notice(str(error), "warning")

    def _steps(self) -> Iterator["Review"]:
        from wordle_tui.ai.review import reviews

        thinker = self.session.thinker
        yield from reviews(self.record.game, thinker.prover, thinker.keep_going)

    def _keep(self, skill: int) -> None:
        self.record = self.session.store.update(self.record, lambda old: replace(old, skill=skill))
