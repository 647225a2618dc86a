"""Charts that are one line of text."""

import math
from collections.abc import Sequence

BARS = "▁▂▃▄▅▆▇█"
SHADES = "░▒▓█"  # for fonts without eighth blocks, such as the Linux console's


def sparkline(values: Sequence[float], top: float, glyphs: str = BARS) -> str:
    """A glyph for each value from 0 to `top`; a space for nothing. O(values)."""
    levels = [min(len(glyphs), math.ceil(len(glyphs) * value / (top or 1))) for value in values]
    return "".join(glyphs[level - 1] if level > 0 else " " for level in levels)


def split_charts(splits: Sequence[Sequence[int]], width: int, glyphs: str = BARS) -> list[str]:
    """Partitions as bars, the largest part first: long and low is good. O(parts).

    They share one scale, by square root, so that small parts still differ.
    """
    step = math.ceil(max(map(len, splits), default=1) / width)
    top = max((sizes[0] for sizes in splits), default=1)
    roots = [[math.sqrt(size) for size in sizes[::step]] for sizes in splits]
    return [sparkline(heights, math.sqrt(max(top, 9)), glyphs) for heights in roots]
