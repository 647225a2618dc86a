"""The usual game."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from wordle_tui.ai.coach.results import Review
from wordle_tui.ai.coach.review import proven_reviews, quick_review
from wordle_tui.ai.exact.protocol import EndgameSolver, KernelSolver
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.plan import Opening
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.modes.base import ModeAI
from wordle_tui.ai.strategies.base import Play, Strategy, play_all
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import MOST_GUESSES


class OneBoardAI(ModeAI):
    solvers = (EndgameSolver, KernelSolver)

    def reviews(
        self, game: AnyGame, variant: Variant, prover: Prover, ai_turns: Collection[int] = ()
    ) -> Iterator[Review]:
        """A quick review, then one with the AI's game, then one after each proof."""
        review = quick_review(game, variant, prover, ai_turns)
        yield review
        review = replace(review, ai_game=self.follow_the_hints(game, variant, prover))
        yield review
        yield from proven_reviews(review, variant, prover)

    def play_games(
        self,
        strategy: Strategy,
        start: Position,
        deals: Sequence[str],
        opening: Opening = (),
        limit: int = MOST_GUESSES,
    ) -> Iterator[Play]:
        """O(m) choices, or O(t) for each game if they are by chance."""
        if not strategy.deterministic:
            yield from super().play_games(strategy, start, deals, opening, limit)
            return
        times = Counter(deals)
        wanted = None if len(times) == len(start.rows) else times
        for answer, guesses in play_all(strategy, start, opening, wanted, limit):
            yield from [(answer, guesses)] * times[answer]
