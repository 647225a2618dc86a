"""Strict mode, the adversary, several boards and challenge codes."""

from datetime import date
from functools import reduce
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import CLASSIC, MODERN, fault, word_lists
from wordle_tui import Clue, Rules, WordleError, WordList, load_words, match
from wordle_tui.core.challenge import SYMBOLS, code_of, game_of, looks_like_a_code
from wordle_tui.core.daily import daily_answer, daily_answers
from wordle_tui.core.game import Game
from wordle_tui.core.modes import ADVERSARY as ADVERSARY_MODE
from wordle_tui.core.modes import BOARDS, host_reply, make_game
from wordle_tui.core.rules import DIFFICULTIES, difficulty_named

STRICT, ADVERSARY = Rules(strict=True), Rules(max_guesses=20, mode=ADVERSARY_MODE)


def played(game, *guesses):
    return reduce(lambda game, guess: game.play(guess), guesses, game)


@given(word_lists(), st.randoms())
def test_strict_allows_exactly_the_words_that_fit(words, rng):
    answer = rng.choice(words.answers)
    clues = [Clue(word, match(word, answer)) for word in rng.choices(words.guesses, k=2)]
    for word in words.guesses:
        fits = all(match(guess, word) == pattern for guess, pattern in clues)
        assert (STRICT.difficulty.unmet_constraint(word, clues) is None) == fits


@pytest.mark.parametrize(
    ("guess", "why"),
    [
        ("crate", "T cannot be 4th"),
        ("tease", "There is no S"),
        ("trade", None),
        ("brace", "Guess must contain T"),
    ],
)
def test_strict_messages(guess, why):
    assert fault(STRICT.difficulty, guess, [Clue("slate", "BBGYG")]) == why
    assert fault(STRICT.difficulty, "tepee", [Clue("speed", "BYYBB")]) == "There is only one E"


def test_the_adversary_as_published():
    start = make_game(CLASSIC, (), ADVERSARY)
    terns = start.play("terns")
    assert (terns.clues[0].pattern, len(terns.alive)) == ("BBBBB", 256)
    won = played(start, "agile", "snort", "dumpy", "chuck")
    assert [len(won.up_to(turn).alive) for turn in (1, 2, 3)] == [263, 14, 1]
    assert (won.won, won.score) == (True, "4/∞")
    assert not played(start, "agile", *["fuzzy"] * 30).over


@pytest.mark.parametrize(
    ("alive", "pattern"),
    [("abc acb", "GYY"), ("axx xax", "YBB"), ("xax cxx", "BBY"), ("xax xxa bxx", "YBB")],
)
def test_the_adversarys_ties(alive, pattern):
    assert host_reply(alive.split(), "abc") == pattern


def test_several_boards():
    rules = Rules(max_guesses=7, mode=BOARDS[2])
    game = played(make_game(MODERN, ["shake", "pilot"], rules), "crane", "shake", "audio")
    assert [*map(len, game.board_clues)] == [2, 3]
    assert make_game(MODERN, game.answers, rules, game.guesses) == game
    assert (game.over, game.play("pilot").score, played(game, *["fuzzy"] * 4).score) == (
        False,
        "4/7",
        "X/7",
    )
    with pytest.raises(WordleError, match="2 different answers"):
        make_game(MODERN, ["shake", "shake"], rules)
    with pytest.raises(WordleError, match="Strict mode cannot be played on 2 boards"):
        rules.at(difficulty_named("strict"))


def test_the_dailies_of_several_boards_are_pinned():
    day = date(2026, 3, 10)
    assert daily_answers(MODERN, day, 2) == ["manor", "those"]
    assert len({*daily_answers(MODERN, day, 8), daily_answer(MODERN, day)}) == 9


def test_codes_are_pinned():
    assert game_of("nzh mmg t99") == Game(MODERN, "shake")
    assert code_of(Game(load_words(length=6), "banana", STRICT)) == "9GH-84P-BF7"


@given(st.sampled_from(["classic", "likely", "full", "english8"]), st.integers(1, 20), st.randoms())
def test_a_code_carries_the_game(name, limit, rng):
    words, rules = (
        load_words(name),
        Rules(max_guesses=limit).at(rng.choice(DIFFICULTIES)),
    )
    game = Game(words, rng.choice(words.guesses), rules)
    assert game_of(code_of(game).lower().replace("0", "o").replace("1", "I")) == game


def test_up_to_three_slips_never_give_another_word():
    code, rng = "NZHMMGT99", Random(0)
    for places in (each for mistakes in (1, 2, 3) for each in combinations(range(9), mistakes)):
        for _ in range(40):
            wrong = [
                rng.choice(SYMBOLS.replace(s, "")) if at in places else s
                for at, s in enumerate(code)
            ]
            with pytest.raises(WordleError, match=r"mistyped$"):
                game_of("".join(wrong))


def test_what_has_no_code():
    with pytest.raises(WordleError, match="bundled list"):
        code_of(Game(WordList.of(["ab"]), "ab"))
    names = ["root", "christine", "ec2-dev-user", "nzhmmgt99", "NZH-MMG-T98", "NZH-MMG-T9"]
    assert [name for name in names if looks_like_a_code(name)] == names[3:]
