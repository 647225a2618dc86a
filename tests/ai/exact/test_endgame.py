"""The endgame, against a plain recursion over every guess."""

from dataclasses import dataclass
from datetime import date
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import position, word_lists
from wordle_tui import Clue, Position, Rules, match
from wordle_tui.ai.exact.endgame import Endgame, TooHard
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.odds import EQUAL_ODDS, Odds, RealOdds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.optimal import Optimal

marked = cache(match)


@dataclass(frozen=True)
class AnyOdds(Odds):
    """On any list, with a loss that counts as it does in the real puzzle."""

    chances: tuple
    is_equal = False
    whole, loss = RealOdds.whole, RealOdds.loss

    def weights(self, words):
        return self.chances


def brute_force(start, pool):
    """The cost of each first guess."""
    chance, loss = (
        dict(zip(start.candidates, start.chances, strict=True)),
        Evaluation("", 0, 1, True).cost(start),
    )

    def cost_of(guess, words, clues, left):
        parts = {}
        for word in words:
            parts.setdefault(marked(guess, word), []).append(word)
        if len(parts) == 1 and guess not in words:
            return float("inf")
        later = [(tuple(part), Clue(guess, p)) for p, part in parts.items() if part != [guess]]
        lost = sum(chance[word] for word in words if word != guess) * (left == 1)
        cost = sum(map(chance.get, words)) + loss * lost
        for part, clue in later:
            cost += least(part, (*clues, clue) if start.rules.hard else (), left - 1)
        return cost

    @cache
    def least(words, clues, left):
        options = words if left == 1 or len(words) <= 2 else pool
        return min(
            cost_of(g, words, clues, left)
            for g in options
            if not start.rules.difficulty.unmet_constraint(g, clues)
        )

    first = start.candidates if start.guesses_left == 1 else start.legal_guesses
    return {guess: cost_of(guess, start.candidates, (), start.guesses_left) for guess in first}


@settings(max_examples=250)
@given(word_lists(most=9), st.integers(0, 2), st.integers(1, 5), st.booleans(), st.randoms())
def test_on_random_lists_and_odds(words, hard, limit, has_odds, rng):
    odds = AnyOdds(
        tuple(rng.choice([0.001, 0.3, 1, 7]) * (1 + rng.random()) for _ in words.answers)
    )
    start = Position.of(
        Variant(words, Rules(hard > 0, limit, hard > 1), odds=odds if has_odds else EQUAL_ODDS)
    )
    truth, endgame = brute_force(start, words.guesses), Endgame(start, lambda: True)
    best = endgame.best(3, start.columns)
    useful = sorted(cost for cost in truth.values() if cost < float("inf"))
    assert [each.cost(start) for each in best] == pytest.approx(useful[:3], abs=1e-4)
    for each in best:
        assert each.cost(start) == pytest.approx(truth[each.word], abs=1e-4)
        assert endgame.evaluate(each.word) == each


def one_of_each_split(start):
    """In normal mode, guesses that group the candidates alike are as good as each other."""
    by_split = {}
    for guess in start.legal_guesses:
        patterns = [match(guess, word) for word in start.candidates]
        by_split[tuple(map(patterns.index, patterns))] = guess
    return by_split.values()


@pytest.mark.parametrize("clues", [["slate=BBYYG", "bathe=BGYBG"], ["slate=BBYYB", "patch=BGGGG"]])
def test_advice_for_the_real_puzzle(clues):
    variant = Variant.real(Rules(), RealOdds(date(2026, 4, 1))).in_familiar_words
    start = position(*clues).under(variant)
    advice = Optimal().advise(start, 1)
    truth = brute_force(start, {*one_of_each_split(start), *start.candidates})
    (best,) = advice.evaluations
    assert advice.proven
    assert best.to_go + Evaluation("", 0, 1, True).cost(start) * best.risk == pytest.approx(
        min(truth.values()), abs=1e-6
    )


@pytest.mark.parametrize("hard", [False, True])
def test_it_agrees_with_the_kernel(hard):
    parts = [part for part in position(hard=hard).partition("audio") if 12 < len(part.rows) <= 30]
    assert len(parts) > 10
    for part in parts:
        (best,) = Endgame(part, lambda: True).best(1, part.columns)
        assert best[1:] == Evaluation.of(Prover().search(part))[1:]


def test_it_gives_up_when_told_or_when_its_work_is_spent():
    start = position("audio=BBYBB")
    for endgame in Endgame(start, lambda: False), Endgame(start, lambda: True, work=100):
        with pytest.raises(TooHard):
            endgame.best(1, start.columns)
