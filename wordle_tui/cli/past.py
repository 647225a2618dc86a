"""`past`: the real puzzle's answers, from a file or from a source."""

import sys
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordle_tui.cli import options as o
from wordle_tui.cli.output import INTERRUPTED, note, on_interrupt, print_json, progress
from wordle_tui.cli.record import games_file
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import counted
from wordle_tui.core.words import joined, real_number
from wordle_tui.files.past import read_past
from wordle_tui.files.source import NoPuzzle
from wordle_tui.session.real import LOOK_SECONDS, checked_source
from wordle_tui.session.updater import RECENT_DAYS, Updater
from wordle_tui.store.games import Store
from wordle_tui.store.rows import settings_from
from wordle_tui.system import database_path


def past(
    path: Annotated[Path | None, Argument(metavar="[FILE]")] = None,
    replace: Annotated[
        bool, Option("--replace", help="Forget the answers that were kept before.")
    ] = False,
    source: Annotated[
        str | None,
        Option(
            metavar="URL",
            help="Keep this address, and fetch the last 30 days from it. 'none' forgets it.",
        ),
    ] = None,
    update: Annotated[
        bool, Option("--update", help="Fetch every missing day from the source.")
    ] = False,
    json: o.Json = False,
) -> None:
    """Keep the real puzzle's answers, to play it and for better odds. FILE is CSV, JSON or text."""
    given, today = read_past(path, note) if path else (), date.today()
    address = None if source is None else checked_source(source)
    with games_file(create=bool(path or address)) as file:
        kept = file.read_outside()
        if update and not (settings_from(kept.settings).source if address is None else address):
            raise WordleError("--update needs a source: give one with --source URL")
        if path or replace:
            with file.transaction():
                file.put_past(joined(() if replace else file.read_outside().past, given))
        if address is not None:
            with file.transaction():
                file.put_settings({"source": address})
    if path:
        note(f"Read {counted(len(given), 'answer')} from {path}")
    if address or update:
        _fetch(real_number(today) + 1 if update else RECENT_DAYS)
    with games_file() as file:
        kept = file.read_outside()
    known = joined(kept.past_answers(today), kept.past)
    last = max((day for _, day in known if day), default=None)
    if json:
        print_json({"answers": len(known), "last": last and last.isoformat()})
    else:
        until = f", up to {last}" if last else ""
        print(f"{counted(len(known), 'past answer')} known{until}")


def _fetch(days: int) -> None:
    """Fetch the missing ones of the last days. Each is kept as it comes."""
    with closing(Store(database_path())) as store, on_interrupt() as interrupted:
        updater, before = Updater(store, date.today), len(store.listed_past())
        updater.fetch_last(days)
        total = len(updater.waiting)
        with progress() as show:
            while (waiting := updater.waiting) and not (interrupted.is_set() or store.problem):
                show(total - len(waiting), total, str(waiting[0]))
                time.sleep(LOOK_SECONDS)
        updater.stop()
        fetched = len(store.listed_past()) - before
    if store.unsaved().past:
        raise WordleError(f"Cannot save the answers: {store.problem}")
    note(f"Fetched {counted(fetched, 'new answer')}")
    if interrupted.is_set():
        note("Stopped. `wordle-tui past --update` goes on from here")
        sys.exit(INTERRUPTED)
    if faults := updater.faults:
        serious = {day: fault for day, fault in faults.items() if not isinstance(fault, NoPuzzle)}
        day = max(serious or faults)
        message = f"{faults[day]}. Missing: {counted(len(faults), 'day')}, such as {day}"
        if serious or not store.listed_past():
            raise WordleError(message)
        note(message)
