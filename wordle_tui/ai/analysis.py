"""A question to the engine, and its answer. Both are plain values, which need no NumPy."""

from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.registry import BEST
from wordle_tui.core.game import Clues
from wordle_tui.core.words import WordList

if TYPE_CHECKING:
    from wordle_tui.ai.coach.results import Nudge
    from wordle_tui.ai.model.evaluation import Evaluation
    from wordle_tui.ai.model.position import Position


class Question(NamedTuple):
    """A position to analyse, on one board or several."""

    variant: Variant
    boards: tuple[Clues | None, ...]  # None for one of several that is solved
    strategy: str = BEST
    level: str = "best"  # "count" and "nudge" ask for no words
    elsewhere: bool = False  # the puzzle is not ours, so its answer may be on no list
    top: int = 6  # the most suggestions to give

    @property
    def clues(self) -> Clues:
        """The clues, if there is just one board."""
        only, *others = self.boards
        return () if others or only is None else only

    @property
    def is_solved(self) -> bool:
        return all(clues is None or any(clue.solved for clue in clues) for clues in self.boards)


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_left: float  # the mean number of candidates afterwards, where a win leaves none
    worst_case: int
    win_chance: float
    to_go: float  # the last three are as in `Evaluation`
    risk: float
    exact: bool


@dataclass(frozen=True)
class Analysis:
    question: Question
    positions: tuple["Position", ...]  # of the unsolved boards, for the engine's own use
    by_board: tuple[tuple[str, ...], ...]  # the candidates, the likeliest first; none if solved
    nudge: "Nudge | None" = None  # for the board with the fewest candidates
    # The strategy's advice
    ranked: tuple[Suggestion, ...] = ()  # the best first; a slur only if nothing else can win
    sorted_by: str = ""  # the name of the strategy's own figure, if it has one
    figures: tuple[float, ...] = ()  # that figure, for each suggestion
    claims_best: bool = False  # the strategy looks for the best move, and does not follow a rule
    proven: bool = False  # that the first suggestion is the best move
    can_refine: bool = False  # a search may find or prove a better one
    obstacle: str = ""  # why there can be no search
    obscure: "Evaluation | None" = None  # a clearly better word that is not in the vocabulary
    line: tuple[str, ...] = ()  # against the adversary, all the guesses of a forced win
    # Only for a game of one board
    chances: tuple[float, ...] = ()  # of each candidate
    plausible: int = 0  # the number of plausible candidates
    covered: int = 0  # the number of candidates that a proof is about
    widened: bool = False  # no listed answer fits, so the candidates are the guesses that do
    unlisted: tuple[str, ...] = ()  # common words that fit, but are no listed answer

    @property
    def variant(self) -> Variant:
        return self.question.variant

    @property
    def words(self) -> WordList:
        return self.variant.words

    @property
    def candidates(self) -> tuple[str, ...]:
        """The candidates, if there is just one board."""
        return self.by_board[0] if len(self.by_board) == 1 else ()

    @property
    def listed(self) -> dict[str, float]:
        """The candidates that may be printed, each with its chance."""
        pairs = zip(self.candidates, self.chances, strict=True)
        return {word: chance for word, chance in pairs if not self.words.is_slur(word)}

    @property
    def suggestions(self) -> tuple[Suggestion, ...]:
        """The ranked guesses that may be printed."""
        return tuple(each for each in self.ranked if not self.words.is_slur(each.word))

    @property
    def worth_showing(self) -> tuple[Suggestion, ...]:
        """The suggestions, without the probes if only two likely words are left."""
        if not 0 < self.plausible <= 2:
            return self.suggestions
        likely = self.candidates[: self.plausible]
        leading = tuple(takewhile(lambda each: each.word in likely, self.suggestions))
        return leading or self.suggestions[:1]
