"""What the AI does in a mode. `boards` are the unsolved ones."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TypeVar

from wordle_tui.ai.coach.results import AnyReview
from wordle_tui.ai.exact.protocol import ExactSolver
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.advice import Advice, Suggestion, rate
from wordle_tui.ai.model.evaluation import estimate
from wordle_tui.ai.model.plan import Opening
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.base import (
    Listener,
    Play,
    Strategy,
    ignore,
    nearest,
    play_on,
    play_out,
)
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import MOST_GUESSES

G = TypeVar("G", bound=AnyGame)


class ModeAI:
    """As it stands, it plays the board with the fewest candidates as if there were no other."""

    usual_games: int | None = None  # that `bench` plays; None for every answer
    solvers: tuple[type[ExactSolver], ...] = ()  # that can prove a guess's worth, quickest first

    def choose(self, strategy: Strategy, boards: Sequence[Position]) -> str:
        return strategy.choose(nearest(boards))

    def advise(
        self, strategy: Strategy, boards: Sequence[Position], count: int, early: Listener = ignore
    ) -> Advice:
        return strategy.advise(nearest(boards), count, early)

    def rate(self, boards: Sequence[Position], word: str) -> Suggestion:
        board = nearest(boards)
        return rate(board, *estimate(board, [word]))

    def reviews(
        self, game: AnyGame, variant: Variant, prover: Prover, ai_turns: Collection[int] = ()
    ) -> Iterator[AnyReview]:
        """Better and better ones, if the mode has a review."""
        return iter(())

    def play_games(
        self,
        strategy: Strategy,
        start: Position,
        deals: Sequence[str],
        opening: Opening = (),
        limit: int = MOST_GUESSES,
    ) -> Iterator[Play]:
        """For `bench`: a game for each deal, in any order, played on past the rules' limit."""
        for deal in deals:
            answers = deal.split(",")
            most = limit + len(answers) - 1
            yield deal, play_out(partial(self.choose, strategy), start, answers, opening, most)

    def top_hint(self, strategy: Strategy, boards: Sequence[Position]) -> str:
        return self.advise(strategy, boards, 1).without_slurs().suggestions[0].word

    def follow_the_hints(self, game: G, variant: Variant, prover: Prover) -> G:
        """The same game, played by the hints as they first appear."""
        choose = partial(self.top_hint, Optimal(prover))
        return play_on(choose, game.up_to(0), variant, prover.keep_going)
