"""A strategy's best guesses, with their figures, and how much it claims for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from wordle_tui.ai.model.evaluation import Evaluation, best_to_name
from wordle_tui.ai.model.position import Position


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_left: float  # candidates afterwards, on average; none, if the guess wins
    worst_case: int
    win_chance: float
    to_go: float  # these three are its `Evaluation`
    risk: float
    exact: bool


class Claim(Enum):
    """What a strategy says of its first suggestion being the best move there is."""

    NONE = auto()  # it follows a rule of its own
    ESTIMATE = auto()
    PROVEN = auto()


@dataclass(frozen=True)
class Advice:
    position: Position
    suggestions: tuple[Suggestion, ...]
    claim: Claim = Claim.NONE
    can_refine: bool = False
    obstacle: str = ""  # why it could not be sharpened after all
    obscure: Evaluation | None = None  # a clearly better word that is not in the vocabulary
    sorted_by: str = ""  # the name of the strategy's own figure, if it has one
    figures: tuple[float, ...] = ()  # that figure, for each suggestion
    is_certain: bool = False  # the host's reply is known, so no figure is an average
    line: tuple[str, ...] = ()  # a whole forced win against the adversary

    @property
    def claims(self) -> bool:
        return self.claim is not Claim.NONE

    @property
    def proven(self) -> bool:
        return self.claim is Claim.PROVEN

    @property
    def covers_every_candidate(self) -> bool:
        """Under odds, a proof may leave out the least likely words."""
        return len(self.position.covered_rows) == len(self.position.rows)

    def without_slurs(self) -> "Advice":
        """If a slur led, the proof holds for the next word only where that is just as good."""
        position, first = self.position, self.suggestions[0]
        ranks = [at for at, each in enumerate(self.suggestions) if position.may_name(each.word)]
        kept = tuple(self.suggestions[at] for at in ranks)
        figures = tuple(self.figures[at] for at in ranks if self.figures)
        advice = replace(self, suggestions=kept, figures=figures)
        if not kept:
            advice = replace(advice, suggestions=(rate(position, best_to_name(position)),))
        leader = advice.suggestions[0]
        is_as_good = leader.exact and (leader.to_go, leader.risk) == (first.to_go, first.risk)
        if leader == first or is_as_good:
            return advice
        claim = Claim.ESTIMATE if self.claims else Claim.NONE
        return replace(advice, claim=claim, line=(), obscure=None)


def rate(position: Position, evaluation: Evaluation) -> Suggestion:
    patterns = position.arrays.patterns(position.rows, evaluation.word)
    solved = patterns == position.arrays.pattern_count - 1
    left = np.bincount(patterns)[patterns] * ~solved
    expected = left.mean() if position.variant.odds.is_equal else left @ position.chances
    chance = float(position.chances[solved].sum())
    return Suggestion(evaluation.word, float(expected), int(left.max()), chance, *evaluation[1:])


def rate_all(position: Position, evaluations: Iterable[Evaluation]) -> tuple[Suggestion, ...]:
    return tuple(rate(position, evaluation) for evaluation in evaluations)


def rate_on_boards(boards: Sequence[Position], evaluation: Evaluation) -> Suggestion:
    """The words left are summed over the boards, and a win is solving any of them."""
    each = [rate(board, evaluation) for board in boards]
    left, worst = sum(s.expected_left for s in each), sum(s.worst_case for s in each)
    return Suggestion(
        evaluation.word, left, worst, min(1, sum(s.win_chance for s in each)), *evaluation[1:]
    )
