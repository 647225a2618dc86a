"""Playing the app through Pilot, and reading what is really on its screen."""

import asyncio
import re
import time
from contextlib import asynccontextmanager

from textual import events

from tests.session.visits import session
from tests.terminal import PATIENCE
from wordle_tui.app import WordleApp
from wordle_tui.records.record import Kind
from wordle_tui.terminal import Terminal


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    @property
    def state(self):
        return self.app.screen.state

    def shows(self, wanted):
        text = self.text
        return wanted in text or wanted in re.sub(r"[ │·]", "", text)

    async def press(self, *keys):
        """Each key's name, all in one burst, as a fast typist sends them."""
        for key in keys:
            self.app.post_message(
                events.Key(key, {"space": " "}.get(key, key if len(key) == 1 else None))
            )
        await self.pilot.pause()
        while self.app._waiting is not None and not self.app._exception:
            await asyncio.sleep(0.005)
        await self.pilot.pause()

    async def resize(self, width, height):
        if self.app.size != (width, height):
            await self.pilot.resize_terminal(width, height)
        await self.press()

    async def guess(self, *words):
        await self.press(*(key for word in words for key in (*word, "enter")))

    async def until(self, wanted):
        end, pause = time.monotonic() + PATIENCE, 0.02
        while not (self.shows(wanted) if isinstance(wanted, str) else wanted()):
            assert time.monotonic() < end, f"{wanted!r} never came:\n{self.text}"
            await asyncio.sleep(pause)
            pause = min(0.1, 1.2 * pause)  # each look draws the whole screen

    async def click(self, label, last=True):
        lines = list(enumerate(self.text.splitlines()))
        y, line = [(y, line) for y, line in lines if label in line][-1 if last else 0]
        await self.pilot.click(offset=(line.index(label) + len(label) // 2, y))
        await self.press()


@asynccontextmanager
async def playing(visit=None, answer=None, size=(80, 24), terminal=Terminal(), **options):  # noqa: B008
    visit = visit or session()
    record = visit.dealer.resume_or_new(Kind.SET, answer) if answer else None
    app = WordleApp(visit, record, terminal=terminal, **options)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Player(pilot)
