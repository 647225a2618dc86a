"""Judging a game turn by turn, on any number of boards. docs/game.md has the formulas."""

import statistics
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest

import numpy as np

from wordle_tui.ai.coach.evidence import evidence_for
from wordle_tui.ai.coach.grading import grade_guess
from wordle_tui.ai.coach.results import (
    FULL_MARKS,
    BoardTurn,
    Grade,
    Group,
    Review,
    Turn,
    game_grade,
)
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.patterns import decode, encode
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import COMMON_LEVEL, rarity
from wordle_tui.core.game import AnyGame
from wordle_tui.core.matcher import Clue
from wordle_tui.records.grades import GameGrade

# Grades a guess on the unsolved boards.
GradeFunction = Callable[[Sequence[Position], str, Prover], Grade]


def reviews(
    game: AnyGame, variant: Variant, grade: GradeFunction, prover: Prover, ai_turns: Collection[int]
) -> Iterator[Review]:
    """Yield a review that needs no search, and then a better one after each proof."""
    stages = positions_of(game, variant)

    def judge(at: int, prover: Prover) -> Turn:
        boards, guess = stages[at], game.guesses[at]
        clues = [each[at] if at < len(each) else None for each in game.board_clues]
        turn = judged_turn(boards, clues, grade(list(filter(None, boards)), guess, prover))
        return replace(turn, is_own=at not in ai_turns)

    turns = [judge(at, prover.without_search) for at in range(len(game.guesses))]
    yield Review(game, tuple(turns))
    for at, turn in reversed(list(enumerate(turns))):  # the last turns' proofs are the quickest
        if turn.is_own and not turn.grade.proven and prover.keep_going():
            turns[at] = judge(at, prover)
            if turns[at].grade != turn.grade:
                yield Review(game, tuple(turns))


def positions_of(game: AnyGame, variant: Variant) -> list[tuple[Position | None, ...]]:
    """Each board's position before each guess. A board that is solved has None."""
    start = Position.of(_with_answers(variant, game.answers))
    boards = [
        accumulate(clues[:-1], Position.with_clue, initial=start) for clues in game.board_clues
    ]
    return list(zip_longest(*boards))


def judged_turn(
    boards: Sequence[Position | None], clues: Sequence[Clue | None], grade: Grade
) -> Turn:
    results, lucks = list[BoardTurn | None](), []
    for position, clue in zip(boards, clues, strict=True):
        if not (position and clue):
            results.append(None)
            continue
        compared = [clue.guess, grade.best] if grade.cause else [clue.guess]
        groups = {word: _groups(position, word) for word in compared}
        results.append(BoardTurn(clue, evidence_for(position, clue.guess, grade.best), groups))
        lucks.append(luck_of(position, clue))
    guess = next(filter(None, clues)).guess
    return Turn(guess, tuple(results), grade, round(statistics.fmean(lucks)))


def luck_of(position: Position, clue: Clue) -> int:
    """From 0 to 99: the chance of a pattern that would have left more words. Ties count half."""
    codes = position.arrays.patterns(position.rows, clue.guess)
    chances = np.bincount(codes, position.chances, position.arrays.pattern_count).round(12)
    # After the last guess, every miss is a loss.
    left = np.ones_like(chances) if position.guesses_left == 1 else chances.copy()
    left[-1] = 0
    real = left[encode(clue.pattern)]
    worse, same = float(chances[left > real].sum()), float(chances[left == real].sum())
    return round(FULL_MARKS * round(worse + same / 2, 9))


class Grader:
    """Grades many games of one board for a handicap, as a review would.

    It remembers each grade, since one player's games have many positions in common.
    """

    def __init__(self, prover: Prover, openers: Collection[str]) -> None:
        """Only the first guesses in `openers` are proven. The others are estimated."""
        self._prover, self._openers = prover, openers
        self._known: dict[object, Grade] = {}

    def grade(self, game: AnyGame, variant: Variant) -> GameGrade:
        turns = zip(positions_of(game, variant), game.guesses, strict=True)
        return game_grade([self._grade(board, guess) for (board,), guess in turns if board])

    def _grade(self, position: Position, guess: str) -> Grade:
        key = position.variant, position.clues, guess
        if key in self._known:
            return self._known[key]
        # Odds that know past answers belong to one day, and so to one game.
        comes_again = not position.variant.odds.last_used
        is_worth_a_proof = position.clues or (comes_again and guess in self._openers)
        prover = self._prover if is_worth_a_proof else self._prover.without_search
        grade = grade_guess(position, guess, prover)
        if comes_again:
            self._known[key] = grade
        return grade


def _with_answers(variant: Variant, answers: Sequence[str]) -> Variant:
    """The variant with any unlisted answer added, along with the common words like it."""
    words = variant.words
    if all(answer in words.answers for answer in answers):
        return variant
    common = [word for word in words.guesses if rarity(word) <= COMMON_LEVEL]
    wider = replace(words, answers=tuple(sorted({*words.answers, *common, *answers})))
    return replace(variant, words=wider)


def _groups(position: Position, guess: str) -> list[Group]:
    rows, answers = position.rows[position.by_chance], position.words.answers
    codes, chances = position.arrays.patterns(rows, guess), position.chances[position.by_chance]
    wholes, tops = np.bincount(codes, chances).round(12).tolist(), np.zeros(int(codes.max()) + 1)
    np.maximum.at(tops, codes, chances)
    plausible = (
        np.bincount(codes, chances >= position.variant.odds.plausible * tops[codes])
        .astype(int)
        .tolist()
    )
    words: dict[int, list[str]] = {}
    for row, code in zip(rows.tolist(), codes.tolist(), strict=True):
        words.setdefault(code, []).append(answers[row])
    groups = [Group(decode(c, len(guess)), tuple(words[c]), wholes[c], plausible[c]) for c in words]
    return sorted(groups, key=lambda group: -group.chance)
