"""The New York Times' saved states, as a file of games."""

import json
from datetime import date, datetime

import pytest

from tests.helpers import MODERN
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import PastAnswer
from wordle_tui.files.games import games_in

SAVED, EARLIER = date(2026, 1, 5), date(2023, 4, 1)
LOSS = ["catch", "batch", "hatch", "latch", "match", "patch"]


def state(*guesses, status="WIN", saved=SAVED, **more):
    board = [*guesses, *[""] * (6 - len(guesses))]
    time = datetime(saved.year, saved.month, saved.day, 12).timestamp()
    data = {"boardState": board, "status": status, **more}
    return {"puzzle_id": "733", "timestamp": int(time), "game_data": data}


def read(states, *past):
    notes = []
    games = games_in(json.dumps(states), "nyt", MODERN, Rules(), notes.append, past)
    return [(each.game.answer, each.day) for each in games], " ".join(notes)


@pytest.mark.parametrize(
    ("given", "past", "day", "method"),
    [
        (state("whole", printDate="2023-04-01"), [], EARLIER, "by the puzzle's date"),
        (state("whole"), [PastAnswer("whole", EARLIER)], EARLIER, "by the answer"),
        (state("whole"), [PastAnswer("whole", d) for d in (EARLIER, SAVED)], SAVED, "the answer"),
        (state("whole"), [], SAVED, "by the day of saving"),
        (state("whole"), [PastAnswer("crane", SAVED)], None, ""),
    ],
)
def test_how_a_game_is_dated(given, past, day, method):
    games, said = read([given], *past)
    assert games == [("whole", day)] and method in said


def test_games_that_were_saved_on_one_day_get_no_date():
    assert read({"states": [state("whole"), state("might")]})[0] == [
        ("whole", None),
        ("might", None),
    ]


def test_the_older_form():
    old = {"boardState": LOSS, "solution": "watch", "gameStatus": "FAIL", "hardMode": True}
    (noted,) = games_in(json.dumps(old), "nyt", MODERN, Rules(), print)
    assert (noted.game.answer, noted.game.score, noted.day) == ("watch", "X/6*", None)


def test_a_lost_game_needs_its_answer():
    states = [
        state("whole", saved=EARLIER),
        state(*LOSS, status="FAIL"),
        state(status="IN_PROGRESS"),
    ]
    assert read(states, PastAnswer("watch", SAVED))[0][1] == ("watch", SAVED)
    for past in [], [PastAnswer("crane", SAVED)]:
        games, said = read(states, *past)
        assert len(games) == 1 and "1 unfinished game" in said
        assert "game 2: it was lost on 2026-01-05 with PATCH" in said


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"boardState": 5}, "lacks a board"),
        (state("whole", status="DRAW"), "its status is not"),
        (state("whole", printDate="soon"), "its date"),
        (state("xxxxx", "whole"), "not in the word list"),
        (state("whole", status="FAIL", solution="crane"), "do not fit"),
        (state("whole", printDate="2026-01-05"), "was not the answer"),
    ],
)
def test_a_bad_state_is_named(given, cause):
    with pytest.raises(WordleError, match=f"game 1: .*{cause}"):
        read([given], PastAnswer("crane", SAVED))
