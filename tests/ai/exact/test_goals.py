"""Rankings, fixed openings, the least worst case and pairs."""

import json
from dataclasses import asdict, replace
from itertools import combinations, count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ai.exact.brute_force import BruteForce, outcome
from tests.ai.exact.test_search import solved
from tests.helpers import CLASSIC, MODERN, position, word_lists
from wordle_tui import Position, Rules, WordList, load_words
from wordle_tui.ai.exact import pairs
from wordle_tui.ai.exact.book import RANKINGS, shipped_ranking
from wordle_tui.ai.exact.pairs import PairSearch
from wordle_tui.ai.exact.progress import Goal, Progress
from wordle_tui.ai.exact.search import Search, schedule
from wordle_tui.ai.exact.tasks import Resources
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.rules import DIFFICULTIES, difficulty_named

RULES = st.builds(
    Rules.at, st.builds(Rules, max_guesses=st.integers(2, 5)), st.sampled_from(DIFFICULTIES)
)


@settings(max_examples=60)
@given(word_lists(most=14), RULES, st.integers(1, 8))
def test_a_ranking_against_brute_force(words, rules, top):
    truth, search = BruteForce(words, rules), solved(Position(words, rules), goal=Goal(top=top))
    costs = {guess: truth.least([guess]) for guess in words.guesses if truth.tells_anything(guess)}
    wanted = sorted(cost for cost in costs.values() if truth.least()[0] or not cost[0])[:top]
    assert [(each.losses, each.total) for each in search.ranking] == wanted
    assert [costs[each.word] for each in search.ranking] == wanted
    assert len({each.word for each in search.ranking}) == len(wanted)
    assert search.plan.guess == search.ranking[0].word


@pytest.mark.parametrize("done", [3, 40, 500])
def test_a_ranking_is_the_same_on_any_number_of_jobs_and_after_a_stop(done):
    start, goal = position("house=BBBBY"), Goal(top=25)
    stopped = Search(start, goal, Resources(3))
    stopped.run(lambda: stopped.done[0] < done)
    assert not stopped.proven
    saved = Progress(**json.loads(json.dumps(asdict(stopped.progress))))
    resumed, whole = Search(start, goal, Resources(3), saved), Search(start, goal, Resources(1))
    for search in resumed, whole:
        search.run(lambda: True)
    assert resumed.ranking == whole.ranking
    assert (len(whole.ranking), whole.ranking[0].total) == (25, 949)


@settings(max_examples=60)
@given(word_lists(most=14), st.integers(3, 5), st.integers(2, 3), st.randoms())
def test_a_fixed_opening_against_brute_force(words, limit, length, rng):
    rules, opening = (
        Rules(max_guesses=limit),
        tuple(rng.sample(words.guesses, min(length, len(words.guesses)))),
    )
    plan = solved(Position(words, rules), goal=Goal(opening)).plan
    assert outcome(plan) == BruteForce(words, rules).least(opening)
    for answer, guesses in plan.plays.items():
        fixed = opening[: opening.index(answer) + 1] if answer in opening else opening
        assert tuple(guesses[: len(fixed)]) == fixed


def test_the_published_pair():
    start = Position(WordList.of(MODERN.answers, CLASSIC.guesses))
    assert outcome(solved(start, goal=Goal(("parse", "clint"))).plan) == (0, 8302)


@settings(max_examples=60)
@given(word_lists(most=14), RULES, st.booleans())
def test_the_least_worst_case_against_brute_force(words, rules, is_fixed):
    opening = words.guesses[-1:] if is_fixed else ()
    plan = solved(Position(words, rules), goal=Goal(opening, least_worst=True)).plan
    within = (
        (n, BruteForce(words, replace(rules, max_guesses=n)).least(opening)) for n in count(1)
    )
    assert (plan.worst, plan.total) == next((n, total) for n, (lost, total) in within if not lost)


