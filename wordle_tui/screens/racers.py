"""Choosing who races."""

from textual.app import ComposeResult

from wordle_tui.ai.registry import STRATEGIES
from wordle_tui.screens.page import MenuPage, Page
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key, Notice, NoticeLine
from wordle_tui.widgets.menu import Item
from wordle_tui.widgets.text import Span


class RacersScreen(MenuPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Who races")

    def body(self) -> ComposeResult:
        yield self.menu()
        yield NoticeLine().data_bind(Page.notice)

    def keys(self) -> list[Key]:
        return [*self.menu_keys("In or out"), Key("space", "activate"), Key("tab", "back")]

    def on_mount(self) -> None:
        self._list()
        self.watch_cursor()

    def watch_cursor(self) -> None:
        entry = STRATEGIES.get(self.session.strategies[self.cursor])
        self.notice = Notice(f"Plays {entry.idea}" if entry else "Your own strategy")

    def activate(self) -> None:
        names = self.session.strategies
        chosen = set(self.session.settings.racers) ^ {names[self.cursor]}
        if chosen:
            self.change_settings(racers=tuple(name for name in names if name in chosen))
            self._list()
        else:
            self.notice = Notice("A race needs at least one AI", "toast")

    def _list(self) -> None:
        self.items = [
            Item(
                f"[{'x' if name in self.session.settings.racers else ' '}] {name}",
                [Span(STRATEGIES[name].level if name in STRATEGIES else "yours", "muted")],
            )
            for name in self.session.strategies
        ]
