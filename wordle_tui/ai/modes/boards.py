"""Several boards at once."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from wordle_tui.ai.coach.boards import review_boards
from wordle_tui.ai.coach.results import BoardsReview
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.advice import Advice, Suggestion, rate_on_boards
from wordle_tui.ai.model.evaluation import worth_on_boards
from wordle_tui.ai.model.plan import Opening
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.modes.base import ModeAI
from wordle_tui.ai.strategies.base import Listener, Play, Strategy, ignore
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import MOST_GUESSES


class BoardsAI(ModeAI):
    usual_games = 2000

    def choose(self, strategy: Strategy, boards: Sequence[Position]) -> str:
        return strategy.choose_for_boards(boards)

    def advise(
        self, strategy: Strategy, boards: Sequence[Position], count: int, early: Listener = ignore
    ) -> Advice:
        return strategy.advise_for_boards(boards, count)

    def rate(self, boards: Sequence[Position], word: str) -> Suggestion:
        return rate_on_boards(boards, worth_on_boards(boards, word))

    def reviews(
        self, game: AnyGame, variant: Variant, prover: Prover, ai_turns: Collection[int] = ()
    ) -> Iterator[BoardsReview]:
        yield (review := review_boards(game, variant, prover.within_time(), ai_turns))
        yield replace(review, ai_game=self.follow_the_hints(game, variant, prover))

    def play_games(
        self,
        strategy: Strategy,
        start: Position,
        deals: Sequence[str],
        opening: Opening = (),
        limit: int = MOST_GUESSES,
    ) -> Iterator[Play]:
        if strategy.deterministic and not opening:  # the costliest choice, so it is made once
            opening = (self.choose(strategy, [start] * start.rules.mode.hidden_words),)
        return super().play_games(strategy, start, deals, opening, limit)
