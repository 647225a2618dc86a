"""How good a guess is, and quick estimates of that for one board or several."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from wordle_tui.ai.model.measures import Sizes, measure
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import is_bundled, rarity
from wordle_tui.core.matcher import Clue

MOST_CELLS = 1_200_000  # answers by guesses that are looked at; more are thinned by their letters
SHORTLIST = 80
SPREAD, STEEPNESS, EVENNESS = 0.025, 1.7, 1.25  # see `estimate`
TINY = 1e-15
CLEARLY_BETTER = 0.1  # guesses that an obscure word must save to be named
# These were chosen among a few with `bench -s optimal --words classic --boards N --seed 7`.
# The misses still to come after a guess: for each bit left, for each chance of a wrong next try,
# and if no board's word is then certain. With more boards, more is learned for free.
PER_BIT, PER_MISS, NOTHING_SURE, SHARING = 0.15, 0.8, 0.2, 0.6
SPENT = 0.35  # a board that is solved now has no free guess to give the others later
# The estimate cannot tell the best few openers apart. This one did best when they were played out.
OPENER, OPENER_LISTS = "crane", ("classic", "modern")
MOST_BOARD_CELLS = (
    6_000_000  # candidates by guesses that are looked at; more are thinned by letters
)


class Evaluation(NamedTuple):
    """How good a guess is, with the best play after it."""

    word: str
    to_go: float  # the mean number of guesses still needed, this one included
    risk: float  # the chance of losing the game
    exact: bool  # or else an estimate

    @classmethod
    def of(cls, plan: Plan) -> Self:
        return cls(plan.guess, plan.mean, plan.risk, plan.proven)

    def cost(self, position: Position) -> float:
        """One figure to compare guesses by, in which a lost game counts as many guesses."""
        odds = position.variant.odds
        loss = odds.loss(position.guesses_left) or odds.outweighing_loss
        return round(self.to_go + loss * self.risk, 9)


class Advice(NamedTuple):
    """The best guesses that a strategy or a solver has found."""

    evaluations: Sequence[Evaluation]  # the best first
    proven: bool = False  # that no guess is better than the first
    is_complete: bool = False  # a solver has ranked the runners-up too
    can_refine: bool = False  # a search may find or prove a better guess
    obscure: Evaluation | None = None  # a clearly better word that is not in the vocabulary
    line: tuple[str, ...] = ()  # against the adversary, all the guesses of a forced win


Listener = Callable[[Advice], object]


def ignore(result: object) -> None:
    """A callback that does nothing."""


def is_clearly_better(position: Position, one: Evaluation, other: Evaluation) -> bool:
    return other.cost(position) - one.cost(position) >= CLEARLY_BETTER


def in_order(position: Position, evaluations: Sequence[Evaluation]) -> list[Evaluation]:
    """The evaluations sorted: the best first, and of equally good words the commonest."""
    return sorted(evaluations, key=lambda each: (each.cost(position), rarity(each.word), each.word))


def led_by(
    position: Position, leader: Evaluation, others: Sequence[Evaluation]
) -> list[Evaluation]:
    """`leader`, then the others. Each estimate keeps its distance from the leader's own."""
    (guessed,) = estimate(position, [leader.word])
    moved = [
        each
        if each.exact
        else each._replace(to_go=leader.to_go + max(0, each.to_go - guessed.to_go))
        for each in others
        if each.word != leader.word
    ]
    return [leader, *moved]


