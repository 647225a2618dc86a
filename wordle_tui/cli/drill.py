"""`drill`: a round of drills, played or printed."""

import asyncio
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordle_tui.cli import options as o
from wordle_tui.cli.launch import launch, open_session, visit
from wordle_tui.cli.output import print_json
from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import listed_word
from wordle_tui.messages.drills import KINDS
from wordle_tui.records.drills import MISTAKES, MIXED, OPENING, ROUND, DrillSpec
from wordle_tui.session.drilling import Drilling
from wordle_tui.session.drills import Drill, PlayerProfile, lacks_an_opener
from wordle_tui.session.session import Session, SessionConfig

if TYPE_CHECKING:
    from wordle_tui.ai.engine import Engine

MOST_DRILLS = 1000


def drill(
    kind: Annotated[
        str | None,
        Argument(metavar="[KIND]", help=f"One of {', '.join(KINDS)}. By default, a mix."),
    ] = None,
    opener: Annotated[
        str | None,
        Option(
            metavar="WORD",
            help="The first word for opening drills. By default it is your usual one.",
        ),
    ] = None,
    count: Annotated[int, Option(min=1, max=MOST_DRILLS, help="Positions in a round.")] = ROUND,
    plain: o.Plain = False,
    interface: o.Interface = None,
    *,
    given: o.Given,
    puzzle: o.Puzzle,
    vocabulary: o.Vocabulary = None,
    seed: o.GameSeed = None,
    jobs: o.Jobs = None,
    json: Annotated[bool, Option("--json", help="Print the positions, and play nothing.")] = False,
) -> None:
    """Play a round of drills."""
    puzzle.check_playable()
    if kind not in (None, *KINDS):
        raise WordleError(f"No drill is called {kind!r}. The kinds are {', '.join(KINDS)}")
    if json:
        given.refuse("with --json, which plays nothing", "plain", "interface")
    if kind not in (None, OPENING):
        given.refuse(f"with {kind}: it is for the opening", "opener")
    words = puzzle.word_list
    first = None if opener is None else listed_word(opener, words)
    spec = DrillSpec(kind or MIXED, opener=first, size=count)
    session = open_session(
        SessionConfig(words, puzzle.rules), None, seed, jobs, "en" if json else interface
    )
    if lacks_an_opener(session, spec):
        session.close()
        raise WordleError(
            "Which word do you open with? You have no usual one yet: add --opener WORD"
        )
    if vocabulary or json:  # a program's results should not hang on the player's settings
        chosen = str(vocabulary or puzzle.usual_vocabulary)
        session.settings = replace(session.settings, vocabulary=chosen)
    if json:
        if kind in (None, MISTAKES, OPENING):
            o.ready_to_search(words.length, required=False)
        with closing(session):
            drills = asyncio.run(_drills(session, spec))
        print_json({"drills": [_as_json(drill) for drill in drills]}, words)
    elif plain:
        from wordle_tui.plain.console import converse, say
        from wordle_tui.plain.drills import DrillRound

        visit(session, lambda: converse(DrillRound(session, spec, say)))
    else:
        from wordle_tui.screens.activities import DrillScreen

        launch(session, session.dealer.opening_game(), on_top=DrillScreen(Drilling(session, spec)))


async def _drills(session: Session, spec: DrillSpec) -> list[Drill]:
    from wordle_tui.session.drill_selector import DrillSelector

    profile = await PlayerProfile.ready_for(session, spec)

    def choose(engine: "Engine") -> list[Drill]:
        selector = DrillSelector(profile, spec, engine, session.rng)
        return list(islice(selector.drills(), spec.size))

    return await session.worker.run(choose)


def _as_json(drill: Drill) -> dict[str, object]:
    game = drill.game
    return {
        "kind": drill.kind,
        "clues": [f"{game.words.write(guess)}={pattern}" for guess, pattern in game.clues],
        "best": drill.best.word,
        "rating": drill.rating,
        "to_go": drill.best.to_go,
        "difficulty": game.rules.difficulty.name,
    }
