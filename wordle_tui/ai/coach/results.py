"""The coach's results, as plain values. Showing them needs no NumPy."""

import statistics
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordle_tui.core.game import AnyGame
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import Constraint
from wordle_tui.records.grades import COSTLY, Cause, GameGrade, Mistake, harm_of

FULL_MARKS = 99


class Trap(NamedTuple):
    shape: str  # such as "_atch" or "_a_er"
    words: int  # of the plausible ones, that have it

    def holds(self, word: str) -> bool:
        return all(wanted in ("_", letter) for wanted, letter in zip(self.shape, word, strict=True))


class Nudge(NamedTuple):
    """A trap to beware of, or a letter worth testing. With neither, the letters are settled."""

    words: int  # that fit
    trap: Trap | None = None
    letter: str = ""
    holders: int = 0  # words that have that letter


class Grade(NamedTuple):
    best: str  # after the first turn, the guess itself if none is better
    cost: float  # expected guesses lost against the best move
    risk: float  # chance of winning lost against the best move
    proven: bool
    par: float  # the guesses that the best move expects, itself included

    @property
    def harm(self) -> float:
        return harm_of(self.cost, self.risk)

    @property
    def skill(self) -> int:
        """99 for a best move; 0 for one that wastes a whole guess, or half the wins."""
        if not self.harm:
            return FULL_MARKS
        return max(0, min(FULL_MARKS - 1, round(FULL_MARKS * (1 - self.harm))))


class Memory(NamedTuple):
    """Of a guess that had been the answer: how it fares for a player who knows no past answers."""

    day: date | None  # on which it was the answer
    grade: Grade
    cause: Cause | None


class Ruling(NamedTuple):
    """What a guess cost, and why."""

    grade: Grade
    cause: Cause | None  # None if it cost nothing
    memory: Memory | None = None

    @property
    def skill(self) -> int:
        """Forgetting an old answer is no lack of skill."""
        return max(self.grade.skill, self.memory.grade.skill if self.memory else 0)

    def slips(self, turn: int) -> list[Mistake]:
        grade, cause, memory = self
        if not cause:
            return []
        if not (memory and memory.cause):
            return [Mistake(turn, cause, grade.cost, grade.risk, grade.best)]
        cost, risk = min(grade.cost, memory.grade.cost), min(grade.risk, memory.grade.risk)
        both = [
            Mistake(turn, cause, grade.cost - cost, grade.risk - risk, grade.best),
            Mistake(turn, memory.cause, cost, risk, memory.grade.best),
        ]
        return [slip for slip in both if slip.harm]


def grades_of(rulings: list[Ruling]) -> GameGrade:
    slips = (slip for turn, ruling in enumerate(rulings) for slip in ruling.slips(turn))
    return GameGrade(rulings[0].grade.par, tuple(slips), all(each.grade.proven for each in rulings))


class OpenLetter(NamedTuple):
    """One that some of the plausible words hold, and some do not."""

    letter: str
    copies: int  # 2 for a second one, when they all hold a first
    holders: int
    places: tuple[int, ...]  # where only its holders have it, so that one copy there is a test too

    def is_tested_by(self, word: str) -> bool:
        is_placed = any(word[place] == self.letter for place in self.places)
        return is_placed or word.count(self.letter) >= self.copies


@dataclass(frozen=True)
class Evidence:
    """What a person could have seen at the board, to tell the guess from the best one."""

    likely: tuple[str, ...]  # the plausible words, the likeliest first
    open_letters: tuple[OpenLetter, ...]  # the most held first
    chance: float  # that the guess wins at once
    best_chance: float
    trap: Trap | None
    ignored: Constraint | None  # what rules the guess out as the answer
    kind: str  # "plural", "past tense", "rare" or "unlisted": what makes a guess unlikely
    alike: tuple[str, ...]  # plausible words that the guess does not tell apart, and the best does
    old: tuple[str, ...]  # the words that fit, but have been the answer; if they are few
    is_last: bool  # of the guesses, so that only a win counts

    def tested_by(self, word: str) -> list[OpenLetter]:
        return [each for each in self.open_letters if each.is_tested_by(word)]

    def merit(self, word: str) -> int:
        """A letter is worth the most if half of the words hold it."""
        return sum(
            min(each.holders, len(self.likely) - each.holders) for each in self.tested_by(word)
        )


class Group(NamedTuple):
    """The words that would give a guess one pattern, the likeliest first."""

    pattern: str
    words: tuple[str, ...]
    chance: float
    plausible: int  # how many of them would then be


