"""A server's tables and its leaderboard."""

from wordle_tui.core.translation import in_figures, tr, tr_later
from wordle_tui.core.words import WordList
from wordle_tui.messages.blocks import Row
from wordle_tui.messages.notices import text_of
from wordle_tui.messages.spoken import MARK_NAMES
from wordle_tui.session.friends import may_choose_a_name
from wordle_tui.session.ranks import RanksState, TableState
from wordle_tui.session.session import Session
from wordle_tui.store.leaderboard import Seat, Standing, WeekStanding


def table_remark(state: TableState, session: Session) -> str:
    remarks = [] if state.seats else [tr("Nobody else yet.")]
    if not state.record.game.over:
        remarks.append(tr("Their letters show once you have finished."))
    return " ".join([*remarks, *_how_to_join(session)])


def standings_remark(shown: RanksState, session: Session) -> str:
    if shown.fault:
        return text_of(shown.fault)
    remarks = [] if shown.rows else [tr("Nobody yet.")]
    if shown.weekly:
        remarks.append(
            tr("The last seven days. A win is a point, and one more for each guess to spare.")
        )
    else:
        remarks.append(tr("Only games without AI help are listed. * is hard or strict mode."))
    return " ".join([*remarks, *_how_to_join(session)])


def _how_to_join(session: Session) -> list[str]:
    if session.config.guest:
        return [tr("Connect with an SSH key to join.")]
    return [tr("Choose a name to join.")] if may_choose_a_name(session) else []


def say_seat(given: Seat, words: WordList) -> str:
    result = tr("won in {guesses}", guesses=given.result)
    if given.result in ("", "X"):
        result = tr("lost") if given.result else tr("playing")
    if given.helped:
        result = tr("{result} with the AI", result=result)
    rows = ", ".join(map(words.show, given.guesses.split()))
    if not rows:
        patterns = given.patterns.split()
        last = ", ".join(tr(MARK_NAMES[mark]) for mark in patterns[-1])
        rows = tr("guess {number} got {marks}", number=len(patterns), marks=last)
    return f"{given.name}, {result}: {rows}."


def standings_header(weekly: bool) -> list[str]:
    """The headings of the figures, which follow a place and a name."""
    return [tr("Points"), tr("Played"), tr("Won")] if weekly else [tr("Guesses"), tr("Streak")]


def standing_row(place: int, row: Standing | WeekStanding) -> Row:
    if isinstance(row, WeekStanding):
        spoken = tr(
            "{place}. {name}: points {points}, played {played}, won {won}.",
            place=place,
            **row._asdict(),
        )
        return Row([str(place), row.name, str(row.points), str(row.played), str(row.won)], spoken)
    text = tr_later("{place}. {name}: guesses {score}, streak {streak}.")
    spoken = tr(text, place=place, name=row.name, score=row.score, streak=row.streak)
    return Row([str(place), row.name, row.score.ljust(2), in_figures(row.streak)], spoken)
