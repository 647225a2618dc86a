"""A round of drills, a line at a time."""

from collections.abc import Callable

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages import drills, spoken
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.drills import drill_report, drill_title, round_report
from wordle_tui.messages.notices import say_notice
from wordle_tui.session.drilling import Drilling, DrillState, Phase
from wordle_tui.session.drills import DrillSpec
from wordle_tui.session.session import Session

COMMANDS = {
    "nudge": tr_later("gives a nudge"),
    "show": tr_later("gives the best guess"),
    "play": tr_later("plays the position out, from your guess"),
    "next": tr_later("goes on, as an empty line does after a verdict"),
    "board": tr_later("repeats the position"),
    "letters": tr_later("says what is known of the letters"),
    "stop": tr_later("ends the round"),
    "help": tr_later("lists these"),
}
OTHER_NAMES = {"hint": "nudge", "1": "nudge", "2": "play", "?": "help", "quit": "stop"}


class DrillRound:
    """Each command is a method named do_NAME. Another guess after a verdict is another try."""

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
            self.do_next()
        elif name in COMMANDS and line not in state.words:
            getattr(self, f"do_{name}")()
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
        self.do_stop()

    def _tell_changes(self, state: DrillState) -> None:
        old, self._heard = self._heard, state
        if state.alert and state.alert is not old.alert:
            self._say(say_notice(state.alert))
        if state.number != old.number:
            self.do_board()
        elif state.game != old.game:
            self._say(*spoken.turn(state.game, len(state.game.guesses) - 1))
        if state.notice and state.notice is not old.notice:
            self._say(say_notice(state.notice))
        if state.drill and state.verdict and state.verdict is not old.verdict:
            self._say(*spoken_lines(drill_report(state, state.drill)))
        if state.phase is Phase.DONE:
            self._sum_up(state)

    def _sum_up(self, state: DrillState) -> None:
        self.do_stop()
        self._say(*spoken_lines(round_report(state, self._drilling.session.today)))

    def do_board(self) -> None:
        state = self._drilling.state
        if drill := state.drill:
            self._say(f"{drills.progress(state)}: {drill_title(drill)}.")
            self._say(*spoken.boards(state.game), *spoken_lines(drill_report(state, drill)))

    def do_letters(self) -> None:
        self._say(*spoken.letters(self._drilling.state.game))

    def do_nudge(self) -> None:
        self._drilling.nudge()
        if drill := self._drilling.state.drill:
            self._say(drills.nudge(drill))

    def do_show(self) -> None:
        if self._drilling.state.phase is Phase.PLAYING_OUT:
            self._say(tr("Guess on, or type /next."))
        self._drilling.try_again()
        self._drilling.show_best()

    def do_play(self) -> None:
        self._after_a_guess(self._drilling.play_out)

    def do_next(self) -> None:
        self._after_a_guess(self._drilling.go_on)

    def do_stop(self) -> None:
        self.goes_on = False
        self._drilling.close()

    def do_help(self) -> None:
        self._say(*(f"/{name} {tr(job)}." for name, job in COMMANDS.items()))

    def _after_a_guess(self, step: Callable[[], None]) -> None:
        if self._drilling.state.phase is Phase.ASKING:
            self._say(tr("Guess first, or type /show."))
        else:
            step()
