"""The screens of the solver, the races and the drills."""

from textual.app import ComposeResult

from wordle_tui.actions import OpenDrills, Request
from wordle_tui.actions.game import with_typing
from wordle_tui.actions.pages import DRILL, DUEL, RACE, ROUND, SOLVER
from wordle_tui.core.rules import NORMAL
from wordle_tui.core.text import short_date
from wordle_tui.core.translation import tr
from wordle_tui.messages.drills import progress, round_report
from wordle_tui.messages.games import difficulty_name, mode_name
from wordle_tui.messages.races import race_caption
from wordle_tui.screens.page import Page, Scroll
from wordle_tui.screens.play import GamePage, StagePage
from wordle_tui.session.activity import Activity
from wordle_tui.session.drilling import Drilling, DrillState, Phase
from wordle_tui.session.race import Duel, DuelState, Race, RaceState
from wordle_tui.session.solver import Solver, SolverState
from wordle_tui.widgets.ai_panel import AIPanel
from wordle_tui.widgets.bars import NoticeLine, bindings, key
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.clue_editor import ClueEditor
from wordle_tui.widgets.coach import DrillPanel, ReportView
from wordle_tui.widgets.race import Lanes, RaceStandings, Rivals


class SolverScreen(StagePage[Solver]):
    DEFAULT_CLASSES = "-panel"
    ACTIONS = SOLVER
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: SolverState) -> list[str]:
        grid, parts = state.grid, [tr("Solver")]
        if not grid.has_one_board:
            return [*parts, mode_name(grid.rules.mode)]
        if grid.day and grid.day != self.session.today:
            parts.append(short_date(grid.day))
        if grid.rules.difficulty != NORMAL:
            parts.append(difficulty_name(grid.rules.difficulty))
        return [*parts, tr("with hints")] if grid.helped else parts

    def body(self) -> ComposeResult:
        yield from self.stage(ClueEditor(), AIPanel())

    def write(self, text: str) -> None:
        self.activity.write(text)


class RaceScreen(Page[Race]):
    ACTIONS = RACE
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: RaceState) -> list[str]:
        return race_caption(state)

    def body(self) -> ComposeResult:
        yield RaceStandings().data_bind(Page.state)
        yield Lanes().data_bind(Page.state)
        yield NoticeLine().data_bind(Page.notice)


class DuelScreen(GamePage[Duel]):
    DEFAULT_CLASSES = "-panel"
    ACTIONS = with_typing(DUEL)
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: DuelState) -> list[str]:
        return [tr("You against the AI")]

    def body(self) -> ComposeResult:
        yield from self.stage(Board(), Rivals())


class DrillScreen(GamePage[Drilling]):
    DEFAULT_CLASSES = "-panel"
    ACTIONS = with_typing(DRILL)
    BINDINGS = [*bindings(ACTIONS), key("down,pagedown", "more(1)"), key("up,pageup", "more(-1)")]

    def caption_of(self, state: DrillState) -> list[str]:
        parts = [tr("Drill"), progress(state)] if state.drill else [tr("Drill")]
        return [*parts, tr("rating {rating}", rating=str(state.rating))] if state.rating else parts

    def body(self) -> ComposeResult:
        yield from self.stage(Board(), DrillPanel())

    def boards_and_end(self) -> tuple[int, bool]:
        return 1, self.activity.state.phase is Phase.ANSWERED

    def on_unmount(self) -> None:
        self.activity.close()

    def action_more(self, step: int) -> None:
        self.query_one(DrillPanel).turn_page(step)

    def watch_state(self, old: DrillState, new: DrillState) -> None:
        super().watch_state(old, new)
        if new.phase is Phase.DONE and self.is_active:
            self.app.switch_screen(RoundScreen(Activity(self.session, new), tr("Drill")))


class RoundScreen(Page[Activity[DrillState]]):
    """What a round of drills has taught."""

    ACTIONS = ROUND
    BINDINGS = bindings(ACTIONS)

    def gives_way_to(self, request: Request) -> bool:
        return isinstance(request, OpenDrills)

    def body(self) -> ComposeResult:
        with Scroll():
            yield ReportView(lambda: round_report(self.state, self.session.today))
