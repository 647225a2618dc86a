"""Dealing answers. The daily order is a promise to players: a test pins it."""

import hashlib
from collections.abc import Collection, Iterable
from datetime import date
from random import Random

from wordle_tui.core.bundled import blocked
from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr
from wordle_tui.core.words import WordList

FIRST_DAY = date(2026, 1, 1)


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def dealable(words: WordList, boards: int = 1) -> list[str]:
    """The answers that may be dealt. O(mk)."""
    answers = words.without_slurs(in_the_draw(words))
    if not answers:
        raise WordleError(tr("Every answer in this list is a blocked word"))
    if boards > 1 and len(answers) <= boards:
        raise WordleError(
            tr(
                "{boards} boards need a list of {answers} answers or more",
                boards=boards,
                answers=boards + 1,
            )
        )
    return answers


def daily_answer(words: WordList, day: date) -> str:
    """The day's word.

    A slur is replaced by another word, so that no other day changes. O(mk + m log m).
    """
    allowed = dealable(words)
    drawn = _drawn(words, day)
    return drawn if drawn in allowed else _shuffled(allowed, f"instead:{day}")[0]


def daily_answers(words: WordList, day: date, boards: int) -> list[str]:
    """The day's word for each board. Several boards never include the word of the usual daily."""
    single = daily_answer(words, day)
    if boards == 1:
        return [single]
    allowed = set(dealable(words, boards)) - {single}
    order = _shuffled(set(in_the_draw(words)) - {_drawn(words, day)}, f"{boards} boards:{day}")
    spares = (word for word in order[boards:] if word in allowed)
    return [word if word in allowed else next(spares) for word in order[:boards]]


def practice_answers(
    words: WordList, today: date, rng: Random, boards: int = 1, secret: Collection[str] = ()
) -> list[str]:
    """Random answers: not today's, nor `secret` ones, if there are enough others. O(mk)."""
    allowed = set(dealable(words, boards))
    for unwanted in ([daily_answer(words, today)], secret):
        if len(others := allowed.difference(unwanted)) >= boards:
            allowed = others
    # Drawn from the whole list, so that a seed deals the same words on any day.
    answers, chosen = in_the_draw(words), list[str]()
    while len(chosen) < boards:
        if (answer := rng.choice(answers)) in allowed and answer not in chosen:
            chosen.append(answer)
    return chosen


def in_the_draw(words: WordList) -> list[str]:
    """The answers that the daily order is made from. This list must never change."""
    unwanted = blocked()
    return [word for word in words.answers if word not in unwanted]


def _drawn(words: WordList, day: date) -> str:
    """The word at this day's place in the order. Each answer comes once before any comes again."""
    answers = in_the_draw(words)
    cycle, place = divmod(puzzle_number(day) - 1, len(answers))
    # The size is in the salt so that lists which are nearly alike differ in order.
    return _shuffled(answers, f"{len(answers)}:{cycle}")[place]


def _shuffled(answers: Iterable[str], salt: str) -> list[str]:
    """Shuffle by a hash, because `random.shuffle` may change between versions of Python."""
    return sorted(answers, key=lambda word: hashlib.sha256(f"{salt}:{word}".encode()).digest())
