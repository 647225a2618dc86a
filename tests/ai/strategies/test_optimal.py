from dataclasses import fields, replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import CLASSIC, MODERN, position, word_lists
from wordle_tui import Position, Rules, WordList, benchmark, load_words
from wordle_tui.ai import exact
from wordle_tui.ai.analysis import Question
from wordle_tui.ai.coach.evidence import nudge
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.exact.book import tree_path
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.odds import RealOdds
from wordle_tui.ai.modes import ModeAI
from wordle_tui.ai.strategies import optimal
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.ai.strategies.registry import create
from wordle_tui.core.bundled import familiar, rarity, rude
from wordle_tui.files.trees import verify_tree


@pytest.mark.parametrize(
    ("name", "hard", "is_familiar", "total"),
    [
        ("classic", False, False, 7920),
        ("classic", True, False, 8122),
        ("modern", False, False, 7883),
        ("modern", True, False, 8097),
        ("likely", False, False, 11220),  # one more than the best, which needs a slur
        ("likely", True, False, 11627),
        ("classic", False, True, 7956),
        ("classic", True, True, 8180),
        ("modern", False, True, 7933),
        ("modern", True, True, 8158),
        ("likely", False, True, 11320),
        ("likely", True, True, 11771),
    ],
)
def test_the_shipped_trees(name, hard, is_familiar, total):
    words = load_words(name)
    plays = verify_tree(
        tree_path(name, Rules(hard).difficulty, is_familiar).read_text(), words, Rules(hard)
    )
    assert sum(map(len, plays.values())) == total
    probes = {guess for guesses in plays.values() for guess in guesses} - plays.keys()
    assert not any(map(words.is_slur, probes))
    assert (probes <= familiar(words)) == is_familiar


def test_without_the_extra_the_tree_is_proven_and_the_rest_an_estimate(monkeypatch):
    monkeypatch.setattr(exact, "installed", lambda: False)
    player = Optimal()
    assert player.advise(position("salet=BBBBB"), 3).proven
    start = position("house=BBBBY")
    assert not player.refine(start, player.advise(start, 3)).proven
    assert benchmark("optimal", words="classic", opener="trace").total == 7945


def test_a_search_sharpens_the_advice_and_is_remembered():
    prover, start = Prover(Limit(jobs=2)), position("house=BBBBY")
    best = Optimal(prover).refine(start, Optimal(prover).advise(start, 3))
    to_go = [each.to_go * len(start.rows) for each in best.evaluations]
    assert (best.proven, round(to_go[0]), to_go) == (True, 949, sorted(to_go))
    assert all(each.exact for each in best.evaluations)
    later = max(start.partition(prover.known(start).guess), key=lambda part: len(part.rows))
    assert prover.known(later).proven


def test_where_no_play_wins_every_game_it_wins_the_most():
    verdict = Prover().search(position("mound=BGGGG", hard=True))
    assert (verdict.proven, len(verdict.plays), verdict.losses) == (True, 7, 2)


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
    one, two = (Prover(Limit(jobs=jobs)).search(start, work=10**8) for jobs in (1, 2))
    assert one == two
    assert not one.proven


def test_a_guess_is_rated():
    rated = ModeAI().suggestion([position("mound=BGGGG")], Evaluation("bound", 3, 0, False))
    assert (rated.expected_left, rated.worst_case, rated.win_chance) == (36 / 7, 6, 1 / 7)


def test_an_avoided_word_is_never_offered_as_a_probe():
    start, player = position("mound=BGGGG"), Optimal()
    best = {player.choose(start), create("entropy").choose(start)}
    start = start.under(replace(start.variant, avoid=frozenset(best)))
    for advice in create("entropy").advise(start, 9), player.refine(start, player.advise(start, 9)):
        assert not best & {each.word for each in advice.evaluations}


def test_a_plan_serves_only_its_own_variant():
    start, prover = position("house=BBBBY"), Prover()
    guess = prover.search(start).guess
    changes = {"words": MODERN, "rules": Rules(hard=True), "avoid": frozenset([guess])}
    changes |= {"vocabulary": frozenset(["crane"]), "odds": RealOdds(date(2026, 1, 1))}
    assert changes.keys() == {field.name for field in fields(start.variant)}
    for name, value in changes.items():
        other = replace(start.variant, **{name: value})
        assert prover.known(start.under(other)) is None
        assert other.fingerprint != start.variant.fingerprint


def test_nudges():
    assert nudge(position("might=BGGGG")).trap == ("_ight", 8)
    assert nudge(position()) == (2315, None, "e", 1056)


def test_familiar_advice_has_no_obscure_probe_and_no_advice_a_rude_one():
    frank = position("crane=GGBBB", words=MODERN)
    assert "putos" in create("partitions").rank(frank, 20)
    for vocabulary in "familiar", "all":
        start = frank.under(frank.variant.with_vocabulary(vocabulary).without_rude_probes)
        for name in "optimal", "partitions", "ppo":
            words = {each.word for each in create(name).advise(start, 20).evaluations}
            assert not words & rude()
            assert (words <= familiar(MODERN)) == (vocabulary == "familiar")


def test_equally_good_words_come_commonest_first():
    start = position("mound=BGGGG", "whirs=BBBBB", words=MODERN)
    suggestions = Optimal().advise(start, 40).evaluations
    ties = [rarity(each.word) for each in suggestions if each.to_go == 2]
    assert (len(ties) > 30, ties[0], ties) == (True, 10, sorted(ties))


def test_a_clearly_better_obscure_word_is_named():
    start = position("slate=BBYYB", "patch=BGGGG", "match=BGGGG", words=MODERN)
    advice = Optimal().advise(start.under(start.variant.in_familiar_words), 3)
    assert (advice.obscure.word, advice.obscure.to_go, advice.evaluations[0].to_go) == (
        "howbe",
        2,
        2.25,
    )
    assert Optimal().advise(start, 3).obscure is None


@pytest.mark.parametrize("name", ["partitions", "entropy", "minimax", "frequency", "score", "ppo"])
def test_the_figure_that_sorts_the_rows_is_given(name):
    start = position("crane=BYBBB")
    advice = Engine().analyse(Question(start.variant, (start.clues,), name))
    assert advice.sorted_by
    assert len(advice.figures) == 6
    assert list(advice.figures) == sorted(advice.figures, reverse=name != "minimax")
