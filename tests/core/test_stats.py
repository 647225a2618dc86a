from datetime import datetime, timedelta

import pytest

from tests.helpers import CLASSIC, NOON, record
from wordle_tui.records.record import Kind
from wordle_tui.records.stats import summarise

LOSS = ["crane"] * 6


def daily(when, guesses=("shake",), **more):
    started = NOON + timedelta(when) if isinstance(when, int) else datetime.fromisoformat(when)
    return record(*guesses, started=started, **{"kind": Kind.DAILY} | more)


@pytest.mark.parametrize(
    ("records", "current", "longest"),
    [
        ([], 0, 0),
        ([daily(-2), daily(-1), daily(0)], 3, 3),
        ([daily(-2), daily(-1)], 2, 2),  # today is not over yet
        ([daily(-3), daily(-2)], 0, 2),
        ([daily(-3), daily(-2), daily(0)], 1, 2),
        ([daily(-2), daily(-1), daily(0, LOSS)], 0, 2),
        ([daily(-2), daily(-1, assisted=True), daily(0)], 2, 2),
        ([daily(-2), daily(-1, kind=Kind.ARCHIVE), daily(0)], 1, 1),
        ([daily(-1), daily(0, LOSS), daily(0, words=CLASSIC)], 1, 1),  # each list has its own
        ([daily(0), daily(-1), daily(400, LOSS)], 2, 2),  # a clock that was wrong
        ([daily(-1), daily(0), daily(1)], 3, 3),  # a flight west, back into yesterday
        ([daily("2026-03-08T08:00-08:00"), daily("2026-03-10T20:00+11:00")], 2, 2),  # a flight east
        ([daily("2026-03-08T23:59+00:00"), daily("2026-03-10T00:01+00:00")], 1, 1),
    ],
)
def test_streaks(records, current, longest):
    assert (summarise(records, NOON).together("daily").streak or (0, 0)) == (current, longest)


def test_helped_and_set_games_are_counted_apart():
    own = [record("crane", "shake"), record(*LOSS), record("crane")]
    stats = summarise([*own, record("shake", assisted=True), record("shake", kind=Kind.SET)], NOON)
    practice, apart = stats.together("practice"), stats.together("apart")
    assert (practice.played, practice.win_rate, practice.distribution) == (2, 0.5, {2: 1})
    assert (apart.played, apart.won) == (2, 2)


def test_races_are_kept_for_each_rival():
    race = record("crane", "shake", kind=Kind.RACE, rivals=(("a", 1), ("b", 2), ("c", 0)))
    stats = summarise([race], NOON)
    assert stats.rivals == {"a": {"lost": 1}, "b": {"drawn": 1}, "c": {"won": 1}}
    assert stats.tallies == {}
