"""The handicap: its sum, its trend, and where it goes."""

from itertools import zip_longest

from wordle_tui.core.translation import tr
from wordle_tui.messages import handicap as wording
from wordle_tui.records.grades import Cause, Handicap, MistakeGroup, trend
from wordle_tui.session.handicap import GradeBook, HandicapState
from wordle_tui.widgets.text import (
    Line,
    Look,
    Span,
    centre,
    fill,
    heading,
    indent,
    paragraph,
    sparkline,
)
from wordle_tui.widgets.tiles import SMALLEST, word_row

SIDE_BY_SIDE, GAP = 66, 3  # columns
POINTER = Span("» ", "accent")


def sum_lines(handicap: Handicap, report: GradeBook, width: int) -> list[Line]:
    """A heading, and mean = par + handicap + luck."""
    size, figures, names = min(14, (width - 3) // 4), list[Span](), list[Span]()
    grading = wording.terms_of(handicap).items()
    for sign, style, (name, figure) in zip(
        " =++", ("strong", "", "accent", ""), grading, strict=True
    ):
        figures += [Span(sign, "muted"), Span(figure.center(size), style)]
        names += [Span(" "), Span(name.center(size), "muted")]
    return [
        heading(wording.games_counted(handicap), width, [Span(tr("guesses a game"), "muted")]),
        centre(figures[1:], width),
        centre(names[1:], width),
        *paragraph(wording.caveat(handicap, report), width, "warning"),
    ]


def handicap_lines(state: HandicapState, look: Look, width: int) -> list[Line]:
    report, chosen = state.report, state.chosen
    meaning = paragraph(wording.what_it_means(), width, "muted")
    if not (handicap := report.recent):
        return [*paragraph(wording.nothing_yet(report), width, "strong"), [], *meaning]
    lines = [*sum_lines(handicap, report, width), *_trend(report, look, width), []]
    if not chosen:
        return [*lines, *paragraph(tr("No guess of yours has cost anything."), width), [], *meaning]
    if width < SIDE_BY_SIDE:
        example = [indent(line, 2) for line in _example(chosen, look, width - 2)]
        return [*lines, *_leaks(state, width, [*example, []]), [], *meaning]
    share = (width - GAP) // 2 + 2
    columns = _leaks(state, share, []), _example(chosen, look, width - share - GAP)
    pairs = zip_longest(*columns, fillvalue=list[Span]())
    return [*lines, *([*fill(left, share + GAP), *right] for left, right in pairs), [], *meaning]


def _trend(report: GradeBook, look: Look, width: int) -> list[Line]:
    label = tr("Over time")
    runs = trend(report.graded())
    if len(runs) < 2:
        return []
    change = f"  {wording.figure(runs[0])} → {wording.figure(runs[-1])}"
    size = max(1, min(4, (width - len(label + change) - 2) // len(runs)))
    chart = sparkline([max(0.001, run) for run in runs], max(runs), look.bars)
    bars = "".join(size * bar for bar in chart)
    return [centre([Span(f"{label}  ", "muted"), Span(bars, "yellow-ink"), Span(change)], width)]


def _leaks(state: HandicapState, width: int, under_the_chosen: list[Line]) -> list[Line]:
    leaks, lines = state.leaks, list[Line]()
    causes = sum(isinstance(leak.source, Cause) for leak in leaks)
    headings = {0: tr("By cause"), causes: tr("By turn")}
    size, most = (
        max(len(wording.leak_name(leak)) for leak in leaks),
        max(leak.cost for leak in leaks),
    )
    for place, leak in enumerate(leaks):
        if place in headings:
            lines.append(heading(headings[place], width))
        is_chosen = leak is state.chosen
        bar = "■" * max(1, round((width - size - 9) * leak.cost / (most or 1)))
        row = [
            POINTER if is_chosen else Span("  "),
            Span(wording.leak_name(leak).ljust(size), "accent" if is_chosen else ""),
            Span(f" {wording.figure(leak.cost):>5} ", "strong"),
            Span(bar, "green-ink" if is_chosen else "muted"),
        ]
        lines.append([span._replace(action=("choose", place)) for span in row])
        if is_chosen:
            lines += under_the_chosen
    return lines


def _example(leak: MistakeGroup, look: Look, width: int) -> list[Line]:
    worst = leak.mistakes[0]
    game = worst.record.game
    lines = [heading(tr("Your worst"), width, [Span(wording.when(worst), "muted")])]
    for turn, clue in enumerate(game.clues[: worst.slip.turn + 1]):
        (tiles,) = word_row(game.words, *clue, SMALLEST, look)
        lines.append([*tiles, Span(" «" if turn == worst.slip.turn else "", "warning")])
    lines += paragraph(wording.example(worst), width, "strong")
    return [*lines, *paragraph(wording.advice(leak), width)]
