"""The sentence for each notice, as the screen shows it and as plain mode says it."""

import shlex
from typing import NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import capitalised, listed, short_date
from wordle_tui.core.translation import tr, tr_later, translated, trn
from wordle_tui.messages.blocks import Sentence, with_full_stop
from wordle_tui.messages.games import difficulty_name, mode_name, verdict, words_left
from wordle_tui.messages.options import total_label
from wordle_tui.messages.races import duel_result, round_result
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.session import Guest, Session, Unsaved


class SaveWarning(NamedTuple):
    """A warning that games are not being saved."""

    text: str = ""
    gist: str = ""  # for a narrow window


# Notices that only fill in their details. The solver's must fit the narrowest window.
SENTENCES = {
    NoticeKind.ALREADY_TRIED: tr_later("You have already tried {word}"),
    NoticeKind.CAUGHT_UP: tr_later("Caught up with another terminal"),
    NoticeKind.CHALLENGE_MADE: tr_later("Send {code}; it is copied"),
    NoticeKind.DAILY_IS_OUT: tr_later("Daily #{number} is out: press 0"),
    NoticeKind.FOUND_TOO_LATE: tr_later("Found in {guesses}. The loss stands."),
    NoticeKind.OTHERS_PLAY_THIS_WORD: tr_later(
        "This game stays, as others here play the same word"
    ),
    NoticeKind.OUT_OF_GUESSES: tr_later("Guess on, or Enter shows the word"),
    NoticeKind.BOARD_COLOURS_WANTED: tr_later("Board {board}'s colours: G, Y or B"),
    NoticeKind.BOARD_IS_WHOLE: tr_later("Enter goes on"),
    NoticeKind.BOARD_CONTRADICTS: tr_later("No word fits board {board} after row {row}, {word}."),
    NoticeKind.GAME_RESUMED: tr_later("Game resumed; 0 opens today's puzzle"),
    NoticeKind.LAST_GAME_WAITS: tr_later("Your last game is in the history (8)"),
    NoticeKind.NO_DAILY: tr_later("The adversary picks no word, so it has no daily"),
    NoticeKind.NO_REVIEW: tr_later("This game has no review"),
    NoticeKind.REVIEW_COMES_LATER: tr_later("The review comes after the game"),
    NoticeKind.AI_IS_PLAYING: tr_later("{strategy} is playing; 2 stops it"),
    NoticeKind.AI_OUT_OF_MEMORY: tr_later("The AI ran out of memory"),
    NoticeKind.AI_OUT_OF_TIME: tr_later("The AI's time for this visit is used up"),
    NoticeKind.HINTS_ARE_OFF: tr_later("Press 1 for hints first"),
    NoticeKind.LEVEL_NAMES_NO_WORD: tr_later("Press ↓ for hints that show words"),
    NoticeKind.ONLY_A_SLUR: tr_later("Only a slur fits, which this game does not print."),
    NoticeKind.ONE_WORD_TO_FIND: tr_later("Just one word fits, and finding it is the task"),
    NoticeKind.FETCHING: tr_later("Fetching the puzzle of {day}"),
    NoticeKind.GIVE_A_SOURCE: tr_later(
        "The answer of {day} is not known. Give a source, or import past answers"
    ),
    NoticeKind.NO_PUZZLE_THAT_DAY: tr_later("There has been no puzzle on {day}"),
    NoticeKind.PASTE_THE_ANSWERS: tr_later("The answer of {day} is not known. Import past answers"),
    NoticeKind.PASTE_TOO_LONG: tr_later("A paste can have at most {count} characters"),
    NoticeKind.SOURCE_LACKS_THE_DAY: tr_later("The source's list has no answer for {day}"),
    NoticeKind.NEEDS_A_RACER: tr_later("A race needs at least one AI"),
    NoticeKind.STRATEGY_TOO_SLOW: tr_later(
        "Strategy {strategy} is still thinking, so it sits this one out"
    ),
    NoticeKind.TOO_FEW_WORDS_TO_RACE: tr_later(
        "This list has too few words besides today's puzzle"
    ),
    NoticeKind.ANSWER_WANTED: tr_later("Type the answer, to keep the game"),
    NoticeKind.COLOURS_OR_GUESS_WANTED: tr_later("Colours (G Y B), or your next guess"),
    NoticeKind.COLOURS_WANTED: tr_later("Now its colours: G, Y or B for each"),
    NoticeKind.FIRST_GUESS_WANTED: tr_later("Type your guess, or paste a share grid"),
    NoticeKind.GUESS_OR_ANSWER_WANTED: tr_later("Guess on, or press 7 if this word won"),
    NoticeKind.GUESS_WANTED: tr_later("Type your guess"),
    NoticeKind.PUZZLE_KEPT: tr_later("Kept! 7 reviews it"),
    NoticeKind.PUZZLE_SOLVED: tr_later("Solved! 7 reviews it"),
    NoticeKind.READING_A_GRID: tr_later("Reading a share grid; Enter ends a line"),
    NoticeKind.ROW_IS_WHOLE: tr_later("Enter goes on to the next row"),
    NoticeKind.WORD_FOR_COLOURS_WANTED: tr_later("Type the word that got these colours"),
    NoticeKind.ANSWER_DOES_NOT_FIT: tr_later("The answer {word} does not fit row {row}"),
    NoticeKind.CHECK_ROW: tr_later("Check the colours of row {row}"),
    NoticeKind.DOUBTFUL_WORD: tr_later("Is {word} right? It is in no list"),
    NoticeKind.GAME_NOT_OVER: tr_later("The game is not over: type the answer last"),
    NoticeKind.NOTHING_TO_SOLVE: tr_later("That puzzle is solved"),
    NoticeKind.NO_SUCH_BOARDS: tr_later("There can be 1, 2, 4 or 8 boards"),
    NoticeKind.NO_GUESSES_YET: tr_later("Type your guesses first"),
    NoticeKind.PASTED_ROW_LENGTH: tr_later("A pasted row has {count} squares, not {length}"),
    NoticeKind.PASTED_SEVERAL_GAMES: tr_later("The pasted text has more than one game"),
    NoticeKind.PASTED_TOO_MANY_ROWS: tr_later("The pasted grid has more than {count} rows"),
    NoticeKind.ROW_CONTRADICTS: tr_later(
        "No word fits row {row}, {word}: it contradicts the clues before it."
    ),
    NoticeKind.ROW_IS_IMPOSSIBLE: tr_later(
        "No word fits row {row}, {word}: none gives that pattern."
    ),
    NoticeKind.ROW_NEEDS_A_WORD: tr_later("Row {row} needs its word"),
    NoticeKind.SHORT_WORD: tr_later("Not enough letters"),
    NoticeKind.TAKEN_AS_TODAY: tr_later("Taken as today's puzzle, {day}; 8 changes the day"),
    NoticeKind.UNLISTED_WORD: tr_later("{word} is in no word list"),
    NoticeKind.NO_SUCH_ZONE: tr_later("No such time zone; try Europe/Oslo"),
    NoticeKind.SHARE_OVER_100: tr_later("The share of wins is at most 100"),
}
RESULTS = {
    NoticeKind.CHALLENGE_MADE,
    NoticeKind.DAILY_IS_OUT,
    NoticeKind.DUEL_OVER,
    NoticeKind.FOUND_TOO_LATE,
    NoticeKind.GAME_OVER,
    NoticeKind.PUZZLE_KEPT,
    NoticeKind.PUZZLE_SOLVED,
    NoticeKind.RESULT_COPIED,
}
WARNINGS = {
    NoticeKind.AI_OUT_OF_MEMORY,
    NoticeKind.AI_OUT_OF_TIME,
    NoticeKind.CHECK_ROW,
    NoticeKind.DAMAGED_GAMES,
    NoticeKind.DOUBTFUL_WORD,
    NoticeKind.ERROR,
    NoticeKind.ONLY_A_SLUR,
    NoticeKind.OUT_OF_GUESSES,
    NoticeKind.STRATEGY_TOO_SLOW,
    NoticeKind.TOO_FEW_WORDS_TO_RACE,
}


