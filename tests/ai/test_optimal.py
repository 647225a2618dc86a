import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import CLASSIC, position, word_lists
from wordle_tui import Position, Rules, WordList, benchmark, load_words
from wordle_tui.ai import advice, exact, optimal
from wordle_tui.ai.advice import advise, advise_at_once, nudge, rate, sharpen
from wordle_tui.ai.book import tree_path
from wordle_tui.ai.prover import Prover
from wordle_tui.ai.registry import create
from wordle_tui.core.bundled import blocked
from wordle_tui.core.tree import verify_tree


@pytest.mark.parametrize(
    ("name", "hard", "total"),
    [
        ("classic", False, 7920),
        ("classic", True, 8122),
        ("modern", False, 7883),
        ("modern", True, 8097),
    ],
)
def test_the_shipped_trees(name, hard, total):
    plays = verify_tree(tree_path(name, hard).read_text(), load_words(name), Rules(hard))
    assert sum(map(len, plays.values())) == total
    probes = {guess for guesses in plays.values() for guess in guesses} - plays.keys()
    assert not probes & blocked()


def test_without_the_extra_the_tree_is_proven_and_the_rest_an_estimate(monkeypatch):
    monkeypatch.setattr(exact, "installed", lambda: False)
    prover = Prover()
    assert advise_at_once(position("salet=BBBBB"), prover, 3).proven
    assert not sharpen(advise_at_once(position("house=BBBBY"), prover, 3), prover).proven
    assert benchmark("optimal", words="classic", opener="trace").total == 7945


def test_a_search_sharpens_the_advice_and_is_remembered():
    prover, start = Prover(jobs=2), position("house=BBBBY")
    best = sharpen(advise_at_once(start, prover, 3), prover)
    assert (best.proven, best.plan.total, best.suggestions[0].word) == (True, 949, best.plan.guess)
    later = max(start.partition(best.plan.guess), key=lambda part: len(part.rows))
    assert prover.known(later).proven


def test_where_no_play_wins_every_game_it_wins_the_most():
    verdict = Prover().search(position("mound=BGGGG", hard=True))
    assert (verdict.proven, len(verdict.plan.plays), verdict.plan.losses) == (True, 7, 2)


@settings(max_examples=40)
@given(word_lists(most=40), st.booleans(), st.integers(1, 4), st.sampled_from([1, 10**4, 10**9]))
def test_it_never_does_worse_than_partitions(words, hard, limit, work):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(optimal, "LEAST_WORK", work)
        ours, theirs = (
            benchmark(name, words=words, hard=hard, max_guesses=limit)
            for name in ("optimal", "partitions")
        )
    assert (-ours.wins, ours.total) <= (-theirs.wins, theirs.total)


def test_a_budget_of_work_gives_the_same_plan_on_any_number_of_cores():
    start = Position(WordList.of(CLASSIC.answers[::3], CLASSIC.guesses[::3]))
    one, two = (Prover(jobs).search(start, work=10**8) for jobs in (1, 2))
    assert one == two
    assert not one.proven


def test_a_guess_is_rated():
    rated = rate(position("mound=BGGGG"), "bound")
    assert (rated.expected_left, rated.worst_case, rated.win_chance) == (36 / 7, 6, 1 / 7)


def test_a_blocked_word_is_never_offered_as_a_probe(monkeypatch):
    start, prover = position("mound=BGGGG"), Prover()
    best = {Prover().search(start).plan.guess, create("entropy").choose(start)}
    monkeypatch.setattr(advice, "blocked", lambda: frozenset(best))
    for given_advice in (
        advise(start, create("entropy"), 9),
        sharpen(advise_at_once(start, prover, 9), prover),
    ):
        assert not best & {each.word for each in given_advice.suggestions}


def test_nudges():
    assert nudge(position("might=BGGGG")).startswith("A trap: 8 words fit _IGHT")
    assert nudge(position()) == "E is worth testing: it is in 1,056 of them."
