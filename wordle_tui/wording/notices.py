"""What an activity tells. The keys named here are the screen's; `spoken` has plain mode's."""

import shlex
from enum import Enum, auto
from typing import NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import capitalised, listed, short_date
from wordle_tui.core.translation import tr, tr_later, translated, trn
from wordle_tui.session.leaving import Unsaved
from wordle_tui.session.notices import About, Notice
from wordle_tui.session.session import Session
from wordle_tui.session.venue import Guest
from wordle_tui.wording.games import verdict, words_left
from wordle_tui.wording.modes import difficulty_name, mode_name
from wordle_tui.wording.options import total_label
from wordle_tui.wording.races import duel_result, round_result


class Tone(Enum):
    NEUTRAL = auto()
    RESULT = auto()
    WARNING = auto()


class Sentence(NamedTuple):
    text: str = ""
    tone: Tone = Tone.NEUTRAL


class Caution(NamedTuple):
    """That games are not being kept."""

    text: str = ""
    gist: str = ""  # for a narrow window


# Those whose details are their places. The solver's instructions fit the narrowest window.
SENTENCES = {
    About.ALREADY_TRIED: tr_later("You have already tried {word}"),
    About.CAUGHT_UP: tr_later("Caught up with another terminal"),
    About.CHALLENGE_MADE: tr_later("Send {code}; it is copied"),
    About.DAILY_IS_OUT: tr_later("Daily #{number} is out: press 0"),
    About.FOUND_TOO_LATE: tr_later("Found in {guesses}. The loss stands."),
    About.OTHERS_PLAY_THIS_WORD: tr_later("This game stays, as others here play the same word"),
    About.OUT_OF_GUESSES: tr_later("Guess on, or Enter shows the word"),
    About.BOARD_COLOURS_WANTED: tr_later("Board {board}'s colours: G, Y or B"),
    About.BOARD_IS_WHOLE: tr_later("Enter goes on"),
    About.BOARD_CONTRADICTS: tr_later("No word fits board {board} after row {row}, {word}."),
    About.GAME_RESUMED: tr_later("Game resumed; 0 opens today's puzzle"),
    About.LAST_GAME_WAITS: tr_later("The last game waits in 8 History"),
    About.NO_DAILY: tr_later("The adversary picks no word, so it has no daily"),
    About.NO_REVIEW: tr_later("This game has no review"),
    About.REVIEW_COMES_LATER: tr_later("The review comes after the game"),
    About.AI_IS_PLAYING: tr_later("{strategy} is playing; 2 stops it"),
    About.AI_OUT_OF_MEMORY: tr_later("The AI ran out of memory"),
    About.AI_OUT_OF_TIME: tr_later("The AI's time for this visit is used up"),
    About.HINTS_ARE_OFF: tr_later("Press 1 for hints first"),
    About.LEVEL_NAMES_NO_WORD: tr_later("Choose the level best to see words"),
    About.ONLY_A_SLUR: tr_later("Only a slur fits, which this game does not print."),
    About.NEEDS_A_RACER: tr_later("A race needs at least one AI"),
    About.STRATEGY_TOO_SLOW: tr_later(
        "Strategy {strategy} is still thinking, so it sits this one out"
    ),
    About.TOO_FEW_WORDS_TO_RACE: tr_later("This list has too few words besides today's puzzle"),
    About.ANSWER_WANTED: tr_later("Type the answer, to keep the game"),
    About.COLOURS_WANTED: tr_later("Now its colours: G, Y or B for each"),
    About.FIRST_GUESS_WANTED: tr_later("Type your guess, or paste a share grid"),
    About.GUESS_OR_ANSWER_WANTED: tr_later("Next guess; or 7 if this is the answer"),
    About.GUESS_WANTED: tr_later("Type your guess"),
    About.PUZZLE_KEPT: tr_later("Kept! 7 reviews it"),
    About.PUZZLE_SOLVED: tr_later("Solved! 7 reviews it"),
    About.READING_A_GRID: tr_later("Reading a share grid; Enter ends a line"),
    About.ROW_IS_WHOLE: tr_later("Enter goes on to the next row"),
    About.WORD_FOR_COLOURS_WANTED: tr_later("Type the word that got these colours"),
    About.ANSWER_DOES_NOT_FIT: tr_later("The answer {word} does not fit row {row}"),
    About.CHECK_ROW: tr_later("Check the colours of row {row}"),
    About.DOUBTFUL_WORD: tr_later("Is {word} right? It is in no list"),
    About.GAME_NOT_OVER: tr_later("The game is not over: type the answer last"),
    About.NOTHING_TO_SOLVE: tr_later("That puzzle is solved"),
    About.NO_SUCH_BOARDS: tr_later("There can be 1, 2, 4 or 8 boards"),
    About.NO_GUESSES_YET: tr_later("Type your guesses first"),
    About.PASTED_ROW_LENGTH: tr_later("A pasted row has {count} squares, not {length}"),
    About.PASTED_SEVERAL_GAMES: tr_later("The pasted text has more than one game"),
    About.PASTED_TOO_MANY_ROWS: tr_later("The pasted grid has more than {count} rows"),
    About.ROW_CONTRADICTS: tr_later(
        "No word fits row {row}, {word}: it contradicts the clues before it."
    ),
    About.ROW_IS_IMPOSSIBLE: tr_later("No word fits row {row}, {word}: none gives that pattern."),
    About.ROW_NEEDS_A_WORD: tr_later("Row {row} needs its word"),
    About.SHORT_WORD: tr_later("Not enough letters"),
    About.TAKEN_AS_TODAY: tr_later("Taken as today's puzzle, {day}; 8 changes the day"),
    About.UNLISTED_WORD: tr_later("{word} is in no word list"),
    About.NO_SUCH_ZONE: tr_later("No such time zone; try Europe/Oslo"),
    About.SHARE_OVER_100: tr_later("The share of wins is at most 100"),
}
RESULTS = {
    About.CHALLENGE_MADE,
    About.DAILY_IS_OUT,
    About.DUEL_OVER,
    About.FOUND_TOO_LATE,
    About.GAME_OVER,
    About.PUZZLE_KEPT,
    About.PUZZLE_SOLVED,
    About.RESULT_COPIED,
}
WARNINGS = {
    About.AI_OUT_OF_MEMORY,
    About.AI_OUT_OF_TIME,
    About.CHECK_ROW,
    About.DAMAGED_GAMES,
    About.DOUBTFUL_WORD,
    About.ERROR,
    About.ONLY_A_SLUR,
    About.OUT_OF_GUESSES,
    About.STRATEGY_TOO_SLOW,
    About.TOO_FEW_WORDS_TO_RACE,
}


