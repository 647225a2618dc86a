"""The labels of the settings, the New Game form, and the form for totals."""

from typing import NamedTuple

from wordle_tui.core.bundled import FOREIGN
from wordle_tui.core.translation import (
    ENGLISH_INTERFACE,
    tr,
    tr_as,
    tr_later,
    using_language,
)
from wordle_tui.messages.games import DIFFICULTIES, MODES, list_name
from wordle_tui.session.new_game import LIST_STORED_AS, STORED_AS
from wordle_tui.system import interface_languages


def own_name(tag: str) -> str:
    with using_language(tag):
        # Translators: the name of this catalogue's language, in that language.
        return tr_as("this language", "English")


class OptionWords(NamedTuple):
    label: str
    about: str


OPTIONS = {
    "hard": OptionWords(tr_later("Hard mode"), tr_later("Revealed letters must be used again")),
    "strict": OptionWords(tr_later("Strict mode"), tr_later("Every guess must fit every clue")),
    "theme": OptionWords(tr_later("Theme"), tr_later("Colour-blind is orange and blue")),
    "symbols": OptionWords(tr_later("Symbols"), tr_later("[A] is green, (A) yellow and -A- grey")),
    "motion": OptionWords(tr_later("Motion"), tr_later("Flips, shakes and celebrations")),
    "greens": OptionWords(
        tr_later("Known greens"), tr_later("Placed letters show faintly in the row")
    ),
    "keyboard": OptionWords(
        tr_later("Keyboard"), tr_later("Automatic follows the words' language")
    ),
    "share_scores": OptionWords(
        tr_later("Share scores"), tr_later("Skill and luck in the share text")
    ),
    "hint_level": OptionWords(tr_later("Hints"), tr_later("A count, a nudge, or the best guesses")),
    "vocabulary": OptionWords(
        tr_later("AI's words"), tr_later("Familiar words, or the whole dictionary")
    ),
    "old_answers": OptionWords(
        tr_later("Old answers"), tr_later("The coach expects you to remember them")
    ),
    "strategy": OptionWords(tr_later("Strategy"), tr_later("For hints and auto-play")),
    "interface": OptionWords(tr_later("Interface"), tr_later("The language of menus and messages")),
    "real_first": OptionWords(
        tr_later("Real puzzle first"), tr_later("The game opens on the New York Times' puzzle")
    ),
    "plain": OptionWords(tr_later("Plain mode"), tr_later("Line by line, from your next visit")),
    "name": OptionWords(tr_later("Name"), tr_later("You need one to be on the leaderboard")),
    "time_zone": OptionWords(tr_later("Time zone"), tr_later("Such as Europe/Oslo")),
}
NEW_GAME = {
    "menu_mode": tr_later("Mode"),
    "menu_game": tr_later("Game"),
    "language": tr_later("Language"),
    "menu_words": tr_later("Words"),
    "menu_difficulty": tr_later("Difficulty"),
}
# A description of each choice for a new game.
ABOUT_CHOICES = {
    "one board": tr_later("The usual game."),
    "adversary": tr_later("As in Absurdle. There is no limit, and you can undo."),
    "2 boards": tr_later("As in Dordle."),
    "4 boards": tr_later("As in Quordle."),
    "8 boards": tr_later("As in Octordle."),
    "practice": tr_later("A random word, as often as you like."),
    "daily": tr_later("Today's word, with a streak of its own."),
    "modern": tr_later("The New York Times' list."),
    "classic": tr_later("The original game's list."),
    "likely": tr_later("A wider list, with rarer answers."),
    "full": tr_later("Any legal guess can be the answer."),
    "normal": tr_later("Any listed word may be played."),
    "hard": tr_later("Revealed letters must be used again."),
    "strict": tr_later("Every guess must fit every clue."),
}
# Labels by their stored values. Names, such as a strategy's, are not translated.
CHOICES = {
    "dark": tr_later("dark"),
    "light": tr_later("light"),
    "colour-blind": tr_later("colour-blind"),
    "colour-blind light": tr_later("colour-blind light"),
    "automatic": tr_later("automatic"),
    "alphabet": tr_later("alphabet"),
    "count": tr_later("count"),
    "nudge": tr_later("nudge"),
    "best": tr_later("best"),
    "familiar": tr_later("familiar"),
    "all": tr_later("all"),
    "practice": tr_later("practice"),
    "daily": tr_later("daily"),
    "your list": tr_later("your list"),
    "English": tr_later("English"),
    **{stored: words.name for stored, words in MODES.items()},
    **DIFFICULTIES,
}
TOTALS = {
    "played": tr_later("Played"),
    "share": tr_later("Win %"),
    "streak": tr_later("Current streak"),
    "best": tr_later("Max streak"),
}


def label(option: str) -> str:
    return tr(NEW_GAME.get(option) or OPTIONS[option].label)


def about(option: str) -> str:
    return tr(OPTIONS[option].about)


def about_choice(option: str, stored: str) -> str:
    if option == "language":
        return tr("The language of the words. Each has a daily of its own.")
    return tr(ABOUT_CHOICES[stored]) if stored in ABOUT_CHOICES else ""


def languages() -> dict[str, tuple[str, str]]:
    """Each language's name in that language, and in the player's."""
    tags = {"English": ENGLISH_INTERFACE} | {STORED_AS[name]: tag for tag, name in FOREIGN.items()}
    return {
        stored: (own_name(tag) if tag in interface_languages() else stored, choice(stored))
        for stored, tag in tags.items()
    }


def choice(stored: str) -> str:
    if stored in interface_languages():
        return own_name(stored)
    if stored in LIST_STORED_AS:
        return list_name(LIST_STORED_AS[stored])
    return tr(CHOICES[stored]) if stored in CHOICES else stored


def total_label(field: object) -> str:
    if isinstance(field, str):
        return tr(TOTALS[field])
    return tr("Won in {guesses}", guesses=field)
