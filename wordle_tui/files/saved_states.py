"""A player's games as the New York Times' page saves them, which browser scripts copy out."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from wordle_tui.core.errors import LineError, WordleError
from wordle_tui.core.game import Game, played_elsewhere
from wordle_tui.core.matcher import GREEN, match
from wordle_tui.core.rules import Rules
from wordle_tui.core.text import counted
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer, WordList, as_word, listed_word
from wordle_tui.files.io import parsed_json

WON, LOST, UNFINISHED = "WIN", "FAIL", "IN_PROGRESS"
BY_DATE, BY_ANSWER, BY_SAVING = "by the puzzle's date", "by the answer", "by the day of saving"
LAST_GREENS = (
    3  # a lost game nearly always ends with so many, and a stranger's word seldom gives them
)
MOST_NAMED = 20
LATEST_SECONDS = 10**11  # a later time is in milliseconds


class State(NamedTuple):
    guesses: list[str]
    status: str
    is_hard: bool
    solution: str  # only the older form has it
    printed: date | None  # the puzzle's own day
    saved: date | None  # which for a game from the archive is not its day


def are_saved_states(text: str) -> bool:
    return '"boardState"' in text


def read_states(
    text: str,
    name: str,
    words: WordList,
    note: Callable[[str], object],
    past: Iterable[PastAnswer],
) -> list[tuple[Game, date | None]]:
    """The finished games with their days.

    `note` hears how they were dated, and what was skipped.
    """
    answers = {day: word for word, day in past if day}
    found, faults, unfinished = [], [], 0
    for number, values in enumerate(_listed_states(text, name), start=1):
        try:
            state = _state(values)
            if state.status == UNFINISHED:
                unfinished += 1
            else:
                game = _game(state, words, answers)
                found.append((game, *_day(state, game.answer, answers)))
        except WordleError as error:
            faults.append(f"game {number}: {error}")
    if not found:
        raise WordleError(f"{name}, {faults[0]}" if faults else f"{name} holds no finished game")
    # Of several games that were saved on one day, some are from the archive.
    on_day = Counter(day for _, day, _ in found)
    found = [
        (g, None, "") if by == BY_SAVING and on_day[d] > 1 else (g, d, by) for g, d, by in found
    ]
    for fault in faults[:MOST_NAMED]:
        note(f"{name}: skipped {fault}")
    if rest := faults[MOST_NAMED:]:
        note(f"{name}: skipped {counted(len(rest), 'more game')}")
    if unfinished:
        note(f"{name}: skipped {counted(unfinished, 'unfinished game')}")
    for method, count in Counter(method for *_, method in found if method).items():
        note(f"{name}: dated {counted(count, 'game')} {method}")
    return [(game, day) for game, day, _ in found]


def _listed_states(text: str, name: str) -> list[Any]:
    try:
        data = parsed_json(text)
    except LineError as error:
        raise WordleError(f"{name}, {error}") from None
    states = data.get("states", data) if isinstance(data, dict) else data
    return states if isinstance(states, list) else [states]


def _state(values: Any) -> State:
    try:
        values = values | (values.get("game_data") or values.get("data") or {})
        printed = values.get("printDate") or values.get("print_date")
        state = State(
            [guess for guess in values["boardState"] if guess.strip()],
            (values.get("status") or values["gameStatus"]).strip().upper(),
            values.get("hardMode") is True,
            as_word(values["solution"]) if values.get("solution") else "",
            date.fromisoformat(printed) if printed else None,
            _day_of_time(values.get("timestamp") or values.get("lastPlayedTs")),
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        raise WordleError("it lacks a board and a status, or its date is not one") from None
    if state.status not in (WON, LOST, UNFINISHED):
        raise WordleError(f"its status is not {WON}, {LOST} or {UNFINISHED}")
    if state.printed and state.printed < FIRST_PUZZLE:
        raise WordleError(f"there was no puzzle on {state.printed}")
    return state


def _day_of_time(time: Any) -> date | None:
    with suppress(TypeError, ValueError, OverflowError, OSError):
        seconds = float(time) if float(time) < LATEST_SECONDS else float(time) / 1000
        if (day := date.fromtimestamp(seconds)) >= FIRST_PUZZLE:
            return day
    return None


def _game(state: State, words: WordList, answers: dict[date, str]) -> Game:
    if not state.guesses:
        raise WordleError("it has no guesses")
    answer = as_word(state.guesses[-1][:40]) if state.status == WON else _lost_to(state, answers)
    if state.printed and answers.get(state.printed, answer) != answer:
        raise WordleError(f"{answer!r} was not the answer of {state.printed}")
    if len(answer) == words.length:  # the Times may have added a word since our list was made
        words = words.accepting(answer)
    guesses = [listed_word(guess[:40], words) for guess in state.guesses]
    game = played_elsewhere(words, answer, Rules(hard=state.is_hard), guesses)
    if not game.over or game.won != (state.status == WON) or state.solution not in ("", answer):
        raise WordleError(f"its guesses do not fit its status, {state.status}")
    return game


def _lost_to(state: State, answers: dict[date, str]) -> str:
    """A lost game's answer. The day of saving gives it only if the last guess came close."""
    if state.solution:
        return state.solution
    if state.printed and state.printed in answers:
        return answers[state.printed]
    last, day = state.guesses[-1].lower(), state.printed or state.saved
    answer = answers.get(day or date.min, "")
    if len(answer) == len(last) and match(last, answer).count(GREEN) >= LAST_GREENS:
        return answer
    when = f" on {day}" if day else ""
    raise WordleError(f"it was lost{when} with {last[:40].upper()}, and its answer is not known")


def _day(state: State, answer: str, answers: dict[date, str]) -> tuple[date | None, str]:
    """A game's day, and how that was found."""
    if state.printed:
        return state.printed, BY_DATE
    latest = (state.saved or date.today()) + timedelta(1)  # it may have been in another time zone
    if days := [day for day, word in answers.items() if word == answer and day <= latest]:
        return max(days), BY_ANSWER
    if state.saved and state.saved not in answers:
        return state.saved, BY_SAVING
    return None, ""
