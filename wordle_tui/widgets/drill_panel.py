"""Beside a drill's board: the task, and then the verdict."""

from wordle_tui.core.translation import tr
from wordle_tui.messages import drills
from wordle_tui.messages.turns import reasoning
from wordle_tui.records.grades import is_right
from wordle_tui.session.drilling import DrillState, Phase
from wordle_tui.session.drills import Drill
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.reasons import reason_lines
from wordle_tui.widgets.text import Line, Span, flow, heading, paragraph


class DrillPanel(StateCanvas[DrillState]):
    """What a small window has no room for is on further pages."""

    _page = 0

    def shown(self, state: DrillState) -> object:
        return state.number, state.phase, state.nudged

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
        title = heading(drills.topic(state.drill), width, _marks(state))
        sections = list(filter(None, _sections(state, state.drill, width)))
        if len(roomy := [line for each in sections for line in [[], *each]]) < height:
            return [title, *roomy]
        lines = [title, *(line for each in sections for line in each)]
        if len(lines) <= height or height < 2:
            return lines
        tops = range(0, len(lines), height - 1)
        top, action = tops[self._page % len(tops)], ("more", 1)
        more = [Span("↓ ", "accent", action), Span(tr("more"), "muted", action)]
        return [*lines[top : top + height - 1], more]


def _sections(state: DrillState, drill: Drill, width: int) -> list[list[Line]]:
    likely = flow(([Span(word, "muted")] for word in drills.likely_words(drill)), width)
    if state.phase is Phase.PLAYING_OUT:
        return [paragraph(tr("Play it out. This game is not kept."), width)]
    if not (turn := state.verdict):
        nudge = drills.nudge(drill) if state.nudged else ""
        task = paragraph(drills.task(drill), width, "strong")
        return [paragraph(nudge, width, "accent"), task, likely] if nudge else [task, likely]
    style = "accent" if is_right(turn.grade.harm) and not state.is_shown else "warning"
    return [
        paragraph(drills.verdict(state, turn, drill), width, style),
        reason_lines(reasoning(turn, state.words), turn, state.words, width),
        likely,
    ]


def _marks(state: DrillState) -> Line:
    """The round so far."""
    marks = [
        Span("■", "green-ink") if each.is_right else Span("x", "warning") for each in state.results
    ]
    return [*marks, Span("·" * (state.focus.size - len(marks)), "faint")]
