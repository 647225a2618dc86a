"""Hints, at three levels, and a rating of the word being typed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.reactive import var

from wordle_tui.core.hard_mode import ignored_clue
from wordle_tui.core.letters import counted, display
from wordle_tui.core.settings import HINT_LEVELS
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.text import Line, Span, flow, heading, paragraph, spread

if TYPE_CHECKING:
    from wordle_tui.ai.advice import Advice, Suggestion

FEW_WORDS = 30  # candidates are listed once there are no more than this
ROOMY = 30  # columns that the full table needs


@dataclass(frozen=True)
class Hint:
    strategy: str
    level: str
    advice: "Advice | None" = None  # None while thinking
    nudge: str = ""
    remark: str = ""
    error: str = ""


class AIPanel(Canvas):
    hint: var[Hint | None] = var(None, init=False)
    typed: var[str] = var("", init=False)  # only ever a whole word, or nothing

    def watch_hint(self) -> None:
        self.redraw()

    watch_typed = watch_hint

    def draw(self, width: int, height: int) -> list[Line]:
        hint = self.hint
        if hint is None:
            return []
        roomy = width >= ROOMY and height >= 16
        gap: list[Line] = [[]] if roomy else []
        lines = [heading("AI", width, _chooser(hint.strategy, width))]
        lines += [_levels(hint.level), []] if roomy and hint.level else []
        if hint.error or hint.advice is None:
            return lines + paragraph(
                hint.error or "Thinking...", width, "warning" if hint.error else "muted"
            )
        advice, rating = hint.advice, self._rating(hint.advice, width, roomy)
        left = len(advice.position.rows)
        lines.append(
            [Span(counted(left, "word"), "strong"), Span(" fits" if left == 1 else " fit")]
        )
        lines += paragraph(hint.remark, width, "warning") if roomy else []
        if hint.level == "nudge":
            lines += gap + paragraph(hint.nudge, width)
        elif hint.level != "count":
            words = [
                [Span(display(word), "muted")] for word in advice.position.candidates[:FEW_WORDS]
            ]
            listed = flow(words, width) if roomy and left <= FEW_WORDS else []
            status = _status(advice, hint.strategy, width) if roomy else []
            room = height - len(lines) - len(status) - len(listed) - (8 if roomy else len(rating))
            table = _table(advice, width, roomy, max(1, room), hint.strategy)
            lines += listed + gap + table + gap + status
        return (
            lines[: max(2, height - len(rating))]
            + gap * (len(lines) + len(rating) < height)
            + rating
        )

    def _rating(self, advice: "Advice", width: int, roomy: bool) -> list[Line]:
        position = advice.position
        if not self.typed:
            return []
        from wordle_tui.ai.advice import rate  # NumPy is loaded by now: there is advice

        word = Span(f"{display(self.typed)} ", "strong")
        if self.typed not in position.words:
            return [[word, Span("is no word", "warning")]]
        rated, ignored = rate(position, self.typed), ignored_clue(self.typed, position.clues)
        lines = [[word, Span(f"leaves {_amount(rated.expected_left)}")]]
        if roomy:
            lines[0].append(Span(f", at worst {rated.worst_case:,}"))
        return lines + paragraph(
            f"{'Ignores a clue: ' * roomy}{ignored}" if ignored else "", width, "warning"
        )


def _chooser(strategy: str, width: int) -> Line:
    name = Span(f" {strategy.rpartition(':')[2][: width - 8]} ", "strong", "strategy(1)")
    return [Span("←", "accent", "strategy(-1)"), name, Span("→", "accent", "strategy(1)")]


def _levels(level: str) -> Line:
    tabs = [
        Span(f" {name} ", "selected" if name == level else "muted", f"level({name!r})")
        for name in HINT_LEVELS
    ]
    return [Span("↑↓ ", "accent"), *tabs]


def _table(advice: "Advice", width: int, roomy: bool, rows: int, strategy: str) -> list[Line]:
    lines: list[Line] = []
    if roomy:
        lines.append(spread([], [Span("words  worst  wins", "muted")], width))
        lines.append(spread([Span("Guess", "muted")], [Span("left   case   now", "muted")], width))
    for rank, each in enumerate(advice.suggestions[:rows]):
        action = f"take({each.word!r})"
        word = [Span(display(each.word), "strong" if rank else "accent", action)]
        figures = [
            Span(_figures(each) if width >= ROOMY else _amount(each.expected_left), "", action)
        ]
        if not rank and roomy and width >= 24 + len(each.word):
            word.append(Span(" Tab", "muted", action))
        elif not rank and not roomy and strategy == "optimal":
            word.append(Span(" proven" if advice.proven else " est.", "muted"))
        lines.append(spread(word, figures, width))
    return lines


def _figures(each: "Suggestion") -> str:
    chance = each.win_chance
    wins = "-" if not chance else "<1%" if chance < 0.01 else f"{chance:.0%}"
    return f"{_amount(each.expected_left)}{each.worst_case:>7,}{wins:>6}"


def _amount(words: float) -> str:
    return f"{words:.1f}" if words < 100 else f"{words:,.0f}"


def _status(advice: "Advice", strategy: str, width: int) -> list[Line]:
    plan = advice.plan
    if strategy != "optimal":
        return []
    if not (plan and advice.proven):
        risk = f" that loses {plan.losses:,} of {len(plan.plays):,}" if plan and plan.losses else ""
        text = f"An estimate{risk}{'; searching...' * advice.searching}"
        return paragraph(text, width, "warning" if risk else "muted")
    games = len(plan.plays)
    if plan.losses:
        text = (
            f"No play wins every game. The proven best wins {games - plan.losses:,} of {games:,}."
        )
        return paragraph(text, width, "warning")
    return [
        [Span("proven", "accent"), Span(f" best: {plan.total / games:.2f} guesses to go", "muted")]
    ]
