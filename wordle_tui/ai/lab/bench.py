"""Playing a strategy against many answers, or the real puzzle's past days, and summing up."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate
from numbers import Integral
from random import Random

from wordle_tui.ai.model.evaluation import without_slurs
from wordle_tui.ai.model.odds import Fit, RealOdds, shipped_fit
from wordle_tui.ai.model.plan import Opening
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.modes import ai_for
from wordle_tui.ai.strategies.base import Strategy, play_out
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import ONE_BOARD, Rules
from wordle_tui.core.text import counted
from wordle_tui.core.words import PastAnswer, WordList, as_words, before, listed_word

HARDEST_SHOWN = 10
MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Result:
    """One strategy's results.

    Named as in `bench --json`. Games go on past the limit; `wins` are those within it. A game that
    is stopped unsolved counts at its length in `total`, `mean` and `distribution`. Under odds, the
    means, `stdev` and the shares take each game by its word's weight.
    """

    strategy: str
    games: int
    total: int
    mean: float
    stdev: float
    wins: int
    guesses_per_win: float | None
    max: int
    distribution: dict[int, int]
    hardest: list[str]
    opener: str | None  # None if it varies from game to game
    seconds: float
    proven: bool  # that no play after the same opening does better
    unsolved: int
    win_rate: float
    solved_by: list[float]  # the share of games that are won after each turn
    plays: dict[str, list[str]] = field(repr=False)
    unsolved_plays: list[str] = field(repr=False)  # their keys in `plays`

    @property
    def solved_in(self) -> dict[int, int]:
        """`distribution` without the unsolved games, which were all stopped at `max`."""
        return dict(Counter(self.distribution) - Counter({self.max: self.unsolved}))


def sample(words: WordList, games: int | None, seed: int) -> Sequence[str]:
    """Every answer, or a seeded draw: with repeats only beyond the list's size. O(m + games)."""
    if games is None:
        return words.answers
    if not (isinstance(games, Integral) and 1 <= games <= MOST_GAMES):
        raise WordleError(f"The number of games must be 1 to {MOST_GAMES:,}")
    seed = int(seed) if isinstance(seed, Integral) else seed
    if not isinstance(seed, int | float | str | bytes | None):
        raise WordleError(f"The seed must be an int, not {seed!r}")
    if games <= len(words.answers):
        return Random(seed).sample(words.answers, games)
    return Random(seed).choices(words.answers, k=games)


def deals(start: Position, games: int | None, seed: int) -> Sequence[str]:
    """The hidden words of each game: one answer, several joined by commas, or none."""
    words, mode = start.words, start.rules.mode
    if mode == ONE_BOARD:
        return sample(words, games, seed)
    count = len(sample(words, ai_for(mode).usual_games if games is None else games, seed))
    if mode.hidden_words > len(words.answers):
        raise WordleError(f"{mode.name} need a list of {mode.hidden_words} answers or more")
    rng = Random(seed)
    return [",".join(rng.sample(words.answers, mode.hidden_words)) for _ in range(count)]


def checked_opening(start: Position, texts: str | Iterable[str] | None) -> Opening:
    """Check an opening of one word or several, as a person or a program gave it."""
    given = [texts] if isinstance(texts, str) else [] if texts is None else texts
    opening = tuple(listed_word(w, start.words) for w in as_words(given, start.words.language))
    if len(set(opening)) < len(opening):
        raise WordleError("An opening cannot have the same word twice")
    if len(opening) > 1 and start.rules.difficulty.limits_guesses:
        raise WordleError(
            f"A fixed opening ignores clues, which {start.rules.difficulty.name} mode forbids"
        )
    if len(opening) > start.guesses_left:
        raise WordleError(
            f"The opening is longer than the {counted(start.guesses_left, 'guess', 'guesses')} left"
        )
    if opening and (reason := start.refusal(opening[0])):
        raise WordleError(f"Cannot play {opening[0]}: {reason}")
    return opening


