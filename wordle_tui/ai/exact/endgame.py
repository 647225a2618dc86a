"""The exact worth of guesses once few words remain, under any odds and with no compiler.

Branch and bound, as in the kernel. A word's weight is a whole number, so no rounding settles a tie.
A set of guesses is an int with a bit for each, the commonest lowest.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache
from heapq import heapify, heappop, heappush
from itertools import product
from typing import NamedTuple

import numpy as np

from wordle_tui.ai.exact import Limit
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.patterns import Array, decode
from wordle_tui.ai.model.position import FEW_WORDS, Position
from wordle_tui.core.bundled import rarity
from wordle_tui.core.matcher import Clue
from wordle_tui.core.words import WordList

NEVER = 1 << 128
Members = tuple[int, ...]  # words, by their rank in chance
Parts = tuple[Members, ...]
MOST_BOARDS_WORDS, MOST_BOARDS_WORK = 16, 150_000  # over all the boards; outcomes looked at
TINY = 1e-9
Boards = tuple[tuple[int, ...], ...]  # the unsolved ones' words, by their places in `_rows`
Marks = tuple[int, ...]  # a guess's pattern for each of those words; WON for itself
Outcomes = list[tuple[float, Boards]]
WON = -1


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
    """An exact search of one board. It raises `TooHard` once `work` is spent or it is stopped."""

    @staticmethod
    def fits(position: Position) -> bool:
        return len(position.plausible_rows) <= FEW_WORDS

    def __init__(
        self, position: Position, keep_going: Callable[[], bool], work: int = Limit().endgame_steps
    ) -> None:
        self._position, self._keep_going, self.work = position, keep_going, work
        rows, arrays, cost_model = position.covered_rows, position.arrays, position.cost_model
        self._weights = list(cost_model.weights.values())
        self._loss = cost_model.loss if cost_model.given_loss else cost_model.beyond_totals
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

    def evaluate(self, word: str) -> Evaluation:
        position = self._position
        guess = 1 << int(self._bit_of[position.arrays.column_of[word]])
        split = self._split_by(guess, self._everyone, position.guesses_left)
        return self._as_worth(guess, self._try(split, self._pool, position.guesses_left, NEVER))

    def best(self, count: int, columns: Array, below: Evaluation | None = None) -> list[Evaluation]:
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
        """Add a word to a split, and update the bound.

        At best, a part's likeliest word is found by the next guess, and the others by the one
        after.
        """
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
            position.arrays.obeying(self._pool_columns, self._difficulty.constraints([clue]))
        )

    def _as_set(self, columns: Array) -> int:
        chosen = np.zeros(len(self._columns), bool)
        chosen[self._bit_of[columns]] = True
        return _as_int(chosen)

    def _word(self, guess: int) -> str:
        return self._position.words.guesses[int(self._columns[guess.bit_length() - 1])]

    def _as_worth(self, guess: int, cost: _Cost) -> Evaluation:
        lost, whole = cost.lost or 0, sum(self._weights)
        return Evaluation(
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
    """The bits that are set, which stand for guesses, the commonest first."""
    while guesses and most:
        lowest = guesses & -guesses
        yield lowest
        guesses ^= lowest
        most -= 1


class BoardsEndgame:
    """An exact search of several boards. It raises `TooHard` as `Endgame` does."""

    @staticmethod
    def fits(boards: Sequence[Position]) -> bool:
        """Whether these boards can be searched. They must be small, and share no candidate."""
        rows = np.concatenate([board.rows for board in boards])
        return len(np.unique(rows)) == len(rows) <= MOST_BOARDS_WORDS

    def __init__(self, boards: Sequence[Position], keep_going: Callable[[], bool]) -> None:
        self._position, self._keep_going, self._work = boards[0], keep_going, MOST_BOARDS_WORK
        self._rows = np.concatenate([board.rows for board in boards])
        ends = np.cumsum([len(board.rows) for board in boards]).tolist()
        self._start = tuple(
            tuple(range(end - len(b.rows), end)) for b, end in zip(boards, ends, strict=True)
        )
        self._memo: dict[Boards, float] = {(): 0}
        guesses = self._position.words.guesses
        columns = np.unique(np.concatenate([board.columns for board in boards]))
        block = self._position.arrays.block(self._rows, columns)
        # Of the guesses that part every board alike, the commonest stands for all.
        self._words: dict[Marks, str] = {}
        offered = zip((guesses[at] for at in columns.tolist()), block.T.tolist(), strict=True)
        for word, patterns in sorted(offered, key=lambda each: rarity(each[0])):
            self._words.setdefault(self._marks(patterns), word)

    def best(self) -> Evaluation:
        to_go, marks = self._best(self._start)
        return Evaluation(self._words[marks], to_go, 0, True)

    def evaluate(self, word: str) -> Evaluation:
        marks = self._marks(self._position.arrays.patterns(self._rows, word).tolist())
        return Evaluation(word, self._cost(self._outcomes(self._start, marks)), 0, True)

    def _marks(self, patterns: list[int]) -> Marks:
        """The patterns, renumbered so that guesses which split the words alike are equal."""
        green, marks = self._position.arrays.pattern_count - 1, []
        for board in self._start:
            own = patterns[board[0] : board[-1] + 1]
            marks += [WON if pattern == green else own.index(pattern) for pattern in own]
        return tuple(marks)

    def _best(self, boards: Boards) -> tuple[float, Marks]:
        words = [word for board in boards for word in board]
        sure = next((board[0] for board in boards if len(board) == 1), None)
        choices: dict[Marks, Marks] = {}
        for marks in self._words:
            # A word that is certain must be played anyway, and the sooner the more it tells.
            if sure is None or marks[sure] == WON:
                choices.setdefault(tuple(marks[word] for word in words), marks)
        options = [(self._outcomes(boards, marks), marks) for marks in choices.values()]
        bounded = [(1 + sum(p * _bound(b) for p, b in each), each, m) for each, m in options]
        least, best = math.inf, options[0][1]
        for bound, outcomes, marks in sorted(bounded, key=lambda each: round(each[0], 9)):
            if bound >= least - TINY:
                break
            if outcomes[0][1] != boards and (cost := self._cost(outcomes)) < least - TINY:
                least, best = cost, marks
        return least, best

    def _cost(self, outcomes: Outcomes) -> float:
        for _, boards in outcomes:
            if boards not in self._memo:
                is_plain = all(len(board) == 1 for board in boards)
                self._memo[boards] = len(boards) if is_plain else self._best(boards)[0]
        return 1 + sum(chance * self._memo[boards] for chance, boards in outcomes)

    def _outcomes(self, boards: Boards, marks: Marks) -> Outcomes:
        by_board = []
        for board in boards:
            parts: dict[int, list[int]] = {}
            for word in board:
                parts.setdefault(marks[word], []).append(word)
            by_board.append(
                [
                    (len(p) / len(board), () if mark == WON else tuple(p))
                    for mark, p in parts.items()
                ]
            )
        self._work -= math.prod(map(len, by_board))
        if self._work < 0 or not self._keep_going():
            raise TooHard
        return [
            (math.prod(chance for chance, _ in each), tuple(part for _, part in each if part))
            for each in product(*by_board)
        ]


def _bound(boards: Boards) -> float:
    """A lower bound: each board needs a guess of its own, and the next guess may miss."""
    return len(boards) + 1 - 1 / min(map(len, boards)) if boards else 0
