"""Clues and patterns as people and programs write them, such as crane=BYBBG."""

from collections.abc import Iterable

from wordle_tui.core.errors import WordleError
from wordle_tui.core.languages import NO_LANGUAGE, Language
from wordle_tui.core.matcher import GREEN, GREY, YELLOW, Clue
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.core.words import WordList, as_word

SPELLINGS = {GREEN: "g*2🟩🟧", YELLOW: "y?1🟨🟦", GREY: "b-._x0⬛⬜"}
MARK_OF = {symbol: mark for mark, symbols in SPELLINGS.items() for symbol in symbols}
EMOJI_STYLE = "\ufe0f"  # follows a square in text pasted from some phones


def parse_clue(text: str, length: int, language: Language = NO_LANGUAGE) -> Clue:
    """Read "crane=BYBBG", in any spelling of the marks. The pattern follows the last "="."""
    guess, equals, symbols = text.rpartition("=")
    if not equals or not language.is_word(language.fold(guess).strip()):
        raise WordleError(
            tr("{text} is not a clue: write guess=pattern, such as crane=BYBBG", text=repr(text))
        )
    return checked_clue(guess, symbols, length, language)


def checked_clue(guess: str, pattern: str, length: int, language: Language = NO_LANGUAGE) -> Clue:
    """Check a clue that a person or a program gave, and return it in its stored form."""
    word, text = as_word(guess, language), f"{guess}={pattern}"
    if len(word) != length:
        raise WordleError(
            tr(
                "{text}: the guess has {count} letters, not {length}",
                text=text,
                count=len(word),
                length=length,
            )
        )
    if not isinstance(pattern, str):
        raise WordleError(f"{text}: a pattern is a string of G, Y and B")
    symbols = pattern.lower().replace(EMOJI_STYLE, "").strip()
    if unknown := [symbol for symbol in symbols if symbol not in MARK_OF]:
        raise WordleError(
            tr("{text}: {symbol} is no mark; use G, Y and B", text=text, symbol=repr(unknown[0]))
        )
    if len(symbols) != length:
        raise WordleError(
            tr(
                "{text}: the pattern has {count} marks, not {length}",
                text=text,
                count=len(symbols),
                length=length,
            )
        )
    return Clue(word, "".join(MARK_OF[symbol] for symbol in symbols))


def checked_clues(clues: Iterable[Clue | str], words: WordList) -> tuple[Clue, ...]:
    """Check clues given as pairs of guess and pattern, or as texts such as "crane=BYBBG"."""

    def checked(clue: Clue | str) -> Clue:
        if isinstance(clue, str):
            return parse_clue(clue, words.length, words.language)
        if not isinstance(clue, Iterable) or len(pair := tuple(clue)) != 2:
            raise WordleError(f"{clue!r} is not a clue: give a guess and its pattern")
        return checked_clue(pair[0], pair[1], words.length, words.language)

    if isinstance(clues, str) or not isinstance(clues, Iterable):
        raise WordleError(f"Give a list of clues, not {clues!r}")
    return tuple(map(checked, clues))


def parse_boards(
    texts: Iterable[str], boards: int, words: WordList
) -> tuple[tuple[Clue, ...], ...]:
    """Read each board's clues.

    A text has one pattern for each unsolved board: "crane=BYBBG,BBBBB".
    """
    clues: list[list[Clue]] = [[] for _ in range(boards)]
    for row, text in enumerate(texts, start=1):
        guess, equals, rest = text.rpartition("=")
        unsolved = [each for each in clues if not (each and each[-1].solved)]
        if equals and len(patterns := rest.split(",")) != len(unsolved):
            message = tr_later(
                "Row {row}, {text}: give a pattern for each unsolved board, with commas between. "
                "That is {wanted}, not {given}"
            )
            raise WordleError(
                tr(message, row=row, text=text, wanted=len(unsolved), given=len(patterns))
            )
        for board, pattern in zip(unsolved, rest.split(","), strict=False):
            board.append(parse_clue(f"{guess}{equals}{pattern}", words.length, words.language))
    return tuple(map(tuple, clues))


def open_boards(boards: Iterable[tuple[Clue, ...]]) -> tuple[tuple[Clue, ...] | None, ...]:
    """Each board's clues, with None in place of a board that is solved."""
    return tuple(None if clues and clues[-1].solved else clues for clues in boards)
