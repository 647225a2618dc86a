"""Play, study and solve Wordle. The names in `__all__` are the public Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordle_tui.core.api import eliminate, match
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.loading import load_words
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList

if TYPE_CHECKING:
    from wordle_tui.ai.lab.api import benchmark, play
    from wordle_tui.ai.model.position import Position
    from wordle_tui.ai.strategies.base import Strategy

__version__ = "1.0.0"
__all__ = [
    "Clue",
    "Game",
    "Position",
    "Rules",
    "Strategy",
    "WordList",
    "WordleError",
    "benchmark",
    "eliminate",
    "load_words",
    "match",
    "play",
]

# Imported on first use: they bring NumPy, which the game's first frame must not wait for.
_AI_MODULES = {
    "benchmark": "lab.api",
    "play": "lab.api",
    "Position": "model.position",
    "Strategy": "strategies.base",
}


def __getattr__(name: str) -> Any:
    if name not in _AI_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"wordle_tui.ai.{_AI_MODULES[name]}"), name)
