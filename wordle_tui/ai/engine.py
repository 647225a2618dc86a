"""The one way into the AI, for the screens, the commands and the Python interface."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from wordle_tui.ai.analysis import Analysis, Question, Suggestion
from wordle_tui.ai.coach.evidence import nudge
from wordle_tui.ai.coach.grading import best_guess, grade_guess
from wordle_tui.ai.coach.results import Review, Turn
from wordle_tui.ai.coach.review import Grader, judged_turn, reviews
from wordle_tui.ai.exact import Limit, solvers
from wordle_tui.ai.exact.endgame import Endgame
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.league import league
from wordle_tui.ai.model.evaluation import (
    Advice,
    Evaluation,
    best_to_name,
    ignore,
    led_by,
    without_slurs,
)
from wordle_tui.ai.model.position import Position, locate_boards
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.modes import ai_for
from wordle_tui.ai.people import AgainstPeople, Forecast
from wordle_tui.ai.people.forecast import against_people, forecast
from wordle_tui.ai.people.player import player_for
from wordle_tui.ai.strategies.base import Strategy, fewest_left, open_positions, play_on
from wordle_tui.ai.strategies.registry import BEST, create, create_from_command_line
from wordle_tui.core.bundled import DEFAULT, FEW_LEFT, bundled, common_unlisted
from wordle_tui.core.game import AnyGame
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import ONE_BOARD, Rules
from wordle_tui.core.words import PastAnswer, WordList
from wordle_tui.records.league import Chat, League


class Move(NamedTuple):
    guess: str
    left: int  # the number of candidates afterwards, on all boards
    seconds: float  # spent thinking


class Engine:
    """Analyses positions, plays moves and reviews games, within a limit."""

    def __init__(
        self,
        limit: Limit = Limit(),
        seed: int | None = 0,
        weights: Path | None = None,
        *,
        trusted: Collection[str] = (),
        keep_going: Callable[[], bool] = lambda: True,
        folder: Path | None = None,
    ) -> None:
        """`trusted` are the strategies named on the command line, which alone may start a program.

        A search stops once `keep_going` returns False. The best openers are cached in `folder`.
        """
        self.prover = Prover(limit, keep_going, folder)
        self.strategies: dict[str, Strategy] = {}
        self._seed, self._weights, self._trusted = seed, weights, trusted

    def strategy(self, name: str) -> Strategy:
        if name not in self.strategies:
            make = create_from_command_line if name in self._trusted else create
            self.strategies[name] = make(name, self._seed, self._weights, self.prover)
        return self.strategies[name]

    def analyse(
        self,
        question: Question,
        on_update: Callable[[Analysis], object] = ignore,
        search: bool = True,
    ) -> Analysis:
        """The candidates and the best guesses. Raises `Contradiction` if no word fits the clues.

        `on_update` gets each earlier result. Without `search`, it stops at the first whole one.
        """
        strategy, found = self.strategy(question.strategy), _find_candidates(question)
        position = fewest_left(found.positions)
        if question.level != "best":
            return replace(found, nudge=nudge(position))

        def report(advice: Advice) -> None:
            on_update(self._with_advice(found, advice))

        advice = ai_for(position.rules.mode).advise(strategy, found.positions, question.top, report)
        if search and advice.can_refine:
            report(advice)
            advice = strategy.refine(position, advice, report)
        return self._with_advice(found, advice)

    def estimate(self, analysis: Analysis, word: str) -> Suggestion:
        """The figures of any legal guess in an analysed position, with no search."""
        ai, boards = ai_for(analysis.variant.rules.mode), analysis.positions
        return ai.suggestion(boards, ai.estimate(boards, word))

    def rate(self, analysis: Analysis, word: str) -> Suggestion:
        """As `estimate`, but exact if a solver can prove the figures within the limit."""
        ai, boards = ai_for(analysis.variant.rules.mode), analysis.positions
        listed = next((each for each in analysis.ranked if each.word == word), None)
        if listed and listed.exact:
            return listed
        timed = replace(self.prover, keep_going=self.prover.within_time())
        found = solvers.evaluate(boards[0], word, timed)
        if found and found.exact:
            return ai.suggestion(boards, found)
        if listed:
            return listed
        found, best = ai.estimate(boards, word), analysis.ranked[0]
        if best.exact:  # an estimate may not seem to beat a proof
            _, found = led_by(
                boards[0], Evaluation(best.word, best.to_go, best.risk, True), [found]
            )
        return ai.suggestion(boards, found)

    def move(self, name: str, game: AnyGame, variant: Variant | None = None) -> Move:
        """A strategy's next guess in a game that someone watches. It sees only the clues."""
        strategy = self.strategy(name)
        variant = variant or Variant.for_player(game.words, game.rules, "all")
        boards = open_positions(game, variant)
        if strategy.uses_matrix:  # the matrix is shared, so filling it counts as no racer's time
            for board in boards:
                board.arrays.matrix(board.rows)
        began = perf_counter()
        guess = ai_for(game.rules.mode).choose(strategy, boards)
        if not all(board.may_name(guess) for board in boards):
            guess = best_to_name(fewest_left(boards)).word
        seconds = perf_counter() - began
        left = sum(len(board.rows) for board in open_positions(game.play(guess), variant))
        return Move(guess, left, seconds)

    def replay(self, game: AnyGame, variant: Variant, opening: Sequence[str] = ()) -> AnyGame:
        """The same game from its start: `opening`, and then the best hints that need no search."""

        def top_hint(boards: list[Position]) -> str:
            if (turn := len(boards[0].clues)) < len(opening):
                return opening[turn]
            advice = ai_for(game.rules.mode).advise(self.strategy(BEST), boards, 1)
            return without_slurs(fewest_left(boards), advice).evaluations[0].word

        return play_on(top_hint, game.up_to(0), variant, self.prover.keep_going)

    def review(
        self, game: AnyGame, variant: Variant, ai_turns: Collection[int] = ()
    ) -> Iterator[Review]:
        """A quick review, then one with the AI's game, then a better one after each proof."""
        steps = reviews(game, variant, ai_for(game.rules.mode).grade, self.prover, ai_turns)
        yield (first := next(steps))
        is_one_board, replay = (
            game.rules.mode == ONE_BOARD,
            cache(partial(self.replay, game, variant)),
        )
        people = self.forecast(game) if is_one_board else None
        for review in chain([first], steps):
            ai_game = replay(review.best_opening if is_one_board else ())
            yield replace(review, ai_game=ai_game, people=people)

    def grader(self, openers: Collection[str]) -> Grader:
        """A `Grader` for many games, which works within this engine's limit."""
        return Grader(self.prover, openers)

    def forecast(self, game: AnyGame) -> Forecast:
        """How people would do on the word of a game of one board."""
        return forecast(game.words, game.rules, game.answers[0])

    def prepare_forecast(self, words: WordList, rules: Rules) -> None:
        """Do the part of `forecast` that needs no answer, so that the rest is quick."""
        player_for(words, rules)

    def against_people(self, games: Sequence[AnyGame]) -> AgainstPeople:
        """Finished games of one board, beside what people would take on the same words."""
        return against_people(games)

    def league(self, chat: Chat, past: Sequence[PastAnswer]) -> League:
        """The table of a group chat. With `past`, it adds openers and how people would do."""
        return league(chat, past)

    def proven_best(self, position: Position) -> Evaluation | None:
        """The best guess for a drill. None unless every guess here can be graded exactly."""
        prover = self._prover_for_drills
        if not (Endgame.fits(position) or prover.is_ready(position.words.length)):
            return None
        best = best_guess(position, prover)
        return best if best and best.exact and not position.words.is_slur(best.word) else None

    def judge(self, position: Position, clue: Clue, best: Evaluation) -> Turn:
        """One guess in a drill, as a review would judge it."""
        grade = grade_guess(position, clue.guess, self._prover_for_drills, best)
        return judged_turn([position], [clue], grade)

    @property
    def _prover_for_drills(self) -> Prover:
        """A prover that does not wait for the kernel to be compiled."""
        return replace(self.prover, limit=self.prover.limit._replace(may_compile=False))

    def _with_advice(self, found: Analysis, advice: Advice) -> Analysis:
        strategy, position = self.strategy(found.question.strategy), fewest_left(found.positions)
        ai, advice = ai_for(position.rules.mode), without_slurs(position, advice)
        words = [each.word for each in advice.evaluations]
        return replace(
            found,
            ranked=tuple(ai.suggestion(found.positions, each) for each in advice.evaluations),
            sorted_by=strategy.sorted_by,
            figures=tuple(strategy.figures(position.without_odds(), words))
            if strategy.sorted_by
            else (),
            claims_best=strategy.claims_best,
            proven=advice.proven,
            can_refine=advice.can_refine,
            obstacle=self.prover.obstacle if strategy.claims_best and not advice.proven else "",
            obscure=advice.obscure,
            line=advice.line,
        )


def _find_candidates(question: Question) -> Analysis:
    """An analysis with no advice yet."""
    located = locate_boards(question.variant, question.boards)
    by_board = tuple(board.likeliest_first if board else () for board in located)
    found = Analysis(question, tuple(filter(None, located)), by_board)
    if len(located) > 1:
        return found
    (position,) = found.positions
    listed = bundled(DEFAULT) if position.variant.odds.is_real else found.words
    listed_left = len(set(found.candidates).intersection(listed.answers))
    may_be_unlisted = question.elsewhere and 0 < listed_left <= FEW_LEFT and not question.is_solved
    return replace(
        found,
        chances=tuple(position.chances[position.by_chance].tolist()),
        plausible=len(position.plausible_rows),
        covered=len(position.covered_rows),
        widened=not listed_left,
        unlisted=tuple(common_unlisted(listed, position.clues)) if may_be_unlisted else (),
    )
