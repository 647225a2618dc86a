"""Play, study and solve Wordle. The names in `__all__` are the public Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordle_tui.core.api import eliminate, match
from wordle_tui.core.errors import WordleError
from wordle_tui.core.matcher import Clue
from wordle_tui.core.reading.loading import load_words
from wordle_tui.core.rules.game import Game
from wordle_tui.core.rules.rules import Rules
from wordle_tui.core.words.word_list import WordList

if TYPE_CHECKING:
    from wordle_tui.ai.model.position import Position
    from wordle_tui.ai.strategies.base import Strategy
    from wordle_tui.api.advice import review, solve
    from wordle_tui.api.comparing import compare
    from wordle_tui.api.playing import benchmark, openers, pattern_matrix, play
    from wordle_tui.api.proving import optimal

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

# Imported on first use: they bring NumPy, which the game's first frame must not wait for.
_AI_MODULES = {
    "Position": "ai.model.position",
    "Strategy": "ai.strategies.base",
    "benchmark": "api.playing",
    "compare": "api.comparing",
    "openers": "api.playing",
    "optimal": "api.proving",
    "pattern_matrix": "api.playing",
    "play": "api.playing",
    "review": "api.advice",
    "solve": "api.advice",
}


def __getattr__(name: str) -> Any:
    if name not in _AI_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"wordle_tui.{_AI_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
