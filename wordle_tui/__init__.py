"""Play, study and solve Wordle. The names in `__all__` are the public Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wordle_tui.ai.model.position import Position
    from wordle_tui.ai.strategies.base import Strategy
    from wordle_tui.api.advice import review, solve
    from wordle_tui.api.lab import benchmark, compare, openers, optimal, pattern_matrix, play
    from wordle_tui.api.rules import Game, eliminate, match
    from wordle_tui.core.errors import WordleError
    from wordle_tui.core.matcher import Clue
    from wordle_tui.core.rules import Rules
    from wordle_tui.core.words import WordList
    from wordle_tui.files.word_lists import load_words

__version__ = "1.2.0"
__all__ = [
    "Clue",
    "Game",
    "Position",
    "Rules",
    "Strategy",
    "WordList",
    "WordleError",
    "benchmark",
    "compare",
    "eliminate",
    "load_words",
    "match",
    "openers",
    "optimal",
    "pattern_matrix",
    "play",
    "review",
    "solve",
]

# Each is imported on first use, so that starting the game does not wait for NumPy or the readers.
_MODULES = {
    "core.errors": ["WordleError"],
    "core.matcher": ["Clue"],
    "core.rules": ["Rules"],
    "core.words": ["WordList"],
    "files.word_lists": ["load_words"],
    "ai.model.position": ["Position"],
    "ai.strategies.base": ["Strategy"],
    "api.rules": ["Game", "eliminate", "match"],
    "api.advice": ["review", "solve"],
    "api.lab": ["benchmark", "compare", "openers", "optimal", "pattern_matrix", "play"],
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"wordle_tui.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
