"""What a player can choose, and what is remembered of it."""

from dataclasses import dataclass
from functools import cache

from wordle_tui.core.errors import WordleError

THEMES = ("dark", "light", "colour-blind", "colour-blind light")
HINT_LEVELS = ("count", "nudge", "best")


@dataclass(frozen=True)
class Settings:
    hard: bool = False
    theme: str = "dark"
    symbols: bool = False
    motion: bool = True
    strategy: str = "optimal"
    hint_level: str = "best"
    racers: tuple[str, ...] = ("optimal", "entropy", "frequency", "eliminate")
    name: str = ""  # on a server's leaderboard; empty stays off it
    time_zone: str = ""  # on a server, if the client sends none

    @property
    def high_contrast(self) -> bool:
        return self.theme.startswith("colour-blind")


def checked_zone(text: str) -> str:
    """An IANA time zone in its proper spelling, or nothing."""
    if (zone := _zones().get(text.strip().replace(" ", "_").lower())) is None:
        raise WordleError("No such time zone; try Europe/Oslo")
    return zone


@cache
def _zones() -> dict[str, str]:
    from zoneinfo import available_timezones

    return {zone.lower(): zone for zone in ("", *available_timezones())}
