"""Decision trees as text: writing ours, reading ours and other solvers', and verifying them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple, Self

from wordle_tui.core.clues import checked_clue, parse_clue
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game, Plays
from wordle_tui.core.matcher import GREEN, Clue, fitting, match
from wordle_tui.core.rules import MOST_GUESSES, Rules
from wordle_tui.core.text import counted, printable
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.files.io import parsed_json

LIST_LINE = "# list "
VERSION_LINE = "# wordle-tui tree"
VERSION = 1
JSON_FORMAT = "wordle-tui tree"
NEWER = "This tree was written by a newer wordle-tui"
NUMBERED_PATTERN = re.compile(r"([BGY]+)(\d\d?)", re.IGNORECASE)
CELL = re.compile(r'[^\s,;"]+')  # spreadsheets also save with semicolons, tabs and quotes
LONGEST_LINE = 2000
Played = tuple[Clue, ...]


class ListLabel(NamedTuple):
    fingerprint: str
    about: str

    @classmethod
    def of(cls, words: WordList) -> Self:
        """The label of a list. A file's folder is left out, as trees are shared with others."""
        answers = counted(len(words.answers), "answer")
        guesses = counted(len(words.guesses), "guess", "guesses")
        name = printable(PurePath(words.name).name)
        return cls(words.fingerprint, f"{name} ({answers}, {guesses})")

    @property
    def line(self) -> str:
        return f"{LIST_LINE}{self.fingerprint} {self.about}"


def label_in(text: str) -> ListLabel | None:
    """The label of the list that a tree was made for. Old trees and others' trees have none."""
    if text.lstrip().startswith("{"):
        try:
            fields = parsed_json(text)["list"]
            return ListLabel(fields["fingerprint"], fields["about"])
        except (WordleError, KeyError, TypeError):
            return None
    found = re.search(rf"^{LIST_LINE}([0-9a-f]{{32}}) (.*)", text, re.MULTILINE)
    return ListLabel(found[1], found[2].strip()) if found else None


def games_in(text: str, words: WordList) -> Iterator[tuple[str, Played]]:
    """The games in a tree's text, each with the place where it was found."""
    if text.lstrip().startswith("{"):
        yield from _from_json(parsed_json(text), words)
        return
    game: Played = ()
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line.startswith(VERSION_LINE) and line.split()[-1] != str(VERSION):
            raise WordleError(NEWER)
        is_comment = line.startswith("#") and line[: words.length] not in words
        if is_comment or not (cell := CELL.search(line)):
            continue
        try:
            if len(line) > LONGEST_LINE:
                raise WordleError("it is too long to be one game")
            if "=" in line and cell[0] not in words:  # an equation has an "=" of its own
                game = tuple(
                    parse_clue(clue, words.length, words.language) for clue in line.split()
                )
            elif any(map(NUMBERED_PATTERN.fullmatch, line.split())):
                game = _after_the_line_above(game, line.split(), words)
            else:
                game = _from_words(line, words)
        except WordleError as error:
            raise WordleError(f"Line {number}: {error}") from None
        yield f"Line {number}", game


def _from_words(line: str, words: WordList) -> Played:
    """Read games written as "salet,courd,which". The last word is the answer."""
    guesses = [listed_word(cell, words) for cell in CELL.findall(line)]
    return tuple(Clue(guess, match(guess, guesses[-1])) for guess in guesses)


def _after_the_line_above(above: Played, tokens: list[str], words: WordList) -> Played:
    """Read Alex Selby's form: "salet BBBBB1 courd YBBBB2 which GGGGG3".

    A line may begin at any pattern. Its number says how much of the line above it shares.
    """
    game: Played = ()
    if NUMBERED_PATTERN.fullmatch(tokens[0]):
        turn = _numbered(tokens[0])[1]
        if not 0 < turn <= len(above):
            raise WordleError(f"{tokens[0]} follows no guess number {turn}")
        game, tokens = above[: turn - 1], [above[turn - 1].guess, *tokens]
    if len(tokens) % 2:
        raise WordleError(f"{tokens[-1]!r} has no pattern after it")
    for guess, token in zip(tokens[::2], tokens[1::2], strict=True):
        pattern, turn = _numbered(token)
        game += (checked_clue(guess, pattern, words.length, words.language),)
        if turn != len(game):
            raise WordleError(f"{token} stands at guess number {len(game)}")
    return game