def estimate(position: Position, words: Sequence[str]) -> list[Evaluation]:
    """Estimate each guess's expected guesses, with no search.

    A part takes 2 - p + 0.025 H^1.7 more guesses, if its likeliest word has a share p of it and its
    entropy is H bits; one of up to two words takes exactly 2 - p. That is averaged with the same
    rule applied to the number of parts.
    """
    if not words:
        return []
    patterns = np.stack([position.arrays.patterns(position.rows, word) for word in words], axis=1)
    # Only the parts that occur are numbered, as long words have very many patterns.
    count, chances = position.arrays.pattern_count, np.repeat(position.chances, len(words))
    codes = (patterns + count * np.arange(len(words))).ravel()
    if len(codes) < count * len(words):
        cells, part = np.unique(codes, return_inverse=True)
    else:  # the same, with no sort
        occurs = np.bincount(codes) > 0
        cells, part = np.flatnonzero(occurs), (np.cumsum(occurs) - 1)[codes]
    whole, top = np.bincount(part, chances), np.zeros(len(cells))
    np.maximum.at(top, part, chances)
    bits = np.log2(whole) - np.bincount(part, chances * np.log2(chances)) / whole
    is_open, guess = cells % count != count - 1, cells // count

    def summed(values: Array) -> Array:
        return np.bincount(guess, values * is_open)

    is_large = np.bincount(part) > 2
    by_entropy = summed(whole * _spread(bits) * is_large)
    large, found_next = summed(whole * is_large) + TINY, summed(top * is_large) + TINY
    by_number = large * _spread(EVENNESS * np.log2(large / found_next))
    to_go = (1 + summed(2 * whole - top) + (by_entropy + by_number) / 2).round(9).tolist()
    if position.guesses_left == 1:
        risk = summed(whole).tolist()
    elif position.guesses_left == 2:
        risk = summed(whole - top).tolist()
    else:
        risk = [0.0] * len(words)
    return [Evaluation(*each, exact=False) for each in zip(words, to_go, risk, strict=True)]


def _spread(bits: Array) -> Array:
    spread: Array = SPREAD * np.maximum(bits, 0) ** STEEPNESS
    return spread


