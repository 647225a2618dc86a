"""Totals and streaks, always derived from the games."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter

from wordle_tui.core.elsewhere import NO_TOTALS, Totals, outside_streaks
from wordle_tui.core.record import Kind, Record


@dataclass(frozen=True)
class Tally:
    played: int
    won: int
    distribution: Counter[int]  # wins, by the number of guesses

    @classmethod
    def of(cls, games: Counter[int], earlier: Totals = NO_TOTALS) -> "Tally":
        """From the games by their `Score.won_in`."""
        wins = Counter({guesses: count for guesses, count in games.items() if guesses})
        played, won = earlier.played + games.total(), earlier.won + wins.total()
        return cls(played, won, earlier.wins_by_guesses + wins)

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0


@dataclass(frozen=True)
class Stats:
    own: Tally  # `daily` and `practice` together
    daily: Tally
    practice: Tally
    apart: Tally  # with AI help, or with a set answer
    current_streak: int
    max_streak: int
    elsewhere: Tally
    elsewhere_streaks: tuple[int, int]  # the current and the longest
    rivals: dict[str, Counter[str]]  # for each AI raced: "won", "drawn" and "lost"
    # By `Record.section`, for all but "daily" and "practice". "strict" repeats some of those.
    modes: dict[str, Tally]
    mode_streaks: dict[str, tuple[int, int]]

    def section(self, name: str) -> tuple[Tally, tuple[int, int] | None]:
        """Its tally, and its streaks if it has any."""
        if name == "daily":
            return self.daily, (self.current_streak, self.max_streak)
        tally = self.practice if name == "practice" else self.modes.get(name, Tally.of(Counter()))
        return tally, self.mode_streaks.get(name)


def summarise(records: Sequence[Record], now: datetime, totals: Totals = NO_TOTALS) -> Stats:
    games: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for score, count in Counter(map(attrgetter("score"), records)).items():
        for section in score.sections if score else ():
            games[section][score.won_in] += count
    # Each list has its own dailies: a win on one must not cover a loss on another.
    dailies: dict[str, dict[tuple[str, int], list[Record]]] = {"daily": {}}
    usual = Kind.PRACTICE  # looked up once, which is most of the cost of the next line
    others = [record for record in records if record.kind != usual]
    for record in others:
        if record.kind == Kind.DAILY:
            by_list, words = dailies.setdefault(record.section, {}), record.game.words
            by_list.setdefault((words.name, words.length), []).append(record)
    outside = [record for record in others if record.kind == Kind.ELSEWHERE and record.score]
    streaks = {name: _best_streaks(lists.values(), now) for name, lists in dailies.items()}
    current, longest = streaks.pop("daily")
    daily, practice, apart, elsewhere = (
        games.pop(name, Counter()) for name in ("daily", "practice", "apart", "elsewhere")
    )
    return Stats(
        own=Tally.of(daily + practice),
        daily=Tally.of(daily),
        practice=Tally.of(practice),
        apart=Tally.of(apart),
        current_streak=current,
        max_streak=longest,
        elsewhere=Tally.of(elsewhere, totals),
        elsewhere_streaks=outside_streaks(outside, totals, now.date()),
        rivals=_rivals(others),
        modes={name: Tally.of(games[name]) for name in sorted(games)},
        mode_streaks=streaks,
    )


def _best_streaks(lists: Iterable[Sequence[Record]], now: datetime) -> tuple[int, int]:
    streaks = [(0, 0), *(_streaks(each, now) for each in lists)]
    return max(current for current, _ in streaks), max(longest for _, longest in streaks)


def race_outcome(record: Record, rival_guesses: int) -> str:
    """The player "won", "lost" or has "drawn" against a rival; 0 guesses is a failure."""
    failure = math.inf
    own = len(record.game.guesses) if record.game.won else failure
    rival = rival_guesses or failure
    return "won" if own < rival else "lost" if own > rival else "drawn"


def _rivals(records: Sequence[Record]) -> dict[str, Counter[str]]:
    rivals: dict[str, Counter[str]] = {}
    for record in records:
        for name, guesses in record.rivals if record.game.over else ():
            rivals.setdefault(name, Counter())[race_outcome(record, guesses)] += 1
    return rivals


def _streaks(records: Sequence[Record], now: datetime) -> tuple[int, int]:
    """Runs of days with a daily won. A win with help keeps a run alive but adds nothing.

    Days go by the calendar, not by the order of play, so a clock that was wrong does no harm.
    """
    dailies = [r for r in records if r.kind == Kind.DAILY and r.game.over]
    best_of_day = {r.day: r for r in sorted(dailies, key=lambda r: (r.day, r.game.won, r.counts))}
    current = longest = run = 0
    previous: datetime | None = None
    for record in best_of_day.values():
        if not record.game.won or previous is None or not _follows(previous, record.started):
            run = 0
        run += record.game.won and record.counts
        longest, previous = max(longest, run), record.started
        # After a flight west, the last puzzle played can be tomorrow's.
        ahead = (record.day - now.date()).days
        if (ahead <= 0 and _follows(record.started, now)) or (ahead == 1 and run >= current):
            current = run
    return current, longest


def _follows(earlier: datetime, later: datetime) -> bool:
    """Whether no day was missed. Flying east can swallow a date: that one is forgiven."""
    days = (later.date() - earlier.date()).days
    clocks_moved = (later.utcoffset() or timedelta()) - (earlier.utcoffset() or timedelta())
    flew_east = clocks_moved > timedelta(hours=1) and later - earlier < timedelta(hours=48)
    return days <= 1 or flew_east
