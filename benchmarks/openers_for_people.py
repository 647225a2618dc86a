"""Which opener is best for a person: python -m benchmarks.openers_for_people [WORD...]"""

import math
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor

from wordle_tui import benchmark

OPENERS = [
    "slate",
    "trace",
    "crane",
    "stare",
    "least",
    "salet",
    "raise",
    "train",
    "house",
    "adieu",
    "audio",
]
GAMES = 20_000


def mean_and_margin(opener: str | None) -> tuple[float, float]:
    """A loss counts as 7. The margin is the standard error."""
    result = benchmark("human", opener=opener, games=GAMES)
    lengths = [
        min(7, length) for length, count in result.distribution.items() for _ in range(count)
    ]
    return statistics.fmean(lengths), statistics.stdev(lengths) / math.sqrt(GAMES)


def main() -> None:
    openers = [None, *(sys.argv[1:] or OPENERS)]
    with ProcessPoolExecutor() as pool:
        for opener, (mean, margin) in zip(openers, pool.map(mean_and_margin, openers), strict=True):
            print(f"{opener or 'its own':<10}{mean:.3f} ± {margin:.3f}", flush=True)


if __name__ == "__main__":
    main()
