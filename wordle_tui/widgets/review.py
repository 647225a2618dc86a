"""A game's review: a row for each turn, and the chosen turn's words, group by group."""

from itertools import zip_longest

from textual.geometry import Size

from wordle_tui.ai.coach.results import FULL_MARKS, Review, Turn
from wordle_tui.core.text import percent
from wordle_tui.core.translation import in_figures, tr, tr_as, trn
from wordle_tui.messages.hints import marked
from wordle_tui.messages.reviews import ai_line, cost, price
from wordle_tui.messages.turns import explanation, lesson
from wordle_tui.session.review import ReviewState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.reasons import reason_lines
from wordle_tui.widgets.text import (
    Line,
    Span,
    blank,
    fill,
    flow,
    heading,
    indent,
    line_width,
    meter,
    paragraph,
)
from wordle_tui.widgets.tiles import Shape, largest_shape, lettered, squares, word_row

SIDE_BY_SIDE = 64  # columns that two lists of groups need
GROUP_LINES, OWN_GROUP_LINES = 2, 12  # of words; the rest are counted
GAP, TALL, FEW_TURNS = 3, 30, 3

Columns = dict[str, list[Line]]  # each heading, padded to its column's width, and its cells


class ReviewPart(StateCanvas[ReviewState]):
    """As tall as its lines."""

    def write(self, review: Review, turn: int, width: int) -> list[Line]:
        raise NotImplementedError

    def shown(self, state: ReviewState) -> object:
        return id(state.review), state.turn, state.is_final

    def draw_state(self, state: ReviewState, width: int, height: int) -> list[Line]:
        return (
            self.write(state.review, state.turn, width) if isinstance(state.review, Review) else []
        )

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.draw(width, 0)) if width else 0

    def redraw(self) -> None:
        super().redraw()
        self.refresh(layout=True)


