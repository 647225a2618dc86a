"""Asking how people would do on the player's words."""

from collections.abc import Iterable
from operator import attrgetter

from wordle_tui.ai.people import AgainstPeople, Forecast
from wordle_tui.core.game import AnyGame
from wordle_tui.records.record import Record
from wordle_tui.session.session import Session

GAMES_COMPARED = 100


async def forecast_for(session: Session, record: Record) -> Forecast | None:
    """How people would do on this game's word. None unless it is a finished game of one board."""
    if not (record.is_one_board and record.game.over):
        return None
    return await session.worker.run(lambda engine: engine.forecast(record.game))


def games_to_compare(records: Iterable[Record]) -> list[AnyGame]:
    """The player's latest whole games that they played alone."""
    own = sorted((record for record in records if record.has_handicap), key=attrgetter("started"))
    return [record.game for record in own[-GAMES_COMPARED:]]


async def compare_with_people(session: Session) -> AgainstPeople | None:
    games = games_to_compare(session.open_records())
    return await session.worker.run(lambda engine: engine.against_people(games)) if games else None
