"""A game in words: its mode, its title, its end, and the text for friends."""

from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from wordle_tui.core.bundled import DEFAULT, ENGLISH
from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import NORMAL, Difficulty, Mode, Rules
from wordle_tui.core.text import capitalised, short_date
from wordle_tui.core.translation import tr, tr_later, trn, using_language
from wordle_tui.core.words import WordList, real_number
from wordle_tui.messages.blocks import Row
from wordle_tui.records.record import Kind, Record

TITLES = {
    Kind.DAILY: tr_later("Daily #{number}"),
    Kind.ARCHIVE: tr_later("Archive #{number}"),
    Kind.PRACTICE: tr_later("Practice"),
    Kind.SET: tr_later("Set word"),
    Kind.CHALLENGE: tr_later("Challenge"),
    Kind.RACE: tr_later("Race"),
    Kind.ELSEWHERE: tr_later("Elsewhere"),
}
LANGUAGES = {
    "spanish": tr_later("Spanish"),
    "french": tr_later("French"),
    "german": tr_later("German"),
    "portuguese": tr_later("Portuguese"),
}
PRAISE = (
    tr_later("Unbelievable!"),
    tr_later("Brilliant!"),
    tr_later("Excellent!"),
    tr_later("Well played!"),
    tr_later("Got it!"),
)
QUESTIONS = {
    "count": tr_later("Show how many words fit?"),
    "nudge": tr_later("Show a nudge?"),
    "best": tr_later("Show the best guesses?"),
}


class ModeWords(NamedTuple):
    name: str
    aim: str  # with the places {length}, {boards} and {tries}


_EVERY_BOARD = tr_later("Find {boards} words in {tries}. Each guess is played on every board.")
MODES = {
    "one board": ModeWords(
        tr_later("one board"), tr_later("Find the {length}-letter word in {tries}.")
    ),
    "adversary": ModeWords(
        tr_later("adversary"),
        tr_later("The adversary has no word yet, and dodges your guesses. Corner it quickly."),
    ),
    "2 boards": ModeWords(tr_later("2 boards"), _EVERY_BOARD),
    "4 boards": ModeWords(tr_later("4 boards"), _EVERY_BOARD),
    "8 boards": ModeWords(tr_later("8 boards"), _EVERY_BOARD),
}
DIFFICULTIES = {
    "normal": tr_later("normal"),
    "hard": tr_later("hard"),
    "strict": tr_later("strict"),
}


def mode_name(mode: Mode) -> str:
    return tr(MODES[mode.name].name)


def difficulty_name(difficulty: Difficulty) -> str:
    return tr(DIFFICULTIES[difficulty.name])


def aim(words: WordList, rules: Rules) -> str:
    tries = trn("{count} try", "{count} tries", rules.max_guesses)
    mode = rules.mode
    return tr(MODES[mode.name].aim, length=words.length, boards=mode.hidden_words, tries=tries)


def daily_title(day: date) -> str:
    return tr(TITLES[Kind.DAILY], number=str(puzzle_number(day)))


def real_title(day: date) -> str:
    """The title that the New York Times gives a day's puzzle, in every language."""
    return f"Wordle {real_number(day):,}"


def title_parts(record: Record) -> list[str]:
    if record.kind == Kind.REAL:
        return [real_title(record.day)]
    name = tr(TITLES[record.kind], number=str(puzzle_number(record.day)))
    if record.is_one_board:
        return [name]
    mode = capitalised(mode_name(record.game.rules.mode))
    return [mode] if record.kind == Kind.PRACTICE else [mode, name]


def title(record: Record) -> str:
    return " · ".join(title_parts(record))


def caption(record: Record) -> list[str]:
    """The title, and all that is unusual about the game."""
    game, parts = record.game, title_parts(record)
    if game.words_alive:
        parts.append(words_left(game.words_alive))
    if game.words.name != DEFAULT:
        parts.append(list_name(game.words.name))
    if game.rules.difficulty != NORMAL:
        parts.append(difficulty_name(game.rules.difficulty))
    if help := help_taken(record):
        parts.append(help)
    return parts


