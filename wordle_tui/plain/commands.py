"""What a line means: a guess, or a command."""

from collections.abc import Awaitable, Callable
from functools import partial

from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import BLANK
from wordle_tui.core.text import unaccented
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages import games, spoken
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.games import aim
from wordle_tui.messages.hints import analysis_report, hint_report
from wordle_tui.messages.notices import save_warning, say_notice
from wordle_tui.messages.options import use_interface_language
from wordle_tui.messages.result import result_report, share_in_words, share_text
from wordle_tui.messages.reviews import reviewing_report
from wordle_tui.plain.choices import choose_drills, choose_game, choose_setting, settings
from wordle_tui.plain.drills import DrillRound
from wordle_tui.plain.reports import Reports
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.history import History
from wordle_tui.session.new_game import challenge_with, is_code, language_to_offer
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.play import Help, Play, PlayState
from wordle_tui.session.review import Reviewing
from wordle_tui.session.session import Session
from wordle_tui.session.solver import solve
from wordle_tui.store.settings import HINT_LEVELS

PROOF_SECONDS = 3  # that a hint or a review waits, once it has an estimate
COMMANDS = {
    "board": tr_later("repeats your guesses"),
    "letters": tr_later("says what is known of the letters"),
    "hint": tr_later("gives a hint; add count, nudge or best for its level"),
    "auto": tr_later("lets the AI finish"),
    "undo": tr_later("takes a guess back, against the adversary"),
    "giveup": tr_later("takes the loss, and says the word"),
    "review": tr_later("judges a finished game"),
    "coach": tr_later("gives your handicap, and where it goes"),
    "drill": tr_later(
        "starts a round; or add mistakes, opening, trap, probe, last, or a number from /coach"
    ),
    "share": tr_later("gives the share text; add words for one without squares"),
    "stats": tr_later("gives your record"),
    "today": tr_later("opens today's puzzle"),
    "new": tr_later("starts a practice game; or add choices, as in: /new 4 boards daily"),
    "history": tr_later("lists your last games; add a number to open one"),
    "delete": tr_later("with a number from /history, deletes that game"),
    "challenge": tr_later("with a code, plays a friend's word"),
    "code": tr_later("with a word, makes a challenge; alone, one of the finished game"),
    "solve": tr_later("advises on clues such as crane=BYBBG; for two boards, crane=BYBBG,BBBBB"),
    "table": tr_later("says how others are doing at this word"),
    "ranks": tr_later("gives today's leaderboard; or add week"),
    "set": tr_later("lists the settings; add a name and a value to change one"),
    "help": tr_later("lists these"),
    "quit": tr_later("ends; the game is kept"),
}
ON_A_SERVER = ("table", "ranks")
OTHER_NAMES = {"?": "help", "hints": "hint", "exit": "quit", "1": "hint", "2": "auto", "0": "today"}
# These end the guessing on after a loss, and so say the word first.
AFTER_OVERTIME = ("review", "share", "today", "new", "challenge", "code", "quit")
AGREES = {"yes": True, "y": True, "no": False, "n": False}


