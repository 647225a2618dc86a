"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult

from wordle_tui.core.errors import WordleError
from wordle_tui.core.names import checked_name
from wordle_tui.core.settings import HINT_LEVELS, THEMES, checked_zone
from wordle_tui.screens.hinting import next_of
from wordle_tui.screens.page import MenuPage, Page
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key, Notice, NoticeLine
from wordle_tui.widgets.menu import Item, Sheet
from wordle_tui.widgets.text import Line, Span, centre
from wordle_tui.widgets.tiles import largest_shape, tile_row

LONGEST_ENTRY = 32


class Setting(NamedTuple):
    name: str
    label: str
    about: str
    choices: Sequence[str] = ()  # none for a switch or for text


class SettingsScreen(MenuPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Settings")
        self._draft: str | None = None  # text that is being typed
        self._settings = [
            Setting("hard", "Hard mode", "Revealed letters must be used again"),
            Setting("theme", "Theme", "Colour-blind is orange and blue", THEMES),
            Setting("symbols", "Symbols", "[A] is green, (A) yellow and -A- grey"),
            Setting("motion", "Motion", "Flips, shakes and celebrations"),
            Setting("hint_level", "Hints", "A count, a nudge, or the best guesses", HINT_LEVELS),
            Setting("strategy", "Strategy", "For hints and auto-play", session.strategies),
        ]
        if session.leaderboard and not session.is_guest:
            self._settings.append(Setting("name", "Name", "On the leaderboard; none stays off it"))
        if session.leaderboard:
            self._settings.append(Setting("time_zone", "Time zone", "Such as Europe/Oslo"))

    def body(self) -> ComposeResult:
        self.sample = Sheet(self._sample, id="sample")
        yield self.sample
        yield self.menu()
        yield NoticeLine().data_bind(Page.notice)

    def keys(self) -> list[Key]:
        if self._draft is not None:
            saving = [
                Key("escape", "cancel", "Esc", "Cancel"),
                Key("enter", "activate", "Enter", "Save"),
            ]
            return [*saving, Key("backspace", "erase")]
        steps = [Key("right,space", "activate"), Key("left", "step(-1)"), Key("6", "back")]
        return [*self.menu_keys("Change"), *steps]

    def on_mount(self) -> None:
        self.action_cancel()

    def watch_cursor(self) -> None:
        self.action_cancel()

    def activate(self) -> None:
        self.action_step(1)

    def write(self, text: str) -> None:
        if self._draft is not None:
            self._draft = (self._draft + "".join(filter(str.isprintable, text)))[:LONGEST_ENTRY]
            self._list()

    def action_erase(self) -> None:
        self._draft = self._draft and self._draft[:-1]
        self._list()

    def action_cancel(self) -> None:
        self._draft, self.notice = None, Notice(self._settings[self.cursor].about)
        self._list()

    def action_step(self, step: int) -> None:
        name, _, _, choices = self._settings[self.cursor]
        value = getattr(self.session.settings, name)
        if choices or isinstance(value, bool):
            self.change_settings(**{name: next_of(choices, value, step) if choices else not value})
        elif self._draft is None:
            self._draft = value
        else:
            self._save_text(name, self._draft)
        self._list()

    def _save_text(self, name: str, text: str) -> None:
        try:
            value = checked_name(text) if name == "name" else checked_zone(text)
            if name == "name" and self.session.leaderboard:
                self.session.leaderboard.set_name(value)
        except WordleError as error:
            self.notice = Notice(str(error), "toast")
        else:
            self.change_settings(**{name: value})
            self.action_cancel()

    def _list(self) -> None:
        self.items = [Item(each.label, self._value(at)) for at, each in enumerate(self._settings)]
        self.refresh_frame()

    def _value(self, index: int) -> Line:
        value = getattr(self.session.settings, self._settings[index].name)
        if index == self.cursor and self._draft is not None:
            return [Span(f"{self._draft[-20:]}_", "selected")]
        text = ("on" if value else "off") if isinstance(value, bool) else value[-22:] or "none"
        return [Span(text, "strong" if value else "muted")]

    def _sample(self, width: int) -> list[Line]:
        row = tile_row("style", "GYBBG", largest_shape(5, 1, width, 3), self.sample.look)
        return [centre(line, width) for line in row]
