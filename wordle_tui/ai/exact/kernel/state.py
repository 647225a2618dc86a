"""The records that compiled code passes around."""

from typing import NamedTuple

from wordle_tui.ai.exact.kernel.memory import Pointer

INFINITE = 1 << 60
NO_GUESS = -1
UNLIMITED = 0  # as a number of guesses left


class Slab(NamedTuple):
    """A matrix of patterns. It has at least `vector.WIDTH` columns, padded if need be."""

    words: int  # the columns that are not padding
    columns: int
    renumbered: bool  # whether each column numbers its patterns in its own way, common ones first
    patterns: Pointer  # [row, column]
    letters: Pointer  # [place, column]
    ceiling: Pointer  # [column]: no guess from here on has more reach than this
    own: Pointer  # [row]: the column of that answer as a guess
    families: Pointer  # [row, place]: a number shared by the answers that differ only there
    answers: Pointer  # [row]: its row on the first slab, which names it in the memo
    guesses: Pointer  # [column]: its column on the first slab


class Node(NamedTuple):
    """A position."""

    slab: Slab
    rows: Pointer  # of the candidates, the heaviest first
    size: int  # how many they are
    weights: Pointer  # of each; all 1 under equal odds
    weight: int  # of them all
    must: Pointer  # see `hard_mode`
    left: int  # guesses


class Neighbours(NamedTuple):
    """The latest sets of a node's candidates whose reach was counted. See `neighbours`."""

    blocks: int  # of `vector.WIDTH` sets each; 0 if none are kept
    added: Pointer  # how many sets have been added
    sets: Pointer  # [block, candidate, set]: 1 if it is a member
    reaches: Pointer  # [block, set]: no guess has more
    narrow_reaches: Pointer  # the same in bytes, which do for small sets under equal odds


class Choices(NamedTuple):
    """The guesses to try in a position."""

    node: Node
    merits: Pointer  # [column]: see `bounds`
    hopeful: Pointer  # [column]: the same, but 0 for those that are known to be too costly
    hopeless: int  # the least that one of those costs
    top: int  # the merit to begin with; none is higher
    neighbours: Neighbours
    slab_due: int  # a smaller slab is worth making once so much work is spent


class Value(NamedTuple):
    cost: int  # only a lower bound, if there is no guess
    guess: int  # its column on the first slab, or NO_GUESS
    reach: int  # no guess has more; 0 if that is unknown


class Partition(NamedTuple):
    """The candidates by the pattern of one guess. Only some parts are listed, the largest first."""

    reach: int  # over all the parts
    listed: int
    starts: Pointer  # [part]: into `members`; and last, where the listed ones end
    members: Pointer  # places in the node's `rows`


class Memo(NamedTuple):
    heads: Pointer  # [hash]: the newest entry with that hash; 0 for none
    entries: Pointer  # [entry, field]
    keys: Pointer  # every entry's whole key, end to end
    counts: Pointer  # the entries, key cells and buckets in use; then how many there can be


SPENT, ALLOWED = range(2)  # in `Context.work`


class Context(NamedTuple):
    """One thread's settings and scratch space."""

    length: int  # of a word
    alphabet: int  # its size
    patterns: int  # how many there are
    demands: int  # cells in a node's `must`; 0 in normal mode
    strict: bool
    loss: int  # the guesses that a lost game counts as, besides its own
    beyond_totals: int  # more than any total of guesses
    width: int  # guesses to try in each position; the search is exhaustive only if INFINITE
    work: Pointer  # in units of about one processor cycle
    stop: Pointer  # set by another thread
    stack: Pointer
    tally: Pointer  # [pattern]: all zero between uses
    last_seen: Pointer  # [pattern]: the call of `reach_of` that met it last; then, the latest call
    family_sizes: Pointer  # [family]: all zero between uses
    numbers: Pointer  # [lane, pattern]: all zero between uses
    merit_type: Pointer  # to nothing; its numbers are twice as wide as patterns
