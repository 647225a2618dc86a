"""The `optimal` strategy."""

from dataclasses import replace

from wordle_tui.ai.exact.prover import Prover, Verdict
from wordle_tui.ai.model.advice import Advice, Claim, rate, rate_all
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.base import Listener, RankingStrategy, ignore
from wordle_tui.ai.strategies.partitions import Estimate
from wordle_tui.ai.strategies.playout import plan_with

LEAST_WORK, MOST_WORK = 3 * 10**9, 150 * 10**9
PLAYED_OUT = 20  # up to this many candidates, an estimate also says whether it wins every game


class Optimal(RankingStrategy):
    """The least total of guesses, after the most wins.

    A move gets the prover's `move_seconds` if someone is watching. Otherwise its budget is work,
    so that a run repeats.
    """

    uses_matrix = True

    def __init__(self, prover: Prover | None = None) -> None:
        self.prover = prover or Prover()

    def rank(self, position: Position, count: int) -> list[str]:
        verdict = self.prover.known(position) or self._search(position)
        best = [verdict.plan.guess] if verdict else []
        others = Estimate().rank(position, count) if count > len(best) else []
        return list(dict.fromkeys([*best, *others]))[:count]

    def would_search(self, position: Position, first: str | None = None) -> bool:
        return not self.prover.known(position, first)

    def advise(self, position: Position, count: int, early: Listener = ignore) -> Advice:
        """A known plan, or else the best heuristic's guesses."""
        known = self.prover.known(position)
        if known and not position.clues:  # its runners-up must wait for the whole matrix
            early(self._led_by(Advice(position, ()), known))
        words = Estimate().rank(position, count)
        advice = Advice(position, rate_all(position, words), Claim.ESTIMATE)
        if known:
            advice = self._led_by(advice, known)
        elif len(position.rows) <= PLAYED_OUT and position.guesses_left:
            advice = replace(advice, plan=plan_with(Estimate(), position, words[0]))
        return replace(advice, can_sharpen=self.prover.can_search and not advice.proven)

    def sharpen(self, advice: Advice, improved: Listener = ignore) -> Advice:
        def report(plan: Plan) -> None:
            improved(replace(self._led_by(advice, Verdict(plan, False)), can_sharpen=True))

        verdict = self.prover.best_on_offer(advice.position, report)
        best = self._led_by(advice, verdict) if verdict else advice
        return replace(best, can_sharpen=False, obstacle=self.prover.obstacle)

    def _search(self, position: Position) -> Verdict | None:
        if self.prover.move_seconds:
            return self.prover.search(position, seconds=self.prover.move_seconds)
        size = len(position.rows) ** 2 * len(position.columns)
        verdict = self.prover.search(position, work=min(MOST_WORK, max(LEAST_WORK, size // 4)))
        if not (verdict and verdict.proven):
            # An unfinished search promises nothing, so check it against the best heuristic.
            fallback = plan_with(Estimate(), position)
            if not verdict or fallback.cost < verdict.plan.cost:
                verdict = Verdict(fallback, False)
                self.prover.remember(position, verdict)
        return verdict

    @staticmethod
    def _led_by(advice: Advice, verdict: Verdict) -> Advice:
        best = rate(advice.position, verdict.plan.guess)
        others = [each for each in advice.suggestions if each.word != best.word]
        suggestions = (best, *others)[: max(1, len(advice.suggestions))]
        claim = Claim.PROVEN if verdict.proven else Claim.ESTIMATE
        return Advice(advice.position, suggestions, claim, verdict.plan)