def test_the_least_worst_case_can_cost_guesses():
    start = position(hard=True)
    usual, safest = (
        solved(start, goal=Goal(("palet",), least_worst=w)).plan for w in (False, True)
    )
    assert (safest.worst, safest.total) == (5, 8206)
    assert usual.total < 8206


@settings(max_examples=15)
@given(word_lists(most=12), st.integers(2, 4))
def test_pairs_against_brute_force(words, limit):
    truth = BruteForce(words, rules := Rules(max_guesses=limit))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pairs, "FIRST_ROUND", 2)
        search = PairSearch(Position(words, rules), 3, Resources(2))
        search.run(lambda: True)
    every = combinations(filter(truth.tells_anything, words.guesses), 2)
    costs = sorted(min(truth.least(pair), truth.least(pair[::-1])) for pair in every)
    assert search.exhaustive
    assert [pair[:2] for pair in search.best] == costs[:3]
    assert [truth.least(pair.words) for pair in search.best] == costs[:3]


def test_a_pairs_bound_is_never_above_its_total_and_often_equal():
    words = WordList.of(CLASSIC.answers[::200], CLASSIC.guesses[::1500])
    truth, search = BruteForce(words, Rules()), PairSearch(Position(words), 1, Resources())
    search.words = [word for word, _ in search._solver.ranked()]
    search._bound(range(len(search.words)))
    slack = {}
    for bound, *places in search._waiting.tolist():
        pair = [search.words[at] for at in places]
        total = min(truth.least(pair), truth.least(pair[::-1]))[1]
        slack.setdefault(len(set(pair) & set(words.answers)), set()).add(total - bound)
    assert {candidates: min(each) for candidates, each in slack.items()} == {0: 0, 1: 0, 2: 0}


def test_pairs_that_were_dropped_or_never_reached_make_it_not_exhaustive(monkeypatch):
    start = Position(WordList.of(CLASSIC.answers[::40]))
    stopped = PairSearch(start, 3, Resources())
    stopped.run(lambda: stopped.solved < 3)
    monkeypatch.setattr(pairs, "MOST_WAITING", 1)
    cramped = PairSearch(start, 3, Resources())
    cramped.run(lambda: True)
    assert (stopped.exhaustive, cramped.exhaustive) == (False, False)
    assert stopped.best


@pytest.mark.parametrize(("lost", "widest"), [(0, 256), (1, 1024), (500, 256)])
def test_trials_widen_if_a_huge_position_is_nearly_won(lost, widest):
    start, results = Position(load_words("full")), []
    for guesses, width in schedule(start, None, list(start.words.guesses), results):
        results += [(guess, lost * start.cost_model.loss + 50_000 - width) for guess in guesses]
        last = width
    assert last == widest
    assert not list(schedule(start, None, list(start.words.guesses), results))


@pytest.mark.parametrize("stem", sorted(path.stem for path in RANKINGS.iterdir()))
def test_the_shipped_rankings(stem):
    name, difficulty = stem.split("-")
    start = Position(load_words(name), Rules().at(difficulty_named(difficulty)))
    ranking = shipped_ranking(start.variant)
    assert len({each.word for each in ranking}) == 100
    assert ranking == sorted(ranking, key=lambda each: each.total)
    for each in ranking[0], ranking[-1]:
        assert outcome(solved(start, each.word).plan) == (0, each.total)
    assert not shipped_ranking(start.variant.in_familiar_words)


def test_the_shipped_rankings_are_as_published():
    normal, hard = (shipped_ranking(Variant(CLASSIC, Rules(hard))) for hard in (False, True))
    assert {each.word: each.total for each in normal[:10]} == {
        **{"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926, "slate": 7928},
        **{"crane": 7930, "carle": 7937, "slane": 7943, "carte": 7949, "torse": 7950},
    }
    assert normal[99].total == 8014
    assert [each.total for each in hard[:5]] == [8122, 8127, 8134, 8143, 8144]
