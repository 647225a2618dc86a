"""Past games, missed dailies, and trends."""

import statistics
from datetime import date, timedelta
from pathlib import PurePath

from textual.app import ComposeResult

from wordle_tui.core.charts import sparkline
from wordle_tui.core.daily import FIRST_DAY, puzzle_number
from wordle_tui.core.letters import display, printable
from wordle_tui.core.record import Kind, Record
from wordle_tui.screens.page import MenuPage
from wordle_tui.screens.review import ReviewScreen
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key
from wordle_tui.widgets.menu import Item, Sheet
from wordle_tui.widgets.text import Line, Span, fill, heading

MOST_MISSED = 400


class HistoryScreen(MenuPage):
    """Closes with the game to play, if one is chosen."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "History")
        self.missed_shown = False
        self._records: list[Record] = []
        self._entries: list[Record | date] = []

    def body(self) -> ComposeResult:
        self.trends = Sheet(self._trends, id="trends")
        yield self.trends
        yield self.menu()

    def keys(self) -> list[Key]:
        other = "My games" if self.missed_shown else "Missed dailies"
        return [*self.menu_keys("Open"), Key("tab", "switch", "Tab", other)]

    def on_screen_resume(self) -> None:
        session = self.session
        self._records = sorted(session.store.records(), key=lambda record: record.started)
        if self.missed_shown:
            played = {record.id for record in self._records}
            count = min(MOST_MISSED, max(1, (session.today - FIRST_DAY).days + 1))
            days = (session.today - timedelta(back) for back in range(count))
            self._entries = [day for day in days if session.daily_id(day) not in played]
        else:
            self._entries = [record for record in reversed(self._records) if _is_listed(record)]
        self._list()
        self.trends.redraw()
        self.refresh_frame()

    def on_resize(self) -> None:
        self._list()

    def action_switch(self) -> None:
        self.missed_shown, self.cursor = not self.missed_shown, 0
        self.on_screen_resume()

    def activate(self) -> None:
        entry = self._entries[self.cursor]
        if isinstance(entry, date):
            self.dismiss(self.session.daily(entry))
        elif entry.game.over:
            self.open(ReviewScreen(self.session, entry))
        else:
            self.dismiss(entry)

    def _list(self) -> None:
        self.items = [self._item(entry, self.app.size.width >= 76) for entry in self._entries]

    def _item(self, entry: Record | date, wide: bool) -> Item:
        if isinstance(entry, date):
            today = entry == self.session.today
            return Item(
                f"{entry}  Daily #{puzzle_number(entry)}",
                [Span("today" if today else "play", "muted")],
            )
        game = entry.game
        score = f"{len(game.guesses) if game.won else 'X'}/{game.rules.max_guesses}"
        outcome = f"{display(game.answer)} {score}" if game.over else "resume"
        value = [
            Span(outcome + ("*" if game.rules.hard else " "), "strong" if game.over else "accent")
        ]
        if not wide:
            return Item(f"{entry.day:%m-%d} {entry.title}"[: 32 - len(outcome)], value)
        other_list = PurePath(game.words.name).name * (game.words.name != self.session.words.name)
        remark = printable(f"{other_list[:10]} {'with AI' * entry.assisted}".strip())
        skill = "" if entry.skill is None else f"skill {entry.skill:>2}"
        return Item(
            f"{entry.day}  {entry.title}",
            [Span(f"{remark}  ", "muted"), *value, Span(f"{skill:>10}", "muted")],
        )

    def _trends(self, width: int) -> list[Line]:
        room = width - 20
        own = [record for record in self._records if record.counts and record.game.over]
        guesses = [len(r.game.guesses) + (not r.game.won) for r in own][-room:]
        skills = [record.skill for record in own if record.skill is not None][-room:]
        lines = [heading("Trends, oldest first", width)]
        for name, values, top, style, none in (
            ("Guesses", guesses, max([7, *guesses]), "yellow-ink", "after your first game"),
            ("Skill", skills, 99, "green-ink", "after your first review"),
        ):
            chart = sparkline([max(1, value) for value in values], top, self.trends.look.bars)
            figures = [Span(none, "muted")]
            if values:
                figures = [
                    *fill([Span(chart, style)], room),
                    Span(f"mean {statistics.fmean(values):.1f}".rjust(11)),
                ]
            lines.append([Span(f"{name:<9}", "muted"), *figures])
        title = "Missed dailies" if self.missed_shown else "Your games"
        remark = (
            "no effect on your streak" if self.missed_shown else "" if self._entries else "none yet"
        )
        lines += [[]] * (self.trends.size.height > 4)
        return [*lines, heading(title, width, [Span(remark, "muted")] if remark else None)]


def _is_listed(record: Record) -> bool:
    """An unfinished race resumes from the race screen, and an untouched game is no history."""
    begun = record.is_puzzle or (bool(record.game.guesses) and record.kind != Kind.RACE)
    return record.game.over or begun
