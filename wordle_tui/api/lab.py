"""The laboratory's functions: `play`, `benchmark`, `openers`, `compare` and `optimal`."""

import datetime
import math
import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wordle_tui.ai import exact
from wordle_tui.ai.exact.compiling import load_or_compile
from wordle_tui.ai.lab import bench
from wordle_tui.ai.lab import compare as lab
from wordle_tui.ai.lab.bench import checked_opening
from wordle_tui.ai.lab.openers import Opener, best_first, play_opener, shortlist
from wordle_tui.ai.lab.proof import Proof, check_open, checked_goal
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position, locate
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.base import Strategy, play_on
from wordle_tui.ai.strategies.plugin import CheckedStrategy
from wordle_tui.ai.strategies.registry import chance, create
from wordle_tui.api.arguments import (
    GivenWeights,
    checked_count,
    checked_seconds,
    checked_vocabulary,
    variant_for,
    weighed,
)
from wordle_tui.api.rules import Game
from wordle_tui.core.clues import checked_clues
from wordle_tui.core.errors import MissingExtra
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList, as_words, listed_word
from wordle_tui.files.word_lists import as_word_list
from wordle_tui.system import usable_cores

Player = str | Strategy | type[Strategy]  # a name, an instance, or a class to make one of


def play(
    strategy: Player,
    answer: str,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    opener: str | Iterable[str] | None = None,
    seed: int = 0,
) -> Game:
    """Let a strategy play one game, up to the guess limit. O(t) choices."""
    player = player_of(strategy, seed)
    game = Game(as_word_list(words), answer, Rules(hard, max_guesses, strict))
    for word in bench.checked_opening(Position(game.words, game.rules), opener):
        game = game if game.over else game.play(word)
    return play_on(lambda boards: player.choose(*boards), game, Variant(game.words, game.rules))


def benchmark(
    strategy: Player,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    opener: str | Iterable[str] | None = None,
    games: int | None = None,
    seed: int = 0,
    odds: GivenWeights = None,
) -> bench.Result:
    """Play every answer, or a seeded sample of `games`, as `wordle-tui bench` does.

    O(m) choices, or O(t) for each game if they are by chance.
    """
    start = Position.of(
        weighed(Variant(as_word_list(words), Rules(hard, max_guesses, strict)), odds)
    )
    opening = bench.checked_opening(start, opener)
    answers = bench.sample(start.words, games, seed)
    return bench.run(name_of(strategy), player_of(strategy, seed), start, answers, opening)


def openers(
    tried: Iterable[str] | None = None,
    strategy: Player = "frequency",
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    seed: int = 0,
    odds: GivenWeights = None,
) -> list[Opener]:
    """Play each first word against every answer, as `wordle-tui openers` does; the best first."""
    variant = Variant(as_word_list(words), Rules(hard, max_guesses, strict))
    start, name = Position.of(weighed(variant, odds)), name_of(strategy)
    given = shortlist(start) if tried is None else as_words(tried, start.words.language)
    chosen = dict.fromkeys(listed_word(word, start.words) for word in given)
    return best_first(
        (play_opener(name, player_of(strategy, seed), start, w) for w in chosen), name
    )


def pattern_matrix(words: WordList | str | None = None) -> Array:
    """Every pattern, with a row for each answer and a column for each guess. Read-only."""
    return Position(as_word_list(words)).patterns


def name_of(strategy: Player) -> str:
    if isinstance(strategy, str):
        return strategy
    return (strategy if isinstance(strategy, type) else type(strategy)).__name__


def player_of(strategy: Player, seed: int) -> Strategy:
    if isinstance(strategy, str):
        return create(strategy, seed)
    guarded = CheckedStrategy(strategy, name_of(strategy))
    guarded.rng = chance(seed)
    return guarded


def optimal(
    clues: Iterable[Clue | str] = (),
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    opener: str | Iterable[str] | None = None,
    top: int | None = None,
    objective: str = "total",
    vocabulary: str | None = None,
    time_limit: float = math.inf,
    jobs: int | None = None,
    odds: GivenWeights = None,
    past: str | os.PathLike[str] | None = None,
    date: datetime.date | str | None = None,
) -> Proof:
    """Prove the best play, as `wordle-tui optimal` does. It keeps nothing to resume from."""
    if past is None and date is None:
        words = as_word_list(words)  # only they ask for the real puzzle
    variant = variant_for(words, Rules(hard, max_guesses, strict), vocabulary, past, date, odds)
    position = locate(variant.with_rude_probes, checked_clues(clues, variant.words))
    check_open(position)
    goal = checked_goal(
        position, opener, 0 if top is None else checked_count(top, "top"), objective
    )
    cores = usable_cores() if jobs is None else checked_count(jobs, "jobs")
    seconds = checked_seconds(time_limit)
    if not exact.installed():
        raise MissingExtra("exact")
    load_or_compile(position.words.length)  # first, as it says why if Numba cannot be imported
    from wordle_tui.ai.exact.search import Search
    from wordle_tui.ai.exact.tasks import Resources

    search = Search(
        position.under(position.variant.offering(*goal.opening)), goal, Resources(cores)
    )
    deadline = time.monotonic() + seconds
    search.run(lambda: time.monotonic() < deadline)
    return Proof.of(search)


@dataclass(frozen=True)
class Totals:
    strategy: str
    total: int
    losses: int
    max: int


@dataclass(frozen=True)
class Divergence:
    clues: list[str]
    candidates: int
    guesses: tuple[str, str]
    totals: tuple[int, int]
    losses: tuple[int, int]
    cost: int

    @classmethod
    def of(cls, parting: lab.Divergence) -> Self:
        clues, candidates, guesses, totals, losses = parting
        return cls([*map(str, clues)], candidates, guesses, totals, losses, parting.cost)


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`. The fields are named as in `compare --json`."""

    results: list[Totals]
    partings: list[Divergence]

    @classmethod
    def of(cls, found: lab.Comparison, names: tuple[str, str], top: int | None = None) -> Self:
        results = [
            Totals(name, plan.total, plan.losses, plan.worst)
            for name, plan in zip(names, found.plans, strict=True)
        ]
        return cls(results, [*map(Divergence.of, found.partings[:top])])


def compare(
    first: Player,
    second: Player,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    opener: str | Iterable[str] | None = None,
    vocabulary: str | None = None,
    seed: int = 0,
    odds: GivenWeights = None,
) -> Comparison:
    """Where in the second's games the first would guess otherwise, as `wordle-tui compare` says."""
    given = Position(as_word_list(words), Rules(hard, max_guesses, strict))
    variant = given.variant.with_vocabulary(checked_vocabulary(vocabulary) or "all")
    start = Position.of(weighed(variant, odds))
    opening = checked_opening(start, opener)
    found = lab.compare_strategies(player_of(first, seed), player_of(second, seed), start, opening)
    return Comparison.of(found, (name_of(first), name_of(second)))
