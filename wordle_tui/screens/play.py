"""The game."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages.games import (
    caption,
    invitation,
    price_of_giving_up,
    price_of_help,
    question_before,
)
from wordle_tui.messages.options import languages, offer_of_a_daily
from wordle_tui.messages.result import share_in_words, share_text
from wordle_tui.records.record import Kind, Record
from wordle_tui.screens.directory import page
from wordle_tui.screens.match import TYPING_KEYS, MatchPage
from wordle_tui.session.activity import State
from wordle_tui.session.new_game import challenge_with, chosen, daily_in, language_to_offer
from wordle_tui.session.play import Help, Play, PlayState
from wordle_tui.session.review import why_no_review
from wordle_tui.widgets.ai_panel import AIPanel
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.entries import Entry
from wordle_tui.widgets.side_panel import StatsPanel

# The keys on the bar, by their actions.
PLAYING = ("stop", "hints", "undo", "auto", "page('race')", "new", "menu")
WITH_HINTS = ("hints", "top_hint", "next_level(1)", "undo", "auto", "menu")
OVERTIME = ("reveal", "new", "menu")
OVER = ("share", "review", "drill", "new", "menu")


class PlayScreen(MatchPage[Play]):
    BINDINGS = [
        key("1", "hints", tr_later("Hints"), help=tr_later("hints on or off")),
        key("2", "auto", tr_later("Auto"), help=tr_later("the AI plays, or stops")),
        key("2", "stop", tr_later("Stop")),
        key("3", "page('race')", tr_later("Watch a race"), help=tr_later("watch the AIs race")),
        key("4", "page('stats')", help=tr_later("stats")),
        key("5", "new", tr_later("New"), help=tr_later("new practice game")),
        key("6", "page('settings')", help=tr_later("settings")),
        key("7", "review", tr_later("Review"), help=tr_later("review a finished game")),
        key("8", "history", help=tr_later("history, missed dailies")),
        key("9", "page('solver')", help=tr_later("solve another puzzle")),
        key("0", "today", help=tr_later("today's puzzle")),
        key("plus", "new_game", display="+", help=tr_later("other games")),
        key("asterisk", "drill", tr_later("Drill"), "*", tr_later("a round of drills")),
        key("number_sign", "page('handicap')", display="#", help=tr_later("your handicap")),
        key("equals_sign", "ranks", display="=", help=tr_later("the leaderboard")),
        key("ctrl+g", "give_up", display="^G", help=tr_later("give up")),
        key("ctrl+z", "undo", tr_later("Undo"), "^Z", tr_later("undo, with the adversary")),
        key("tab", "top_hint", tr_later("Take it"), "Tab", tr_later("type the top hint")),
        key("up", "next_level(-1)"),
        key("down", "next_level(1)", tr_later("Level"), "↑↓", tr_later("level of hints")),
        key("escape", "stop"),
        key("enter", "reveal", tr_later("Show the word"), display="Enter"),
        key("enter", "share", tr_later("Share"), display="Enter"),
        *TYPING_KEYS,
    ]

    def caption_of(self, state: PlayState) -> list[str]:
        return caption(state.record)

    def body(self) -> ComposeResult:
        yield from self.stage(Board(), AIPanel(), StatsPanel())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self.activity.state
        is_kept, reveals = state.record.game.over, state.is_in_overtime and not state.typed
        offered = {
            "auto": not (state.auto or is_kept),
            "stop": state.auto,
            "give_up": not state.game.over,
            "reveal": reveals,
            "share": state.game.over,
            "share_in_words": state.game.over,
            "submit": not (state.game.over or reveals),
            "ranks": self.session.leaderboard is not None,
            "undo": state.record.game.can_undo,
        }
        return offered.get(action, True)

    def is_in_the_menu(self, action: str) -> bool:
        record = self.activity.state.record
        offered = {"hints": not record.game.over, "review": not why_no_review(record)}
        return offered.get(action, super().is_in_the_menu(action))

    def deciding_keys(self, state: PlayState) -> object:
        level = state.hint and state.hint.question.level
        return (
            state.auto,
            state.game.over,
            state.is_in_overtime and not state.typed,
            state.record.id,
            level,
        )

    def today_is_elsewhere(self) -> bool:
        is_here = self.activity.state.record.id == self.session.dealer.daily_id()
        return not is_here and super().today_is_elsewhere()

    def keys_for_the_bar(self) -> list[Binding]:
        state, keys = self.activity.state, {each.action: each for each in self.keys_on_offer()}
        wanted: Sequence[str] = WITH_HINTS if state.hint and not state.auto else PLAYING
        if state.record.game.over:
            wanted = OVERTIME if state.is_in_overtime else OVER
        if state.hint and state.hint.question.level != "best":
            del keys["top_hint"]
        return [keys[action] for action in wanted if action in keys and self.is_in_the_menu(action)]

    def watch_state(self, old: State, new: State) -> None:
        super().watch_state(old, new)
        self.set_class(self.activity.state.hint is not None, "-panel")

    def action_drill(self) -> None:
        self.open_drills(self.activity.state.ending.drills)

    def action_new(self) -> None:
        self.activity.new_game()

    async def action_today(self) -> None:
        self.activity.open_today()

    def action_new_game(self) -> None:
        def start(record: Record | None) -> None:
            if record:
                self.activity.new_game(record)

        self.app.push_screen(page("new game", self.session), start)

    def offer_a_language(self) -> None:
        if self.activity.state.record.kind == Kind.DAILY and (
            name := language_to_offer(self.session)
        ):
            self._confirm(*offer_of_a_daily(), partial(self._start_in, name))

    def _start_in(self, language: str) -> None:
        self.activity.new_game(daily_in(self.session, language))

    def action_language(self) -> None:
        entries = [Entry(name, about, stored) for stored, (name, about) in languages().items()]
        self.pick(tr("Language"), entries, chosen(self.session)["language"], self._start_in)

    def action_challenge(self, code: str) -> None:
        self.activity.new_game(self.session.dealer.challenge(code))

    def action_play_challenge(self) -> None:
        question = tr("Type or paste the code, such as {code}.", code="NZH-MMG-T99")
        self._ask(tr("Play a challenge"), question, self.action_challenge)

    def action_make_challenge(self) -> None:
        def make(word: str) -> None:
            code = challenge_with(self.session, word, self.activity.state.record)
            self.app.copy_to_clipboard("\n".join(invitation(code)))
            self.activity.tell_of_challenge(code)

        question = tr("Which word shall your friend guess?")
        if self.activity.state.game.over:
            question = tr("Which word shall your friend guess? With none, it is this game's.")
        self._ask(tr("Make a challenge"), question, make)

    def action_give_up(self) -> None:
        def give_up() -> None:
            self.activity.give_up()
            if not why_no_review(record := self.activity.state.record):
                self.open_review(record)

        if self.activity.state.is_in_overtime:
            self.activity.reveal()
        else:
            self._confirm(tr("Give up?"), price_of_giving_up(self.activity.state.record), give_up)

    def action_reveal(self) -> None:
        if not self.is_double_press():
            self.activity.reveal()

    def action_ranks(self) -> None:
        state = self.activity.state
        name = "table" if state.record.kind == Kind.CHALLENGE else "leaderboard"
        self.app.push_screen(page(name, self.session, state.record))
        if state.others.invitation and not self.session.settings.invited:
            self.session.change(invited=True)
            self.action_page("name")

    def action_undo(self) -> None:
        self.activity.undo()

    def action_history(self) -> None:
        def resume(record: Record | None) -> None:
            if record:
                self.activity.open(record)

        self.app.push_screen(page("history", self.session), resume)

    def action_review(self) -> None:
        if record := self.activity.to_review():
            self.open_review(record)

    def action_share(self) -> None:
        if not self.is_double_press() and (share := self.activity.share()):
            self.app.copy_to_clipboard(share_text(share))
            # A terminal may ignore the copy and never say so: the text must be on show.
            if not self.query_one(StatsPanel).shows_share_text:
                shown = share_text(share, has_emoji=not self.query_one(Board).look.console)
                self.app.push_screen(page("share", self.session, shown))

    def action_share_in_words(self) -> None:
        if share := self.activity.share():
            self.app.copy_to_clipboard(text := share_in_words(share))
            self.app.push_screen(page("share", self.session, text))

    def action_cursor(self, step: int) -> None:
        """With hints on and nothing typed, the arrows choose the strategy."""
        if self.activity.state.hint and not self.activity.state.typed:
            self.activity.step_strategy(step)
        else:
            super().action_cursor(step)

    def action_hints(self) -> None:
        self._ask_for(Help.HINTS)

    def action_top_hint(self) -> None:
        self.activity.take_top_hint()

    def action_strategy(self, step: int) -> None:
        self.activity.step_strategy(step)

    def action_next_level(self, step: int) -> None:
        self.activity.step_level(step)

    def action_level(self, level: str) -> None:
        self.activity.set_level(level)

    def action_auto(self) -> None:
        self._ask_for(Help.AUTO_PLAY)

    def action_stop(self) -> None:
        self.activity.stop()

    def _ask_for(self, help: Help) -> None:
        if not self.activity.ask_for(help):
            question = question_before(help, self.session.settings.hint_level)
            price = price_of_help(self.activity.state.record)
            self._confirm(question, price, partial(self.activity.answer, agrees=True))

    def _confirm(self, question: str, price: str, agreed: Callable[[], object]) -> None:
        def answered(answer: bool | str | None) -> None:
            if answer is True:
                agreed()
            self.activity.answer(agrees=False)
            if isinstance(answer, str):
                self.activity.write(answer)

        self.app.push_screen(page("consent", self.session, question, price), answered)

    def _ask(self, title: str, question: str, take: Callable[[str], object]) -> None:
        self.app.push_screen(page("question", self.session, title, question, take))
