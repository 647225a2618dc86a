"""Checks the Big-O claims of svar.md: the slope of log time against log size should be 1 or 0."""

import string
import time
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from wordle_tui import Position, WordList
from wordle_tui.ai.model import patterns
from wordle_tui.ai.strategies.heuristics import _openers as remembered_openers
from wordle_tui.ai.strategies.heuristics import _tile_counts as tile_counts
from wordle_tui.ai.strategies.registry import create
from wordle_tui.core.matcher import Clue, eliminate, match

Job = Callable[[], object]


def words(count: int, length: int, seed: int = 0) -> list[str]:
    rng = Random(seed)
    return ["".join(rng.choices(string.ascii_lowercase, k=length)) for _ in range(count)]


def matching(k: int) -> Job:
    return partial(match, *words(2, k))


def eliminating(m: int, k: int) -> Job:
    return partial(eliminate, words(m, k), "e" * k, "B" * k)


def choosing(name: str, n: int, m: int, k: int, after_a_clue: bool = False) -> Job:
    """One guess from cold: the list is loaded, and none of the AI's tables for it is built."""
    # Not `WordList.of`, which would refuse the long words that show the growth in k.
    answers = words(m, k)
    listed = WordList("random", tuple(answers), tuple(answers + words(n - m, k, seed=1)))
    assert listed.alphabet and listed.fingerprint  # as loading a list leaves it
    strategy = create(name)
    clues = [Clue(answers[0], match(answers[0], answers[1]))] if after_a_clue else []
    caches = [each for each in vars(patterns).values() if hasattr(each, "cache_clear")]

    def job() -> None:
        for remembered in (*caches, tile_counts, remembered_openers):
            remembered.cache_clear()
        strategy.choose(Position(listed, clues=clues))

    return job


def slope(title: str, expected: int, sizes: Sequence[int], make: Callable[[int], Job]) -> None:
    jobs = [make(size) for size in sizes]
    times = [min(timeit.repeat(job, timer=time.process_time, number=3, repeat=5)) for job in jobs]
    measured = np.polyfit(np.log(sizes), np.log(times), 1)[0]
    verdict = "confirmed" if measured < expected + 0.3 else "GROWS FASTER"
    span = f"{sizes[0]:,} to {sizes[-1]:,}"
    print(f"{title:<32}{span:>18}  claimed {expected}  measured {measured:5.2f}  {verdict}")


def main() -> None:
    some, many, long = [1000, 2000, 4000, 8000], [4000, 8000, 16000, 32000], [8, 16, 32, 64]
    slope("match, in k", 1, [250, 1000, 4000, 16000], matching)
    slope("eliminate, in m", 1, many, lambda m: eliminating(m, 5))
    slope("eliminate, in k", 1, [50, 100, 200, 400], lambda k: eliminating(500, k))
    # Beyond some 10,000 candidates the arrays leave the cache, and each step gets dearer once.
    slope("frequency, in m", 1, some, lambda m: choosing("frequency", 8000, m, 8))
    slope("frequency, in k", 1, long, lambda k: choosing("frequency", 8000, 8000, k))
    slope("frequency, in n", 0, many, lambda n: choosing("frequency", n, 4000, 8))
    after_a_clue = partial(choosing, "frequency", after_a_clue=True)
    slope("frequency after a clue, in m", 1, some, lambda m: after_a_clue(8000, m, 8))
    # A letter's places are kept in 16 bits. With few words, a term in 2^k would stand out.
    for m in (8000, 100):
        title = f"the same, in k, with m = {m:,}"
        slope(title, 1, [4, 8, 12, 16], lambda k, m=m: after_a_clue(m, m, k))
    slope("frequency after a clue, in n", 0, many, lambda n: after_a_clue(n, 4000, 8))
    slope("score strategy, in m", 1, some, lambda m: choosing("score", 8000, m, 8))
    for name in ("score", "eliminate"):
        slope(f"{name} strategy, in n", 0, many, lambda n, name=name: choosing(name, n, 4000, 8))
    slope("random, in n", 1, many, lambda n: choosing("random", n, 4000, 8))
    slope("entropy, in m", 1, [500, 1000, 2000, 4000], lambda m: choosing("entropy", 8000, m, 5))
    slope("entropy, in n", 1, many, lambda n: choosing("entropy", n, 500, 5))
    lengths = {3**k: k for k in (7, 8, 9, 10)}
    slope("entropy, in 3^k", 1, list(lengths), lambda p: choosing("entropy", 2000, 50, lengths[p]))


if __name__ == "__main__":
    main()
