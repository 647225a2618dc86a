"""What the player's terminal can show, and taking its input safely.

`reading` cuts bytes into whole keys, and `ordering` runs them in order. `internals` has every use
of Textual's private names.
"""

import os
import sys
from collections.abc import Mapping
from typing import NamedTuple

from wordle_tui.core.translation import tr_later

# These have true colour, but SSH does not pass on the COLORTERM that says so.
TRUE_COLOUR = ("alacritty", "foot", "wezterm", "ghostty", "kitty", "contour", "rio", "direct")
LARGEST_WIDTH, LARGEST_HEIGHT = 300, 100  # for a server's players
TOO_MUCH_INPUT = tr_later("That was too much input at once. Goodbye.")


class Terminal(NamedTuple):
    colours: str = "truecolor"  # or "256", "16" or "none"
    is_console: bool = False

    @property
    def is_basic(self) -> bool:
        return self.colours in ("16", "none")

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
