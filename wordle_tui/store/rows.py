"""Records and settings as plain values, for the database and for exports alike."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, fields, replace
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from wordle_tui.core.bundled import NAMES, bundled, is_bundled
from wordle_tui.core.errors import WordleError
from wordle_tui.core.modes import make_game, mode_named
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import PastAnswer, WordList, as_word
from wordle_tui.records.drills import DrillAnswer
from wordle_tui.records.grades import Cause, GameGrade, Mistake
from wordle_tui.records.record import OUTSIDE, YEARS, Kind, Record
from wordle_tui.records.stats import Totals
from wordle_tui.store.settings import HINT_LEVELS, KEYBOARD_CHOICES, THEMES, VOCABULARIES, Settings

Row = Mapping[str, Any]

MOST_RATING = 4000
CHOICES = {
    "theme": THEMES,
    "hint_level": HINT_LEVELS,
    "vocabulary": VOCABULARIES,
    "keyboard": KEYBOARD_CHOICES,
}


def list_id(words: WordList) -> str:
    """The id under which a list is stored: a bundled list's name, or else its fingerprint."""
    return words.name if is_bundled(words) else words.fingerprint


def to_row(record: Record) -> Row:
    game = record.game
    return {
        "id": record.id,
        "kind": str(record.kind),
        "day": record.day.isoformat(),
        "started": record.started.isoformat(),
        "list": list_id(game.words),
        "list_name": game.words.name,
        "answer": ",".join(game.answers),
        "hard": game.rules.hard,
        "strict": game.rules.strict,
        "mode": game.rules.mode.name,
        "undos": record.undos,
        "max_guesses": game.rules.max_guesses,
        "guesses": " ".join(game.guesses),
        "assisted": record.assisted,
        "ai_played": record.ai_played,
        "ai_turns": " ".join(map(str, record.ai_turns)),
        "skill": record.skill,
        "rivals": json.dumps(dict(record.rivals)),
        "dated": record.dated,
        "given_up": game.given_up,
    }


def from_row(row: Row, stored_list: Callable[[str, str], WordList]) -> Record:
    """Read a stored game. A bad row raises `ValueError`, `TypeError` or `AttributeError`."""
    name = row["list_name"]
    words = bundled(row["list"]) if row["list"] in NAMES else stored_list(row["list"], name)
    rules = _rules(bool(row["hard"]), row["max_guesses"], bool(row["strict"]), row["mode"])
    game = make_game(words, row["answer"].split(","), rules, row["guesses"].split())
    record = Record(
        id=row["id"],
        kind=Kind(row["kind"]),
        game=game.give_up() if row["given_up"] else game,
        day=date.fromisoformat(row["day"]),
        started=datetime.fromisoformat(row["started"]),
        assisted=bool(row["assisted"]),
        ai_played=bool(row["ai_played"]),
        ai_turns=tuple(map(int, row["ai_turns"].split())),
        undos=row["undos"],
        skill=row["skill"],
        rivals=tuple(json.loads(row["rivals"]).items()),
        dated=bool(row["dated"]),
    )
    _check(record)
    return record


@lru_cache(typed=True)
def _rules(hard: bool, max_guesses: int, strict: bool, mode: str) -> Rules:
    return Rules(hard, max_guesses, strict, mode=mode_named(mode))


def _check(record: Record) -> None:
    (record.id + record.game.words.name).encode()  # JSON can hold half a character; SQLite cannot
    if record.started.tzinfo is None:
        raise WordleError('"started" has no time zone')
    if record.started.year not in YEARS or record.day.year not in YEARS:
        raise WordleError("its date is out of range")
    if record.skill is not None and record.skill not in range(100):
        raise WordleError('"skill" must be 0 to 99')
    if not isinstance(record.undos, int) or not 0 <= record.undos < 2**31:
        raise WordleError('"undos" must be a count')
    if record.kind in (*OUTSIDE, Kind.CHALLENGE) and not record.is_one_board:
        raise WordleError(f"a game of this kind cannot have the mode {record.game.rules.mode.name}")
    if not all(name.isprintable() and isinstance(n, int) for name, n in record.rivals):
        raise WordleError('"rivals" must give a number of guesses for each name')


def setting_to_json(value: object) -> object:
    return asdict(value) | {"day": value.day.isoformat()} if isinstance(value, Totals) else value


def settings_from(values: Row) -> Settings:
    """The settings among `values` that this version understands."""
    settings = Settings()
    for field in fields(Settings):
        value = values.get(field.name)
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = tuple(value)
        elif isinstance(value, dict):
            value = _totals_from(value)
        if type(value) is type(field.default) and value in CHOICES.get(field.name, [value]):
            settings = replace(settings, **{field.name: value})  # type: ignore[arg-type]
    return settings


def _totals_from(plain: dict[str, Any]) -> Totals | None:
    with suppress(ValueError, TypeError, KeyError):
        day, distribution = date.fromisoformat(plain["day"]), tuple(plain["distribution"])
        counts = (plain[name] for name in ("played", "won", "streak", "best"))
        return replace(Totals(*counts), distribution=distribution, day=day)
    return None


def past_to_row(answer: PastAnswer) -> tuple[str, str | None]:
    return answer.word, answer.day.isoformat() if answer.day else None


def past_from_row(word: str, day: str | None) -> PastAnswer:
    """Read a stored past answer. A bad row raises `ValueError` or `TypeError`."""
    return PastAnswer(as_word(word), None if day is None else date.fromisoformat(day))


def grades_from_json(text: str) -> GameGrade:
    """Read a game's stored grade. A bad text raises `ValueError` or `TypeError`."""
    par, mistakes, proven, basis = json.loads(text)
    checked = (
        Mistake(int(turn), Cause(cause), float(cost), float(risk), str(best))
        for turn, cause, cost, risk, best in mistakes
    )
    return GameGrade(float(par), tuple(checked), bool(proven), str(basis))


def answer_to_row(answer: DrillAnswer) -> tuple[str, str, float, bool, int | None]:
    return answer.card, answer.when.isoformat(), answer.harm, answer.nudged, answer.rating


def answer_from_row(
    card: str, when: str, harm: float, nudged: bool, rating: int | None = None
) -> DrillAnswer:
    """Read a stored answer to a drill. A bad row raises as in `from_row`."""
    moment = datetime.fromisoformat(when)
    if not (card.isprintable() and moment.tzinfo and moment.year in YEARS and 0 <= harm < 100):
        raise ValueError("no answer to a drill")
    if rating is not None and rating not in range(MOST_RATING):
        raise ValueError("no rating")
    return DrillAnswer(card, moment, float(harm), bool(nudged), rating)
