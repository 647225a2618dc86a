import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import CLASSIC, position, word_lists
from wordle_tui import Position, Rules, Strategy, WordleError, WordList, benchmark, match, play
from wordle_tui.ai.lab.bench import sample
from wordle_tui.ai.strategies.heuristics import word_score
from wordle_tui.ai.strategies.registry import STRATEGIES, create
from wordle_tui.core.game import Game


@pytest.mark.parametrize(
    ("name", "opener", "normal", "hard"),
    [
        ("frequency", "slate", 8429, 8429),
        ("score", "slate", 8816, 8816),
        ("minimax", "raise", 8151, 8456),
        ("entropy", "soare", 8020, 8339),
        ("partitions", "trace", 7945, 8164),
        ("optimal", "salet", 7920, 8122),
    ],
)
def test_totals_on_classic(name, opener, normal, hard):
    results = [benchmark(name, words="classic", hard=mode) for mode in (False, True)]
    assert [(result.opener, result.total) for result in results] == [
        (opener, normal),
        (opener, hard),
    ]


def test_minimax_from_arise_on_full():
    result = benchmark("minimax", words="full", opener="arise")
    assert (result.total, result.games - result.wins, result.max) == (55298, 67, 8)


def test_chance_is_seeded():
    first, again, other = (benchmark("eliminate", words="classic", seed=s) for s in (1, 1, 2))
    assert first.plays == again.plays != other.plays
    assert first.mean == pytest.approx(4.09, abs=0.08)


def test_a_strategy_does_not_draw_the_words_that_its_seed_deals():
    firsts = [
        benchmark("eliminate", words="classic", games=1, seed=seed).total for seed in range(9)
    ]
    assert 1 not in firsts


def test_random_gives_up_at_twenty():
    result = benchmark("random", games=3)
    assert (result.total, result.wins, result.guesses_per_win) == (60, 0, None)


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_strategy_obeys_hard_mode(name):
    for answer, guesses in benchmark(name, words="classic", hard=True, games=25).plays.items():
        assert Game(CLASSIC, answer, Rules(True, 20), guesses).guesses == tuple(guesses)


@given(word_lists(most=60, lengths=(3, 6)), st.sampled_from(["minimax", "entropy", "partitions"]))
def test_partition_strategies_match_their_definitions(words, name):
    def key(guess):
        sizes = Counter(match(guess, answer) for answer in words.answers).values()
        parts, bits = -len(sizes), round(sum(size * math.log2(size) for size in sizes), 6)
        aim = {"minimax": max(sizes), "entropy": bits, "partitions": parts}[name]
        return aim, guess not in words.answers, parts, bits, guess

    assert create(name).choose(Position(words)) == min(words.guesses, key=key)


def test_word_score():
    words = WordList.of(["bat", "cat", "cot"], ["cab"])
    assert [word_score(words, word) for word in words.guesses] == [2, 4 / 3, 7 / 3, 2]


def test_samples():
    assert len(set(sample(CLASSIC, 200, 0))) == 200
    assert benchmark("frequency", words="classic", games=5000).games == 5000


def test_an_answer_outside_the_list_is_still_found():
    assert play("entropy", "guano", max_guesses=10).won


class First(Strategy):
    def choose(self, position):
        return position.candidates[0].upper()


class Raises:
    def choose(self, position):
        return 1 / 0


class Cheats(Strategy):
    def choose(self, position):
        return "mound" if position.clues else "crane"


def test_a_users_strategy():
    assert play(First(), "abbey").guesses == ("aback", "abbey")
    assert create(f"{__name__}:First").rank(position(), 3) == ["aback"]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (f"{__name__}:Raises", r"at the start: ZeroDivisionError.*test_strategies.py, line \d+"),
        (f"{__name__}:Cheats", "guessed 'mound' after crane=.*must"),
        (f"{__name__}:Counter", "no choose"),
        ("nowhere:Class", "Cannot load.*nowhere"),
        ("best", "No strategy is called 'best'"),
    ],
)
def test_a_bad_strategy_names_its_fault(name, why):
    with pytest.raises(WordleError, match=why):
        benchmark(name, hard=True)