def text_of(notice: Notice) -> str:
    details = notice.details
    match notice.kind:
        case NoticeKind.ERROR:
            return str(details["error"])
        case NoticeKind.DAMAGED_GAMES:
            return trn(
                "{count} damaged game set aside",
                "{count} damaged games set aside",
                details["count"],
            )
        case NoticeKind.DIFFICULTY_NOT_IN_MODE:
            difficulty, mode = difficulty_name(details["difficulty"]), mode_name(details["mode"])
            return capitalised(
                tr("{difficulty} mode cannot be played on {mode}", difficulty=difficulty, mode=mode)
            )
        case NoticeKind.DUEL_OVER:
            return duel_result(details["record"])
        case NoticeKind.GAME_OVER:
            return verdict(details["record"])
        case NoticeKind.HARDER_FROM_NEXT_GAME:
            difficulty = difficulty_name(details["difficulty"])
            return capitalised(
                tr("{difficulty} mode starts with the next game", difficulty=difficulty)
            )
        case NoticeKind.NOT_A_NUMBER:
            return tr("{field} must be a whole number", field=total_label(details["field"]))
        case NoticeKind.RESULT_COPIED:
            return tr("{verdict} Result copied.", verdict=verdict(details["record"]))
        case NoticeKind.ROUND_OVER:
            return round_result(details["game"])
        case NoticeKind.WORDS_ALIVE:
            return words_left(details["count"])
    if "day" in details:
        return tr(SENTENCES[notice.kind], day=short_date(details["day"]))
    return tr(SENTENCES[notice.kind], **details)


