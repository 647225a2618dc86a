"""A to Z, five by five, for tiles that have room. A cell is two dots, one above the other."""

from functools import cache

_DOTS = """
.###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
#...# ####. .#### ####. ##### #.... .###. #...# .###. .###. #...# ##### #...#

#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
"""
LETTERS = "abcdefghijklmnopqrstuvwxyz"
BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@cache
def large(letter: str) -> list[str]:
    """Three lines of five cells."""
    half, place = divmod(LETTERS.index(letter), 13)
    rows = [
        ".....",
        *(row.split()[place] for row in _DOTS.strip().split("\n\n")[half].splitlines()),
    ]
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
