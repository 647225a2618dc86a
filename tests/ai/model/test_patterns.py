from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import word_lists
from wordle_tui import Position, Rules, WordleError, WordList, match
from wordle_tui.ai.model import patterns
from wordle_tui.ai.model.patterns import ListArrays, decode
from wordle_tui.core.matcher import fitting
from wordle_tui.core.rules import HARD


@given(word_lists(lengths=range(2, 11)))
def test_the_matrix_is_the_matcher(words):
    matrix = ListArrays(words).matrix().tolist()
    decoded = [[decode(code, words.length) for code in row] for row in matrix]
    assert decoded == [
        [match(guess, answer) for guess in words.guesses] for answer in words.answers
    ]


@given(word_lists(), st.randoms())
def test_a_position_agrees_with_the_rules(words, rng):
    answer, stepped = rng.choice(words.answers), Position(words, Rules(hard=True))
    for guess in rng.choices(words.guesses, k=2):
        stepped = stepped.after(guess, match(guess, answer))
    legal = [word for word in words.guesses if not HARD.unmet_constraint(word, stepped.clues)]
    for position in (stepped, Position(words, stepped.rules, stepped.clues)):
        assert list(position.candidates) == fitting(words.answers, position.clues)
        assert list(position.legal_guesses) == legal


@given(word_lists())
def test_too_large_a_matrix_is_refused(words):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(WordleError, match="limit"):
        patch.setattr(patterns, "LARGEST_MATRIX", 0)
        ListArrays(words).matrix()


@given(word_lists(most=30, lengths=range(2, 11)), st.text("abcåжz", min_size=10, max_size=10))
def test_one_guess_needs_no_matrix(words, letters):
    guess, rows = letters[: words.length], np.arange(len(words.answers))
    codes = ListArrays(words).patterns(rows, guess).tolist()
    assert [decode(code, words.length) for code in codes] == [
        match(guess, answer) for answer in words.answers
    ]


def test_a_clue_builds_no_table_that_outgrows_the_candidates(monkeypatch):
    """With 2^k entries for a handful of long words, narrowing would not be O(mk)."""
    monkeypatch.delattr(patterns, "_codes_by_answer")
    words = WordList.of(["ab" * 4 + first + last for first in "abc" for last in "abcd"])
    guess, answer = "bbaacabdba", words.answers[5]
    narrowed = Position(words).after(guess, match(guess, answer))
    assert list(narrowed.candidates) == fitting(words.answers, narrowed.clues)


@pytest.mark.parametrize("rows", [100, 1024], ids=["without a table", "with one"])
def test_every_way_to_hold_a_letter(rows):
    words = WordList.of(["".join(letters) for letters in product("ab", repeat=10)])
    for guess in ("aaaaaaaaaa", "abbabaaabc", "cccccccaca"):
        codes = ListArrays(words).patterns(np.arange(rows), guess).tolist()
        assert [decode(code, 10) for code in codes] == [
            match(guess, answer) for answer in words.answers[:rows]
        ]