def sentence(notice: Notice | None) -> Sentence:
    if notice is None:
        return Sentence("")
    if notice.kind in RESULTS:
        return Sentence(text_of(notice), "result")
    return Sentence(text_of(notice), "warning" if notice.kind in WARNINGS else "muted")


def reason(error: WordleError) -> str:
    return text_of(Notice.of(error))


def save_warning(session: Session) -> SaveWarning:
    if cause := session.store.problem:
        return SaveWarning(tr("Cannot save: {cause}", cause=translated(cause)), tr("Cannot save"))
    if session.config.guest is Guest.NO_KEY:
        return SaveWarning(tr("Guest: nothing is kept"), tr("Guest"))
    if session.config.guest is Guest.NO_ROOM:
        return SaveWarning(tr("Guest: no room for more records"), tr("Guest"))
    return SaveWarning()


def what_is_unsaved(unsaved: Unsaved) -> str:
    lost = []
    if unsaved.games:
        lost.append(trn("{count} game", "{count} games", unsaved.games))
    if unsaved.settings:
        lost.append(trn("{count} setting", "{count} settings", unsaved.settings))
    if unsaved.answers:
        lost.append(trn("{count} drill", "{count} drills", unsaved.answers))
    cause = translated(unsaved.cause) or tr("the disk is too slow")
    return tr("Could not save {lost}: {cause}.", lost=listed(lost), cause=cause)


def how_to_save(unsaved: Unsaved) -> str:
    """The command that imports the unsaved games, for a player at this machine."""
    if not unsaved.export:
        return ""
    command = f"wordle-tui stats --import {shlex.quote(str(unsaved.export))}"
    return tr("To save later, run: {command}", command=command)


# Plain mode's words, where the usual ones name a key.
WITHOUT_KEYS = {
    NoticeKind.OUT_OF_GUESSES: tr_later("Out of guesses. Guess on, or press Enter for the word."),
    NoticeKind.LAST_GAME_WAITS: tr_later("Your unfinished game waits in /history."),
}


def say_notice(given: Notice) -> str:
    if given.kind in WITHOUT_KEYS:
        return tr(WITHOUT_KEYS[given.kind])
    return with_full_stop(text_of(given))
