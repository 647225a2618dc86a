"""The three solvers answer the same questions alike."""

import pytest

from tests.ai.exact.test_search import position
from wordle_tui.ai.exact import solvers
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.solvers import AdversarySolver, EndgameSolver, KernelSolver
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.core.modes import ADVERSARY
from wordle_tui.core.rules import Rules

TRAP = position("mound=BGGGG")
AGAINST_THE_HOST = Position(TRAP.words, Rules(mode=ADVERSARY), TRAP.clues)


@pytest.mark.parametrize(
    ("kind", "start"),
    [(KernelSolver, TRAP), (EndgameSolver, TRAP), (AdversarySolver, AGAINST_THE_HOST)],
)
def test_the_best_guess_has_its_own_worth_and_a_trap_is_worse(kind, start):
    solver = kind(Prover())
    assert solver.can_prove(start)
    found = solver.advise(start, 3)
    best = found.evaluations[0]
    assert found.proven
    assert solver.evaluate(start, best.word) == best
    assert solver.evaluate(start, "wound").cost(start) > best.cost(start)


def test_the_kernel_and_the_endgame_agree():
    for word in ("wound", "crane", "whips"):
        kernel, endgame = (
            kind(Prover()).evaluate(TRAP, word) for kind in (KernelSolver, EndgameSolver)
        )
        assert kernel == endgame


def test_each_knows_what_it_cannot_prove():
    assert not AdversarySolver(Prover()).can_prove(TRAP)
    assert not EndgameSolver(Prover()).can_prove(Position(TRAP.words))


def test_an_endgame_that_is_stopped_has_no_answer():
    solver = EndgameSolver(Prover(keep_going=lambda: False))
    assert solver.advise(TRAP, 3) is None
    assert solver.evaluate(TRAP, "wound") is None


def test_estimates_follow_a_leader_whose_runners_up_are_too_hard(monkeypatch):
    monkeypatch.setattr(solvers, "RUNNERS_UP_WORK", 0)
    advice = Optimal().advise(TRAP, 3)
    assert advice.proven
    assert [each.exact for each in advice.evaluations] == [True, False, False]
