"""The settings that a player can choose, and choosing them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wordle_tui.ai.strategies.registry import STRATEGIES
from wordle_tui.core.errors import WordleError
from wordle_tui.session.session import Session
from wordle_tui.store.names import checked_name
from wordle_tui.store.settings import HINT_LEVELS, KEYBOARD_CHOICES, THEMES, VOCABULARIES

RECENT_GAMES = 10


class Option(NamedTuple):
    name: str
    label: str
    about: str
    choices: Sequence[str] = ()  # none for a switch or for text


def options(session: Session) -> list[Option]:
    found = [
        Option("hard", "Hard mode", "Revealed letters must be used again"),
        Option("strict", "Strict mode", "Every guess must fit every clue"),
        Option("theme", "Theme", "Colour-blind is orange and blue", THEMES),
        Option("symbols", "Symbols", "[A] is green, (A) yellow and -A- grey"),
        Option("motion", "Motion", "Flips, shakes and celebrations"),
        Option("keyboard", "Keyboard", "Automatic is the language's own", KEYBOARD_CHOICES),
        Option("share_scores", "Share scores", "Skill and luck in the share text"),
        Option("hint_level", "Hints", "A count, a nudge, or the best guesses", HINT_LEVELS),
        Option("vocabulary", "AI's words", "Familiar ones, or the whole dictionary", VOCABULARIES),
        Option("strategy", "Strategy", "For hints and auto-play", session.strategies),
    ]
    if session.remote and not session.guest:
        found.append(Option("plain", "Plain mode", "Line by line, from your next visit"))
    if session.leaderboard and not session.guest:
        found.append(Option("name", "Name", "On the leaderboard; none stays off it"))
    if session.remote:
        found.append(Option("time_zone", "Time zone", "Such as Europe/Oslo"))
    return found


def choose(session: Session, name: str, value: bool | str) -> None:
    """Raises `WordleError`, and changes nothing, if the value will not do."""
    if value == getattr(session.settings, name):
        return
    if name == "name" and session.leaderboard:
        session.leaderboard.set_name(value := checked_name(str(value)))
    elif name == "time_zone":
        value = checked_zone(str(value))
    session.change(**{name: value})
    if name == "name":  # so that the games of the last days show at their tables
        for record in session.store.records()[-RECENT_GAMES:]:
            session.take_seat(record)


def racers(session: Session) -> list[Option]:
    """Each strategy, labelled with its level as an opponent."""
    return [
        Option(name, entry.level, f"Plays {entry.idea}")
        if (entry := STRATEGIES.get(name))
        else Option(name, "yours", "Your own strategy")
        for name in session.strategies
    ]


def choose_racer(session: Session, name: str, races: bool) -> None:
    others = set(session.settings.racers) - {name}
    if not (chosen := others | {name} if races else others):
        raise WordleError("A race needs at least one AI")
    if chosen != set(session.settings.racers):
        session.change(racers=tuple(each for each in session.strategies if each in chosen))


def checked_zone(text: str) -> str:
    """An IANA time zone in its proper spelling, or nothing."""
    if (zone := _zones().get(text.strip().replace(" ", "_").lower())) is None:
        raise WordleError("No such time zone; try Europe/Oslo")
    return zone


@cache
def _zones() -> dict[str, str]:
    from zoneinfo import available_timezones

    return {zone.lower(): zone for zone in ("", *available_timezones())}
