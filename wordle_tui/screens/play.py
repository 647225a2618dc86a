"""The game."""

import asyncio
import time
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from textual.app import ComposeResult
from textual.containers import Container
from textual.reactive import var

from wordle_tui.core.bundled import DEFAULT
from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import counted, display
from wordle_tui.core.race import Lane
from wordle_tui.core.record import Kind, Record
from wordle_tui.core.settings import HINT_LEVELS
from wordle_tui.core.share import share_text
from wordle_tui.core.stats import Stats
from wordle_tui.screens.directory import page
from wordle_tui.screens.game_page import TYPING_KEYS, GamePage
from wordle_tui.screens.hinting import find_hints, next_of
from wordle_tui.screens.page import Page
from wordle_tui.screens.session import Session
from wordle_tui.widgets.ai_panel import AIPanel, Hint
from wordle_tui.widgets.bars import Key, Notice, NoticeLine
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.keyboard import Keyboard
from wordle_tui.widgets.state import PlayState
from wordle_tui.widgets.stats import StatsPanel

LETTER_SECONDS, TURN_SECONDS = 0.08, 0.7  # the pace of auto-play
DOUBLE_PRESS_SECONDS = 0.3
PRAISE = ("Unbelievable!", "Brilliant!", "Excellent!", "Well played!", "Got it!")


