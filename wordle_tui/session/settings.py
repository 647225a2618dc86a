"""Changing the settings, the racers, and the totals from another game's statistics."""

from collections.abc import Sequence
from functools import cache

from wordle_tui.records.stats import NO_TOTALS, Totals
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.session.session import Session
from wordle_tui.store.settings import HINT_LEVELS, KEYBOARD_CHOICES, THEMES, VOCABULARIES
from wordle_tui.system import interface_languages

RECENT_GAMES = 10
Choices = dict[str, Sequence[str]]  # by the setting's name, and spelled as they are stored
FIELDS = ("played", "share", "streak", "best", 1, 2, 3, 4, 5, 6)  # a number is the wins in so many


def options(session: Session) -> Choices:
    """Each setting on offer, with its choices. A switch or a text has none."""
    found: Choices = {
        "hard": (),
        "strict": (),
        "theme": THEMES,
        "symbols": (),
        "motion": (),
        "greens": (),
        "keyboard": KEYBOARD_CHOICES,
        "share_scores": (),
        "hint_level": HINT_LEVELS,
        "vocabulary": VOCABULARIES,
        "old_answers": (),
        "strategy": session.strategies,
        "interface": ("automatic", *interface_languages()),
    }
    config = session.config
    if session.settings.source:
        found["real_first"] = ()
    if config.remote and not config.guest:
        found["plain"] = ()
    if session.leaderboard and not config.guest:
        found["name"] = ()
    if config.remote:
        found["time_zone"] = ()
    return found


def choose(session: Session, name: str, value: bool | str) -> None:
    """Change a setting. A bad value raises `WordleError`, and changes nothing."""
    if value == getattr(session.settings, name):
        return
    if name == "name" and session.leaderboard:
        value = session.leaderboard.set_name(str(value))
    elif name == "time_zone":
        value = checked_zone(str(value))
    session.change(**{name: value})
    if name == "name":  # so that the games of the last days show at their tables
        for record in session.store.records()[-RECENT_GAMES:]:
            session.take_seat(record)


def choose_racer(session: Session, setting: str, name: str, races: bool) -> None:
    """Add a strategy to the setting "racers" or "rivals", or take it out."""
    before = set(getattr(session.settings, setting))
    if not (chosen := before | {name} if races else before - {name}):
        raise ActionRefused(NoticeKind.NEEDS_A_RACER)
    if chosen != before:
        session.change(**{setting: tuple(each for each in session.strategies if each in chosen)})


def checked_zone(text: str) -> str:
    """Check the name of an IANA time zone, and return its proper spelling."""
    if (zone := _zones().get(text.strip().replace(" ", "_").lower())) is None:
        raise ActionRefused(NoticeKind.NO_SUCH_ZONE)
    return zone


@cache
def _zones() -> dict[str, str]:
    from zoneinfo import available_timezones

    return {zone.lower(): zone for zone in ("", *available_timezones())}


def shown_totals(session: Session) -> list[str]:
    """The player's totals as texts, one for each of `FIELDS`."""
    totals = session.settings.totals
    share = round(100 * totals.won / (totals.played or 1))
    numbers = totals.played, share, totals.streak, totals.best, *totals.distribution
    return [str(number or "") for number in numbers]


def set_totals(session: Session, texts: Sequence[str]) -> None:
    """Save the totals. If they do not add up, it raises `WordleError` and changes nothing."""
    played, share, streak, best, *wins = map(_number, FIELDS, texts)
    if share > 100:
        raise ActionRefused(NoticeKind.SHARE_OVER_100)
    # The percentage is rounded, so the sum of the wins is used if it agrees with that.
    is_whole = not share or round(100 * sum(wins) / (played or 1)) == share
    won = sum(wins) if is_whole else round(played * share / 100)
    old = session.settings.totals
    day = old.day if old != NO_TOTALS and old.streak == streak else session.today
    session.change(totals=Totals(played, won, streak, best, tuple(wins), day))


def _number(field: object, text: str) -> int:
    digits = text.strip(" %").replace(",", "") or "0"
    if not digits.isdecimal():
        raise ActionRefused(NoticeKind.NOT_A_NUMBER, field=field)
    return int(digits)
