"""The screens that open from the game. Each is imported when first opened, for a quick start."""

from importlib import import_module
from typing import Any

from textual.screen import Screen

PAGES = {
    "consent": "consent:ConsentDialog",
    "drill": "drill:DrillScreen",
    "handicap": "handicap:HandicapScreen",
    "duel": "duel:DuelScreen",
    "help": "help:HelpScreen",
    "history": "history:HistoryScreen",
    "leaderboard": "leaderboard:LeaderboardScreen",
    "menu": "menu:MenuScreen",
    "new game": "new_game:NewGameScreen",
    "picker": "picker:Picker",
    "name": "leaderboard:NameDialog",
    "play": "play:PlayScreen",
    "question": "question:QuestionDialog",
    "race": "race:RaceScreen",
    "racers": "racers:RacersScreen",
    "review": "review:ReviewScreen",
    "review page": "review:ReviewPage",
    "settings": "settings:SettingsScreen",
    "share": "stats:ShareDialog",
    "solver": "solver:SolverScreen",
    "solver keys": "solver:SolverPage",
    "stats": "stats:StatsScreen",
    "table": "leaderboard:TableScreen",
    "totals": "totals:TotalsScreen",
}


def page_class(name: str) -> type[Screen[Any]]:
    module, class_name = PAGES[name].split(":")
    found: type[Screen[Any]] = getattr(import_module(f"wordle_tui.screens.{module}"), class_name)
    return found


def page(name: str, *args: Any) -> Screen[Any]:
    return page_class(name)(*args)
