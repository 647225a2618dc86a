"""The main game: which one is on the board, and what is shown around it and after it."""

import asyncio
from dataclasses import dataclass, replace

from wordle_tui.core.modes import make_game
from wordle_tui.core.records.daily import puzzle_number
from wordle_tui.core.records.record import Kind, Record
from wordle_tui.core.records.stats import Stats
from wordle_tui.core.rules.difficulty import DIFFICULTIES, Difficulty
from wordle_tui.session.dealer import Setup
from wordle_tui.session.friends import LOOK_SECONDS, other_players, seconds_to_next_look
from wordle_tui.session.looking_back.review import why_no_review
from wordle_tui.session.notices import About, Declined
from wordle_tui.session.playing.ending import (
    Ending,
    Share,
    minutes_to_midnight,
)
from wordle_tui.session.playing.finishing import Finishing, FinishingState
from wordle_tui.session.playing.new_game import opening_game
from wordle_tui.session.session import Session

CLOCK_SECONDS = 5


@dataclass(frozen=True, kw_only=True)
class PlayState(FinishingState):
    stats: Stats | None  # None while a long history is being read
    minutes_to_next: int | None = None  # daily puzzle, once today's is done


class Play(Finishing[PlayState]):
    def __init__(self, session: Session, record: Record | None = None, hints: bool = False) -> None:
        record = record or opening_game(session)
        super().__init__(session, PlayState(record, stats=None), hints)
        self._difficulty, self._day = session.settings.difficulty, session.today
        self._greet()
        self._count()
        if record.is_puzzle and not record.game.guesses and session.dealer.has_older_game():
            self._notify(About.LAST_GAME_WAITS)
        self._tell_of_damage()

    def enter(self) -> None:
        super().enter()
        record = self.state.record
        if (record.game.guesses or record.game.over) and not self.session.store.get(record.id):
            self.open(self.session.dealer.opening_game())  # it has been deleted in the history
        if self._difficulty != (difficulty := self.session.settings.difficulty):
            self._difficulty = difficulty
            self._switch_difficulty(difficulty)
        self._count()
        if not self.state.stats:
            self._start("stats", self._count_later())
        self._refresh_hint()
        self._refresh_ending()
        self._start("clock", self._watch_the_clock())
        if self.session.leaderboard:
            self._start("table", self._watch_the_table())

    def open(self, record: Record, as_it_is: bool = False) -> None:
        """A game that has not begun takes the settings' difficulty, unless `as_it_is`."""
        self.stop()
        if record.is_puzzle:  # hints left on would count it as helped before the player is asked
            self._hints_on = False
        afresh = {"notice": None, "alert": None, "overtime": None, "share": None}
        self._set(record=record, typed="", cursor=0, ending=Ending(), **afresh)
        self._greet(as_it_is)
        self._refresh_hint()
        self._refresh_ending()

    def new_game(self, record: Record | None = None) -> None:
        """A usual practice game, or one from the menu."""
        left = self.state.record.game
        self.open(record or self.session.dealer.new_game(), as_it_is=True)
        if left.guesses and not left.over and left != self.state.game:
            self._notify(About.LAST_GAME_WAITS)

    def open_today(self) -> None:
        self.open(self.session.dealer.daily())

    def undo(self) -> None:
        self.stop()
        self._try_to_commit(Record.undo, typed="")

    def to_review(self) -> Record | None:
        self.reveal()
        if reason := why_no_review(self.state.record):
            self._alert(reason)
            return None
        return self.state.record

    def share(self) -> Share | None:
        """For the front end to copy."""
        self._notify(About.RESULT_COPIED, record=self.state.record)
        return self.state.share

    def tell_of_challenge(self, code: str) -> None:
        self._notify(About.CHALLENGE_MADE, code=code)

    def parting_share(self) -> Share | None:
        """To leave in the scrollback: of this game, or else of today's puzzle."""
        record, ending = self.state.record, self.state.ending
        if not record.game.guesses:
            record, ending = self.session.dealer.daily(), Ending()
        return Share(record, ending, self.session.settings) if record.game.guesses else None

    def _record_changed(self, old: Record) -> None:
        game = self.state.record.game
        self.session.on_show = Setup.of(game)
        if game.over:
            self._count()
        if game.over or (game.words_alive and not self.state.auto):
            self._set(notice=self._standing_notice())
        if old.game != game:
            self._refresh_hint()
            self._refresh_ending()

    def _count(self) -> None:
        if self.session.store.is_settled:
            self._set(stats=self.session.stats())

    async def _count_later(self) -> None:
        damaged = self.session.store.set_aside
        while not self.session.store.is_settled:
            await asyncio.sleep(LOOK_SECONDS)
            self.session.store.read_on()  # only now, so that the first frame comes first
        self._count()
        if self.session.store.set_aside > damaged:
            self._tell_of_damage()

    def _tell_of_damage(self) -> None:
        if damaged := self.session.store.set_aside:
            self._notify(About.DAMAGED_GAMES, count=damaged)

    async def _watch_the_table(self) -> None:
        """It waits while the player types: on a busy server, their keys come first."""
        while True:
            typed = self.state.typed
            await asyncio.sleep(seconds_to_next_look(self.state.others))
            if typed == self.state.typed:
                self._look_at_the_table()

    def _look_at_the_table(self) -> None:
        others = other_players(self.session, self.state.record, self.state.others.seats)
        if others != self.state.others:
            self._set(others=others)

    def _refresh_ending(self) -> None:
        if self.state.game.over:
            self._look_at_the_clock()
        self._look_at_the_table()
        super()._refresh_ending()

    async def _watch_the_clock(self) -> None:
        while True:
            self._look_at_the_clock()
            await asyncio.sleep(CLOCK_SECONDS)

    def _look_at_the_clock(self) -> None:
        dealer = self.session.dealer
        is_new_day, self._day = self._day != dealer.today, dealer.today
        if is_new_day and dealer.today_waits():
            self._notify(About.DAILY_IS_OUT, number=str(puzzle_number(self._day)))
        if self.state.game.over:
            minutes = None if dealer.today_waits() else minutes_to_midnight(dealer.now)
            if minutes != self.state.minutes_to_next:
                self._set(minutes_to_next=minutes)

    def _switch_difficulty(self, difficulty: Difficulty) -> None:
        record, rules = self.state.record, self.state.record.game.rules
        is_fixed = record.game.over or record.kind == Kind.CHALLENGE
        if is_fixed or difficulty == rules.difficulty or difficulty not in rules.mode.difficulties:
            return
        self._try_to_commit(lambda record: _at_difficulty(record, difficulty))

    def _greet(self, as_it_is: bool = False) -> None:
        record, session = self.state.record, self.session
        session.on_show = Setup.of(record.game)
        self._set(notice=self._standing_notice())
        is_expected = record.kind == Kind.SET or record.id == session.dealer.daily_id()
        if record.game.guesses and not (is_expected or self.state.notice):
            self._notify(About.GAME_RESUMED)
        if not as_it_is and _is_harder(session.settings.difficulty, record):
            self._switch_difficulty(session.settings.difficulty)


def _is_harder(difficulty: Difficulty, record: Record) -> bool:
    return DIFFICULTIES.index(difficulty) > DIFFICULTIES.index(record.game.rules.difficulty)


def _at_difficulty(record: Record, difficulty: Difficulty) -> Record:
    game = record.game
    if game.guesses and _is_harder(difficulty, record):
        raise Declined(About.HARDER_FROM_NEXT_GAME, difficulty=difficulty)
    rules = game.rules.at(difficulty)
    return replace(record, game=make_game(game.words, game.answers, rules, game.guesses))
