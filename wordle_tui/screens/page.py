"""What all screens share: the frame, and following an activity's state."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar, cast

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.reactive import var
from textual.screen import ModalScreen, Screen

from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr_later
from wordle_tui.messages.blocks import Sentence
from wordle_tui.messages.notices import SaveWarning, reason, save_warning, sentence, text_of
from wordle_tui.records.record import Record
from wordle_tui.screens.directory import page, page_class
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.drills import DrillSpec
from wordle_tui.session.notices import Notice
from wordle_tui.session.review import why_no_review
from wordle_tui.session.session import Session
from wordle_tui.terminal.ordering import QUIT_KEYS, OrderedApp
from wordle_tui.widgets.bars import MIN_HEIGHT, MIN_WIDTH, KeyBar, TitleBar, TooSmall, key
from wordle_tui.widgets.canvas import Box, TextView
from wordle_tui.widgets.entries import Entry
from wordle_tui.widgets.text import STYLES, Line, as_seen

BACK = key("escape", "back", tr_later("Back"), display="Esc", help=tr_later("back"))
QUIT = replace(
    key(",".join(QUIT_KEYS), "app.quit", display="Ctrl+C", help=tr_later("quit; the game is kept")),
    priority=True,
)
SUSPEND = key(
    "ctrl+z", "app.suspend_process", display="Ctrl+Z", help=tr_later("suspend to the shell")
)
TOAST_SECONDS = 4
ROOMY = 76  # columns
# The classes that styles.tcss knows a window by, each with the size that it begins at.
WIDTHS = {"-tiny-w": 0, "-narrow": MIN_WIDTH, "-roomy": ROOMY}
HEIGHTS = {"-tiny-h": 0, "-short": MIN_HEIGHT, "-h24": 24, "-h27": 27, "-h43": 43}

A = TypeVar("A", bound=Activity[Any])


class Page(Screen[Any], inherit_bindings=False):
    AUTO_FOCUS = ""
    BINDINGS = [
        key("slash", "menu", tr_later("Menu"), "/", tr_later("the menu; also Ctrl+P")),
        key("ctrl+p", "menu"),
        key("question_mark,f1", "help"),
        key("0", "today"),
    ]
    COMPONENT_CLASSES = STYLES

    caption: var[str] = var("", init=False)
    save_warning: var[SaveWarning] = var(SaveWarning(), init=False)
    offers_today: var[bool] = var(False, init=False)
    bar_keys: var[Sequence[Binding]] = var((), init=False)
    notice: var[Sentence] = var(Sentence(""), init=False)

    def __init__(self, session: Session, caption: str = "") -> None:
        super().__init__()
        self.session = session
        self.set_reactive(Page.caption, caption)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def write(self, text: str) -> None:
        """Take typed or pasted text, while no widget has the focus."""

    def is_in_the_menu(self, action: str) -> bool:
        return bool(self.check_action(action, ()))

    def keys_for_the_bar(self) -> list[Binding]:
        """Those that matter now, the most important first."""
        return self.keys_on_offer()

    def keys_on_offer(self) -> list[Binding]:
        """One key for each action that has a label; the way back comes first, and the menu last."""
        shown: dict[str, Binding] = {}
        for active in self.active_bindings.values():
            if active.binding.show and active.binding.id:
                shown.setdefault(active.binding.action, active.binding)
        return sorted(shown.values(), key=lambda each: {"back": -1, "menu": 1}.get(each.action, 0))

    def layout_classes(self) -> dict[str, bool]:
        width, height = self.app.size
        return _last_reached(WIDTHS, width) | _last_reached(HEIGHTS, height)

    def choose_layout(self) -> None:
        """All classes at once, since each change styles every widget again."""
        self.update_classes(self.layout_classes())

    async def on_event(self, event: events.Event) -> None:
        """Textual gives no widgets to a screen that was closed as it opened, yet sets it up."""
        if isinstance(event, events.Mount | events.ScreenResume):
            app = cast(OrderedApp, self.app)
            if app.is_leaving or self not in app.screen_stack:
                return
        await super().on_event(event)

    def on_compose(self) -> None:
        self.choose_layout()  # while there are no widgets to style

    def on_resize(self) -> None:
        self.choose_layout()

    @on(events.ScreenResume)
    def keep_styles(self, event: events.ScreenResume) -> None:
        """Textual would style a page again that it has only just made."""
        event.refresh_styles = False

    def compose(self) -> ComposeResult:
        yield TitleBar().data_bind(Page.caption, Page.save_warning, Page.offers_today)
        with Box(id="body"):
            yield from self.body()
        yield KeyBar().data_bind(keys=Page.bar_keys)
        yield TooSmall()
        self.refresh_frame()

    def refresh_frame(self) -> None:
        self.bar_keys, self.save_warning = self.keys_for_the_bar(), save_warning(self.session)
        self.offers_today = "0" in self.active_bindings and self.today_is_elsewhere()

    def today_is_elsewhere(self) -> bool:
        """Whether today's puzzle waits, and is not what this screen shows."""
        return self.session.dealer.today_waits()

    def on_descendant_focus(self) -> None:
        self.refresh_frame()

    def on_key(self, event: events.Key) -> None:
        event.stop()  # the app has already run the bindings

    def toast(self, text: str) -> None:
        self.app.clear_notifications()
        text = as_seen(text) if self.app.has_class("-right_to_left") else text
        self.notify(printable(text), timeout=TOAST_SECONDS, markup=False)

    @contextmanager
    def toasting(self) -> Iterator[None]:
        """A `WordleError` ends the block, and the player is told."""
        try:
            yield
        except WordleError as error:
            self.toast(reason(error))

    def on_screen_suspend(self) -> None:
        self.app.clear_notifications()

    def action_page(self, name: str) -> None:
        self.app.push_screen(page(name, self.session))

    def open_review(self, record: Record) -> None:
        if obstacle := why_no_review(record):
            self.toast(text_of(Notice(obstacle)))
        else:
            name = "review" if record.is_one_board else "review page"
            self.app.push_screen(page(name, self.session, record))

    def pick(
        self, title: str, entries: Sequence[Entry], current: str, take: Callable[[str], object]
    ) -> None:
        """Offer a list. `take` gets the value of the entry that is chosen, if one is."""
        at = next((at for at, entry in enumerate(entries) if entry.value == current), 0)

        def picked(value: str | None) -> None:
            if value is not None:
                take(value)

        self.app.push_screen(page("picker", self.session, title, entries, at), picked)

    def open_drills(self, spec: DrillSpec) -> None:
        self.app.push_screen(page("drill", self.session, spec))

    def action_back(self) -> None:
        self.app.pop_screen()

    async def action_today(self) -> None:
        while len(self.app.screen_stack) > 1:
            self.app.pop_screen()
        await self.app.run_action("today", self.app.screen)

    def action_menu(self) -> None:
        self.app.push_screen(page("menu", self, self.app.screen_stack[0]))

    def action_help(self) -> None:
        if not isinstance(self, page_class("help")):
            self.action_page("help")

    def action_press(self, key: str) -> None:
        self.app.simulate_key(key)

    def action_quit(self) -> None:
        self.app.exit()


