"""The game itself, `race` and `challenge`."""

import asyncio
import datetime
from dataclasses import replace
from typing import Annotated

from typer import Argument, Option

from wordle_tui import __version__
from wordle_tui.cli import options as o
from wordle_tui.cli.launch import launch, open_session
from wordle_tui.cli.output import note, print_json
from wordle_tui.core.bundled import ENGLISH
from wordle_tui.core.challenge import code_of, game_of
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.modes import make_game
from wordle_tui.core.translation import set_language
from wordle_tui.core.words import listed_word
from wordle_tui.files.days import read_day
from wordle_tui.messages.notices import reason, text_of
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.new_game import keep_to_the_language
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.real import fetched_game
from wordle_tui.session.session import Session, SessionConfig
from wordle_tui.system import interface_of_this_machine


def play(
    practice: Annotated[bool, Option("--practice", help="Play a random word.")] = False,
    answer: Annotated[
        str | None,
        Option(
            metavar="WORD",
            help="Set the word. With --boards, give all the words, joined by commas.",
        ),
    ] = None,
    challenge: Annotated[str | None, Option(metavar="CODE", help="Play a friend's word.")] = None,
    nyt: Annotated[bool, Option("--nyt", help="Play the New York Times' puzzle.")] = False,
    date: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="With --nyt, play this day's puzzle.")
    ] = None,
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
    puzzle.check_playable()
    if practice:
        given.refuse("with --practice, which deals a random word", "answer")
    if nyt:
        lists = "words", "guesses", "language", "length", "max_guesses", "adversary", "boards"
        given.refuse("with --nyt", "practice", "answer", "challenge", *lists)
    else:
        given.refuse("without --nyt", "date")
    day = None if date is None else read_day(date, "--date")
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

    session = open_session(
        SessionConfig(word_list, rules, (strategy,) if strategy else (), notes=notes),
        weights,
        seed,
        jobs,
        interface,
    )
    if vocabulary:
        session.settings = replace(session.settings, vocabulary=str(vocabulary))
    if (nyt or practice) and puzzle.is_real and not puzzle.language:
        keep_to_the_language(session)
    record: Record | None = None  # which leaves the choice to the game
    if nyt:
        record = _real_puzzle(session, day or session.today)
    elif challenge:
        record = session.dealer.challenge(challenge)
    elif hidden or practice:
        record = session.dealer.resume_or_new(
            Kind.SET if hidden else Kind.PRACTICE, ",".join(hidden) or None
        )
    elif o.given(puzzle) + o.given(mode):  # so that no game from the menu takes its place
        record = session.dealer.opening_game()
    launch(session, record, hints, plain=plain)


def _real_puzzle(session: Session, day: datetime.date) -> Record:
    try:
        if session.updater and not session.dealer.real(day):
            note(text_of(Notice(NoticeKind.FETCHING, day=day)))
        return asyncio.run(fetched_game(session, day))
    except WordleError as error:
        session.close()
        advice = "" if session.updater or day > session.today else ": see wordle-tui past --help"
        raise WordleError(reason(error) + advice) from None


def race(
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
    from wordle_tui.screens.activities import RaceScreen
    from wordle_tui.session.race import Race

    puzzle.check_playable()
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
    launch(session, session.dealer.opening_game(), on_top=RaceScreen(Race(session)))


def challenge(
    word: Annotated[str, Argument(metavar="WORD")], *, puzzle: o.Puzzle, json: o.Json = False
) -> None:
    """Print a code with which a friend can play this word, on this list and by these rules."""
    puzzle.check_playable()
    if (
        puzzle.is_real
        and not (puzzle.length or puzzle.language)
        and (length := len(word.strip())) in ENGLISH
    ):
        puzzle = replace(puzzle, length=length)
    code = code_of(Game(puzzle.word_list, listed_word(word, puzzle.word_list), puzzle.rules))
    if json:
        print_json({"code": code})
    else:
        print(code)
        note(f"To play it: wordle-tui --challenge {code}")
