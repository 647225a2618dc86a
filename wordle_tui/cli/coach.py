"""`coach`: the player's handicap, and keeping a file of their games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from typer import Option

from wordle_tui.ai.coach.review import Grader
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import SMALL_MEMO, Limit
from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_json, print_report, progress
from wordle_tui.cli.record import games_file, grading_for, kept_elsewhere
from wordle_tui.cli.workers import processes
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import counted
from wordle_tui.core.words import PastAnswer
from wordle_tui.files.games import read_games
from wordle_tui.messages.handicap import handicap_report
from wordle_tui.messages.imports import games_read
from wordle_tui.messages.progress import drill_rating_report
from wordle_tui.records.grades import USUAL_GAMES, GameGrade, Handicap, MistakeGroup, trend
from wordle_tui.records.merging import not_yet_kept
from wordle_tui.records.ratings import ratings_over_time
from wordle_tui.records.record import Record
from wordle_tui.session.grading import GradeBook, GradingConfig
from wordle_tui.session.importing import records_of

SEARCH_SECONDS = 10
BATCH = 25  # games


def coach(
    games: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="Judge the games in this file: your notes, a sheet, or the NYT's saved states.",
        ),
    ] = None,
    save: Annotated[
        bool, Option("--save", help="Keep the file's games, as played elsewhere.")
    ] = False,
    last: Annotated[
        int | None,
        Option(
            min=1,
            metavar="N",
            help="Count only the last N games. By default 30, or all in the file.",
        ),
    ] = None,
    past: o.Past = None,
    time_limit: o.TimeLimit = SEARCH_SECONDS,
    *,
    puzzle: o.Puzzle,
    vocabulary: o.Vocabulary = None,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """Print your handicap: how many guesses a game your mistakes cost, and their causes."""
    puzzle.check_playable()
    if save and not games:
        raise WordleError("--save keeps the games of a file: add --games")
    given_past = o.Day(past).given_past(puzzle)
    if games:
        records = _noted(games, puzzle, kept_elsewhere().past if given_past is None else given_past)
        if save:
            _keep(records)
        kept = kept_elsewhere()
        grading = grading_for(kept, given_past, vocabulary or puzzle.usual_vocabulary)
        grading = replace(grading, exact_list=not puzzle.is_real)
        book = GradeBook.of(records, {}, grading, last or len(records))
    else:
        with games_file() as file:
            kept = file.read()
        grading = grading_for(kept, given_past, vocabulary)
        records = [each for each in kept.games.values() if _is_asked_for(each, puzzle)]
        book = GradeBook.of(records, kept.grades, grading, last or USUAL_GAMES)
    if book.waiting:
        if time_limit:
            o.ready_to_search(puzzle.word_list.length, required=False)
        book = _with_all_grades(book, grading, time_limit, o.cores(jobs))
        if (save or not games) and time_limit >= SEARCH_SECONDS:  # hasty ones are not for keeps
            _keep_grades(book)
    handicap = Handicap(book.graded()) if book.records else None
    ratings = ratings_over_time(kept.answers)
    if json:
        print_json({**_as_json(handicap), "rating": ratings[-1] if ratings else None})
    else:
        print_report([*handicap_report(handicap, book), *drill_rating_report(ratings)])


def _is_asked_for(record: Record, puzzle: o.Puzzle) -> bool:
    """Whether a game was played with the list and rules that the options name."""
    game = record.game
    return not o.given(puzzle) or (game.words, game.rules) == (puzzle.word_list, puzzle.rules)


def _noted(path: Path, puzzle: o.Puzzle, past: Sequence[PastAnswer]) -> list[Record]:
    noted = read_games(path, puzzle.word_list, puzzle.rules, note, past if puzzle.is_real else ())
    for line in games_read(noted):
        note(line)
    return records_of(noted, datetime.now().astimezone())


def _keep(records: list[Record]) -> None:
    if (latest := max(each.day for each in records)) > date.today() + timedelta(1):
        raise WordleError(f"Cannot save a game of {latest}: that day has not come")
    with games_file(create=True) as file, file.transaction():
        new = not_yet_kept(records, file.read_outside().games.values())
        for record in new:
            file.put(record)
    others = f"; the history has {old:,} already" if (old := len(records) - len(new)) else ""
    note(f"Kept {counted(len(new), 'new game')} as played elsewhere{others}")


def _keep_grades(book: GradeBook) -> None:
    """Store the grades. They only save time, so a failure is just noted."""
    try:
        with games_file(create=True) as file, file.transaction():
            file.put_grades((record.id, grades) for record, grades in book.graded())
    except WordleError as error:
        note(f"{error}. The grades are not kept.")


def _as_json(handicap: Handicap | None) -> dict[str, object]:
    if not handicap:
        figures = dict.fromkeys(["mean", "par", "handicap", "luck", "memory", "margin"])
        return {
            "games": 0,
            **figures,
            "enough": False,
            "proven": False,
            "by_turn": [],
            "causes": [],
            "trend": [],
        }
    by_turn = {group.source: group.cost for group in handicap.by_turn}
    turns = max(len(record.game.guesses) for record, _ in handicap.games)
    return {
        "games": len(handicap.games),
        "mean": handicap.mean,
        "par": handicap.par,
        "handicap": handicap.cost,
        "luck": handicap.luck,
        "memory": handicap.memory,
        "margin": handicap.margin,
        "enough": handicap.has_enough_games,
        "proven": handicap.is_proven,
        "by_turn": [by_turn.get(turn, 0.0) for turn in range(turns)],
        "causes": [_cause_as_json(group) for group in handicap.by_cause],
        "trend": trend(handicap.games),
    }


def _cause_as_json(group: MistakeGroup) -> dict[str, object]:
    worst = group.mistakes[0]
    write = worst.record.game.words.write
    example = {
        "clues": [f"{write(guess)}={pattern}" for guess, pattern in worst.clues],
        "guess": write(worst.guess),
        "best": write(worst.best),
    }
    return {
        "cause": group.source,
        "cost": group.cost,
        "turns": len(group.mistakes),
        "example": example,
    }


def _with_all_grades(
    book: GradeBook, grading: GradingConfig, seconds: float, jobs: int
) -> GradeBook:
    """Grade the games that have no grade yet, on every core."""
    records, grades = book.records, list(book.grades)
    openers = book.favourite_openers
    # Games that begin alike go together, as they share positions.
    places = sorted(book.waiting, key=lambda at: records[at].game.clues)
    found = _grades_of([records[at] for at in places], grading, openers, seconds, jobs)
    with progress() as update:
        for done, (at, each) in enumerate(zip(places, found, strict=True), start=1):
            grades[at] = each
            update(done, len(places), "grading")
    return GradeBook(records, tuple(grades))


def _grades_of(
    records: Sequence[Record],
    grading: GradingConfig,
    openers: frozenset[str],
    seconds: float,
    jobs: int,
) -> Iterator[GameGrade]:
    batches = [records[at : at + BATCH] for at in range(0, len(records), BATCH)]
    grade = partial(_grade, grading, openers, seconds)
    if len(batches) < 2 or jobs == 1:
        yield from (grades for batch in batches for grades in grade(jobs, batch))
        return
    with processes(min(jobs, len(batches))) as (pool, _):
        yield from (grades for batch in pool.map(partial(grade, 1), batches) for grades in batch)


def _grade(
    grading: GradingConfig,
    openers: frozenset[str],
    seconds: float,
    jobs: int,
    records: Sequence[Record],
) -> list[GameGrade]:
    grader = _grader(openers, seconds, jobs)
    return [
        grading.stamped(record, grader.grade(record.game, grading.variant_of(record)))
        for record in records
    ]


@cache
def _grader(openers: frozenset[str], seconds: float, jobs: int) -> Grader:
    """This process's grader, which remembers its grades from one batch to the next."""
    return Engine(Limit(seconds, jobs, SMALL_MEMO)).grader(openers)
