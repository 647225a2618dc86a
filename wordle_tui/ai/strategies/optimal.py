"""The `optimal` strategy."""

from collections.abc import Sequence

from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.solvers import AdversarySolver, EndgameSolver, KernelSolver
from wordle_tui.ai.model.evaluation import (
    Advice,
    Evaluation,
    Listener,
    best_estimates,
    best_for_boards,
    estimate,
    ignore,
    in_order,
    is_clearly_better,
    led_by,
)
from wordle_tui.ai.model.plan import Opening, Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.base import RankingStrategy, fewest_left, plan_with
from wordle_tui.ai.strategies.heuristics import Estimate

LEAST_WORK, MOST_WORK = 3 * 10**9, 150 * 10**9
RUNNERS_UP_SEARCHED = 8


class Optimal(RankingStrategy):
    """Wins as many games as it can, and then takes the fewest guesses on average.

    If someone is watching, a move gets the limit's `move_seconds`. Otherwise it gets a fixed amount
    of work, so that a run can be repeated.
    """

    uses_matrix = claims_best = True

    def __init__(self, prover: Prover | None = None) -> None:
        self.prover = prover or Prover()
        self._adversary = AdversarySolver(self.prover)
        self._endgame = EndgameSolver(self.prover)
        self._kernel = KernelSolver(self.prover)

    def rank(self, position: Position, count: int) -> list[str]:
        is_watched = self.prover.limit.move_seconds is not None
        has_plan = self._kernel.can_prove(position) and not position.variant.odds.is_real
        if not has_plan or (is_watched and self._endgame.can_prove(position)):
            return [each.word for each in self.advise(position, count).evaluations]
        plan = self._plan(position)
        best = [plan.guess] if plan else []
        others = Estimate().rank(position, count) if count > len(best) else []
        return list(dict.fromkeys([*best, *others]))[:count]

    def would_search(self, position: Position, opening: Opening = ()) -> bool:
        return self._kernel.can_prove(position) and not self.prover.known(position, *opening)

    def proven_plan(self, position: Position, opening: Opening = ()) -> Plan | None:
        if opening:
            plan = self.prover.search(position, *opening, work=_work_for(position))
        else:
            plan = self._plan(position)
        return plan if plan and plan.proven else None

    def choose_for_boards(self, boards: Sequence[Position]) -> str:
        if len((board := fewest_left(boards)).rows) == 1:
            return board.candidates[0]
        return best_for_boards(boards, 1)[0].word

    def advise_for_boards(self, boards: Sequence[Position], count: int) -> Advice:
        return Advice(best_for_boards(boards, count))

    def advise(self, position: Position, count: int, early: Listener = ignore) -> Advice:
        """A known plan's guess, or else estimates. With few words left, the figures are exact."""
        if self._adversary.can_prove(position):
            return self._adversary.advise(position, count)
        advice = self._known_or_estimated(position, count, early)
        is_endgame, estimates = self._endgame.can_prove(position), advice.evaluations

        def report(leader: Advice) -> None:
            early(_followed_by(position, leader, estimates, count))

        early(advice._replace(can_refine=is_endgame and not advice.proven))
        if is_endgame and (found := self._endgame.advise(position, count, report)):
            advice = _followed_by(position, found, estimates, count)
        if advice.is_complete:
            return advice
        can_search = self._kernel.can_prove(position) and self.prover.can_search
        obscure = advice.obscure or _obscure_estimate(position, advice.evaluations[0])
        return advice._replace(obscure=obscure, can_refine=can_search and not advice.proven)

    def refine(self, position: Position, advice: Advice, improved: Listener = ignore) -> Advice:
        """Search for the best guess, and then evaluate each runner-up."""
        count = len(advice.evaluations)
        estimates = estimate(position, [each.word for each in advice.evaluations])

        def completed(leader: Advice) -> Advice:
            return _followed_by(position, leader, estimates, count)._replace(obscure=advice.obscure)

        def report(leader: Advice) -> None:
            improved(completed(leader)._replace(can_refine=True))

        leader = self._kernel.advise(position, count, report)
        if not (leader and leader.proven):
            return completed(leader) if leader else advice._replace(can_refine=False)
        improved(completed(leader))
        evaluations = self._with_runners_up(position, leader.evaluations[0], estimates)
        return Advice(evaluations, proven=True, obscure=advice.obscure)

    def _known_or_estimated(self, position: Position, count: int, early: Listener) -> Advice:
        known = self.prover.known_evaluation(position)
        if not known:
            return Advice(best_estimates(position, count))
        leader = Advice([known], proven=known.exact)
        if not position.clues:  # the first guess's runners-up take a while
            early(leader)
        return _followed_by(position, leader, best_estimates(position, count), count)

    def _with_runners_up(
        self, position: Position, best: Evaluation, others: list[Evaluation]
    ) -> list[Evaluation]:
        """`best` and `others`, with exact figures for as many as there is time for.

        Two familiar words are tried too, as one of them may be just as good as `best`.
        """
        familiar = best_estimates(position.under(position.variant.in_familiar_words), 2)
        exact = {best.word: best}
        for word, *_ in [*others[:RUNNERS_UP_SEARCHED], *familiar]:
            if word in exact or not self.prover.keep_going():
                continue
            if (evaluation := self._kernel.evaluate(position, word)) and evaluation.exact:
                exact[word] = evaluation
        _, *rest = led_by(position, best, [each for each in others if each.word not in exact])
        leader, *runners_up = in_order(position, list(exact.values()))
        return [leader, *in_order(position, [*runners_up, *rest])][: len(others)]

    def _plan(self, position: Position) -> Plan | None:
        """The plan to play by, within a move's budget."""
        if known := self.prover.known(position):
            return known
        if seconds := self.prover.limit.move_seconds:
            return self.prover.search(position, seconds=seconds)
        plan = self.prover.search(position, work=_work_for(position))
        if not (plan and plan.proven):
            # An unfinished search promises nothing, so check it against the best heuristic.
            fallback = plan_with(Estimate(), position)
            if not plan or fallback.cost < plan.cost:
                self.prover.remember(position, plan := fallback)
        return plan


def _work_for(position: Position) -> int:
    return min(MOST_WORK, max(LEAST_WORK, len(position.rows) ** 2 * len(position.columns) // 4))


def _followed_by(
    position: Position, advice: Advice, estimates: Sequence[Evaluation], count: int
) -> Advice:
    """A solver's advice, with estimates for the runners-up if it has ranked none."""
    if advice.is_complete:
        return advice
    return advice._replace(evaluations=led_by(position, advice.evaluations[0], estimates)[:count])


def _obscure_estimate(position: Position, best: Evaluation) -> Evaluation | None:
    """A word outside the vocabulary that looks clearly better than `best`. Never an opener."""
    if position.variant.vocabulary is None or not position.clues:
        return None
    (other,) = best_estimates(position.under(position.variant.with_vocabulary("all")), 1)
    (estimated,) = estimate(position, [best.word])
    if not is_clearly_better(position, other, estimated) or other.word in position.legal_guesses:
        return None
    return other._replace(to_go=best.to_go + other.to_go - estimated.to_go)
