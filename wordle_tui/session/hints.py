"""The way from clues to a hint, for the game, the solver and the `solve` command alike."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from time import perf_counter
from typing import TYPE_CHECKING

from wordle_tui.ai.coach.results import Nudge
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import DEFAULT, FEW_LEFT, bundled, common_unlisted
from wordle_tui.core.game import AnyGame, Clues
from wordle_tui.core.rules import STRICT, Constraint
from wordle_tui.core.words import WordList
from wordle_tui.session.notices import Notice
from wordle_tui.session.worker import EngineWorker

if TYPE_CHECKING:
    from wordle_tui.ai.model.advice import Advice, Suggestion
    from wordle_tui.ai.model.position import Position
    from wordle_tui.ai.strategies.base import Strategy


GENTLE_LEVELS = ("count", "nudge")  # which name no word


@dataclass(frozen=True)
class Question:
    variant: Variant
    boards: tuple[Clues | None, ...]  # None for one that is solved
    strategy: str
    level: str = "best"
    elsewhere: bool = False  # the puzzle is not ours, so its answer may be on no list
    count: int = 6  # suggestions

    @property
    def clues(self) -> Clues:
        """If there is just one board."""
        only, *others = self.boards
        return () if others or only is None else only

    @property
    def is_solved(self) -> bool:
        return any(clue.solved for clue in self.clues)


@dataclass(frozen=True)
class Hint:
    question: Question
    advice: "Advice | None" = None  # None while thinking
    boards: tuple["Position", ...] = ()  # the unsolved ones
    by_board: tuple[tuple[str, ...], ...] = ()  # the candidates; none on one that is solved
    nudge: Nudge | None = None  # for the board with the fewest
    fault: Notice | None = None
    # The rest is for a game of one board.
    candidates: tuple[str, ...] = ()  # the likeliest first
    chances: tuple[float, ...] = ()
    plausible: int = 0  # how many of the candidates
    widened: bool = False  # no listed answer fits, so the candidates are the guesses that do
    unlisted: tuple[str, ...] = ()  # common words that fit, and are no listed answer

    def advised(self, advice: "Advice") -> "Hint":
        return replace(self, advice=advice.without_slurs())

    @property
    def suggestions(self) -> tuple["Suggestion", ...]:
        given = self.advice.suggestions if self.advice else ()
        return tuple(each for each in given if not self.words.is_slur(each.word))

    @property
    def worth_showing(self) -> tuple["Suggestion", ...]:
        """With two likely words left, no probe is worth a row."""
        if not 0 < self.plausible <= 2:
            return self.suggestions
        likely = self.candidates[: self.plausible]
        return (
            tuple(takewhile(lambda each: each.word in likely, self.suggestions))
            or self.suggestions[:1]
        )

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.by_board))

    @property
    def listed(self) -> dict[str, float]:
        """The candidates that may be printed, each with its chance."""
        pairs = zip(self.candidates, self.chances, strict=True)
        return {word: chance for word, chance in pairs if not self.words.is_slur(word)}

    @property
    def words(self) -> WordList:
        return self.question.variant.words

    @property
    def has_odds(self) -> bool:
        return not self.question.variant.odds.is_equal

    @property
    def is_real(self) -> bool:
        return self.question.variant.odds.is_real


@dataclass(frozen=True)
class Rating:
    """Of a word that is typed and not yet played."""

    word: str
    figures: "Suggestion | None" = None  # None if it is no word
    ignored: Constraint | None = None  # what rules it out as the answer
    is_certain: bool = False  # as the adversary's reply is


Show = Callable[[Hint], object]


def open_boards(boards: Iterable[Clues]) -> tuple[Clues | None, ...]:
    return tuple(None if clues and clues[-1].solved else clues for clues in boards)


def first_hint(question: Question, strategy: "Strategy", early: Show = lambda hint: None) -> Hint:
    """The hint that needs no search. Raises `Contradiction` if no word fits."""
    from wordle_tui.ai.coach.evidence import nudge
    from wordle_tui.ai.model.advice import Advice
    from wordle_tui.ai.model.position import locate_boards
    from wordle_tui.ai.modes import ai_for
    from wordle_tui.ai.strategies.base import nearest

    variant = question.variant
    located = locate_boards(variant, question.boards)
    boards = tuple(board for board in located if board)
    by_board = tuple(board.candidates if board else () for board in located)
    hint = Hint(question, boards=boards, by_board=by_board)
    if len(located) == 1:
        hint = _with_candidates(hint, *boards)
    if question.level in GENTLE_LEVELS:
        return replace(hint, advice=Advice(nearest(boards), ()), nudge=nudge(nearest(boards)))
    ai = ai_for(variant.rules.mode)
    return hint.advised(
        ai.advise(strategy, boards, question.count, lambda a: early(hint.advised(a)))
    )


def _with_candidates(hint: Hint, position: "Position") -> Hint:
    question, candidates, order = hint.question, position.candidates, position.by_chance.tolist()
    listed = bundled(DEFAULT) if hint.is_real else hint.words
    listed_left = len(set(candidates).intersection(listed.answers))
    may_be_unlisted = question.elsewhere and 0 < listed_left <= FEW_LEFT and not question.is_solved
    return replace(
        hint,
        candidates=tuple(candidates[at] for at in order),
        chances=tuple(position.chances[order].tolist()),
        plausible=len(position.plausible_rows),
        widened=not listed_left,
        unlisted=tuple(common_unlisted(listed, position.clues)) if may_be_unlisted else (),
    )


def best_hint(hint: Hint, strategy: "Strategy", improved: Show = lambda hint: None) -> Hint:
    """The hint after a search, if its strategy has one to make."""
    if not (hint.advice and hint.advice.can_refine):
        return hint
    return hint.advised(strategy.refine(hint.advice, lambda a: improved(hint.advised(a))))


async def follow_hints(worker: EngineWorker, question: Question, show: Show) -> None:
    """Show a hint as soon as there is one, then better ones. Once cancelled, it shows no more."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()

    def show_if_wanted(hint: Hint) -> None:
        if task and not (task.cancelling() or task.done()):
            show(hint)

    def report(hint: Hint) -> None:
        if worker.keep_going():
            loop.call_soon_threadsafe(show_if_wanted, hint)

    def think() -> Hint:
        strategy = worker.strategy(question.strategy)
        report(hint := first_hint(question, strategy, report))
        return best_hint(hint, strategy, report)

    show(await worker.run(think, question.strategy))


