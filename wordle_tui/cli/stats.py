from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_histogram, print_json
from wordle_tui.core.errors import WordleError
from wordle_tui.core.files import read_text, write_text
from wordle_tui.core.letters import counted
from wordle_tui.core.stats import Stats, summarise
from wordle_tui.paths import database_path
from wordle_tui.store.database import explained
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.transfer import export_record, import_record


def command(
    export: Annotated[Path | None, Option(metavar="FILE", help="Write the whole record.")] = None,
    source: Annotated[
        Path | None, Option("--import", metavar="FILE", help="Add an exported record.")
    ] = None,
    json: o.Json = False,
) -> None:
    """Your record. Games with AI help or a set answer are counted apart."""
    path = database_path()
    with explained(f"Cannot use {path}"):
        file = GamesFile(path if source or path.exists() else None)
    with closing(file):
        if source:
            _import(file, source)
        with explained(f"Cannot use {path}"):
            record = file.read()
    if record.set_aside:
        note(f"Left out {counted(record.set_aside, 'damaged game')}, set aside in {path}")
    if export:
        if export.exists() and path.exists() and export.samefile(path):
            raise WordleError(f"{export} is the database itself: choose another file")
        write_text(export, export_record(record))
        note(f"Exported {counted(len(record.games), 'game')} to {export}")
    stats = summarise(list(record.games.values()), datetime.now().astimezone())
    if json:
        _print_json(stats)
    elif not (source or export):
        _print_report(stats)


def _import(file: GamesFile, source: Path) -> None:
    text = read_text(source)
    try:
        with explained("cannot save"):
            note(f"Imported {counted(import_record(file, text), 'new game')}")
    except WordleError as error:
        raise WordleError(f"Nothing imported from {source}: {error}") from None


def _print_json(stats: Stats) -> None:
    print_json(
        {
            "played": stats.own.played,
            "won": stats.own.won,
            "current_streak": stats.current_streak,
            "max_streak": stats.max_streak,
            "distribution": dict(sorted(stats.own.distribution.items())),
            "apart": {"played": stats.apart.played, "won": stats.apart.won},
            "races": stats.rivals,
        }
    )


def _print_report(stats: Stats) -> None:
    own = stats.own
    print(f"Played {own.played:,}, won {own.won:,} ({own.win_rate:.0%})")
    print(f"Streak {stats.current_streak:,}, best {stats.max_streak:,}")
    print_histogram({n: own.distribution[n] for n in range(1, max([6, *own.distribution]) + 1)})
    if stats.apart.played:
        print(f"With help or a set answer: played {stats.apart.played:,}, won {stats.apart.won:,}")
    for name, races in stats.rivals.items():
        print(f"Against {name}: won {races['won']}, drawn {races['drawn']}, lost {races['lost']}")
