"""How the AI plays, advises on and reviews each mode."""

from functools import cache
from importlib import import_module

from wordle_tui.ai.modes.base import ModeAI
from wordle_tui.core.rules import Mode


@cache
def ai_for(mode: Mode) -> ModeAI:
    module, class_name = mode.ai.split(":")
    found: ModeAI = getattr(import_module(f"{__name__}.{module}"), class_name)()
    return found