class PlayScreen(GamePage):
    hint: var[Hint | None] = var(None, init=False)
    whole_word: var[str] = var("", init=False)
    stats: var[Stats | None] = var(None, init=False)

    def __init__(self, session: Session, record: Record, hints: bool = False) -> None:
        super().__init__(session, record)
        self.hints_on, self.auto_on = hints, False
        self._hard_setting, self._ended_at = session.settings.hard, 0.0

    def body(self) -> ComposeResult:
        self.panel = StatsPanel()
        yield Board().data_bind(GamePage.state)
        with Container(id="side"):
            yield AIPanel().data_bind(PlayScreen.hint, typed=PlayScreen.whole_word)
            yield self.panel.data_bind(GamePage.state, PlayScreen.stats)
        yield NoticeLine().data_bind(Page.notice)
        yield Keyboard().data_bind(GamePage.state)

    def keys(self) -> list[Key]:
        over = self.state.game.over
        now = [
            Key("1", "hints", "1", "Hints"),
            Key("2", "auto", "2", "Stop" if self.auto_on else "Auto"),
        ]
        if over:
            now = [Key("enter", "share", "Enter", "Share"), Key("7", "review", "7", "Review")]
        return [
            *now,
            *[Key("5", "new", "5", "New")] * over,
            Key("3", "race", "3", "Race"),
            Key("4", "page('stats')", "4", "Stats"),
            *[Key("5", "new", "5", "New")] * (not over),
            Key("6", "page('settings')", "6", "Settings"),
            Key("8", "history", "8", "History"),
            Key("9", "page('solver')", "9", "Solver"),
            *(Key("0", "today"), Key("1", "hints"), Key("7", "review"), Key("escape", "stop")),
            *(Key("tab", "top_hint"), Key("left", "strategy(-1)"), Key("right", "strategy(1)")),
            *(Key("up", "next_level(-1)"), Key("down", "next_level(1)"), *TYPING_KEYS),
        ]

    def on_mount(self) -> None:
        self._greet()
        if damaged := self.session.store.set_aside:
            self.notice = Notice(f"{counted(damaged, 'damaged game')} set aside", "warning")

    def on_screen_resume(self) -> None:
        if self._hard_setting != (hard := self.session.settings.hard):
            self._hard_setting = hard
            self._switch_hard_mode(hard)
        self.stats = self.session.stats()
        self._refresh_hint()
        self.refresh_frame()

    def on_screen_suspend(self) -> None:
        self.action_stop()
        self.workers.cancel_group(self, "hint")

    def watch_state(self, old: PlayState, new: PlayState) -> None:
        super().watch_state(old, new)
        self.whole_word = new.typed if len(new.typed) == new.game.words.length else ""

    def record_changed(self, old: Record) -> None:
        record, game = self.state.record, self.state.game
        self.caption = _caption(record)
        if (old.id, old.game) != (record.id, game):
            self._refresh_hint()
        if game.over:
            self._ended_at = time.monotonic() if old.id == record.id else 0
            self.stats, self.notice = self.session.stats(), Notice(_verdict(record), "toast")

    def write(self, text: str) -> None:
        if not self.auto_on:
            super().write(text)

    def action_submit(self) -> None:
        if not self.auto_on:
            super().action_submit()

    def show(self, record: Record | None) -> None:
        if record:
            self.action_stop()
            # Hints left on would count a daily puzzle as helped before the player could say no.
            self.hints_on &= not record.is_puzzle
            self.notice, self.state = Notice(), PlayState(record)
            self._greet()
            self._refresh_hint()

    def action_new(self) -> None:
        left = self.state.game
        self.show(self.session.new_game())
        if left.guesses and not left.over:
            self.notice = Notice("The last game waits in 8 History")

    def action_today(self) -> None:
        self.show(self.session.daily(self.session.today))

    def action_history(self) -> None:
        if self.is_active:
            self.app.push_screen(page("history", self.session), self.show)

    def action_page(self, name: str) -> None:
        self.open(page(name, self.session))

    def action_race(self) -> None:
        self.action_page("race")

    def action_review(self) -> None:
        if self.state.game.over:
            self.open(page("review", self.session, self.state.record))
        else:
            self.notice = Notice("The review comes after the game", "toast")

    def action_share(self) -> None:
        if time.monotonic() < self._ended_at + DOUBLE_PRESS_SECONDS:
            return  # the last guess's Enter, twice
        record = self.state.record
        self.app.copy_to_clipboard(share_text(record, self.session.settings.high_contrast))
        self.notice = Notice(f"{_verdict(record)} Result copied.", "toast")
        # A terminal may ignore the copy and never say so: the text must be on show.
        if self.panel.size.height < len(record.game.guesses) + 3:
            self.open(page("share", self.session, record))

    def action_hints(self) -> None:
        self.hints_on = not self.hints_on
        self._refresh_hint()

    def action_top_hint(self) -> None:
        advice = self.hint and self.hint.advice
        if advice and advice.suggestions:
            self.action_take(advice.suggestions[0].word)
        elif not (self.hint or self.state.game.over):
            self.notice = Notice("Press 1 for hints first", "toast")

    def action_strategy(self, step: int) -> None:
        if self.hint:
            self.session.change(strategy=next_of(self.session.strategies, self.hint.strategy, step))
            self._refresh_hint()

    def action_next_level(self, step: int) -> None:
        if self.hint:
            self.action_level(next_of(HINT_LEVELS, self.hint.level, step))

    def action_level(self, level: str) -> None:
        self.session.change(hint_level=level)
        self._refresh_hint()

    def action_auto(self) -> None:
        if self.auto_on or self.state.game.over:
            self.action_stop()
            return
        self.auto_on = True
        self._mark_assisted()
        self.start(self._auto_play, group="auto")
        self._refresh_hint()
        self.refresh_frame()

    def action_stop(self) -> None:
        if self.auto_on:
            self.auto_on, self.notice = False, Notice()
            self.workers.cancel_group(self, "auto")
            self.action_take("")
            self._refresh_hint()
            self.refresh_frame()

    async def _auto_play(self) -> None:
        thinker, error = self.session.thinker, ""
        while not (self.state.game.over or error):
            lane = Lane(self.session.settings.strategy, self.state.game)
            self.action_take("")
            self.notice = Notice(f"{lane.name} is playing; 2 stops it")
            await asyncio.sleep(TURN_SECONDS)
            self.workers.cancel_group(self, "hint")  # its search would keep the move waiting
            try:
                lane = await thinker.run(partial(thinker.move, lane), lane.name)
                error = lane.error
            except WordleError as refusal:
                error = str(refusal)
            for letter in "" if error else lane.game.guesses[-1]:
                super().write(letter)
                await asyncio.sleep(LETTER_SECONDS)
            if not error:
                self.action_take(lane.game.guesses[-1])
                super().action_submit()
        self.auto_on = False
        self._refresh_hint()
        self.refresh_frame()
        if error:
            self.notice = Notice(error, "warning")

    def _refresh_hint(self) -> None:
        """The old hint goes at once, so a stale one is never on show."""
        wanted = (self.hints_on or self.auto_on) and self.is_active
        if wanted and not self.state.game.over:
            self._mark_assisted()
        self.workers.cancel_group(self, "hint")
        game, settings = self.state.game, self.session.settings
        self.hint = (
            Hint(settings.strategy, settings.hint_level) if wanted and not game.over else None
        )
        self.set_class(self.hint is not None, "-hinting")
        if self.hint:
            position = game.words, game.rules, game.clues
            work = partial(find_hints, self.session.thinker, self.hint, *position, self._show_hint)
            self.start(work, group="hint")

    def _show_hint(self, hint: Hint) -> None:
        self.hint = hint

    def _mark_assisted(self) -> None:
        if not self.state.record.assisted:
            self.commit(
                lambda record: replace(record, assisted=not record.game.over or record.assisted)
            )

    def _switch_hard_mode(self, hard: bool) -> None:
        game = self.state.game
        if game.over or hard == game.rules.hard:
            return
        if hard and game.guesses:
            self.notice = Notice("Hard mode starts with the next game", "toast")
        else:
            self.commit(lambda record: replace(record, game=record.game.with_hard_mode(hard)))

    def _greet(self) -> None:
        record, game = self.state.record, self.state.game
        self.caption = _caption(record)
        if game.over:
            self.notice = Notice(_verdict(record), "toast")
        elif (
            game.guesses
            and record.kind != Kind.SET
            and record.id != self.session.daily_id(self.session.today)
        ):
            self.notice = Notice("Game resumed; 0 opens today's puzzle")
        if self.session.settings.hard:
            self._switch_hard_mode(True)


def _caption(record: Record) -> str:
    name = record.game.words.name
    parts = record.title, PurePath(name).name * (name != DEFAULT), "hard" * record.game.rules.hard
    return " · ".join(part for part in (*parts, "with AI" * record.assisted) if part)


def _verdict(record: Record) -> str:
    game = record.game
    if not game.won:
        return f"The word was {display(game.answer)}."
    last_chance = len(game.guesses) == game.rules.max_guesses > 1
    return "Just in time!" if last_chance else PRAISE[min(len(game.guesses), len(PRAISE)) - 1]