def run(
    name: str,
    strategy: Strategy,
    start: Position,
    answers: Sequence[str],
    opening: Opening = (),
    advance: Callable[[int], object] = lambda played: None,
) -> Result:
    began, start = time.perf_counter(), start.under(start.variant.offering(*opening))
    ai = ai_for(start.rules.mode)
    is_whole = sorted(answers) == sorted(start.words.answers)
    plan = strategy.proven_plan(start, opening) if is_whole else None
    games = plan.plays.items() if plan else ai.play_games(strategy, start, answers, opening)
    named = ((answer, answer, guesses) for answer, guesses in games)
    result = sum_up(name, named, start.rules, advance, start.cost_model.weights)
    return replace(result, seconds=time.perf_counter() - began, proven=plan is not None)


def sum_up(
    name: str,
    games: Iterable[tuple[str, str, Sequence[str]]],
    rules: Rules,
    advance: Callable[[int], object],
    odds: Mapping[str, int] | None = None,
) -> Result:
    """The `Result` of some games, each given as its key in `plays`, its answer and its guesses."""
    began = time.perf_counter()
    lengths: list[int] = []
    weights, won_weights = Counter[int](), Counter[int]()  # by length
    plays: dict[str, list[str]] = {}
    answers, openers, unsolved, wins = {}, set(), 0, 0
    for key, answer, guesses in games:
        lengths.append(len(guesses))
        weights[len(guesses)] += (weight := odds.get(answer, 1) if odds else 1)
        if not _is_solved(answer, guesses):
            unsolved += 1
        elif len(guesses) <= rules.max_guesses:
            wins += 1
            won_weights[len(guesses)] += weight
        if len(guesses) > len(plays.get(key, ())):
            plays[key], answers[key] = list(guesses), answer
        openers.add(guesses[0])
        advance(len(lengths))
    plays = dict(sorted(plays.items()))
    hardest = sorted(plays, key=lambda key: -len(plays[key]))[:HARDEST_SHOWN]
    mean, turns = _mean(weights), range(1, rules.max_guesses + 1)
    variance = sum(weight * (length - mean) ** 2 for length, weight in weights.items())
    solved_by = [each / weights.total() for each in accumulate(won_weights[t] for t in turns)]
    return Result(
        strategy=name,
        games=len(lengths),
        total=sum(lengths),
        mean=mean,
        stdev=math.sqrt(variance / weights.total()),
        wins=wins,
        guesses_per_win=_mean(won_weights) if wins else None,
        max=max(lengths),
        distribution=dict(sorted(Counter(lengths).items())),
        hardest=[answers[key] for key in hardest],
        opener=openers.pop() if len(openers) == 1 else None,
        seconds=time.perf_counter() - began,
        proven=False,
        unsolved=unsolved,
        win_rate=solved_by[-1],
        solved_by=solved_by,
        plays=plays,
        unsolved_plays=[key for key in plays if not _is_solved(answers[key], plays[key])],
    )


def _mean(weights: Counter[int]) -> float:
    return sum(length * weight for length, weight in weights.items()) / weights.total()


def _is_solved(deal: str, guesses: Sequence[str]) -> bool:
    return set(deal.split(",")) <= set(guesses)


@dataclass(frozen=True)
class Replay:
    known: Sequence[PastAnswer]  # to the player, each from the day after its own
    rules: Rules = Rules()
    vocabulary: str = "familiar"
    opening: Opening = ()
    fit: Fit = field(default_factory=shipped_fit)

    def games(
        self, strategy: Strategy, days: Sequence[PastAnswer]
    ) -> Iterator[tuple[str, str, Sequence[str]]]:
        """The replayed games, in the form that `sum_up` takes."""
        for answer, day in days:
            assert day
            variant = Variant.real(self.rules, RealOdds(day, before(self.known, day), self.fit))
            start = Position.of(variant.with_vocabulary(self.vocabulary).without_rude_probes)
            guesses = play_out(partial(_best_hint, strategy), start, [answer], self.opening)
            yield day.isoformat(), answer, guesses


def _best_hint(strategy: Strategy, boards: Sequence[Position]) -> str:
    """The top hint after its search. The opener gets none, as that would take too long each day."""
    (position,) = boards
    advice = strategy.advise(position, 1)
    if advice.can_refine and position.clues:
        advice = strategy.refine(position, advice)
    return without_slurs(position, advice).evaluations[0].word
