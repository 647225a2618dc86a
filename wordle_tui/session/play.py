"""The game, with its hints and auto-play."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePath

from wordle_tui.core.bundled import DEFAULT, LABELS
from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import counted
from wordle_tui.core.record import Kind, Record
from wordle_tui.core.rules import DIFFICULTIES, MOST_GUESSES
from wordle_tui.core.stats import Stats
from wordle_tui.session.activity import Notice, Tone
from wordle_tui.session.ending import Ending, countdown, first_ending, full_ending, verdict
from wordle_tui.session.friends import keep_looking, may_choose_a_name, seats_at
from wordle_tui.session.heat import move
from wordle_tui.session.hints import GENTLE_LEVELS, Hint, Question, Rating, follow_hints, rate_typed
from wordle_tui.session.lanes import Lane
from wordle_tui.session.match import Match, MatchState
from wordle_tui.session.menu import opening_game
from wordle_tui.session.review import why_no_review
from wordle_tui.session.session import Session, Setup, next_of
from wordle_tui.session.share import PLAIN_SQUARES, share_text, squares_for
from wordle_tui.session.thinker import QUICK
from wordle_tui.store.settings import HINT_LEVELS
from wordle_tui.store.tables import Seat

LETTER_SECONDS, TURN_SECONDS = 0.08, 0.7  # the pace of auto-play
CLOCK_SECONDS = 5
SEATS_SHOWN, CROWD = 8, 20


@dataclass(frozen=True, kw_only=True)
class PlayState(MatchState):
    stats: Stats
    hint: Hint | None = None
    rating: Rating | None = None
    auto: bool = False  # the AI is playing
    ending: Ending = Ending()
    share: str = ""  # once the game is over
    countdown: str = ""  # once today's puzzle is done
    seats: tuple[Seat, ...] = ()  # a few of the others at this word, on a server
    others: int = 0  # how many there are
    invitation: bool = False  # to choose a name


class Play(Match[PlayState]):
    pace = 1.0  # of auto-play; 0 for no pauses

    def __init__(self, session: Session, record: Record | None = None, hints: bool = False) -> None:
        record = record or opening_game(session)
        super().__init__(session, PlayState(record, stats=session.stats()))
        self._hints_on, self._difficulty = hints, session.settings.difficulty
        self._day = session.today
        self._greet()
        if damaged := session.store.set_aside:
            self._warn(f"{counted(damaged, 'damaged game')} set aside")

    def enter(self) -> None:
        super().enter()
        if self._difficulty != (difficulty := self.session.settings.difficulty):
            self._difficulty = difficulty
            self._switch_difficulty(difficulty)
        self._set(stats=self.session.stats())
        self._refresh_hint()
        self._refresh_ending()
        self._start("clock", self._watch_the_clock())
        if self.session.leaderboard:
            self._start("table", keep_looking(self._look_at_the_table))

    def leave(self) -> None:
        super().leave()
        self.stop()

    # Typing

    def write(self, text: str) -> None:
        if not self.state.auto:
            super().write(text)

    def take(self, word: str) -> None:
        super().take(word)
        self._refresh_rating()

    def submit(self) -> None:
        if not self.state.auto:
            super().submit()

    # Games

    def open(self, record: Record, as_it_is: bool = False) -> None:
        """A game that has not begun takes the settings' difficulty, unless `as_it_is`."""
        self.stop()
        # Hints left on would count a daily puzzle as helped before the player could say no.
        self._hints_on &= not record.is_puzzle
        self._set(record=record, typed="", notice=Notice(), alert=None, ending=Ending())
        self._greet(as_it_is)
        self._look_at_the_table()
        self._refresh_hint()
        self._refresh_ending()

    def new_game(self, record: Record | None = None) -> None:
        """A plain practice game, or one from the menu."""
        left = self.state.game
        self.open(record or self.session.new_game(), as_it_is=True)
        if left.guesses and not left.over and left != self.state.game:
            self._set(notice=Notice("The last game waits in 8 History"))

    def open_today(self) -> None:
        self.open(self.session.daily(self.session.today))

    def undo(self) -> None:
        self.stop()
        try:
            self.state.record.undo()
        except WordleError as error:
            self._say(str(error))
        else:
            self._commit(Record.undo, typed="")

    def to_review(self) -> Record | None:
        if reason := why_no_review(self.state.record):
            self._say(reason)
            return None
        return self.state.record

    def share(self) -> str:
        """The text for the front end to copy."""
        self._set(notice=Notice(f"{verdict(self.state.game)} Result copied.", Tone.RESULT))
        return self.state.share

    def parting_text(self, has_emoji: bool) -> str:
        """The grid to leave in the scrollback: of this game, or else of today's puzzle."""
        session, record, ending = self.session, self.state.record, self.state.ending
        if not record.game.guesses:
            record, ending = session.daily(session.today), Ending()
        squares = squares_for(session.settings) if has_emoji else PLAIN_SQUARES
        scores = ending.scores * session.settings.share_scores
        return share_text(record, squares, scores) * bool(record.game.guesses)

    # Hints

    @property
    def price_of_help(self) -> str:
        """What a front end must tell the player, and get a yes to, before the AI helps."""
        record = self.state.record
        if record.assisted or record.game.over or not record.is_puzzle:
            return ""
        return f"{record.title} will count as helped, for good, and add nothing to your streak."

    def toggle_hints(self) -> None:
        self._hints_on = not self._hints_on
        self._refresh_hint()

    def take_top_hint(self) -> None:
        hint = self.state.hint
        if hint and hint.suggestions:
            self.take(hint.suggestions[0].word)
        elif hint and hint.question.level in GENTLE_LEVELS:
            self._say("Choose the level best to see words")
        elif not (hint or self.state.game.over):
            self._say("Press 1 for hints first")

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

    # Auto-play

    def start_auto(self) -> None:
        if not (self.state.auto or self.state.game.over):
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
        thinker, error = self.session.thinker, ""
        # Against the adversary, a strategy that ignores the clues would go on for ever.
        for _ in range(MOST_GUESSES):
            if self.state.game.over or error:
                break
            settings = self.session.settings
            name = settings.strategy
            self._set(typed="", notice=Notice(f"{name} is playing; 2 stops it"))
            await asyncio.sleep(TURN_SECONDS * self.pace)
            self._cancel("hint")  # its search would keep the move waiting
            job = partial(move, thinker, Lane(name, self.state.game), settings.vocabulary)
            try:
                await self._type_out((await thinker.run(job, name)).game.guesses[-1])
            except WordleError as fault:
                error = str(fault)
        self._set(auto=False, notice=self._standing_notice())
        self._refresh_hint()
        if error:
            self._warn(error)

    async def _type_out(self, word: str) -> None:
        for letters in range(1, len(word) + 1):
            self.take(word[:letters])
            await asyncio.sleep(LETTER_SECONDS * self.pace)
        self.take(word)
        if not self.state.record.ai_played:
            self._commit(lambda old: replace(old, ai_played=old.ai_played or not old.game.over))
        self._submit(repeats=True)

    def _record_changed(self, old: Record) -> None:
        record = self.state.record
        self._set(caption=_caption(self.state))
        self.session.on_show = Setup.of(record.game)
        if record.game.over:
            self._set(stats=self.session.stats())
        if record.game.over or (self.state.alive and not self.state.auto):
            self._set(notice=self._standing_notice())
        if old.game != record.game:
            self._refresh_hint()
            self._refresh_ending()

    def _standing_notice(self) -> Notice:
        game = self.state.game
        return Notice(verdict(game), Tone.RESULT) if game.over else Notice(self.state.alive)

    def _look_at_the_table(self) -> None:
        record = self.state.record
        invitation = (
            record.kind == Kind.DAILY and record.game.over and may_choose_a_name(self.session)
        )
        seats = seats_at(self.session, record)
        crowded = sum(not seat.result for seat in seats) >= CROWD
        # In a crowd, newcomers would push each other off the panel too fast to follow.
        staying = {seat.name for seat in self.state.seats if crowded}
        shown = tuple(sorted(seats, key=lambda seat: seat.name not in staying)[:SEATS_SHOWN])
        seen = {"seats": shown, "others": len(seats), "crowded": crowded, "invitation": invitation}
        if any(getattr(self.state, name) != value for name, value in seen.items()):
            self._set(**seen)

    def _refresh_ending(self) -> None:
        self._cancel("ending")
        if not self.state.game.over:
            return
        self._look_at_the_clock()
        self._look_at_the_table()
        self._show_ending(
            self.state.ending if self.state.ending.ai else first_ending(self.state.game)
        )
        if self.in_view and not self.state.ending.ai:
            self._start("ending", self._ask_for_ending(self.state.record))

    async def _ask_for_ending(self, record: Record) -> None:
        thinker, variant = self.session.thinker, self.session.variant_of(record)
        with suppress(WordleError):  # the game is over, and nobody has asked for this
            self._show_ending(
                await thinker.run(lambda: full_ending(record.game, variant, thinker.prover))
            )

    def _show_ending(self, ending: Ending) -> None:
        session, record = self.session, self.state.record
        kept = session.store.get(record.id)
        if ending.scores and kept and kept.skill is not None:  # a review may have proven it
            ending = replace(ending, skill=kept.skill)
        scores = ending.scores * session.settings.share_scores
        self._set(ending=ending, share=share_text(record, squares_for(session.settings), scores))

    async def _watch_the_clock(self) -> None:
        while True:
            self._look_at_the_clock()
            await asyncio.sleep(CLOCK_SECONDS)

    def _look_at_the_clock(self) -> None:
        session = self.session
        is_new_day, self._day = self._day != session.today, session.today
        if is_new_day and session.today_waits():
            number = puzzle_number(self._day)
            self._set(notice=Notice(f"Daily #{number} is out: press 0", Tone.RESULT))
        if self.state.game.over:
            left = "" if session.today_waits() else countdown(session.clock())
            if left != self.state.countdown:
                self._set(countdown=left)

    def _refresh_hint(self) -> None:
        """The old hint goes at once, so a stale one is never on show."""
        wanted = (self._hints_on or self.state.auto) and self.in_view
        if wanted and not self.state.game.over:
            self._mark_assisted()
        self._cancel("hint")
        game, settings = self.state.game, self.session.settings
        if not wanted or game.over:
            self._show_hint(None)
            return
        variant = self.session.variant(game.words, game.rules)
        question = Question(variant, game.boards[0].clues, settings.strategy, settings.hint_level)
        if game.boards[1:]:
            question = replace(question, clues=(), boards=self.state.open_boards)
        self._show_hint(Hint(question))
        self._start("hint", self._follow_hints(question))

    async def _follow_hints(self, question: Question) -> None:
        try:
            await follow_hints(self.session.thinker, question, self._show_hint)
        except WordleError as error:
            self._show_hint(Hint(question, error=str(error)))

    def _show_hint(self, hint: Hint | None) -> None:
        self._set(hint=hint, rating=self.state.rating if hint and hint.advice else None)
        self._refresh_rating()

    def _refresh_rating(self) -> None:
        state = self.state
        if state.rating and state.rating.word == state.typed:
            return
        self._cancel("rating")
        if state.rating:
            self._set(rating=None)
        if state.hint and state.hint.advice and len(state.typed) == state.game.words.length:
            self._start("rating", self._rate(partial(rate_typed, state.hint.advice, state.typed)))

    async def _rate(self, job: Callable[[], Rating]) -> None:
        with suppress(WordleError):  # the hint has said, or will say, that the AI's time is up
            self._set(rating=await self.session.thinker.run(job, QUICK))

    def _mark_assisted(self) -> None:
        if not self.state.record.assisted:
            self._commit(lambda old: replace(old, assisted=old.assisted or not old.game.over))

    def _switch_difficulty(self, difficulty: str) -> None:
        record, game = self.state.record, self.state.game
        is_fixed = game.over or game.boards[1:] or record.kind == Kind.CHALLENGE
        if is_fixed or difficulty == game.rules.difficulty:
            return
        try:
            _at_difficulty(record, difficulty)
        except WordleError as error:
            self._say(str(error))
        else:
            self._commit(lambda record: _at_difficulty(record, difficulty))

    def _greet(self, as_it_is: bool = False) -> None:
        record, session = self.state.record, self.session
        session.on_show = Setup.of(record.game)
        self._set(caption=_caption(self.state), notice=self._standing_notice())
        is_expected = record.kind == Kind.SET or record.id == session.daily_id(session.today)
        if record.game.guesses and not (is_expected or record.game.over or self.state.alive):
            self._set(notice=Notice("Game resumed; 0 opens today's puzzle"))
        if not as_it_is and _is_harder(session.settings.difficulty, record):
            self._switch_difficulty(session.settings.difficulty)


def _is_harder(difficulty: str, record: Record) -> bool:
    return DIFFICULTIES.index(difficulty) > DIFFICULTIES.index(record.game.rules.difficulty)


def _at_difficulty(record: Record, difficulty: str) -> Record:
    (game,) = record.game.boards
    if game.guesses and _is_harder(difficulty, record):
        raise WordleError(f"{difficulty.capitalize()} mode starts with the next game")
    return replace(record, game=replace(game, rules=game.rules.at(difficulty)))


def _caption(state: PlayState) -> str:
    record, rules, name = state.record, state.game.rules, state.words.name
    listed = LABELS.get(name, PurePath(name).name) * (name != DEFAULT)
    parts = record.title, state.alive, listed, rules.difficulty * rules.hard, record.help_taken
    return " · ".join(filter(None, parts))