def best_estimates(position: Position, count: int) -> list[Evaluation]:
    """The guesses on offer that `estimate` likes best."""
    guesses, columns = position.words.guesses, position.columns
    size = max(count, SHORTLIST // 4, min(SHORTLIST, MOST_CELLS // 4 // len(position.rows)))
    if position.guesses_left == 1 or len(position.rows) == 1:
        columns = position.arrays.answer_columns[position.rows[position.by_chance[:size]]]
    elif len(columns) > size:
        columns = _shortlist(position, size)
    return in_order(position, estimate(position, [guesses[at] for at in columns.tolist()]))[:count]


def _shortlist(position: Position, size: int) -> Array:
    """The guesses after which the next is likeliest to win, among the plausible words."""
    likeliest = position.by_chance[: len(position.plausible_rows)]
    arrays, rows, chances = position.arrays, position.rows[likeliest], position.chances[likeliest]
    columns = by_letters(position, rows, chances)[: max(size, MOST_CELLS // len(rows))]
    own = np.zeros(len(position.words.guesses))
    own[arrays.answer_columns[rows]] = chances
    block, merits = arrays.block(rows, columns), own[columns]
    step = max(1, MOST_CELLS // arrays.pattern_count)
    for start in range(0, len(columns), step):
        part = block[:, start : start + step]
        seen = np.zeros(part.shape[1] * arrays.pattern_count, bool)
        offsets = arrays.pattern_count * np.arange(part.shape[1])
        for patterns, chance in zip(part, chances.tolist(), strict=True):
            cells = patterns + offsets
            merits[start : start + step] += chance * ~seen[cells]
            seen[cells] = True
    best: Array = columns[np.argsort(-merits.round(12), kind="stable")[:size]]
    return best


def by_letters(position: Position, rows: Array, chances: Array) -> Array:
    """The guesses on offer, sorted by how evenly their letters and tiles divide the words."""
    answers, guesses = position.arrays.answers, position.arrays.guesses
    length, shares = position.words.length, chances / chances.sum()
    has = (answers.places[:, rows] > 0) @ shares
    at = np.bincount(answers.tiles[rows].ravel(), shares.repeat(length), len(has) * length)
    scores = (has * (1 - has)) @ (guesses.places[:, position.columns] > 0)
    scores += (at * (1 - at))[guesses.tiles[position.columns]].sum(axis=1)
    ordered: Array = position.columns[np.argsort(-scores, kind="stable")]
    return ordered


def best_to_name(position: Position) -> Evaluation:
    """The best estimate among the words that the AI may put to a person."""
    if position.may_name((best := best_estimates(position, 1)[0]).word):
        return best
    candidates = [position.candidates[at] for at in position.by_chance.tolist()]
    others = [each.word for each in best_estimates(position, SHORTLIST)] + candidates
    named = position.words.without_slurs(others)[:SHORTLIST]
    return in_order(position, estimate(position, named))[0]


def best_for_boards(boards: Sequence[Position], count: int) -> list[Evaluation]:
    """The best guesses for several boards. A certain answer leads, as it must be played anyway."""
    start = _start(boards[0].variant)
    distinct = list({board.clues: board for board in boards}.values())
    columns, rows = start.columns, sum(len(board.rows) for board in distinct)
    is_thinned = rows * len(columns) > MOST_BOARD_CELLS
    if is_thinned:
        everyone = np.concatenate([board.rows for board in distinct])
        columns = np.sort(by_letters(start, everyone, np.ones(rows))[: MOST_BOARD_CELLS // rows])
    to_go = _to_go(boards, columns, is_thinned)
    if start.variant.avoid or start.variant.vocabulary is not None:
        to_go[~np.isin(columns, np.concatenate([board.columns for board in distinct]))] = np.inf
    best = np.argsort(to_go, kind="stable")[:count] if count > 1 else [to_go.argmin()]
    guesses = start.words.guesses
    ranked = [Evaluation(guesses[columns[at]], float(to_go[at]), 0, False) for at in best]
    first = [board.candidates[0] for board in boards if len(board.rows) == 1]
    if not boards[0].clues and is_bundled(start.words) and start.words.name in OPENER_LISTS:
        first = [OPENER]
    leading = [Evaluation(word, ranked[0].to_go, 0, False) for word in dict.fromkeys(first)]
    return [*leading, *(w for w in ranked if w.word not in first and w.to_go < np.inf)][:count]


def estimate_on_boards(boards: Sequence[Position], word: str) -> Evaluation:
    column = np.array([boards[0].arrays.column_of[word]])
    return Evaluation(word, float(_to_go(boards, column, is_thinned=True)[0]), 0, False)


def _to_go(boards: Sequence[Position], columns: Array, is_thinned: bool) -> Array:
    found = {
        board.clues: _features(board, columns)
        if is_thinned
        else _all_features(board.variant, board.clues)
        for board in {board.clues: board for board in boards}.values()
    }
    wins, work, unsure = np.stack([found[board.clues] for board in boards], axis=1)
    misses = work.sum(axis=0) / len(boards) ** SHARING
    if len(boards) > 1:
        misses += NOTHING_SURE * unsure.prod(axis=0) + SPENT / len(boards) * wins.sum(axis=0)
    to_go: Array = len(boards) + 1 - wins.sum(axis=0) + misses
    return to_go


def _features(board: Position, columns: Array) -> Array:
    """For each guess: its chance to solve the board, the work left, and the chance of doubt."""

    def work(sizes: Sizes) -> Array:
        return sizes.sum_over_parts(lambda n: PER_BIT * n * np.log2(n) + PER_MISS * (n - 1))

    def alone(sizes: Sizes) -> Array:
        singles: Array = (sizes.array == 1).sum(axis=0)
        return singles

    wins = np.zeros(len(board.words.guesses))
    wins[board.candidate_columns] = 1
    wins = wins[columns]
    left, singles = measure(board, columns, work, alone)
    words = len(board.rows)
    features: Array = np.array([wins, left, words - singles + wins], np.float32) / words
    return features


@lru_cache(maxsize=192)  # enough for every reply to one opener
def _all_features(variant: Variant, clues: tuple[Clue, ...]) -> Array:
    return _features(Position.of(variant, clues), _start(variant).columns)


@lru_cache(maxsize=4)
def _start(variant: Variant) -> Position:
    return Position.of(variant)


def without_slurs(position: Position, advice: Advice) -> Advice:
    """The advice with only words that may be shown.

    If a slur was best, the proof holds for the next word only if that is just as good.
    """
    first = advice.evaluations[0]
    kept = [each for each in advice.evaluations if position.may_name(each.word)]
    kept = kept or [best_to_name(position)]
    if kept[0] == first or (
        kept[0].exact and (kept[0].to_go, kept[0].risk) == (first.to_go, first.risk)
    ):
        return advice._replace(evaluations=kept)
    return advice._replace(evaluations=kept, proven=False, line=(), obscure=None)