def text_of(notice: Notice) -> str:
    details = notice.details
    match notice.about:
        case About.ERROR:
            return str(details["error"])
        case About.DAMAGED_GAMES:
            return trn(
                "{count} damaged game set aside",
                "{count} damaged games set aside",
                details["count"],
            )
        case About.DIFFICULTY_NOT_IN_MODE:
            difficulty, mode = difficulty_name(details["difficulty"]), mode_name(details["mode"])
            return capitalised(
                tr("{difficulty} mode cannot be played on {mode}", difficulty=difficulty, mode=mode)
            )
        case About.DUEL_OVER:
            return duel_result(details["record"])
        case About.GAME_OVER:
            return verdict(details["record"])
        case About.HARDER_FROM_NEXT_GAME:
            difficulty = difficulty_name(details["difficulty"])
            return capitalised(
                tr("{difficulty} mode starts with the next game", difficulty=difficulty)
            )
        case About.NOT_A_NUMBER:
            return tr("{field} must be a whole number", field=total_label(details["field"]))
        case About.RESULT_COPIED:
            return tr("{verdict} Result copied.", verdict=verdict(details["record"]))
        case About.ROUND_OVER:
            return round_result(details["game"])
        case About.TAKEN_AS_TODAY:
            return tr(SENTENCES[notice.about], day=short_date(details["day"]))
        case About.WORDS_ALIVE:
            return words_left(details["count"])
    return tr(SENTENCES[notice.about], **details)


def sentence(notice: Notice | None) -> Sentence:
    if notice is None:
        return Sentence()
    if notice.about in RESULTS:
        return Sentence(text_of(notice), Tone.RESULT)
    return Sentence(text_of(notice), Tone.WARNING if notice.about in WARNINGS else Tone.NEUTRAL)


def reason(error: WordleError) -> str:
    return text_of(Notice.of(error))


def caution(session: Session) -> Caution:
    if cause := session.store.problem:
        return Caution(tr("Cannot save: {cause}", cause=translated(cause)), tr("Cannot save"))
    if session.venue.guest is Guest.NO_KEY:
        return Caution(tr("Guest: nothing is kept"), tr("Guest"))
    if session.venue.guest is Guest.NO_ROOM:
        return Caution(tr("Guest: no room for more records"), tr("Guest"))
    return Caution()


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
    """For whoever has a shell on this machine."""
    if not unsaved.export:
        return ""
    command = f"wordle-tui stats --import {shlex.quote(str(unsaved.export))}"
    return tr("To save later, run: {command}", command=command)
