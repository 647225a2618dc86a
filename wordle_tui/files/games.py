"""A file of games, as people keep one.

Each reading of a line is checked against the rules, its written score and colours, and its day's
known answer. A line counts if just one game is left. Any other is named, and skipped.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.clues import checked_clue
from wordle_tui.core.errors import LineError, WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.matcher import GREEN, GREY, YELLOW, match
from wordle_tui.core.rules import Rules
from wordle_tui.core.text import counted
from wordle_tui.core.words import PastAnswer, WordList, listed_word
from wordle_tui.files.days import days_of, note_on_dates
from wordle_tui.files.game_lines import LOST, GameEntry, Reading, Word, read_entries
from wordle_tui.files.io import read_text
from wordle_tui.files.saved_states import are_saved_states, read_states

MOST_LINES, LARGEST, LONGEST_LINE = 20_000, 2_000_000, 2000  # a game a day for fifty years
MOST_NAMED = 20
ADD_A_SCORE = "If it is a game, add its score, such as 3/6"


class NotedGame(NamedTuple):
    line: int  # 0 for a saved state
    game: Game
    day: date | None


def read_games(
    path: Path,
    words: WordList,
    rules: Rules,
    note: Callable[[str], object],
    past: Iterable[PastAnswer] = (),
) -> list[NotedGame]:
    return games_in(read_text(path, LARGEST), path.name, words, rules, note, past)


def games_in(
    text: str,
    name: str,
    words: WordList,
    rules: Rules,
    note: Callable[[str], object],
    past: Iterable[PastAnswer] = (),
) -> list[NotedGame]:
    """The games in the text of a file, in its order. `note` hears of each one that is skipped."""
    if are_saved_states(text):
        return [NotedGame(0, *each) for each in read_states(text, name, words, note, past)]
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        raise WordleError(f"{name} is longer than the limit of {MOST_LINES:,} lines")
    if max(map(len, lines), default=0) > LONGEST_LINE and not text.lstrip().startswith("["):
        raise WordleError(f"{name} has a line of more than {LONGEST_LINE:,} characters")
    try:
        entries = read_entries(text, words, rules.max_guesses)
        days = days_of([(entry.line, entry.date, entry.number) for entry in entries])
    except LineError as error:
        raise WordleError(f"{name}, {error}") from None
    answers = defaultdict(list)
    for answer in past:
        answers[answer.day].append(answer.word)
    games, faults = [], []
    for entry, day in zip(entries, days, strict=True):
        try:
            if isinstance(day, WordleError):
                raise day
            game = _the_game(entry, words, rules, answers[day] if day else [])
            games.append(NotedGame(entry.line, game, day))
        except WordleError as error:
            faults.append(f"line {entry.line}: {error}")
    if len(faults) > len(games):
        raise WordleError(f"{name}: most of its lines are not games, from {faults[0]}")
    if not games:
        raise WordleError(f"{name} holds no games of {words.length}-letter words")
    for fault in faults[:MOST_NAMED]:
        note(f"{name}: skipped {fault}")
    if rest := faults[MOST_NAMED:]:
        note(f"{name}: skipped {counted(len(rest), 'more line')}")
    undated = [entry for entry, day in zip(entries, days, strict=True) if day is None]
    if remark := note_on_dates([(entry.line, entry.date, entry.number) for entry in undated]):
        note(f"{name}: {remark}")
    return games


def _the_game(entry: GameEntry, words: WordList, rules: Rules, known: list[str]) -> Game:
    games, faults = dict[Game, None](), []
    for reading in entry.readings:
        try:
            games[_checked(reading, entry.score, words, rules, known)] = None
        except WordleError as error:
            faults.append(error)
    if not games:
        raise faults[0]
    one, *others = games
    if others:
        unsure = {others[0].answer, *others[0].guesses} ^ {one.answer, *one.guesses}
        word = min(unsure, default=one.answer)
        raise WordleError(f"{word!r} may be part of the game or a remark. {ADD_A_SCORE}")
    return one


def _checked(reading: Reading, score: str, words: WordList, rules: Rules, known: list[str]) -> Game:
    """The game that one reading of a line gives. Raises `WordleError` if a check fails."""
    *earlier, last = reading.words
    has_colours = all(word.marks for word in earlier or [last])
    if not (score or has_colours):
        if reading.doubt:
            raise WordleError(f"{reading.doubt}. {ADD_A_SCORE}")
        if not earlier:
            raise WordleError("it has one word. For a win at the first guess, add 1/6")
    game = _played([listed_word(word.text[:40], words) for word in reading.words], words, rules)
    if score and score != str(game.won_in or LOST):
        if score == LOST:
            raise WordleError(f"a lost game needs its {rules.max_guesses} guesses, then the answer")
        found = f"a win in {game.won_in}" if game.won else "a loss"
        raise WordleError(f"its score is {score[:9]}, but its words are {found}")
    for word in reading.words:
        if word.marks:
            _check_colours(word, game)
    if known and game.answer not in known:
        raise WordleError(f"{game.answer!r} was not the answer of that day")
    return game


def _played(played: list[str], words: WordList, rules: Rules) -> Game:
    answer, limit = played[-1], rules.max_guesses
    # A sheet's column of answers repeats the last guess of a game that was won.
    guesses = played[:-1] if played[-2:] == [answer, answer] else played
    if answer in guesses[:-1]:
        raise WordleError(f"the answer {answer!r} is guess {guesses.index(answer) + 1} already")
    if len(played) > limit + 1:
        raise WordleError(f"it has {len(played)} words: more than {limit} and the answer")
    return Game(words, answer, rules, guesses[:limit])


def _check_colours(word: Word, game: Game) -> None:
    words = game.words
    guess, marks = words.language.fold(word.text), word.marks[:40]
    if len(marks) > words.length and marks[-1] in ".!":  # the end of a sentence
        marks = marks[:-1]
    true, pattern = match(guess, game.answer), _from_letters(guess, marks, words)
    if pattern != true:
        try:
            pattern = checked_clue(guess, marks, words.length, words.language).pattern
        except WordleError:
            if not pattern:
                raise
    if pattern != true:
        raise WordleError(f"the answer {game.answer!r} gives {guess}={true}, not {pattern}")


def _from_letters(guess: str, marks: str, words: WordList) -> str:
    """The pattern of marks such as ".lO..", where a capital is green and a small letter yellow."""
    pairs = list(zip(guess, marks, strict=False))
    are_own = all(words.language.fold(mark) == letter for letter, mark in pairs if mark.isalnum())
    if len(marks) != len(guess) or not are_own or not marks.isprintable():
        return ""
    return "".join(GREEN if m.isupper() else YELLOW if m.islower() else GREY for m in marks)
