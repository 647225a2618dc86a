"""Bringing games, past answers and exports into the record, from a file or a paste."""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.rules import Rules
from wordle_tui.core.text import LONGEST_PASTE
from wordle_tui.files import games, past
from wordle_tui.files.games import NotedGame
from wordle_tui.files.io import read_text
from wordle_tui.records.merging import not_yet_kept, noted_record
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.session.session import Session
from wordle_tui.store.games_file import Contents
from wordle_tui.store.transfer import additions

PASTE = "paste"  # its name, in a reader's messages


class Import(NamedTuple):
    """What has been read, and would be added if the player agrees."""

    new: Contents
    notes: Sequence[str] = ()
    noted: Sequence[NotedGame] = ()  # all that a file of games holds
    past_answers: int = 0  # the number of new ones


def path_in(session: Session, text: str) -> Path | None:
    """The file that a text names, or None if it is a paste. Over SSH, all text is a paste."""
    if len(text) > LONGEST_PASTE:
        raise ActionRefused(NoticeKind.PASTE_TOO_LONG, count=LONGEST_PASTE)
    if session.config.remote or "\n" in text or "\r" in text or text.lstrip()[:1] in "[{":
        return None
    # A terminal puts quotes around a file that is dropped on it.
    return Path(os.path.expanduser(text.strip().strip("'\"")))  # noqa: PTH111 (Path's can raise)


def read_games(session: Session, text: str) -> Import:
    text, name = _text_and_name(session, text, games.LARGEST)
    stored, notes = session.store.contents(), list[str]()
    noted = games.games_in(text, name, bundled(DEFAULT), Rules(), notes.append, stored.past)
    if (latest := max(each.day or date.min for each in noted)) > session.today + timedelta(1):
        raise ActionRefused(NoticeKind.NO_PUZZLE_THAT_DAY, day=latest)
    new = not_yet_kept(records_of(noted, session.clock()), stored.games.values())
    return Import(Contents({record.id: record for record in new}), notes, noted)


def records_of(noted: Sequence[NotedGame], now: datetime) -> list[Record]:
    # A moment apart, so that games with no date keep their order.
    return [
        noted_record(each.game, each.day, now + timedelta(microseconds=at))
        for at, each in enumerate(noted)
    ]


def read_past_answers(session: Session, text: str) -> Import:
    notes: list[str] = []
    answers = past.past_in(*_text_and_name(session, text, past.LARGEST), notes.append)
    new = set(answers) - set(session.store.listed_past())
    return Import(Contents(past=answers), notes, past_answers=len(new))


def read_export(session: Session, text: str) -> Import:
    stored = session.store.contents()
    new = additions(stored, _text_and_name(session, text)[0])
    if session.leaderboard:  # where a name is checked, and a streak must have been played there
        new.settings = {}
        for record in new.games.values():
            if record.kind == Kind.DAILY:
                new.games[record.id] = replace(record, kind=Kind.ARCHIVE)
    return Import(new, past_answers=len(set(new.past) - set(stored.past)))


def _text_and_name(session: Session, text: str, largest: int = 0) -> tuple[str, str]:
    if path := path_in(session, text):
        return read_text(path, largest), path.name
    return text.replace("\r\n", "\n").replace("\r", "\n"), PASTE
