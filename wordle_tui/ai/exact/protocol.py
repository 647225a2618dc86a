"""What can be asked of an exact solver, and the three that answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from wordle_tui.ai.exact.endgame import Endgame, TooHard
from wordle_tui.ai.exact.prover import Prover, Verdict
from wordle_tui.ai.exact.shortest import reply, shortest_win
from wordle_tui.ai.model.evaluation import Evaluation, is_clearly_better
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.core.modes import ADVERSARY
from wordle_tui.core.rules import ONE_BOARD

RUNNERS_UP_WORK = 150_000  # of an endgame


class Finding(NamedTuple):
    evaluations: list[Evaluation]  # the best first
    proven: bool  # that no guess is better than the first
    is_complete: bool = False  # whether the solver has listed all the runners-up that matter
    obscure: Evaluation | None = None  # these two are as in `Advice`
    line: tuple[str, ...] = ()

    @classmethod
    def of(cls, verdict: Verdict) -> Self:
        return cls([Evaluation.of(*verdict)], verdict.proven)


Improved = Callable[[Finding], object]


def _ignore(finding: Finding) -> None:
    pass


class ExactSolver(ABC):
    """Ask it only about positions that it `can_prove`. It says None if its budget runs out."""

    def __init__(self, prover: Prover) -> None:
        self.prover = prover  # has the budget, and says when to stop

    @abstractmethod
    def can_prove(self, position: Position) -> bool: ...

    @abstractmethod
    def best(self, position: Position, count: int, improved: Improved = _ignore) -> Finding | None:
        """Up to `count` of the best guesses on offer. `improved` may hear of a leader sooner."""

    @abstractmethod
    def evaluate(self, position: Position, word: str) -> Evaluation | None:
        """What a guess on offer is proven to be worth, with the best play after it."""


class AdversarySolver(ExactSolver):
    def can_prove(self, position: Position) -> bool:
        return position.rules.mode == ADVERSARY

    def best(self, position: Position, count: int, improved: Improved = _ignore) -> Finding:
        """There is always a win, if not a proven shortest one."""
        line, proven = shortest_win(position, self.prover.within_time())
        return Finding(
            [Evaluation(line[0], len(line), 0, True)], proven, is_complete=True, line=line
        )

    def evaluate(self, position: Position, word: str) -> Evaluation | None:
        if position.candidates == (word,):
            return Evaluation(word, 1, 0, True)
        rest, proven = shortest_win(reply(position, word), self.prover.keep_going)
        return Evaluation(word, 1 + len(rest), 0, True) if proven else None


class EndgameSolver(ExactSolver):
    def can_prove(self, position: Position) -> bool:
        return Endgame.fits(position)

    def best(self, position: Position, count: int, improved: Improved = _ignore) -> Finding | None:
        endgame = Endgame(position, self.prover.keep_going)
        try:
            leader = self._leader(position, endgame)
        except TooHard:
            return None
        improved(leader)
        endgame.work = RUNNERS_UP_WORK
        try:
            return leader._replace(
                evaluations=endgame.best(count, position.columns), is_complete=True
            )
        except TooHard:
            return leader

    def evaluate(self, position: Position, word: str) -> Evaluation | None:
        try:
            return Endgame(position, self.prover.keep_going).evaluate(word)
        except TooHard:
            return None

    def _leader(self, position: Position, endgame: Endgame) -> Finding:
        (best,) = endgame.best(1, position.columns)
        better = endgame.best(1, _withheld(position), below=best)
        # A proof may assume a vocabulary, since it says so; but no avoided word.
        if position.variant.vocabulary is None:
            return Finding([best], proven=not better)
        if better and is_clearly_better(position, better[0], best):
            return Finding([best], proven=True, obscure=better[0])
        return Finding([best], proven=True)


class KernelSolver(ExactSolver):
    def can_prove(self, position: Position) -> bool:
        return position.rules.mode == ONE_BOARD

    def best(self, position: Position, count: int, improved: Improved = _ignore) -> Finding | None:
        """Only the leader, as each runner-up is a search of its own."""

        def report(plan: Plan) -> None:
            improved(Finding.of(Verdict(plan, proven=False)))

        verdict = self.prover.best_on_offer(position, report)
        return Finding.of(verdict) if verdict else None

    def evaluate(self, position: Position, word: str) -> Evaluation | None:
        verdict = self.prover.search(position.under(position.variant.with_rude_probes), word)
        return Evaluation.of(*verdict) if verdict and verdict.proven else None


def _withheld(position: Position) -> Array:
    """The guesses that only the vocabulary keeps off the offer; without one, the avoided ones."""
    variant = position.variant
    wider = (
        variant.with_rude_probes if variant.vocabulary is None else variant.with_vocabulary("all")
    )
    return np.setdiff1d(position.under(wider).columns, position.columns, assume_unique=True)
