"""Rule 15, where the limit is just too tight for a family, or just loose enough."""

from random import Random

import pytest

from tests.ai.exact.brute_force import BruteForce, outcome
from tests.ai.exact.test_search import solved
from tests.helpers import CLASSIC
from wordle_tui import Position, Rules, WordList
from wordle_tui.ai.exact.tasks import Effort, KernelTasks, Ranks
from wordle_tui.core.rules import DIFFICULTIES


@pytest.mark.parametrize(("probe", "wins_all"), [("mummy", False), ("mynah", True)])
def test_a_guess_that_tests_just_enough_letters_is_kept(probe, wins_all):
    """After JAZZY, two guesses must take two words each off the five. FLUKY is one that does."""
    words = WordList.of([letter + "ight" for letter in "flmnr"], ["jazzy", "fluky", probe])
    start = Position(words, Rules(max_guesses=4))
    tasks = KernelTasks(start, 0, Ranks.NONE)
    found = tasks.try_parts(["jazzy"], range(5), start.cost_model.loss, Effort())
    assert bool(found.plays) == wins_all


@pytest.mark.parametrize("seed", range(24))
def test_against_brute_force(seed):
    rng = Random(seed)
    shape = rng.choice(["ight", "atch", "ound", "ower"])
    family = [word for word in CLASSIC.guesses if word.endswith(shape)]
    answers = [*rng.sample(family, min(len(family), 8)), *rng.sample(CLASSIC.answers, 4)]
    words = WordList.of(answers, rng.sample(CLASSIC.guesses, 25))
    rules = Rules(max_guesses=4 + seed % 2).at(DIFFICULTIES[seed % 3])
    search, (lost, total) = solved(Position(words, rules)), BruteForce(words, rules).least()
    assert (outcome(search.plan), search.progress.cannot_win_all) == ((lost, total), lost > 0)
