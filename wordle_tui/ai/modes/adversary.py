"""Against the adversary, whose reply to any guess is certain."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce

from wordle_tui.ai.coach.adversary import review_adversary
from wordle_tui.ai.coach.results import AdversaryReview
from wordle_tui.ai.exact.protocol import AdversarySolver
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.shortest import reply
from wordle_tui.ai.model.advice import Advice, Suggestion
from wordle_tui.ai.model.plan import Opening
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.modes.base import ModeAI
from wordle_tui.ai.strategies.base import Listener, Play, Strategy, ignore, play_out
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import MOST_GUESSES


class AdversaryAI(ModeAI):
    usual_games = 100
    solvers = (AdversarySolver,)

    def advise(
        self, strategy: Strategy, boards: Sequence[Position], count: int, early: Listener = ignore
    ) -> Advice:
        advice = super().advise(strategy, boards, count)
        suggestions = tuple(_as_it_will_be(advice.position, each) for each in advice.suggestions)
        return replace(advice, suggestions=suggestions, is_certain=True)

    def rate(self, boards: Sequence[Position], word: str) -> Suggestion:
        (board,) = boards
        return _as_it_will_be(board, super().rate(boards, word))

    def reviews(
        self, game: AnyGame, variant: Variant, prover: Prover, ai_turns: Collection[int] = ()
    ) -> Iterator[AdversaryReview]:
        yield review_adversary(game, variant, prover.keep_going, ai_turns)

    def play_games(
        self,
        strategy: Strategy,
        start: Position,
        deals: Sequence[str],
        opening: Opening = (),
        limit: int = MOST_GUESSES,
    ) -> Iterator[Play]:
        """A deterministic strategy would get the same game every time, so it plays one."""
        for deal in deals[:1] if strategy.deterministic else deals:
            guesses = play_out(
                partial(self.choose, strategy), start, [deal], opening, limit, _dodge
            )
            yield reduce(reply, guesses, start).candidates[0], guesses


def _dodge(board: Position, answer: str, guess: str) -> Position:
    return reply(board, guess)


def _as_it_will_be(board: Position, suggestion: Suggestion) -> Suggestion:
    wins = board.candidates == (suggestion.word,)
    kept = 0 if wins else max(board.part_sizes(suggestion.word).values())
    return replace(suggestion, expected_left=kept, worst_case=kept, win_chance=float(wins))
