"""The player in the race: turn by turn against the chosen AIs, on the same word."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.reactive import var

from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import display
from wordle_tui.core.race import Lane
from wordle_tui.core.record import Kind, Record
from wordle_tui.core.stats import race_outcome
from wordle_tui.screens.game_page import TYPING_KEYS, GamePage
from wordle_tui.screens.heat import Heat
from wordle_tui.screens.page import BACK, Page
from wordle_tui.screens.racers import RacersScreen
from wordle_tui.screens.review import ReviewScreen
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key, Notice, NoticeLine
from wordle_tui.widgets.keyboard import Keyboard
from wordle_tui.widgets.lanes import Lanes
from wordle_tui.widgets.menu import Sheet
from wordle_tui.widgets.state import PlayState
from wordle_tui.widgets.text import Line, Span, centre, flow


class DuelScreen(GamePage):
    """The AIs play their whole games at once, and a row is shown for each of the player's."""

    lanes: var[Sequence[Lane]] = var((), init=False)

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.resume_or_new(Kind.RACE))
        self.set_reactive(Page.caption, "You against the AI")
        self._rivals: list[Lane] = []

    def body(self) -> ComposeResult:
        self.tally = Sheet(self._tally, id="tally")
        yield self.tally
        yield Lanes().data_bind(DuelScreen.lanes)
        yield NoticeLine().data_bind(Page.notice)
        yield Keyboard().data_bind(GamePage.state)

    def keys(self) -> list[Key]:
        opponents = Key("tab", "racers", "Tab", "Opponents")
        if self.state.game.over:
            return [
                BACK,
                Key("5", "new", "5", "Again"),
                Key("7", "review", "7", "Review"),
                opponents,
            ]
        # Opponents are fixed by the first guess, so that a losing race cannot be wriggled out of.
        return [BACK, *TYPING_KEYS, *[opponents] * (not self.state.game.guesses)]

    def on_screen_resume(self) -> None:
        if not self.state.game.over or not self.state.record.rivals:
            self._line_up()

    def watch_state(self, old: PlayState, new: PlayState) -> None:
        super().watch_state(old, new)
        self._show()

    def record_changed(self, old: Record) -> None:
        record = self.state.record
        if not record.rivals and record.game.guesses:
            self._keep_results()
        if record.game.over:
            self.notice = Notice(_summary(self.state.record), "toast")
            self.tally.redraw()

    def action_new(self) -> None:
        self.notice, self.state = Notice(), PlayState(self.session.new_game(Kind.RACE))
        self._line_up()

    def action_review(self) -> None:
        self.open(ReviewScreen(self.session, self.state.record))

    def action_racers(self) -> None:
        self.open(RacersScreen(self.session))

    def _line_up(self) -> None:
        record, known = self.state.record, self.session.strategies
        names = [name for name, _ in record.rivals if name in known] or self.session.settings.racers
        self._rivals = [Lane(name, replace(record.game, guesses=())) for name in names]
        self.start(self._let_rivals_play)
        self.tally.redraw()
        self._show()

    async def _let_rivals_play(self) -> None:
        heat = Heat(self.session.thinker, self._rivals)
        try:
            while not heat.done:
                await heat.turn()
                self._rivals = list(heat.lanes)
                self._show()
        except WordleError as error:
            self.notice = Notice(str(error), "warning")
        if heat.error:
            self.notice = Notice(heat.error, "warning")
        if self.state.game.guesses:
            self._keep_results()

    def _keep_results(self) -> None:
        games = {lane.name: lane.game for lane in self._rivals if not lane.error}
        if games and all(game.over for game in games.values()):
            rivals = tuple((name, len(game.guesses) * game.won) for name, game in games.items())
            self.commit(lambda record: replace(record, rivals=rivals))

    def _show(self) -> None:
        game = self.state.game
        rivals = self._rivals if game.over else [r.up_to(len(game.guesses)) for r in self._rivals]
        self.lanes = [Lane("you", game, typed=self.state.typed), *rivals]

    def _tally(self, width: int) -> list[Line]:
        records, items = self.session.stats().rivals, [[Span("won-drawn-lost", "muted")]]
        for lane in self._rivals:
            counts = [records.get(lane.name, Counter())[end] for end in ("won", "drawn", "lost")]
            items.append([Span(f"{lane.name} "), Span("-".join(map(str, counts)), "strong")])
        return [centre(line, width) for line in flow(items, width, 2)]


def _summary(record: Record) -> str:
    outcomes = [race_outcome(record, guesses) for _, guesses in record.rivals]
    counts = [f"{end} {outcomes.count(end)}" for end in ("won", "drawn", "lost") if end in outcomes]
    return f"The word was {display(record.game.answer)}. {', '.join(counts).capitalize()}".strip()
