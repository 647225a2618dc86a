"""Reading out a review, the player's record, and a server's other players."""

import sys
from collections.abc import Callable

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.friends import say_seat, standing_row, standings_remark
from wordle_tui.messages.games import history_row
from wordle_tui.messages.handicap import handicap_report, nothing_yet
from wordle_tui.messages.notices import say_notice
from wordle_tui.messages.progress import drill_rating_report, summary_report
from wordle_tui.messages.reviews import reviewing_report
from wordle_tui.messages.stats import stats_report
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.ratings import ratings_over_time
from wordle_tui.records.record import Record
from wordle_tui.session.friends import seats_at
from wordle_tui.session.grading import GradeBook
from wordle_tui.session.history import History
from wordle_tui.session.people import compare_with_people
from wordle_tui.session.progress import ProgressState, grade_waiting, stored_grades
from wordle_tui.session.ranks import Ranks
from wordle_tui.session.review import Reviewing
from wordle_tui.session.session import Session

LINES_LISTED = 10


async def review(session: Session, record: Record, seconds: float) -> list[str]:
    """The lines of a game's review. It waits up to `seconds` for the proofs."""
    reviewing = Reviewing(session, record)
    reviewing.enter()
    while not (reviewing.state.review or reviewing.state.alert):
        await reviewing.settled("review", seconds=seconds)
    reviewing.leave()
    state = reviewing.state
    return (
        [say_notice(state.alert)]
        if state.alert and not state.review
        else spoken_lines(reviewing_report(state))
    )


async def handicap(session: Session, say: Callable[..., None]) -> None:
    recent = (await _recent_grades(session, say)).recent
    say(*spoken_lines(handicap_report(recent, stored_grades(session))))
    say(*spoken_lines(drill_rating_report(ratings_over_time(session.store.drill_answers()))))
    if recent:
        say(tr("/drill and a cause's number drills it."))


async def stats(session: Session, say: Callable[..., None]) -> None:
    await _recent_grades(session, say)
    state = ProgressState(stored_grades(session), people=await compare_with_people(session))
    ratings = drill_rating_report(ratings_over_time(session.store.drill_answers()))
    say(
        *spoken_lines(
            [*summary_report(state), *ratings, *stats_report(session.stats(), state.people)]
        )
    )


def history(session: Session, choices: str) -> list[str]:
    records, count = History(session).games, _how_many(choices)
    rows = (history_row(record, session.words.name) for record in records[:count])
    lines = [f"{number}. {row.spoken}" for number, row in enumerate(rows, start=1)]
    return [*(lines or [tr("No games yet.")]), _more(len(records) - count, "/history all")]


def table(session: Session, record: Record, choices: str) -> list[str]:
    seats, count = seats_at(session, record), _how_many(choices)
    lines = [say_seat(seat, record.game.words) for seat in seats[:count]]
    return [
        *(lines or [tr("Nobody else is at this word.")]),
        _more(len(seats) - count, "/table all"),
    ]


def ranks(session: Session, choices: str) -> list[str]:
    chosen = set(choices.lower().split())
    if not chosen <= {"today", "week", "all"}:
        raise WordleError(tr("The choices are {choices}", choices="today, week, all"))
    leaderboard = Ranks(session)
    leaderboard.show(weekly="week" in chosen)
    state, count = leaderboard.state, _how_many(choices)
    places = [at for at in range(len(state.rows)) if at < count or at == state.own]
    return [
        *(standing_row(at + 1, state.rows[at]).spoken for at in places),
        _more(len(state.rows) - len(places), "/ranks week all" if state.weekly else "/ranks all"),
        standings_remark(state, session),
    ]


async def _recent_grades(session: Session, say: Callable[..., None]) -> GradeBook:
    book = stored_grades(session, USUAL_GAMES)
    if book.waiting:
        say(nothing_yet(book))
    return await grade_waiting(session, book)


def _how_many(choices: str) -> int:
    return sys.maxsize if "all" in choices.lower().split() else LINES_LISTED


def _more(count: int, command: str) -> str:
    return (
        tr("And {count} more: {command} lists them.", count=count, command=command)
        if count > 0
        else ""
    )