class ActivityPage(Page, Generic[A]):
    """Its widgets all observe `state`."""

    state: var[Any] = var(None, init=False)
    views: Sequence[TextView] = ()  # which are drawn again at each change of state

    def __init__(self, activity: A) -> None:
        self.activity = activity
        super().__init__(activity.session, " · ".join(self.caption_of(activity.state)))
        self.set_reactive(ActivityPage.state, activity.state)
        self.set_reactive(Page.notice, sentence(activity.state.notice))

    def caption_of(self, state: Any) -> list[str]:
        raise NotImplementedError

    def deciding_keys(self, state: Any) -> object:
        """The part of the state that decides which keys are on the bar."""

    def on_mount(self) -> None:
        self.activity.on_change = partial(setattr, self, "state")
        self.views = list(self.query(TextView))
        self.state = self.activity.state
        if self.state.alert:
            self.toast(text_of(self.state.alert))

    def on_screen_resume(self) -> None:
        self.activity.enter()
        self.resumed()
        self._word_the_frame(self.activity.state)  # the language may have changed
        self.refresh_frame()

    def resumed(self) -> None:
        """Textual would call a subclass's own handler before the activity was entered."""

    def on_screen_suspend(self) -> None:
        self.activity.leave()

    def on_unmount(self) -> None:
        self.activity.on_change = lambda state: None
        self.activity.leave()

    def _word_the_frame(self, state: State) -> None:
        self.caption, self.notice = " · ".join(self.caption_of(state)), sentence(state.notice)

    def watch_state(self, old: State, new: State) -> None:
        self._word_the_frame(new)
        for view in self.views:
            view.rewrite()
        if new.alert is not old.alert:
            self.app.clear_notifications()
            if new.alert:
                self.toast(text_of(new.alert))
        if self.deciding_keys(old) != self.deciding_keys(new):
            self.refresh_frame()


class Scroll(VerticalScroll):
    BINDINGS = [
        key("down", "scroll_down", tr_later("Scroll"), display="↑↓"),
        key("space", "page_down"),
    ]

    def on_mount(self) -> None:
        self.screen.set_focus(self)

    def scroll_to(self, *args: Any, **options: Any) -> None:
        """At once: a scroll that waited for the next frame would undo the next key's."""
        options["immediate"] = True
        super().scroll_to(*args, **options)


class PagedScroll(Scroll):
    """For a screen that has another use for the arrows."""

    BINDINGS = [key("pagedown,space", "page_down", tr_later("More"), display="PgDn")]


class TextPage(Page):
    """A page to read and scroll."""

    BINDINGS = [BACK]

    def text(self, width: int) -> list[Line]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        with Scroll():
            yield TextView(self.text)


class Dialog(Page, ModalScreen[Any]):
    """A box over the screen below, with the keys that close it at its foot."""

    BINDINGS = [BACK, QUIT, SUSPEND]  # a modal screen hides the app's own keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "menu"

    def compose(self) -> ComposeResult:
        with Container(id="box") as box:
            box.border_title = self.caption
            yield from self.body()
            yield KeyBar().data_bind(keys=Page.bar_keys)
        self.refresh_frame()


def _last_reached(classes: dict[str, int], size: int) -> dict[str, bool]:
    *_, last = (name for name, least in classes.items() if least <= size)
    return {name: name == last for name in classes}
