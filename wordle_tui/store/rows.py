"""Records and settings as plain values, for the database and for exports alike."""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from datetime import date, datetime
from typing import Any

from wordle_tui.core.bundled import NAMES, bundled
from wordle_tui.core.game import Game, Rules
from wordle_tui.core.record import Kind, Record
from wordle_tui.core.settings import HINT_LEVELS, THEMES, Settings
from wordle_tui.core.words import WordList

Row = Mapping[str, Any]


def list_id(words: WordList) -> str:
    """A bundled list is known by its name. Any other is stored whole, under its fingerprint."""
    is_bundled = words.name in NAMES and words == bundled(words.name)
    return words.name if is_bundled else words.fingerprint


def to_row(record: Record) -> Row:
    game = record.game
    return {
        "id": record.id,
        "kind": str(record.kind),
        "day": record.day.isoformat(),
        "started": record.started.isoformat(),
        "list": list_id(game.words),
        "list_name": game.words.name,
        "answer": game.answer,
        "hard": game.rules.hard,
        "max_guesses": game.rules.max_guesses,
        "guesses": " ".join(game.guesses),
        "assisted": record.assisted,
        "skill": record.skill,
        "rivals": json.dumps(dict(record.rivals)),
    }


def from_row(row: Row, stored_list: Callable[[str, str], WordList]) -> Record:
    name = row["list_name"]
    words = bundled(row["list"]) if row["list"] in NAMES else stored_list(row["list"], name)
    rules = Rules(bool(row["hard"]), row["max_guesses"])
    return Record(
        id=row["id"],
        kind=Kind(row["kind"]),
        game=Game(words, row["answer"], rules, tuple(row["guesses"].split())),
        day=date.fromisoformat(row["day"]),
        started=datetime.fromisoformat(row["started"]),
        assisted=bool(row["assisted"]),
        skill=row["skill"],
        rivals=tuple(json.loads(row["rivals"]).items()),
    )


def settings_from(values: Row) -> Settings:
    """The settings among `values` that this version understands."""
    settings = Settings()
    for field in fields(Settings):
        value = values.get(field.name)
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = tuple(value)
        choices = {"theme": THEMES, "hint_level": HINT_LEVELS}.get(field.name, [value])
        if type(value) is type(field.default) and value in choices:
            settings = replace(settings, **{field.name: value})  # type: ignore[arg-type]
    return settings
