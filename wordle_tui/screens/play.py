"""The game's screen, and the layout that it shares with the duel, the drills and the solver."""

from functools import partial
from time import monotonic
from typing import Any, TypeVar

from textual.app import ComposeResult
from textual.reactive import var

from wordle_tui.actions import Confirm
from wordle_tui.actions.game import GAME, daily_in, with_typing
from wordle_tui.messages.games import caption, offer_of_a_daily
from wordle_tui.records.record import Kind
from wordle_tui.screens.page import ROOMY, Page
from wordle_tui.session.activity import Activity
from wordle_tui.session.game import GameActivity
from wordle_tui.session.new_game import language_to_offer
from wordle_tui.session.play import Play, PlayState
from wordle_tui.widgets.ai_panel import AIPanel
from wordle_tui.widgets.bars import NoticeLine, bindings, key
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.canvas import Box, Canvas
from wordle_tui.widgets.keyboard import Keyboard
from wordle_tui.widgets.side_panel import StatsPanel

LAYOUTS = ("-stacked", "-beside", "-compact", "-across")  # see styles.tcss
SPACED_KEYS_HEIGHT, BESIDE_HEIGHTS = 20, range(24, 27)
A = TypeVar("A", bound=Activity[Any])
M = TypeVar("M", bound=GameActivity[Any])
DOUBLE_PRESS_SECONDS = 0.3


class StagePage(Page[A]):
    """A board, a side panel and a keyboard, in one of four layouts.

    A narrow window shows the panel only with the class -panel, or once the game is over.
    """

    keyboard: var[str] = var("automatic", init=False)

    def boards_and_end(self) -> tuple[int, bool]:
        """The number of boards, and whether the game is over."""
        return 1, False

    def stage(self, board: Canvas, *panels: Canvas) -> ComposeResult:
        self.resumed()
        with Box(id="stage"):
            yield board.add_class("board").data_bind(Page.state)
            with Box(id="side"):
                yield from (panel.data_bind(Page.state) for panel in panels)
            yield NoticeLine().data_bind(Page.notice)
            yield Keyboard().data_bind(Page.state, choice=StagePage.keyboard)

    def resumed(self) -> None:
        self.keyboard = self.session.settings.keyboard

    def watch_state(self, old: Any, new: Any) -> None:
        super().watch_state(old, new)
        self.choose_layout()

    def layout_classes(self) -> dict[str, bool]:
        (width, height), (boards, is_over) = self.app.size, self.boards_and_end()
        layout = "-beside" if height in BESIDE_HEIGHTS else "-stacked"
        if width < ROOMY or (boards > 1 and height < SPACED_KEYS_HEIGHT):
            layout = "-compact"
        elif boards > 1:
            layout = "-across"
        return super().layout_classes() | {
            **{name: name == layout for name in LAYOUTS},
            "-low": height < SPACED_KEYS_HEIGHT,
            "-over": is_over,
            "-boards": boards > 1,
            "-eight": boards > 4,
        }


class GamePage(StagePage[M]):
    """A screen on which the player types guesses."""

    BINDINGS = [key("pagedown", "boards(1)"), key("pageup", "boards(-1)")]
    _submitted_at = 0.0

    def boards_and_end(self) -> tuple[int, bool]:
        game = self.activity.state.game
        return game.board_count, game.over

    def resumed(self) -> None:
        super().resumed()
        for board in self.query(Board):
            board.shows_greens = self.session.settings.greens

    def action_boards(self, step: int) -> None:
        self.query_one(Board).turn_page(step)

    def write(self, text: str) -> None:
        self.activity.write(text)

    def action_do(self, name: str) -> None:
        """Run an action, but ignore an Enter that only repeats the one that made a guess."""
        if name == "submit":
            super().action_do(name)
            self._submitted_at = monotonic()
        elif (
            self.actions[name].keys != "enter"
            or monotonic() >= self._submitted_at + DOUBLE_PRESS_SECONDS
        ):
            super().action_do(name)


class PlayScreen(GamePage[Play]):
    ACTIONS = with_typing(GAME)
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: PlayState) -> list[str]:
        return caption(state.record)

    def body(self) -> ComposeResult:
        yield from self.stage(Board(), AIPanel(), StatsPanel())

    def shows(self, text: str) -> bool:
        return self.query_one(StatsPanel).shows(text)

    def today_is_elsewhere(self) -> bool:
        is_here = self.activity.state.record.id == self.session.dealer.daily_id()
        return not is_here and super().today_is_elsewhere()

    def watch_state(self, old: Any, new: Any) -> None:
        super().watch_state(old, new)
        self.set_class(self.activity.state.hint is not None, "-panel")

    def offer_a_language(self) -> None:
        play = self.activity
        if play.state.record.kind == Kind.DAILY and (name := language_to_offer(self.session)):
            self.perform(lambda: Confirm(*offer_of_a_daily(), partial(daily_in, play, name)))