def rate_typed(hint: Hint, word: str) -> Rating:
    from wordle_tui.ai.modes import ai_for

    if word not in hint.words:
        return Rating(word)
    question = hint.question
    figures = ai_for(question.variant.rules.mode).rate(hint.boards, word)
    has_dealt_word = question.variant.rules.mode.hidden_words > 0
    return Rating(word, figures, STRICT.unmet_constraint(word, question.clues), not has_dealt_word)


@dataclass(frozen=True)
class Lane:
    """One strategy's game."""

    name: str
    game: AnyGame
    left: tuple[int, ...] = ()  # candidates after each guess
    seconds: float = 0.0  # spent thinking
    fault: Notice | None = None  # why it dropped out

    @property
    def done(self) -> bool:
        return self.game.won or self.is_lost or bool(self.fault)

    @property
    def is_lost(self) -> bool:
        """A racer has a limit even against the adversary."""
        return not self.game.won and len(self.game.guesses) >= self.game.rules.max_guesses


def move(worker: EngineWorker, lane: Lane, vocabulary: str) -> Lane:
    """The lane after its strategy's next guess. The strategy sees only the clues."""
    from wordle_tui.ai.model.evaluation import best_to_name
    from wordle_tui.ai.modes import ai_for
    from wordle_tui.ai.strategies.base import nearest, open_positions

    game, strategy = lane.game, worker.strategy(lane.name)
    variant = Variant(game.words, game.rules).with_vocabulary(vocabulary).without_rude_probes
    boards = open_positions(game, variant)
    if strategy.uses_matrix:  # it is shared, so filling it is on no racer's clock
        for board in boards:
            board.arrays.matrix(board.rows)
    began = perf_counter()
    guess = ai_for(game.rules.mode).choose(strategy, boards)
    if not all(board.may_name(guess) for board in boards):
        guess = best_to_name(nearest(boards)).word
    seconds = lane.seconds + perf_counter() - began
    game = game.play(guess)
    left = sum(len(board.rows) for board in open_positions(game, variant))
    return replace(lane, game=game, left=(*lane.left, left), seconds=seconds)
