"""What only a large list reaches: the proof's order, and long words' patterns in bytes."""

from random import Random

import numpy as np
import pytest

from tests.helpers import CLASSIC
from wordle_tui import Position, WordList, load_words
from wordle_tui.ai.exact import ordering
from wordle_tui.ai.exact.progress import Goal
from wordle_tui.ai.exact.search import Search
from wordle_tui.ai.exact.tasks import KernelTasks, Ranks, Resources


def test_guesses_of_the_same_letters_follow_each_other(monkeypatch):
    monkeypatch.setattr(ordering, "LEADERS", 1)
    guesses = ["fuzzy", "stale", "crony", "least", "corny", "steal"]
    order = ordering.proof_order(guesses, CLASSIC.answers)
    assert [guesses[rank] for rank in order] == [
        "fuzzy", "stale", "least", "steal", "crony", "corny"
    ]  # fmt: skip


@pytest.mark.parametrize("seed", range(8))
def test_the_order_changes_no_result_even_among_ties(seed, monkeypatch):
    rng = Random(seed)
    words = WordList.of(rng.sample(CLASSIC.answers, 40), rng.sample(CLASSIC.guesses, 150))

    def results():
        searches = [Search(Position(words), Goal(top=top), Resources(2)) for top in (0, 1, 25)]
        for search in searches:
            search.run(lambda: True)
        return [(each.plan.guess, each.plan.total, each.ranking) for each in searches]

    by_rank = results()
    monkeypatch.setattr(ordering, "FEWEST_CANDIDATES", 0)
    monkeypatch.setattr(ordering, "LEADERS", 0)
    assert results() == by_rank


def test_a_long_word_makes_more_parts_than_a_byte_numbers():
    words = WordList.of(load_words(length=8).answers[::2], ["zzzzzzzz"])
    start = Position(words)
    tasks = KernelTasks(start, 0, Ranks.ALL)
    guesses = [guess for guess, _ in tasks.ranked()]
    first = start.arrays.patterns(start.covered_rows, "zzzzzzzz").astype(int)
    wanted = [
        len(np.unique(first * 3**8 + start.arrays.patterns(start.covered_rows, guess)))
        for guess in guesses
    ]
    assert max(wanted) > 256
    assert tasks.parts_after("zzzzzzzz").tolist() == wanted
