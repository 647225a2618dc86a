"""The model of people: as a strategy, and its forecasts."""

from random import Random
from statistics import fmean

import numpy as np
import pytest

from wordle_tui import Position, Rules, WordList, load_words, match, play
from wordle_tui.ai.people import LEVELS, AgainstPeople, Forecast
from wordle_tui.ai.people.forecast import chance_to_win, forecast, simulate
from wordle_tui.ai.people.player import FAVOURITE_OPENERS, player_for
from wordle_tui.ai.strategies.base import play_out
from wordle_tui.ai.strategies.registry import create
from wordle_tui.core.bundled import NAMES, rude
from wordle_tui.core.matcher import Clue, fitting

MODERN = load_words("modern")


def games_of(level, words, rules, count, seed=0):
    """Each answer, with the clues of the level's game."""
    strategy, start = create(level, seed), Position(words, rules)
    for answer in Random(seed).choices(words.answers, k=count):
        guesses = play_out(lambda boards: strategy.choose(*boards), start, [answer])
        yield answer, [Clue(guess, match(guess, answer)) for guess in guesses]


@pytest.mark.parametrize(("level", "mean"), [("beginner", 4.7), ("human", 3.94), ("expert", 3.65)])
def test_each_level_has_its_strength(level, mean):
    lengths = [min(7, len(clues)) for _, clues in games_of(level, MODERN, Rules(), 900)]
    assert fmean(lengths) == pytest.approx(mean, abs=0.13)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [Rules(), Rules(hard=True), Rules(strict=True)], ids=repr)
def test_its_guesses_are_legal_and_polite_and_never_repeated(level, rules):
    for answer, clues in games_of(level, MODERN, rules, 80):
        guesses = [clue.guess for clue in clues]
        assert (guesses[-1], len(set(guesses))) == (answer, len(guesses))
        for turn, guess in enumerate(guesses):
            assert Position(MODERN, rules, clues[:turn]).refusal(guess) is None
            assert guess not in rude() or (turn and fitting([guess], clues[:turn]))


@pytest.mark.parametrize("name", NAMES)
def test_it_plays_every_bundled_list(name):
    words = load_words(name)
    lengths = [len(clues) for _, clues in games_of("human", words, Rules(), 25)]
    assert 2.5 < fmean(lengths) < 7
    found = forecast(words, Rules(), words.answers[7], 20)
    assert sum(found.shares) == pytest.approx(1)
    assert found.is_checked == (name in ("classic", "modern", "likely", "full"))


@pytest.mark.parametrize(
    "answers", [["aa"], ["aa", "bb"], ["кот", "кит", "дом"], ["abcdefghij", "abcdefghik"]]
)
@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_a_users_own_list(answers, level):
    words = WordList.of(answers)
    assert all(clues[-1].solved for _, clues in games_of(level, words, Rules(), 5))
    found = forecast(words, Rules(), answers[0])
    assert (sum(found.shares), found.is_checked) == (pytest.approx(1), False)


def test_it_does_not_know_the_list_of_answers():
    few = WordList.of(["shake", "stale"], MODERN.guesses)
    chances = [create("human").chances(Position(w, clues=["crane=BBGBG"])) for w in (few, MODERN)]
    assert np.array_equal(*chances)


def test_a_seed_repeats_its_games():
    first, again, other = ([*games_of("human", MODERN, Rules(), 9, seed)] for seed in (1, 1, 2))
    assert first == again != other


def test_it_opens_probes_and_slips_as_people_do():
    games = [clues for _, clues in games_of("human", MODERN, Rules(), 400)]
    assert 0.2 < fmean(clues[0].guess in FAVOURITE_OPENERS for clues in games) < 0.45
    assert 0.1 < fmean(not fitting([c[1].guess], c[:1]) for c in games if len(c) > 1) < 0.6
    assert 0.02 < fmean(not fitting([c[3].guess], c[:3]) for c in games if len(c) > 3) < 0.3
    position = Position(MODERN, clues=["crane=BBBBB", "moist=BGBYB", "spool=GYYBB"])
    assert create("human").rank(position, 1) == ["soupy"]


def test_it_keeps_to_the_words_on_offer():
    strategy, variant = create("beginner", 0), Position(MODERN).variant.in_familiar_words
    for answer in MODERN.answers[::40]:
        guesses = play_out(lambda boards: strategy.choose(*boards), Position.of(variant), [answer])
        assert set(guesses) <= variant.vocabulary


def test_the_simulation_agrees_with_real_games():
    player, rng = player_for(MODERN, Rules(), "human"), np.random.default_rng(0)
    wins = [chance_to_win(turn) for turn in simulate(player, "hatch", 600, rng)]
    games = [play("human", "hatch", seed=seed).guesses_taken for seed in range(600)]
    assert 1 + np.cumprod(1 - np.array(wins)).sum() == pytest.approx(fmean(games), abs=0.15)


def test_hard_words_take_longer():
    means = [
        forecast(MODERN, Rules(), w).mean for w in ("train", "chair", "glyph", "joker", "xylyl")
    ]
    assert means[:4] == sorted(means[:4])
    assert means[0] < 3.5 and means[3] > 5 and means[4] > 4.5


def test_a_forecast_is_the_same_each_time_and_has_a_share_for_each_guess():
    first = forecast(MODERN, Rules(max_guesses=4), "shake")
    forecast.cache_clear()
    assert forecast(MODERN, Rules(max_guesses=4), "shake") == first
    assert (len(first.shares), first.is_checked) == (5, False)
    assert len(forecast(MODERN, Rules(max_guesses=1), "shake").shares) == 2


def test_the_figures_of_a_forecast():
    people = Forecast((0, 0.1, 0.2, 0.4, 0.2, 0, 0.1), True)
    assert people.mean == pytest.approx(4.1)
    assert [people.beaten(guesses) for guesses in (3, 7)] == pytest.approx([0.8, 0.05])
    against = AgainstPeople((3, 5), (4, 4.5), True)
    assert (against.difference, against.margin) == pytest.approx((-0.25, 0.75))
    assert AgainstPeople((3,), (4,), True).margin is None
