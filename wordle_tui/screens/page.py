"""What all screens share: the frame, and handling keys in the order that they came."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen

from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import MIN_HEIGHT, MIN_WIDTH, Key, KeyBar, Notice, TitleBar, TooSmall
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.look import STYLES
from wordle_tui.widgets.menu import Item, Menu, Sheet
from wordle_tui.widgets.text import Line

BACK = Key("escape", "back", "Esc", "Back")
HELP = Key("question_mark,f1", "help")
SUSPEND = Key("ctrl+z", "app.suspend_process")
LONGEST_PASTE = 200


class SettingsChanged(Message):
    """Asks the app to take up the session's settings."""


class HelpWanted(Message):
    """Asks the app to open the help."""


class Page(Screen[Any], inherit_bindings=False):
    COMPONENT_CLASSES = STYLES
    HORIZONTAL_BREAKPOINTS = [
        (0, "-tiny-w"),
        (MIN_WIDTH, "-narrow"),
        (76, "-normal"),
        (110, "-wide"),
    ]
    VERTICAL_BREAKPOINTS = [
        (0, "-tiny-h"),
        (MIN_HEIGHT, "-short"),
        (24, "-h24"),
        (27, "-h27"),
        (43, "-h43"),
    ]

    caption: var[str] = var("", init=False)
    warning: var[str] = var("", init=False)
    shown_keys: var[Sequence[Key]] = var((), init=False)
    notice: var[Notice] = var(Notice(), init=False)

    def __init__(self, session: Session, caption: str = "") -> None:
        super().__init__()
        self.session = session
        self.set_reactive(Page.caption, caption)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        """The keys that work just now: for the key bar, for clicks and for key presses alike."""
        return [BACK]

    def write(self, text: str) -> None:
        """Take typed or pasted text."""

    def compose(self) -> ComposeResult:
        yield TitleBar().data_bind(Page.caption, Page.warning)
        with Container(id="body"):
            yield from self.body()
        yield KeyBar().data_bind(keys=Page.shown_keys)
        yield TooSmall()
        self.refresh_frame()

    def refresh_frame(self) -> None:
        self.shown_keys, self.warning = self.keys(), self.session.warning

    async def on_key(self, event: events.Key) -> None:
        # Textual's bindings run later than this handler, so Enter could fall behind letters that
        # were typed after it. Handling every key here keeps them in order.
        event.stop()
        if not self.is_active:
            self.app.screen.post_message(events.Key(event.key, event.character))
        elif key := next(
            (k for k in (*self.keys(), HELP, SUSPEND) if event.key in k.names.split(",")), None
        ):
            await self.run_action(key.action)
        elif event.is_printable and not any(
            held in event.key for held in ("alt+", "ctrl+", "super+")
        ):
            self.write(event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.write(event.text[:LONGEST_PASTE])

    def start(self, work: Callable[[], Coroutine[Any, Any, None]], group: str = "default") -> None:
        """Run in the background, in place of the group's earlier work."""
        self.run_worker(cast(Any, work), group=group, exclusive=True)

    def open(self, page: "Page") -> None:
        if self.is_active:  # a double click must not open it twice
            self.app.push_screen(page)

    def change_settings(self, **changes: object) -> None:
        self.session.change(**changes)
        self.app.post_message(SettingsChanged())
        self.refresh_frame()

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def action_help(self) -> None:
        self.app.post_message(HelpWanted())


class TextPage(Page):
    """A page to read and scroll."""

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self.sheet: Canvas = Sheet(self.text)
        yield self.sheet

    def keys(self) -> list[Key]:
        scrolling = [Key("up", "scroll(-3)"), Key("down", "scroll(3)", "↑↓", "Scroll")]
        paging = [Key("pageup", "scroll(-10)"), Key("pagedown,space", "scroll(10)")]
        return [BACK, *scrolling, *paging]

    def action_scroll(self, lines: int) -> None:
        self.sheet.scroll_lines(lines)


class MenuPage(Page):
    """A page with a list to choose from."""

    items: var[Sequence[Item]] = var((), init=False)
    cursor: var[int] = var(0, init=False)

    def menu(self) -> Canvas:
        return Menu().data_bind(MenuPage.items, MenuPage.cursor)

    def activate(self) -> None:
        raise NotImplementedError

    def menu_keys(self, label: str) -> list[Key]:
        moving = [Key("up", "move(-1)"), Key("down", "move(1)", "↑↓", "Move")]
        paging = [Key("pageup", "move(-10)"), Key("pagedown", "move(10)")]
        return [BACK, Key("enter", "activate", "Enter", label), *moving, *paging]

    def action_move(self, rows: int) -> None:
        self.cursor = max(0, min(len(self.items) - 1, self.cursor + rows))

    def action_choose(self, index: int) -> None:
        self.action_move(index - self.cursor)
        self.action_activate()

    def action_activate(self) -> None:
        if self.items and self.is_active:
            self.activate()
