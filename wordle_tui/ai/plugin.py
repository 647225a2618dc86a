"""A user's own strategy, held to the rules."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from typing import Any

from wordle_tui.ai.position import Position
from wordle_tui.ai.strategy import Strategy
from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import fold


class Guarded(Strategy):
    """Turns any object's crash or illegal guess into a message that names it."""

    def __init__(self, inner: Any, name: str) -> None:
        if not callable(getattr(inner, "choose", None)):
            raise WordleError(f"Strategy {name} has no choose(position) method")
        self.inner, self.name = inner, name
        self.deterministic = bool(getattr(inner, "deterministic", False))

    def choose(self, position: Position) -> str:
        with _blamed(f"Strategy {self.name} failed", position):
            guess = self._seeded().choose(position)
        return self._checked(guess, position)

    def rank(self, position: Position, count: int) -> list[str]:
        if not isinstance(self.inner, Strategy):
            return [self.choose(position)]
        with _blamed(f"Strategy {self.name} failed", position):
            guesses = list(self._seeded().rank(position, count)) or [None]
        return [self._checked(guess, position) for guess in guesses[:count]]

    def _seeded(self) -> Any:
        if isinstance(self.inner, Strategy):
            self.inner.rng = self.rng
        return self.inner

    def _checked(self, guess: object, position: Position) -> str:
        """O(tk)."""
        reason = position.refusal(fold(guess)) if isinstance(guess, str) else "That is no word"
        if reason:
            raise WordleError(f"Strategy {self.name} guessed {guess!r}{_where(position)}: {reason}")
        return fold(str(guess))


def load_plugin(name: str) -> Strategy:
    """Import "package.module:Class", from the current folder too, as `python -m` would."""
    module, _, class_name = name.partition(":")
    if "" not in sys.path:
        sys.path.append("")
    with _blamed(f"Cannot load strategy {name}"):
        inner = getattr(import_module(module), class_name)()
    return Guarded(inner, name)


@contextmanager
def _blamed(message: str, position: Position | None = None) -> Iterator[None]:
    try:
        # A strategy's debugging prints must not end up inside the JSON.
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        where = _where(position) if position else ""
        raise WordleError(f"{message}{where}: {type(error).__name__}: {error}") from error


def _where(position: Position) -> str:
    return f" after {' '.join(map(str, position.clues))}" if position.clues else " at the start"
