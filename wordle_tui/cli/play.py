from dataclasses import replace
from typing import Annotated

from typer import Option

from wordle_tui import __version__
from wordle_tui.cli import options as o
from wordle_tui.core.challenge import game_of
from wordle_tui.core.errors import WordleError
from wordle_tui.core.modes import make_game
from wordle_tui.core.translation import set_language
from wordle_tui.core.words import listed_word
from wordle_tui.records.record import Kind
from wordle_tui.session.session import SessionConfig
from wordle_tui.system import interface_of_this_machine


def command(
    practice: Annotated[bool, Option("--practice", help="Play a random word.")] = False,
    answer: Annotated[
        str | None, Option(metavar="WORD", help="Set the word; for --boards, all, with commas.")
    ] = None,
    challenge: Annotated[str | None, Option(metavar="CODE", help="Play a friend's word.")] = None,
    hints: Annotated[bool, Option("--hints", help="Start with hints on.")] = False,
    plain: o.Plain = False,
    interface: o.Interface = None,
    strategy: o.ChosenStrategy = None,
    *,
    given: o.Given,
    puzzle: o.Puzzle,
    mode: o.ModeOptions,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.GameSeed = None,
    jobs: o.Jobs = None,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """Play today's Wordle. In the game, 1 gives hints, 2 lets the AI finish, / opens the menu."""
    if version:
        print(f"wordle-tui {__version__}")
        return
    if practice:
        given.refuse("with --practice, which deals a random word", "answer")
    if challenge is not None:
        clashing = o.given(puzzle) + o.given(mode)
        if answer or practice:
            clashing.append("--answer" if answer else "--practice")
        if clashing:
            raise WordleError(
                f"--challenge carries its own word, list and rules: leave out {clashing[0]}"
            )
        game_of(challenge)
    set_language(interface or interface_of_this_machine())  # for the notes on the list
    notes: list[str] = []
    word_list, rules = puzzle.load(notes.append), puzzle.rules_for(mode.chosen)
    hidden = (
        [listed_word(word, word_list) for word in answer.split(",")] if answer is not None else []
    )
    if hidden and mode.adversary:
        raise WordleError("--adversary picks no answer: leave out --answer")
    if hidden:
        make_game(word_list, hidden, rules)
    from wordle_tui.cli.launch import launch, open_session
    from wordle_tui.session.new_game import opening_game

    session = open_session(
        SessionConfig(word_list, rules, (strategy,) if strategy else (), notes=notes),
        weights,
        seed,
        jobs,
        interface,
    )
    if vocabulary:
        session.settings = replace(session.settings, vocabulary=str(vocabulary))
    if challenge:
        record = session.dealer.challenge(challenge)
    elif hidden or practice:
        record = session.dealer.resume_or_new(
            Kind.SET if hidden else Kind.PRACTICE, ",".join(hidden) or None
        )
    else:  # a game from the menu must not take the place of one that the options ask for
        record = (
            session.dealer.opening_game()
            if o.given(puzzle) + o.given(mode)
            else opening_game(session)
        )
    launch(session, record, hints, plain=plain)
