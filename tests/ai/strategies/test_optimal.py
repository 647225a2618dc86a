from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import CLASSIC, MODERN, position, word_lists
from wordle_tui import Position, Rules, WordList, benchmark, load_words
from wordle_tui.ai import exact
from wordle_tui.ai.coach.nudge import nudge
from wordle_tui.ai.exact.book import tree_path
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.advice import rate
from wordle_tui.ai.strategies import optimal
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.ai.strategies.registry import create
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
    player = Optimal()
    assert player.advise(position("salet=BBBBB"), 3).proven
    assert not player.sharpen(player.advise(position("house=BBBBY"), 3)).proven
    assert benchmark("optimal", words="classic", opener="trace").total == 7945


def test_a_search_sharpens_the_advice_and_is_remembered():
    prover, start = Prover(jobs=2), position("house=BBBBY")
    best = Optimal(prover).sharpen(Optimal(prover).advise(start, 3))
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


def test_an_avoided_word_is_never_offered_as_a_probe():
    start, player = position("mound=BGGGG"), Optimal()
    best = {player.choose(start), create("entropy").choose(start)}
    start = start.under(replace(start.variant, avoid=frozenset(best)))
    for advice in create("entropy").advise(start, 9), player.sharpen(player.advise(start, 9)):
        assert not best & {each.word for each in advice.suggestions}


def test_a_plan_serves_only_its_own_variant():
    start, prover = position("house=BBBBY"), Prover()
    guess = prover.search(start).plan.guess
    changes = {"words": MODERN, "rules": Rules(hard=True), "avoid": frozenset([guess])}
    assert changes.keys() == {field.name for field in fields(start.variant)}
    for name, value in changes.items():
        other = replace(start.variant, **{name: value})
        assert prover.known(start.under(other)) is None
        assert other.fingerprint != start.variant.fingerprint


def test_nudges():
    assert nudge(position("might=BGGGG")).startswith("A trap: 8 words fit _IGHT")
    assert nudge(position()) == "E is worth testing: it is in 1,056 of them."
