"""The exact worth of guesses once few words remain, under any odds and with no compiler.

Branch and bound, as in the kernel. A word's weight is a whole number, so no rounding settles a tie.
A set of guesses is an int with a bit for each, the commonest lowest.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache
from heapq import heapify, heappop, heappush
from typing import NamedTuple

import numpy as np

from wordle_tui.ai.model.patterns import Array, decode
from wordle_tui.ai.model.position import FEW_WORDS, Position
from wordle_tui.ai.model.worth import Worth
from wordle_tui.core.matcher import Clue
from wordle_tui.core.words.bundled import rarity
from wordle_tui.core.words.word_list import WordList

MOST_WORK = 1_000_000  # steps; about two seconds
NEVER = 1 << 128

Members = tuple[int, ...]  # words, by their rank in chance
Parts = tuple[Members, ...]


class TooHard(Exception):
    pass


class _Cost(NamedTuple):
    total: int  # weighted guesses and losses; only a lower bound, if `lost` is None
    lost: int | None


class _Split(NamedTuple):
    """The guesses that make these parts."""

    bound: int
    guesses: int
    parts: Parts


class Endgame:
    """Any method raises `TooHard` once its `work` is spent, or `keep_going` says no."""

    @staticmethod
    def fits(position: Position) -> bool:
        return len(position.plausible_rows) <= FEW_WORDS

    def __init__(
        self, position: Position, keep_going: Callable[[], bool], work: int = MOST_WORK
    ) -> None:
        self._position, self._keep_going, self.work = position, keep_going, work
        rows, arrays, stakes = position.covered_rows, position.arrays, position.stakes
        self._weights = list(stakes.weights.values())
        self._loss = stakes.loss if stakes.given_loss else stakes.beyond_totals
        self._everyone = tuple(range(len(rows)))
        self._columns, self._bit_of = _by_commonness(position.words)
        self._block = block = arrays.block(rows, self._columns)
        own = arrays.answer_columns[rows]
        self._own = [1 << bit for bit in self._bit_of[own].tolist()]
        # The guesses that give two words the same pattern.
        self._alike = [[_as_int(block[a] == block[b]) for a in range(b)] for b in self._everyone]
        self._pool_columns = np.union1d(
            position.under(position.variant.with_rude_probes).columns, own
        )
        self._pool = self._as_set(self._pool_columns)
        self._difficulty = position.rules.difficulty
        self._memo: dict[tuple[Members, int, Hashable], _Cost] = {}
        self._legal = cache(self._legal_after)

    def worth(self, word: str) -> Worth:
        position = self._position
        guess = 1 << int(self._bit_of[position.arrays.column_of[word]])
        split = self._split_by(guess, self._everyone, position.guesses_left)
        return self._as_worth(guess, self._try(split, self._pool, position.guesses_left, NEVER))

    def best(self, count: int, columns: Array, below: Worth | None = None) -> list[Worth]:
        """The best of `columns` that cost less than `below`; of equal ones, the commonest."""
        left, whole, beta = self._position.guesses_left, sum(self._weights), NEVER
        if below:
            beta = round(below.to_go * whole) + self._loss * round(below.risk * whole)
        found: list[tuple[_Cost, int]] = []
        for split in self._splits(self._everyone, self._as_set(columns), left, lambda: beta):  # noqa: B023
            if (cost := self._try(split, self._pool, left, beta)).total < beta:
                found += [(cost, guess) for guess in _each(split.guesses, count)]
                found = sorted(found, key=lambda each: (each[0].total, each[1]))[:count]
                if len(found) == count:
                    beta = found[-1][0].total + 1
        return [self._as_worth(guess, cost) for cost, guess in found]

    def _least(self, members: Members, pool: int, left: int, beta: int) -> _Cost:
        """The cost of best play, if that is below `beta`. With `left` at 0 there is no limit."""
        if left >= len(members):  # a limit that cannot bind
            left = 0
        key = members, left, self._difficulty.cache_key(pool)
        known = self._memo.get(key)
        if known and (known.lost is not None or known.total >= beta):
            return known
        best = _Cost(beta, None)
        for split in self._splits(members, pool, left, lambda: best.total):  # noqa: B023
            if (cost := self._try(split, pool, left, best.total)).total < best.total:
                best = cost
        self._memo[key] = best
        return best

    def _try(self, split: _Split, pool: int, left: int, beta: int) -> _Cost:
        """The cost of a guess, if that is below `beta`."""
        self._spend(len(split.parts))
        total, lost, weights = split.bound, 0, self._weights
        for part in split.parts:
            whole = sum(weights[member] for member in part)
            rest = whole - weights[part[0]]
            if left == 1:
                lost += whole
            lost_next = rest if left == 2 else 0
            if len(part) <= 2:  # the bound is exact
                lost += lost_next
                continue
            bound = whole + rest + self._loss * lost_next
            legal = (
                pool & self._legal(split.guesses, part[0])
                if self._difficulty.limits_guesses
                else pool
            )
            cost = self._least(part, legal, max(0, left - 1), beta - total + bound)
            total += cost.total - bound
            lost += cost.lost or 0
            if total >= beta:
                break
        return _Cost(total, lost if total < beta else None)

    def _splits(
        self, members: Members, pool: int, left: int, beta: Callable[[], int]
    ) -> Iterator[_Split]:
        """Each useful way to part these words, in the order of the bounds, while below `beta`.

        The probes are sorted out a word at a time, so those that go wrong early cost no more work.
        """
        own = [self._own[member] for member in members if self._own[member] & pool]
        heap = [(self._split_by(guess, members, left), len(members)) for guess in own]
        if left != 1 and (probes := pool ^ sum(own)):
            least = 2 * sum(self._weights[member] for member in members)
            heap.append((_Split(least, probes, ()), 0))
        heapify(heap)
        while heap and heap[0][0].bound < beta():
            split, placed = heappop(heap)
            if placed < len(members):
                for finer in self._place(members[placed], split, left):
                    heappush(heap, (finer, placed + 1))
            elif self._difficulty.limits_guesses and max(map(len, split.parts), default=0) > 2:
                # Guesses that part the words alike still differ in what they forbid.
                if len(split.parts[0]) < len(members):
                    yield from (split._replace(guesses=one) for one in _each(split.guesses))
            elif not split.parts or len(split.parts[0]) < len(members):
                yield split

    def _place(self, member: int, split: _Split, left: int) -> Iterator[_Split]:
        """At best a part's likeliest word is found by the next guess, and the rest by one more."""
        bound, guesses, parts = split
        self._spend(1 + len(parts) // 4)
        joining = self._weights[member]
        if left == 2:
            joining *= 1 + self._loss
        for at, part in enumerate(parts):
            if alike := guesses & self._alike[member][part[0]]:
                joined = (*parts[:at], (*part, member), *parts[at + 1 :])
                yield _Split(bound + joining, alike, joined)
                guesses ^= alike
        if guesses:
            yield _Split(bound, guesses, (*parts, (member,)))

    def _split_by(self, guess: int, members: Members, left: int) -> _Split:
        self._spend(1 + len(members) // 4)
        patterns, weights = self._block[:, guess.bit_length() - 1].tolist(), self._weights
        parts: dict[int, list[int]] = {}
        bound, lost_after = 0, left or NEVER
        for member in members:
            if self._own[member] == guess:
                turns = 1
            else:
                turns = 3 if patterns[member] in parts else 2
                parts.setdefault(patterns[member], []).append(member)
            cost = turns + self._loss if turns > lost_after else turns
            bound += weights[member] * cost
        return _Split(bound, guess, tuple(map(tuple, parts.values())))

    def _legal_after(self, guess: int, member: int) -> int:
        position = self._position
        pattern = decode(int(self._block[member, guess.bit_length() - 1]), position.words.length)
        self._spend(20)
        clue = Clue(self._word(guess), pattern)
        return self._as_set(
            position.arrays.obeying(self._pool_columns, self._difficulty.demands([clue]))
        )

    def _as_set(self, columns: Array) -> int:
        chosen = np.zeros(len(self._columns), bool)
        chosen[self._bit_of[columns]] = True
        return _as_int(chosen)

    def _word(self, guess: int) -> str:
        return self._position.words.guesses[int(self._columns[guess.bit_length() - 1])]

    def _as_worth(self, guess: int, cost: _Cost) -> Worth:
        lost, whole = cost.lost or 0, sum(self._weights)
        return Worth(
            self._word(guess), (cost.total - self._loss * lost) / whole, lost / whole, True
        )

    def _spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0 or not self._keep_going():
            raise TooHard


@lru_cache(maxsize=4)
def _by_commonness(words: WordList) -> tuple[Array, Array]:
    """The column of each bit, and the bit of each column."""
    columns = np.argsort([rarity(word) for word in words.guesses], kind="stable")
    return columns, np.argsort(columns)


def _as_int(flags: Array) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _each(guesses: int, most: int = NEVER) -> Iterator[int]:
    """The commonest first."""
    while guesses and most:
        lowest = guesses & -guesses
        yield lowest
        guesses ^= lowest
        most -= 1
