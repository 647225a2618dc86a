"""The app: themes and screens. It is handed its store, clock and random source in a `Session`."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from typing import cast

from rich.color import ColorSystem
from textual.app import App
from textual.binding import Binding
from textual.filter import Monochrome, NoColor
from textual.worker import WorkerFailed

from wordle_tui.core.record import Record
from wordle_tui.screens.directory import page, page_class
from wordle_tui.screens.page import HelpWanted, Page, SettingsChanged
from wordle_tui.screens.play import PlayScreen
from wordle_tui.screens.session import Session
from wordle_tui.terminal import Terminal
from wordle_tui.themes import make_theme
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.look import Look

TOO_MUCH_INPUT = "That was too much input at once. Goodbye."
COLOUR_SYSTEMS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}


class WordleApp(App[None], inherit_bindings=False):
    CSS_PATH = "styles.tcss"
    TITLE = "Wordle"
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", "Quit", priority=True)]
    ENABLE_COMMAND_PALETTE = False  # it can write files where the app runs
    ALLOW_SELECT = False

    def __init__(
        self,
        session: Session,
        record: Record | None = None,
        *,
        hints: bool = False,
        on_top: Page | None = None,
        terminal: Terminal = Terminal(),  # noqa: B008 (a tuple, so safe to share)
        admits_input: Callable[[int], bool] = lambda size: True,
    ) -> None:
        self.session, self.terminal = session, terminal
        self.farewell = ""  # why the app has sent the player away
        driver = None
        if sys.platform != "win32":
            from wordle_tui.terminal.driver import driver_for

            driver = driver_for(terminal.remote, admits_input)
        super().__init__(driver, ansi_color=terminal.colours in ("16", "none"))
        # Rich and Textual guess the colours from the environment; `terminal` knows better.
        self.console._color_system = COLOUR_SYSTEMS.get(terminal.colours, ColorSystem.STANDARD)
        self._filters = [f for f in self._filters if not isinstance(f, Monochrome | NoColor)]
        self._filters += [NoColor()] * (terminal.colours == "none")
        self._first = PlayScreen(session, record or session.opening_game(), hints)
        self._on_top = on_top
        # Set quietly: a change of theme would make Textual parse the styles a second time.
        self.set_reactive(App.theme, self._apply_settings())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def crash(self) -> Exception | None:
        error = self._exception
        return cast(Exception, error.error) if isinstance(error, WorkerFailed) else error

    def get_default_screen(self) -> Page:
        return self._first

    def on_mount(self) -> None:
        if self._on_top:
            self.push_screen(self._on_top)
        self.session.store.on_problem(lambda: self.call_later(self._show_warning))
        if not self.is_headless:
            # So that the AI's thread hands the GIL back quickly when a key arrives.
            sys.setswitchinterval(0.0005)
            self.app_resume_signal.subscribe(self, lambda _: self.refresh(layout=True))
            if sys.platform != "win32":
                for number in (signal.SIGTERM, signal.SIGHUP):
                    asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def action_suspend_process(self) -> None:
        """Stop the whole job, `make play` too. Where no shell could resume it, nothing stops."""
        if not (self.terminal.remote or self.is_headless) and sys.platform != "win32":
            with self.suspend():
                textuals = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(0, signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, textuals)

    def on_too_much_input(self) -> None:
        self.farewell = TOO_MUCH_INPUT
        self.exit()

    def on_unmount(self) -> None:
        self.session.thinker.close()

    def on_settings_changed(self, _: SettingsChanged) -> None:
        self.theme = self._apply_settings()
        self.call_later(self._restyle)

    def on_help_wanted(self, _: HelpWanted) -> None:
        if not isinstance(self.screen, page_class("help")):
            self.push_screen(page("help", self.session))

    def _apply_settings(self) -> str:
        """Returns the name of the theme to use."""
        settings, terminal = self.session.settings, self.terminal
        look = Look(
            symbols=settings.symbols,
            colourless=terminal.colours == "none",
            basic=terminal.colours in ("16", "none"),
            console=terminal.is_console,
            motion=settings.motion,
            high_contrast=settings.high_contrast,
        )
        self.register_theme(make_theme(settings.theme, look.basic, look.console))
        self.update_classes(look.classes)
        return settings.theme

    def _show_warning(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.refresh_frame()

    def _restyle(self) -> None:
        for screen in self.screen_stack:
            for canvas in screen.query(Canvas):
                canvas.restyle()

    def _print_error_renderables(self) -> None:
        """Textual's crash report shows local variables, the answer among them. See `crash`."""
        self._exit_renderables.clear()
