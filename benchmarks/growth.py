"""Checks the Big-O claims of svar.md: the slope of log time against log size should be 1 or 0."""

import string
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from wordle_tui import Position, WordList, eliminate, match
from wordle_tui.ai.registry import create

Job = Callable[[], object]


def words(count: int, length: int, seed: int = 0) -> list[str]:
    rng = Random(seed)
    return ["".join(rng.choices(string.ascii_lowercase, k=length)) for _ in range(count)]


def matching(k: int) -> Job:
    return partial(match, *words(2, k))


def eliminating(m: int, k: int) -> Job:
    return partial(eliminate, words(m, k), "e" * k, "B" * k)


def choosing(name: str, n: int, m: int, k: int) -> Job:
    """One guess, with the list's tables already built. A clue keeps it from being remembered."""
    # Not `WordList.of`, which would refuse the long words that show the growth in k.
    answers = words(m, k)
    listed = WordList("random", tuple(answers), tuple(answers + words(n - m, k, seed=1)))
    position = Position(listed, clues=[("?" * k, "B" * k)])
    job = partial(create(name).choose, position)
    job()
    return job


def slope(title: str, expected: int, sizes: Sequence[int], make: Callable[[int], Job]) -> None:
    times = [min(timeit.repeat(make(size), number=3, repeat=5)) / 3 for size in sizes]
    measured = np.polyfit(np.log(sizes), np.log(times), 1)[0]
    verdict = "confirmed" if measured < expected + 0.3 else "GROWS FASTER"
    span = f"{sizes[0]:,} to {sizes[-1]:,}"
    print(f"{title:<22}{span:>18}  claimed {expected}  measured {measured:5.2f}  {verdict}")


def main() -> None:
    many, long = [4000, 8000, 16000, 32000], [8, 16, 32, 64]
    slope("match, in k", 1, [250, 1000, 4000, 16000], matching)
    slope("eliminate, in m", 1, many, lambda m: eliminating(m, 5))
    slope("eliminate, in k", 1, [50, 100, 200, 400], lambda k: eliminating(500, k))
    # Beyond some 10,000 candidates the arrays leave the cache, and each step gets dearer once.
    slope(
        "frequency, in m", 1, [1000, 2000, 4000, 8000], lambda m: choosing("frequency", 8000, m, 8)
    )
    slope("frequency, in k", 1, long, lambda k: choosing("frequency", 8000, 8000, k))
    slope("frequency, in n", 0, many, lambda n: choosing("frequency", n, 4000, 8))
    slope("entropy, in m", 1, [500, 1000, 2000, 4000], lambda m: choosing("entropy", 8000, m, 5))
    slope("entropy, in n", 1, many, lambda n: choosing("entropy", n, 500, 5))


if __name__ == "__main__":
    main()
