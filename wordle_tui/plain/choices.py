"""The choices that follow a command: a level, a game, a drill, a number or a setting."""

import re

from wordle_tui.actions import Action, Choose, Entry, OpenDrills, OpenGame, Request
from wordle_tui.actions.game import share
from wordle_tui.actions.pages import delete_game
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import unaccented
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.core.words import listed_word
from wordle_tui.messages.drills import KINDS
from wordle_tui.messages.options import about
from wordle_tui.messages.result import share_in_words
from wordle_tui.records.drills import OPENING, DrillSpec
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.record import Record
from wordle_tui.session.drills import lacks_an_opener
from wordle_tui.session.history import History
from wordle_tui.session.new_game import choices as game_choices
from wordle_tui.session.new_game import chosen_game
from wordle_tui.session.play import Play
from wordle_tui.session.progress import stored_grades
from wordle_tui.session.session import Session
from wordle_tui.session.settings import choose, options
from wordle_tui.store.settings import HINT_LEVELS

SWITCH = {"on": True, "off": False}

# What can be added to a command, for its help.
USAGE = {
    "hint": tr_later("Add count, nudge or best to choose the level."),
    "share": tr_later("Type /share words for a text without squares."),
    "drill": tr_later("Add a number from /coach, or one of these: {kinds}."),
    "new": tr_later("Or add choices, as in: /new 4 boards daily."),
    "real": tr_later(
        "Type /real play for today's, /real day and a date for an earlier one, /real "
        "source and an address, or /real enter and your guesses, with the answer "
        "last."
    ),
    "import": tr_later("Add games, answers or export, and a path. With no path, it takes a paste."),
    "league": tr_later("Add the path of a chat's export. With no path, it takes a paste."),
    "challenge": tr_later("Add the code."),
    "code": tr_later("Add the word, or leave it out to use the word of the finished game."),
    "solve": tr_later("Add clues such as crane=BYBBG; for two boards, crane=BYBBG,BBBBB."),
    "history": tr_later("Add a number to open that game."),
    "ranks": tr_later("Add week for the last seven days."),
    "set": tr_later("Add a name and a value to change one."),
}


def _needs_a_number(play: Play) -> None:
    raise WordleError(tr("Add the number that a game has in /history"))


# On the screen, deleting is done in the history.
DELETE = Action(
    "delete", _needs_a_number, about=tr_later("with a number from /history, deletes that game")
)


def run(action: Action[Play], play: Play, text: str) -> Request:
    """Run an action. `text` is the rest of its line, which for some actions makes a choice."""
    session = play.session
    match action.name:
        case "hint" if text:
            if text.lower() not in HINT_LEVELS:
                raise WordleError(tr("The levels are {levels}", levels=", ".join(HINT_LEVELS)))
            play.set_level(text.lower())
        case "share" if text.lower() == "words":
            return share(play, share_in_words)
        case "new" if text:
            return OpenGame(_choose_game(session, text), is_new=True)
        case "drill" if text:
            return OpenDrills(_choose_drills(session, text))
        case "history" | "delete" if text.isdecimal():
            history, at = History(session), int(text) - 1
            if 0 <= at < len(history.games):
                return (
                    delete_game(history, at)
                    if action is DELETE
                    else OpenGame(history.games[at], is_new=True)
                )
    return action.run(play)


def chosen_entry(request: Choose, text: str) -> tuple[Entry | None, str]:
    """The entry that a text begins with, and the rest of the text."""
    first, _, rest = text.partition(" ")
    for entry in request.entries:
        if unaccented(first) in (unaccented(entry.value), unaccented(entry.name)):
            return entry, rest.strip()
    return None, text


def entry_lines(request: Choose) -> list[str]:
    lines = (f"{each.value.lower()}: {each.name}. {each.about}." for each in request.entries)
    return [tr("Add one of these to the command:"), *lines]


def _choose_game(session: Session, text: str) -> Record:
    """The game for words such as "4 boards daily". The rest is as in a practice game."""
    choices = {
        each.lower(): (name, each)
        for name, offered in game_choices(session).items()
        for each in offered
    }
    choices["english"] = choices["modern"]
    one_of_them = re.compile(rf"\b({'|'.join(choices)})\b")
    text = " ".join(text.lower().replace(",", " ").split())
    if one_of_them.sub("", text).strip():
        raise WordleError(tr("The choices are {choices}", choices=", ".join(choices)))
    changes = dict.fromkeys(game_choices(session), "")
    if session.words.language:  # which lasts until another is chosen
        del changes["menu_words"]
    before = {name: getattr(session.settings, name) for name in game_choices(session)}
    session.change(**changes | dict(choices[each] for each in one_of_them.findall(text)))
    try:
        return chosen_game(session)
    except WordleError:
        session.change(**before)
        raise


def _choose_drills(session: Session, text: str) -> DrillSpec:
    """A kind of drill, or the number of a cause in the handicap."""
    recent = stored_grades(session, USUAL_GAMES).recent
    choices = {kind: DrillSpec(kind) for kind in KINDS}
    for number, group in enumerate(recent.by_cause if recent else [], start=1):
        choices[str(number)] = DrillSpec.for_group(group)
    name, _, opener = text.lower().partition(" ")
    if name not in choices or (opener and choices[name].kind != OPENING):
        raise WordleError(tr("The choices are {choices}", choices=", ".join(choices)))
    first = listed_word(opener.strip(), session.one_board.words) if opener else None
    if lacks_an_opener(session, spec := choices[name]._replace(opener=first)):
        raise WordleError(tr("Which word do you open with? Add it, as in /drill opening crane"))
    return spec


def settings(session: Session, text: str) -> list[str]:
    """With no text, list the settings. With a name and a value, change one."""
    if text:
        return [_choose_setting(session, text)]
    return [f"{_said(session, name)} {about(name)}." for name in options(session)]


def _choose_setting(session: Session, text: str) -> str:
    name, _, value = (part.strip() for part in text.partition(" "))
    name = name.lower()
    if name == "strategy" and ":" in value and not session.config.remote:
        session.add_strategy(value)
    known = options(session)
    if name not in known:
        raise WordleError(tr("The settings are {names}", names=", ".join(known)))
    is_switch = isinstance(getattr(session.settings, name), bool)
    allowed = list(SWITCH) if is_switch else known[name]
    if allowed and value not in allowed and (value := value.lower()) not in allowed:
        raise WordleError(tr("{name} can be {choices}", name=name, choices=", ".join(allowed)))
    choose(session, name, SWITCH[value] if is_switch else value)
    return _said(session, name)


def _said(session: Session, name: str) -> str:
    """A setting's value, in the words that /set takes."""
    value = getattr(session.settings, name)
    if isinstance(value, bool):
        value = "on" if value else "off"
    return tr("{name} is {value}.", name=name, value=value or tr("not set"))
