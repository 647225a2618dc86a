from dataclasses import replace

from wordle_tui.cli import options as o
from wordle_tui.cli.launch import launch, open_session
from wordle_tui.screens.race import RaceScreen
from wordle_tui.session.session import SessionConfig


def command(
    strategy: o.Strategies = None,
    interface: o.Interface = None,
    *,
    puzzle: o.Puzzle,
    mode: o.ModeOptions,
    weights: o.Weights = None,
    seed: o.GameSeed = None,
    jobs: o.Jobs = None,
) -> None:
    """Watch strategies race on the same hidden word. Enter joins in."""
    notes: list[str] = []
    word_list, rules = puzzle.load(notes.append), puzzle.rules_for(mode.chosen)
    session = open_session(
        SessionConfig(word_list, rules, tuple(strategy or ()), notes=notes),
        weights,
        seed,
        jobs,
        interface,
    )
    if strategy:
        session.settings = replace(session.settings, racers=tuple(dict.fromkeys(strategy)))
    launch(session, session.dealer.opening_game(), on_top=RaceScreen(session))
