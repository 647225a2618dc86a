"""Charts that are one line of text."""

import math
from collections.abc import Sequence

BARS = "▁▂▃▄▅▆▇█"
SHADES = "░▒▓█"  # for fonts without eighth blocks, such as the Linux console's


def sparkline(values: Sequence[float], top: float, glyphs: str = BARS) -> str:
    """A glyph for each value from 0 to `top`; a space for nothing. O(values)."""
    levels = [min(len(glyphs), math.ceil(len(glyphs) * value / (top or 1))) for value in values]
    return "".join(glyphs[level - 1] if level > 0 else " " for level in levels)
