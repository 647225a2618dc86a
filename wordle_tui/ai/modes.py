"""How the AI plays, advises on and grades each mode. `boards` are always the unsolved ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial, reduce

import numpy as np

from wordle_tui.ai.analysis import Suggestion
from wordle_tui.ai.coach.grading import grade_against_adversary, grade_guess, grade_on_boards
from wordle_tui.ai.coach.results import Grade
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.shortest import reply
from wordle_tui.ai.model.evaluation import (
    Advice,
    Evaluation,
    Listener,
    estimate,
    estimate_on_boards,
    ignore,
)
from wordle_tui.ai.model.plan import Opening
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.base import Play, Strategy, fewest_left, play_all, play_out
from wordle_tui.core.modes import ADVERSARY, BOARDS
from wordle_tui.core.rules import MOST_GUESSES, ONE_BOARD, Mode


class ModeAI:
    """The AI for one mode. By default it plays the board with the fewest candidates."""

    usual_games: int | None = None  # how many `bench` plays; None for every answer

    def choose(self, strategy: Strategy, boards: Sequence[Position]) -> str:
        return strategy.choose(fewest_left(boards))

    def advise(
        self, strategy: Strategy, boards: Sequence[Position], count: int, early: Listener = ignore
    ) -> Advice:
        return strategy.advise(fewest_left(boards), count, early)

    def estimate(self, boards: Sequence[Position], word: str) -> Evaluation:
        return estimate(fewest_left(boards), [word])[0]

    def grade(self, boards: Sequence[Position], guess: str, prover: Prover) -> Grade:
        return grade_guess(fewest_left(boards), guess, prover)

    def suggestion(self, boards: Sequence[Position], evaluation: Evaluation) -> Suggestion:
        """A guess's figures. Words left are summed, and a win is solving any one board."""
        word, to_go, risk, exact = evaluation
        mean, worst, chance = 0.0, 0, 0.0
        for board in boards:
            patterns = board.arrays.patterns(board.rows, word)
            solved = patterns == board.arrays.pattern_count - 1
            left = np.bincount(patterns)[patterns] * ~solved
            mean += float(left.mean() if board.variant.odds.is_equal else left @ board.chances)
            worst += int(left.max())
            chance += float(board.chances[solved].sum())
        return Suggestion(word, mean, worst, min(1.0, chance), to_go, risk, exact)

    def play_games(
        self,
        strategy: Strategy,
        start: Position,
        deals: Sequence[str],
        opening: Opening = (),
        limit: int = MOST_GUESSES,
    ) -> Iterator[Play]:
        """Play a game for each deal, in any order, and go on past the guess limit."""
        for deal in deals:
            answers = deal.split(",")
            most = limit + len(answers) - 1
            yield deal, play_out(partial(self.choose, strategy), start, answers, opening, most)


class OneBoardAI(ModeAI):
    def play_games(
        self,
        strategy: Strategy,
        start: Position,
        deals: Sequence[str],
        opening: Opening = (),
        limit: int = MOST_GUESSES,
    ) -> Iterator[Play]:
        """Play each deal. O(m) choices in all, or O(t) a game for a random strategy."""
        if not strategy.deterministic:
            yield from super().play_games(strategy, start, deals, opening, limit)
            return
        times = Counter(deals)
        wanted = None if len(times) == len(start.rows) else times
        for answer, guesses in play_all(strategy, start, opening, wanted, limit):
            yield from [(answer, guesses)] * times[answer]


class AdversaryAI(ModeAI):
    usual_games = 100

    def grade(self, boards: Sequence[Position], guess: str, prover: Prover) -> Grade:
        return grade_against_adversary(boards[0], guess, prover)

    def suggestion(self, boards: Sequence[Position], evaluation: Evaluation) -> Suggestion:
        """A guess's figures. None is an average, as the adversary's reply is known."""
        word, to_go, risk, exact = evaluation
        wins = boards[0].candidates == (word,)
        kept = 0 if wins else max(boards[0].part_sizes(word).values())
        return Suggestion(word, kept, kept, float(wins), to_go, risk, exact)

    def play_games(
        self,
        strategy: Strategy,
        start: Position,
        deals: Sequence[str],
        opening: Opening = (),
        limit: int = MOST_GUESSES,
    ) -> Iterator[Play]:
        """Play the adversary. A deterministic strategy plays once, as all its games match."""
        for deal in deals[:1] if strategy.deterministic else deals:
            guesses = play_out(
                partial(self.choose, strategy), start, [deal], opening, limit, _dodge
            )
            yield reduce(reply, guesses, start).candidates[0], guesses


class BoardsAI(ModeAI):
    usual_games = 2000

    def choose(self, strategy: Strategy, boards: Sequence[Position]) -> str:
        return strategy.choose_for_boards(boards)

    def advise(
        self, strategy: Strategy, boards: Sequence[Position], count: int, early: Listener = ignore
    ) -> Advice:
        return strategy.advise_for_boards(boards, count)

    def estimate(self, boards: Sequence[Position], word: str) -> Evaluation:
        return estimate_on_boards(boards, word)

    def grade(self, boards: Sequence[Position], guess: str, prover: Prover) -> Grade:
        return grade_on_boards(boards, guess, prover)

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


MODE_AIS = {
    ONE_BOARD: OneBoardAI(),
    ADVERSARY: AdversaryAI(),
    **dict.fromkeys(BOARDS.values(), BoardsAI()),
}


def ai_for(mode: Mode) -> ModeAI:
    return MODE_AIS.get(mode) or ModeAI()


def _dodge(board: Position, answer: str, guess: str) -> Position:
    return reply(board, guess)
