"""Running keys strictly in the order that they came.

Textual passes a key to the focused widget and looks up its binding only once it has bubbled back,
by when later letters may have been typed. This runs the same bindings as each key arrives.
"""

import asyncio
from collections import deque
from contextlib import suppress

from textual import events
from textual.app import App

SETTLE_SECONDS = 1.0  # a widget that is being removed may never answer
LONGEST_PASTE = 1000


class OrderedApp(App[None], inherit_bindings=False):
    """Text that is typed while no widget has the focus goes to `write`."""

    _waiting: deque[events.Key | events.Paste] | None = None  # while widgets react to a key

    def write(self, text: str) -> None:
        raise NotImplementedError

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif self._waiting is not None:
            self._waiting.append(event)
        elif await self._take(event):
            self._waiting = deque()
            self.run_worker(self._catch_up(self._waiting))

    async def _take(self, event: events.Key | events.Paste) -> bool:
        """Returns whether messages may be on their way, which the next key must wait for."""
        screen, focused = self.screen, self.focused
        if isinstance(event, events.Key) and (active := screen.active_bindings.get(event.key)):
            await self.run_action(active.binding.action, active.node)
        elif focused:
            await super().on_event(event)
        elif isinstance(event, events.Paste):
            self.write(event.text[:LONGEST_PASTE])
        elif event.is_printable and "+" not in event.key.removeprefix("shift+"):
            self.write(event.character or "")
        return bool(focused) or self.screen is not screen

    async def _catch_up(self, waiting: deque[events.Key | events.Paste]) -> None:
        await self._settle()
        while waiting:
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
