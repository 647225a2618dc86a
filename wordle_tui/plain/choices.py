"""The New Game menu, the drills and the settings, chosen by name."""

import re
from collections.abc import Iterator

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr
from wordle_tui.messages.drills import KINDS
from wordle_tui.messages.options import about
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.record import Record
from wordle_tui.session.drills import DrillSpec
from wordle_tui.session.handicap import stored_grades
from wordle_tui.session.new_game import choices as game_choices
from wordle_tui.session.new_game import chosen_game
from wordle_tui.session.session import Session
from wordle_tui.session.settings import choose, options

SWITCH = {"on": True, "off": False}


def choose_game(session: Session, text: str) -> Record:
    """Such as "4 boards daily". What is left out is as in a usual practice game."""
    if not text:
        return session.dealer.new_game()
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


def choose_drills(session: Session, text: str) -> DrillSpec:
    """A topic, or the number of a cause in the handicap."""
    recent = stored_grades(session, USUAL_GAMES).recent
    choices = {kind: DrillSpec(kind) for kind in KINDS}
    for number, group in enumerate(recent.by_cause if recent else [], start=1):
        choices[str(number)] = DrillSpec.for_group(group)
    if text.lower() not in choices:
        raise WordleError(tr("The choices are {choices}", choices=", ".join(choices)))
    return choices[text.lower()]


def settings(session: Session) -> Iterator[str]:
    for name in options(session):
        yield f"{_said(session, name)} {about(name)}."


def choose_setting(session: Session, text: str) -> str:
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
    """In the words that /set takes."""
    value = getattr(session.settings, name)
    if isinstance(value, bool):
        value = "on" if value else "off"
    return tr("{name} is {value}.", name=name, value=value or tr("not set"))
