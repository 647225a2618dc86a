"""Grading many games, for a handicap: as a review does, but with nothing to show."""

from collections import Counter
from collections.abc import Collection, Iterable

from wordle_tui.ai.coach.causes import rule_on
from wordle_tui.ai.coach.grading import best_grade, quick_grade
from wordle_tui.ai.coach.results import Grade, grades_of
from wordle_tui.ai.coach.review import positions_of
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.game import AnyGame
from wordle_tui.records.grades import GameGrade

OPENERS_PROVEN = 10  # each takes as long as some dozens of games


def favourite_openers(games: Iterable[AnyGame]) -> set[str]:
    times = Counter(game.guesses[0] for game in games)
    return {word for word, _ in times.most_common(OPENERS_PROVEN)}


class Grader_:
    """It remembers its grades, since one player's games have many positions in common."""

    def __init__(self, prover: Prover, openers: Collection[str]) -> None:
        """Any first guess but `openers` gets an estimate."""
        self._prover, self._openers = prover, openers
        self._known: dict[object, Grade] = {}

    def grades(self, game: AnyGame, variant: Variant) -> GameGrade:
        turns = zip(positions_of(game, variant), game.guesses, strict=True)
        return grades_of([rule_on(position, guess, self._grade) for position, guess in turns])

    def _grade(self, position: Position, guess: str) -> Grade:
        variant = position.variant
        key = variant, position.clues, guess
        if key in self._known:
            return self._known[key]
        comes_again = not variant.odds.last_used  # such odds are of one day, and one game
        is_worth_a_proof = position.clues or (comes_again and guess in self._openers)
        grade = (best_grade if is_worth_a_proof else quick_grade)(position, guess, self._prover)
        if comes_again:
            self._known[key] = grade
        return grade
