"""The main game: hints and auto-play, its end, and opening the next one."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_tui.ai.people import Forecast
from wordle_tui.core.bundled import meaning
from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame
from wordle_tui.core.modes import make_game
from wordle_tui.core.rules import DIFFICULTIES, MOST_GUESSES, Difficulty
from wordle_tui.records.drills import DrillSpec
from wordle_tui.records.record import Kind, Record
from wordle_tui.records.stats import Stats
from wordle_tui.session.dealer import Setup
from wordle_tui.session.friends import LOOK_SECONDS, other_players, seconds_to_next_look
from wordle_tui.session.game import GameActivity, GameState, why_no_review
from wordle_tui.session.hints import Hint, Rating, follow_hints, question_about, rate_typed
from wordle_tui.session.new_game import keep_to_the_language, opening_game
from wordle_tui.session.notices import ActionRefused, Notice, NoticeKind
from wordle_tui.session.people import forecast_for
from wordle_tui.session.real import fetched_game, opens_on_the_real_puzzle
from wordle_tui.session.session import Session, next_of
from wordle_tui.session.today import Today, today_of
from wordle_tui.store.settings import HINT_LEVELS, Settings

if TYPE_CHECKING:
    from wordle_tui.ai.analysis import Analysis

LETTER_SECONDS, TURN_SECONDS = 0.08, 0.7  # the pace of auto-play
CLOCK_SECONDS = 5
PREPARE_SECONDS = 0.8  # after a guess, so that its tiles have turned


class GameResult(NamedTuple):
    """What is shown once a game is over. The meaning comes at once, and the rest from the AI."""

    meaning: str = ""
    people: Forecast | None = None
    ai_game: AnyGame | None = None
    skill: int | None = None
    luck: int | None = None
    drills: DrillSpec = DrillSpec()  # a round that begins with this game's mistakes


class Share(NamedTuple):
    """What the text for friends is made of."""

    record: Record
    result: GameResult
    settings: Settings


@dataclass(frozen=True, kw_only=True)
class PlayState(GameState):
    stats: Stats | None = None  # None while a long history is being read
    today: Today | None = None  # None for a newcomer
    drills_due: int = 0
    hint: Hint | None = None
    rating: Rating | None = None
    auto: bool = False  # the AI is playing
    result: GameResult = GameResult()
    share: Share | None = None  # once the word is shown
    minutes_to_next: int | None = None  # until the next daily puzzle, once today's is done

    @property
    def is_in_overtime(self) -> bool:
        """Whether the game is lost, but the player is guessing on with the word still hidden."""
        return self.overtime is not None and not self.overtime.over


class Play(GameActivity[PlayState]):
    pace = 1.0  # of auto-play; 0 for no pauses

    def __init__(self, session: Session, record: Record | None = None, hints: bool = False) -> None:
        self._awaits_the_real_puzzle = False
        if not record and opens_on_the_real_puzzle(session):
            keep_to_the_language(session)
            record = session.dealer.real(session.today)
            self._awaits_the_real_puzzle = not record
        record = record or opening_game(session)
        super().__init__(session, PlayState(record))
        self._updated_on: date | None = None
        self._hints_on = hints
        self._difficulty, self._day = session.settings.difficulty, session.today
        self._greet()
        self._count()
        if record.is_puzzle and not record.game.guesses and session.dealer.has_older_game():
            self._notify(NoticeKind.LAST_GAME_WAITS)
        self._tell_of_damage()

    def enter(self) -> None:
        super().enter()
        record = self.state.record
        stored = self.session.store.get(record.id)
        if (record.game.guesses or record.game.over) and not stored:
            self.open(self.session.dealer.opening_game())  # it has been deleted in the history
        elif record.kind == Kind.REAL and not record.game.over:
            self._take_up_an_entered_game(record)
        if self._awaits_the_real_puzzle:
            self._awaits_the_real_puzzle = False
            self.open_real(self.session.today)
        if self._difficulty != (difficulty := self.session.settings.difficulty):
            self._difficulty = difficulty
            self._switch_difficulty(difficulty)
        self._count()
        if not self.state.stats:
            self._start("stats", self._count_later())
        self._refresh_hint()
        self._refresh_result()
        self._start("clock", self._watch_the_clock())
        if self.session.store.drill_answers():
            self._start("due", self._count_drills())
        if self.session.leaderboard:
            self._start("table", self._watch_the_table())

    def leave(self) -> None:
        super().leave()
        self.stop()

    # Opening a game

    def open(self, record: Record, as_it_is: bool = False) -> None:
        """Show a game. One that has not begun takes the settings' difficulty, unless `as_it_is`."""
        self.stop()
        self._cancel("real")
        if record.is_puzzle:  # hints left on would count it as helped before the player is asked
            self._hints_on = False
        afresh = {"notice": None, "alert": None, "overtime": None, "share": None}
        self._set(record=record, typed="", cursor=0, result=GameResult(), **afresh)
        self._greet(as_it_is)
        self._refresh_hint()
        self._refresh_result()

    def new_game(self, record: Record | None = None) -> None:
        """Open a game that the player has just chosen, or else a usual practice game."""
        left = self.state.record.game
        self.open(record or self.session.dealer.new_game(), as_it_is=True)
        if left.guesses and not left.over and left != self.state.game:
            self._notify(NoticeKind.LAST_GAME_WAITS)

    def open_real(self, day: date) -> None:
        """Open the real puzzle of a day. If it must be fetched, this game stays until it comes."""
        self._notify(NoticeKind.FETCHING, day=day)
        self._start("real", self._open_when_fetched(day))

    def stop_waiting(self) -> None:
        """Stay on this game, even if the real puzzle comes."""
        self._cancel("real")

    async def _open_when_fetched(self, day: date) -> None:
        with self._alerting():
            try:
                record = await fetched_game(self.session, day)
            finally:
                if self.state.notice and self.state.notice.kind is NoticeKind.FETCHING:
                    self._set(notice=self._standing_notice())
            self.open(record)

    def _take_up_an_entered_game(self, shown: Record) -> None:
        if (real := self.session.dealer.real(shown.day)) and real.kind == Kind.ELSEWHERE:
            self.open(real)

    def _greet(self, as_it_is: bool = False) -> None:
        record, session = self.state.record, self.session
        session.on_show = Setup.of(record.game)
        self._set(notice=self._standing_notice())
        is_expected = record.kind in (Kind.SET, Kind.REAL) or record.id == session.dealer.daily_id()
        if record.game.guesses and not (is_expected or self.state.notice):
            self._notify(NoticeKind.GAME_RESUMED)
        if not as_it_is and _is_harder(session.settings.difficulty, record):
            self._switch_difficulty(session.settings.difficulty)

    def _switch_difficulty(self, difficulty: Difficulty) -> None:
        record, rules = self.state.record, self.state.record.game.rules
        is_fixed = record.game.over or record.kind == Kind.CHALLENGE
        if is_fixed or difficulty == rules.difficulty or difficulty not in rules.mode.difficulties:
            return
        self._try_to_commit(lambda record: _at_difficulty(record, difficulty))

    # Playing

    @property
    def takes_typing(self) -> bool:
        return not self.state.auto and super().takes_typing

    def undo(self) -> None:
        self.stop()
        self._try_to_commit(Record.undo, typed="")

    def _set_row(self, typed: str, cursor: int) -> None:
        super()._set_row(typed, cursor)
        self._refresh_rating()

    def _set(self, **changes: Any) -> None:
        super()._set(**changes)
        self.session.in_overtime = self.state.record.id if self.state.is_in_overtime else ""

    def _play_typed(self) -> None:
        self.stop_waiting()
        if self.state.overtime:
            played = self.state.overtime.play(self.state.typed)
            self._show_overtime(_with_one_more(played) or played)
        else:
            super()._play_typed()

    def _show_saved(self, record: Record, typed: str) -> None:
        """Show the saved game. A loss goes straight to overtime, so its word never shows."""
        is_new_loss = record.game.over and not (self.state.record.game.over or record.game.given_up)
        if is_new_loss and not self.state.auto:
            self._set(record=record, typed="", overtime=_with_one_more(record.game))
        else:
            super()._show_saved(record, typed)

    def _record_changed(self, old: Record) -> None:
        game = self.state.record.game
        self.session.on_show = Setup.of(game)
        if game.over:
            self._count()
        if game.over or (game.words_alive and not self.state.auto):
            self._set(notice=self._standing_notice())
        if old.game != game:
            self._refresh_hint()
            self._refresh_result()

    def _standing_notice(self) -> Notice | None:
        record, overtime = self.state.record, self.state.overtime
        if not overtime:
            return (
                Notice(NoticeKind.GAME_OVER, record=record)
                if record.game.over
                else self._words_alive()
            )
        if overtime.won:
            return Notice(NoticeKind.FOUND_TOO_LATE, guesses=len(overtime.guesses))
        if overtime.over:
            return Notice(NoticeKind.GAME_OVER, record=replace(record, game=overtime))
        return Notice(NoticeKind.OUT_OF_GUESSES)

    # Hints

    @property
    def help_has_a_price(self) -> bool:
        """Whether help would cost the player a daily that they have so far played alone."""
        record = self.state.record
        return record.is_puzzle and not (record.assisted or record.game.over)

    def toggle_hints(self) -> None:
        self._hints_on = not self._hints_on
        self._refresh_hint()

    def take_top_hint(self) -> None:
        hint = self.state.hint
        if hint and hint.analysis and hint.analysis.suggestions:
            self.take(hint.analysis.suggestions[0].word)
        elif hint and hint.question.level != "best":
            self._alert(NoticeKind.LEVEL_NAMES_NO_WORD)
        elif not (hint or self.state.game.over):
            self._alert(NoticeKind.HINTS_ARE_OFF)

    def step_strategy(self, step: int) -> None:
        if self.state.hint:
            self.session.step_strategy(step)
            self._refresh_hint()

    def step_level(self, step: int) -> None:
        if self.state.hint:
            self.set_level(next_of(HINT_LEVELS, self.session.settings.hint_level, step))

    def set_level(self, level: str) -> None:
        self.session.change(hint_level=level)
        self._refresh_hint()

    def _refresh_hint(self) -> None:
        """Ask for a new hint. The old one goes at once, so a stale hint is never shown."""
        wanted = (self._hints_on or self.state.auto) and self.in_view
        if wanted and not self.state.record.game.over:
            self._mark_assisted()
        self._cancel("hint")
        if not wanted or self.state.record.game.over:
            self._show_hint(None)
            return
        question = question_about(self.session, self.state.record)
        self._show_hint(Hint(question))
        self._start("hint", follow_hints(self.session.worker, question, self._show_hint))

    def _show_hint(self, hint: Hint | None) -> None:
        self._set(hint=hint, rating=self.state.rating if hint and hint.analysis else None)
        self._refresh_rating()

    def _refresh_rating(self) -> None:
        state = self.state
        if state.rating and state.rating.word == state.typed:
            return
        self._cancel("rating")
        if state.rating:
            self._set(rating=None)
        if state.hint and state.hint.analysis and state.has_whole_word:
            self._start("rating", self._rate(state.hint.analysis, state.typed))

    async def _rate(self, analysis: "Analysis", word: str) -> None:
        with suppress(WordleError):  # the hint has said, or will say, that the AI's time is up
            self._set(rating=await rate_typed(self.session.worker, analysis, word))

    def _mark_assisted(self) -> None:
        if not self.state.record.assisted:
            self._commit(lambda old: replace(old, assisted=old.assisted or not old.game.over))

    # Auto-play

    def start_auto(self) -> None:
        if not (self.state.auto or self.state.record.game.over):
            self._set(auto=True)
            self._mark_assisted()
            self._start("auto", self._auto_play())
            self._refresh_hint()

    def stop(self) -> None:
        if self.state.auto:
            self._cancel("auto")
            self._set(auto=False, notice=self._standing_notice(), typed="")
            self._refresh_hint()

    async def _auto_play(self) -> None:
        fault = None
        try:
            # Against the adversary, a strategy that ignores the clues would go on for ever.
            for _ in range(MOST_GUESSES):
                if not self.state.game.over:
                    await self._type_out(await self._next_move())
        except WordleError as error:
            fault = Notice.of(error)
        self._set(auto=False, notice=fault or self._standing_notice())
        self._refresh_hint()

    async def _next_move(self) -> str:
        worker, settings = self.session.worker, self.session.settings
        self._set(typed="", notice=Notice(NoticeKind.AI_IS_PLAYING, strategy=settings.strategy))
        await asyncio.sleep(TURN_SECONDS * self.pace)
        self._cancel("hint")  # its search would keep the move waiting
        name, game = settings.strategy, self.state.game
        variant = question_about(self.session, self.state.record).variant
        word, _, _ = await worker.run(lambda engine: engine.move(name, game, variant), name)
        if self.words.is_slur(word):
            raise ActionRefused(NoticeKind.ONLY_A_SLUR)
        return word

    async def _type_out(self, word: str) -> None:
        for letters in range(1, len(word) + 1):
            self._set(typed=word[:letters])
            await asyncio.sleep(LETTER_SECONDS * self.pace)
        self._commit(Record.with_ai_turn)
        self._submit(repeats=True)

    # The end of a game

    def give_up(self) -> None:
        self.stop()
        self._try_to_commit(Record.give_up, typed="")

    def reveal(self) -> None:
        """End overtime, and show the word."""
        if (overtime := self.state.overtime) and not overtime.over:
            self._show_overtime(_with_limit(overtime, len(overtime.guesses)))

    def share(self) -> Share | None:
        """What to copy for friends."""
        self._notify(NoticeKind.RESULT_COPIED, record=self.state.record)
        return self.state.share

    def tell_of_challenge(self, code: str) -> None:
        self._notify(NoticeKind.CHALLENGE_MADE, code=code)

    def parting_share(self) -> Share | None:
        """The share text to leave in the scrollback: this game's, or else today's puzzle's."""
        record, result = self.state.record, self.state.result
        if not record.game.guesses:
            record, result = self.session.dealer.daily(), GameResult()
        return Share(record, result, self.session.settings) if record.game.guesses else None

    def _show_overtime(self, game: AnyGame) -> None:
        self._set(overtime=game, typed="")
        self._set(notice=self._standing_notice())
        self._refresh_result()

    def _refresh_result(self) -> None:
        self._look_at_the_table()
        self._cancel("result")
        if not self.state.game.over:
            if self.in_view and self.state.record.is_one_board and self.state.game.guesses:
                self._start("preparing", self._prepare_result())
            return
        self._look_at_the_clock()
        record, result = self.state.record, self.state.result
        if len(record.game.answers) == 1:
            result = result._replace(meaning=meaning(record.game.answers[0], record.game.words))
        self._show_result(result)
        if self.in_view:
            self._start("result", self._ask_for_result(record))

    async def _prepare_result(self) -> None:
        """Load the AI while the player thinks, so that the result comes at once."""
        words, rules = self.words, self.state.record.game.rules
        await asyncio.sleep(PREPARE_SECONDS)
        with suppress(WordleError):
            await self.session.worker.run(lambda engine: engine.prepare_forecast(words, rules))

    async def _ask_for_result(self, record: Record) -> None:
        from wordle_tui.session.review import judge  # not at the top, for a quick start

        def show(**found: Any) -> None:
            self._show_result(self.state.result._replace(**found))

        worker, variant = self.session.worker, self.session.grading_for(record).variant_of(record)
        with suppress(WordleError):  # the game is over, and nobody has asked for this
            show(people=await forecast_for(self.session, record))
            if record.is_one_board and not why_no_review(record):
                # The review's own line, so that the two never differ.
                review = await judge(self.session, record, lambda step: show(ai_game=step.ai_game))
                drills = DrillSpec.after_game(record, review.grade)
                show(ai_game=review.ai_game, skill=review.skill, luck=review.luck, drills=drills)
            elif not self.state.result.ai_game:
                show(ai_game=await worker.run(lambda engine: engine.replay(record.game, variant)))

    def _show_result(self, result: GameResult) -> None:
        self._set(result=result, share=Share(self.state.record, result, self.session.settings))

    # Around the board: the stats, the other players and the clock

    def _count(self) -> None:
        if self.session.store.is_settled:
            stats = self.session.stats()
            self._set(stats=stats, today=today_of(self.session, stats))

    async def _count_drills(self) -> None:
        await asyncio.sleep(PREPARE_SECONDS * self.pace)  # so that the first frame comes first
        from wordle_tui.session.drills import drills_due

        self._set(drills_due=drills_due(self.session))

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
            self._notify(NoticeKind.DAMAGED_GAMES, count=damaged)

    async def _watch_the_table(self) -> None:
        """Keep the other players up to date. It pauses while the player types."""
        while True:
            typed = self.state.typed
            await asyncio.sleep(seconds_to_next_look(self.state.others))
            if typed == self.state.typed:
                self._look_at_the_table()

    def _look_at_the_table(self) -> None:
        others = other_players(self.session, self.state.record, self.state.others.seats)
        if others != self.state.others:
            self._set(others=others)

    async def _watch_the_clock(self) -> None:
        while True:
            self._look_at_the_clock()
            await asyncio.sleep(CLOCK_SECONDS)

    def _look_at_the_clock(self) -> None:
        dealer = self.session.dealer
        is_new_day, self._day = self._day != dealer.today, dealer.today
        if self._updated_on != self._day and (updater := self.session.updater):
            self._updated_on = self._day
            updater.fetch_last()
        if is_new_day:
            self._count()
        if is_new_day and dealer.today_waits():
            self._notify(NoticeKind.DAILY_IS_OUT, number=str(puzzle_number(self._day)))
        if self.state.game.over:
            minutes = None if dealer.today_waits() else minutes_to_midnight(dealer.now)
            if minutes != self.state.minutes_to_next:
                self._set(minutes_to_next=minutes)


def minutes_to_midnight(now: datetime) -> int:
    """The minutes until midnight, rounded up."""
    midnight = datetime.combine(now.date() + timedelta(1), time(), now.tzinfo)
    return -((now - midnight) // timedelta(minutes=1))


def _with_one_more(game: AnyGame) -> AnyGame | None:
    if game.won or len(game.guesses) >= MOST_GUESSES:
        return None
    return _with_limit(game, len(game.guesses) + 1)


def _with_limit(game: AnyGame, limit: int) -> AnyGame:
    rules = replace(game.rules, max_guesses=limit)
    return make_game(game.words, game.answers, rules, game.guesses)


def _is_harder(difficulty: Difficulty, record: Record) -> bool:
    return DIFFICULTIES.index(difficulty) > DIFFICULTIES.index(record.game.rules.difficulty)


def _at_difficulty(record: Record, difficulty: Difficulty) -> Record:
    game = record.game
    if game.guesses and _is_harder(difficulty, record):
        raise ActionRefused(NoticeKind.HARDER_FROM_NEXT_GAME, difficulty=difficulty)
    rules = game.rules.at(difficulty)
    return replace(record, game=make_game(game.words, game.answers, rules, game.guesses))
