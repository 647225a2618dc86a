"""Hints, at three levels, and a rating of the word being typed."""

from typing import TYPE_CHECKING

from wordle_tui.core.letters import counted, display
from wordle_tui.session.activity import Notice, Tone
from wordle_tui.session.hints import Hint, Rating
from wordle_tui.session.outside import OutsideState
from wordle_tui.session.play import PlayState
from wordle_tui.store.settings import HINT_LEVELS
from wordle_tui.widgets.bars import TONES
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import Line, Span, flow, heading, paragraph, spread

if TYPE_CHECKING:
    from wordle_tui.ai.model.advice import Advice, Suggestion

FEW_WORDS = 30  # candidates are listed once there are no more than this
ROOMY = 30  # columns that the full table needs


class AIPanel(StateCanvas[PlayState | OutsideState]):
    def shown(self, state: PlayState | OutsideState) -> object:
        return state.hint, state.rating

    def draw_state(self, state: PlayState | OutsideState, width: int, height: int) -> list[Line]:
        if (hint := state.hint) is None:
            return []
        question, roomy = hint.question, width >= ROOMY and height >= 16
        gap: list[Line] = [[]] if roomy else []
        lines = [heading("AI", width, _chooser(question.strategy, width))]
        lines += [_levels(question.level), []] if roomy and not question.elsewhere else []
        if hint.error or hint.advice is None:
            return lines + paragraph(
                hint.error or "Thinking...", width, "warning" if hint.error else "muted"
            )
        rating, left = _rating(state.rating, width, roomy), len(hint.candidates)
        lines.append(
            [Span(counted(left, "word"), "strong"), Span(" fits" if left == 1 else " fit")]
        )
        lines += paragraph(hint.remark, width, "warning") if roomy else []
        if question.level == "nudge":
            lines += gap + paragraph(hint.nudge, width)
        elif hint.suggestions:
            listed = _candidates(hint, width) if roomy else []
            status = _status(hint.status, width) if roomy else []
            room = height - len(lines) - len(status) - len(listed) - (8 if roomy else len(rating))
            lines += listed + gap + _table(hint.advice, width, roomy, max(1, room)) + gap + status
        return (
            lines[: max(2, height - len(rating))]
            + gap * (len(lines) + len(rating) < height)
            + rating
        )


def _candidates(hint: Hint, width: int) -> list[Line]:
    words = hint.candidates if len(hint.candidates) <= FEW_WORDS else ()
    return flow(([Span(display(word), "muted")] for word in words), width)


def _rating(rating: Rating | None, width: int, roomy: bool) -> list[Line]:
    if not rating:
        return []
    word, figures = Span(f"{display(rating.word)} ", "strong"), rating.figures
    if not figures:
        return [[word, Span("is no word", "warning")]]
    line = [word, Span(f"leaves {_amount(figures.expected_left)}")]
    if roomy:
        line.append(Span(f", at worst {figures.worst_case:,}"))
    ignored = rating.ignored and f"{'Ignores a clue: ' * roomy}{rating.ignored}"
    return [line, *paragraph(ignored, width, "warning")]


def _chooser(strategy: str, width: int) -> Line:
    name = Span(f" {strategy.rpartition(':')[2][: width - 8]} ", "strong", ("strategy", 1))
    return [Span("←", "accent", ("strategy", -1)), name, Span("→", "accent", ("strategy", 1))]


def _levels(level: str) -> Line:
    tabs = [
        Span(f" {name} ", "selected" if name == level else "muted", ("level", name))
        for name in HINT_LEVELS
    ]
    return [Span("↑↓ ", "accent"), *tabs]


def _table(advice: "Advice", width: int, roomy: bool, rows: int) -> list[Line]:
    lines: list[Line] = []
    if roomy:
        lines.append(spread([], [Span("words  worst  wins", "muted")], width))
        lines.append(spread([Span("Guess", "muted")], [Span("left   case   now", "muted")], width))
    for rank, each in enumerate(advice.suggestions[:rows]):
        action = "take", each.word
        word = [Span(display(each.word), "strong" if rank else "accent", action)]
        figures = [
            Span(_figures(each) if width >= ROOMY else _amount(each.expected_left), "", action)
        ]
        if not rank and roomy and width >= 24 + len(each.word):
            word.append(Span(" Tab", "muted", action))
        elif not rank and not roomy and advice.claims:
            word.append(Span(" proven" if advice.proven else " est.", "muted"))
        lines.append(spread(word, figures, width))
    return lines


def _figures(each: "Suggestion") -> str:
    chance = each.win_chance
    wins = "-" if not chance else "<1%" if chance < 0.01 else f"{chance:.0%}"
    return f"{_amount(each.expected_left)}{each.worst_case:>7,}{wins:>6}"


def _amount(words: float) -> str:
    return f"{words:.1f}" if words < 100 else f"{words:,.0f}"


def _status(status: Notice, width: int) -> list[Line]:
    if status.tone is not Tone.RESULT:
        return paragraph(status.text, width, TONES[status.tone])
    first, _, rest = status.text.partition(" ")
    return [[Span(first, "accent"), Span(f" {rest}", "muted")]]
