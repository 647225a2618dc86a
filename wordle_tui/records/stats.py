"""Totals and streaks, always derived from the games."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from operator import attrgetter
from typing import NamedTuple

from wordle_tui.core.bundled import DEFAULT
from wordle_tui.core.errors import WordleError
from wordle_tui.core.modes import MODES
from wordle_tui.core.translation import tr
from wordle_tui.records.record import OUTSIDE, Category, Kind, Record, Series

RACE_OUTCOMES = ("won", "drawn", "lost")


MOST_PLAYED = 100_000


@dataclass(frozen=True)
class Totals:
    """The player's earlier results in another Wordle, typed in from its statistics."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best: int = 0
    distribution: tuple[int, ...] = (0,) * 6  # of the wins, as far as it is known
    day: date = date.min  # on which they were typed in

    def __post_init__(self) -> None:
        numbers = (self.played, self.won, self.streak, self.best, *self.distribution)
        if not all(type(number) is int and 0 <= number <= MOST_PLAYED for number in numbers):
            raise WordleError(tr("A total is a number from 0 to {most}", most=MOST_PLAYED))
        if self.won > self.played:
            raise WordleError(tr("There are more wins than games"))
        if max(self.streak, self.best, sum(self.distribution)) > self.won:
            raise WordleError(tr("That takes more wins than the {won} given", won=self.won))

    @property
    def wins_by_guesses(self) -> Counter[int]:
        return +Counter(dict(enumerate(self.distribution, start=1)))


NO_TOTALS = Totals()


class Streak(NamedTuple):
    current: int
    longest: int


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    distribution: Counter[int] = field(default_factory=Counter)  # wins, by the number of guesses
    streak: Streak | None = None

    @classmethod
    def of(cls, games: Counter[int]) -> "Tally":
        """Count games that are given by their `Score.won_in`."""
        wins = Counter({guesses: count for guesses, count in games.items() if guesses})
        return cls(games.total(), wins.total(), wins)

    @classmethod
    def together(cls, tallies: Collection["Tally"]) -> "Tally":
        """The sum of several tallies, with the best of their streaks."""
        streaks = [tally.streak for tally in tallies if tally.streak]
        return cls(
            sum(tally.played for tally in tallies),
            sum(tally.won for tally in tallies),
            sum((tally.distribution for tally in tallies), Counter()),
            Streak(*map(max, zip(*streaks, strict=True))) if streaks else None,
        )

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0


@dataclass(frozen=True)
class Stats:
    tallies: dict[Series, Tally]  # of the series that have games, in the order to show them in
    rivals: dict[str, Counter[str]]  # for each AI raced: "won", "drawn" and "lost"

    def of(self, series: Series) -> Tally:
        return self.tallies.get(series, Tally())

    def together(self, *keys: str) -> Tally:
        """The sum of the series with these keys, over all lists."""
        return Tally.together([self.tallies[each] for each in self.tallies if each.key in keys])


def summarise(records: Sequence[Record], now: datetime, totals: Totals = NO_TOTALS) -> Stats:
    usual = Kind.PRACTICE  # looked up once, which is most of the cost of the next line
    others = [record for record in records if record.kind != usual and record.score]
    outside, repeats = _first_tries(each for each in others if each.kind in OUTSIDE and each.dated)
    scores = Counter(map(attrgetter("score"), records)) - Counter(each.score for each in repeats)
    games: defaultdict[Series, Counter[int]] = defaultdict(Counter)
    for score, count in scores.items():
        for series in score.series if score else ():
            games[series][score.won_in] += count
    tallies = {series: Tally.of(counts) for series, counts in games.items()}

    dailies: defaultdict[Series, list[Record]] = defaultdict(list)
    for record in others:
        if record.kind == Kind.DAILY:
            dailies[record.series].append(record)
    for series in tallies:
        if series.category is Category.DAILY:
            tallies[series] = replace(tallies[series], streak=_streak(dailies[series], now))

    elsewhere = Series(Category.ELSEWHERE)
    if elsewhere in tallies or totals.played:
        streak = Streak(*outside_streaks(outside, totals, now.date()))
        earlier = Tally(totals.played, totals.won, totals.wins_by_guesses, streak)
        tallies[elsewhere] = Tally.together([earlier, tallies.get(elsewhere, Tally())])
    return Stats({each: tallies[each] for each in sorted(tallies, key=_place)}, _rivals(others))


