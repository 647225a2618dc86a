"""Looking at a server's leaderboard, and at the table of players at one word."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import WordList
from wordle_tui.records.record import Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.friends import LOOK_SECONDS, seats_at
from wordle_tui.session.notices import Notice
from wordle_tui.session.session import Session, table_of
from wordle_tui.store.leaderboard import Seat, Standing, WeekStanding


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
class RanksState(State):
    record: Record  # whose table of players is one key away
    weekly: bool = False
    rows: Sequence[Standing | WeekStanding] = ()
    fault: Notice | None = None

    @property
    def own(self) -> int:
        """The index of the player's row, or 0."""
        return next((at for at, row in enumerate(self.rows) if row.is_you), 0)


class Ranks(Activity[RanksState]):
    """The leaderboard of the day or the week."""

    def __init__(self, session: Session, record: Record | None = None) -> None:
        if not (record and table_of(record)):
            record = session.dealer.daily(setup=session.one_board)
        super().__init__(session, RanksState(record))

    def enter(self) -> None:
        super().enter()
        self.show(self.state.weekly)

    def show(self, weekly: bool) -> None:
        board, today, limit = (
            self.session.leaderboard,
            self.session.today,
            self.session.config.rules.max_guesses,
        )
        assert board
        try:
            rows = board.week(today, limit) if weekly else board.standings(today)
        except WordleError as error:
            self._set(weekly=weekly, rows=(), fault=Notice.of(error))
        else:
            self._set(weekly=weekly, rows=rows, fault=None)
