"""What all screens share: the frame, running actions, and following an activity's state."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.reactive import var
from textual.screen import Screen

from wordle_tui.actions import Action, Request
from wordle_tui.actions.game import BACK, EVERYWHERE
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr_later
from wordle_tui.messages.blocks import Sentence
from wordle_tui.messages.notices import SaveWarning, reason, save_warning, sentence, text_of
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.session import Session
from wordle_tui.terminal.ordering import QUIT_KEYS, OrderedApp
from wordle_tui.widgets.bars import MIN_HEIGHT, MIN_WIDTH, KeyBar, TitleBar, TooSmall, bindings, key
from wordle_tui.widgets.canvas import Box, TextView
from wordle_tui.widgets.text import STYLES, as_seen

QUIT = replace(key(",".join(QUIT_KEYS), "app.quit"), priority=True)
SUSPEND = key("ctrl+z", "app.suspend_process")
TOAST_SECONDS = 4
ROOMY = 76  # columns
# The classes that styles.tcss knows a window by, each with the size that it begins at.
WIDTHS = {"-tiny-w": 0, "-narrow": MIN_WIDTH, "-roomy": ROOMY}
HEIGHTS = {"-tiny-h": 0, "-short": MIN_HEIGHT, "-h24": 24, "-h27": 27, "-h43": 43}
A = TypeVar("A", bound=Activity[Any])


class Router(Protocol):
    def meet(self, request: Request, page: "Page[Any]") -> None:
        """Do what an action on `page` has requested."""


class Page(Screen[Any], Generic[A], inherit_bindings=False):
    """A screen that shows an activity's state, and runs its `ACTIONS` on that activity."""

    AUTO_FOCUS = ""
    ACTIONS: ClassVar[Sequence[Action[Any]]] = ()
    BINDINGS = bindings(EVERYWHERE)
    COMPONENT_CLASSES = STYLES

    state: var[Any] = var(None, init=False)
    caption: var[str] = var("", init=False)
    save_warning: var[SaveWarning] = var(SaveWarning(), init=False)
    offers_today: var[bool] = var(False, init=False)
    bar_keys: var[Sequence[Binding]] = var((), init=False)
    notice: var[Sentence] = var(Sentence(""), init=False)

    def __init__(self, activity: A, title: str = "") -> None:
        super().__init__()
        self.activity, self.session, self._title_text = activity, activity.session, title
        # A screen's own action takes the place of a general one with the same name.
        self.actions = {action.name: action for action in self.ACTIONS}
        self.actions |= {each.name: each for each in EVERYWHERE if each.name not in self.actions}
        self._text_views: Sequence[TextView] = ()
        self._offered: object = None
        self.set_reactive(Page.state, activity.state)
        self.set_reactive(Page.caption, " · ".join(self.caption_of(activity.state)))
        self.set_reactive(Page.notice, sentence(activity.state.notice))

    def caption_of(self, state: Any) -> list[str]:
        return [self._title_text]

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def write(self, text: str) -> None:
        """Take typed or pasted text, while no widget has the focus."""

    def take_paste(self, text: str) -> bool:
        """Take a paste whole, or return False to have it typed in. Several shares make a league."""
        if text.count("/6") < 2:
            return False
        from wordle_tui.actions.real import open_league  # not at the top, for a quick start
        from wordle_tui.files.chats import has_several_shares

        if is_chat := has_several_shares(text, self.session.today):
            self.perform(lambda: open_league(self.session, f"{text}\n"))
        return is_chat

    def shows(self, text: str) -> bool:
        """Whether all of this text is on the screen."""
        return False

    def gives_way_to(self, request: Request) -> bool:
        """Whether the screen for this request takes this one's place, and does not go over it."""
        return False

    # Actions

    def is_enabled(self, action: Action[Any]) -> bool:
        return action.enabled(self.activity) and bool(
            self.session.leaderboard or not action.needs_server
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action != "do":
            return True
        own = self.actions[str(parameters[0])]
        return own.explains or self.is_enabled(own)

    def action_do(self, name: str) -> None:
        self.perform(lambda: self.actions[name].run(self.activity))

    def perform(self, run: Callable[[], Request]) -> None:
        """Run an action and meet its request. If it is refused, the player is told why."""
        try:
            request = run()
        except WordleError as error:
            self.toast(reason(error))
        else:
            cast(Router, self.app).meet(request, self)

    def action_call(self, method: str, arguments: tuple[object, ...] = ()) -> None:
        """Call a method of the activity, for a click."""
        getattr(self.activity, method)(*arguments)

    def action_press(self, key: str) -> None:
        self.app.simulate_key(key)

    def action_quit(self) -> None:
        self.app.exit()

    # The frame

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

    def keys_on_offer(self) -> list[Binding]:
        """One key for each enabled action that has a label, in the key bar's order."""
        shown: dict[str, Binding] = {}
        for active in self.active_bindings.values():
            if active.binding.show and active.binding.id:
                shown.setdefault(active.binding.action, active.binding)
        # The focused widget's keys come before the screen's, but after the way back.
        own = [(0, binding) for name, binding in shown.items() if not name.startswith("do(")]
        for action in filter(self.is_enabled, self.actions.values()):
            if binding := shown.get(f"do('{action.name}')"):
                own.append((action.bar_place, binding))
        return [binding for _, binding in sorted(own, key=lambda each: each[0])]

    def keys_for_the_bar(self) -> list[Binding]:
        hidden = {
            f"do('{name}')" for name, each in self.actions.items() if not each.on_bar(self.activity)
        }
        return [binding for binding in self.keys_on_offer() if binding.action not in hidden]

    def on_descendant_focus(self) -> None:
        self.refresh_frame()

    def toast(self, text: str) -> None:
        self.app.clear_notifications()
        text = as_seen(text) if self.app.has_class("-right_to_left") else text
        self.notify(printable(text), timeout=TOAST_SECONDS, markup=False)

    def layout_classes(self) -> dict[str, bool]:
        width, height = self.app.size
        return _last_reached(WIDTHS, width) | _last_reached(HEIGHTS, height)

    def choose_layout(self) -> None:
        """Set all the classes at once, since each change styles every widget again."""
        self.update_classes(self.layout_classes())

    def on_compose(self) -> None:
        self.choose_layout()  # while there are no widgets to style

    def on_resize(self) -> None:
        self.choose_layout()

    # Following the activity

    async def on_event(self, event: events.Event) -> None:
        """Ignore the start of a screen that was closed as it opened, as Textual gave it no
        widgets.
        """
        if isinstance(event, events.Mount | events.ScreenResume):
            app = cast(OrderedApp, self.app)
            if app.is_leaving or self not in app.screen_stack:
                return
        await super().on_event(event)

    def on_key(self, event: events.Key) -> None:
        event.stop()  # the app has already run the bindings

    def on_mount(self) -> None:
        self._text_views = list(self.query(TextView))
        self.activity.on_change = partial(setattr, self, "state")
        self.state = self.activity.state
        if self.state.alert:
            self.toast(text_of(self.state.alert))

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # Textual would style a page again that it has only just made
        self.activity.enter()
        self.resumed()
        self.caption = " · ".join(self.caption_of(self.state))  # the language may have changed
        if self.state.notice:
            self.notice = sentence(self.state.notice)
        self.refresh_frame()

    def resumed(self) -> None:
        """A hook for subclasses, called after the activity has been entered."""

    def on_screen_suspend(self) -> None:
        self.app.clear_notifications()
        self.activity.leave()

    def on_unmount(self) -> None:
        self.activity.on_change = lambda state: None
        self.activity.leave()

    def watch_state(self, old: Any, new: Any) -> None:
        self.caption, self.notice = " · ".join(self.caption_of(new)), sentence(new.notice)
        for view in self._text_views:
            view.rewrite()
        if new.alert is not old.alert:
            self.app.clear_notifications()
            if new.alert:
                self.toast(text_of(new.alert))
        # Collecting Textual's bindings is slow, so that waits until the keys on offer change.
        activity, actions = self.activity, self.actions.values()
        offered = (
            self.caption,
            [(each.enabled(activity), each.on_bar(activity)) for each in actions],
        )
        if offered != self._offered:
            self._offered = offered
            self.refresh_frame()


class SimplePage(Page[Activity[State]]):
    """A screen with no activity of its own, such as a form."""

    ACTIONS = [BACK]
    BINDINGS = bindings(ACTIONS)

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(Activity(session, State()), title)


class Scroll(VerticalScroll):
    BINDINGS = [
        key("down", "scroll_down", tr_later("Scroll"), display="↑↓"),
        key("space", "page_down"),
    ]

    def on_mount(self) -> None:
        self.screen.set_focus(self)

    def scroll_to(self, *args: Any, **options: Any) -> None:
        """Scroll at once. A scroll that waited for the next frame would undo the next key's."""
        options["immediate"] = True
        super().scroll_to(*args, **options)


class PagedScroll(Scroll, inherit_bindings=False):
    """Scrolls only by pages, for a screen that has another use for the arrows."""

    BINDINGS = [
        key("pagedown,space", "page_down", tr_later("More")),
        key("pageup", "page_up"),
        key("home", "scroll_home"),
        key("end", "scroll_end"),
    ]


def _last_reached(classes: dict[str, int], size: int) -> dict[str, bool]:
    *_, last = (name for name, least in classes.items() if least <= size)
    return {name: name == last for name in classes}
