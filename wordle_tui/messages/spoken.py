"""The board and the keyboard in short sentences, for plain mode to say."""

from collections.abc import Iterable, Iterator
from functools import reduce

from wordle_tui.core.game import AnyGame, Clues
from wordle_tui.core.matcher import GREEN, GREY, YELLOW, Clue, key_marks
from wordle_tui.core.rules import BLANK, known_greens, revealed_letters, unmet_so_far
from wordle_tui.core.text import ordinal
from wordle_tui.core.translation import tr, tr_later, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages.hints import known

MARK_NAMES = {GREEN: tr_later("correct"), YELLOW: tr_later("elsewhere"), GREY: tr_later("absent")}


def marks(words: WordList, clue: Clue) -> str:
    if clue.solved:
        return tr("All correct.")
    tiles = zip(*clue, strict=True)
    return ", ".join(f"{words.show(letter)} {tr(MARK_NAMES[mark])}" for letter, mark in tiles) + "."


def turn(game: AnyGame, at: int) -> Iterator[str]:
    """One guess, on each board that it was played on."""
    word = game.words.show_as_is(game.guesses[at])
    if game.board_count == 1:
        yield f"{word}: {marks(game.words, game.clues[at])}"
        return
    yield f"{word}:"
    for number, clues in enumerate(game.board_clues, start=1):
        if at < len(clues):
            yield tr("Board {number}: {text}", number=number, text=marks(game.words, clues[at]))


def boards(game: AnyGame) -> Iterator[str]:
    if not game.guesses:
        yield tr("No guesses yet.")
    elif game.board_count == 1:
        yield from _rows(game.words, game.clues)
    else:
        for number, clues in enumerate(game.board_clues, start=1):
            if clues and clues[-1].solved:
                word = game.words.show_as_is(clues[-1].guess)
                yield tr("Board {number} is solved: {word}.", number=number, word=word)
            else:
                yield tr("Board {number}:", number=number)
                yield from _rows(game.words, clues)


def _rows(words: WordList, clues: Clues) -> Iterator[str]:
    for number, clue in enumerate(clues, start=1):
        yield f"{number}. {words.show_as_is(clue.guess)}: {marks(words, clue)}"


def letters(game: AnyGame) -> Iterator[str]:
    if game.board_count == 1:
        yield " ".join(_known(game.words, game.clues))
    else:
        for number, clues in enumerate(game.open_boards, start=1):
            if clues is not None:
                text = " ".join(_known(game.words, clues))
                yield tr("Board {number}. {text}", number=number, text=text)
    untried = sorted(set(game.words.alphabet) - set("".join(game.guesses)))
    yield tr("Untried: {letters}.", letters=_listed(game.words, untried) or tr("none"))


def _known(words: WordList, clues: Clues) -> Iterator[str]:
    tiles = [(at, *tile) for clue in clues for at, tile in enumerate(zip(*clue, strict=True), 1)]
    placed = {at: letter for at, letter, mark in sorted(tiles) if mark == GREEN}
    if placed:
        places = ", ".join(f"{words.show(letter)} {ordinal(at)}" for at, letter in placed.items())
        yield tr("Correct: {places}.", places=places)
    best = key_marks(clues)
    for letter in sorted(best):
        shown, found = words.show(letter), [*placed.values()].count(letter)
        copies = max(revealed_letters(clue)[letter] for clue in clues)
        tried = sorted({at for at, each, mark in tiles if each == letter and mark != GREEN})
        where = _either([ordinal(at) for at in tried])
        if copies > found > 0:
            yield tr("Another {letter} is elsewhere, not {places}.", letter=shown, places=where)
        elif copies > found:
            yield tr("{letter} is elsewhere, not {places}.", letter=shown, places=where)
        if copies and any((each, mark) == (letter, GREY) for _, each, mark in tiles):
            yield trn(
                "There is only one {letter}.",
                "There are exactly {count} {letter}s.",
                copies,
                letter=shown,
            )
        elif copies > 1:
            yield tr("There are at least {count} {letter}s.", count=copies, letter=shown)
    absent = sorted(letter for letter, mark in best.items() if mark == GREY)
    yield tr("Absent: {letters}.", letters=_listed(words, absent) or tr("none yet"))


def _either(items: list[str]) -> str:
    return reduce(
        lambda first, last: tr("{first} or {last}", first=first, last=last), items or [""]
    )


def draft(row: str, game: AnyGame) -> Iterator[str]:
    """Whether a row with blanks fits the clues so far."""
    words = game.words
    row = row.ljust(words.length, BLANK)
    yield ", ".join(tr("blank") if each == BLANK else words.show(each) for each in row) + "."
    for number, clues in enumerate(game.open_boards, start=1):
        if clues is not None:
            text = tr("It goes against no clue.")
            if constraint := unmet_so_far(row, clues):
                text = f"{tr('Ignores a clue: {fact}', fact=known(constraint, words))}."
            yield (
                text
                if game.board_count == 1
                else tr("Board {number}: {text}", number=number, text=text)
            )


def greens(game: AnyGame) -> str:
    places = known_greens(game.clues) if game.board_count == 1 else {}
    named = ", ".join(
        f"{game.words.show(letter)} {ordinal(at + 1)}" for at, letter in sorted(places.items())
    )
    return tr("Correct: {places}.", places=named) if places else ""


def _listed(words: WordList, items: Iterable[str]) -> str:
    return ", ".join(map(words.show, items))
