"""A server's table of today's results."""

from textual.app import ComposeResult
from textual.widgets import Label

from wordle_tui.core.daily import puzzle_number
from wordle_tui.screens.page import BACK, Page
from wordle_tui.session.session import Session
from wordle_tui.session.standings import standings
from wordle_tui.widgets.table import Table


class LeaderboardScreen(Page):
    BINDINGS = [BACK]

    def __init__(self, session: Session) -> None:
        super().__init__(session, f"Leaderboard · Daily #{puzzle_number(session.today)}")
        self._standings, self._remark = standings(session)

    def body(self) -> ComposeResult:
        yield Table()
        yield Label(self._remark, markup=False, classes="remark")

    def on_mount(self) -> None:
        rows = [
            [str(place), each.name, f"{each.guesses or 'X'}{' *'[each.hard]}", f"{each.streak:,}"]
            for place, each in enumerate(self._standings, start=1)
        ]
        own = next((at for at, each in enumerate(self._standings) if each.is_you), 0)
        table = self.query_one(Table)
        table.show([">", "Name".ljust(12), ">Guesses", ">Streak"], rows, cursor=own)
        self.set_focus(table)
