"""The coach's pictures: the blocks of a review, of the handicap and of a drill."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from textual.geometry import Size

from wordle_tui.ai.coach.results import FULL_MARKS, Group, OpenLetter, Review
from wordle_tui.core.translation import tr, trn
from wordle_tui.messages.blocks import GAP, Report, Table
from wordle_tui.messages.drills import Solution, drill_report, drill_title
from wordle_tui.messages.handicap import (
    Breakdown,
    Sum,
    Trend,
    advice,
    example,
    figure,
    group_name,
    when,
)
from wordle_tui.messages.hints import marked
from wordle_tui.messages.reviews import GuessRow, turns_table
from wordle_tui.messages.turns import Groups, LetterChart, explanation
from wordle_tui.records.grades import Cause, MistakeGroup
from wordle_tui.session.drilling import DrillState
from wordle_tui.widgets.canvas import StateCanvas, TextView
from wordle_tui.widgets.report import draw, draw_report
from wordle_tui.widgets.text import (
    Line,
    Look,
    Span,
    blank,
    centre,
    fill,
    flow,
    hanging,
    heading,
    indent,
    line_width,
    meter,
    paragraph,
    side_by_side,
    sparkline,
)
from wordle_tui.widgets.tiles import (
    SMALLEST,
    Shape,
    largest_shape,
    lettered,
    squares,
    tight_row,
    word_row,
)

SIDE_BY_SIDE = 64  # columns that two lists of groups need
GROUP_LINES, OWN_GROUP_LINES = 2, 12  # of words; the rest are counted
COLUMN_GAP, TALL, FEW_TURNS = 3, 30, 3
Columns = dict[str, list[Line]]  # each heading, padded to its column's width, and its cells
EXAMPLE_BESIDE = 66  # columns that the handicap needs, with its example beside it
POINTER = Span("» ", "accent")


def turn_list(review: Review, chosen: int, is_final: bool, size: Size, look: Look) -> list[Line]:
    """The table of turns, with each guess's tiles. `size` is its width and the window's height."""
    words, width = review.game.words, size.width
    shape = lettered(_shape(review, size), words, look)
    margin = shape.across(words.length) + 2
    columns = _columns(turns_table(review), width - margin)
    lines = [
        heading(tr("Your game"), width, _scores(review, is_final)),
        indent([Span("".join(columns), "muted")], margin),
    ]
    for at, turn in enumerate(review.turns):
        beside = [[span for cells in columns.values() for span in cells[at]]]
        verdict = paragraph(explanation(turn, words)[0].spoken, width - margin - 2, "muted")
        if len(verdict) < shape.height:
            beside += [indent(line, 2) for line in verdict]
        beside = blank((shape.height - len(beside) + 1) // 2) + beside
        tiles = word_row(words, *turn.board.clue, shape, look)
        for y, (left, right) in enumerate(zip_longest(tiles, beside, fillvalue=list[Span]())):
            pointer = Span("» " if at == chosen and y == shape.height // 2 else "  ", "accent")
            lines.append(
                [s._replace(action=("call", "choose", (at,))) for s in (pointer, *left, *right)]
            )
        lines += blank(shape.leading)
    return lines if shape.leading else [*lines, []]


def _scores(review: Review, is_final: bool) -> Line | None:
    if review.skill is None:
        return None
    return [
        Span(f"{tr('skill')} ", "muted"),
        Span(marked(str(review.skill), is_final), "strong"),
        Span(f"  {tr('luck')} ", "muted"),
        Span(str(review.luck), "strong"),
    ]


def _shape(review: Review, size: Size) -> Shape:
    """The tile shape for the list of turns, which may take over half of a tall window."""
    length, count, (width, height) = review.game.words.length, len(review.turns), size
    room = height * 3 // 5 - 3 if height >= TALL else 2 * count
    scores = len(tr("skill")) + len(tr("luck")) + 7
    shape = largest_shape(length, count, max(width - 66, min(width - scores, 4 * length)), room)
    return shape._replace(leading=int(shape.height == 1 and (height >= TALL or count <= FEW_TURNS)))


def _columns(table: Table, room: int) -> Columns:
    """The columns that fit. The first is dropped first, and skill and luck always stay."""
    _, *columns, skills, lucks = zip(table.header, *(row.cells for row in table.rows), strict=True)
    styles = "", "strong", ""
    figures = [_column(column, style) for column, style in zip(columns, styles, strict=False)]
    room -= len(skills[0]) + len(lucks[0]) + 4

    def spare() -> int:
        return room - sum(len(name) for each in figures for name in each)

    while figures and spare() < 0:
        figures = figures[1:] if len(figures) > 2 else []
    bar = min(10, spare() // 2 - 1) if figures and spare() >= 10 else 0
    figures += [_score_column(skills, "green-ink", bar), _score_column(lucks, "yellow-ink", bar)]
    return {name: cells for each in figures for name, cells in each.items()}


def _column(texts: Sequence[str], style: str) -> Columns:
    size = max(map(len, texts)) + 2
    return {texts[0].rjust(size): [[Span(text.rjust(size), style)] for text in texts[1:]]}


def _score_column(texts: Sequence[str], style: str, bar: int) -> Columns:
    name, *scores = texts
    size, cells = len(name) + 2, []
    whole = size + 1 + bar if bar else size
    for score in scores:
        cell = [Span(score.rjust(size), "strong")]
        if bar and score.isdecimal():
            cell += [Span(" "), *meter(int(score) / FULL_MARKS, bar, style)]
        cells.append(fill(cell, whole))
    return {name.rjust(size).ljust(whole): cells}


@draw.register
def _guess_row(block: GuessRow, width: int, look: Look) -> list[Line]:
    turn, words, number = block.turn, block.words, Span(f"{block.number:>2}  ", "muted")
    if len(turn.boards) == 1:
        (tiles,) = word_row(words, *turn.board.clue, SMALLEST, look)
        return hanging([number, *tiles, Span("  ")], block.note, width)
    solved = [Span(" " * words.length)]
    marks = (
        squares(board.clue.pattern, look, words.language.right_to_left) if board else solved
        for board in turn.boards
    )
    first, *rest = flow([[Span(words.show_as_is(turn.guess), "strong")], *marks], width - 4)
    return [[number, *first], *(indent(line, 4) for line in rest)]


@draw.register
def _letter_chart(block: LetterChart, width: int, look: Look) -> list[Line]:
    """A column for each letter; or the same in words, if the columns do not fit."""
    turn, words = block.turn, block.words
    best, guess, letters = turn.grade.best, turn.guess, list(block.letters)
    labels = ["", "", words.show(best), words.show_as_is(guess)]
    margin = max(map(len, labels))
    size = 1 + max([2, *(len(str(each.holders)) for each in letters)])
    untested = [
        each for each in letters if not (each.is_tested_by(best) or each.is_tested_by(guess))
    ]
    while untested and margin + size * len(letters) > width:
        letters.remove(untested.pop())
    if not letters or margin + size * len(letters) > width:
        return paragraph(block.spoken, width)

    def mark(letter: OpenLetter, word: str, style: str) -> Span:
        is_tested = letter.is_tested_by(word)
        return Span("■".rjust(size), style) if is_tested else Span("·".rjust(size), "faint")

    rows = [
        [Span((words.show(each.letter) * each.copies).rjust(size), "strong") for each in letters],
        [Span(str(each.holders).rjust(size)) for each in letters],
        [mark(each, best, "green-ink") for each in letters],
        [mark(each, guess, "yellow-ink") for each in letters],
    ]
    styles = "muted", "muted", "accent", "strong"
    title = tr("How many of the {count} hold each letter:", count=len(turn.evidence.likely))
    return paragraph(title, width, "muted") + [
        [*fill([Span(label, style)], margin), *row]
        for label, style, row in zip(labels, styles, rows, strict=True)
    ]


@draw.register
def _draw_groups(block: Groups, width: int, look: Look) -> list[Line]:
    words = block.turn.board.groups
    is_beside = width >= SIDE_BY_SIDE and len(words) > 1
    share = (width - COLUMN_GAP) // 2 if is_beside else width
    played, *best = (_groups_of(word, block, share, look) for word in words)
    if is_beside:
        return side_by_side(played, best[0], share + COLUMN_GAP)
    return played + [line for groups in best for line in [[], *groups]]


def _groups_of(guess: str, block: Groups, width: int, look: Look) -> list[Line]:
    """The groups that a word makes of the likely words. The one with the answer comes first."""
    turn = block.turn
    groups = sorted(
        turn.board.likely_groups(guess), key=lambda each: block.answer not in each.words
    )
    shown = block.words.show(guess, typed=[turn.guess, *block.typed])
    count = trn("{count} group", "{count} groups", len(groups))
    title = [
        Span(shown, "strong" if guess == turn.guess else "accent"),
        Span(f": {count}", "muted"),
    ]
    return [title, *(line for group in groups for line in _group(group, block, width, look))]


def _group(group: Group, block: Groups, width: int, look: Look) -> list[Line]:
    words, is_real = block.words, block.answer in group.words
    marks = squares(group.pattern, look, words.language.right_to_left)
    label = [Span("» " if is_real else "  ", "accent"), *marks, Span(" ")]
    margin = line_width(label)
    per_line = max(1, (width - margin + 1) // (words.length + 1))
    most = per_line * (OWN_GROUP_LINES if is_real else GROUP_LINES)
    named = [word for word in group.words if word in block.typed or not words.is_slur(word)]
    shown = named[: most if len(group.words) <= most else most - 1]
    usual = "muted" if block.answer and not is_real else ""
    items = [[Span(words.show_as_is(w), "accent" if w == block.answer else usual)] for w in shown]
    if len(shown) < len(group.words):
        items.append([Span(f"+{len(group.words) - len(shown)}", "strong")])
    first, *rest = flow(items, width - margin)
    return [[*label, *first], *(indent(line, margin) for line in rest)]


@draw.register
def _sum(block: Sum, width: int, look: Look) -> list[Line]:
    size, figures, names = min(14, (width - 3) // 4), list[Span](), list[Span]()
    styles = "strong", "", "accent", ""
    for sign, style, (name, text) in zip(" =+-", styles, block.by_name.items(), strict=True):
        term = f"({text})" if text.startswith("-") else text
        figures += [Span(sign, "muted"), Span(term.center(size), style)]
        names += [Span(" "), Span(name.center(size), "muted")]
    return [centre(figures[1:], width), centre(names[1:], width)]


@draw.register
def _trend(block: Trend, width: int, look: Look) -> list[Line]:
    label, change, heights = tr("Over time"), f"  {block.change}", block.heights
    room = max(1, width - len(label + change) - 2)
    chart = sparkline([max(0.001, each) for each in heights[-room:]], max(heights), look.bars)
    bars = "".join(max(1, min(4, room // len(heights))) * bar for bar in chart)
    return [centre([Span(f"{label}  ", "muted"), Span(bars, "yellow-ink"), Span(change)], width)]


@draw.register
def _breakdown(block: Breakdown, width: int, look: Look) -> list[Line]:
    """The bars of the handicap, with an example beside them or under the chosen one."""
    if width < EXAMPLE_BESIDE:
        lines = [indent(line, 2) for line in _example(block.chosen, look, width - 2)]
        return _bars(block, width, [*lines, []])
    share = (width - COLUMN_GAP) // 2 + 2
    lines = _example(block.chosen, look, width - share - COLUMN_GAP)
    return side_by_side(_bars(block, share, []), lines, share + COLUMN_GAP)


def _bars(block: Breakdown, width: int, under_the_chosen: list[Line]) -> list[Line]:
    groups, lines = block.groups, list[Line]()
    causes = sum(isinstance(group.source, Cause) for group in groups)
    headings = {0: tr("By cause"), causes: tr("By turn")}
    size, most = (
        max(len(group_name(group)) for group in groups),
        max(group.cost for group in groups),
    )
    for place, group in enumerate(groups):
        if place in headings:
            lines.append(heading(headings[place], width))
        is_chosen = group is block.chosen
        bar = "■" * max(1, round((width - size - 9) * group.cost / (most or 1)))
        row = [
            POINTER if is_chosen else Span("  "),
            Span(group_name(group).ljust(size), "accent" if is_chosen else ""),
            Span(f" {figure(group.cost):>5} ", "strong"),
            Span(bar, "green-ink" if is_chosen else "muted"),
        ]
        lines.append([span._replace(action=("call", "choose", (place,))) for span in row])
        if is_chosen:
            lines += under_the_chosen
    return lines


def _example(group: MistakeGroup, look: Look, width: int) -> list[Line]:
    worst = group.mistakes[0]
    game = worst.record.game
    lines = [heading(tr("Your worst"), width, [Span(when(worst), "muted")])]
    for turn, clue in enumerate(game.clues[: worst.turn + 1]):
        (tiles,) = word_row(game.words, *clue, SMALLEST, look)
        lines.append([*tiles, Span(" «" if turn == worst.turn else "", "warning")])
    lines += paragraph(example(worst), width, "strong")
    return [*lines, *paragraph(advice(group), width)]


class DrillPanel(StateCanvas[DrillState]):
    """A drill's task or verdict. In a small window it has several pages."""

    _page = 0

    def shown(self, state: DrillState) -> object:
        return state.number, state.phase, state.nudged, state.listed

    def watch_state(self, old: DrillState | None, new: DrillState) -> None:
        if old and self.shown(old) != self.shown(new):
            self._page = 0
        super().watch_state(old, new)

    def turn_page(self, step: int) -> None:
        self._page += step
        self.redraw()

    def draw_state(self, state: DrillState, width: int, height: int) -> list[Line]:
        if not state.drill:
            return paragraph(tr("Choosing your drills..."), width, "muted")
        title = heading(drill_title(state.drill), width, _marks(state))
        report = drill_report(state, state.drill)
        if len(roomy := draw_report([GAP, *report], width, self.look)) < height:
            return [title, *roomy]
        lines = [title, *filter(None, roomy)]
        if len(lines) <= height or height < 2:
            return lines
        tops = range(0, len(lines), height - 1)
        top, action = tops[self._page % len(tops)], ("more", 1)
        more = [Span("↓ ", "accent", action), Span(tr("more"), "muted", action)]
        return [*lines[top : top + height - 1], more]


def _marks(state: DrillState) -> Line:
    """A mark for each drill of the round so far."""
    marks = [
        Span("■", "green-ink") if each.is_right else Span("x", "warning") for each in state.results
    ]
    return [*marks, Span("·" * (state.spec.size - len(marks)), "faint")]


@draw.register
def _solution(block: Solution, width: int, look: Look) -> list[Line]:
    game = block.drill.game
    best = [Span(f"→ {game.words.show(block.drill.best.word)}", "accent")]
    return flow([*(tight_row(game.words, *clue, look) for clue in game.clues), best], width)


class ReportView(TextView):
    """Shows the report that a function gives, and is as tall as that."""

    def __init__(self, report: Callable[[], Report], id: str | None = None) -> None:
        super().__init__(lambda width: draw_report(report(), width, self.look), id)
