"""The records that compiled code passes around."""

from typing import NamedTuple

from wordle_tui.ai.model.patterns import Array

INFINITE = 1 << 60
# More than any total of guesses, so that one more win outweighs any number of guesses saved.
LOSS = 1 << 30
NO_GUESS = -1
UNLIMITED = 0  # as a number of guesses left
LEGAL = 255  # in a mask; so that the least of a count and its mask is the count, or 0


class Slab(NamedTuple):
    """A matrix of patterns. It has at least `vector.WIDTH` columns, padded if need be."""

    patterns: Array  # [row, column]
    letters: Array  # [place, column]
    real: Array  # [column]: LEGAL, or 0 for padding
    ceiling: Array  # [column]: no guess from here on makes more parts than this
    own: Array  # [row]: the column of that answer as a guess
    answers: Array  # [row]: its row on the first slab, which names it in the memo
    guesses: Array  # [column]: its column on the first slab


class Choices(NamedTuple):
    """The guesses to try in a position, best bound first."""

    slab: Slab
    rows: Array  # the candidates on it
    columns: Array
    merits: Array  # [choice]: twice its number of parts, plus one if it is a candidate


class Value(NamedTuple):
    cost: int  # only a lower bound, if there is no guess
    guess: int  # its column on the first slab, or NO_GUESS


class Partition(NamedTuple):
    """The candidates by the pattern of one guess, without the part that it wins at once."""

    members: Array  # the rows, part by part
    parts: Array  # [part, START | SIZE | PATTERN], the smallest first


START, SIZE, PATTERN = range(3)


class PartBounds(NamedTuple):
    total: int  # for the guess
    bounds: Array  # [part]
    unsolved: Array  # [part]: whether its bound may be less than its value


class Memo(NamedTuple):
    heads: Array  # [hash]: the newest entry with that hash; 0 for none
    entries: Array  # [entry, field]
    keys: Array  # every entry's whole key, end to end
    used: Array  # the entries, key cells and buckets in use


class Context(NamedTuple):
    """One thread's settings and scratch space."""

    width: int  # guesses to try in each position; the search is exhaustive only if INFINITE
    alphabet: int  # its size
    work: Array  # spent and allowed, in units of about one processor cycle
    stop: Array  # set by another thread
    part_of: Array  # [pattern]: all zero between uses
    recent: Array  # the rows that `counting` is comparing