def _first_tries(records: Iterable[Record]) -> tuple[list[Record], list[Record]]:
    """The first game of each day's puzzle, and the later ones, which an import can bring."""
    first: dict[tuple[date, str], Record] = {}
    later = []
    for record in sorted(records, key=attrgetter("started")):
        if first.setdefault((record.day, record.game.deal), record) is not record:
            later.append(record)
    return list(first.values()), later


def _place(series: Series) -> tuple[object, ...]:
    category, mode = list(Category).index(series.category), list(MODES).index(series.mode)
    return category, mode, series.list_name != DEFAULT, series.list_name, series.own_limit or 0


def race_outcome(record: Record, rival_guesses: int) -> str:
    """Whether the player "won", "lost" or has "drawn" against a rival. 0 guesses is a failure."""
    own, rival = record.game.won_in or math.inf, rival_guesses or math.inf
    if own == rival:
        return "drawn"
    return "won" if own < rival else "lost"


def _rivals(records: Sequence[Record]) -> dict[str, Counter[str]]:
    rivals: dict[str, Counter[str]] = {}
    for record in records:
        for name, guesses in record.rivals:
            rivals.setdefault(name, Counter())[race_outcome(record, guesses)] += 1
    return rivals


def _streak(dailies: Sequence[Record], now: datetime) -> Streak:
    """Runs of days with a daily won. A win with help keeps a run alive but adds nothing.

    Days go by the calendar, not by the order of play, so a clock that was wrong does no harm.
    """
    best_of_day = {r.day: r for r in sorted(dailies, key=lambda r: (r.day, r.game.won, r.counts))}
    current = longest = run = 0
    previous: datetime | None = None
    for record in best_of_day.values():
        if not record.game.won or previous is None or not _follows(previous, record.started):
            run = 0
        if record.game.won and record.counts:
            run += 1
        longest, previous = max(longest, run), record.started
        # After a flight west, the last puzzle played can be tomorrow's.
        ahead = (record.day - now.date()).days
        if (ahead <= 0 and _follows(record.started, now)) or (ahead == 1 and run >= current):
            current = run
    return Streak(current, longest)


def _follows(earlier: datetime, later: datetime) -> bool:
    """Whether no day was missed between two games. A date lost by flying east is forgiven."""
    days = (later.date() - earlier.date()).days
    clocks_moved = (later.utcoffset() or timedelta()) - (earlier.utcoffset() or timedelta())
    flew_east = clocks_moved > timedelta(hours=1) and later - earlier < timedelta(hours=48)
    return days <= 1 or flew_east


def outside_streaks(records: Iterable[Record], totals: Totals, today: date) -> tuple[int, int]:
    """The current and the longest run of days with the real puzzle won.

    A game that is played here goes by a daily's rules: one from the archive has no effect, and a
    win with help keeps a run alive but adds nothing.
    """
    run, longest = totals.streak, max(totals.streak, totals.best)
    last = totals.day if totals.streak else date.min
    on_time = (r for r in records if r.kind == Kind.ELSEWHERE or r.started.date() == r.day)
    best_of_day = {r.day: r for r in sorted(on_time, key=lambda r: (r.day, r.game.won))}
    for day, record in best_of_day.items():
        if day < last:  # a streak that was typed in has accounted for the days before
            continue
        if (day - last).days > 1 or not record.game.won:
            run = 0
        if record.game.won and (record.counts or record.kind == Kind.ELSEWHERE):
            run += 1
        longest, last = max(longest, run), day
    return (run if (today - last).days <= 1 else 0), longest
