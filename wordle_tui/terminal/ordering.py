"""Running keys strictly in the order that they came.

Textual passes a key to the focused widget and looks up its binding only once it has bubbled back,
by when later letters may have been typed. This runs the same bindings as each key arrives.
"""

import asyncio
import math
import time
from collections import deque
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.message import Message

SETTLE_SECONDS = 1.0  # a widget that is being removed may never answer
LONGEST_TYPED_PASTE = 1000  # of one that is taken as typing
QUIT_KEYS = ("ctrl+c", "ctrl+q")
LAST_KEYS_SECONDS = 0.3  # for the keys that came before a quit


class OrderedApp(App[None], inherit_bindings=False):
    """An app that runs keys in order. Text typed with no widget in focus goes to `write`."""

    _waiting: deque[events.Key | events.Paste] | None = None  # while widgets react to a key

    _deadline = math.inf  # after which input is dropped, as a quit waits behind it

    is_leaving = False

    def exit(self, *args: Any, **options: Any) -> None:
        self.is_leaving = True
        super().exit(*args, **options)

    def write(self, text: str) -> None:
        raise NotImplementedError

    def take_paste(self, text: str) -> bool:
        """Take a paste whole, or return False to have it typed in."""
        return False

    def look_ahead(self, message: Message) -> None:
        """Called on the thread that reads the terminal, before `message` joins the queue."""
        if isinstance(message, events.Key) and message.key in QUIT_KEYS:
            self._deadline = min(self._deadline, time.monotonic() + LAST_KEYS_SECONDS)

    def _gives_way_to_the_quit(self, event: events.Event) -> bool:
        """Whether to drop a key because a quit waits behind it.

        Typing is kept, as it is quick and may be a guess.
        """
        is_input = isinstance(event, events.InputEvent | events.Paste | events.Resize)
        is_late = time.monotonic() > self._deadline and not _is_typing(event)
        if is_input and is_late and not self.is_leaving:
            self.exit()
        return is_input and self.is_leaving

    async def on_event(self, event: events.Event) -> None:
        if self._gives_way_to_the_quit(event):
            return
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif self._waiting is not None:
            self._waiting.append(event)
        elif await self._take(event):
            self._waiting = deque()
            self.run_worker(self._catch_up(self._waiting))

    async def _take(self, event: events.Key | events.Paste) -> bool:
        """Run one key. Returns whether it may have sent messages that the next must wait for."""
        screen, focused = self.screen, self.focused
        if isinstance(event, events.Paste):
            if self.take_paste(event.text):
                return True
            event.text = event.text[:LONGEST_TYPED_PASTE]
        is_letter = (
            isinstance(event, events.Key) and event.key == event.character and event.key.isalpha()
        )
        # No letter has a binding, and collecting the bindings is much of a key's cost.
        if (
            isinstance(event, events.Key)
            and not is_letter
            and (active := screen.active_bindings.get(event.key))
        ):
            await self.run_action(active.binding.action, active.node)
        elif focused:
            await super().on_event(event)
        elif isinstance(event, events.Paste):
            self.write(event.text)
        elif event.is_printable and "+" not in event.key.removeprefix("shift+"):
            self.write(event.character or "")
        return bool(focused) or self.screen is not screen

    async def _catch_up(self, waiting: deque[events.Key | events.Paste]) -> None:
        await self._settle()
        while waiting and not self._gives_way_to_the_quit(waiting[0]):
            if await self._take(waiting.popleft()):
                await self._settle()
        self._waiting = None

    async def _settle(self) -> None:
        """Let messages bubble from the focus up to the app, until the focus stays where it is."""
        settled = None
        while (start := self.focused or self.screen) is not settled:
            for node in start.ancestors_with_self:
                done = asyncio.Event()
                if node.is_attached and node.call_later(done.set):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(done.wait(), SETTLE_SECONDS)
                if (self.focused or self.screen) is not start:
                    break
            settled = start


def _is_typing(event: events.Event) -> bool:
    return isinstance(event, events.Key) and (
        event.key == "enter" or (event.character or "").isalpha()
    )
