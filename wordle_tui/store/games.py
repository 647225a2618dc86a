"""A player's games and settings, as a running game sees them."""

import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr, translated
from wordle_tui.core.words import PastAnswer, joined
from wordle_tui.records.drills import DrillAnswer
from wordle_tui.records.grades import GameGrade
from wordle_tui.records.merging import newcomers
from wordle_tui.records.record import Kind, Record
from wordle_tui.store.database import is_locked
from wordle_tui.store.games_file import Contents, GamesFile
from wordle_tui.store.rows import setting_to_json, settings_from
from wordle_tui.store.settings import Settings
from wordle_tui.store.writer import BackgroundWriter

Change = Callable[[Record], Record]

BUSY_SECONDS, COMMIT_MILLISECONDS = 0.5, 50  # for one try at a locked file
DELETING_SECONDS = 3
OPENING_SECONDS = 60  # a long history takes a while to read


class _Unsaved(NamedTuple):
    change: Change
    before: Record
    after: Record


class Store:
    """A player's games and settings, held in memory and saved in the background.

    A change that cannot be written is retried, and `problem` says why. With no path, nothing is
    saved. Of a long history, only the latest games are read at the start.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._file: GamesFile | None = None  # only the writer's thread touches it
        self._lock = threading.Lock()
        self._saved = Contents()
        self._games: list[_Unsaved] = []
        self._settings: list[tuple[str, Any]] = []
        self._grades: list[tuple[str, GameGrade]] = []
        self._answers: list[DrillAnswer] = []
        self._past: list[Sequence[PastAnswer]] = []
        self._deletion: tuple[str, Collection[str]] | None = None
        self._wants_all = False
        self._older: list[Contents] = []  # pages that are read, until all of them are
        self._to_look_up: set[str] = set()
        self._looked_up: set[str] = set()
        self._writer = BackgroundWriter(self._exchange, last=self._close_file)
        self._catch_up(OPENING_SECONDS)

    @property
    def problem(self) -> str:
        return self._writer.problem

    @property
    def set_aside(self) -> int:
        return self._saved.set_aside

    @property
    def is_settled(self) -> bool:
        """Whether `records` would return at once, without reading the file."""
        return not self._saved.unread or bool(self.problem)

    @property
    def is_empty(self) -> bool:
        return not (self._saved.games or self._games)

    def read_on(self) -> None:
        """Read the rest of the history, in the background."""
        self._wants_all = True
        self._catch_up(patience=0)

    def on_problem(self, tell: Callable[[], object]) -> None:
        """Call `tell`, on another thread, whenever a problem with saving comes or goes."""
        self._writer.on_change = tell

    def at_rest(self) -> AbstractContextManager[object]:
        """Keep the file unlocked within this block, so that the process can be suspended."""
        return self._writer.working

    def close(self) -> None:
        """Make a last attempt to save. Whatever that leaves is in `unsaved`."""
        self._writer.close(wait=bool(self._path) and self._has_unsaved)

    def unsaved(self) -> Contents:
        with self._lock:
            return self._with_unsaved(Contents()) if self._path else Contents()

    def records(self) -> list[Record]:
        """Every game, the last one played last."""
        self._read_all()
        return self._latest()

    def unfinished(self) -> list[Record]:
        """The games to resume, the last one played first. Very old ones may be missing."""
        self._catch_up()
        return [record for record in reversed(self._latest()) if not record.score]

    def get(self, record_id: str) -> Record | None:
        self._catch_up()
        if not (self.is_settled or self._find(record_id) or record_id in self._looked_up):
            self._to_look_up.add(record_id)
            self._catch_up(OPENING_SECONDS)
        return self._find(record_id)

    def update(self, record: Record, change: Change) -> Record:
        """Apply `change` to the stored game, which another terminal may have moved on, and save."""
        before = self.get(record.id) or record
        unsaved = _Unsaved(change, before, change(before))
        with self._lock:
            if self._path:
                self._games.append(unsaved)
            else:
                self._saved.add([unsaved.after])
        return self.get(record.id) or unsaved.after

    def delete(self, record: Record, cards: Collection[str]) -> None:
        """Delete a game, its grades, and the answers to these drills.

        Unlike a guess, this is not retried: it raises `WordleError` if the disk fails.
        """
        self._read_all()
        deletion = record.id, cards
        if not self._path:
            self._grades = [each for each in self._grades if each[0] != record.id]
            self._answers = [answer for answer in self._answers if answer.card not in cards]
            self._saved.delete(*deletion)
            return
        self._deletion = deletion
        self._catch_up(DELETING_SECONDS)
        with self._writer.working:
            has_failed, self._deletion = self._deletion is not None, None
        if has_failed:
            cause = translated(self.problem) or tr("the disk is too slow")
            raise WordleError(tr("Cannot delete it: {cause}", cause=cause))

    def add(self, more: Contents) -> None:
        """Save games, settings, past answers and drills that come from outside."""
        with self._lock:
            if self._path:
                self._games += map(_put, more.games.values())
            else:
                self._saved.add(more.games.values())
            self._settings += more.settings.items()
            self._answers += more.answers
            self._past += [more.past] if more.past else []
        self._catch_up()

    def contents(self) -> Contents:
        """The whole record, without its grades."""
        self._read_all()
        return self._contents()

    def listed_past(self) -> tuple[PastAnswer, ...]:
        """The answers from lists and from the source. Today's is among them, so never show them."""
        self._catch_up()
        return self._contents().past

    def settings(self) -> Settings:
        return settings_from(self._contents().settings)

    def save_settings(self, **changes: object) -> None:
        with self._lock:
            self._settings += [(name, setting_to_json(each)) for name, each in changes.items()]
        self._catch_up()

    def grades(self) -> dict[str, GameGrade]:
        """The stored grades, by each game's id."""
        with self._lock:
            return self._saved.grades | dict(self._grades)

    def save_grades(self, record: Record, grades: GameGrade) -> None:
        with self._lock:
            self._grades.append((record.id, grades))
        self._catch_up(patience=0)  # they can be worked out again, so nobody need wait

    def drill_answers(self) -> list[DrillAnswer]:
        self._catch_up()
        return self._contents().answers

    def save_answer(self, answer: DrillAnswer) -> None:
        with self._lock:
            self._answers.append(answer)
        self._catch_up()

    @property
    def _has_unsaved(self) -> bool:
        return bool(self._games or self._settings or self._grades or self._answers or self._past)

    def _catch_up(self, patience: float | None = None) -> None:
        if self._path:
            self._writer.send(patience)

    def _read_all(self) -> None:
        self._wants_all = True
        self._catch_up()
        while not (self.is_settled or self._writer.is_closed):
            self._catch_up(OPENING_SECONDS)

    def _latest(self) -> list[Record]:
        with self._lock:
            contents = self._with_unsaved(self._saved) if self._games else self._saved
            return list(contents.games.values())

    def _find(self, record_id: str) -> Record | None:
        with self._lock:
            waiting = (each.after for each in reversed(self._games) if each.after.id == record_id)
            return next(waiting, self._saved.games.get(record_id))

    def _contents(self) -> Contents:
        with self._lock:
            return self._with_unsaved(self._saved)

    def _with_unsaved(self, saved: Contents) -> Contents:
        past = joined(saved.past, *self._past) if self._past else saved.past
        contents = Contents(saved.games.copy(), saved.settings | dict(self._settings), past)
        contents.add(each.after for each in self._games)
        contents.answers = saved.answers + self._answers
        return contents

    # The rest runs on the writer's thread.

    def _exchange(self) -> None:
        try:
            self._file = self._file or GamesFile(self._path, BUSY_SECONDS)
            self._read(self._file)
            if self._has_unsaved:
                self._write(self._file)
            if self._deletion:
                self._delete(self._file, *self._deletion)
            if self._saved.unread:
                self._read_older(self._file)
        except Exception as error:
            # The file may be mended or replaced, so open it anew.
            if not is_locked(error) or (self._file and self._file.is_copy):
                self._close_file()
            raise

    def _read(self, file: GamesFile) -> None:
        if file.has_news:
            was_whole = self._wants_all and not self._saved.unread
            self._saved, self._older = file.read() if was_whole else file.read_latest(), []
            self._looked_up = set()
        self._look_up(file, self._to_look_up.copy())

    def _look_up(self, file: GamesFile, ids: set[str]) -> None:
        """Find a game among those that have not been read yet."""
        for record_id in ids - self._looked_up if self._saved.unread else ():
            if record := file.find(record_id):
                with self._lock:
                    self._saved.games.setdefault(record_id, record)
            self._looked_up.add(record_id)

    def _read_older(self, file: GamesFile) -> None:
        """Read one more page of old games, so that a guess can be saved between pages."""
        if not self._wants_all:
            return
        self._older.append(page := file.read_older((self._older or [self._saved])[-1].unread))
        for record in page.games.values():
            _ = record.score  # which it keeps, and the first stats would have to work out
        if page.unread:
            self._writer.send(patience=0)
            return
        whole = replace(self._saved, games={}, grades={}, set_aside=0, unread=0)
        for each in [*reversed(self._older), self._saved]:
            whole.add(each.games.values())
            whole.grades |= each.grades
            whole.set_aside += each.set_aside
        self._saved, self._older = whole, []

    def _write(self, file: GamesFile) -> None:
        with self._lock:
            games, settings = list(self._games), list(self._settings)
            grades, answers, lists = list(self._grades), list(self._answers), list(self._past)
        with file.transaction(COMMIT_MILLISECONDS):
            self._read(file)
            self._look_up(file, {each.after.id for each in games})
            records = _reconciled(self._saved.games, games)
            for record in records:
                file.put(record)
            file.put_settings(dict(settings))
            file.put_grades(grades)
            file.put_answers(answers)
            past = joined(self._saved.past, *lists) if lists else self._saved.past
            if past != self._saved.past:
                file.put_past(past)
        with self._lock:
            self._saved.past = past
            self._saved.add(records)
            self._saved.settings.update(settings)
            self._saved.grades.update(grades)
            self._saved.answers += answers
            del self._games[: len(games)], self._settings[: len(settings)]
            del self._grades[: len(grades)], self._answers[: len(answers)], self._past[: len(lists)]

    def _delete(self, file: GamesFile, game: str, cards: Collection[str]) -> None:
        with file.transaction(COMMIT_MILLISECONDS):
            file.delete(game, cards)
        with self._lock:
            self._saved.delete(game, cards)
            self._deletion = None

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = None


def _put(record: Record) -> _Unsaved:
    return _Unsaved(lambda old: record, record, record)


def _reconciled(stored: dict[str, Record], unsaved: list[_Unsaved]) -> list[Record]:
    """Apply the waiting changes to the games as stored now. If they conflict, keep both games."""
    by_game: dict[str, list[_Unsaved]] = {}
    for each in unsaved:
        by_game[each.after.id] = [*by_game.pop(each.after.id, []), each]
    records = []
    for record_id, steps in by_game.items():
        ours, theirs = steps[-1].after, stored.get(record_id)
        if theirs is None or theirs == steps[0].before:
            records.append(ours)
        elif merged := _replayed(theirs, steps):
            records.append(merged)
        else:
            # A second try at a word that the player has already seen is counted apart.
            is_seen = theirs.game.over and theirs.game.deal == ours.game.deal
            records += newcomers(stored, [replace(ours, kind=Kind.SET) if is_seen else ours])
    return records


def _replayed(record: Record, steps: list[_Unsaved]) -> Record | None:
    with suppress(WordleError):
        if record.game.deal == steps[0].before.game.deal:
            for step in steps:
                record = step.change(record)
            return record
    return None
