"""Adding games from elsewhere to a history, without losing or doubling any."""

import uuid
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import count

from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.records.record import OUTSIDE, Kind, Record

NO_REPEAT = timedelta(365)  # no answer comes again so soon
Try = tuple[str, str, tuple[str, ...]]  # a puzzle's id, its answer, and some guesses


def outside_record(
    game: AnyGame, day: date | None, now: datetime, kept: Iterable[Record], corrects: str = ""
) -> Record:
    """The record of a game that was played elsewhere.

    It replaces an earlier entry of the same game, or the one that it `corrects`. With no `day`, a
    new game is dated today. Raises `WordleError` if another game has this day and answer.
    """
    same = next((record for record in kept if _is_the_same(record, game, day, now)), None)
    if not same:
        return Record(corrects or uuid.uuid4().hex, Kind.ELSEWHERE, game, day or now.date(), now)
    if not same.game.over:  # it was begun here, and finished elsewhere
        return replace(same, kind=Kind.ELSEWHERE, game=game)
    if same.game.guesses != game.guesses and same.id != corrects:
        guesses = game.words.show_as_is(*same.game.guesses)
        text = tr_later("That puzzle is kept already, as {guesses}. Delete it in the history first")
        raise WordleError(tr(text, guesses=guesses))
    if same.kind == Kind.REAL or (same.game.guesses == game.guesses and day is None):
        return same
    if (same.game, same.day) == (game, day):
        return same
    return Record(same.id, Kind.ELSEWHERE, game, day or same.day, same.started)


def noted_record(game: AnyGame, day: date | None, now: datetime) -> Record:
    """The record of a game from a file. Reading that game again gives the same id."""
    name = f"noted:{day or ''}:{' '.join(game.guesses)}:{game.deal}"
    started = datetime.combine(day, now.timetz()) if day else now
    return Record(name, Kind.ELSEWHERE, game, started.date(), started, dated=day is not None)


def not_yet_kept(noted: Iterable[Record], kept: Iterable[Record]) -> list[Record]:
    """The games that the history lacks.

    It has a game if it has the same guesses on the same day or with no day, or any game of that
    day's puzzle. A puzzle that was begun here and not finished gives its place to the new game.
    """
    days: dict[object, set[date | None]] = {}
    puzzles: set[tuple[date, str]] = set()

    def is_new(record: Record) -> bool:
        game, day = record.game, record.day if record.dated else None
        known = days.setdefault((game.guesses, game.deal), set())
        is_known = (day, game.deal) in puzzles or None in known or (day is None and bool(known))
        known.add(day)
        if day:
            puzzles.add((day, game.deal))
        return not is_known

    begun: dict[tuple[date, str], str] = {}
    for record in kept:
        if record.kind == Kind.REAL and not record.game.over:
            begun[record.day, record.game.deal] = record.id
        elif record.kind in OUTSIDE:
            is_new(record)
    return [
        replace(record, id=begun.get((record.day, record.game.deal), record.id))
        for record in filter(is_new, noted)
    ]


def _is_the_same(kept: Record, game: AnyGame, day: date | None, now: datetime) -> bool:
    if kept.kind not in OUTSIDE or kept.game.deal != game.deal:
        return False
    if not kept.dated:
        return kept.game.guesses == game.guesses
    if kept.day == (day or now.date()):
        return True
    # One of the two may have been taken for the day on which it was typed in.
    may_be_misdated = day is None or (kept.kind != Kind.REAL and kept.day == kept.started.date())
    return may_be_misdated and kept.game.guesses == game.guesses and now - kept.started < NO_REPEAT


def newcomers(games: Mapping[str, Record], records: Iterable[Record]) -> list[Record]:
    """What to store: new games, and longer versions of unfinished ones. O(t) for each game.

    Two different tries at one puzzle are both kept, the later as "id+1", "id+2" and so on.
    """
    ids, numbers, found = set(games), count(1), []
    begun: set[Try] = set()
    unfinished: dict[Try, Record] = {}

    def index(record: Record) -> None:
        stages = _stages(record)
        begun.update(stages)
        ids.add(record.id)
        if not record.game.over:
            unfinished[stages[-1]] = record

    for record in games.values():
        index(record)
    for record in records:
        stages = _stages(record)
        if record.id in ids:
            if stages[-1] in begun:
                continue
            if earlier := next((stage for stage in reversed(stages) if stage in unfinished), None):
                shorter = unfinished.pop(earlier)
                record = replace(
                    record, id=shorter.id, assisted=record.assisted or shorter.assisted
                )
            else:
                names = (f"{stages[0][0]}+{number}" for number in numbers)
                record = replace(record, id=next(name for name in names if name not in ids))
        index(record)
        found.append(record)
    return found


def _stages(record: Record) -> list[Try]:
    """The game before each guess, and as it stands."""
    stem, plus, number = record.id.rpartition("+")
    is_later_try = plus and (number.isdigit() or not number)  # release 1.0.0 added only a "+"
    puzzle, game = stem.rstrip("+") if is_later_try else record.id, record.game
    moves = (*game.guesses, "") if game.given_up else game.guesses
    return [(puzzle, game.deal, moves[:turn]) for turn in range(len(moves) + 1)]