class Conversation:
    """Each command is a method named do_NAME, which takes the rest of the line."""

    def __init__(
        self, session: Session, record: Record | None, hints: bool, say: Callable[..., None]
    ) -> None:
        self.goes_on = True
        use_interface_language(session)
        session.on_settings = lambda: use_interface_language(session)
        self._session, self._say, self._hints_always = session, say, hints
        self._reports = Reports(session, say)
        self._play = Play(session, record)
        self._play.pace = 0
        self._heard, self._save_warning = self._play.state, ""
        self._round: DrillRound | None = None
        self._if_agreed: Callable[[], Awaitable[None]] | None = None  # while a question is open

    @property
    def prompt(self) -> str:
        state, game = self._play.state, self._play.state.game
        if self._round:
            return self._round.prompt
        if state.unconfirmed or self._if_agreed:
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
        if self._play.state.alert:
            self._say(say_notice(self._play.state.alert))
        self._heard, self._play.on_change = self._play.state, self._tell_changes
        await self._introduce()
        await self._after_a_line(moved=True)

    async def take(self, line: str) -> None:
        before = self._play.state.game
        name, _, rest = line.lstrip("/:").partition(" ")
        name = _in_english(name.lower())
        if self._round and (name != "quit" or line in before.words):
            await self._round.take(line)
            await self._after_a_drill()
            return
        # SHARE and BOARD are words too, so during a game only a slash makes them commands.
        is_guess = line in before.words and not before.over
        if asked := self._play.state.unconfirmed:
            self._play.answer(AGREES.get(name, False))
        if_agreed, self._if_agreed = self._if_agreed, None
        try:
            if not line or (name in AFTER_OVERTIME and not is_guess):
                await self._reveal()
            if asked and name in AGREES:
                await self._tell_the_help(asked if AGREES[name] else None)
            elif if_agreed and name in AGREES:
                if AGREES[name]:
                    await if_agreed()
            elif name in COMMANDS and not is_guess:
                await getattr(self, f"do_{name}")(rest.strip())
            elif is_code(name):
                await self.do_challenge(name)
            elif line:
                await self._guess(line)
        except WordleError as error:
            self._say(say_notice(Notice.of(error)))
        await self._after_a_line(moved=self._play.state.game != before)

    async def _guess(self, line: str) -> None:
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
        await self._tell_the_ending()

    async def end(self) -> None:
        await self._reveal()

    async def _reveal(self) -> None:
        if self._play.state.is_in_overtime:
            self._play.reveal()
            await self._tell_the_ending()

    async def _after_a_line(self, moved: bool) -> None:
        state = self._play.state
        if self._session.settings.greens and moved and not state.game.over:
            self._say(spoken.greens(state.game))
        if self._hints_always and moved and not state.record.game.over:
            self._play.toggle_hints()
            await self._tell_the_hint()
        if (text := save_warning(self._session).text) != self._save_warning:
            self._save_warning = text
            self._say(f"{text}." if text else tr("Saving works again."))

    def _tell_changes(self, state: PlayState) -> None:
        old, self._heard = self._heard, state
        if state.alert and state.alert is not old.alert:
            self._say(say_notice(state.alert))
        if state.record.id == old.record.id and state.game != old.game:
            for at in range(len(old.game.guesses), len(state.game.guesses)):
                self._say(*spoken.turn(state.game, at))
            if alive := state.game.words_alive:
                self._say(f"{games.words_left(alive)}.")

    async def _introduce(self) -> None:
        record = self._play.state.record
        self._say(
            f"{', '.join(games.caption(record))}. {aim(record.game.words, record.game.rules)}"
        )
        if record.game.guesses:
            await self.do_board("")
        await self._tell_the_ending()

    async def _tell_the_ending(self) -> None:
        if self._play.state.is_in_overtime:
            self._say(say_notice(Notice(NoticeKind.OUT_OF_GUESSES)))
        elif self._play.state.game.over:
            await self._play.settled("ending", seconds=PROOF_SECONDS)
            self._say(*spoken_lines(result_report(self._play.state)))

    async def _ask_for(self, help: Help) -> None:
        if self._play.state.record.game.over:
            raise WordleError(tr("The game is over"))
        if self._play.ask_for(help):
            await self._tell_the_help(help)
        else:
            question = games.question_before(help, self._session.settings.hint_level)
            self._say(f"{games.price_of_help(self._play.state.record)} {question}")

    async def _tell_the_help(self, help: Help | None) -> None:
        if help is Help.HINTS:
            await self._tell_the_hint()
        elif help is Help.AUTO_PLAY:
            await self._play.settled("auto")
            state = self._play.state
            if state.notice and not state.game.over:
                self._say(say_notice(state.notice))
            await self._tell_the_ending()
        else:
            self._say(tr("No help given."))

    async def _tell_the_hint(self) -> None:
        """Hints are on only for as long as it takes to get this one."""
        play = self._play
        await play.settled("hint", seconds=PROOF_SECONDS)
        while (hint := play.state.hint) and not (hint.analysis or hint.fault):
            await play.settled("hint", seconds=PROOF_SECONDS)
        if hint:
            self._say(*spoken_lines(hint_report(hint)))
        play.toggle_hints()

    async def _open(self, record: Record) -> None:
        if record.is_puzzle:
            self._hints_always = False
        self._play.open(record, as_it_is=True)
        await self._introduce()

    async def do_help(self, _: str) -> None:
        self._say(tr("A letter is correct, elsewhere in the word, or absent. The commands:"))
        for name, job in COMMANDS.items():
            if self._session.leaderboard or name not in ON_A_SERVER:
                self._say(f"/{name} {tr(job)}.")
        self._say(tr("A word with _ for its blanks is checked against the clues, and not played."))

    async def do_quit(self, _: str) -> None:
        self.goes_on = False

    async def do_board(self, _: str) -> None:
        self._say(*spoken.boards(self._play.state.game))

    async def do_letters(self, _: str) -> None:
        self._say(*spoken.letters(self._play.state.game))

    async def do_hint(self, level: str) -> None:
        if level:
            if level.lower() not in HINT_LEVELS:
                raise WordleError(tr("The levels are {levels}", levels=", ".join(HINT_LEVELS)))
            self._play.set_level(level.lower())
        await self._ask_for(Help.HINTS)

    async def do_auto(self, _: str) -> None:
        await self._ask_for(Help.AUTO_PLAY)

    async def do_undo(self, _: str) -> None:
        self._play.undo()

    async def do_giveup(self, answer: str) -> None:
        state = self._play.state
        if state.game.over:
            raise WordleError(tr("The game is over"))
        if state.is_in_overtime:
            await self._reveal()
        elif answer.lower() not in AGREES:
            self._if_agreed = partial(self.do_giveup, "yes")
            self._say(f"{games.price_of_giving_up(state.record)} {tr('Give up?')}")
        elif AGREES[answer.lower()]:
            self._play.give_up()
            await self._tell_the_ending()
            if state.game.guesses:
                await self.do_review("")

    async def do_solve(self, text: str) -> None:
        self._say(*spoken_lines(analysis_report(await solve(self._session, text.split()))))

    async def do_review(self, _: str) -> None:
        if not (record := self._play.to_review()):
            return
        reviewing = Reviewing(self._session, record)
        reviewing.enter()
        while not (reviewing.state.review or reviewing.state.alert):
            await reviewing.settled("review", seconds=PROOF_SECONDS)
        reviewing.leave()
        state = reviewing.state
        if state.review:
            self._say(*spoken_lines(reviewing_report(state)))
        elif state.alert:
            self._say(say_notice(state.alert))

    async def do_coach(self, _: str) -> None:
        await self._reports.handicap()

    async def do_drill(self, topic: str) -> None:
        spec = choose_drills(self._session, topic) if topic else self._play.state.ending.drills
        self._round = DrillRound(self._session, spec, self._say)
        await self._round.begin()
        await self._after_a_drill()

    async def _after_a_drill(self) -> None:
        await self._after_a_line(moved=False)
        if self._round and not self._round.goes_on:
            self._round = None
            self._say(tr("The round is over. /drill starts another."))

    async def do_share(self, form: str) -> None:
        if not (share := self._play.state.share):
            raise WordleError(tr("The share text comes after the game"))
        text = share_in_words(share) if form.lower() == "words" else share_text(share)
        self._say(*text.splitlines())

    async def do_stats(self, _: str) -> None:
        await self._reports.stats()

    async def do_today(self, _: str) -> None:
        await self._open(self._session.dealer.daily())

    async def do_new(self, choices: str) -> None:
        await self._open(choose_game(self._session, choices))

    async def do_challenge(self, code: str) -> None:
        await self._open(self._session.dealer.challenge(code))

    async def do_code(self, word: str) -> None:
        code = challenge_with(self._session, word, self._play.state.record)
        self._say(tr("The code is {code}", code=code), games.invitation(code)[-1])

    async def do_history(self, number: str) -> None:
        records = History(self._session).games
        if number.isdecimal() and 0 < int(number) <= len(records):
            await self._open(records[int(number) - 1])
        else:
            self._reports.history(records, number)

    async def do_delete(self, number: str) -> None:
        history = History(self._session)
        if not (number.isdecimal() and 0 < int(number) <= len(history.games)):
            raise WordleError(tr("Add the number that a game has in /history"))
        record = history.games[int(number) - 1]

        async def delete() -> None:
            history.delete(record)
            self._say(tr("The game is deleted."))
            if record.id == self._play.state.record.id:
                await self._open(self._session.dealer.opening_game())

        self._if_agreed = delete
        self._say(f"{games.price_of_deleting(record)} {tr('Delete this game?')}")

    async def do_table(self, more: str) -> None:
        self._reports.table(self._play.state.record, more)

    async def do_ranks(self, choices: str) -> None:
        self._reports.ranks(choices)

    async def do_set(self, text: str) -> None:
        if not text:
            self._say(*settings(self._session))
            return
        self._say(choose_setting(self._session, text))
        self._play.enter()


def _in_english(name: str) -> str:
    """Commands are English everywhere, but yes and no may also be the player's own."""
    for english, own in ("yes", tr("yes")), ("no", tr("no")):
        if unaccented(name) in (unaccented(own), own[:1]):
            return english
    return OTHER_NAMES.get(name, name)
