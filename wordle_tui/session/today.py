"""What a regular player has waiting today, and what they use most."""

from collections import Counter
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from wordle_tui.records.drills import ROUND
from wordle_tui.records.record import OUTSIDE, Category, Kind, Series
from wordle_tui.records.stats import Stats
from wordle_tui.session.session import Session

FEW_GAMES = 3  # after which a player knows the rules
LATELY, LATEST_GAMES = timedelta(30), 200


class Favourite(Enum):
    """What gets the key bar's spare place."""

    STATS = auto()
    REAL_PUZZLE = auto()
    DRILLS = auto()
    RACE = auto()


class Today(NamedTuple):
    day: date
    streak: int  # of the daily
    real_streak: int
    daily_waits: bool
    real_waits: bool
    favourite: Favourite


def today_of(session: Session, stats: Stats) -> Today | None:
    """None for a newcomer."""
    records = session.store.records()[-LATEST_GAMES:]
    if sum(record.game.over for record in records) < FEW_GAMES:
        return None
    dealer, since = session.dealer, session.clock() - LATELY
    kinds = Counter(record.kind for record in records if record.started > since)
    uses = {
        Favourite.STATS: 0.0,
        Favourite.REAL_PUZZLE: sum(kinds[kind] for kind in OUTSIDE) + bool(session.settings.source),
        Favourite.DRILLS: sum(each.when > since for each in session.store.drill_answers()) / ROUND,
        Favourite.RACE: kinds[Kind.RACE],
    }
    real_waits = bool(uses[Favourite.REAL_PUZZLE]) and not any(
        record.is_real and record.score and record.day == dealer.today for record in records
    )
    streaks = (
        stats.of(each).streak for each in (dealer.daily().series, Series(Category.ELSEWHERE))
    )
    daily, real = (streak.current if streak else 0 for streak in streaks)
    favourite = max(uses, key=lambda each: uses[each])
    return Today(dealer.today, daily, real, dealer.today_waits(), real_waits, favourite)
