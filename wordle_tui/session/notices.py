"""What an activity has to tell the player, as facts. `messages.notices` words them."""

from enum import Enum, auto
from typing import Any

from wordle_tui.core.errors import WordleError


class NoticeKind(Enum):
    """The kinds of notice. Beside each are the names of its details."""

    ERROR = auto()  # error
    # The game
    ALREADY_TRIED = auto()  # word
    CAUGHT_UP = auto()
    CHALLENGE_MADE = auto()  # code
    DAILY_IS_OUT = auto()  # number
    DAMAGED_GAMES = auto()  # count
    DIFFICULTY_NOT_IN_MODE = auto()  # difficulty, mode
    FOUND_TOO_LATE = auto()  # guesses
    GAME_OVER = auto()  # record
    GAME_RESUMED = auto()
    HARDER_FROM_NEXT_GAME = auto()  # difficulty
    LAST_GAME_WAITS = auto()
    NO_DAILY = auto()
    NO_REVIEW = auto()
    OTHERS_PLAY_THIS_WORD = auto()
    OUT_OF_GUESSES = auto()
    RESULT_COPIED = auto()  # record
    REVIEW_COMES_LATER = auto()
    WORDS_ALIVE = auto()  # count
    # The AI's help
    AI_IS_PLAYING = auto()  # strategy
    AI_OUT_OF_MEMORY = auto()
    AI_OUT_OF_TIME = auto()
    HINTS_ARE_OFF = auto()
    LEVEL_NAMES_NO_WORD = auto()
    ONLY_A_SLUR = auto()
    # The real puzzle
    FETCHING = auto()  # day
    GIVE_A_SOURCE = auto()  # day
    NO_PUZZLE_THAT_DAY = auto()  # day
    PASTE_THE_ANSWERS = auto()  # day
    PASTE_TOO_LONG = auto()  # count
    SOURCE_LACKS_THE_DAY = auto()  # day
    # Drills
    ONE_WORD_TO_FIND = auto()
    # Races
    DUEL_OVER = auto()  # record
    NEEDS_A_RACER = auto()
    ROUND_OVER = auto()  # game
    STRATEGY_TOO_SLOW = auto()  # strategy
    TOO_FEW_WORDS_TO_RACE = auto()
    # The solver: what to do next
    ANSWER_WANTED = auto()
    BOARD_COLOURS_WANTED = auto()  # board
    BOARD_IS_WHOLE = auto()
    COLOURS_OR_GUESS_WANTED = auto()
    COLOURS_WANTED = auto()
    FIRST_GUESS_WANTED = auto()
    GUESS_OR_ANSWER_WANTED = auto()
    GUESS_WANTED = auto()
    PUZZLE_KEPT = auto()
    PUZZLE_SOLVED = auto()
    READING_A_GRID = auto()
    ROW_IS_WHOLE = auto()
    WORD_FOR_COLOURS_WANTED = auto()
    # The solver: what is wrong
    ANSWER_DOES_NOT_FIT = auto()  # word, row
    BOARD_CONTRADICTS = auto()  # board, row, word
    CHECK_ROW = auto()  # row
    DOUBTFUL_WORD = auto()  # word
    GAME_NOT_OVER = auto()
    NOTHING_TO_SOLVE = auto()
    NO_SUCH_BOARDS = auto()
    NO_GUESSES_YET = auto()
    PASTED_ROW_LENGTH = auto()  # count, length
    PASTED_SEVERAL_GAMES = auto()
    PASTED_TOO_MANY_ROWS = auto()  # count
    ROW_CONTRADICTS = auto()  # row, word
    ROW_IS_IMPOSSIBLE = auto()  # row, word
    ROW_NEEDS_A_WORD = auto()  # row
    SHORT_WORD = auto()
    TAKEN_AS_TODAY = auto()  # day
    UNLISTED_WORD = auto()  # word
    # Forms
    NOT_A_NUMBER = auto()  # field
    NO_SUCH_ZONE = auto()
    SHARE_OVER_100 = auto()


class Notice:
    def __init__(self, kind: NoticeKind, **details: Any) -> None:
        self.kind, self.details = kind, details

    def __repr__(self) -> str:
        return f"Notice({self.kind}, {self.details})"

    @staticmethod
    def of(error: WordleError) -> "Notice":
        return (
            error.notice
            if isinstance(error, ActionRefused)
            else Notice(NoticeKind.ERROR, error=error)
        )


class ActionRefused(WordleError):
    """The session will not do what was asked."""

    def __init__(self, kind: NoticeKind, **details: Any) -> None:
        super().__init__(kind.name)
        self.notice = Notice(kind, **details)