def _numbered(token: str) -> tuple[str, int]:
    if not (found := NUMBERED_PATTERN.fullmatch(token)):
        raise WordleError(f"{token!r} is no pattern with its turn, such as BYBBG1")
    return found[1], int(found[2])


def _from_json(tree: Any, words: WordList) -> list[tuple[str, Played]]:
    def games(branch: Any, clues: Played) -> Iterator[Played]:
        if len(clues) >= MOST_GUESSES:
            raise WordleError(f"The tree is more than {MOST_GUESSES} guesses deep")
        guess, length, language = branch["guess"], words.length, words.language
        if branch["wins"]:
            yield *clues, checked_clue(guess, GREEN * length, length, language)
        for pattern, following in branch["after"].items():
            yield from games(following, (*clues, checked_clue(guess, pattern, length, language)))

    try:
        if tree["version"] > VERSION:
            raise WordleError(NEWER)
        if tree["depth"]:
            raise WordleError("This tree was cut short by --depth")
        given = tuple(parse_clue(clue, words.length, words.language) for clue in tree["clues"])
        return [(f"The game for {game[-1].guess}", game) for game in games(tree["tree"], given)]
    except (KeyError, TypeError, AttributeError):
        raise WordleError("This JSON is no tree that wordle-tui wrote") from None


def format_tree(
    plays: Plays, clues: Sequence[Clue] = (), comment: str = "", words: WordList | None = None
) -> str:
    """A tree as text, one game to a line: "salet=BBBBB courd=YBBBB which=GGGGG".

    O(mtk + m log m).
    """
    games = [
        " ".join(map(str, [*clues, *(Clue(guess, match(guess, answer)) for guess in guesses)]))
        for answer, guesses in plays.items()
    ]
    label = [ListLabel.of(words).line] if words else []
    return "\n".join([f"{VERSION_LINE} {VERSION}", f"# {comment}", *label, *sorted(games), ""])


def verify_tree(text: str, words: WordList, rules: Rules, clues: Sequence[Clue] = ()) -> Plays:
    """Replay a tree, in any form, by the rules. It must win for every candidate, and must not peek.

    Returns its plays after `clues`. O(mt²k).
    """
    try:
        return _replay(text, words, rules, clues)
    except WordleError:
        # The label is checked last, since a tree may also hold on another list.
        if (label := label_in(text)) and label.fingerprint != words.fingerprint:
            raise WordleError(
                f"The tree is for another word list: {label.about}. "
                f"It does not hold for {ListLabel.of(words).about}"
            ) from None
        raise


def _replay(text: str, words: WordList, rules: Rules, clues: Sequence[Clue]) -> Plays:
    plays: dict[str, Sequence[str]] = {}
    moves: dict[tuple[Clue, ...], str] = {}
    for place, game in games_in(text, words):
        try:
            _check_game(game, words, rules, clues)
            _check_choices(game, moves)
        except WordleError as error:
            raise WordleError(f"{place}: {error}") from None
        plays[game[-1].guess] = [clue.guess for clue in game[len(clues) :]]
    candidates = fitting(words.answers, clues)
    if missing := [word for word in candidates if word not in plays]:
        raise WordleError(f"The tree has no game for {missing[0]} ({len(missing):,} missing)")
    if extra := sorted(plays.keys() - set(candidates)):
        raise WordleError(f"The tree's answer {extra[0]} is no candidate in this word list")
    return plays


def _check_game(game: Sequence[Clue], words: WordList, rules: Rules, given: Sequence[Clue]) -> None:
    if list(game[: len(given)]) != list(given):
        raise WordleError("the game does not begin with the given clues")
    if len(game) > rules.max_guesses:
        raise WordleError(f"the game takes more than {rules.max_guesses} guesses")
    replayed = Game(words, game[-1].guess, rules, [clue.guess for clue in game])
    for written, true in zip(game, replayed.clues, strict=True):
        if written != true:
            raise WordleError(f"{written} should be {true} against {replayed.answer}")


def _check_choices(game: tuple[Clue, ...], moves: dict[tuple[Clue, ...], str]) -> None:
    for turn, clue in enumerate(game):
        if (other := moves.setdefault(game[:turn], clue.guess)) != clue.guess:
            raise WordleError(f"it plays {clue.guess} where the same clues led to {other}")
