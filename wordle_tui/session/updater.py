"""Keeping the real puzzle's answers current, from the player's source."""

import threading
from collections.abc import Callable, Iterable
from datetime import date, timedelta

from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import real_number
from wordle_tui.files.source import BadReply, Client, NoPuzzle, is_by_day
from wordle_tui.store.games import Store
from wordle_tui.store.games_file import Contents

RECENT_DAYS = 30  # no older ones are fetched unasked
MOST_BAD_REPLIES = 3  # in a row, after which the address is taken to be wrong


class Updater:
    """Fetches answers on a thread of its own, one day after another, and stores each at once."""

    def __init__(self, store: Store, today: Callable[[], date]) -> None:
        self.waiting: list[date] = []  # the first of them is being fetched
        self.faults: dict[date, WordleError] = {}  # why a day's last try failed
        self._store, self._today, self._client = store, today, Client()
        self._lock = threading.Lock()
        self._is_working, self._bad_replies = False, 0

    def fetch_last(self, count: int = RECENT_DAYS) -> None:
        today = self._today()
        self.fetch(today - timedelta(back) for back in range(min(count, real_number(today) + 1)))

    def fetch(self, days: Iterable[date]) -> None:
        """Fetch those of these days that are not known, before any that are waiting already."""
        known, today = {day for _, day in self._store.listed_past()}, self._today()
        missing = [day for day in days if day <= today and day not in known]
        with self._lock:
            self.waiting = list(dict.fromkeys([*missing, *self.waiting]))
            for day in missing:
                self.faults.pop(day, None)
            if self.waiting and not self._is_working:
                self._is_working, self._bad_replies = True, 0
                # A daemon, so that a slow source never holds up the exit.
                threading.Thread(target=self._work, name="updater", daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self.waiting = []

    def _work(self) -> None:
        while day := self._next_day():
            address, done = self._store.settings().source, [day]
            try:
                if not is_by_day(address):
                    done = self.waiting
                    self._fetch_list(address)
                elif day not in (known for _, known in self._store.listed_past()):
                    self._store.add(Contents(past=(self._client.answer_of(address, day),)))
                self._bad_replies = 0
            except WordleError as error:
                done = self.waiting if self._ends_the_run(error) else done
                self.faults |= dict.fromkeys(done, error)
            with self._lock:
                finished = set(done)
                self.waiting = [each for each in self.waiting if each not in finished]

    def _next_day(self) -> date | None:
        with self._lock:
            self._is_working = bool(self.waiting)
            return self.waiting[0] if self.waiting else None

    def _fetch_list(self, address: str) -> None:
        today = self._today()
        mark = f"{today} {address}"
        if address and self._store.settings().source_read != mark:
            listed = self._client.whole_list(address)
            past = tuple(each for each in listed if not each.day or each.day <= today)
            self._store.add(Contents(settings={"source_read": mark}, past=past))

    def _ends_the_run(self, error: WordleError) -> bool:
        """Whether the other days should wait for a later try, as they would fail too."""
        if isinstance(error, BadReply):
            self._bad_replies += 1
            return self._bad_replies >= MOST_BAD_REPLIES
        return not isinstance(error, NoPuzzle)
