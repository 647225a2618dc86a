"""What a line means: a guess, or one of the game's actions with any words after its name."""

from collections.abc import Callable

from wordle_tui.actions import (
    Ask,
    AskForText,
    Choose,
    Confirm,
    Copy,
    Leave,
    Open,
    OpenDrills,
    OpenGame,
    OpenLeague,
    OpenRanks,
    OpenReal,
    OpenReview,
    OpenTable,
    Request,
    Say,
    Tell,
)
from wordle_tui.actions import game as game_actions
from wordle_tui.actions.game import GAME
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import BLANK
from wordle_tui.core.text import unaccented
from wordle_tui.core.translation import set_language, tr
from wordle_tui.messages import games, spoken
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.games import aim
from wordle_tui.messages.hints import analysis_report, hint_report
from wordle_tui.messages.league import league_report, league_text
from wordle_tui.messages.notices import save_warning, say_notice
from wordle_tui.messages.result import result_report
from wordle_tui.messages.today import today_report
from wordle_tui.plain import choices, reports
from wordle_tui.plain.console import commands_of, help_lines
from wordle_tui.plain.drills import DrillRound
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.league import league_of
from wordle_tui.session.new_game import is_code, language_to_offer
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.play import Play, PlayState
from wordle_tui.session.real import fetched_game
from wordle_tui.session.session import Session
from wordle_tui.session.solver import keep_entered, solve

PROOF_SECONDS = 3  # that a hint or a review waits for a proof, once it has an estimate
FETCH_SECONDS = 3  # that the start waits for the real puzzle
COMMANDS = commands_of(GAME, choices.DELETE)
OTHER_NAMES = {"?": "help", "hints": "hint", "exit": "quit", "1": "hint", "2": "auto", "0": "today"}
# These end the guessing on after a loss, and so say the word first.
AFTER_OVERTIME = (
    "review",
    "share",
    "today",
    "real",
    "language",
    "new",
    "challenge",
    "code",
    "quit",
)
AGREES = {"yes": True, "y": True, "no": False, "n": False}


