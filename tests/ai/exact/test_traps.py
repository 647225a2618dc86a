"""Rule 16, with three guesses left and barely enough probes to win every game."""

from random import Random

import pytest

from tests.ai.exact.brute_force import BruteForce
from tests.ai.exact.test_weights import weighed
from tests.helpers import CLASSIC
from wordle_tui import Rules, WordList
from wordle_tui.ai.exact.tasks import Effort, KernelTasks, Ranks
from wordle_tui.core.rules import HARD, NORMAL


@pytest.mark.parametrize(("difficulty", "weights"), [(NORMAL, [1]), (NORMAL, [1, 2]), (HARD, [1])])
def test_against_brute_force(difficulty, weights):
    outcomes = set()
    for seed in range(300):
        rng = Random(seed)
        ending = rng.choice(["er", "ly", "ch", "nt"])
        alike = [word for word in CLASSIC.answers if word.endswith(ending)]
        answers = rng.sample(alike, rng.randint(10, 16))
        # QAJAQ tells little, so that the rule's three guesses begin with most of the answers.
        words = WordList.of(answers, ["qajaq", *rng.sample(CLASSIC.guesses, 12)])
        rules = Rules(max_guesses=4).at(difficulty)
        odds = {word: rng.choice(weights) for word in words.answers}
        start = weighed(words, rules, odds)
        lost, total = BruteForce(words, rules, start.cost_model.weights).least(["qajaq"])
        tasks, everyone = KernelTasks(start, 0, Ranks.NONE), range(len(answers))
        found = tasks.try_parts(["qajaq"], everyone, start.cost_model.loss, Effort())
        assert (found.cost if found.plays else None) == (None if lost else total), seed
        outcomes.add(lost > 0)
    assert outcomes == {True, False}
