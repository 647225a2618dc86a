"""Lists on which pruning rules 8 and 9 would drop the one best guess, outside normal mode.

There are two families of answers, and a probe for each. EFGZZ is the best opener, as it leaves the
other family's probe legal. Its rival splits the answers at least as finely, but forbids that probe.
"""

from pathlib import Path

import pytest

from tests.ai.exact.brute_force import BruteForce
from wordle_tui import Rules, WordList
from wordle_tui.core.rules import difficulty_named

ANSWERS = ["ammmm", "bmmmm", "cmmmm", "dmmmm", "ennnn", "fnnnn", "gnnnn", "hnnnn"]


@pytest.mark.parametrize(
    ("difficulty", "rival", "later"),
    [
        pytest.param("hard", "efgzm", "abcxn", id="rule 9, hard: a green M must stay"),
        pytest.param("strict", "efgzm", "abcxn", id="rule 9, strict: a green M must stay"),
        # Rule 8 keeps one of two, so the rival sorts once before the best guess and once after it.
        pytest.param("strict", "efgxx", "abcxn", id="rule 8, strict: a grey X is banned"),
        pytest.param("strict", "efgøø", "abcøn", id="rule 8, strict: a grey Ø is banned"),
    ],
)
def test_a_probe_that_forbids_less_is_not_pruned(run, difficulty, rival, later):
    words = WordList.of(ANSWERS, ["efgzz", rival, later])
    truth = BruteForce(words, Rules().at(difficulty_named(difficulty)))
    assert truth.least() == (0, 21)
    assert [guess for guess in words.guesses if truth.least([guess]) == (0, 21)] == ["efgzz"]

    Path("answers.txt").write_text("\n".join(words.answers), "utf-8")
    Path("guesses.txt").write_text("\n".join(words.guesses), "utf-8")
    found = run(f"optimal --words answers.txt --guesses guesses.txt --{difficulty} --json")
    assert (found["guess"], found["total"], found["proven"]) == ("efgzz", 21, True)