@dataclass(frozen=True)
class Turn:
    clue: Clue
    ruling: Ruling
    evidence: Evidence
    groups: dict[str, list[Group]]  # of the guess and of the best, the likeliest first
    luck: int
    is_own: bool = True  # or else the AI's

    @property
    def grade(self) -> Grade:
        return self.ruling.grade

    @property
    def forced(self) -> bool:
        """Whether there was one word to play, and it was played."""
        return self.clue.solved and not self.grade.harm and len(self.evidence.likely) == 1

    @property
    def is_scored(self) -> bool:
        return self.is_own and not self.forced

    @property
    def before(self) -> int:
        """Every candidate, however unlikely."""
        return sum(len(group.words) for group in self.groups[self.clue.guess])

    @property
    def outcome(self) -> Group:
        return next(g for g in self.groups[self.clue.guess] if g.pattern == self.clue.pattern)

    @property
    def left(self) -> tuple[str, ...]:
        """The plausible words afterwards."""
        return self.outcome.words[: self.outcome.plausible]


@dataclass(frozen=True)
class Review:
    game: AnyGame
    turns: tuple[Turn, ...]
    ai_game: AnyGame | None = None  # how `optimal` plays the same word

    @property
    def skill(self) -> int | None:
        """None if the AI made every guess."""
        return _mean([turn.ruling.skill for turn in self.chosen])

    @property
    def luck(self) -> int | None:
        return _mean([turn.luck for turn in self.chosen])

    @property
    def grades(self) -> GameGrade:
        return grades_of([turn.ruling for turn in self.turns])

    @property
    def chosen(self) -> list[Turn]:
        """The turns that show the player's skill."""
        own = [turn for turn in self.turns if turn.is_own]
        return [turn for turn in own if turn.is_scored] or own

    @property
    def costliest(self) -> Turn | None:
        """The worst turn of the cause that did the most harm in all."""
        costly = [turn for turn in self.chosen if turn.grade.harm >= COSTLY]

        def harms(turn: Turn) -> tuple[float, float]:
            alike = (each for each in costly if each.ruling.cause is turn.ruling.cause)
            return sum(each.grade.harm for each in alike), turn.grade.harm

        return max(costly, key=harms, default=None)

    def listed(self, words: Iterable[str]) -> list[str]:
        """Those that may be printed: a slur only if the player typed it."""
        game = self.game
        return [word for word in words if word in game.guesses or not game.words.is_slur(word)]


def _mean(scores: list[int]) -> int | None:
    return round(statistics.fmean(scores)) if scores else None


class Step(NamedTuple):
    """A turn against the adversary."""

    clue: Clue
    left: int  # words, afterwards
    win: tuple[str, ...]  # the shortest that was on before it
    proven: bool  # that none was shorter
    lost: int  # guesses that it added to the shortest win


@dataclass(frozen=True)
class AdversaryReview:
    game: AnyGame
    steps: tuple[Step, ...]
    ai_turns: Collection[int]
    skill = luck = None

    @property
    def slip(self) -> int | None:
        """The first turn that made the shortest win longer."""
        return next((turn for turn, step in enumerate(self.steps) if step.lost), None)


class BoardsTurn(NamedTuple):
    """A turn on several boards. One that is solved has no pattern and no words."""

    guess: str
    patterns: tuple[str, ...]
    before: tuple[tuple[str, ...], ...]  # each board's candidates
    after: tuple[tuple[str, ...], ...]
    grade: Grade
    luck: int
    is_own: bool

    def certain_on(self, word: str) -> int | None:
        """The board that had no other word, counted from 0."""
        return self.before.index((word,)) if (word,) in self.before else None

    @property
    def forced(self) -> bool:
        return self.certain_on(self.guess) is not None and not self.grade.cost


@dataclass(frozen=True)
class BoardsReview:
    game: AnyGame
    turns: tuple[BoardsTurn, ...]
    ai_game: AnyGame | None = None

    @property
    def chosen(self) -> list[BoardsTurn]:
        own = [turn for turn in self.turns if turn.is_own]
        return [turn for turn in own if not turn.forced] or own

    @property
    def skill(self) -> int | None:
        return _mean([turn.grade.skill for turn in self.chosen])

    @property
    def luck(self) -> int | None:
        return _mean([turn.luck for turn in self.chosen])


AnyReview = Review | AdversaryReview | BoardsReview
