"""Ranking a group chat, from a file or a paste."""

from dataclasses import dataclass

from wordle_tui.files.chats import chat_in, read_chat
from wordle_tui.records.league import Chat, League
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.importing import path_in
from wordle_tui.session.session import Session


def chat_from(session: Session, text: str) -> Chat:
    path = path_in(session, text)
    return read_chat(path, session.today) if path else chat_in(text, session.today)


async def league_of(session: Session, chat: Chat) -> League:
    past = session.past_answers
    return await session.worker.run(lambda engine: engine.league(chat, past))


@dataclass(frozen=True)
class LeagueState(State):
    league: League | None = None  # None while it is worked out


class Ranking(Activity[LeagueState]):
    def __init__(self, session: Session, chat: Chat) -> None:
        super().__init__(session, LeagueState())
        self._chat = chat

    def enter(self) -> None:
        super().enter()
        if not self.state.league:
            self._start("league", self._rank())

    async def _rank(self) -> None:
        with self._alerting():
            self._set(league=await league_of(self.session, self._chat))
