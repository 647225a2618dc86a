"""Starting the app in the player's own terminal."""

import gc
import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import Timer
from typing import TYPE_CHECKING, Any

from wordle_tui.ai.strategies.registry import STRATEGIES, create, create_from_command_line
from wordle_tui.cli.output import note
from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import set_language, tr
from wordle_tui.files.io import write_privately
from wordle_tui.messages.notices import how_to_save, what_is_unsaved
from wordle_tui.records.record import Record
from wordle_tui.session.session import Session, SessionConfig, leave
from wordle_tui.session.worker import GAME_LIMIT, EngineWorker
from wordle_tui.store.games import Store
from wordle_tui.system import (
    cache_folder,
    data_folder,
    database_path,
    interface_of_this_machine,
    set_default,
    usable_cores,
)
from wordle_tui.terminal import Terminal

if TYPE_CHECKING:
    from wordle_tui.screens.page import Page

COMPILE_AFTER_SECONDS = 1.5


def open_session(
    config: SessionConfig,
    weights: Path | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    interface: str | None = None,
) -> Session:
    """Open the player's session. Bad strategies and weights fail here, before the app starts."""
    # With huge pages, filling a few rows of the matrix would take the memory of all of them.
    set_default("NUMPY_MADVISE_HUGEPAGE", "0")
    for name in config.own_strategies:
        if name not in STRATEGIES:
            create_from_command_line(name, seed, weights)
    if weights:
        create("ppo", seed, weights)
    worker = EngineWorker(
        GAME_LIMIT._replace(jobs=jobs or usable_cores()), seed, weights, config.own_strategies
    )
    config = replace(config, locale=interface_of_this_machine())
    session = Session(config, Store(database_path()), worker, rng=Random(seed))
    if interface:
        session.settings = replace(session.settings, interface=interface)
    set_language(session.interface)
    if config.own_strategies:
        session.settings = replace(session.settings, strategy=config.own_strategies[0])
    return session


def launch(
    session: Session,
    record: Record | None = None,
    hints: bool = False,
    on_top: "Page[Any] | None" = None,
    plain: bool = False,
) -> None:
    if plain or (os.environ.get("TERM") == "dumb" and not on_top and _has_terminal()):
        from wordle_tui.plain.commands import Conversation
        from wordle_tui.plain.console import converse, say

        visit(session, lambda: converse(Conversation(session, record, hints, say)))
    elif _has_terminal():
        visit(session, lambda: _run_the_app(session, record, hints, on_top))
    else:
        raise WordleError(
            tr("The game needs a terminal: over SSH, use ssh -t; or play with --plain")
        )


def visit(session: Session, play: Callable[[], Exception | None]) -> None:
    """Let the player play, and then close the session. `play` returns its crash, if it had one."""
    # After a moment, so that the first frame has the processor to itself.
    compiling = Timer(COMPILE_AFTER_SECONDS, _compile_ahead, [session.words.length])
    compiling.start()
    try:
        crash = play()
    finally:
        compiling.cancel()
        compiling.join()
        if unsaved := leave(session, [data_folder(), Path(tempfile.gettempdir())]):
            note(f"{what_is_unsaved(unsaved)} {how_to_save(unsaved)}".strip())
    # Freezing saves up to a second of garbage collection at exit. But Python never closes
    # a frozen file, and a user's strategy may have one open.
    if set(session.strategies) <= set(STRATEGIES):
        gc.freeze()
    if crash:
        note(
            tr("Sorry, wordle-tui crashed.")
            if unsaved
            else tr("Sorry, wordle-tui crashed. Your guesses are saved.")
        )
        report = cache_folder() / "crash.txt"
        with suppress(OSError, WordleError):
            report.parent.mkdir(parents=True, exist_ok=True)
            write_privately(report, "".join(traceback.format_exception(crash)))
            note(tr("The details are in {file}", file=report))
        sys.exit(1)


def _has_terminal() -> bool:
    return (os.isatty(0) and os.isatty(2)) or sys.platform == "win32"


def _compile_ahead(length: int) -> None:
    from wordle_tui.ai.exact.compiler import compile_ahead

    compile_ahead(length)


def _run_the_app(
    session: Session, record: Record | None, hints: bool, on_top: "Page[Any] | None"
) -> Exception | None:
    from wordle_tui.app import WordleApp

    app = WordleApp(session, record, hints=hints, on_top=on_top, terminal=Terminal.detect())
    app.run()
    with suppress(OSError):  # the terminal may have closed
        for fault in session.worker.faults:  # a screen has room for only their beginnings
            note(fault)
        if grid := app.parting_text:
            print(grid, file=sys.stderr, flush=True)
    return app.crash
