from dataclasses import replace

from wordle_tui.cli import options as o
from wordle_tui.cli.launch import launch, open_session
from wordle_tui.screens.race import RaceScreen


def command(
    strategy: o.Strategies = None,
    *,
    puzzle: o.Puzzle,
    host: o.Host,
    weights: o.Weights = None,
    seed: o.GameSeed = None,
    jobs: o.Jobs = None,
) -> None:
    """Watch strategies race on the same hidden word. Enter joins in."""
    notes: list[str] = []
    word_list, rules = puzzle.load(notes.append), puzzle.rules_for(host.mode)
    session = open_session(word_list, rules, strategy or [], weights, seed, jobs)
    session.notes = notes
    if strategy:
        session.settings = replace(session.settings, racers=tuple(dict.fromkeys(strategy)))
    launch(session, session.opening_game(), on_top=RaceScreen(session))
