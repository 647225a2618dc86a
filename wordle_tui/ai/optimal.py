"""The `optimal` strategy."""

from collections.abc import Callable

from wordle_tui.ai.partition_strategies import Estimate
from wordle_tui.ai.playout import plan_with
from wordle_tui.ai.position import Position
from wordle_tui.ai.prover import Prover, Verdict
from wordle_tui.ai.strategy import RankingStrategy

LEAST_WORK, MOST_WORK = 3 * 10**9, 150 * 10**9
MOVE_SECONDS = 2.0


class Optimal(RankingStrategy):
    """The least total of guesses, after the most wins. Its budget is work, so it is repeatable."""

    def __init__(self) -> None:
        self.prover = Prover(memory=600_000_000)

    def rank(self, position: Position, count: int) -> list[str]:
        """O(mt) on a known plan; otherwise a search of at most `MOST_WORK` steps."""
        best = (self.prover.known(position) or self._plan(position)).plan.guess
        others = Estimate().rank(position, count) if count > 1 else []
        return list(dict.fromkeys([best, *others]))[:count]

    def _plan(self, position: Position) -> Verdict:
        """O(mnt), and a search of at most `MOST_WORK` steps."""
        size = len(position.rows) ** 2 * len(position.columns)
        verdict = self.prover.search(position, work=min(MOST_WORK, max(LEAST_WORK, size // 4)))
        if not (verdict and verdict.proven):
            # An unfinished search promises nothing, so check it against the best heuristic.
            fallback = plan_with(Estimate(), position)
            if not verdict or fallback.cost < verdict.plan.cost:
                verdict = Verdict(fallback, False)
                self.prover.remember(position, verdict)
        return verdict


class TimedOptimal(RankingStrategy):
    """`optimal` for someone who is watching: it thinks for a few seconds, and can be stopped."""

    uses_matrix = True

    def __init__(self, prover: Prover, keep_going: Callable[[], bool]) -> None:
        self.prover, self.keep_going = prover, keep_going

    def rank(self, position: Position, count: int) -> list[str]:
        """O(mt) on a known plan; otherwise O(mn), after a search of `MOVE_SECONDS`."""
        verdict = self.prover.known(position) or self.prover.search(
            position, keep_going=self.keep_going, seconds=MOVE_SECONDS
        )
        return [verdict.plan.guess] if verdict else Estimate().rank(position, count)
