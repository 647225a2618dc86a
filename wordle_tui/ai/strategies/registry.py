"""Strategies by name: the built-in ones, a user's class, or a program."""

from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple

from wordle_tui.ai.strategies.names import is_program, plugin_name
from wordle_tui.core.errors import WordleError

if TYPE_CHECKING:
    from wordle_tui.ai.exact.prover import Prover
    from wordle_tui.ai.strategies.base import Strategy


class Registered(NamedTuple):
    path: str  # under wordle_tui.ai, and imported only when used
    strength: int  # as an opponent, out of 5
    takes: Literal["prover", "weights", None] = None  # what its class is made with
    wins_first: bool = False  # it plays for the most wins, and only then for few guesses


BEST = "optimal"
STRATEGIES = {
    BEST: Registered("strategies.optimal:Optimal", 5, "prover", wins_first=True),
    "partitions": Registered("strategies.heuristics:Partitions", 4),
    "entropy": Registered("strategies.heuristics:Entropy", 4),
    "minimax": Registered("strategies.heuristics:Minimax", 3),
    "ppo": Registered("rl.agent:PPO", 3, "weights"),
    "a2c": Registered("rl.agent:A2C", 3, "weights"),
    "expert": Registered("people.strategy:Expert", 2),
    "frequency": Registered("strategies.heuristics:Frequency", 2),
    "score": Registered("strategies.heuristics:WordScore", 2),
    "human": Registered("people.strategy:Human", 1),
    "eliminate": Registered("strategies.heuristics:Eliminate", 1),
    "beginner": Registered("people.strategy:Beginner", 1),
    "random": Registered("strategies.heuristics:RandomGuess", 0),
}
AGENTS = tuple(name for name, entry in STRATEGIES.items() if entry.takes == "weights")


def chance(seed: int | None) -> Random:
    """A strategy's random source. It differs from the dealer's, or it would guess the answers."""
    return Random(None if seed is None else f"strategy {seed}")


def create(
    name: str, seed: int | None = None, weights: Path | None = None, prover: "Prover | None" = None
) -> "Strategy":
    """A built-in strategy or a user's class, by a name that may have come from anywhere."""
    if is_program(name):
        raise WordleError("Only the command line can name a program as a strategy")
    if ":" in name and plugin_name(name).arguments:  # os:system("...") would start one too
        raise WordleError("Only the command line can give a strategy arguments")
    return create_from_command_line(name, seed, weights, prover)


def create_from_command_line(
    name: str, seed: int | None = None, weights: Path | None = None, prover: "Prover | None" = None
) -> "Strategy":
    """Like `create`, but may start a program or pass arguments.

    Only names from the command line may come here.
    """
    if not name.isprintable():  # it goes into reports, and into the record of a race
        raise WordleError(f"The strategy {name!r} has a control character in it")
    strategy: Strategy
    if name in STRATEGIES:
        module, class_name = STRATEGIES[name].path.split(":")
        found = getattr(import_module(f"wordle_tui.ai.{module}"), class_name)
        takes = STRATEGIES[name].takes
        strategy = found({"prover": prover, "weights": weights}[takes]) if takes else found()
    elif is_program(name):
        from wordle_tui.ai.strategies.program import Program

        strategy = Program(name)
    elif ":" in name:
        from wordle_tui.ai.strategies.plugin import load_plugin

        strategy = load_plugin(name)
    else:
        raise WordleError(
            f"No strategy is called {name!r}. Choose from {', '.join(STRATEGIES)}, "
            "or give package.module:Class, FILE.py:Class or exec:COMMAND"
        )
    strategy.rng = chance(seed)
    return strategy
