"""The games that a group has shared in its chat, and the table that they make. None is stored."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

LOSS = 7  # the guesses that a lost game counts as


class SharedGame(NamedTuple):
    player: str
    day: date
    guesses: int  # `LOSS` if it was lost
    first_row: str  # its pattern


class Chat(NamedTuple):
    games: Sequence[SharedGame]  # each player's first share of each puzzle
    # What was passed over
    talk: int = 0
    repeats: int = 0
    other_games: int = 0

    def last_days(self, count: int) -> "Chat":
        last = max(game.day for game in self.games)
        return self._replace(games=[game for game in self.games if (last - game.day).days < count])


class Standing(NamedTuple):
    name: str
    games: int
    won: int
    mean: float
    adjusted: float  # the mean that they would have over all the chat's days
    margin: float | None  # its standard error, if the games allow one
    streak: int
    opener: str | None = None
    against_people: float | None = None  # the guesses a game that they take more than people


class League(NamedTuple):
    chat: Chat
    standings: Sequence[Standing]  # the best first
    is_lead_real: bool  # whether the first is ahead of the second by more than luck explains
    week_winners: Sequence[str]  # several if they tie

    @property
    def days(self) -> list[date]:
        return sorted({game.day for game in self.chat.games})
