"""`stats`: the player's record, and its export and import."""

from datetime import datetime
from pathlib import Path
from statistics import fmean
from typing import Annotated

from typer import Option

from wordle_tui.ai.people import AgainstPeople
from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_json, print_report
from wordle_tui.cli.record import games_file, grading_for
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import counted
from wordle_tui.files.io import read_text, write_privately
from wordle_tui.messages.blocks import Sentence
from wordle_tui.messages.progress import against_sentence, drill_rating_report, improvement
from wordle_tui.messages.stats import stats_report
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.ratings import ratings_over_time
from wordle_tui.records.record import Category
from wordle_tui.records.stats import Stats, Tally, summarise
from wordle_tui.session.grading import GradeBook
from wordle_tui.session.people import games_to_compare
from wordle_tui.store.database import explained
from wordle_tui.store.games_file import Contents, GamesFile
from wordle_tui.store.rows import settings_from
from wordle_tui.store.transfer import export_record, import_record, missing_from
from wordle_tui.system import database_path


def stats(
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
        _check_nothing_is_lost(export, record)
        write_privately(export, export_record(record))
        note(f"Exported {counted(len(record.games), 'game')} to {export}")
    totals = settings_from(record.settings).totals
    stats = summarise(list(record.games.values()), datetime.now().astimezone(), totals)
    if json:
        _print_json(stats, _against_people(record))
    elif not (source or export):
        book = GradeBook.of(
            record.games.values(), record.grades, grading_for(record), 2 * USUAL_GAMES
        )
        people, ratings = _against_people(record), ratings_over_time(record.answers)
        # Only `coach` spends the time to grade games.
        summary = [against_sentence(people) if people else ""]
        summary += [improvement(book)] if book.graded() and not book.waiting else []
        report = [*drill_rating_report(ratings), *stats_report(stats, people)]
        print_report([*(Sentence(text) for text in summary if text), *report])


def _against_people(record: Contents) -> AgainstPeople | None:
    if not (games := games_to_compare(record.games.values())):
        return None
    from wordle_tui.ai.engine import Engine  # NumPy, which an export need not wait for

    return Engine().against_people(games)


def _check_nothing_is_lost(export: Path, record: Contents) -> None:
    if export.is_file() and (database := database_path()).exists() and export.samefile(database):
        raise WordleError(f"{export} is the database itself: choose another file")
    if not (export.is_file() and export.stat().st_size):
        return
    try:
        lacking = missing_from(record, read_text(export))
    except WordleError as error:
        raise WordleError(f"{export} exists and is kept, as {error}. Choose another file") from None
    if lacking:
        raise WordleError(
            f"{export} holds {lacking} that your record lacks. "
            "Add them with --import, or export to another file"
        )


def _import(file: GamesFile, source: Path) -> None:
    text = read_text(source)
    try:
        with explained("cannot save"):
            note(f"Imported {counted(import_record(file, text), 'new game')}")
    except WordleError as error:
        raise WordleError(f"Nothing imported from {source}: {error}") from None


def _counts(tally: Tally) -> dict[str, object]:
    distribution = dict(sorted(tally.distribution.items()))
    return {"played": tally.played, "won": tally.won, "distribution": distribution}


def _streak(tally: Tally) -> dict[str, object]:
    current, longest = tally.streak or (0, 0)
    return {"current_streak": current, "max_streak": longest}


def _people_as_json(against: AgainstPeople) -> dict[str, object]:
    return {
        "games": len(against.own),
        "mean": fmean(against.people),
        "difference": against.difference,
        "margin": against.margin,
        "checked": against.is_checked,
    }


def _print_json(stats: Stats, people: AgainstPeople | None) -> None:
    daily, elsewhere, apart = map(stats.together, ("daily", "elsewhere", "apart"))
    other_keys = {series.key for series in stats.tallies} - {
        "daily",
        "practice",
        "elsewhere",
        "apart",
    }
    modes = {key: stats.together(key) for key in sorted(other_keys)}
    print_json(
        {
            **_counts(stats.together("daily", "practice")),
            **_streak(daily),
            "daily": _counts(daily),
            "dailies": [
                {"list": series.list_name, "mode": series.key, **_counts(tally), **_streak(tally)}
                for series, tally in stats.tallies.items()
                if series.category is Category.DAILY
            ],
            "practice": _counts(stats.together("practice")),
            "elsewhere": _counts(elsewhere) | _streak(elsewhere),
            "modes": {
                key: _counts(tally) | (_streak(tally) if tally.streak else {})
                for key, tally in modes.items()
            },
            "apart": {"played": apart.played, "won": apart.won},
            "races": stats.rivals,
            "people": _people_as_json(people) if people else None,
        }
    )