def list_name(name: str) -> str:
    if name in LANGUAGES:
        return tr(LANGUAGES[name])
    for length, english in ENGLISH.items():
        if name == english:
            return tr("{length} letters", length=length)
    return PurePath(name).name


def words_left(count: int) -> str:
    return trn("{count} word left", "{count} words left", count)


def help_taken(record: Record) -> str:
    parts = []
    if record.ai_played:
        parts.append(tr("AI played"))
    elif record.assisted:
        parts.append(tr("with hints"))
    if record.undos:
        parts.append(trn("{count} undo", "{count} undos", record.undos))
    return ", ".join(parts)


def hint_question(level: str) -> str:
    return tr(QUESTIONS[level])


def price_of_giving_up(record: Record) -> str:
    return tr("{title} will count as lost, and the word will be shown.", title=title(record))


def price_of_deleting(record: Record) -> str:
    game = f"{title(record)}, {outcome(record)}" if record.game.over else title(record)
    if record.dated:
        game = f"{short_date(record.day)}, {game}"
    return tr("{game} will leave your stats, your handicap and your drills, for good.", game=game)


def invitation(code: str) -> list[str]:
    """The lines that invite a friend to a challenge. They may never have seen the game."""
    return [tr("Challenge code {code}", code=code), tr("In wordle-tui, type / and the code")]


def price_of_help(record: Record) -> str:
    price = tr_later("{title} will count as helped, for good, and add nothing to your streak.")
    return tr(price, title=title(record))


def outcome(record: Record) -> str:
    """A game's result for the history. It never gives away an unfinished game's word."""
    game = record.game
    if not game.over:
        return tr("resume") + game.rules.difficulty.stars
    if len(game.answers) > 1:
        return game.score
    return f"{game.words.show(*game.answers, typed=game.guesses)} {game.score}"


def history_remark(record: Record, usual_list: str) -> str:
    name = record.game.words.name
    other_list = "" if name == usual_list else list_name(name)[:10]
    return f"{other_list} {help_taken(record)}".strip()


def verdict(record: Record) -> str:
    game = record.game
    if game.missed:
        return what_it_was(game, game.missed)
    if len(game.guesses) - 1 in record.turns_left_to_the_ai:
        return tr("The AI found it.")
    if len(game.guesses) == game.limit and game.limit > 1:
        return tr("Just in time!")
    misses = len(game.guesses) - game.fewest_guesses
    return tr(PRAISE[max(0, min(misses, len(PRAISE) - 1))])


def what_it_was(game: AnyGame, answers: tuple[str, ...]) -> str:
    words = game.words.show(*answers)
    return trn("The word was {words}.", "The words were {words}.", len(answers), words=words)


def ai_result(played: AnyGame, own: AnyGame) -> str:
    """How the AI `played` the word of the player's `own` game."""
    words = own.words.show(*played.guesses, typed=own.guesses)
    if played.won:
        return tr("The AI took {guesses}: {words}", guesses=played.won_in, words=words)
    return tr("The AI lost: {words}", words=words)


def history_row(record: Record, usual_list: str) -> Row:
    skill, remark = (
        "" if record.skill is None else str(record.skill),
        history_remark(record, usual_list),
    )
    parts = [outcome(record), skill and tr("skill {skill}", skill=skill), remark]
    when = short_date(record.day) if record.dated else tr("no date")
    spoken = f"{when}, {', '.join(title_parts(record))}: {', '.join(filter(None, parts))}"
    return Row([title(record), outcome(record), skill, remark], spoken)


def offer_of_a_daily() -> tuple[str, str]:
    """The question whether to play the daily in the player's language, and its details."""
    # Translators: say "in French", or whichever this catalogue's language is.
    question = tr("Play in this language?")
    return question, tr(
        "There is a daily word in this language. The menu's Language changes it at any time."
    )


def offer_of_an_interface(tag: str) -> tuple[str, str]:
    """The question whether to switch the interface too, and its details, in that language."""
    with using_language(tag):
        # Translators: say "in French", or whichever this catalogue's language is.
        question = tr("Show the game in English?")
        return question, tr("The menus and messages can be in this language too.")
