"""Hints, at three levels, and a rating of the word being typed."""

from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from wordle_tui.core.text import percent
from wordle_tui.core.translation import in_figures, tr, tr_as
from wordle_tui.core.words import WordList
from wordle_tui.messages import hints
from wordle_tui.messages.notices import text_of
from wordle_tui.messages.options import choice
from wordle_tui.messages.races import short_name
from wordle_tui.session.hints import Hint, Rating
from wordle_tui.session.play import PlayState
from wordle_tui.session.solver import AdvisingState
from wordle_tui.store.settings import HINT_LEVELS
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import (
    Line,
    Span,
    blank,
    fill,
    flow,
    heading,
    in_a_row,
    line_width,
    paragraph,
)

if TYPE_CHECKING:
    from wordle_tui.ai.model.advice import Advice

FEW_WORDS = 30  # equally likely candidates are listed once there are no more than this
ROOMY = 30  # columns that the full table needs
IMPLAUSIBLE_SHOWN, MOST_LINES = 4, 6  # of candidates with their chances
FIRST_ROWS = 3  # suggestions that matter more than the list of candidates
FIRST_LINES = 2  # of that list, which matter more than all but the first suggestion


class AIPanel(StateCanvas[PlayState | AdvisingState]):
    """In a small window the lists shrink."""

    def shown(self, state: PlayState | AdvisingState) -> object:
        return state.hint, state.rating

    def draw_state(self, state: PlayState | AdvisingState, width: int, height: int) -> list[Line]:
        if (hint := state.hint) is None:
            return []
        question, is_roomy = hint.question, width >= ROOMY and height >= 12
        gap = blank() if is_roomy and height >= 17 else []
        lines = [heading(tr("AI"), width, _chooser(question.strategy, width))]
        lines += [_levels(question.level, "1" if question.elsewhere else "↑↓", width), *gap]
        if hint.fault:
            return lines + paragraph(text_of(hint.fault), width, "warning")
        if hint.advice is None:
            return lines + paragraph(tr("Thinking..."), width, "muted")
        if question.is_solved:
            word = hint.words.show_as_is(question.clues[-1].guess)
            return [*lines, *gap, [Span(tr("The word is {word}", word=word), "strong")]]
        lines += paragraph(hints.count(hint), width, "strong")
        lines += paragraph(hints.remark(hint), width, "warning")
        rating = _rating(state.rating, hint.words, width, is_roomy)
        if question.level == "nudge":
            lines += blank(1 if is_roomy else 0) + paragraph(hints.nudge(hint), width)
        elif hint.suggestions:
            # Room is kept for a rating, so that the page stands still when one comes.
            kept = 2 + len(gap) if is_roomy and not question.elsewhere else 0
            lines += _best(
                hint, hint.advice, width, height - len(lines) - max(kept, len(rating)), gap
            )
        room = height - len(rating)
        return [*lines, *gap][: max(2, room)] + rating


def _best(hint: Hint, advice: "Advice", width: int, room: int, gap: list[Line]) -> list[Line]:
    """A sentence is shown whole or not at all, and the words come before it."""
    advice = replace(advice, suggestions=hint.worth_showing)
    widths = _widths(advice, width)
    header, *rows = _suggestions(advice, widths, width)
    room -= 2 * len(gap)
    least = 1 + len(_candidates(hint, width, FIRST_LINES))
    danger = paragraph(hints.danger(hint), width, "warning")
    status, obscure = (
        _certainty(hint, advice, width),
        paragraph(hints.obscure(hint), width, "muted"),
    )
    for sentence in obscure, status, danger:  # the least important first
        if least + len(status + danger + obscure) > room:
            sentence.clear()
    closing = status + danger + obscure
    room -= len(closing)
    listed = _candidates(
        hint, width, max(min(least, room) - 1, room - 1 - min(FIRST_ROWS, len(rows)))
    )
    room -= len(listed)
    has_left = tr_as("words that remain", "left") in widths
    legend = paragraph(hints.legend(), width, "muted") if has_left and not advice.is_certain else []
    if room - len(legend) <= min(FIRST_ROWS, len(rows)):
        legend = []
    room -= len(legend)
    shown = [header, *rows[: room - 1], *legend] if room > 1 else rows[:1]
    return [*listed, *gap, *shown, *gap, *closing]


