"""The kernel under unequal odds."""

import json
from dataclasses import replace
from datetime import date
from itertools import cycle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ai.exact.brute_force import BruteForce, outcome
from tests.ai.exact.test_endgame import AnyOdds
from tests.ai.exact.test_search import solved
from tests.helpers import CLASSIC, word_lists
from wordle_tui import Position, Rules, WordList, load_words, match
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.exact.book import SHIPPED_OPENERS, best_opener
from wordle_tui.ai.exact.endgame import Endgame
from wordle_tui.ai.exact.progress import Goal
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.search import Search
from wordle_tui.ai.exact.tasks import KernelTasks, Resources
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.odds import GivenOdds, RealOdds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.clues import parse_clue
from wordle_tui.core.rules import DIFFICULTIES, difficulty_named

# Few classes, as in the real puzzle; all different; and so large that their shares are rounded.
SCALES = [(1, 2), (1, 1, 3, 20), range(1, 500), (7, 10**3, 10**5), range(1, 10**6)]


def weighed(words, rules, weights, clues=()):
    variant = Variant(words, rules).with_odds(GivenOdds(frozenset(weights.items())))
    return Position.of(variant, [parse_clue(clue, words.length) for clue in clues])


def assert_matches_brute_force(words, rules, scale, rng, memory=10**7):
    weights = {word: rng.choice(scale) for word in words.answers}
    search = solved(weighed(words, rules, weights), memory=memory)
    assert search.proven
    assert outcome(search.plan) == BruteForce(words, rules, weights).least()


@settings(max_examples=200)
@given(
    word_lists(most=14),
    st.sampled_from(DIFFICULTIES),
    st.integers(1, 6),
    st.sampled_from(SCALES),
    st.randoms(use_true_random=True),
)
def test_against_brute_force(words, difficulty, limit, scale, rng):
    assert_matches_brute_force(words, Rules(max_guesses=limit).at(difficulty), scale, rng)


@settings(max_examples=60)
@given(word_lists(most=10), st.integers(1, 4), st.randoms(use_true_random=True))
def test_under_huge_weights_no_game_is_lost_that_could_be_won(words, limit, rng):
    weights, rules = {w: rng.choice([1, 3, 10**13]) for w in words.answers}, Rules(False, limit)
    start, (lost, total) = weighed(words, rules, weights), BruteForce(words, rules, weights).least()
    search = solved(start)
    assert bool(search.plan.losses) == bool(lost)
    assert search.progress.is_rounded or outcome(search.plan) == (lost, total)
    (best,) = Endgame(start, lambda: True).best(1, start.columns)
    assert (best.risk, best.to_go) == (
        lost / start.cost_model.weight,
        total / start.cost_model.weight,
    )


@pytest.mark.parametrize("seed", range(10))
def test_against_brute_force_on_families_of_real_words(seed):
    """Large enough for neighbours, slabs and several blocks of guesses."""
    rng = Random(seed)
    anchor = rng.choice(CLASSIC.answers)
    near = sorted(CLASSIC.guesses, key=lambda word: (-match(anchor, word).count("G"), rng.random()))
    words = WordList.of(near[: 72 : 2 + seed % 2], rng.sample(CLASSIC.guesses, 110))
    rules = Rules(max_guesses=rng.randint(3, 5)).at(DIFFICULTIES[seed % 3])
    assert_matches_brute_force(words, rules, SCALES[seed % 5], rng, memory=seed % 4 * 10**4)


@pytest.mark.parametrize(("length", "size"), [(5, 20), (5, 100), (5, 400), (6, 100), (6, 200)])
@pytest.mark.parametrize("scale", [(1, 3, 20), range(1, 10**6)])
def test_every_way_of_counting_reach(length, size, scale):
    whole, rng = load_words(length=length), Random(0)
    words = WordList.of(rng.sample(whole.answers, size), whole.guesses[::200])
    weights = {word: rng.choice(scale) for word in words.answers}
    start, total = weighed(words, Rules(), weights), sum(weights.values())
    rounding = 0 if total < 15_000 else total * (size + 1) // 7_500
    for guess, bound in KernelTasks(start, 0).ranked()[::7]:
        heaviest = {
            match(guess, word): weights[word] for word in reversed(start.cost_model.weights)
        }
        wanted = 3 * total - sum(heaviest.values()) - weights.get(guess, 0)
        assert wanted - rounding <= bound <= wanted


