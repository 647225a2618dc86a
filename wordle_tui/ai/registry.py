"""Strategies by name. A new one is a class and a line in `STRATEGIES`."""

from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.core.errors import WordleError

if TYPE_CHECKING:
    from wordle_tui.ai.strategy import Strategy


class Entry(NamedTuple):
    path: str  # under wordle_tui.ai, and imported only when used
    level: str  # as an opponent
    idea: str
    wins_first: bool = False  # it plays for the most wins, and only then for few guesses


STRATEGIES = {
    "optimal": Entry(
        "optimal:Optimal", "perfect", "for the fewest guesses in total", wins_first=True
    ),
    "partitions": Entry(
        "partition_strategies:Partitions", "expert", "for the most distinct outcomes"
    ),
    "entropy": Entry("partition_strategies:Entropy", "expert", "for the most information"),
    "minimax": Entry("partition_strategies:Minimax", "strong", "for the smallest worst case"),
    "ppo": Entry("rl.agent:PPO", "strong", "by a network trained by PPO"),
    "a2c": Entry("rl.agent:A2C", "strong", "by a network trained by A2C"),
    "frequency": Entry("letter_strategies:Frequency", "medium", "for the most expected greens"),
    "score": Entry("letter_strategies:Score", "medium", "the most common letters"),
    "eliminate": Entry("letter_strategies:Eliminate", "easy", "any word that fits"),
    "random": Entry("letter_strategies:RandomGuess", "hopeless", "any word at all"),
}
AGENTS = ("ppo", "a2c")


def chance(seed: int | None) -> Random:
    """Not `Random(seed)`, which deals the answers: a strategy would draw the very same words."""
    return Random(None if seed is None else f"strategy {seed}")


def create(name: str, seed: int | None = None, weights: Path | None = None) -> "Strategy":
    """A built-in strategy, or a user's own as "package.module:Class"."""
    strategy: Strategy
    if name in STRATEGIES:
        module, class_name = STRATEGIES[name].path.split(":")
        found = getattr(import_module(f"wordle_tui.ai.{module}"), class_name)
        strategy = found(weights) if name in AGENTS else found()
    elif ":" in name:
        from wordle_tui.ai.plugin import load_plugin

        strategy = load_plugin(name)
    else:
        raise WordleError(
            f"No strategy is called {name!r}. Choose from {', '.join(STRATEGIES)}, "
            "or give package.module:Class"
        )
    strategy.rng = chance(seed)
    return strategy
