"""Taking work to a database on another thread, so that a lock or a slow disk holds up no key."""

import logging
import threading
from collections.abc import Callable

from wordle_tui.core.text import printable
from wordle_tui.store.database import describe

MOMENT = 0.25  # seconds that a caller waits for a disk that is keeping up
RETRY_SECONDS = 0.25
CLOSING_SECONDS = 3.0
# Silent until a server gives it a handler: elsewhere, standard error is the player's screen.
log = logging.getLogger("wordle_tui.store")


log.addHandler(logging.NullHandler())
log.propagate = False


class BackgroundWriter:
    """Runs one job on its own thread whenever asked, and retries until the job succeeds."""

    def __init__(
        self,
        job: Callable[[], object],
        last: Callable[[], object] = lambda: None,
        name: str = "games",  # of what it carries, for the log
    ) -> None:
        self.problem = ""  # why the latest try failed
        self.on_change: Callable[[], object] = lambda: None  # of `problem`; on the writer's thread
        self._job, self._last, self._name = job, last, name
        self._logged: set[str] = set()
        self._asked = self._answered = 0
        self._closed = False
        self.working = threading.Lock()  # held for each try
        self._news = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)

    @property
    def is_closed(self) -> bool:
        return self._closed

    def send(self, patience: float | None = None) -> None:
        """Ask for the job to run. This waits a moment for it, unless it is already behind."""
        with self._news:
            if patience is None:
                is_behind = self.problem or self._answered < self._asked
                patience = 0 if is_behind else MOMENT
            self._ask(patience)

    def close(self, wait: bool) -> None:
        """Stop the thread. With `wait`, the job first gets a few more seconds to succeed."""
        with self._news:
            if wait and not self._closed:
                self._ask(0)
                self._news.wait_for(self._is_idle, CLOSING_SECONDS)
            self._closed = True
            self._news.notify_all()
        if self._thread.is_alive():
            self._thread.join(CLOSING_SECONDS)

    def _ask(self, seconds: float) -> None:
        if not self._asked:
            self._thread.start()
        self._asked = ticket = self._asked + 1
        self._news.notify_all()
        self._news.wait_for(lambda: self._answered >= ticket or self._closed, seconds)

    def _is_idle(self) -> bool:
        return self._answered == self._asked and not self.problem

    def _work(self) -> None:
        while ticket := self._next_ticket():
            try:
                with self.working:
                    self._job()
                problem = ""
            except Exception as error:  # whatever it is, the player must hear that nothing is saved
                problem = describe(error)
                self._log_once(problem)
            with self._news:
                changed = problem != self.problem
                self.problem, self._answered = problem, ticket
                self._news.notify_all()
            if changed:
                self.on_change()
        self._last()

    def _log_once(self, problem: str) -> None:
        """Log each problem once, since a failed job is retried several times a second."""
        if problem not in self._logged:
            self._logged.add(problem)
            log.error("cannot save %s: %s", self._name, printable(problem))

    def _next_ticket(self) -> int:
        with self._news:
            pause = RETRY_SECONDS if self.problem else None
            self._news.wait_for(lambda: self._closed or self._answered < self._asked, pause)
            return 0 if self._closed else self._asked
