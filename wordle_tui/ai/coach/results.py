"""The coach's results, as plain values. Showing them needs no NumPy."""

import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from wordle_tui.ai.people import Forecast
from wordle_tui.core.game import AnyGame
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import ONE_BOARD, Constraint
from wordle_tui.core.words import PastAnswer
from wordle_tui.records.grades import COSTLY, Cause, GameGrade, Mistake, harm_of

FULL_MARKS = 99


class Trap(NamedTuple):
    shape: str  # such as "_atch" or "_a_er"
    words: int  # of the plausible ones, that have it

    def holds(self, word: str) -> bool:
        return all(wanted in ("_", letter) for wanted, letter in zip(self.shape, word, strict=True))


class Nudge(NamedTuple):
    """A trap to beware of, or a letter worth testing. With neither, all letters are known."""

    words: int  # that fit
    trap: Trap | None = None
    letter: str = ""
    holders: int = 0  # words that have that letter


class Grade(NamedTuple):
    """What a guess cost against the best one, and why."""

    best: str  # after the first turn, the guess itself if no word is better
    cost: float  # the mean number of guesses that it lost
    risk: float  # the chance of winning that it lost
    proven: bool
    par: float  # the mean number of guesses with the best one, itself included
    cause: Cause | None = None  # None if it cost nothing, or the mode knows no causes
    memory: float = 0.0  # the part of the cost that comes from playing an old answer
    line: tuple[str, ...] = ()  # against the adversary, the shortest win before this guess

    @property
    def harm(self) -> float:
        return harm_of(self.cost, self.risk)

    @property
    def skill(self) -> int:
        """A mark from 99 for a best move, to 0 for wasting a whole guess or half the wins."""
        if not self.harm:
            return FULL_MARKS
        return max(0, min(FULL_MARKS - 1, round(FULL_MARKS * (1 - self.harm))))


def game_grade(grades: Sequence[Grade]) -> GameGrade:
    mistakes = tuple(
        Mistake(turn, grade.cause, grade.cost, grade.risk, grade.best)
        for turn, grade in enumerate(grades)
        if grade.cause
    )
    return GameGrade(grades[0].par, mistakes, all(grade.proven for grade in grades))


class OpenLetter(NamedTuple):
    """A letter that some of the plausible words have, and some do not."""

    letter: str
    copies: int  # 2 for a second one, when they all hold a first
    holders: int
    places: tuple[int, ...]  # where only its holders have it, so that one copy there is a test too

    def is_tested_by(self, word: str) -> bool:
        is_placed = any(word[place] == self.letter for place in self.places)
        return is_placed or word.count(self.letter) >= self.copies


@dataclass(frozen=True)
class Evidence:
    """What the player could have seen at the board, to tell their guess from the best one."""

    likely: tuple[str, ...]  # the plausible words, the likeliest first
    open_letters: tuple[OpenLetter, ...]  # the most held first
    chance: float  # that the guess wins at once
    best_chance: float
    trap: Trap | None
    ignored: Constraint | None  # what rules the guess out as the answer
    kind: str  # "plural", "past tense", "rare" or "unlisted": what makes a guess unlikely
    old: tuple[str, ...]  # the words that fit, but have been the answer; if they are few
    is_last: bool  # of the guesses, so that only a win counts

    def tested_by(self, word: str) -> list[OpenLetter]:
        return [each for each in self.open_letters if each.is_tested_by(word)]

    def merit(self, word: str) -> int:
        """How well a word tests the open letters. One in half of the words counts most."""
        return sum(
            min(each.holders, len(self.likely) - each.holders) for each in self.tested_by(word)
        )


class Group(NamedTuple):
    """The words that would give a guess one pattern, the likeliest first."""

    pattern: str
    words: tuple[str, ...]
    chance: float
    plausible: int  # how many of them would then be


class BoardTurn(NamedTuple):
    """What a guess did on one board."""

    clue: Clue
    evidence: Evidence
    groups: dict[str, list[Group]]  # that the guess and the best word make, the likeliest first

    @property
    def before(self) -> int:
        """The number of candidates, however unlikely."""
        return sum(len(group.words) for group in self.groups[self.clue.guess])

    @property
    def outcome(self) -> Group:
        return next(g for g in self.groups[self.clue.guess] if g.pattern == self.clue.pattern)

    @property
    def left(self) -> tuple[str, ...]:
        """The plausible words afterwards."""
        return self.outcome.words[: self.outcome.plausible]

    def likely_groups(self, word: str) -> list[Group]:
        """The groups that the guess or the best word makes of just the likely words."""
        likely = set(self.evidence.likely)
        groups = (
            group._replace(words=tuple(filter(likely.__contains__, group.words)))
            for group in self.groups[word]
        )
        return [group for group in groups if group.words]


