from dataclasses import replace
from typing import Annotated

from typer import Option

from wordle_tui import __version__
from wordle_tui.cli import options as o
from wordle_tui.core.record import Kind


def command(
    practice: Annotated[bool, Option("--practice", help="Play a random word.")] = False,
    answer: Annotated[str | None, Option(metavar="WORD", help="Set the word.")] = None,
    hints: Annotated[bool, Option("--hints", help="Start with hints on.")] = False,
    strategy: o.ChosenStrategy = None,
    *,
    puzzle: o.Puzzle,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.GameSeed = None,
    jobs: o.Jobs = None,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """Play today's Wordle. In the game, 1 gives hints, 2 lets the AI finish, 3 starts a race."""
    if version:
        print(f"wordle-tui {__version__}")
        return
    word_list = puzzle.word_list
    hidden = None if answer is None else o.listed_word(answer, word_list)
    from wordle_tui.cli.launch import launch, open_session

    rules = puzzle.rules
    session = open_session(word_list, rules, [strategy] if strategy else [], weights, seed, jobs)
    if vocabulary:
        session.settings = replace(session.settings, vocabulary=str(vocabulary))
    kind = Kind.SET if hidden else Kind.PRACTICE
    launch(session, session.resume_or_new(kind, hidden) if hidden or practice else None, hints)
