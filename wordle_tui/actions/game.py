"""The actions of the game, and those that every screen has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from wordle_tui.actions import (
    Action,
    Ask,
    Choose,
    Confirm,
    Copy,
    Entry,
    Leave,
    Open,
    OpenDrills,
    OpenGame,
    OpenRanks,
    OpenReview,
    OpenTable,
    Request,
    Say,
    never,
)
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import BLANK
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages import games, spoken
from wordle_tui.messages.result import share_in_words, share_text
from wordle_tui.records.record import Record
from wordle_tui.session import new_game
from wordle_tui.session.game import GameActivity, why_no_review
from wordle_tui.session.notices import ActionRefused
from wordle_tui.session.play import Play, Share
from wordle_tui.session.session import Session
from wordle_tui.session.today import Favourite

THIS_GAME, PLAY, LEARN = tr_later("This game"), tr_later("Play"), tr_later("Learn")
RECORD, OTHER = tr_later("Record"), tr_later("Other")
MENU_GROUPS = THIS_GAME, PLAY, LEARN, RECORD, OTHER


def is_playing(play: Play) -> bool:
    return not play.state.record.game.over


def is_over(play: Play) -> bool:
    """Whether the game has ended and its word has been shown."""
    return play.state.game.over


def shows_hints(play: Play) -> bool:
    return bool(play.state.hint) and not play.state.auto


def open_game(play: Play, request: OpenGame) -> None:
    if request.is_new:
        play.new_game(request.record)
    else:
        play.open(request.record)


def toggle_hints(play: Play) -> Request:
    return _with_consent(
        play, play.toggle_hints, games.hint_question(play.session.settings.hint_level)
    )


def auto_play(play: Play) -> Request:
    return _with_consent(play, play.start_auto, tr("Let the AI play?"))


def _with_consent(play: Play, give_help: Callable[[], None], question: str) -> Request:
    if not is_playing(play):
        raise WordleError(tr("The game is over"))
    if play.help_has_a_price:
        return Confirm(question, games.price_of_help(play.state.record), give_help)
    give_help()
    return None


def give_up(play: Play) -> Request:
    def agreed() -> Request:
        play.give_up()
        return None if why_no_review(play.state.record) else OpenReview(play.state.record)

    if is_over(play):
        raise WordleError(tr("The game is over"))
    if play.state.is_in_overtime:  # the loss is kept already
        play.reveal()
        return None
    return Confirm(tr("Give up?"), games.price_of_giving_up(play.state.record), agreed)


def review(play: Play) -> Request:
    play.reveal()
    return review_of(play.state.record)


def review_of(record: Record) -> Request:
    if reason := why_no_review(record):
        raise ActionRefused(reason)
    return OpenReview(record)


def share(play: Play, as_text: Callable[[Share], str] = share_text) -> Request:
    if not is_over(play) or not (shared := play.share()):
        raise WordleError(tr("The share text comes after the game"))
    return Copy(as_text(shared))


def choose_language(play: Play) -> Request:
    from wordle_tui.messages.options import languages  # not at the top, for a quick start

    entries = [Entry(name, about, stored) for stored, (name, about) in languages().items()]
    current = new_game.chosen(play.session)["language"]
    return Choose(tr("Language"), entries, current, partial(daily_in, play))


def daily_in(play: Play, language: str) -> Request:
    session = play.session
    daily, question = new_game.daily_in(session, language), None
    if tag := new_game.interface_to_offer(session):
        question = Confirm(*games.offer_of_an_interface(tag), lambda: session.change(interface=tag))
    return OpenGame(daily, is_new=True, question=question)


def real_puzzle(play: Play) -> Request:
    from wordle_tui.actions import real  # not at the top, for a quick start

    return real.real_puzzle(play.session)


def choose_import(play: Play) -> Request:
    from wordle_tui.actions import real

    return real.choose_import(play.session)


def rank_a_chat(play: Play) -> Request:
    from wordle_tui.actions import real

    return real.rank_a_chat(play.session)


def is_favourite(favourite: Favourite) -> Callable[[Play], bool]:
    """A test of whether something has the key bar's spare place. A newcomer's has the race."""

    def has_the_place(play: Play) -> bool:
        own = play.state.today.favourite if play.state.today else Favourite.RACE
        return own is favourite and is_playing(play) and not shows_hints(play)

    return has_the_place


def play_challenge(play: Play) -> Request:
    question = tr("Type or paste the code, such as {code}.", code="NZH-MMG-T99")
    return Ask(tr("Play a challenge"), question, partial(open_challenge, play.session))


def open_challenge(session: Session, code: str) -> Request:
    return OpenGame(session.dealer.challenge(code), is_new=True)


def make_challenge(play: Play) -> Request:
    def make(word: str) -> Request:
        code = new_game.challenge_with(play.session, word, play.state.record)
        play.tell_of_challenge(code)
        return Copy("\n".join(games.invitation(code)), must_show=False)

    question = tr("Which word shall your friend guess?")
    if is_over(play):
        question = tr("Which word shall your friend guess? Leave it empty to use this game's word.")
    return Ask(tr("Make a challenge"), question, make)


def ranks(play: Play) -> Request:
    session, state = play.session, play.state
    if not session.leaderboard:
        raise WordleError(tr("Only a server has a leaderboard"))
    if invites := state.others.invitation and not session.settings.invited:
        session.change(invited=True)
    return OpenRanks(state.record, invites)


def move_cursor(game: GameActivity[Any], step: int) -> None:
    game.move_to(game.state.cursor + (-step if game.words.language.right_to_left else step))


def _left_or_right(play: Play, step: int) -> None:
    """With hints on and nothing typed, the arrows choose the strategy."""
    if play.state.hint and not play.state.typed:
        play.step_strategy(step)
    else:
        move_cursor(play, step)


# fmt: off
BACK: Action[Any] = Action(
    "back", lambda _: Leave.BACK, "escape", tr_later("Back"), bar_place=-1, in_plain=False)
MENU: Action[Any] = Action(
    "menu", lambda _: Open.MENU, "slash,ctrl+p", tr_later("Menu"),
    tr_later("the menu; also Ctrl+P"), bar_place=2, in_plain=False)
HELP: Action[Any] = Action(
    "help", lambda _: Open.HELP, "question_mark,f1", tr_later("Help"),
    tr_later("The rules, the keys and the figures"), OTHER, on_bar=never)
TODAY: Action[Any] = Action(
    "today", lambda activity: OpenGame(activity.session.dealer.daily()), "0",
    tr_later("Today's puzzle"), tr_later("One word a day, with a streak"), PLAY, on_bar=never)
HANDICAP: Action[Any] = Action(
    "coach", lambda _: Open.HANDICAP, "number_sign", tr_later("Handicap"),
    tr_later("Where you waste guesses, and why"), LEARN)
EVERYWHERE = [MENU, HELP, TODAY]

TYPING: list[Action[GameActivity[Any]]] = [
    Action("submit", lambda game: game.submit(), "enter",
           about=tr_later("guess, or share the result"), enabled=lambda game: game.takes_typing),
    Action("erase", lambda game: game.erase(), "backspace,delete"),
    Action("blank", lambda game: game.write(BLANK), "space", about=tr_later("leave a blank")),
    Action("left", lambda game: move_cursor(game, -1), "left"),
    Action("right", lambda game: move_cursor(game, 1), "right",
           about=tr_later("move along the row"), key_label="← →"),
    Action("clear", lambda game: game.take(""), "ctrl+u,ctrl+w", about=tr_later("clear the row")),
]

# Where two actions have one key, it runs the first that is enabled.
GAME: list[Action[Play]] = [
    Action("reveal", Play.reveal, "enter", tr_later("Show the word"), in_plain=False,
           enabled=lambda play: play.state.is_in_overtime and not play.state.typed),
    Action("share", share, "enter", tr_later("Share"), tr_later("Copy the grid, for friends"),
           THIS_GAME, is_over),
    Action("share_in_words", lambda play: share(play, share_in_words), "",
           tr_later("Share in words"), tr_later("Copy the result for a screen reader"), THIS_GAME,
           is_over, in_plain=False),
    Action("review", review, "7", tr_later("Review"), tr_later("What each guess cost, and why"),
           THIS_GAME, lambda play: not why_no_review(play.state.record), explains=True,
           on_bar=is_over),
    Action("drill", lambda play: OpenDrills(play.state.result.drills), "asterisk",
           tr_later("Drills"), tr_later("Ten positions, your own mistakes first"), LEARN,
           on_bar=lambda play: is_over(play) or is_favourite(Favourite.DRILLS)(play),
           bar_label=tr_later("Drill")),
    Action("stop", Play.stop, "2,escape", tr_later("Stop"), in_plain=False,
           enabled=lambda play: play.state.auto),
    Action("hint", toggle_hints, "1", tr_later("Hints"),
           tr_later("A count, a nudge or the best guesses"), THIS_GAME, is_playing),
    Action("take_hint", Play.take_top_hint, "tab", tr_later("Take it"),
           tr_later("type the top hint"),
           on_bar=lambda play: shows_hints(play) and play.session.settings.hint_level == "best",
           in_plain=False),
    Action("more_help", lambda play: play.step_level(1), "down", tr_later("Level"),
           tr_later("level of hints"), on_bar=shows_hints, key_label="↑↓", in_plain=False),
    Action("less_help", lambda play: play.step_level(-1), "up", in_plain=False),
    Action("left", lambda play: _left_or_right(play, -1), "left", in_plain=False),
    Action("right", lambda play: _left_or_right(play, 1), "right", in_plain=False),
    Action("undo", Play.undo, "ctrl+z", tr_later("Undo"), tr_later("Take your last guess back"),
           THIS_GAME, lambda play: play.state.record.game.can_undo),
    Action("auto", auto_play, "2", tr_later("Auto-play"), tr_later("Let the AI finish this game"),
           THIS_GAME, lambda play: is_playing(play) and not play.state.auto,
           bar_label=tr_later("Auto")),
    Action("giveup", give_up, "ctrl+g", tr_later("Give up"),
           tr_later("Take the loss, and see the word"), THIS_GAME, lambda play: not is_over(play),
           on_bar=never),
    Action("board", lambda play: Say(spoken.boards(play.state.game)),
           about=tr_later("repeats your guesses")),
    Action("letters", lambda play: Say(spoken.letters(play.state.game)),
           about=tr_later("says what is known of the letters")),
    TODAY,
    Action("real", real_puzzle, "exclamation_mark", tr_later("The real puzzle"),
           tr_later("New York Times (NYT): play it, or enter it"), PLAY,
           on_bar=is_favourite(Favourite.REAL_PUZZLE), bar_label=tr_later("Real puzzle")),
    Action("new", lambda play: OpenGame(play.session.dealer.new_game(), is_new=True), "5",
           tr_later("Practice"), tr_later("A random word, as often as you like"), PLAY,
           on_bar=lambda play: not shows_hints(play), bar_place=1),
    Action("new_game", lambda _: Open.NEW_GAME, "plus", tr_later("New game"),
           tr_later("The adversary, more boards, longer words"), PLAY, on_bar=never,
           in_plain=False),
    Action("language", choose_language, "", tr_later("Language"),
           tr_later("Español, Français, Deutsch, Português"), PLAY),
    Action("challenge", play_challenge, "", tr_later("Play a challenge"),
           tr_later("Enter the code that a friend sent"), PLAY),
    Action("code", make_challenge, "", tr_later("Make a challenge"),
           tr_later("Choose a word for a friend"), PLAY),
    Action("duel", lambda _: Open.DUEL, "", tr_later("Race the AIs"),
           tr_later("You against them, on one word"), PLAY, in_plain=False),
    Action("race", lambda _: Open.RACE, "3", tr_later("Watch a race"),
           tr_later("The AIs against each other"), PLAY, in_plain=False,
           on_bar=is_favourite(Favourite.RACE)),
    HANDICAP._replace(on_bar=never),
    Action("solve", lambda _: Open.SOLVER, "9", tr_later("Solver"),
           tr_later("Help with a Wordle or Quordle elsewhere"), LEARN, on_bar=never),
    Action("stats", lambda _: Open.STATS, "4", tr_later("Stats"),
           tr_later("Wins, streaks and guess counts"), RECORD,
           on_bar=is_favourite(Favourite.STATS)),
    Action("history", lambda _: Open.HISTORY, "8", tr_later("History"),
           tr_later("Past games, and puzzles that you missed"), RECORD, on_bar=never),
    Action("import", choose_import, "", tr_later("Import"),
           tr_later("Games, past answers or an export"), RECORD),
    Action("league", rank_a_chat, "", tr_later("League"),
           tr_later("Rank the shares in your group chat"), RECORD),
    Action("ranks", ranks, "equals_sign", tr_later("Leaderboard"),
           tr_later("The other players on this server"), RECORD, on_bar=never, needs_server=True),
    Action("table", lambda play: OpenTable(play.state.record),
           about=tr_later("says how others are doing at this word"), needs_server=True),
    Action("set", lambda _: Open.SETTINGS, "6", tr_later("Settings"),
           tr_later("Hard mode, colours, keyboard and hints"), OTHER, on_bar=never),
    HELP,
    Action("quit", lambda _: Leave.QUIT, "", tr_later("Quit"), tr_later("Your game is kept"), OTHER,
           key_label="^C"),
]
# fmt: on


def with_typing(actions: Sequence[Action[Any]]) -> list[Action[Any]]:
    """These actions, and those for typing that they do not replace."""
    names = {action.name for action in actions}
    return [*actions, *(action for action in TYPING if action.name not in names)]
