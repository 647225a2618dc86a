"""A server's other players: the table at one word, and the leaderboard."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import WordList
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.notices import Notice
from wordle_tui.session.session import Session, table_of
from wordle_tui.store.leaderboard import Seat, Standing, WeekStanding

LOOK_SECONDS = 0.7
CROWD_SECONDS = 8  # beside the board, where each look would redraw every player's screen
SEATS_SHOWN, CROWD = 8, 20


def seats_at(session: Session, record: Record) -> tuple[Seat, ...]:
    """The others at this game's word. Their letters stay here until the player has finished."""
    if not (session.leaderboard and (word := table_of(record))):
        return ()
    others = (seat for seat in session.leaderboard.tables.seats(word) if not seat.is_you)
    is_shown = record.game.over and record.id != session.in_overtime
    return tuple(others if is_shown else (seat._replace(guesses="") for seat in others))


class OtherPlayers(NamedTuple):
    """What a game shows of its table, beside the board."""

    seats: tuple[Seat, ...] = ()  # a few of them
    total: int = 0
    is_crowd: bool = False  # so many that the server has no time for animation
    invitation: bool = False  # to choose a name


def other_players(session: Session, record: Record, shown: tuple[Seat, ...]) -> OtherPlayers:
    seats = seats_at(session, record)
    is_crowd = len([seat for seat in seats if not seat.result]) >= CROWD
    # In a crowd, newcomers would push each other off the panel too fast to follow.
    staying = {seat.name for seat in shown} if is_crowd else set()
    first = sorted(seats, key=lambda seat: seat.name not in staying)[:SEATS_SHOWN]
    invitation = record.kind == Kind.DAILY and record.game.over and may_choose_a_name(session)
    return OtherPlayers(tuple(first), len(seats), is_crowd, invitation)


def seconds_to_next_look(others: OtherPlayers) -> float:
    # Uneven, or all who saw a crowd gather would go on looking at the same moment.
    return random.uniform(0.5, 1.5) * CROWD_SECONDS if others.is_crowd else LOOK_SECONDS


@dataclass(frozen=True)
class TableState(State):
    record: Record
    seats: tuple[Seat, ...] = ()


class WordTable(Activity[TableState]):
    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session, TableState(record))

    @property
    def words(self) -> WordList:
        return self.state.record.game.words

    def enter(self) -> None:
        super().enter()
        self._start("table", self._keep_looking())

    async def _keep_looking(self) -> None:
        while True:
            self._set(seats=tuple(sorted(seats_at(self.session, self.state.record), key=_rank)))
            await asyncio.sleep(LOOK_SECONDS)


def _rank(seat: Seat) -> tuple[object, ...]:
    is_playing, has_lost = not seat.result, seat.result == "X"
    return is_playing, has_lost, seat.helped, seat.result.rjust(2), seat.name


@dataclass(frozen=True)
class Standings:
    weekly: bool
    rows: Sequence[Standing | WeekStanding] = ()
    fault: Notice | None = None

    @property
    def own(self) -> int:
        """The player's row, or the first."""
        return next((at for at, row in enumerate(self.rows) if row.is_you), 0)


def standings(session: Session, weekly: bool) -> Standings:
    board, today = session.leaderboard, session.today
    assert board
    try:
        if weekly:
            return Standings(weekly, board.week(today, session.config.rules.max_guesses))
        return Standings(weekly, board.standings(today))
    except WordleError as error:
        return Standings(weekly, fault=Notice.of(error))


def may_choose_a_name(session: Session) -> bool:
    return bool(session.leaderboard and not (session.config.guest or session.settings.name))
