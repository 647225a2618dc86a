"""Ranking first words by playing each against every answer."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import asdict, dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from wordle_tui.ai.exact.book import shipped_ranking
from wordle_tui.ai.lab import bench
from wordle_tui.ai.lab.checkpoint import Checkpoint
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.base import Strategy
from wordle_tui.ai.strategies.heuristics import Entropy, Partitions, WordScore, word_score
from wordle_tui.ai.strategies.names import is_program, plugin_name
from wordle_tui.ai.strategies.plugin import load_module
from wordle_tui.ai.strategies.registry import STRATEGIES, create_from_command_line
from wordle_tui.core.rules import Rules

PROVEN_LISTED, BY_PARTS, BY_ENTROPY = 10, 24, 6
MOST_IN_A_TASK = 16

_once_in_this_process = cache(create_from_command_line)


@dataclass(frozen=True)
class Opener:
    word: str
    score: float
    total: int
    mean: float
    win_rate: float
    max: int
    solved_by: list[float]  # the share of games that are over after each turn
    proven: bool  # that no play after this word does better
    unsolved: int  # games that were stopped, and count at that length


@dataclass(frozen=True)
class Sweep:
    start: Position
    strategy: str  # as the command line names it
    seed: int = 0
    weights: Path | None = None

    @property
    def can_resume(self) -> bool:
        """Whether old results can be trusted. They cannot for a program, which may have changed."""
        return not is_program(self.strategy)

    def play(self, words: Sequence[str]) -> list[Opener]:
        return [play_opener(self.strategy, self._player(), self.start, word) for word in words]

    def run(self, words: Sequence[str], pool: Executor, jobs: int, cache: Path) -> Iterator[Opener]:
        """Each word's result as it comes. Results are kept until the sweep ends, to resume it.

        O(m) choices for each word.
        """
        if not self.can_resume:
            yield from chain.from_iterable(self._batches(words, pool, jobs))
            return
        journal = self.journal(cache)
        done = {saved["word"]: Opener(**saved) for saved in journal.read()}
        yield from (done[word] for word in words if word in done)
        for batch in self._batches([word for word in words if word not in done], pool, jobs):
            journal.append(map(asdict, batch))
            yield from batch
        if done.keys() <= set(words):
            journal.delete()

    def journal(self, cache: Path) -> Checkpoint:
        return Checkpoint(
            cache / "openers.jsonl",
            variant=self.start.variant.fingerprint,
            strategy=self.strategy,
            seed=self.seed,
            own_code=hashlib.sha256(self._own_code()).hexdigest(),
        )

    def _batches(self, words: Sequence[str], pool: Executor, jobs: int) -> Iterator[list[Opener]]:
        size = min(MOST_IN_A_TASK, 1 + len(words) // (32 * jobs))
        tasks = [pool.submit(self.play, words[at : at + size]) for at in range(0, len(words), size)]
        return (task.result() for task in as_completed(tasks))

    def _player(self) -> Strategy:
        """A new strategy, so that its seed starts afresh. A program is started only once."""
        create = _once_in_this_process if is_program(self.strategy) else create_from_command_line
        return create(self.strategy, self.seed, self.weights)

    def _own_code(self) -> bytes:
        """The files of a user's strategy or weights. A change to them starts a new sweep."""
        if self.strategy in STRATEGIES:
            return self.weights.read_bytes() if self.weights else b""
        source = getattr(load_module(plugin_name(self.strategy).source), "__file__", None)
        return Path(source).read_bytes() if source else b""


def play_opener(name: str, strategy: Strategy, start: Position, word: str) -> Opener:
    result = bench.run(name, strategy, start, start.words.answers, (word,))
    return Opener(
        word=word,
        score=word_score(start.words, word),
        total=result.total,
        mean=result.mean,
        win_rate=result.win_rate,
        max=result.max,
        solved_by=result.solved_by,
        proven=result.proven,
        unsolved=result.unsolved,
    )


def best_first(results: Iterable[Opener], strategy: str) -> list[Opener]:
    """The results by their means, but an opener that loses a game goes after those that do not."""
    wins_first = strategy in STRATEGIES and STRATEGIES[strategy].wins_first

    def standing(opener: Opener) -> tuple[float, float, str]:
        lost = 1 - opener.win_rate
        return lost if wins_first else lost > 0, opener.mean, opener.word

    return sorted(results, key=standing)


def shortlist(start: Position) -> list[str]:
    """Openers worth trying: any shipped best ten, and the best by parts and by entropy. O(mn)."""
    if not start.arrays.matrix_fits:
        return WordScore().rank(start, BY_PARTS)
    usual = shipped_ranking(Variant(start.words, Rules(hard=start.rules.difficulty.limits_guesses)))
    offered = set(start.legal_guesses)
    proven = [each.word for each in usual if each.word in offered][:PROVEN_LISTED]
    by_parts = Partitions().rank(start, BY_PARTS - len(proven))
    return list(dict.fromkeys([*proven, *by_parts, *Entropy().rank(start, BY_ENTROPY)]))
