"""Making a smaller slab: only the candidates' rows, and only the guesses that can matter."""

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.state import LEGAL, Slab
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.ai.model.patterns import Array

SCRAMBLE = 0x2545F4914F6CDD1D


@compiled
def gather(slab: Slab, rows: Array, columns: Array, merits: Array) -> Slab:
    """These rows and columns, the columns best first and every candidate among them. O(mn)."""
    padded = (len(columns) + WIDTH - 1) // WIDTH * WIDTH
    patterns = np.zeros((len(rows), padded), slab.patterns.dtype)
    letters = np.zeros((len(slab.letters), padded), np.uint8)
    real = np.zeros(padded, slab.patterns.dtype)
    ceiling, guesses = np.zeros(padded, np.int32), np.zeros(padded, np.int32)
    own, answers = np.empty(len(rows), np.int32), np.empty(len(rows), np.int32)
    moved_to = np.empty(len(slab.real), np.int32)
    for at, column in enumerate(columns):
        real[at], ceiling[at], guesses[at] = LEGAL, merits[at] // 2, slab.guesses[column]
        moved_to[column] = at
        for place in range(len(letters)):
            letters[place, at] = slab.letters[place, column]
    for at, row in enumerate(rows):
        own[at], answers[at] = moved_to[slab.own[row]], slab.answers[row]
        source, target = slab.patterns[row], patterns[at]
        for column in range(len(columns)):
            target[column] = source[np.uint32(columns[column])]
    return Slab(patterns, letters, real, ceiling, own, answers, guesses)


@compiled
def redundant(slab: Slab, rows: Array, columns: Array, alphabet: int, hard: bool) -> Array:
    """Which of `columns` another one makes needless, here and in every later position. O(nk³).

    A tile is dead if its mark is the same for every candidate.

    Rule 8: guesses with the same live tiles split the candidates alike, so one of them is enough.
    That needs dead tiles to have no say in what is legal later. So in hard mode only the letters
    that no candidate has are dead, and in strict mode, where greys are banned, it does not hold.

    Rule 9: a guess that has all of another's live tiles and more splits every part at least as
    finely, which can never cost more. Not in hard mode, where a finer clue also forbids more.
    """
    live = _live_tiles(slab, rows, columns, alphabet, hard)
    length = live.shape[1]
    slots = 4
    while slots < 4 * len(columns):
        slots *= 2
    table = np.full(slots, -1, np.int32)
    needless = np.zeros(len(columns), np.bool_)
    hashes = np.zeros(len(columns), np.int64)
    for at in range(len(columns)):
        for place in range(length):
            hashes[at] += _tile_hash(place, live[at, place])
        slot = _slot(table, hashes, hashes[at])
        if table[slot] < 0:
            table[slot] = at
        else:
            needless[at] = _covers(live, table[slot], at)
    for at in range(0 if hard else len(columns)):
        if needless[at]:
            continue
        # Look for guesses that are this one less one or two live tiles.
        for first in range(length):
            less_one = hashes[at] - _tile_hash(first, live[at, first])
            for second in range(first, length if live[at, first] else 0):
                less = less_one - (_tile_hash(second, live[at, second]) if second > first else 0)
                other = table[_slot(table, hashes, less)]
                if other >= 0 and other != at and _covers(live, at, other):
                    needless[other] = True
    return needless


@compiled
def _live_tiles(slab: Slab, rows: Array, columns: Array, alphabet: int, hard: bool) -> Array:
    """For each guess and place, the letter plus one if the tile is live, or else 0. O(nk²)."""
    letters, length = slab.letters, len(slab.letters)
    greens = np.zeros((length, alphabet), np.int32)
    with_copies = np.zeros((alphabet, length + 1), np.int32)  # candidates with at least so many
    for row in rows:
        column = slab.own[row]
        for place in range(length):
            letter = letters[place, column]
            greens[place, letter] += 1
            with_copies[letter, _copies(letters, column, letter, place + 1)] += 1
    live = np.zeros((len(columns), length), np.uint8)
    for at, column in enumerate(columns):
        for place in range(length):
            letter = letters[place, column]
            tells = 0 < greens[place, letter] < len(rows) or (hard and with_copies[letter, 1] > 0)
            for copies in range(1, _copies(letters, column, letter, length) + 1):
                tells = tells or 0 < with_copies[letter, copies] < len(rows)
            live[at, place] = letter + 1 if tells else 0
    return live


@compiled
def _copies(letters: Array, column: int, letter: int, places: int) -> int:
    copies = 0
    for place in range(places):
        copies += letters[place, column] == letter
    return copies


@compiled
def _tile_hash(place: int, tile: int) -> int:
    mixed = (place * 256 + tile) * SCRAMBLE
    return (mixed ^ (mixed >> 29)) * SCRAMBLE if tile else 0


@compiled
def _slot(table: Array, hashes: Array, wanted: int) -> int:
    slot = (wanted >> 32) & (len(table) - 1)
    while table[slot] >= 0 and hashes[table[slot]] != wanted:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@compiled
def _covers(live: Array, guess: int, other: int) -> bool:
    """Whether `guess` has every live tile of `other`. Checked, so that no hash is trusted. O(k)."""
    missing = 0
    for place in range(live.shape[1]):
        missing += live[other, place] != 0 and live[other, place] != live[guess, place]
    return missing == 0
