"""Watching strategies race on the same word, round after round."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from textual.app import ComposeResult
from textual.reactive import var

from wordle_tui.core.daily import dealable
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.letters import display
from wordle_tui.core.race import Lane, Score
from wordle_tui.screens.duel import DuelScreen
from wordle_tui.screens.heat import Heat
from wordle_tui.screens.page import BACK, Page
from wordle_tui.screens.racers import RacersScreen
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key, Notice, NoticeLine
from wordle_tui.widgets.lanes import Lanes, RaceTable

SPEEDS = (0.5, 1, 2, 4, 8, 16)
TURN_SECONDS = 0.9


class RaceScreen(Page):
    lanes: var[Sequence[Lane]] = var((), init=False)
    scores: var[Sequence[Score]] = var((), init=False)

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Race")
        self.paused, self.speed, self.round = False, 1.0, 0
        self._step = asyncio.Event()

    def body(self) -> ComposeResult:
        self.table = RaceTable()
        yield self.table.data_bind(RaceScreen.scores)
        yield Lanes().data_bind(RaceScreen.lanes)
        yield NoticeLine().data_bind(Page.notice)

    def keys(self) -> list[Key]:
        return [
            BACK,
            Key("space", "pause", "Space", "Go on" if self.paused else "Pause"),
            Key("enter", "join", "Enter", "Join in"),
            Key("right,full_stop", "step", "→", "Step"),
            Key("plus,equals_sign,up", "speed(1)", "+", "Faster"),
            Key("minus,down", "speed(-1)", "-", "Slower"),
            Key("tab", "racers", "Tab", "Racers"),
        ]

    def on_screen_resume(self) -> None:
        racers, limit = self.session.settings.racers, self.session.rules.max_guesses
        if len(dealable(self.session.words)) < 2:
            self.notice = Notice("This list's only word is today's puzzle", "warning")
            return
        if racers != tuple(score.name for score in self.scores):
            self.scores, self.round = [Score.blank(name, limit) for name in racers], 0
            self.table.styles.height = len(racers) + 1
            self._new_round()
        self.start(self._race)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def action_pause(self) -> None:
        self.paused = not self.paused
        if not self.paused:
            self._step.set()
        self._describe()

    def action_step(self) -> None:
        self.paused = True
        self._step.set()
        self._describe()

    def action_speed(self, step: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + step))]
        self._describe()

    def action_racers(self) -> None:
        self.open(RacersScreen(self.session))

    def action_join(self) -> None:
        if self.lanes:
            self.open(DuelScreen(self.session))

    async def _race(self) -> None:
        while not all(lane.error for lane in self.lanes):
            heat = self._heat
            await self._wait((2 if heat.done else 1) * TURN_SECONDS / self.speed)
            if heat.done:
                self._new_round()
                continue
            try:
                await heat.turn()
            except WordleError as error:
                self.notice = Notice(str(error), "warning")
                return
            self.lanes = heat.lanes
            if heat.done:
                self.scores = [
                    s.after(lane) for s, lane in zip(self.scores, self.lanes, strict=True)
                ]
                self.notice = Notice(f"The word was {display(self.lanes[0].game.answer)}")
            if heat.error:
                self.notice = Notice(heat.error, "warning")

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._step.wait()
        if self.paused:
            await self._step.wait()
        self._step.clear()

    def _new_round(self) -> None:
        session = self.session
        game = Game(session.words, session.deal(), session.new_rules)
        self.round += 1
        self._heat: Heat = Heat(session.thinker, (Lane(score.name, game) for score in self.scores))
        self.lanes, self.notice = self._heat.lanes, Notice()
        self._describe()

    def _describe(self) -> None:
        pace = "paused" if self.paused else f"speed {self.speed:g}x"
        self.caption = f"Race · round {self.round} · {pace}"
        self.refresh_frame()
