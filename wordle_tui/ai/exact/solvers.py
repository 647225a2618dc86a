"""The three exact solvers, and which of them to ask about a position."""

from abc import ABC, abstractmethod
from contextlib import suppress

import numpy as np

from wordle_tui.ai.exact.endgame import Endgame, TooHard
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.shortest import reply, shortest_win
from wordle_tui.ai.model.evaluation import Advice, Evaluation, Listener, ignore, is_clearly_better
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position
from wordle_tui.core.modes import ADVERSARY
from wordle_tui.core.rules import ONE_BOARD

RUNNERS_UP_WORK = 150_000  # steps of an endgame


class ExactSolver(ABC):
    """Finds exact figures in positions that it `can_prove`. Out of time, it returns None."""

    def __init__(self, prover: Prover) -> None:
        self.prover = prover

    @abstractmethod
    def can_prove(self, position: Position) -> bool: ...

    @abstractmethod
    def advise(self, position: Position, count: int, improved: Listener = ignore) -> Advice | None:
        """Up to `count` of the best guesses on offer. `improved` may get the best one sooner."""

    @abstractmethod
    def evaluate(self, position: Position, word: str) -> Evaluation | None:
        """How good any legal guess is. It is not `exact` if the search was cut short."""

    def best_to_name(self, position: Position) -> Evaluation | None:
        """The best guess, unless it is a slur that may not be shown."""
        advice = self.advise(position, 1)
        return (
            advice.evaluations[0]
            if advice and position.may_name(advice.evaluations[0].word)
            else None
        )


class AdversarySolver(ExactSolver):
    def can_prove(self, position: Position) -> bool:
        return position.rules.mode == ADVERSARY

    def advise(self, position: Position, count: int, improved: Listener = ignore) -> Advice:
        """Find a win. It always does, though it may not prove that win the shortest."""
        line, proven = shortest_win(position, self.prover.within_time())
        best = Evaluation(line[0], len(line), 0, exact=True)
        return Advice([best], proven, is_complete=True, line=line)

    def evaluate(self, position: Position, word: str) -> Evaluation:
        if position.candidates == (word,):
            return Evaluation(word, 1, 0, exact=True)
        rest, proven = shortest_win(reply(position, word), self.prover.keep_going)
        return Evaluation(word, 1 + len(rest), 0, proven)


class EndgameSolver(ExactSolver):
    def can_prove(self, position: Position) -> bool:
        return position.rules.mode == ONE_BOARD and Endgame.fits(position)

    def advise(self, position: Position, count: int, improved: Listener = ignore) -> Advice | None:
        endgame, advice = self._endgame(position), None
        with suppress(TooHard):
            improved(advice := self._leader(position, endgame))
            endgame.work = RUNNERS_UP_WORK
            return advice._replace(
                evaluations=endgame.best(count, position.columns), is_complete=True
            )
        return advice

    def evaluate(self, position: Position, word: str) -> Evaluation | None:
        with suppress(TooHard):
            return self._endgame(position).evaluate(word)
        return None

    def best_to_name(self, position: Position) -> Evaluation | None:
        """The best guess; or if that is a slur, the best of the others."""
        slurs = [word for word in position.candidates if not position.may_name(word)]
        columns = np.setdiff1d(
            position.columns,
            [position.arrays.column_of[word] for word in slurs],
            assume_unique=True,
        )
        with suppress(TooHard):
            return self._endgame(position).best(1, columns)[0]
        return None

    def _endgame(self, position: Position) -> Endgame:
        return Endgame(position, self.prover.keep_going, self.prover.limit.endgame_steps)

    def _leader(self, position: Position, endgame: Endgame) -> Advice:
        (best,) = endgame.best(1, position.columns)
        better = endgame.best(1, _withheld(position), below=best)
        # A proof may assume a vocabulary, since it says so, but not that rude words are avoided.
        if position.variant.vocabulary is None:
            return Advice([best], proven=not better)
        if better and is_clearly_better(position, better[0], best):
            return Advice([best], proven=True, obscure=better[0])
        return Advice([best], proven=True)


class KernelSolver(ExactSolver):
    def can_prove(self, position: Position) -> bool:
        return position.rules.mode == ONE_BOARD

    def advise(self, position: Position, count: int, improved: Listener = ignore) -> Advice | None:
        """Find only the best guess, as each runner-up would take a search of its own."""
        plan = self.prover.best_on_offer(
            position, lambda plan: improved(Advice([Evaluation.of(plan)]))
        )
        return Advice([Evaluation.of(plan)], plan.proven) if plan else None

    def evaluate(self, position: Position, word: str) -> Evaluation | None:
        plan = self.prover.search(
            position.under(position.variant.with_rude_probes.offering(word)), word
        )
        return Evaluation.of(plan) if plan else None


def best_guess(position: Position, prover: Prover) -> Evaluation | None:
    """The best guess that may be shown, from the quickest solver that finds one."""
    found = (solver.best_to_name(position) for solver in _solvers(position, prover))
    return next(filter(None, found), None)


def evaluate(position: Position, word: str, prover: Prover) -> Evaluation | None:
    """How good a guess is, from the quickest solver that can tell."""
    found = (solver.evaluate(position, word) for solver in _solvers(position, prover))
    return next(filter(None, found), None)


def _solvers(position: Position, prover: Prover) -> list[ExactSolver]:
    solvers = [AdversarySolver(prover), EndgameSolver(prover), KernelSolver(prover)]
    return [solver for solver in solvers if solver.can_prove(position)]


def _withheld(position: Position) -> Array:
    """The guesses that the vocabulary leaves out; or with no vocabulary, the avoided ones."""
    variant = position.variant
    wider = (
        variant.with_rude_probes if variant.vocabulary is None else variant.with_vocabulary("all")
    )
    return np.setdiff1d(position.under(wider).columns, position.columns, assume_unique=True)
