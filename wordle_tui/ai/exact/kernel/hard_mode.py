"""Hard mode in arrays.

`must` holds, for each place, its green letter plus one (or 0); then, for each letter, how many
copies a guess needs. In normal mode it is empty.
"""

import numpy as np

from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.state import Slab
from wordle_tui.ai.model.patterns import Array


@compiled
def tighten(must: Array, letters: Array, column: int, pattern: int) -> Array:
    """What hard mode demands after one more clue. O(k + alphabet)."""
    if not len(must):
        return must
    length = len(letters)
    after = np.zeros(len(must), np.uint8)
    for place in range(length):
        letter, mark = letters[place, column], pattern % 3
        pattern //= 3
        if mark == 2:
            after[place] = letter + 1
        if mark > 0:
            after[length + letter] += 1
    for at in range(len(must)):
        after[at] = max(after[at], must[at])
    return after


@compiled
def legal_mask(slab: Slab, must: Array) -> Array:
    """`LEGAL` for each column that may be played, and 0 for the others. O(nk²), vectorised."""
    if not len(must):
        return slab.real
    letters, legal = slab.letters, slab.real.copy()
    length, columns = letters.shape
    for place in range(length):
        if must[place]:
            green = np.uint8(must[place] - 1)
            for column in range(columns):
                legal[column] = legal[column] if letters[place, column] == green else 0
    for at in range(length, len(must)):
        letter, needed, greens = np.uint8(at - length), must[at], 0
        for place in range(length if needed else 0):
            greens += must[place] == letter + 1
        if needed > greens:
            copies = np.zeros(columns, np.uint8)
            for place in range(length):
                for column in range(columns):
                    copies[column] += letters[place, column] == letter
            for column in range(columns):
                legal[column] = legal[column] if copies[column] >= needed else 0
    return legal
