"""Grading many games on every core."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from wordle_tui.ai.coach.marking import Grader_, favourite_openers
from wordle_tui.ai.exact import SMALL_MEMO
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.cli.output import progress
from wordle_tui.cli.workers import processes
from wordle_tui.records.grades import GameGrade
from wordle_tui.records.record import Record
from wordle_tui.session.grading import GradingConfig
from wordle_tui.session.handicap import GradeBook

BATCH = 25  # games


def graded(report: GradeBook, grading: GradingConfig, seconds: float, jobs: int) -> GradeBook:
    """The report with no game waiting."""
    records, grades = report.records, list(report.grades)
    openers = frozenset(favourite_openers(record.game for record in records))
    # Games that begin alike go together, as they share positions.
    places = sorted(report.waiting, key=lambda at: records[at].game.clues)
    found = _each([records[at] for at in places], grading, openers, seconds, jobs)
    with progress() as update:
        for done, (at, each) in enumerate(zip(places, found, strict=True), start=1):
            grades[at] = each
            update(done, len(places), "grading")
    return GradeBook(records, tuple(grades))


def _each(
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
    marker = _marker(openers, seconds, jobs)
    return [
        grading.stamped(record, marker.grades(record.game, grading.variant_of(record)))
        for record in records
    ]


@cache
def _marker(openers: frozenset[str], seconds: float, jobs: int) -> Grader_:
    """One for each process, which so remembers its grades from batch to batch."""
    return Grader_(Prover(jobs, SMALL_MEMO, seconds), openers)
