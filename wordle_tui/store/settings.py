"""What a player can choose, and what is remembered of it."""

from dataclasses import dataclass

from wordle_tui.core.languages import KEYBOARDS
from wordle_tui.core.rules import Difficulty, difficulty_of
from wordle_tui.records.stats import NO_TOTALS, Totals

THEMES = ("dark", "light", "colour-blind", "colour-blind light")
HINT_LEVELS = ("count", "nudge", "best")
KEYBOARD_CHOICES = ("automatic", *KEYBOARDS, "alphabet")
VOCABULARIES = ("familiar", "all")
# These stay on one machine: no file may make the game use the network, and an address may be
# secret.
NOT_TRANSFERRED = ("source", "source_read")


@dataclass(frozen=True)
class Settings:
    hard: bool = False
    strict: bool = False
    interface: str = "automatic"  # or a catalogue's tag
    theme: str = "dark"
    symbols: bool = False
    motion: bool = True
    greens: bool = False  # show the known ones in the empty row
    keyboard: str = "automatic"
    plain: bool = False  # on a server
    strategy: str = "optimal"
    hint_level: str = "nudge"
    share_scores: bool = False
    vocabulary: str = "familiar"
    old_answers: bool = False  # whether the coach counts them against the player
    totals: Totals = NO_TOTALS  # of games played elsewhere
    racers: tuple[str, ...] = ("optimal", "entropy", "frequency", "human")  # to watch
    rivals: tuple[str, ...] = ("beginner", "human", "expert")  # to race against
    name: str = ""  # on a server's leaderboard; empty stays off it
    invited: bool = False  # to choose a name
    daily_offered: bool = False  # in the language of the interface
    # The New Game menu's last choices. Empty is its default.
    menu_mode: str = ""
    menu_game: str = ""
    menu_words: str = ""
    menu_difficulty: str = ""
    time_zone: str = ""  # on a server, if the client sends none
    source: str = ""  # the address of the real puzzle's answers
    source_read: str = ""  # the day on which a whole list was last fetched, and its address
    real_first: bool = False  # whether the game opens on the real puzzle

    @property
    def high_contrast(self) -> bool:
        return self.theme.startswith("colour-blind")

    @property
    def is_light(self) -> bool:
        return self.theme.endswith("light")

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.hard, self.strict)
