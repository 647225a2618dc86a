"""The real puzzle: getting a day's game, and choosing the source of its answers."""

import asyncio
from datetime import date

from wordle_tui.records.record import Record
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.session.session import Session

LOOK_SECONDS = 0.05
NO_SOURCE = "none"


async def fetched_game(session: Session, day: date) -> Record:
    """The real puzzle of a day, fetched if need be. Raises `WordleError` if it cannot be had."""
    if record := session.dealer.real(day):
        return record
    if not (updater := session.updater):
        kind = NoticeKind.PASTE_THE_ANSWERS if session.config.remote else NoticeKind.GIVE_A_SOURCE
        raise ActionRefused(kind, day=day)
    updater.fetch([day])
    while day in updater.waiting:
        await asyncio.sleep(LOOK_SECONDS)
    if record := session.dealer.real(day):
        return record
    raise updater.faults.get(day) or ActionRefused(NoticeKind.SOURCE_LACKS_THE_DAY, day=day)


def opens_on_the_real_puzzle(session: Session) -> bool:
    return bool(session.settings.source and session.settings.real_first)


def checked_source(text: str) -> str:
    """The setting for what the player typed: an address, or empty for "none"."""
    from wordle_tui.files.source import checked_address  # not at the top, for a quick start

    return "" if text.strip().lower() == NO_SOURCE else checked_address(text)


def set_source(session: Session, text: str) -> None:
    source = checked_source(text)
    if session.updater:
        session.updater.stop()
    session.change(source=source)
    if session.updater:
        session.updater.fetch_last()
