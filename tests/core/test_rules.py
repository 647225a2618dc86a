from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import helpers
from tests.helpers import CLASSIC, MODERN, record
from wordle_tui import Clue, Rules, WordleError, eliminate, match
from wordle_tui.core.game import Game
from wordle_tui.core.matcher import key_marks
from wordle_tui.core.rules import HARD, STRICT
from wordle_tui.messages.result import share_text
from wordle_tui.records.record import Kind
from wordle_tui.session.play import GameResult, Share
from wordle_tui.store.settings import Settings

words = st.text("abcé", min_size=5, max_size=5)


def clue(guess, answer):
    return Clue(guess, match(guess, answer))


@pytest.mark.parametrize(
    "case",
    [
        "adept abide GYYBB",
        "arias solar BYBGY",
        "geese those BBBGG",
        "added dread YYBYG",
        "label skill YBBBG",
        "mamma llama BYBGG",
    ],
)
def test_known_patterns(case):
    guess, answer, pattern = case.split()
    assert match(guess, answer) == pattern


@given(words, words)
def test_marked_tiles_are_the_shared_letters(guess, answer):
    pattern = match(guess, answer)
    marked = Counter(letter for letter, mark in zip(guess, pattern, strict=True) if mark != "B")
    assert marked == Counter(guess) & Counter(answer)
    assert [mark == "G" for mark in pattern] == [a == b for a, b in zip(guess, answer, strict=True)]


def test_elimination():
    assert len(eliminate(CLASSIC.answers, "which", "BBBBB")) == 1023
    assert len(eliminate(CLASSIC.answers, "aurei", "BBBBB")) == 114


def test_a_key_shows_its_best_mark():
    assert key_marks([clue("shows", "shake")])["s"] == "G"
    assert key_marks([clue("speed", "abide")])["e"] == "Y"


@pytest.mark.parametrize(
    ("played", "answer", "guess", "fault"),
    [
        ("crane", "brick", "stick", "2nd letter must be R"),
        ("cecum", "cynic", "candy", "Guess must contain 2 Cs"),
        ("crane", "match", "about", "Guess must contain C"),
        ("crane", "match", "crane", None),  # greys and yellows may stay where they were
    ],
)
def test_hard_mode(played, answer, guess, fault):
    assert helpers.fault(HARD, guess, [clue(played, answer)]) == fault


@given(words, words, words)
def test_a_guess_ignores_a_clue_exactly_when_it_cannot_be_the_answer(played, answer, guess):
    fits = match(played, guess) == match(played, answer)
    assert (STRICT.unmet_constraint(guess, [clue(played, answer)]) is None) == fits


def test_a_game_is_immutable_and_ends():
    start = Game(MODERN, "shake", Rules(max_guesses=2))
    lost = start.play("CRANE").play("slate")
    assert (start.guesses, lost.over, lost.won) == ((), True, False)
    assert start.play("shake").won
    with pytest.raises(WordleError, match="over"):
        lost.play("shake")


@pytest.mark.parametrize(("guess", "why"), [("cat", "Not enough"), ("zzzzz", "Not in word list")])
def test_refusals(guess, why):
    with pytest.raises(WordleError, match=why):
        Game(MODERN, "shake").play(guess)


def test_share_text():
    won = record("hasty", "shake", kind=Kind.DAILY)
    scored = GameResult(skill=9, luck=5)
    dark, light = Settings(), Settings(theme="colour-blind light", share_scores=True)
    assert share_text(Share(won, scored, dark)) == "Wordle TUI 69 2/6\n\n🟨🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"
    assert share_text(Share(won, scored, light)).endswith("🟦🟦🟦⬜⬜\n🟧🟧🟧🟧🟧\nSkill 9, luck 5")
    lost = replace(won, game=Game(MODERN, "shake", Rules(True, 1), ("crane",)), assisted=True)
    assert share_text(Share(lost, scored, dark)).startswith("Wordle TUI 69 X/1* (with hints)\n")
