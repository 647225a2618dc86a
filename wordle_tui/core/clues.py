"""Clues from a game played elsewhere: reading them, and finding what they leave."""

from collections.abc import Sequence

from wordle_tui.core.bundled import COMMON_LEVEL, blocked, rarity
from wordle_tui.core.errors import Contradiction, WordleError
from wordle_tui.core.letters import fold
from wordle_tui.core.matcher import GREEN, GREY, YELLOW, Clue, eliminate, fitting
from wordle_tui.core.words import WordList

SPELLINGS = {GREEN: "g*2🟩🟧", YELLOW: "y?1🟨🟦", GREY: "b-._x0⬛⬜"}
MARK_OF = {symbol: mark for mark, symbols in SPELLINGS.items() for symbol in symbols}
FEW_LEFT = 10  # with so few listed answers left, unlisted ones are worth a mention
EMOJI_STYLE = "\ufe0f"  # follows a square in text pasted from some phones


def parse_clue(text: str, length: int) -> Clue:
    """Read "crane=BYBBG", in any of the spellings of a mark. O(k)."""
    guess, equals, symbols = fold(text).replace(EMOJI_STYLE, "").strip().partition("=")
    if not equals or not guess.isalpha():
        raise WordleError(f"{text!r} is not a clue: write guess=pattern, such as crane=BYBBG")
    if len(guess) != length:
        raise WordleError(f"{text}: the guess has {len(guess)} letters, not {length}")
    if unknown := [symbol for symbol in symbols if symbol not in MARK_OF]:
        raise WordleError(f"{text}: {unknown[0]!r} is no mark; use G, Y and B")
    if len(symbols) != length:
        raise WordleError(f"{text}: the pattern has {len(symbols)} marks, not {length}")
    return Clue(guess, "".join(MARK_OF[symbol] for symbol in symbols))


def widen(words: WordList, clues: Sequence[Clue]) -> WordList:
    """The list to use when no listed answer fits: every guess that does, common first.

    Raises `Contradiction` at the first clue that leaves no word at all. O(tnk + n log n).
    """
    left = list(words.guesses)
    for row, clue in enumerate(clues):
        left = eliminate(left, *clue)
        if not left:
            alone = not eliminate(words.guesses, *clue)
            why = "none gives that pattern" if alone else "it contradicts the clues before it"
            raise Contradiction(row, str(clue), why)
    by_rarity = tuple(sorted(words.guesses, key=rarity))
    return WordList(words.name, tuple(sorted(left, key=rarity)), by_rarity)


def common_unlisted(words: WordList, clues: Sequence[Clue]) -> list[str]:
    """Everyday words that fit the clues but are no listed answer, common first. O(tnk)."""
    hidden = blocked().union(words.answers)
    common = [word for word in words.guesses if rarity(word) <= COMMON_LEVEL and word not in hidden]
    return sorted(fitting(common, clues), key=rarity)
