"""The order in which a proof takes the first guesses."""

from collections import Counter
from collections.abc import Sequence

LEADERS = 64  # so many go first by their promise, as the best is nearly always among them
FEWEST_CANDIDATES = 1000  # with fewer, rule 3 ends the proof long before the last guess


def proof_order(guesses: Sequence[str], candidates: Sequence[str]) -> list[int]:
    """The guesses' ranks: the leaders, and then the others by their letters. O(n log n).

    Guesses with the same common letters leave nearly the same parts. If they follow each other,
    the memo and rule 13 know most of those parts already.
    """
    ranks = list(range(len(guesses)))
    if len(candidates) < FEWEST_CANDIDATES:
        return ranks
    counts = Counter(letter for word in candidates for letter in set(word))

    def letters(rank: int) -> list[tuple[int, str]]:
        return sorted((-counts[letter], letter) for letter in set(guesses[rank]))

    return ranks[:LEADERS] + sorted(ranks[LEADERS:], key=letters)
