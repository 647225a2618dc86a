"""Charts that are one line of text."""

import math
from collections.abc import Sequence

BARS = "▁▂▃▄▅▆▇█"
SHADES = "░▒▓█"  # for fonts without eighth blocks, such as the Linux console's


def sparkline(values: Sequence[float], top: float, glyphs: str = BARS) -> str:
    """A glyph for each value from 0 to `top`; a space for nothing."""
    levels = [min(len(glyphs), math.ceil(len(glyphs) * value / (top or 1))) for value in values]
    return "".join(glyphs[level - 1] if level > 0 else " " for level in levels)


def split_charts(splits: Sequence[Sequence[int]], width: int, glyphs: str = BARS) -> list[str]:
    """Partitions as bars on one scale, the largest part first: long and low is good. O(parts)."""
    step = math.ceil(max(map(len, splits), default=1) / width)
    top = max((sizes[0] for sizes in splits), default=1)
    return [sparkline(sizes[::step], max(top, 4), glyphs) for sizes in splits]
