"""What every activity shares: one immutable state, and background work that changes it."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import WordList
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.session import Session


@dataclass(frozen=True, kw_only=True)
class State:
    notice: Notice | None = None  # it stands until something changes
    alert: Notice | None = None  # it is told once: each is new, even if it says the same


S = TypeVar("S", bound=State)


class Activity(Generic[S]):
    """One thing that a player does, such as a game or a review, with its current state.

    Its methods run on the event loop and return at once. Each new state goes to `on_change`.
    """

    def __init__(self, session: Session, state: S) -> None:
        self.session, self.state = session, state
        self.on_change: Callable[[S], object] = lambda state: None
        self.in_view = False
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def words(self) -> WordList:
        """The list that is on show."""
        return self.session.words

    def enter(self) -> None:
        """Called when the player opens this activity, or comes back to it."""
        self.in_view = True

    def leave(self) -> None:
        self.in_view = False
        for name in list(self._tasks):
            self._cancel(name)

    async def settled(self, *names: str, seconds: float | None = None) -> None:
        """Wait for background work, for a front end that answers a line at a time."""
        if tasks := [self._tasks[name] for name in names if name in self._tasks]:
            done, _ = await asyncio.wait(tasks, timeout=seconds)
            for task in done:
                if not task.cancelled():
                    task.result()  # so that a crash ends the wait

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        self.on_change(self.state)

    def _notify(self, kind: NoticeKind, **details: Any) -> None:
        self._set(notice=Notice(kind, **details))

    def _alert(self, kind: NoticeKind, **details: Any) -> None:
        self._set(alert=Notice(kind, **details))

    @contextmanager
    def _alerting(self) -> Iterator[None]:
        """Catch a `WordleError` in this block, and show it to the player."""
        try:
            yield
        except WordleError as error:
            self._set(alert=Notice.of(error))

    def _start(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Run a task in the background, and cancel any earlier task of that name."""
        self._cancel(name)
        self._tasks[name] = asyncio.create_task(work)
        self._tasks[name].add_done_callback(self._report_crash)

    def _cancel(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()

    def _report_crash(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self.session.on_crash(error)
