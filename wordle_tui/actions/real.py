"""The steps of what comes from outside: the real puzzle, its source, imports, and a group chat."""

from collections.abc import Callable
from functools import partial

from wordle_tui.actions import (
    Ask,
    AskForText,
    Choose,
    Confirm,
    Entry,
    Open,
    OpenLeague,
    OpenReal,
    Request,
    Tell,
)
from wordle_tui.core.translation import tr
from wordle_tui.files.days import read_puzzle_day
from wordle_tui.messages.games import real_title
from wordle_tui.messages.imports import summary, what_is_new
from wordle_tui.session import importing
from wordle_tui.session.league import chat_from
from wordle_tui.session.real import set_source
from wordle_tui.session.session import Session

Reader = Callable[[Session, str], importing.Import]


def real_puzzle(session: Session) -> Request:
    today = session.today
    can_play = session.settings.source or session.dealer.real(today)
    entries = [
        Entry(tr("Play today's"), real_title(today) if can_play else _how_to_play(session), "play"),
        Entry(tr("Enter your game"), tr("You have played it elsewhere"), "enter"),
        Entry(tr("An earlier day"), tr("By its number or its date"), "day"),
    ]
    if not session.config.remote:
        entries.append(Entry(tr("Source"), _about_the_source(session), "source"))
    steps: dict[str, Request] = {
        "play": OpenReal(today) if can_play or session.config.remote else _ask_for_source(session),
        "enter": Open.ENTRY,
        "day": Ask(
            tr("Which day?"),
            tr("Type the puzzle's number, or its date."),
            lambda text: OpenReal(read_puzzle_day(text, today)),
        ),
        "source": _ask_for_source(session),
    }
    return Choose(tr("The real puzzle"), entries, "play" if can_play else "enter", steps.get)


def _how_to_play(session: Session) -> str:
    if session.config.remote:
        return tr("It needs today's answer to be imported")
    return tr("It needs a source of answers")


def _about_the_source(session: Session) -> str:
    if not (updater := session.updater):
        return tr("An address that keeps the answers current")
    faults = updater.faults.copy()
    return str(faults[max(faults)]) if faults else tr("Change the address, or forget it")


def _ask_for_source(session: Session) -> Ask:
    def take(text: str) -> Request:
        set_source(session, text)
        if session.settings.source:
            return OpenReal(session.today)
        return Tell(tr("The source is forgotten, and the game uses no network."))

    question = tr(
        "Give the web address of the answers. In it, {place} stands for the puzzle's "
        "day. The manual has an example. To forget the source, type none.",
        place="{date}",
    )
    return Ask(tr("Source"), question, take)


def choose_import(session: Session) -> Request:
    entries = [
        Entry(tr("Games"), tr("Your notes, a sheet, or the NYT's saved states"), "games"),
        Entry(tr("Past answers"), tr("A list of the real puzzle's answers"), "answers"),
        Entry(tr("An export"), tr("Your record from another machine"), "export"),
    ]
    readers: dict[str, Reader] = {
        "games": importing.read_games,
        "answers": importing.read_past_answers,
        "export": importing.read_export,
    }

    def ask(kind: str) -> Request:
        take = partial(_offer_to_keep, session, readers[kind])
        return AskForText(tr("Import"), _path_or_paste(session), take)

    return Choose(tr("Import"), entries, "", ask)


def _offer_to_keep(session: Session, reader: Reader, text: str) -> Request:
    def keep() -> Request:
        session.add(read.new)
        return Tell(tr("Imported {new}.", new=what_is_new(read)))

    if not what_is_new(read := reader(session, text)):
        return Tell(tr("Your record has all of that already."))
    return Confirm(tr("Keep it?"), summary(read), keep)


def rank_a_chat(session: Session) -> Request:
    question = (
        f"{tr('The league needs shared grids, or the export of a chat.')} {_path_or_paste(session)}"
    )
    return AskForText(tr("League"), question, partial(open_league, session))


def open_league(session: Session, text: str) -> Request:
    return OpenLeague(chat_from(session, text))


def _path_or_paste(session: Session) -> str:
    if session.config.remote:
        return tr("Paste the text.")
    return tr("Type the file's path, or paste its text.")
