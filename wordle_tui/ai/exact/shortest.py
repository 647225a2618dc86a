"""The shortest forced win against the adversary. docs/search.md explains it.

The host's reply is fixed, so a win is one line of guesses: it is found by iterative deepening.
A line of d guesses must leave one word after d - 1 of them.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from wordle_tui.ai.model.measures import block_of
from wordle_tui.ai.model.patterns import Array, decode
from wordle_tui.ai.model.position import Position
from wordle_tui.core.bundled import rarity
from wordle_tui.core.matcher import Clue
from wordle_tui.core.modes import reluctance
from wordle_tui.core.words import WordList

MOST_WORK = 400_000_000  # cells of the matrix, for one length and one choice of guesses
PAIRS, PAIRED_WORDS = 1500, 1200
BLOCK_CELLS = 1 << 18


class Win(NamedTuple):
    guesses: tuple[str, ...]
    proven: bool  # that no guesses in the whole list win sooner


class _OutOfWork(Exception):
    pass


def reply(position: Position, guess: str) -> Position:
    """The position after the adversary has answered."""
    sizes = position.part_sizes(guess)
    return position.with_clue(Clue(guess, min(sizes, key=lambda p: (-sizes[p], reluctance(p)))))


def shortest_win(position: Position, keep_going: Callable[[], bool] = lambda: True) -> Win:
    """The shortest win, in the words on offer if they win as soon as any others.

    Otherwise it may use any word but the avoided probes.
    """
    known = _known(position.variant)
    if position.clues in known:
        return known[position.clues]
    win = _deepen(position, keep_going)
    if keep_going():
        for turn, guess in enumerate(win.guesses):
            known[position.clues] = Win(win.guesses[turn:], win.proven)
            position = reply(position, guess)
    return win


@lru_cache(maxsize=4)
def _known(variant: object) -> dict[tuple[Clue, ...], Win]:
    """A win that was found earlier. The rest of a shortest win is a shortest win too."""
    return {}


def _deepen(position: Position, keep_going: Callable[[], bool]) -> Win:
    unfamiliar_too = position.under(position.variant.with_vocabulary("all"))
    avoided_too = unfamiliar_too.under(unfamiliar_too.variant.with_rude_probes)
    greedy, proven = _greedy(position), True

    def attempt(start: Position, length: int) -> tuple[str, ...] | None:
        with suppress(_OutOfWork):
            return _Search(keep_going).line(start, length)
        return None

    for length in range(2, len(greedy)):
        try:
            line = _Search(keep_going).line(avoided_too, length)
        except _OutOfWork:
            proven = False
            continue
        if not line:
            continue
        for offer in (position, unfamiliar_too):
            found = line if _is_on_offer(offer, line) else attempt(offer, length)
            if found:
                return Win(found, proven)
        proven = False  # only an avoided probe wins so soon
    return Win(greedy, proven)


def _is_on_offer(position: Position, line: tuple[str, ...]) -> bool:
    for guess in line:
        if position.arrays.column_of[guess] not in position.columns:
            return False
        position = reply(position, guess)
    return True


def _greedy(position: Position) -> tuple[str, ...]:
    line: list[str] = []
    while len(position.rows) > 1:
        columns = position.columns
        sizes, _ = _replies(position, columns)
        line.append(_commonest(position, columns[sizes == sizes.min()]))
        position = reply(position, line[-1])
    return (*line, *position.candidates)


class _Search:
    def __init__(self, keep_going: Callable[[], bool]) -> None:
        self._keep_going, self._work = keep_going, MOST_WORK

    def line(self, position: Position, length: int) -> tuple[str, ...] | None:
        """A win in at most so many guesses. None means that there is none."""
        if len(position.rows) == 1:
            return position.candidates
        if length == 1 or len(position.rows) > position.arrays.pattern_count ** (length - 1):
            return None
        for guess in self._hopefuls(position, length):
            if rest := self.line(reply(position, guess), length - 1):
                return guess, *rest
        return None

    def _hopefuls(self, position: Position, length: int) -> Iterator[str]:
        """The guesses that may begin such a win, those that leave the fewest words first."""
        columns, guesses = position.columns, position.words.guesses
        sizes, codes = _replies(position, columns)
        self._spend(len(position.rows) * len(columns) + 200_000)
        if length == 2:
            if sizes.min() == 1:
                yield _commonest(position, columns[sizes == 1])
            return
        order = np.lexsort((_rarities(position.words)[columns], sizes))
        order = order[sizes[order] < len(position.rows)]
        if length == 3:
            order = order[sizes[order] <= position.arrays.pattern_count]
            for at in self._splittable(position, columns[order], codes[order]):
                yield guesses[columns[order[at]]]
        else:
            yield from (guesses[column] for column in columns[order].tolist())

    def _splittable(self, position: Position, firsts: Array, codes: Array) -> Iterator[int]:
        """The places in `firsts` after which some guess tells all the words left apart.

        Few guesses tell two like words apart. So each first guess starts with every second one as
        a bit, and each pair of like words that it leaves strikes most of them out.
        """
        block = position.arrays.matrix(position.rows)[position.rows].take(position.columns, axis=1)
        pairs = _like_pairs(position)
        apart = np.packbits(block[pairs[:, 0]] != block[pairs[:, 1]], axis=1)
        firsts, start = np.searchsorted(position.columns, firsts), 0
        while start < len(firsts):
            stop = min(len(firsts), start + 32 + min(3 * start, 4000))
            kept = block[:, firsts[start:stop]] == codes[start:stop]
            seen: set[bytes] = set()
            holds = np.ascontiguousarray((kept[pairs[:, 0]] & kept[pairs[:, 1]]).T)
            for at, words in enumerate(np.ascontiguousarray(kept.T)):
                if (
                    not position.rules.difficulty.limits_guesses
                ):  # there the guess also has a say in what is legal
                    if (key := words.tobytes()) in seen:
                        continue
                    seen.add(key)
                alive = np.bitwise_and.reduce(apart[np.flatnonzero(holds[at])[:48]], initial=255)
                if alive.any() and _tells_apart(block, np.flatnonzero(words), alive):
                    yield start + at
            self._spend(5_000 * (stop - start))
            start = stop

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0 or not self._keep_going():
            raise _OutOfWork


def _tells_apart(block: Array, rows: Array, alive: Array) -> bool:
    columns = np.flatnonzero(np.unpackbits(alive, count=block.shape[1]))
    patterns = np.sort(block[np.ix_(rows, columns)], axis=0)
    return bool((patterns[1:] != patterns[:-1]).all(axis=0).any())


def _like_pairs(position: Position) -> Array:
    """Pairs of places in `rows`, those with the most tiles and letters in common first."""
    answers, rows = position.arrays.answers, position.rows[:PAIRED_WORDS]
    letters = answers.letters[rows]
    has = (answers.places[:, rows] > 0).astype(np.float32)
    common = has.T @ has
    unshared = common.diagonal()[:, None] + common.diagonal() - 2 * common
    moved = sum(place[:, None] != place for place in letters.T)
    first, second = np.triu_indices(len(rows), 1)
    distances = (2 * unshared + moved).astype(np.uint8)[first, second]
    closest = np.argsort(distances, kind="stable")[:PAIRS]
    return np.stack([first[closest], second[closest]], axis=1)


def _replies(position: Position, columns: Array) -> tuple[Array, Array]:
    """For each guess, how many words the host keeps, and with which pattern. O((m + 3^k) n)."""
    rows, patterns = position.rows, position.arrays.pattern_count
    matrix, eagerness = position.arrays.matrix(rows), _eagerness(position.words.length)
    step, keys = max(16, BLOCK_CELLS // max(len(rows), patterns // 4)), []
    for start in range(0, len(columns), step):
        block = block_of(matrix, rows, columns[start : start + step])
        cells = block + np.arange(block.shape[1]) * patterns
        counts = np.bincount(cells.ravel(), minlength=block.shape[1] * patterns)
        if len(rows) < patterns:
            keys.append((counts.take(cells) * patterns + eagerness.take(block)).max(axis=0))
        else:
            keys.append((counts.reshape(-1, patterns) * patterns + eagerness).max(axis=1))
    sizes, ranks = np.divmod(np.concatenate(keys), patterns)
    return sizes, np.argsort(eagerness)[ranks]


@cache
def _eagerness(length: int) -> Array:
    """Each pattern's rank in the adversary's tie-break. The highest is chosen."""
    order = sorted(range(3**length), key=lambda code: reluctance(decode(code, length)))
    return np.argsort(order[::-1])


@lru_cache(maxsize=4)
def _rarities(words: WordList) -> Array:
    return np.array([rarity(word) for word in words.guesses])


def _commonest(position: Position, columns: Array) -> str:
    return position.words.guesses[int(columns[_rarities(position.words)[columns].argmin()])]
