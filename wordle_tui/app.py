"""The app: themes and screens. It is handed its store, clock and random source in a `Session`."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

from textual.screen import Screen

from wordle_tui.actions import Copy, Leave, OpenGame, OpenReal, Request, Say, Tell
from wordle_tui.actions.game import open_game
from wordle_tui.core.text import printable
from wordle_tui.core.translation import current_interface, set_language, tr
from wordle_tui.core.words import WordList
from wordle_tui.messages.notices import save_warning
from wordle_tui.messages.result import share_text, without_emoji
from wordle_tui.records.record import Record
from wordle_tui.screens.page import QUIT, SUSPEND, Page, SimplePage
from wordle_tui.screens.play import PlayScreen
from wordle_tui.session import play
from wordle_tui.session.play import Play
from wordle_tui.session.session import Session, reraise
from wordle_tui.terminal import TOO_MUCH_INPUT, Terminal
from wordle_tui.terminal.internals import TerminalApp
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.text import Look
from wordle_tui.widgets.themes import make_theme

NOTE_SECONDS = 10


class WordleApp(TerminalApp):
    CSS_PATH = "styles.tcss"
    TITLE = "Wordle"
    BINDINGS = [QUIT, SUSPEND]
    ENABLE_COMMAND_PALETTE = False  # it can write files where the app runs
    ALLOW_SELECT = False

    def __init__(
        self,
        session: Session,
        record: Record | None = None,
        *,
        hints: bool = False,
        on_top: Page[Any] | None = None,
        terminal: Terminal = Terminal(),  # noqa: B008 (a tuple, so safe to share)
        admits_input: Callable[[int], bool] = lambda size: True,
    ) -> None:
        self.session = session
        set_language(session.interface)
        self.farewell = ""  # why the app has sent the player away
        super().__init__(terminal, session.config.remote, admits_input)
        self.animation_level = "none"  # of scrolling, each frame of which is a whole page to send
        self._first, self._on_top = PlayScreen(Play(session, record, hints)), on_top
        self._day = session.today
        # Set quietly: a change of theme would make Textual parse the styles a second time.
        self.set_reactive(WordleApp.theme, self._apply_settings())
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[object]:
        return self._first

    @property
    def parting_text(self) -> str:
        share = self._first.activity.parting_share()
        text = share_text(share) if share else ""
        return without_emoji(text) if self.terminal.is_console else text

    def write(self, text: str) -> None:
        if isinstance(self.screen, Page):
            self.screen.write(text)

    def take_paste(self, text: str) -> bool:
        return isinstance(self.screen, Page) and self.screen.take_paste(text)

    def meet(self, request: Request, page: Page[Any]) -> None:
        """Do what an action on `page` has requested."""
        match request:
            case None | Say():
                return
            case Leave.BACK:
                self.pop_screen()
            case Leave.QUIT:
                self.exit()
            case Tell(text):
                self.call_after_refresh(page.toast, text)
                page.activity.enter()  # the record may have changed
            case OpenGame():
                self._back_to_the_game()
                open_game(self._first.activity, request)
                self.meet(request.question, self._first)
            case OpenReal(day):
                self._back_to_the_game()
                self._first.activity.open_real(day)
            case _:
                from wordle_tui.screens.routes import screens_for

                if isinstance(request, Copy):
                    self.copy_to_clipboard(request.text)
                for screen in screens_for(request, page, self._first):
                    if page.gives_way_to(request):
                        self.switch_screen(screen)
                    else:
                        self.push_screen(screen)

    def _back_to_the_game(self) -> None:
        while self.screen is not self._first:
            self.pop_screen()

    def on_mount(self) -> None:
        session = self.session
        session.on_settings = self._take_up_settings
        session.on_crash = lambda error: self.call_later(reraise, error)
        session.store.on_problem(lambda: self.call_later(self._show_warning))
        self.set_interval(play.CLOCK_SECONDS, self._notice_a_new_day)
        self.screen_change_signal.subscribe(self, self._follow_screen, immediate=True)
        self._follow_screen(self._first)
        if self._on_top:
            self.push_screen(self._on_top)
        else:
            self._first.offer_a_language()
        if session.config.notes:
            self.call_after_refresh(self._show_notes)
        if not self.is_headless:
            # So that the AI's thread hands the GIL back quickly when a key arrives.
            sys.setswitchinterval(0.0005)
            self.app_resume_signal.subscribe(self, lambda _: self.refresh(layout=True))
            if sys.platform != "win32":
                for number in (signal.SIGTERM, signal.SIGHUP):
                    asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_unmount(self) -> None:
        self.session.worker.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "suspend_process" or not (
            self.session.config.remote or sys.platform == "win32"
        )

    def action_suspend_process(self) -> None:
        """Stop the whole job, `make play` too. Where no shell could resume it, nothing stops."""
        if self.is_headless:
            return
        with self.suspend(), self.session.store.at_rest():
            # SIGTERM too, so that `kill %1` ends a game that is stopped.
            ours = {n: signal.signal(n, signal.SIG_DFL) for n in (signal.SIGTSTP, signal.SIGTERM)}
            os.killpg(0, signal.SIGTSTP)
            for number, handler in ours.items():
                signal.signal(number, handler)

    def end_a_flood(self) -> None:
        self.farewell = tr(TOO_MUCH_INPUT)
        self.exit()

    def _follow_screen(self, screen: Screen[object]) -> None:
        if isinstance(screen, Page):
            self.watch(screen, "state", self._follow_direction, init=False)
        self._follow_direction()

    def _follow_direction(self) -> None:
        if self._words_on_show().language.right_to_left != self.has_class("-right_to_left"):
            self._take_up_settings()
            self.screen.refresh()  # a terminal orders a line by the mode that it was written in

    def _words_on_show(self) -> WordList:
        """The list of the topmost screen that has one of its own."""
        pages = [
            screen
            for screen in self.screen_stack
            if isinstance(screen, Page) and not isinstance(screen, SimplePage)
        ]
        words: WordList = (pages[-1] if pages else self._first).activity.words
        return words

    def _take_up_settings(self) -> None:
        before = self.theme, self.classes, current_interface()
        set_language(self.session.interface)
        self.theme = self._apply_settings()
        if (self.theme, self.classes, current_interface()) != before:
            self.call_later(self._restyle)

    def _apply_settings(self) -> str:
        """Returns the name of the theme to use."""
        settings, terminal = self.session.settings, self.terminal
        look = Look(
            symbols=settings.symbols,
            colourless=terminal.colours == "none",
            basic=terminal.is_basic,
            console=terminal.is_console,
            motion=settings.motion,
            right_to_left=self._words_on_show().language.right_to_left,
        )
        self.keep_order(look.right_to_left)
        self.register_theme(make_theme(settings.theme, look.basic, look.console))
        if Look.from_classes(self.classes) != look:
            self.update_classes(look.classes)
        return settings.theme

    def _show_notes(self) -> None:
        self.notify(
            printable(". ".join(self.session.config.notes)), timeout=NOTE_SECONDS, markup=False
        )

    def _notice_a_new_day(self) -> None:
        if self._day != self.session.today:
            self._day = self.session.today
            self._refresh_frames()

    def _show_warning(self) -> None:
        self._refresh_frames()
        # In a narrow window the title bar has no room for the reason.
        is_narrow = self.screen.has_class("-narrow")
        if self.session.store.problem and is_narrow and isinstance(self.screen, Page):
            self.screen.toast(save_warning(self.session).text)

    def _refresh_frames(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.refresh_frame()

    def _restyle(self) -> None:
        for screen in self.screen_stack:
            for canvas in screen.query(Canvas):
                canvas.restyle()
