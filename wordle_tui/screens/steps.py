"""Reviews that are one page to read: against the adversary, and on several boards."""

from textual.app import ComposeResult

from wordle_tui.ai.coach.results import AdversaryReview, BoardsReview
from wordle_tui.core.translation import tr
from wordle_tui.messages import reviews
from wordle_tui.messages.games import words_left
from wordle_tui.records.grades import COSTLY
from wordle_tui.records.record import Kind, Record
from wordle_tui.screens.page import BACK, ActivityPage, Scroll
from wordle_tui.session.activity import State
from wordle_tui.session.review import Reviewing, ReviewState
from wordle_tui.session.session import Session
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.text import Line, Span, flow, hanging, heading, indent, paragraph
from wordle_tui.widgets.tiles import SMALLEST, squares, word_row


class StepsScreen(ActivityPage[Reviewing]):
    BINDINGS = [BACK]

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(Reviewing(session, record))
        self.sheet = TextView(self.text)

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError

    def caption_of(self, state: ReviewState) -> list[str]:
        return reviews.review_caption(state)

    def body(self) -> ComposeResult:
        with Scroll():
            yield self.sheet

    def watch_state(self, old: State, new: State) -> None:
        super().watch_state(old, new)
        self.sheet.rewrite()


class AdversaryReviewScreen(StepsScreen):
    def text(self, width: int) -> list[Line]:
        review, words = self.activity.state.review, self.activity.words
        if not isinstance(review, AdversaryReview):
            return []
        lines = paragraph(reviews.adversary_lesson(review), width, "strong")
        lines += [[], heading(tr("Your game"), width)]
        for turn, step in enumerate(review.steps, start=1):
            (tiles,) = word_row(words, *step.clue, SMALLEST, self.sheet.look)
            left = "" if step.clue.solved else words_left(step.left)
            lines += hanging([Span(f"{turn:>2}  ", "muted"), *tiles, Span("  ")], left, width)
            lines += [*_remark(reviews.step_remark(step, words), width, bool(step.lost)), []]
        return lines


class BoardsReviewScreen(StepsScreen):
    def text(self, width: int) -> list[Line]:
        review, words = self.activity.state.review, self.activity.words
        if not isinstance(review, BoardsReview):
            return []
        lines = paragraph(reviews.boards_lesson(review), width, "strong")
        # Of a game lost elsewhere, not every answer is known.
        if review.game.won or self.activity.state.record.kind != Kind.ELSEWHERE:
            lines += paragraph(reviews.ai_line(review), width, "muted")
        lines.append([])
        scores = tr("skill ~{skill}, luck {luck}", skill=review.skill, luck=review.luck)
        lines.append(
            heading(tr("Your game"), width, [Span(scores, "muted")] if review.chosen else None)
        )
        for number, turn in enumerate(review.turns, start=1):
            marks = (
                squares(pattern, self.sheet.look, words.language.right_to_left)
                or [Span(" " * words.length)]
                for pattern in turn.patterns
            )
            first, *rest = flow([[Span(words.show_as_is(turn.guess), "strong")], *marks], width - 4)
            lines += [
                [Span(f"{number:>2}  ", "muted"), *first],
                *(indent(line, 4) for line in rest),
            ]
            text = f"{reviews.boards_remark(turn, words)} {reviews.boards_left(turn)}"
            lines += _remark(text, width, turn.is_own and turn.grade.cost >= COSTLY)
        return lines


def _remark(text: str, width: int, is_costly: bool) -> list[Line]:
    return [
        indent(line, 4) for line in paragraph(text, width - 4, "warning" if is_costly else "muted")
    ]
