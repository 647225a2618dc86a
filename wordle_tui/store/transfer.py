"""A whole record as versioned JSON, to move it between machines."""

import json
from typing import Any

from wordle_tui.core.bundled import is_bundled
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import ONE_BOARD
from wordle_tui.core.text import counted
from wordle_tui.core.words import PastAnswer, WordList, joined
from wordle_tui.records.drills import DrillAnswer
from wordle_tui.records.merging import newcomers
from wordle_tui.records.record import Record
from wordle_tui.store.games_file import Contents, GamesFile
from wordle_tui.store.rows import (
    answer_from_row,
    answer_to_row,
    from_row,
    past_from_row,
    past_to_row,
    to_row,
)
from wordle_tui.store.settings import NOT_TRANSFERRED

FORMAT, VERSION = "wordle-tui record", 4
TYPES: dict[str, Any] = {
    **dict.fromkeys(("id", "kind", "day", "started", "list", "list_name", "answer"), str),
    **{"hard": bool, "max_guesses": int, "guesses": list, "assisted": bool},
    **{"skill": int | None, "rivals": dict},
}
# Fields that older exports lack, with the values that those meant.
ADDED = {
    "ai_played": False,
    "strict": False,
    "mode": ONE_BOARD.name,
    "undos": 0,
    "ai_turns": "",
    "dated": True,
    "given_up": False,
}


def export_record(record: Contents) -> str:
    records = record.games.values()
    own_lists = {r.game.words for r in records if not is_bundled(r.game.words)}
    lists = {w.fingerprint: _list_as_json(w) for w in own_lists}
    games = [{**to_row(r), "guesses": r.game.guesses, "rivals": dict(r.rivals)} for r in records]
    past = [past_to_row(each) for each in record.past]
    contents = {
        "settings": _transferred(record.settings),
        "games": games,
        "lists": lists,
        "past": past,
    }
    drills = [[cell for cell in answer_to_row(each) if cell is not None] for each in record.answers]
    return (
        json.dumps({"format": FORMAT, "version": VERSION, **contents, "drills": drills}, indent=1)
        + "\n"
    )


def _list_as_json(words: WordList) -> dict[str, object]:
    answers, guesses = ([*map(words.write, each)] for each in (words.answers, words.guesses))
    return {"answers": answers, "guesses": guesses, "language": words.language.tag or "en"}


def import_record(file: GamesFile, text: str) -> int:
    """Check the whole text, then add its games, all or none. Returns how many were new."""
    with file.transaction():
        new = additions(file.read(), text)
        for record in new.games.values():
            file.put(record)
        file.put_settings(new.settings)
        file.put_past(new.past)
        file.put_answers(new.answers)
    return len(new.games)


def additions(stored: Contents, export: str) -> Contents:
    """What an export adds to a record. Its past answers include the stored ones, which win."""
    records, settings, past, answers = _parse(export)
    known = set(stored.answers)
    return Contents(
        games={record.id: record for record in newcomers(stored.games, records)},
        settings={name: value for name, value in settings.items() if name not in stored.settings},
        past=joined(past, stored.past),
        answers=[answer for answer in answers if answer not in known],
    )


def missing_from(record: Contents, export: str) -> str:
    """What an export holds that the record lacks, such as "2 games". Empty if nothing."""
    records, _, past, answers = _parse(export)
    lacking = {
        "game": len(newcomers(record.games, records)),
        "drill": len(set(answers) - set(record.answers)),
        "past answer": len({word for word, _ in past} - {word for word, _ in record.past}),
    }
    return ", ".join(counted(count, noun) for noun, count in lacking.items() if count)


def _parse(text: str) -> tuple[list[Record], dict[str, Any], list[PastAnswer], list[DrillAnswer]]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise WordleError(f"it is not JSON ({error})") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise WordleError("it is not a record that wordle-tui exported")
    if data.get("version") not in range(1, VERSION + 1):
        raise WordleError(
            f"its version is {data.get('version')!r}; this wordle-tui reads up to {VERSION}"
        )
    _check_types(data, {"settings": dict, "games": list, "lists": dict})
    lists: dict[tuple[str, str], WordList] = {}

    def stored_list(fingerprint: str, name: str) -> WordList:
        if (fingerprint, name) not in lists:
            words = {"language": "en"} | data["lists"][fingerprint]
            lists[fingerprint, name] = WordList.of(
                words["answers"], words["guesses"], words["language"], name=name
            )
        return lists[fingerprint, name]

    records = []
    for number, game in enumerate(data["games"], start=1):
        try:
            _check_types(game, TYPES)
            game = ADDED | game
            _check_types(game, {name: type(value) for name, value in ADDED.items()})
            row = {
                **game,
                "guesses": " ".join(game["guesses"]),
                "rivals": json.dumps(game["rivals"]),
            }
            records.append(from_row(row, stored_list))
            records[-1].game.check_replay()
        except KeyError as error:
            raise WordleError(f"game {number} needs the missing word list {error}") from None
        except (ValueError, TypeError) as error:
            raise WordleError(f"game {number}: {error}") from None
    try:
        past = [past_from_row(*row) for row in data.get("past", ())]  # version 1 has none
    except (ValueError, TypeError):
        raise WordleError('"past" must hold pairs of a word and its date') from None
    try:
        answers = [answer_from_row(*row) for row in data.get("drills", ())]  # from version 3
    except (ValueError, TypeError, AttributeError):
        raise WordleError(
            '"drills" must hold a card, a time, a harm, a flag and a rating for each'
        ) from None
    return records, _transferred(data["settings"]), past, answers


def _transferred(settings: dict[str, Any]) -> dict[str, Any]:
    return {n: value for n, value in settings.items() if n.isascii() and n not in NOT_TRANSFERRED}


def _check_types(values: Any, types: dict[str, Any]) -> None:
    for name, kind in types.items():
        if not isinstance(values, dict) or name not in values or not isinstance(values[name], kind):
            raise WordleError(f'"{name}" is missing or of the wrong type')
