from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_json
from wordle_tui.cli.record import games_file
from wordle_tui.core.text import counted
from wordle_tui.core.words import joined
from wordle_tui.files.past import read_past


def command(
    source: Annotated[Path | None, Argument(metavar="[FILE]")] = None,
    replace: Annotated[
        bool, Option("--replace", help="Forget the lists that were kept before.")
    ] = False,
    json: o.Json = False,
) -> None:
    """Keep the real puzzle's earlier answers, for better odds: CSV, JSON or text, dated or not."""
    given = read_past(source, note) if source else ()
    with games_file(create=bool(source)) as file:
        if source or replace:
            with file.transaction():
                file.put_past(joined(() if replace else file.read().past, given))
        known = file.read().past_answers
    if source:
        note(f"Read {counted(len(given), 'answer')} from {source}")
    last = max((day for _, day in known if day), default=None)
    if json:
        print_json({"answers": len(known), "last": last and last.isoformat()})
    else:
        until = f", up to {last}" if last else ""
        print(f"{counted(len(known), 'past answer')} known{until}")
