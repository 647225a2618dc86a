"""Choosing a new game, and challenges for friends."""

from contextlib import suppress

from wordle_tui.core.bundled import DEFAULT, ENGLISH, FOREIGN, NAMES, bundled, is_bundled
from wordle_tui.core.challenge import code_of, game_of
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.modes import MODES, mode_named
from wordle_tui.core.rules import DIFFICULTIES, Rules, difficulty_named
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.dealer import Setup
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.session.session import Session
from wordle_tui.session.settings import Choices
from wordle_tui.system import interface_languages

# How the setting `menu_words` spells a list.
OWN_LIST = "your list"
STORED_AS = {
    **{name: name for name in NAMES},
    **{name: f"{length} letters" for length, name in ENGLISH.items()},
    **{name: name.capitalize() for name in FOREIGN.values()},
}
LIST_STORED_AS = {stored: name for name, stored in STORED_AS.items()}
LANGUAGES = ("English", *(STORED_AS[name] for name in FOREIGN.values()))


def choices(session: Session) -> Choices:
    own = [] if is_bundled(session.config.words) else [OWN_LIST]
    return {
        "menu_mode": [mode.name for mode in MODES],
        "menu_game": ["practice", "daily"],
        "menu_words": [*own, *LIST_STORED_AS],
        "menu_difficulty": [difficulty.name for difficulty in DIFFICULTIES],
    }


def chosen(session: Session) -> dict[str, str]:
    """The New Game form's values: the last choices, or else what the player is using now."""
    words, rules = session.usual
    found = {
        "menu_mode": rules.mode.name,
        "menu_game": "practice",
        "menu_words": STORED_AS[words.name] if is_bundled(words) else OWN_LIST,
        "menu_difficulty": rules.difficulty.name,
    }
    for name, offered in choices(session).items():
        if (last := getattr(session.settings, name)) in offered:
            found[name] = last
    return found | {
        "language": found["menu_words"] if found["menu_words"] in LANGUAGES else "English"
    }


def choose_language(session: Session, language: str) -> None:
    """Choose a language. English has several lists, and each other language has one."""
    if language != chosen(session)["language"]:
        session.change(menu_words=STORED_AS[DEFAULT] if language == "English" else language)


def language_to_offer(session: Session) -> str | None:
    """The language whose daily to offer, once, at a first start in that language."""
    settings, name = session.settings, FOREIGN.get(session.interface)
    is_usual = session.usual == Setup(bundled(DEFAULT), Rules()) and not settings.menu_words
    if not name or settings.daily_offered or not is_usual or not session.store.is_empty:
        return None
    session.change(daily_offered=True)
    return STORED_AS[name]


def daily_in(session: Session, language: str) -> Record:
    choose_language(session, language)
    _take_up_the_language(session, _chosen_list(session))
    return session.dealer.daily()


def chosen_setup(session: Session) -> Setup:
    """The setup that the form asks for. Raises `WordleError` if its choices conflict."""
    values, usual = chosen(session), session.config.rules
    mode, difficulty = mode_named(values["menu_mode"]), difficulty_named(values["menu_difficulty"])
    if difficulty not in mode.difficulties:
        raise ActionRefused(NoticeKind.DIFFICULTY_NOT_IN_MODE, difficulty=difficulty, mode=mode)
    rules = usual if mode == usual.mode else Rules.usual_for(mode)
    return Setup(_chosen_list(session), rules.at(difficulty))


def chosen_game(session: Session) -> Record:
    setup = chosen_setup(session)
    if chosen(session)["menu_game"] == "daily":
        record = session.dealer.daily(setup=setup)
    else:
        record = session.dealer.new_game(Kind.PRACTICE, setup)
    _take_up_the_language(session, setup.words)
    return record


def keep_to_the_language(session: Session) -> None:
    """At a start, go on in the language that was last chosen in the menu."""
    if (words := _chosen_list(session)).language:
        _take_up_the_language(session, words)


def interface_to_offer(session: Session) -> str | None:
    """The tag of the chosen language's interface, unless the player has that already."""
    tag = session.words.language.tag or "en"
    return tag if tag in interface_languages() and tag != session.interface else None


def opening_game(session: Session) -> Record:
    """The game to open at a start with no options: an unfinished one, or today's puzzle."""
    keep_to_the_language(session)
    with suppress(WordleError):
        return session.dealer.opening_game(also=chosen_setup(session))
    return session.dealer.opening_game()


def challenge_with(session: Session, word: str, played: Record) -> str:
    """The challenge code for this word. With no word, the code of the last game."""
    if played.game.over and not word.strip():
        return code_of(played.game)
    words, difficulty = _chosen_list(session), difficulty_named(chosen(session)["menu_difficulty"])
    return code_of(Game(words, listed_word(word, words), session.one_board.rules.at(difficulty)))


def is_code(text: str) -> bool:
    with suppress(WordleError):
        return bool(game_of(text))
    return False


def _chosen_list(session: Session) -> WordList:
    name = LIST_STORED_AS.get(chosen(session)["menu_words"])
    return bundled(name) if name else session.config.words


def _take_up_the_language(session: Session, words: WordList) -> None:
    """Switch the session's list, so that the daily and practice are in this language."""
    if words.language == session.config.words.language:
        session.words = session.config.words
    else:
        session.words = words if words.language else bundled(DEFAULT)
