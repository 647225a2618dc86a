"""A user's own strategy, held to the rules."""

import os
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.base import Strategy
from wordle_tui.ai.strategies.names import plugin_name
from wordle_tui.core.errors import WordleError

PACKAGE = Path(__file__).parents[2]


class CheckedStrategy(Strategy):
    """Turns any object's crash or illegal guess into a message that names it."""

    def __init__(self, inner: Any, name: str) -> None:
        if isinstance(inner, type):
            with _blamed(f"Cannot load strategy {name}"):
                inner = inner()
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
        reason = position.refusal(guess) if isinstance(guess, str) else "That is no word"
        if reason:
            raise WordleError(f"Strategy {self.name} guessed {guess!r}{where(position)}: {reason}")
        return position.words.language.fold(str(guess))


def load_plugin(name: str) -> Strategy:
    parts = plugin_name(name)
    by_place, by_name = parts.values()
    with _blamed(f"Cannot load strategy {name}"):
        inner = getattr(load_module(parts.source), parts.attribute)(*by_place, **by_name)
    return CheckedStrategy(inner, name)


def load_module(source: str) -> ModuleType:
    """Import a file, or a module. The current folder is searched too, as by `python -m`."""
    if source.endswith(".py"):
        return _run_file(Path(source).expanduser().resolve())
    if "" not in sys.path:
        sys.path.append("")
    return import_module(source)


@cache
def _run_file(path: Path) -> ModuleType:
    """Run a file as a module, which can import those beside it.

    It is named by its path, so that it hides no other.
    """
    spec = spec_from_file_location(str(path).replace(".", "_"), path)
    assert spec and spec.loader
    sys.path.append(str(path.parent))
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _blamed(message: str, position: Position | None = None) -> Iterator[None]:
    try:
        # A strategy's debugging prints must not end up inside the JSON.
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        when = where(position) if position else ""
        cause = f"{type(error).__name__}: {error}{_source(error)}"
        raise WordleError(f"{message}{when}: {cause}") from error


def _source(error: BaseException) -> str:
    """The last line of the user's own code that the error passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    files = [frame for frame in frames if _may_be_the_users(frame.filename)]
    own = [frame for frame in files if "site-packages" not in frame.filename] or files[:1]
    if not own or (isinstance(error, SyntaxError) and error.lineno):  # which names its own place
        return ""
    return f" ({Path(own[-1].filename).name}, line {own[-1].lineno})"


def _may_be_the_users(file: str) -> bool:
    is_standard = file.startswith(sysconfig.get_path("stdlib")) and "site-packages" not in file
    return not (is_standard or file.startswith(("<", f"{PACKAGE}{os.sep}")))


def where(position: Position) -> str:
    return f" after {' '.join(map(str, position.clues))}" if position.clues else " at the start"
