"""The layout that the game, the duel and the solver share."""

from typing import Any, TypeVar

from textual.app import ComposeResult
from textual.containers import Container

from wordle_tui.screens.page import ActivityPage, Page
from wordle_tui.session.activity import Activity
from wordle_tui.widgets.bars import NoticeLine
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.keyboard import Keyboard

SPACED_KEYS_HEIGHT = 20

A = TypeVar("A", bound=Activity[Any])


class StagePage(ActivityPage[A]):
    """A narrow window shows the panels only with the class -panel, or -over."""

    def on_resize(self) -> None:
        self.set_class(self.size.height < SPACED_KEYS_HEIGHT, "-low")

    def stage(self, board: Canvas, *panels: Canvas) -> ComposeResult:
        with Container(id="stage"):
            yield board.add_class("board").data_bind(ActivityPage.state)
            with Container(id="side"):
                yield from (panel.data_bind(ActivityPage.state) for panel in panels)
            yield NoticeLine().data_bind(Page.notice)
            yield Keyboard().data_bind(ActivityPage.state)