class TurnList(ReviewPart):
    def write(self, review: Review, turn: int, width: int) -> list[Line]:
        shape, words = self._shape(review, width), review.game.words
        margin = shape.across(words.length) + 2
        columns = _columns(review, width - margin)
        header = indent([Span("".join(columns), "muted")], margin)
        lines = [heading(tr("Your game"), width, self._scores(review)), header]
        for at, each in enumerate(review.turns):
            beside = [[span for cells in columns.values() for span in cells[at]]]
            verdict = paragraph(explanation(each, words).verdict, width - margin - 2, "muted")
            if len(verdict) < shape.height:
                beside += [indent(line, 2) for line in verdict]
            beside = blank((shape.height - len(beside) + 1) // 2) + beside
            tiles = word_row(words, *each.clue, shape, self.look)
            for y, (left, right) in enumerate(zip_longest(tiles, beside, fillvalue=list[Span]())):
                pointer = Span("» " if at == turn and y == shape.height // 2 else "  ", "accent")
                lines.append([s._replace(action=("choose", at)) for s in (pointer, *left, *right)])
            lines += blank(shape.leading)
        return lines if shape.leading else [*lines, []]

    def _shape(self, review: Review, width: int) -> Shape:
        """The list may take over half of a tall window. In a low one, long games stand close."""
        length, count, window = review.game.words.length, len(review.turns), self.app.size.height
        room = window * 3 // 5 - 3 if window >= TALL else 2 * count
        scores = len(tr("skill")) + len(tr("luck")) + 7
        shape = largest_shape(length, count, max(width - 66, min(width - scores, 4 * length)), room)
        is_spaced = shape.height == 1 and (window >= TALL or count <= FEW_TURNS)
        return lettered(shape._replace(leading=int(is_spaced)), review.game.words, self.look)

    def _scores(self, review: Review) -> Line | None:
        if review.skill is None:
            return None
        return [
            Span(f"{tr('skill')} ", "muted"),
            Span(marked(str(review.skill), self.state.is_final), "strong"),
            Span(f"  {tr('luck')} ", "muted"),
            Span(str(review.luck), "strong"),
        ]


def _columns(review: Review, room: int) -> Columns:
    """Where there is too little room, the first figures go, and then all but the scores."""
    turns, game = review.turns, review.game
    bests = [game.words.show(turn.grade.best, typed=game.guesses) for turn in turns]
    figures = [
        _column(
            tr("words"),
            [f"{in_figures(len(t.evidence.likely))} → {in_figures(len(t.left))}" for t in turns],
        ),
        _column(tr_as("the best word", "best"), bests, "strong"),
        _column(tr("cost"), [cost(turn.grade) for turn in turns]),
    ]
    if any(turn.grade.risk for turn in turns):
        risks = [percent(turn.grade.risk) if turn.grade.risk else "" for turn in turns]
        figures.append(_column(tr("risk"), risks, "warning"))
    room -= len(tr("skill")) + len(tr("luck")) + 4

    def spare() -> int:
        return room - sum(len(name) for each in figures for name in each)

    while figures and spare() < 0:
        figures = figures[1:] if len(figures) > 2 else []
    bar = min(10, spare() // 2 - 1) if figures and spare() >= 10 else 0
    skills = [turn.ruling.skill if turn.is_scored else None for turn in turns]
    lucks = [turn.luck if turn.is_scored else None for turn in turns]
    figures.append(_score_column(tr("skill"), skills, "green-ink", bar))
    figures.append(_score_column(tr("luck"), lucks, "yellow-ink", bar))
    return {name: cells for each in figures for name, cells in each.items()}


def _column(name: str, texts: list[str], style: str = "") -> Columns:
    size = max(map(len, [name, *texts])) + 2
    return {name.rjust(size): [[Span(text.rjust(size), style)] for text in texts]}


def _score_column(name: str, scores: list[int | None], style: str, bar: int) -> Columns:
    size, cells = len(name) + 2, []
    whole = size + 1 + bar if bar else size
    for score in scores:
        cell = [Span(("-" if score is None else str(score)).rjust(size), "strong")]
        if bar and score is not None:
            cell += [Span(" "), *meter(score / FULL_MARKS, bar, style)]
        cells.append(fill(cell, whole))
    return {name.rjust(size).ljust(whole): cells}


class TurnDetail(ReviewPart):
    def write(self, review: Review, turn: int, width: int) -> list[Line]:
        chosen, words = review.turns[turn], review.game.words
        title = heading(tr("Turn {number}", number=turn + 1), width, [Span(price(chosen), "muted")])
        lines = [title, *reason_lines(explanation(chosen, words), chosen, words, width), []]
        is_beside = width >= SIDE_BY_SIDE and len(chosen.groups) > 1
        share = (width - GAP) // 2 if is_beside else width
        played, *best = (self._groups(word, chosen, review, share) for word in chosen.groups)
        if is_beside:
            pairs = zip_longest(played, *best, fillvalue=list[Span]())
            return lines + [[*fill(left, share + GAP), *right] for left, right in pairs]
        return lines + played + [line for groups in best for line in [[], *groups]]

    def _groups(self, guess: str, turn: Turn, review: Review, width: int) -> list[Line]:
        """Of the plausible words. The group that holds the answer is marked, and comes first."""
        game, likely = review.game, {*turn.evidence.likely, review.game.deal}
        groups = [(g.pattern, [w for w in g.words if w in likely]) for g in turn.groups[guess]]
        groups = sorted((g for g in groups if g[1]), key=lambda group: game.deal not in group[1])
        shown = game.words.show(guess, typed=game.guesses)
        count = trn("{count} group", "{count} groups", len(groups))
        lines = [
            [
                Span(shown, "strong" if guess == turn.clue.guess else "accent"),
                Span(f": {count}", "muted"),
            ]
        ]
        for pattern, words in groups:
            lines += self._group(pattern, words, review, width)
        return lines

    def _group(self, pattern: str, words: list[str], review: Review, width: int) -> list[Line]:
        game, is_real = review.game, review.game.deal in words
        marks = squares(pattern, self.look, game.words.language.right_to_left)
        label = [Span("» " if is_real else "  ", "accent"), *marks, Span(" ")]
        margin = line_width(label)
        per_line = max(1, (width - margin + 1) // (len(pattern) + 1))
        most = per_line * (OWN_GROUP_LINES if is_real else GROUP_LINES)
        shown = review.listed(words)[: most if len(words) <= most else most - 1]
        usual = "" if is_real else "muted"
        items = [
            [Span(game.words.show_as_is(word), "accent" if word == game.deal else usual)]
            for word in shown
        ]
        if len(shown) < len(words):
            items.append([Span(f"+{len(words) - len(shown)}", "strong")])
        first, *rest = flow(items, width - margin)
        return [[*label, *first], *(indent(line, margin) for line in rest)]


class Conclusion(ReviewPart):
    def shown(self, state: ReviewState) -> object:
        return id(state.review)

    def write(self, review: Review, turn: int, width: int) -> list[Line]:
        return [
            [Span("─" * width, "faint")],
            *paragraph(ai_line(review), width, "muted"),
            *paragraph(lesson(review), width, "strong"),
        ]
