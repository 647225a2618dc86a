import json
from dataclasses import asdict
from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ai.exact.brute_force import BruteForce, outcome
from tests.helpers import CLASSIC, MODERN, position, word_lists
from wordle_tui import Position, Rules, WordList, load_words, match
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.ai.exact.progress import Goal, Progress
from wordle_tui.ai.exact.search import Search
from wordle_tui.ai.exact.tasks import KernelTasks, Resources
from wordle_tui.core.rules import DIFFICULTIES
from wordle_tui.files.trees import format_tree, verify_tree


def opening_with(first):
    return Goal((first,) if first else ())


def solved(start, first=None, memory=50_000_000, goal=None):
    search = Search(start, goal or opening_with(first), Resources(2, memory))
    search.run(lambda: True)
    return search


def assert_matches_brute_force(words, rules, memory=50_000_000):
    search = solved(Position(words, rules), memory=memory)
    assert search.proven
    assert outcome(search.plan) == BruteForce(words, rules).least()
    assert search.progress.cannot_win_all == (search.plan.losses > 0)
    assert (
        verify_tree(format_tree(search.plan.plays), words, Rules(rules.hard, 20, rules.strict))
        == search.plan.plays
    )


@settings(max_examples=300)
@given(word_lists(most=14), st.sampled_from(DIFFICULTIES), st.integers(1, 6))
def test_against_brute_force(words, difficulty, limit):
    assert_matches_brute_force(words, Rules(max_guesses=limit).at(difficulty))


@pytest.mark.parametrize("seed", range(4))
def test_strict_against_brute_force_where_probes_differ_only_in_absent_letters(seed):
    rng = Random(seed)
    answers = rng.sample([word for word in CLASSIC.answers if set(word) <= set("aerstlnic")], 26)
    words = WordList.of(answers, rng.sample(CLASSIC.guesses, 1500))
    assert_matches_brute_force(words, Rules(max_guesses=3 + seed, strict=True))


@pytest.mark.parametrize(
    ("clues", "first", "total"),
    [((), "salet", 8125), ((), "least", 8134), (["house=BBBBY"], None, 969)],
)
def test_strict_totals_as_published(clues, first, total):
    assert outcome(solved(Position(CLASSIC, Rules(strict=True), clues), first).plan) == (0, total)


@pytest.mark.parametrize("seed", range(6))
def test_against_brute_force_on_families_of_real_words(seed):
    """Large enough to drop redundant guesses, full of traps, and with a memo that keeps filling."""
    rng = Random(seed)
    place, letter = rng.choice([(4, "s"), (1, "a"), (3, "e"), (4, "y")])
    anchor = rng.choice([word for word in CLASSIC.guesses if word[place] == letter])
    near = sorted(CLASSIC.guesses, key=lambda word: (-match(anchor, word).count("G"), rng.random()))
    words = WordList.of(near[:48:2], rng.sample(CLASSIC.guesses, 90))
    assert_matches_brute_force(
        words, Rules(seed % 2 == 1, rng.randint(3, 5)), memory=seed % 4 * 10**4
    )


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("guesses", [129, 256, 300, 400])
def test_against_brute_force_over_several_blocks_of_guesses(guesses, hard):
    """The probes that matter sort last, so they lie in the last block, whole or not."""
    rng = Random(guesses)
    family = [word for word in CLASSIC.answers if word.endswith("ight")]
    answers = [*rng.sample(family, 7), *rng.sample(CLASSIC.answers, 4)]
    late = rng.sample([word for word in CLASSIC.guesses if word > "w"], 25)
    weak = [w for w in CLASSIC.guesses if w < "w" and len(set(w) & set("bcfhlmnprtw")) < 2]
    listed = list(dict.fromkeys([*answers, *late, *rng.sample(weak, 800)]))[:guesses]
    assert len(listed) == guesses > WIDTH
    assert_matches_brute_force(WordList.of(answers, listed), Rules(hard, 3 + guesses % 3))


@pytest.mark.parametrize("clue", ["crane=BYBBG", "geese=BYYBB", "audio=BBBYY", "sloth=GBBBY"])
def test_a_dropped_guess_is_never_better_than_a_kept_one(clue):
    start = position(clue, words=WordList.of(CLASSIC.guesses[::2]))

    def parts(guess):
        return start.arrays.patterns(start.rows, guess).astype(int)

    kept = {guess for guess, _ in KernelTasks(start, 0).ranked()}
    dropped = sorted(set(start.legal_guesses) - kept)
    assert kept >= set(start.candidates)
    assert len(dropped) > 60
    together = np.array([np.equal.outer(parts(guess), parts(guess)).ravel() for guess in kept])
    for guess in Random(0).sample(dropped, 60):
        told_apart = np.not_equal.outer(parts(guess), parts(guess)).ravel()
        assert not (together & told_apart).any(axis=1).all(), guess


