"""A round of drills, a line at a time."""

from collections.abc import Callable

from wordle_tui.actions import Action, Leave, Open, Say
from wordle_tui.actions.pages import DRILL
from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr
from wordle_tui.messages import spoken
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.drills import drill_report, round_report, say_drill
from wordle_tui.messages.notices import say_notice
from wordle_tui.plain.console import commands_of, help_lines
from wordle_tui.records.drills import DrillSpec
from wordle_tui.session.drilling import Drilling, DrillState, Phase
from wordle_tui.session.notices import Notice
from wordle_tui.session.session import Session

COMMANDS = commands_of(DRILL)
OTHER_NAMES = {"hint": "nudge", "1": "nudge", "2": "play", "?": "help", "quit": "stop"}


class DrillRound:
    """A round of drills in plain mode. A guess after a verdict is a second try."""

    takes_a_paste = False

    def __init__(self, session: Session, spec: DrillSpec, say: Callable[..., None]) -> None:
        self._drilling, self._say = Drilling(session, spec), say
        self._heard, self.goes_on = self._drilling.state, True
        self._drilling.on_change = self._tell_changes

    @property
    def prompt(self) -> str:
        state = self._drilling.state
        if state.phase is Phase.ANSWERED:
            return tr("Try again, /play it out, or Enter for the next:")
        return tr("Enter for the next:") if state.game.over else tr("Your guess:")

    async def begin(self) -> None:
        self._say(tr("A round of drills. Type a guess, or /help for the commands."))
        self._drilling.enter()
        await self._drilling.settled("drill")

    async def take(self, line: str) -> None:
        state, name = self._drilling.state, line.lstrip("/:").lower()
        name = OTHER_NAMES.get(name, name)
        if not line and (state.phase is Phase.ANSWERED or state.game.over):
            self._drilling.go_on()
        elif name in COMMANDS and line not in state.words:
            self._run(COMMANDS[name])
        elif (word := state.words.language.fold(line)).isalpha():
            self._drilling.try_again()
            self._drilling.take(word)
            self._drilling.submit()
        elif not line and state.phase is Phase.PLAYING_OUT:
            self._say(tr("Guess on, or type /next."))
        elif line:
            self._say(tr("That is no word and no command. /help lists the commands"))
        await self._drilling.settled("drill")

    async def end(self) -> None:
        self._stop()

    def _run(self, action: Action[Drilling]) -> None:
        try:
            request = action.run(self._drilling)
        except WordleError as error:
            request = Say([say_notice(Notice.of(error))])
        match request:
            case Say(lines):
                self._say(*lines)
            case Open.HELP:
                self._say(*help_lines(COMMANDS, self._drilling.session, {}))
            case Leave.BACK:
                self._stop()

    def _tell_changes(self, state: DrillState) -> None:
        old, self._heard = self._heard, state
        if state.alert and state.alert is not old.alert:
            self._say(say_notice(state.alert))
        if state.number != old.number:
            self._say(*say_drill(state))
        elif state.game != old.game:
            self._say(*spoken.turn(state.game, len(state.game.guesses) - 1))
        if state.notice and state.notice is not old.notice:
            self._say(say_notice(state.notice))
        if state.drill and state.verdict and state.verdict is not old.verdict:
            self._say(*spoken_lines(drill_report(state, state.drill)))
        if state.phase is Phase.DONE:
            self._stop()
            self._say(*spoken_lines(round_report(state, self._drilling.session.today)))

    def _stop(self) -> None:
        self.goes_on = False
        self._drilling.close()
