"""The AI panel: hints at three levels, and a rating of the word being typed."""

from typing import TYPE_CHECKING

from wordle_tui.core.translation import tr
from wordle_tui.messages.blocks import GAP
from wordle_tui.messages.hints import hint_report, rating_report
from wordle_tui.messages.options import choice
from wordle_tui.messages.races import short_name
from wordle_tui.session.play import PlayState
from wordle_tui.store.settings import HINT_LEVELS
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.report import ROOMY, draw_report, fit_report
from wordle_tui.widgets.text import Line, Span, heading, in_a_row, line_width

if TYPE_CHECKING:
    from wordle_tui.session.solver import SolverState

TALL = 17  # lines from which a hint has its gaps


class AIPanel(StateCanvas["PlayState | SolverState"]):
    def shown(self, state: "PlayState | SolverState") -> object:
        return state.hint, state.rating

    def draw_state(self, state: "PlayState | SolverState", width: int, height: int) -> list[Line]:
        if (hint := state.hint) is None:
            return []
        question, is_roomy = hint.question, width >= ROOMY and height >= 12
        lines = [
            heading(tr("AI"), width, _chooser(question.strategy, width)),
            _levels(question.level, "1" if question.elsewhere else "↑↓", width),
        ]
        report = [GAP, *hint_report(hint), GAP]
        if not (is_roomy and height >= TALL):
            report = [block for block in report if block is not GAP]
        rating = []
        if state.rating and hint.analysis:
            rating = draw_report(
                rating_report(state.rating, hint.analysis, not is_roomy), width, self.look
            )
        # Room is kept for a rating, so that the rest stands still when one comes.
        kept = max(len(rating), 2 if is_roomy and not question.elsewhere else 0)
        return [*lines, *fit_report(report, width, height - len(lines) - kept, self.look), *rating]


def _chooser(strategy: str, width: int) -> Line:
    name = Span(f" {short_name(strategy)[: width - 8]} ", "strong", ("call", "step_strategy", (1,)))
    return [
        Span("←", "accent", ("call", "step_strategy", (-1,))),
        name,
        Span("→", "accent", ("call", "step_strategy", (1,))),
    ]


def _levels(level: str, key: str, width: int) -> Line:
    pad = " " if width >= ROOMY else ""
    tabs = [
        [
            Span(
                f"{pad}{choice(name)}{pad}",
                "selected" if name == level else "muted",
                ("call", "set_level", (name,)),
            )
        ]
        for name in HINT_LEVELS
    ]
    line = in_a_row([[Span(key, "accent")], *tabs], gap=0 if pad else 1)
    if line_width(line) <= width:
        return line
    return [Span(f"{key} ", "accent"), *tabs[HINT_LEVELS.index(level)]]