@pytest.mark.parametrize(
    ("clue", "weight", "total", "best"),
    [
        ("mound=BGGGG", 49, 96, "bound"),
        ("salet=BBBYB", 1077, 2695, "porin"),
        ("crane=BBBBB", 1734, 4378, "smolt"),
    ],
)
def test_optima_that_a_plain_search_found(clue, weight, total, best):
    weights = dict(zip(sorted(CLASSIC.answers), cycle([1, 1, 3, 20])))
    start = weighed(CLASSIC, Rules(max_guesses=20), weights, [clue])
    assert (start.cost_model.weight, solved(start).plan.total) == (weight, total)
    assert solved(start, best).plan.total == total


@pytest.mark.parametrize("each", [1, 5, 10**9])
def test_equal_weights_are_equal_odds(each):
    start = weighed(CLASSIC, Rules(), dict.fromkeys(CLASSIC.answers, each), ["house=BBBBY"])
    assert solved(start).plan.total == 949 * each


@settings(max_examples=40)
@given(word_lists(most=12), st.integers(2, 5), st.randoms(use_true_random=True))
def test_rankings_openings_and_bounds(words, limit, rng):
    weights, rules = {word: rng.choice([1, 3, 20]) for word in words.answers}, Rules(False, limit)
    start, truth = weighed(words, rules, weights), BruteForce(words, rules, weights)
    for each in solved(start, goal=Goal(top=3)).ranking:
        assert each.total == truth.least([each.word])[1]
    opening = tuple(rng.sample(words.guesses, min(2, len(words.guesses))))
    assert outcome(solved(start, goal=Goal(opening)).plan) == truth.least(opening)
    for goal in Goal(), Goal(opening[:1]):
        assert Search(start, goal, Resources()).lower_bound <= truth.least(goal.opening)[1]


@settings(max_examples=100)
@given(
    word_lists(most=14),
    st.sampled_from(DIFFICULTIES),
    st.integers(1, 5),
    st.randoms(use_true_random=True),
)
def test_where_a_loss_has_a_price_it_agrees_with_the_endgame(words, difficulty, limit, rng):
    odds = AnyOdds(tuple(rng.choice([0.001, 0.3, 1, 7]) for _ in words.answers))
    start = Position.of(Variant(words, Rules(max_guesses=limit).at(difficulty), odds=odds))
    (best,) = Endgame(start, lambda: True).best(1, start.columns)
    assert Evaluation.of(replace(solved(start).plan, proven=True)).cost(start) == pytest.approx(
        best.cost(start)
    )


def test_a_plan_is_followed_only_while_it_covers_the_same_words():
    prover, real = (
        Prover(Limit(jobs=1)),
        Variant.real(Rules(), RealOdds(date(2026, 4, 1))).in_familiar_words,
    )
    given = weighed(CLASSIC, Rules(), dict(zip(CLASSIC.answers, cycle([1, 3])))).variant
    for variant, is_followed in (given, True), (real, False):
        start = Position.of(variant).after("crane", "BBYBB")
        largest = max(start.partition(prover.search(start).guess), key=lambda p: len(p.rows))
        assert bool(prover.known(largest)) == is_followed


@pytest.mark.parametrize("path", sorted(SHIPPED_OPENERS.iterdir()), ids=lambda path: path.stem)
def test_a_shipped_opener_has_the_worth_that_it_is_shipped_with(path):
    rules = Rules().at(difficulty_named(path.stem))
    start = Position.of(Variant.real_for_player(rules, None, date(2026, 4, 1), ()))
    best, proof = best_opener(start, None), json.loads(path.read_text())
    assert proof["proven"]
    everything = start.under(start.variant.with_rude_probes)
    assert Evaluation.of(replace(solved(everything, best.word).plan, proven=True)) == best
    five = replace(start.variant, rules=replace(rules, max_guesses=5))
    assert best_opener(start.under(five), None) is None
