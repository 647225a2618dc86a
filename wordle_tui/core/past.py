"""The earlier answers of the puzzle that people play elsewhere."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

FIRST_PUZZLE = date(2021, 6, 19)  # which is number 0


class PastAnswer(NamedTuple):
    word: str
    day: date | None = None


def before(past: Iterable[PastAnswer], day: date) -> tuple[PastAnswer, ...]:
    """What was known on the morning of `day`. An answer with no date is taken to be earlier."""
    return tuple(each for each in past if each.day is None or each.day < day)


def joined(*sources: Iterable[PastAnswer]) -> tuple[PastAnswer, ...]:
    """One answer for each day, from the last source that has one; then those with no date."""
    answers = [each for source in sources for each in source]
    by_day = {each.day: each for each in answers if each.day}
    dated = {each.word for each in by_day.values()}
    undated = {each for each in answers if not each.day and each.word not in dated}
    return (*(by_day[day] for day in sorted(by_day)), *sorted(undated))
