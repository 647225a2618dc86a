"""What the player's terminal can show, and reading from it safely."""

import codecs
import os
import sys
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from textual.driver import Driver

# These have true colour, but SSH does not pass on the COLORTERM that says so.
TRUE_COLOUR = ("alacritty", "foot", "wezterm", "ghostty", "kitty", "contour", "rio", "direct")
LARGEST_WIDTH, LARGEST_HEIGHT = 300, 100  # for a server's players


class Terminal(NamedTuple):
    colours: str = "truecolor"  # or "256", "16" or "none"
    is_console: bool = False

    @classmethod
    def detect(cls, environ: Mapping[str, str] = os.environ) -> "Terminal":
        term = environ.get("TERM", "").lower()
        is_console = term.startswith("linux")
        if environ.get("NO_COLOR") or term.startswith(("vt", "dumb")):
            return cls("none", is_console)
        if is_console:
            return cls("16", True)
        declared = environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
        if declared or sys.platform == "win32" or set(term.split("-")) & set(TRUE_COLOUR):
            return cls("truecolor")
        return cls("256" if "256" in term else "16")


def driver_class(remote: bool) -> type[Driver] | None:
    """Textual's driver, made to outlive stray bytes; and for a remote player, to bound the size."""
    if sys.platform == "win32":
        return None
    from textual import events, messages
    from textual.drivers import linux_driver
    from textual.message import Message

    # The stock driver ends the app on a byte that is not UTF-8, and has no setting for that.
    lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
    linux_driver.getincrementaldecoder = lambda _: lenient  # type: ignore[attr-defined]

    class RemoteDriver(linux_driver.LinuxDriver):
        def _get_terminal_size(self) -> tuple[int, int]:
            width, height = super()._get_terminal_size()
            return min(width, LARGEST_WIDTH), min(height, LARGEST_HEIGHT)

        def _query_in_band_window_resize(self) -> None:
            """Sizes come from the pty alone."""

        def _enable_mouse_support(self) -> None:
            """Clicks only: nothing here follows the pointer, and its every move would be sent."""
            self.write("\x1b[?1000h\x1b[?1006h")

        def process_message(self, message: Message) -> None:
            if not isinstance(message, events.Resize | messages.InBandWindowResize):
                super().process_message(message)

    return RemoteDriver if remote else linux_driver.LinuxDriver
