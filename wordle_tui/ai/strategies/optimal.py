"""The `optimal` strategy."""

from collections.abc import Sequence
from dataclasses import replace

from wordle_tui.ai.exact.protocol import AdversarySolver, EndgameSolver, Finding, KernelSolver
from wordle_tui.ai.exact.prover import Prover, Verdict
from wordle_tui.ai.model.advice import Advice, Claim, rate_all, rate_on_boards
from wordle_tui.ai.model.evaluation import (
    Evaluation,
    best_estimates,
    best_for_boards,
    estimate,
    in_order,
    is_clearly_better,
    led_by,
)
from wordle_tui.ai.model.plan import Opening, Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.base import Listener, RankingStrategy, ignore, nearest, plan_with
from wordle_tui.ai.strategies.heuristics import Estimate

LEAST_WORK, MOST_WORK = 3 * 10**9, 150 * 10**9
RUNNERS_UP_SEARCHED = 8


class Optimal(RankingStrategy):
    """The fewest guesses on average, after the most wins.

    A move gets the prover's `move_seconds` if someone is watching. Otherwise its budget is work,
    so that a run repeats.
    """

    uses_matrix = True

    def __init__(self, prover: Prover | None = None) -> None:
        self.prover = prover or Prover()
        self._adversary = AdversarySolver(self.prover)
        self._endgame = EndgameSolver(self.prover)
        self._kernel = KernelSolver(self.prover)

    def rank(self, position: Position, count: int) -> list[str]:
        if self._adversary.can_prove(position):
            return [each.word for each in self._adversary.best(position, count).evaluations]
        is_watched = self.prover.move_seconds is not None
        has_plan = self._kernel.can_prove(position) and not position.variant.odds.is_real
        if not has_plan or (is_watched and self._endgame.can_prove(position)):
            return [each.word for each in self.advise(position, count).suggestions]
        verdict = self._plan(position)
        best = [verdict.plan.guess] if verdict else []
        others = Estimate().rank(position, count) if count > len(best) else []
        return list(dict.fromkeys([*best, *others]))[:count]

    def would_search(self, position: Position, opening: Opening = ()) -> bool:
        return self._kernel.can_prove(position) and not self.prover.known(position, *opening)

    def proven_plan(self, position: Position, opening: Opening = ()) -> Plan | None:
        if opening:
            verdict = self.prover.search(position, *opening, work=_work_for(position))
        else:
            verdict = self._plan(position)
        return verdict.plan if verdict and verdict.proven else None

    def choose_for_boards(self, boards: Sequence[Position]) -> str:
        if len((board := nearest(boards)).rows) == 1:
            return board.candidates[0]
        return best_for_boards(boards, 1)[0].word

    def advise_for_boards(self, boards: Sequence[Position], count: int) -> Advice:
        suggestions = tuple(rate_on_boards(boards, w) for w in best_for_boards(boards, count))
        return Advice(nearest(boards), suggestions, Claim.ESTIMATE)

    def advise(self, position: Position, count: int, early: Listener = ignore) -> Advice:
        """A known plan, or else estimates; and exact figures once few words remain."""
        if self._adversary.can_prove(position):
            return _advice(position, self._adversary.best(position, count))
        found = self._known_or_estimated(position, count, early)
        advice, is_endgame = _advice(position, found), self._endgame.can_prove(position)
        early(replace(advice, can_refine=is_endgame and not found.proven))
        if is_endgame:
            found = self._ask_the_endgame(position, count, found, early)
            advice = _advice(position, found)
        if found.is_complete:
            return advice
        can_search = self._kernel.can_prove(position) and self.prover.can_search
        obscure = found.obscure or _obscure_estimate(position, found.evaluations[0])
        return replace(advice, obscure=obscure, can_refine=can_search and not found.proven)

    def refine(self, advice: Advice, improved: Listener = ignore) -> Advice:
        """The kernel's best guess, and then the worth of each runner-up."""
        position, count = advice.position, len(advice.suggestions)
        estimates = estimate(position, [each.word for each in advice.suggestions])

        def advice_led_by(leader: Finding) -> Advice:
            found = _followed_by(position, leader, estimates, count)
            return _advice(position, found._replace(obscure=advice.obscure))

        def report(leader: Finding) -> None:
            improved(replace(advice_led_by(leader), can_refine=True))

        leader = self._kernel.best(position, count, report)
        if not (leader and leader.proven):
            best = advice_led_by(leader) if leader else advice
            return replace(best, can_refine=False, obstacle=self.prover.obstacle)
        improved(advice_led_by(leader))
        evaluations = self._with_runners_up(position, leader.evaluations[0], estimates)
        return _advice(position, Finding(evaluations, proven=True, obscure=advice.obscure))

    def _known_or_estimated(self, position: Position, count: int, early: Listener) -> Finding:
        known = self.prover.known_evaluation(position)
        if not known:
            return Finding(best_estimates(position, count), proven=False)
        leader = Finding([known], proven=known.exact)
        if not position.clues:  # its runners-up take a while
            early(_advice(position, leader))
        return _followed_by(position, leader, best_estimates(position, count), count)

    def _ask_the_endgame(
        self, position: Position, count: int, so_far: Finding, early: Listener
    ) -> Finding:
        def report(leader: Finding) -> None:
            early(_advice(position, _followed_by(position, leader, so_far.evaluations, count)))

        found = self._endgame.best(position, count, report)
        return _followed_by(position, found, so_far.evaluations, count) if found else so_far

    def _with_runners_up(
        self, position: Position, best: Evaluation, others: list[Evaluation]
    ) -> list[Evaluation]:
        """As many as can be are made exact. A familiar word gets its chance to be as good."""
        familiar = best_estimates(position.under(position.variant.in_familiar_words), 2)
        exact = {best.word: best}
        for word, *_ in [*others[:RUNNERS_UP_SEARCHED], *familiar]:
            if word in exact or not self.prover.keep_going():
                continue
            if evaluation := self._kernel.evaluate(position, word):
                exact[word] = evaluation
        _, *rest = led_by(position, best, [each for each in others if each.word not in exact])
        leader, *runners_up = in_order(position, list(exact.values()))
        return [leader, *in_order(position, [*runners_up, *rest])][: len(others)]

    def _plan(self, position: Position) -> Verdict | None:
        """The plan to play by, within a move's budget."""
        if known := self.prover.known(position):
            return known
        if self.prover.move_seconds:
            return self.prover.search(position, seconds=self.prover.move_seconds)
        verdict = self.prover.search(position, work=_work_for(position))
        if not (verdict and verdict.proven):
            # An unfinished search promises nothing, so check it against the best heuristic.
            fallback = plan_with(Estimate(), position)
            if not verdict or fallback.cost < verdict.plan.cost:
                verdict = Verdict(fallback, False)
                self.prover.remember(position, verdict)
        return verdict


def _work_for(position: Position) -> int:
    return min(MOST_WORK, max(LEAST_WORK, len(position.rows) ** 2 * len(position.columns) // 4))


def _followed_by(
    position: Position, found: Finding, estimates: list[Evaluation], count: int
) -> Finding:
    """Estimates stand in for the runners-up that a solver has not listed."""
    if found.is_complete:
        return found
    return found._replace(evaluations=led_by(position, found.evaluations[0], estimates)[:count])


def _advice(position: Position, found: Finding) -> Advice:
    claim = Claim.PROVEN if found.proven else Claim.ESTIMATE
    suggestions = rate_all(position, found.evaluations)
    return Advice(position, suggestions, claim, obscure=found.obscure, line=found.line)


def _obscure_estimate(position: Position, best: Evaluation) -> Evaluation | None:
    """A word outside the vocabulary that looks clearly better. No opener is named so."""
    if position.variant.vocabulary is None or not position.clues:
        return None
    (other,) = best_estimates(position.under(position.variant.with_vocabulary("all")), 1)
    (estimated,) = estimate(position, [best.word])
    if not is_clearly_better(position, other, estimated) or other.word in position.legal_guesses:
        return None
    return other._replace(to_go=best.to_go + other.to_go - estimated.to_go)
