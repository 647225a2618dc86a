"""What each line of a file of games may say, before any of it is checked.

A sheet's headings say which columns count. Free text has none, so one line can have several
readings: in "adieu north might - tough", TOUGH is a remark or the answer. `games_file` decides.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, zip_longest
from operator import attrgetter
from typing import NamedTuple

from wordle_tui.core.errors import LineError
from wordle_tui.core.words import WordList
from wordle_tui.files.days import (
    DATE,
    NO_YEAR,
    WEEKDAY,
    PuzzleNumber,
)
from wordle_tui.files.tables import (
    JSON_START,
    MOST_TITLES,
    Row,
    column_headed,
    is_figure,
    number_column,
    number_in_cell,
    read_table,
    split_rows,
    without_remarks,
)

ANSWER_HEADINGS = ("answer", "solution", "target", "word")
SCORE_HEADINGS = ("score", "guesses", "tries", "result")
ORDINALS = {"opener": 1, "first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
LOST = "X"
SCORE = re.compile(r"(?<![\w/])(?:([1-9x])/6\b(?!/)|won(?: in (\d))?\b|(lost)\b)", re.IGNORECASE)
NUMBER = re.compile(
    r"\W*(?P<label>(?:wordle|puzzle)\W*)?(?:no\W*)?(?P<digits>\d[,. ]\d{3}|\d+)(?!\w)",
    re.IGNORECASE,
)
DAY_NAME = re.compile(rf"^\W*{WEEKDAY}\b", re.IGNORECASE)
HEADING_MARK = re.compile(r"^[ \t]*#+[ \t]+(?=.*\d)", re.MULTILINE)  # as in "## 5 January 2026"
TRAILING_REMARK = re.compile(r"\s(#\s|//).*")
SQUARES = r"[🟩🟧🟨🟦⬛⬜\ufe0f]+"
WORD = re.compile(
    rf"""(?P<word>[^\W_](?:[^\W_]|[\u0300-\u036f\u0591-\u05c7])*)  # with accents that stand apart
    (?: \s*=\s*(?P<marks>[^\s,;|→>`)"]+)
      | [\s,;|:(]{{1,3}}(?P<apart>[GYBgyb]{{4,}}\b)\)?
      | [\s,;|:(]{{0,3}}(?P<squares>{SQUARES})\)? )?""",
    re.VERBOSE,
)
DECORATION = re.compile(r"""[\s"'`*_]""")


class Word(NamedTuple):
    text: str
    marks: str = ""  # its colours, as they are written
    gap: str = ""  # the punctuation before it


class Reading(NamedTuple):
    words: Sequence[Word]  # the answer is the last
    doubt: str = ""  # why it counts only if a score or its colours confirm it


@dataclass(frozen=True)
class GameEntry:
    """A row, a line or a block of lines that may be a game."""

    line: int
    readings: Sequence[Reading] = ()
    date: str = ""
    number: PuzzleNumber | None = None
    score: str = ""  # a number of guesses, or `LOST`


def read_entries(text: str, words: WordList, max_guesses: int) -> list[GameEntry]:
    """The parts of a file that may be games. Titles, prose and empty days are left out."""
    text = without_remarks(HEADING_MARK.sub("", text.replace("\xa0", " ")))
    reader = _TextReader(words, max_guesses)
    if JSON_START.match(text):
        rows = read_table(text, (*ANSWER_HEADINGS, "guesses"), join_lists=True).rows
        return reader.entries([reader.parsed(line, f"{day} {game}") for line, (game, day) in rows])
    if sheet := _find_sheet(text, words):
        return list(sheet.entries(max_guesses))
    lines = [reader.parsed(*each) for each in enumerate(text.split("\n"), start=1)]
    return reader.entries(_under_their_days(list(_with_blocks_joined(lines))))


def _words_in(text: str) -> list[Word]:
    found, end = [], 0
    text = re.sub("[-=]+>", "→", text)
    for each in WORD.finditer(text):
        if not is_figure(each["word"]):
            marks = each["marks"] or each["apart"] or each["squares"] or ""
            gap = DECORATION.sub("", text[end : each.start()])
            found.append(Word(each["word"], marks, gap))
            end = each.end()
    return found


def _fits(word: Word, words: WordList) -> bool:
    return len(words.language.fold(word.text)) == words.length


def _mostly(values: Sequence[object]) -> bool:
    return 2 * sum(map(bool, values)) > len(values)


def _score_in(text: str) -> str:
    scores = (LOST if lost else figure or won_in for figure, won_in, lost in SCORE.findall(text))
    return next(filter(None, scores), "").upper()


# Sheets


@dataclass(frozen=True)
class _Sheet:
    header: tuple[str, ...]
    rows: list[Row]
    guess_columns: list[int]  # one for each turn, or one that holds them all

    def entries(self, max_guesses: int) -> Iterator[GameEntry]:
        answer, score = self._column(ANSWER_HEADINGS), self._column(SCORE_HEADINGS)
        dated, numbered = self._column(["date"]), number_column(self.header)
        has_answers = answer is not None and _mostly([cells[answer] for _, cells in self.rows])
        for line, cells in self.rows:
            turns = [_words_in(cells[at]) for at in self.guess_columns]
            played = [word for turn in turns for word in turn]
            # With no column of its own, a lost game's answer may stand past the last heading.
            named = _words_in(cells[len(self.header) if answer is None else answer])
            doubt = ""
            if not played:
                doubt = "it has an answer but no guesses"
            elif has_answers and not named:
                doubt = "its answer is blank"
            elif any(later and not earlier for earlier, later in pairwise(turns)):
                doubt = "a guess is blank before a later one"
            elif named and all(turns) and len(played) < max_guesses - 1:
                is_won = played[-1].text.lower() == named[-1].text.lower()
                doubt = "" if is_won else "its last guess is not the answer, so some may be missing"
            elif named and answer is None and len(played) < max_guesses:
                doubt = f"{named[0].text!r} is under no heading"
            day = next(filter(DATE.search, cells), "") if dated is None else cells[dated]
            if played or named:
                yield GameEntry(
                    line,
                    [Reading(played + named, doubt)],
                    day,
                    number_in_cell(self.header, cells, numbered),
                    _score_of_a_row(cells, score, dated, max_guesses),
                )

    def _column(self, headings: Sequence[str]) -> int | None:
        others = ("" if at in self.guess_columns else name for at, name in enumerate(self.header))
        return column_headed(tuple(others), tuple(headings))


def _score_of_a_row(cells: list[str], column: int | None, dated: int | None, limit: int) -> str:
    """The written score: a number under its heading, or such as 3/6 in any column."""
    if column is not None and cells[column].isdecimal():
        return LOST if cells[column] == str(limit + 1) else cells[column]
    if column is not None and cells[column].upper() == LOST:
        return LOST
    others = (cell.rstrip("*") for at, cell in enumerate(cells) if at != dated)
    return _score_in(" ".join(filter(SCORE.fullmatch, others)))


def _find_sheet(text: str, words: WordList) -> _Sheet | None:
    """The text as a sheet, if it is one. Raises `LineError` if no heading marks the guesses."""
    unclear = None
    for delimiter in "\t;|,":
        rows = list(split_rows(text, delimiter)) if delimiter in text else []
        for at, (line, header) in enumerate(rows[: MOST_TITLES + 1]):
            if not _may_be_a_header(header, words):
                if sum(word.text in words for word in _words_in(" ".join(header))) > 2:
                    break  # the games have begun
                continue
            width = len(header) + 1
            below = [(n, cells + [""] * (width - len(cells))) for n, cells in rows[at + 1 :]]
            below = [row for row in below if row[1][: len(header)] != header]
            if columns := _guess_columns(line, header, below, words):
                return _Sheet(tuple(header), below, columns)
            is_over_a_row = at + 1 < len(rows) and len(rows[at + 1][1]) == len(header) > 2
            if is_over_a_row and all(len(cell.split()) <= 2 for cell in header):
                unclear = unclear or line
    if unclear:
        raise LineError(unclear, "no heading names the guesses: use Guess 1, Guess 2 and so on")
    return None


def _may_be_a_header(cells: list[str], words: WordList) -> bool:
    filled = [cell for cell in cells if cell]
    found = [word for cell in filled for word in _words_in(cell)]
    if len(filled) < 2 or any(map(DATE.search, filled)):
        return False
    if sum(_turn_of(cell) is not None for cell in filled) > 1:  # "Guess 1" holds a legal word
        return True
    return not any(map(is_figure, filled)) and 2 * sum(w.text in words for w in found) <= len(found)


def _turn_of(heading: str) -> int | None:
    """The turn that a heading names: 1 for "Guess 1", "1st" and "Opener"."""
    found = re.fullmatch(r"\D{0,12}(\d\d?)\D{0,12}", heading)
    return int(found[1]) if found else ORDINALS.get(heading.lower().partition(" ")[0])


def _guess_columns(line: int, header: list[str], rows: list[Row], words: WordList) -> list[int]:
    def holds_words(at: int) -> bool:
        return _mostly([word.text in words for _, row in rows for word in _words_in(row[at])])

    def is_empty(at: int) -> bool:
        return not any(row[at] for _, row in rows)

    numbered = [(turn, at) for at, name in enumerate(header) if (turn := _turn_of(name))]
    # Beside "Guess 1" a sheet may have "Colours 1", and "Guess 6" may be empty.
    names = [re.sub(r"\d", "", name) for name in header]
    of_words = {names[at] for _, at in numbered if holds_words(at)}
    turns = [(turn, at) for turn, at in numbered if names[at] in of_words]
    taken = {turn for turn, _ in turns}
    turns = sorted(turns + [(n, at) for n, at in numbered if n not in taken and is_empty(at)])
    if of_words or (len(turns) > 1 and not rows):
        if [turn for turn, _ in turns] != list(range(1, len(turns) + 1)):
            raise LineError(line, "the headings must number the guesses from 1, each once")
        return [at for _, at in turns]
    headed = column_headed(tuple(header), ("guesses", "words"))
    return [headed] if headed is not None and holds_words(headed) else []


# Free text


class _Line(NamedTuple):
    entry: GameEntry  # with its day and score, but no readings yet
    words: list[Word]

    @property
    def is_bare(self) -> bool:
        """Whether the line has only words, with no day, score or colours."""
        has_more = self.entry.date or self.entry.number or self.entry.score
        return not (has_more or any(word.marks for word in self.words))

    @property
    def is_one_guess(self) -> bool:
        """Whether the line holds a single guess, or only the answer, as "Answer: WOUND" does."""
        entry, words = self
        if entry.date or entry.score or (entry.number and not entry.number.is_a_bullet):
            return False
        return len(words) == 1 or (len(words) == 2 and words[0].text.lower() in ANSWER_HEADINGS)

    @property
    def style(self) -> tuple[bool, ...]:
        text = " ".join(word.text for word in self.words)
        return self.is_bare, text.islower(), text.isupper(), text.istitle()


class _TextReader:
    def __init__(self, words: WordList, max_guesses: int) -> None:
        self._words, self._max_guesses = words, max_guesses

    def entries(self, lines: list[_Line]) -> list[GameEntry]:
        games = [line for line in lines if self._is_meant_as_a_game(line)]
        styles = Counter(line.style for line in games)
        entries = []
        for line in games:
            readings = self._readings(line.words)
            if self._may_be_a_title(line, styles):
                readings = [each._replace(doubt="it may be a title") for each in readings]
            entries.append(replace(line.entry, readings=readings))
        return entries

    def parsed(self, number: int, text: str) -> _Line:
        day, text = _taken(DATE, TRAILING_REMARK.sub("", text))
        score = _score_in(" ".join(word for word in text.split() if word not in self._words))
        text = SCORE.sub(self._unless_a_word, text)
        if not day:
            day, text = _taken(NO_YEAR, text)
        puzzle = None
        if found := NUMBER.match(text := DAY_NAME.sub(self._unless_a_word, text)):
            puzzle, text = PuzzleNumber(found["digits"], bool(found["label"])), text[found.end() :]
        text = re.sub(rf"^\W*?({SQUARES})\s*(\w+)\W*$", r"\2 \1", text)
        return _Line(GameEntry(number, (), day, puzzle, score), _words_in(text))

    def _unless_a_word(self, found: re.Match[str]) -> str:
        """Blank out a label such as "lost" or "Monday", unless the list has it as a word."""
        return found[0] if found[0].strip() in self._words else " "

    def _is_meant_as_a_game(self, line: _Line) -> bool:
        fitting = [_fits(word, self._words) for word in line.words]
        if not line.is_bare:
            return any(fitting)
        return len(line.words) > 1 and _mostly(fitting)

    def _may_be_a_title(self, line: _Line, styles: Counter[tuple[bool, ...]]) -> bool:
        """Whether a few legal words, such as "Great games", are written unlike the games."""
        are_legal = all(word.text in self._words for word in line.words)
        if not (line.is_bare and are_legal) or len(line.words) > 3:
            return False
        first, last = line.words[0].text, self._words.language.fold(line.words[-1].text)
        if len(line.words) == 2 and (first.istitle() or last not in self._words.answers):
            return True
        return not first.islower() and styles[line.style] == 1 and styles.total() > 1

    def _readings(self, line: list[Word]) -> list[Reading]:
        line, named = self._without_labels(line)
        played = self._played(line)
        if not played:
            return [Reading(line + named)]
        first, last = self._main_run(line, played)
        run = [line[at] for at in played if first <= at <= last]
        # Text that no punctuation separates from the guesses may be a mistyped guess.
        joins = ("", line[last].gap if last > first else "")
        start = first - 1 if first and line[first].gap in joins else first
        end = last + 1 if last + 1 < len(line) and line[last + 1].gap in joins else last
        others = [line[at].text for at in range(start, end + 1) if at not in played]
        doubt = self._fault_of(others[0]) if others else ""
        legal = [at for at in played if first <= at <= last or line[at].text in self._words]
        later = [[*run, line[at]] for at in legal if at > last]
        options = [run, *later, [line[at] for at in legal]]
        if len(run) > 1 and run[-1].text.lower() == "false":  # a flag, in a sheet with no header
            options.append(run[:-1])
        return [Reading(option + named, doubt) for option in options]

    def _without_labels(self, line: list[Word]) -> tuple[list[Word], list[Word]]:
        """The words after a label such as "Today:", and any word labelled as the answer."""
        named = []
        if len(line) > 2 and line[-2].text.lower() in ANSWER_HEADINGS:
            line, named = line[:-2], line[-1:]
        colon = next((at for at, word in enumerate(line) if at and ":" in word.gap), 0)
        label, rest = line[:colon], line[colon:]
        is_label = sum(_fits(word, self._words) for word in rest) > 1
        return rest if is_label and not any(word.marks for word in label) else line, named

    def _played(self, line: list[Word]) -> list[int]:
        """The indexes of the words that may be guesses. In mixed case, those in capitals."""
        fitting = [at for at, word in enumerate(line) if _fits(word, self._words)]
        capitals = [at for at in fitting if line[at].text.isupper()]
        return capitals if 1 < len(capitals) != self._max_guesses else fitting

    def _main_run(self, line: list[Word], played: list[int]) -> tuple[int, int]:
        """The first and last index of the longest run of guesses with the same separator."""
        gaps = ["".join(word.gap for word in line[a + 1 : b + 1]) for a, b in pairwise(played)]
        usual = max((gap for gap in gaps if ":" not in gap), key=gaps.count, default="")
        runs = [[played[0]]]
        for at, gap in zip(played[1:], gaps, strict=True):
            if gap == usual:
                runs[-1].append(at)
            else:
                runs.append([at])
        longest = max(runs, key=len)
        return longest[0], longest[-1]

    def _fault_of(self, text: str) -> str:
        if (length := len(self._words.language.fold(text))) == self._words.length:
            return f"{text!r} may be a guess or a remark"
        return f"{text[:40]!r} has {length} letters, not {self._words.length}"


def _taken(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """The pattern's first match, and the text without it."""
    found = pattern.search(text)
    return found[0] if found else "", pattern.sub(" ", text, count=1)


def _with_blocks_joined(lines: list[_Line]) -> Iterator[_Line]:
    """The lines that are not empty. A game with a guess on each line becomes one line."""
    runs = [(is_block, list(run)) for is_block, run in groupby(lines, attrgetter("is_one_guess"))]
    blocks = sum(is_block and len(run) > 1 for is_block, run in runs)
    has_headings = any(not (line.words or line.is_bare) for line in lines)
    for is_block, run in runs:
        if is_block and len(run) > 1:
            played = [word for line in run for word in line.words]
            if not (has_headings or blocks > 1 or played[0].marks):  # such as a list of answers
                raise LineError(run[0].entry.line, "it has one word to a line, and no days")
            run = [_Line(GameEntry(run[0].entry.line), played)]
        yield from (line for line in run if line.words or not line.is_bare)


def _under_their_days(lines: list[_Line]) -> list[_Line]:
    """Give each game the day or score that stands alone on the line above it.

    Such a line is ignored if more games follow, as it may be about them all.
    """
    games, above = [], GameEntry(0)
    for line, following in zip_longest(lines, lines[1:]):
        own = line.entry
        if (own.date and above.date) or (own.number and above.number):
            above = GameEntry(0)
        both = replace(
            own,
            date=own.date or above.date,
            number=own.number or above.number,
            score=own.score or above.score,
        )
        if line.words:
            is_one_of_several = following and following.words and following.is_bare
            games.append(line if is_one_of_several else line._replace(entry=both))
        above = GameEntry(0) if line.words else both
    return games
