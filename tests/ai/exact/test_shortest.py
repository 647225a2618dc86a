from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import CLASSIC, word_lists
from wordle_tui import Clue, Position, Rules, WordList, eliminate
from wordle_tui.ai.exact import shortest
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.modes import ADVERSARY as ADVERSARY_MODE
from wordle_tui.core.modes import host_reply, make_game
from wordle_tui.core.rules import DIFFICULTIES, difficulty_named

ADVERSARY = Rules(max_guesses=20, mode=ADVERSARY_MODE)


def fewest_guesses(words, rules):
    """Breadth first, from `core` alone."""
    if len(words.answers) == 1:
        return 1
    states = {(words.answers, ())}
    guesses = 1
    while True:
        guesses += 1
        later = set()
        for alive, clues in states:
            for guess in words.guesses:
                if not rules.difficulty.unmet_constraint(guess, clues):
                    clue = Clue(guess, host_reply(alive, guess))
                    left = tuple(eliminate(alive, *clue))
                    if len(left) == 1:
                        return guesses
                    later.add((left, (*clues, clue) if rules.hard else ()))
        states = later


def check(words, rules):
    win, game = shortest.shortest_win(Position(words, rules)), make_game(words, (), rules)
    for guess in win.guesses:
        game = game.play(guess)
    assert (game.won, win.proven, len(win.guesses)) == (True, True, fewest_guesses(words, rules))


@settings(max_examples=150)
@given(word_lists(most=12, lengths=(2, 3)), st.sampled_from(DIFFICULTIES))
def test_against_brute_force(words, difficulty):
    check(words, ADVERSARY.at(difficulty))


@pytest.mark.parametrize("seed", range(12))
def test_against_brute_force_where_greed_is_not_enough(seed):
    rng = Random(seed)
    family = [word for word in CLASSIC.answers if word.endswith(("er", "y", "e")[seed % 3])]
    words = WordList.of(rng.sample(family, 25 + 2 * (seed % 6)), rng.sample(CLASSIC.guesses, 20))
    check(words, ADVERSARY.at(difficulty_named("hard" if seed > 9 else "normal")))


def test_four_guesses_from_the_start_in_familiar_words():
    variant = Variant(CLASSIC, ADVERSARY).in_familiar_words.without_rude_probes
    win = shortest.shortest_win(Position.of(variant))
    assert (len(win.guesses), win.proven, set(win.guesses) <= variant.vocabulary) == (4, True, True)


def test_a_search_that_is_cut_short_proves_nothing(monkeypatch):
    monkeypatch.setattr(shortest, "MOST_WORK", 0)
    assert not shortest.shortest_win(Position(WordList.of(CLASSIC.answers[::5]), ADVERSARY)).proven
