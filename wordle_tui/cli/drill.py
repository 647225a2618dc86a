import asyncio
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import Annotated

from typer import Argument, Option

from wordle_tui.cli import options as o
from wordle_tui.cli.launch import launch, open_session, visit
from wordle_tui.cli.output import print_json
from wordle_tui.core.words import listed_word
from wordle_tui.records.grades import MADE_UP, Topic
from wordle_tui.session.drills import ROUND, Drill, DrillSpec, PlayerProfile
from wordle_tui.session.session import Session, SessionConfig

MOST_DRILLS = 1000


def command(
    kind: Annotated[Topic | None, Argument(metavar="[KIND]", help="A mix, by default.")] = None,
    opener: Annotated[
        str | None, Option(metavar="WORD", help="For the opening; by default, your usual one.")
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
    """A round of drills. KIND is mistakes, opening, trap, probe or last."""
    if json:
        given.refuse("with --json, which plays nothing", "plain", "interface")
    if kind not in (None, Topic.OPENING):
        given.refuse(f"with {kind}: it is for the opening", "opener")
    words = puzzle.word_list
    first = None if opener is None else listed_word(opener, words)
    focus = DrillSpec([kind] if kind else tuple(Topic), opener=first, size=count)
    session = open_session(
        SessionConfig(words, puzzle.rules), None, seed, jobs, "en" if json else interface
    )
    if vocabulary or json:  # a program's results should not hang on the player's settings
        chosen = str(vocabulary or puzzle.usual_vocabulary)
        session.settings = replace(session.settings, vocabulary=chosen)
    if json:
        if kind not in MADE_UP:
            o.ready_to_search(words.length, required=False)
        with closing(session):
            drills = asyncio.run(_drills(session, focus))
        print_json({"drills": [_as_json(drill) for drill in drills]}, words)
    elif plain:
        from wordle_tui.plain.console import converse, say
        from wordle_tui.plain.drills import DrillRound

        visit(session, lambda: converse(DrillRound(session, focus, say)))
    else:
        from wordle_tui.screens.drill import DrillScreen

        launch(session, session.dealer.opening_game(), on_top=DrillScreen(session, focus))


async def _drills(session: Session, focus: DrillSpec) -> list[Drill]:
    from wordle_tui.session.drill_selector import DrillSelector

    profile = await PlayerProfile.ready_for(session, focus)

    def choose() -> list[Drill]:
        selector = DrillSelector(profile, focus, session.worker.prover, session.rng)
        return list(islice(selector.drills(), focus.size))

    return await session.worker.run(choose)


def _as_json(drill: Drill) -> dict[str, object]:
    game = drill.game
    return {
        "kind": drill.topic.value,
        "clues": [f"{game.words.write(guess)}={pattern}" for guess, pattern in game.clues],
        "best": drill.best.word,
        "to_go": drill.best.to_go,
        "difficulty": game.rules.difficulty.name,
    }
