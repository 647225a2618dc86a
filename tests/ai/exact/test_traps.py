"""Rule 16, with three guesses left and barely enough probes to win every game."""

from random import Random

import pytest

from tests.ai.exact.brute_force import BruteForce
from tests.helpers import CLASSIC
from wordle_tui import Position, Rules, WordList
from wordle_tui.ai.exact.tasks import Effort, KernelTasks, Ranks


def after_a_wasted_guess(answers, probes, hard):
    """The least total by the search and by brute force, or None where a game must be lost."""
    words, rules = WordList.of(answers, ["zzzzz", *probes]), Rules(hard, max_guesses=4)
    start = Position(words, rules)
    lost, total = BruteForce(words, rules).least(["zzzzz"])
    tasks, everyone = KernelTasks(start, 0, Ranks.NONE), range(len(answers))
    found = tasks.try_parts(["zzzzz"], everyone, start.cost_model.loss, Effort())
    return (found.cost if found.plays else None), (None if lost else total)


@pytest.mark.parametrize("hard", [False, True])
def test_against_brute_force(hard):
    outcomes = set()
    for seed in range(300):
        rng = Random(seed)
        ending = rng.choice(["er", "ly", "ch", "nt"])
        alike = [word for word in CLASSIC.answers if word.endswith(ending)]
        answers = rng.sample(alike, rng.randint(10, 16))
        found, wanted = after_a_wasted_guess(answers, rng.sample(CLASSIC.guesses, 12), hard)
        assert found == wanted, seed
        outcomes.add(wanted is None)
    assert outcomes == {True, False}