class Conversation:
    def __init__(
        self, session: Session, record: Record | None, hints: bool, say: Callable[..., None]
    ) -> None:
        self.goes_on = True
        set_language(session.interface)
        session.on_settings = lambda: set_language(session.interface)
        self._session, self._say, self._hints_always = session, say, hints
        self._play = Play(session, record)
        self._play.pace = 0
        self._heard, self._save_warning = self._play.state, ""
        self._told: AnyGame | None = None  # the game whose end was last told
        self._round: DrillRound | None = None
        self._question: Confirm | None = None  # while it waits for a yes or no
        self._wanted_text: AskForText | None = None  # while it waits for a paste

    @property
    def takes_a_paste(self) -> bool:
        return self._wanted_text is not None

    @property
    def prompt(self) -> str:
        state, game = self._play.state, self._play.state.game
        if self._round:
            return self._round.prompt
        if self._wanted_text:
            return tr("Paste the text, and end with a line that has only a full stop:")
        if self._question:
            return tr("Yes or no:")
        if state.is_in_overtime:
            return tr("Guess {number}, or Enter:", number=len(game.guesses) + 1)
        if game.over:
            return tr("Command:")
        if game.limit:
            return tr("Guess {number} of {limit}:", number=len(game.guesses) + 1, limit=game.limit)
        return tr("Guess {number}:", number=len(game.guesses) + 1)

    async def begin(self) -> None:
        self._say(
            tr("Wordle. Type a guess, or /help for the commands."), *self._session.config.notes
        )
        notice = self._play.state.notice
        if notice and notice.kind in (NoticeKind.DAMAGED_GAMES, NoticeKind.LAST_GAME_WAITS):
            self._say(say_notice(notice))
        if self._play.state.record.kind == Kind.DAILY and (
            name := language_to_offer(self._session)
        ):
            # Translators: say "in French", or whichever this catalogue's language is.
            self._say(
                tr(
                    "For the daily word in this language, type {command}",
                    command=f"/new {name.lower()} daily",
                )
            )
        self._play.enter()
        await self._play.settled("real", "due", seconds=FETCH_SECONDS)
        self._play.stop_waiting()
        if self._play.state.alert:
            self._say(say_notice(self._play.state.alert))
        self._heard, self._play.on_change = self._play.state, self._tell_changes
        self._say(*spoken_lines(today_report(self._play.state)))
        self._introduce()
        await self._after_a_line(moved=True)

    async def take(self, line: str) -> None:
        before = self._play.state.game
        name, _, text = line.lstrip("/:").partition(" ")
        name = _in_english(name.lower())
        if self._round and (name != "quit" or line in before.words):
            await self._round.take(line)
            await self._after_a_line(moved=False)
            return
        # SHARE and BOARD are words too, so during a game only a slash makes them commands.
        is_guess = line in before.words and not before.over
        question, self._question = self._question, None
        wanted, self._wanted_text = self._wanted_text, None
        try:
            if not line or (name in AFTER_OVERTIME and not is_guess):
                await self.end()
            if wanted:
                await self._meet(wanted.take(f"{line}\n"))
            elif question and name in AGREES:
                await self._meet(question, name)
            elif name in COMMANDS and not is_guess:
                await self._meet(
                    choices.run(COMMANDS[name], self._play, text.strip()), text.strip()
                )
            elif is_code(name):
                await self._meet(game_actions.open_challenge(self._session, name))
            elif line:
                self._guess(line)
        except WordleError as error:
            self._say(say_notice(Notice.of(error)))
        await self._after_a_line(moved=self._play.state.game != before)

    async def end(self) -> None:
        self._play.reveal()
        await self._tell_the_news()

    def _guess(self, line: str) -> None:
        game = self._play.state.game
        word = game.words.language.fold(line)
        if not word.replace(BLANK, "a").isalpha():
            raise WordleError(tr("That is no word and no command. /help lists the commands"))
        if game.over:
            raise WordleError(tr("The game is over. /new starts another"))
        if BLANK in word and len(word) <= game.words.length:
            self._say(*spoken.draft(word, game))
            return
        self._play.take(word)
        self._play.submit()
        self._play.take("")

    async def _meet(self, request: Request, text: str = "") -> None:
        """Do what an action has requested. `text` is the rest of the command's line."""
        session = self._session
        await self._tell_the_news()
        match request:
            case Confirm() if text.lower() not in AGREES:
                self._question = request
                self._say(f"{request.consequence} {request.question}")
            case Confirm() if AGREES[text.lower()]:
                await self._meet(request.agreed())
            case Confirm():
                self._say(tr("Nothing has changed."))
            case AskForText() if not text:
                self._wanted_text = request
            case Ask():
                await self._meet(request.take(text))
            case Choose():
                entry, rest = choices.chosen_entry(request, text)
                if entry:
                    await self._meet(request.take(entry.value), rest)
                else:
                    self._say(*choices.entry_lines(request))
            case Tell(told):
                self._say(told)
            case Say(lines):
                self._say(*lines)
            case Copy(copied):
                self._say(*copied.splitlines())
            case Leave.QUIT:
                self.goes_on = False
            case OpenGame(record):
                self._hints_always = self._hints_always and not record.is_puzzle
                game_actions.open_game(self._play, request)
                self._introduce()
                await self._meet(request.question)
            case OpenReal(day):
                await self._meet(OpenGame(await fetched_game(session, day)))
            case OpenLeague(chat):
                league = await league_of(session, chat)
                self._say(*spoken_lines(league_report(league)), tr("To post in the chat:"))
                self._say(*league_text(league).splitlines())
            case Open.ENTRY:
                record = keep_entered(session, text.split())
                self._say(tr("Kept as {title}.", title=games.real_title(record.day)))
                self._play.enter()
                await self._meet(OpenReview(record))
            case OpenDrills(spec):
                self._round = DrillRound(session, spec, self._say)
                await self._round.begin()
            case OpenReview(record):
                self._say(*await reports.review(session, record, PROOF_SECONDS))
            case OpenTable(record):
                self._say(*reports.table(session, record, text))
            case OpenRanks():
                self._say(*reports.ranks(session, text))
            case Open.HANDICAP:
                await reports.handicap(session, self._say)
            case Open.STATS:
                await reports.stats(session, self._say)
            case Open.HISTORY:
                self._say(*reports.history(session, text))
            case Open.SOLVER:
                self._say(*spoken_lines(analysis_report(await solve(session, text.split()))))
            case Open.SETTINGS:
                self._say(*choices.settings(session, text))
                self._play.enter()  # a setting may change the game's difficulty
            case Open.HELP:
                self._say(
                    tr("A letter is correct, elsewhere in the word, or absent. The commands:")
                )
                self._say(*help_lines(COMMANDS, session, choices.USAGE))
                self._say(
                    tr("A word with _ for its blanks is checked against the clues, and not played.")
                )

    async def _after_a_line(self, moved: bool) -> None:
        record = self._play.state.record
        if record.game.guesses and not self._session.store.get(record.id):  # it has been deleted
            await self._meet(OpenGame(self._session.dealer.opening_game()))
        await self._tell_the_news()
        state = self._play.state
        if self._session.settings.greens and moved and not state.game.over:
            self._say(spoken.greens(state.game))
        if self._hints_always and moved and not state.record.game.over:
            self._play.toggle_hints()
            await self._tell_the_hint()
        if (text := save_warning(self._session).text) != self._save_warning:
            self._save_warning = text
            self._say(f"{text}." if text else tr("Saving works again."))
        if self._round and not self._round.goes_on:
            self._round = None
            self._say(tr("The round is over. /drill starts another."))

    def _tell_changes(self, state: PlayState) -> None:
        old, self._heard = self._heard, state
        if state.alert and state.alert is not old.alert:
            self._say(say_notice(state.alert))
        if state.record.id == old.record.id and state.game != old.game:
            for at in range(len(old.game.guesses), len(state.game.guesses)):
                self._say(*spoken.turn(state.game, at))
            if alive := state.game.words_alive:
                self._say(f"{games.words_left(alive)}.")

    def _introduce(self) -> None:
        record, self._told = self._play.state.record, None
        self._say(
            f"{', '.join(games.caption(record))}. {aim(record.game.words, record.game.rules)}"
        )
        if record.game.guesses:
            self._say(*spoken.boards(self._play.state.game))

    async def _tell_the_news(self) -> None:
        """Wait for any help that has been asked for, and tell of the game's end if it has come."""
        play = self._play
        if play.state.auto:
            await play.settled("auto")
            if play.state.notice and not play.state.game.over:
                self._say(say_notice(play.state.notice))
        elif play.state.hint:
            await self._tell_the_hint()
        if not play.state.record.game.over or play.state.game == self._told:
            return
        self._told = play.state.game
        if play.state.is_in_overtime:
            self._say(say_notice(Notice(NoticeKind.OUT_OF_GUESSES)))
        else:
            await play.settled("result", seconds=PROOF_SECONDS)
            self._say(*spoken_lines(result_report(play.state)))

    async def _tell_the_hint(self) -> None:
        """Wait for the hint, say it, and turn hints off again."""
        play = self._play
        await play.settled("hint", seconds=PROOF_SECONDS)
        while (hint := play.state.hint) and not (hint.analysis or hint.fault):
            await play.settled("hint", seconds=PROOF_SECONDS)
        if hint:
            self._say(*spoken_lines(hint_report(hint)))
        play.toggle_hints()


def _in_english(name: str) -> str:
    """A command's English name. Only yes and no may be in the player's language."""
    for english, own in ("yes", tr("yes")), ("no", tr("no")):
        if unaccented(name) in (unaccented(own), own[:1]):
            return english
    return OTHER_NAMES.get(name, name)
