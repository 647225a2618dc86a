"""The screens that open from the game. Each is imported when first opened, for a quick start."""

from importlib import import_module
from typing import Any

from wordle_tui.screens.page import Page

PAGES = {
    "help": "help:HelpScreen",
    "history": "history:HistoryScreen",
    "race": "race:RaceScreen",
    "review": "review:ReviewScreen",
    "settings": "settings:SettingsScreen",
    "share": "stats:ShareScreen",
    "solver": "solver:SolverScreen",
    "stats": "stats:StatsScreen",
}


def page_class(name: str) -> type[Page]:
    module, class_name = PAGES[name].split(":")
    found: type[Page] = getattr(import_module(f"wordle_tui.screens.{module}"), class_name)
    return found


def page(name: str, *args: Any) -> Page:
    return page_class(name)(*args)