@dataclass(frozen=True)
class Turn:
    guess: str
    boards: tuple[BoardTurn | None, ...]  # None for one that was solved earlier
    grade: Grade
    luck: int
    is_own: bool = True  # or else the AI made this guess
    is_usual_opener: bool = False
    used: PastAnswer | None = None  # if the guess had been the real puzzle's answer

    @property
    def board(self) -> BoardTurn:
        """The first unsolved board, which in most games is the only one."""
        return next(filter(None, self.boards))

    @property
    def evidence(self) -> Evidence:
        return self.board.evidence

    def certain_on(self, word: str) -> int | None:
        """The index of a board on which `word` was the only likely word."""
        likely = [board and board.evidence.likely for board in self.boards]
        return likely.index((word,)) if (word,) in likely else None

    @property
    def forced(self) -> bool:
        """Whether the guess was a board's only likely word, and solved it."""
        at = self.certain_on(self.guess)
        board = None if at is None else self.boards[at]
        return bool(board and board.clue.solved and not self.grade.harm)

    @property
    def is_scored(self) -> bool:
        return self.is_own and not self.forced


@dataclass(frozen=True)
class Review:
    game: AnyGame
    turns: tuple[Turn, ...]
    ai_game: AnyGame | None = None  # how `optimal` plays the same word
    people: Forecast | None = None  # on one board

    @property
    def skill(self) -> int | None:
        return self._mean([turn.grade.skill for turn in self.chosen])

    @property
    def luck(self) -> int | None:
        return self._mean([turn.luck for turn in self.chosen])

    @property
    def grade(self) -> GameGrade:
        return game_grade([turn.grade for turn in self.turns])

    @property
    def best_opening(self) -> tuple[str, ...]:
        """The best word of each turn, up to the first at which the player chose another."""
        words = []
        for turn in self.turns:
            words.append(turn.grade.best)
            if turn.guess != turn.grade.best:
                break
        return tuple(words)

    @property
    def is_own(self) -> bool:
        """Whether the player made every guess."""
        return all(turn.is_own for turn in self.turns)

    @property
    def chosen(self) -> list[Turn]:
        """The turns that show the player's skill."""
        own = [turn for turn in self.turns if turn.is_own]
        return [turn for turn in own if turn.is_scored] or own

    @property
    def costliest(self) -> Turn | None:
        """The player's worst turn, if any cost anything. Their usual opener does not count."""
        costly = [turn for turn in self.chosen if turn.grade.harm and not turn.is_usual_opener]
        return max(costly, key=lambda turn: turn.grade.harm, default=None)

    @property
    def lesson_turn(self) -> Turn | None:
        """The worst turn with the cause that did the most harm in this game."""
        costly = [t for t in self.chosen if t.grade.harm >= COSTLY and not t.is_usual_opener]

        def harms(turn: Turn) -> tuple[float, float]:
            alike = (each for each in costly if each.grade.cause is turn.grade.cause)
            return sum(each.grade.harm for each in alike), turn.grade.harm

        return max(costly, key=harms, default=None)

    def with_history(self, used: Mapping[str, date | None], usual_opener: str | None) -> Self:
        """The review with the old answers among its guesses marked, and the usual opener."""
        turns = [
            replace(
                turn,
                used=PastAnswer(turn.guess, used[turn.guess]) if turn.guess in used else None,
                is_usual_opener=at == 0 and turn.guess == usual_opener,
            )
            for at, turn in enumerate(self.turns)
        ]
        return replace(self, turns=tuple(turns)) if self.game.rules.mode == ONE_BOARD else self

    def listed(self, words: Iterable[str]) -> list[str]:
        """The words that may be printed. A slur may be only if the player typed it."""
        game = self.game
        return [word for word in words if word in game.guesses or not game.words.is_slur(word)]

    def _mean(self, scores: list[int]) -> int | None:
        """The mean of a figure. None if the AI made every guess, or against the adversary."""
        return round(statistics.fmean(scores)) if scores and self.game.deal else None
