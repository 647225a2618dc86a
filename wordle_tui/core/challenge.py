"""Challenge codes, such as NZH-MMG-T99. A released code works for ever: tests pin them.

Six symbols hold the list, the rules and the word's place in the list, stirred so that like words
get unlike codes. Three more are checks, so any two codes differ in at least four symbols.
"""

import re
from contextlib import suppress

from wordle_tui.core.bundled import bundled, is_bundled, numbered
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame, Game
from wordle_tui.core.rules import DIFFICULTIES, MOST_GUESSES, ONE_BOARD, Rules
from wordle_tui.core.translation import tr

SYMBOLS = "0123456789BCDFGHJKLMNPQRSTVWXYZ"  # no vowels, so no words; and a prime number of them
LOOK_ALIKES = str.maketrans("OI", "01")
BASE, DATA, CHECKS = len(SYMBOLS), 6, 3
STIR, SHIFT = 548_507_447, 314_159_265
# Only ever add to the end.
LISTS = (
    "modern",
    "classic",
    "likely",
    "full",
    "english4",
    "english6",
    "english7",
    "english8",
    "spanish",
    "french",
    "german",
    "portuguese",
)
ROOM_FOR_LISTS = 64
MEANT_AS_A_CODE = re.compile(rf"\w{{2,4}}-\w{{2,4}}-\w{{2,4}}|[{SYMBOLS}]{{9}}", re.IGNORECASE)


def has_code(game: AnyGame) -> bool:
    return game.rules.mode == ONE_BOARD and is_bundled(game.words)


def code_of(game: AnyGame) -> str:
    if not is_bundled(game.words):
        raise WordleError(tr("A challenge needs a bundled list, which a friend has too"))
    if not has_code(game):
        raise WordleError(tr("A challenge is one word, so it cannot have this mode"))
    name = game.words.name
    number = numbered(name).index(game.deal) * ROOM_FOR_LISTS + LISTS.index(name)
    number = number * len(DIFFICULTIES) + DIFFICULTIES.index(game.rules.difficulty)
    number = (number * MOST_GUESSES + game.rules.max_guesses - 1) * STIR + SHIFT
    digits = [number // BASE**place % BASE for place in range(DATA)]
    text = "".join(SYMBOLS[digit] for digit in digits + _checks(digits))
    return "-".join(text[at : at + 3] for at in range(0, len(text), 3))


def game_of(code: str) -> Game:
    symbols = _symbols(code)
    if len(symbols) != DATA + CHECKS:
        raise WordleError(
            tr("A challenge code has 9 letters and digits, not {count}", count=len(symbols))
        )
    digits = [SYMBOLS.find(symbol) for symbol in symbols]
    if -1 in digits or digits[DATA:] != _checks(digits[:DATA]):
        raise WordleError(tr("That challenge code is mistyped"))
    stirred = sum(digit * BASE**place for place, digit in enumerate(digits[:DATA]))
    number, limit = divmod((stirred - SHIFT) * pow(STIR, -1, BASE**DATA) % BASE**DATA, MOST_GUESSES)
    number, difficulty = divmod(number, len(DIFFICULTIES))
    place, list_number = divmod(number, ROOM_FOR_LISTS)
    if list_number >= len(LISTS) or place >= len(numbered(LISTS[list_number])):
        raise WordleError(tr("That challenge code is mistyped, or from a newer wordle-tui"))
    name, rules = LISTS[list_number], Rules(max_guesses=limit + 1).at(DIFFICULTIES[difficulty])
    return Game(bundled(name), numbered(name)[place], rules)


def looks_like_a_code(text: str) -> bool:
    """Whether an SSH user name is a challenge code, perhaps a mistyped one.

    Codes have no vowels.
    """
    with suppress(WordleError):
        return bool(game_of(text))
    return bool(MEANT_AS_A_CODE.fullmatch(text)) and sum(map(text.upper().count, "AEIOU")) <= 2


def _symbols(code: str) -> str:
    return "".join(filter(str.isalnum, code.upper())).translate(LOOK_ALIKES)


def _checks(digits: list[int]) -> list[int]:
    weighted = list(enumerate(digits, start=1))
    return [(1 + sum(d * at**power for at, d in weighted)) % BASE for power in range(CHECKS)]
