"""The app: themes and screens. It is handed its store, clock and random source in a `Session`."""

import asyncio
import signal
import sys
from contextlib import suppress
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
from wordle_tui.terminal import Terminal, driver_class
from wordle_tui.themes import make_theme
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.look import Look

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
    ) -> None:
        self.session, self.terminal = session, terminal
        remote, basic = session.leaderboard is not None, terminal.colours in ("16", "none")
        super().__init__(driver_class(remote), ansi_color=basic)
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
        if not self.is_headless:
            # So that the AI's thread hands the GIL back quickly when a key arrives.
            sys.setswitchinterval(0.0005)
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)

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

    def _restyle(self) -> None:
        for screen in self.screen_stack:
            for canvas in screen.query(Canvas):
                canvas.restyle()

    def _print_error_renderables(self) -> None:
        """Textual's crash report shows local variables, the answer among them. See `crash`."""
        self._exit_renderables.clear()
