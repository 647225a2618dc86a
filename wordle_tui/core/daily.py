"""Dealing answers. The daily order is a promise to players: a test pins it."""

import hashlib
from collections.abc import Collection
from datetime import date
from random import Random

from wordle_tui.core.bundled import blocked
from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import WordList

FIRST_DAY = date(2026, 1, 1)


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def dealable(words: WordList) -> list[str]:
    """The answers that may be dealt. O(mk)."""
    if answers := [word for word in words.answers if word not in blocked()]:
        return answers
    raise WordleError("Every answer in this list is a blocked word")


def daily_answer(words: WordList, day: date) -> str:
    """Each answer comes once before any comes again. O(mk + m log m)."""
    answers = dealable(words)
    cycle, place = divmod(puzzle_number(day) - 1, len(answers))
    salt = f"{len(answers)}:{cycle}"  # so that lists which are nearly alike differ in order
    # A hash, because `random.shuffle` may change between versions of Python.
    answers.sort(key=lambda word: hashlib.sha256(f"{salt}:{word}".encode()).digest())
    return answers[place]


def daily_answers(words: WordList, day: date, boards: int) -> list[str]:
    """Several boards have dailies of their own, which never give the day's single word away."""
    single = daily_answer(words, day)
    if boards == 1:
        return [single]
    others = [word for word in _enough(words, boards + 1) if word != single]
    salt = f"{boards} boards:{day}"
    return sorted(others, key=lambda word: hashlib.sha256(f"{salt}:{word}".encode()).digest())[
        :boards
    ]


def practice_answers(
    words: WordList, today: date, rng: Random, boards: int, secret: Collection[str] = ()
) -> list[str]:
    if boards == 1:
        return [practice_answer(words, today, rng, secret)]
    answers, daily = _enough(words, boards + 1), {daily_answer(words, today)}
    hidden = daily.union(secret) if len(answers) > boards + len(secret) else daily
    chosen: dict[str, None] = {}
    while len(chosen) < boards:
        if (answer := rng.choice(answers)) not in hidden:
            chosen[answer] = None
    return list(chosen)


def _enough(words: WordList, needed: int) -> list[str]:
    if len(answers := dealable(words)) < needed:
        raise WordleError(f"{needed - 1} boards need a list of {needed} answers or more")
    return answers


def practice_answer(words: WordList, today: date, rng: Random, secret: Collection[str] = ()) -> str:
    """A random answer: not today's nor a `secret` one, if there is any other. O(mk + m log m)."""
    daily = daily_answer(words, today)
    answers = dealable(words)
    others = set(answers) - {daily}
    allowed = others - set(secret) or others or {daily}
    # Drawn from the whole list, so that a seed deals the same words on any day.
    while (answer := rng.choice(answers)) not in allowed:
        pass
    return answer