@pytest.mark.parametrize(("length", "size"), [(4, 100), (5, 400), (5, 1100), (6, 200), (8, 300)])
def test_every_way_of_counting_parts(length, size):
    whole = load_words(length=length)
    start = Position(WordList.of(Random(0).sample(whole.answers, size), whole.guesses[::40]))
    solver = KernelTasks(start, 0)
    for guess, bound in (ranked := solver.ranked()):
        assert bound == 3 * size - len(start.part_sizes(guess)) - (guess in start.candidates)
    # The worst guess leaves large parts, which are now counted on the solver's own slab.
    first = start.arrays.patterns(start.rows, ranked[-1][0]).tolist()
    for (guess, _), parts in zip(ranked, solver.parts_after(ranked[-1][0]), strict=True):
        assert parts == len(set(zip(first, start.arrays.patterns(start.rows, guess), strict=True)))


@pytest.mark.parametrize(("length", "letters"), [(10, 3), (10, 70), (9, 4), (2, 200)])
def test_against_brute_force_with_long_words_and_large_alphabets(length, letters):
    rng, alphabet = Random(length), [chr(0x4E00 + at) for at in range(letters)]
    # Few letters in most words, so that they have much in common.
    listed = [
        "".join(rng.choices(alphabet[: 3 + at // 4 * (at > 20)], k=length)) for at in range(150)
    ]
    everything = ["".join((alphabet * 5)[at : at + length]) for at in range(0, letters, length)]
    words = WordList.of(listed[:16], listed + everything)
    assert_matches_brute_force(words, Rules(length == 9, 3))


@pytest.mark.parametrize(
    ("words", "hard", "limit", "totals"),
    [
        (CLASSIC, False, 6, {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926}),
        (CLASSIC, False, 6, {"slate": 7928, "crane": 7930, "raise": 8014}),
        (CLASSIC, False, 5, {"salet": 7920}),
        (CLASSIC, True, 6, {"salet": 8122, "least": 8127, "crane": 8155}),
        (CLASSIC, True, 7, {"salet": 8116}),
        (CLASSIC, True, 5, {"palet": 8206}),
        (MODERN, False, 6, {"tarse": 7883, "salet": 7894}),
        (MODERN, True, 6, {"salet": 8097, "least": 8104}),
    ],
)
def test_proven_values_of_openers(words, hard, limit, totals):
    start = position(words=words, hard=hard, limit=limit)
    assert {word: outcome(solved(start, word).plan) for word in totals} == {
        w: (0, t) for w, t in totals.items()
    }


def test_salet_cannot_win_every_hard_game_in_five():
    assert solved(position(hard=True, limit=5), "salet").progress.cannot_win_all


@pytest.mark.parametrize(("clue", "total"), [("house=BBBBY", 949), ("audio=YBBBB", 1307)])
def test_proven_second_turns(clue, total):
    search = solved(position(clue))
    assert (search.proven, search.plan.total, search.lower_bound) == (True, total, total)


@pytest.mark.parametrize("done", [0, 1, 400])
@pytest.mark.parametrize("first", [None, "crane"])
def test_a_stopped_search_has_a_plan_and_a_bound_and_resumes(done, first):
    start = position() if first else position("audio=YBBBB")
    truth = solved(start, first).plan.total
    search = Search(start, opening_with(first), Resources(2))
    search.run(lambda: search.done[0] < done)
    assert not search.proven
    assert search.lower_bound <= truth <= search.settle().total
    saved = json.dumps(asdict(search.progress))
    resumed = Search(start, opening_with(first), Resources(2), Progress(**json.loads(saved)))
    assert resumed.done[0] == search.done[0]
    resumed.run(lambda: True)
    assert (resumed.proven, resumed.plan.total) == (True, truth)


def test_a_budget_costs_the_same_work_on_any_number_of_jobs():
    searches = [
        Search(position("audio=YBBBB"), Goal(), Resources(jobs, work=10**11)) for jobs in (1, 2, 5)
    ]
    for search in searches:
        search.run(lambda: True)
    assert all(search.proven and search.plan == searches[0].plan for search in searches)
    assert len({search.workers.work for search in searches}) == 1


def test_the_most_wins_are_found_without_crawling():
    """Few candidates, but very many positions among them: the memo must grow to hold those."""
    rng, pairs = Random(3), list(map("".join, product("bcdfghjklmnpqrstvwz", repeat=2)))
    traps = [pair for pair in pairs if pair[0] == "m" or pair[1] == "d"]
    words = WordList.of([*rng.sample(traps, 26), *rng.sample(pairs, 26)], rng.sample(pairs, 120))
    search = Search(
        Position(words, Rules(hard=True)), Goal(words.answers[:1]), Resources(work=3 * 10**9)
    )
    search.run(lambda: True)
    assert search.proven
    assert search.plan.losses
