"""The other players at a game's word, on a server."""

import random
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.records.record import Kind, Record
from wordle_tui.session.session import Session, table_of

if TYPE_CHECKING:
    from wordle_tui.store.leaderboard import Seat

LOOK_SECONDS = 0.7
CROWD_SECONDS = 8  # beside the board, where each look would redraw every player's screen
SEATS_SHOWN, CROWD = 8, 20


def seats_at(session: Session, record: Record) -> "tuple[Seat, ...]":
    """The other players at this game's word. Their letters are hidden until the player ends."""
    if not (session.leaderboard and (word := table_of(record))):
        return ()
    others = (seat for seat in session.leaderboard.tables.seats(word) if not seat.is_you)
    is_shown = record.game.over and record.id != session.in_overtime
    return tuple(others if is_shown else (seat._replace(guesses="") for seat in others))


class OtherPlayers(NamedTuple):
    """What a game shows of its table, beside the board."""

    seats: "tuple[Seat, ...]" = ()  # a few of them
    total: int = 0
    is_crowd: bool = False  # so many that the server has no time for animation
    invitation: bool = False  # to choose a name


def other_players(session: Session, record: Record, shown: "tuple[Seat, ...]") -> OtherPlayers:
    seats = seats_at(session, record)
    is_crowd = len([seat for seat in seats if not seat.result]) >= CROWD
    # In a crowd, newcomers would push each other off the panel too fast to follow.
    staying = {seat.name for seat in shown} if is_crowd else set()
    first = sorted(seats, key=lambda seat: seat.name not in staying)[:SEATS_SHOWN]
    invitation = record.kind == Kind.DAILY and record.game.over and may_choose_a_name(session)
    return OtherPlayers(tuple(first), len(seats), is_crowd, invitation)


def seconds_to_next_look(others: OtherPlayers) -> float:
    # The wait is random, so that a crowd does not all read the table at the same moment.
    return random.uniform(0.5, 1.5) * CROWD_SECONDS if others.is_crowd else LOOK_SECONDS


def may_choose_a_name(session: Session) -> bool:
    return bool(session.leaderboard and not (session.config.guest or session.settings.name))
