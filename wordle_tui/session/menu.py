"""The New Game menu, and challenges for friends."""

from contextlib import suppress

from wordle_tui.core.bundled import LABELS, bundled, is_bundled
from wordle_tui.core.challenge import code_of
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.record import Kind, Record
from wordle_tui.core.rules import DIFFICULTIES, Mode, Rules
from wordle_tui.core.words import listed_word
from wordle_tui.session.options import Option
from wordle_tui.session.session import Session, Setup

OWN_LIST = "your list"


def menu(session: Session) -> list[Option]:
    lists = [*[OWN_LIST] * (not is_bundled(session.words)), *LABELS.values()]
    return [
        Option("menu_mode", "Mode", "The adversary dodges; boards share guesses", tuple(Mode)),
        Option("menu_game", "Game", "A random word, or today's", ("practice", "daily")),
        Option("menu_words", "Words", "Five letters, unless it says otherwise", lists),
        Option(
            "menu_difficulty", "Difficulty", "Hard reuses letters; strict obeys all", DIFFICULTIES
        ),
    ]


def chosen(session: Session) -> dict[str, str]:
    """The last choices; and where there is none, what the player is already using."""
    words, rules = session.usual
    listed = LABELS[words.name] if is_bundled(words) else OWN_LIST
    usual = str(rules.mode), "practice", listed, rules.difficulty
    return {
        name: last if (last := getattr(session.settings, name)) in choices else default
        for (name, _, _, choices), default in zip(menu(session), usual, strict=True)
    }


def chosen_setup(session: Session) -> Setup:
    """Raises `WordleError`, with their names, for choices that do not go together."""
    mode, _, label, difficulty = chosen(session).values()
    name = next((name for name in LABELS if LABELS[name] == label), None)
    is_usual = mode == session.rules.mode
    rules = (
        session.rules if is_usual else Rules(max_guesses=Mode(mode).usual_limit, mode=Mode(mode))
    )
    return Setup(bundled(name) if name else session.words, rules.at(difficulty))


def chosen_game(session: Session) -> Record:
    setup = chosen_setup(session)
    if chosen(session)["menu_game"] == "daily":
        return session.daily(session.today, setup)
    return session.new_game(Kind.PRACTICE, setup)


def opening_game(session: Session) -> Record:
    """For a start with no options, which also resumes a game from the menu."""
    with suppress(WordleError):
        return session.opening_game(also=chosen_setup(session))
    return session.opening_game()


def challenge_with(session: Session, word: str) -> str:
    """The code for this word, with the menu's list and difficulty."""
    words, rules = chosen_setup(session)
    return code_of(Game(words, listed_word(word, words), rules))
