from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_histogram, print_json
from wordle_tui.cli.record import games_file
from wordle_tui.core.errors import WordleError
from wordle_tui.core.files import read_text, write_text
from wordle_tui.core.letters import counted
from wordle_tui.core.stats import Stats, Tally, summarise
from wordle_tui.paths import database_path
from wordle_tui.store.database import explained
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.rows import settings_from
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
    with games_file(create=bool(source)) as file:
        if source:
            _import(file, source)
        record = file.read()
    if record.set_aside:
        note(f"Left out {counted(record.set_aside, 'damaged game')}, set aside in {path}")
    if export:
        if export.exists() and path.exists() and export.samefile(path):
            raise WordleError(f"{export} is the database itself: choose another file")
        write_text(export, export_record(record))
        note(f"Exported {counted(len(record.games), 'game')} to {export}")
    totals = settings_from(record.settings).totals
    stats = summarise(list(record.games.values()), datetime.now().astimezone(), totals)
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


def _plain(tally: Tally) -> dict[str, object]:
    distribution = dict(sorted(tally.distribution.items()))
    return {"played": tally.played, "won": tally.won, "distribution": distribution}


def _print_json(stats: Stats) -> None:
    def streaks(current: int, longest: int) -> dict[str, object]:
        return {"current_streak": current, "max_streak": longest}

    print_json(
        {
            **_plain(stats.own),
            **streaks(stats.current_streak, stats.max_streak),
            "daily": _plain(stats.daily),
            "practice": _plain(stats.practice),
            "elsewhere": _plain(stats.elsewhere) | streaks(*stats.elsewhere_streaks),
            "modes": {
                name: _plain(tally)
                | (streaks(*stats.mode_streaks[name]) if name in stats.mode_streaks else {})
                for name, tally in stats.modes.items()
            },
            "apart": {"played": stats.apart.played, "won": stats.apart.won},
            "races": stats.rivals,
        }
    )


def _print_report(stats: Stats) -> None:
    _print_tally("Daily", stats.daily, (stats.current_streak, stats.max_streak))
    if stats.practice.played:
        _print_tally("Practice", stats.practice)
    for name in stats.modes:
        _print_tally(name.capitalize(), *stats.section(name))
    if stats.elsewhere.played:
        _print_tally("Elsewhere", stats.elsewhere, stats.elsewhere_streaks)
    if stats.apart.played:
        print(f"With help or a set answer: played {stats.apart.played:,}, won {stats.apart.won:,}")
    for name, races in stats.rivals.items():
        print(f"Against {name}: won {races['won']}, drawn {races['drawn']}, lost {races['lost']}")


def _print_tally(name: str, tally: Tally, streaks: tuple[int, int] | None = None) -> None:
    streak = f". Streak {streaks[0]:,}, best {streaks[1]:,}" if streaks else ""
    print(f"{name}: played {tally.played:,}, won {tally.won:,} ({tally.win_rate:.0%}){streak}")
    if wins := tally.distribution:
        print_histogram({n: wins[n] for n in range(1, max([6, *wins]) + 1)})
