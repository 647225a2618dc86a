"""The records that compiled code passes around."""

from typing import NamedTuple

from wordle_tui.ai.patterns import Array

INFINITE = 1 << 60
# More than any total of guesses, so that one more win outweighs any number of guesses saved.
LOSS = 1 << 30
NO_GUESS = -1
UNLIMITED = 0  # as a number of guesses left
LEGAL = 255  # in a mask; so that the least of a count and its mask is the count, or 0


class Board(NamedTuple):
    """A matrix of patterns. It has at least `lanes.WIDTH` columns, padded if need be."""

    patterns: Array  # [row, column]
    letters: Array  # [place, column]
    real: Array  # [column]: LEGAL, or 0 for padding
    ceiling: Array  # [column]: no guess from here on makes more parts than this
    own: Array  # [row]: the column of that answer as a guess
    answers: Array  # [row]: its row on the first board, which names it in the memo
    guesses: Array  # [column]: its column on the first board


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