def _candidates(hint: Hint, width: int, height: int) -> list[Line]:
    """As many as fit, and then how many more there are."""
    if by_board := hints.few_by_board(hint):
        return flow((_board_words(*each, hint.words) for each in by_board), width, 2)[
            : max(0, height)
        ]
    plausible = set(hint.candidates[: hint.plausible])
    items: list[Line] = []
    for word, chance in islice(hint.listed.items(), FEW_WORDS):
        style = "" if hint.has_odds and word in plausible else "muted"
        items.append([Span(hint.words.show(word), style, ("take", word))])
        if hint.has_odds and width >= ROOMY:
            items[-1].append(Span(f" {percent(chance):<4}", "muted", ("take", word)))
    if hint.has_odds:
        items = items[: hint.plausible + IMPLAUSIBLE_SHOWN] if hint.question.clues else []
        height = min(height, MOST_LINES)
        if width >= ROOMY:
            width += 1  # a chance ends in a space, which may hang over
    elif len(hint.candidates) > FEW_WORDS:
        items = []
    while items:
        more = len(hint.candidates) - len(items)
        lines = flow([*items, [Span(f"+{in_figures(more)}", "muted")]] if more else items, width)
        if len(lines) <= height:
            return lines
        items.pop()
    return []


def _board_words(number: int, candidates: list[str], words: WordList) -> Line:
    named = ([Span(words.show(word), "muted", ("take", word))] for word in candidates)
    return in_a_row([[Span(str(number), "strong")], *named])


def _rating(rating: Rating | None, words: WordList, width: int, is_roomy: bool) -> list[Line]:
    if not rating:
        return []
    verdict = Span(hints.rating(rating, briefly=not is_roomy), "" if rating.figures else "warning")
    lines = [[Span(f"{words.show_as_is(rating.word)} ", "strong"), verdict]]
    if rating.ignored:
        fact = hints.known(rating.ignored, words)
        lines += paragraph(
            tr("Ignores a clue: {fact}", fact=fact) if is_roomy else fact, width, "warning"
        )
    return lines


def _chooser(strategy: str, width: int) -> Line:
    name = Span(f" {short_name(strategy)[: width - 8]} ", "strong", ("strategy", 1))
    return [Span("←", "accent", ("strategy", -1)), name, Span("→", "accent", ("strategy", 1))]


def _levels(level: str, key: str, width: int) -> Line:
    pad = " " if width >= ROOMY else ""
    tabs = [
        [
            Span(
                f"{pad}{choice(name)}{pad}",
                "selected" if name == level else "muted",
                ("level", name),
            )
        ]
        for name in HINT_LEVELS
    ]
    line = in_a_row([[Span(key, "accent")], *tabs], gap=0 if pad else 1)
    if line_width(line) <= width:
        return line
    return [Span(f"{key} ", "accent"), *tabs[HINT_LEVELS.index(level)]]


def _columns(advice: "Advice") -> dict[str, list[str]]:
    """By their headings. The first is the one that the suggestions are sorted by."""
    suggestions, columns = advice.suggestions, {}
    worst = [in_figures(each.worst_case) for each in suggestions]
    if advice.figures:
        columns[tr(hints.FIGURES[advice.sorted_by])] = [_figure(each) for each in advice.figures]
    if advice.line or not advice.is_certain:
        columns[tr("to go")] = [hints.to_go(each) for each in suggestions]
    if advice.is_certain:
        return columns | {tr_as("words that remain", "left"): worst}
    columns[tr_as("chance of winning at once", "wins")] = [
        percent(s.win_chance) if s.win_chance else "-" for s in suggestions
    ]
    columns[tr_as("words that remain", "left")] = [
        hints.amount(each.expected_left) for each in suggestions
    ]
    columns.setdefault(tr("worst"), worst)
    return columns


def _widths(advice: "Advice", width: int) -> dict[str, int]:
    """Of as many columns as fit."""
    columns = _columns(advice)
    room, gap = width - advice.position.words.length, 2 if width > ROOMY else 1
    widths = {name: max(map(len, [name, *cells])) + gap for name, cells in columns.items()}
    while sum(widths.values()) > room and len(widths) > 1:
        widths.popitem()
    return widths


def _suggestions(advice: "Advice", widths: dict[str, int], width: int) -> list[Line]:
    """A header and the rows."""
    columns, words = _columns(advice), advice.position.words
    room = width - words.length
    names = [Span(name.rjust(size), "muted") for name, size in widths.items()]
    if advice.claims or advice.figures:
        names[0] = names[0]._replace(style="strong")
    lines = [[*fill([Span("Tab", "accent", ("top_hint",))], width - sum(widths.values())), *names]]
    for rank, each in enumerate(advice.suggestions):
        action = "take", each.word
        word = Span(words.show(each.word), "strong" if rank else "accent", action)
        figures = "".join(columns[name][rank].rjust(size) for name, size in widths.items())
        lines.append([word, Span(figures.rjust(room), "", action)])
    return lines


def _figure(value: float) -> str:
    return in_figures(value) if isinstance(value, int) else in_figures(value, 2)


def _certainty(hint: Hint, advice: "Advice", width: int) -> list[Line]:
    certainty = hints.certainty(hint, is_searching=advice.can_refine)
    lines = paragraph(str(certainty), width, "muted")
    if certainty.keyword:
        rest = lines[0][0].text[len(certainty.keyword) :]
        lines[0] = [Span(certainty.keyword, "accent"), Span(rest, "muted")]
    return lines
