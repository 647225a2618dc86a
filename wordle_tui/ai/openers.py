"""Ranking first words by playing each against every answer."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, as_completed
from contextlib import suppress
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path

import numpy as np

from wordle_tui import __version__
from wordle_tui.ai import bench
from wordle_tui.ai.letter_strategies import word_scores
from wordle_tui.ai.partition_strategies import Entropy, Partitions
from wordle_tui.ai.position import Position
from wordle_tui.ai.registry import STRATEGIES, create

SHORTLIST = 24
MOST_IN_A_TASK = 16


@dataclass(frozen=True)
class Opener:
    word: str
    score: float
    total: int
    mean: float
    win_rate: float
    max: int
    solved_by: list[float]  # the share of games that are over after each turn


@dataclass(frozen=True)
class Sweep:
    start: Position
    strategy: str
    seed: int = 0
    weights: Path | None = None

    def play(self, words: Sequence[str]) -> list[Opener]:
        """O(m) choices for each word."""
        return [self._play(word) for word in words]

    def run(self, words: Sequence[str], pool: Executor, jobs: int, cache: Path) -> Iterator[Opener]:
        """Each word's result as it comes. Results are kept until the sweep ends, to resume it.

        O(m) choices for each word.
        """
        journal = cache / f"openers-{self._identity()}.jsonl"
        done = _read_journal(journal)
        yield from (done[word] for word in words if word in done)
        todo = [word for word in words if word not in done]
        size = min(MOST_IN_A_TASK, 1 + len(todo) // (32 * jobs))
        tasks = [pool.submit(self.play, todo[at : at + size]) for at in range(0, len(todo), size)]
        for task in as_completed(tasks):
            with suppress(OSError):  # a sweep that cannot keep its place is still a sweep
                _append_journal(journal, task.result())
            yield from task.result()
        if done.keys() <= set(words):
            with suppress(OSError):
                journal.unlink()

    def _identity(self) -> str:
        start, own = self.start, self._own_code()
        facts = __version__, start.words.fingerprint, start.rules, self.strategy, self.seed, own
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

    def _own_code(self) -> bytes:
        """A user's strategy or weights, so that a change to them starts a new sweep."""
        if self.strategy in STRATEGIES:
            return self.weights.read_bytes() if self.weights else b""
        source = getattr(import_module(self.strategy.partition(":")[0]), "__file__", None)
        return Path(source).read_bytes() if source else b""

    def _play(self, word: str) -> Opener:
        """O(m) choices."""
        start = self.start
        strategy = create(self.strategy, self.seed, self.weights)
        result = bench.run(self.strategy, strategy, start, start.words.answers, word)
        lengths = Counter(result.distribution)
        solved = np.cumsum([lengths[turn] for turn in range(1, start.rules.max_guesses + 1)])
        return Opener(
            word=word,
            score=float(word_scores(start.table)[start.table.column_of[word]]),
            total=result.total,
            mean=result.mean,
            win_rate=result.wins / result.games,
            max=result.max,
            solved_by=(np.minimum(solved, result.wins) / result.games).tolist(),
        )


def shortlist(start: Position) -> list[str]:
    """Likely good openers, by parts, entropy and word score; and a few poor ones. O(mn)."""
    share = SHORTLIST // 4
    scores = word_scores(start.table)[start.candidate_columns]
    by_score = [start.words.answers[row] for row in np.argsort(-scores, kind="stable")]
    best = [*Partitions().rank(start, share), *Entropy().rank(start, share), *by_score[:share]]
    return list(dict.fromkeys([*best, *by_score[-share:]]))


def _read_journal(path: Path) -> dict[str, Opener]:
    done = {}
    with suppress(OSError):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # a crash can cut a line short
                opener = Opener(**json.loads(line))
                done[opener.word] = opener
    return done


def _append_journal(path: Path, openers: Sequence[Opener]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.writelines(f"\n{json.dumps(asdict(opener))}" for opener in openers)
