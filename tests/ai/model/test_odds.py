from datetime import date, timedelta
from random import Random

import pytest

from scripts.fit_odds import fit
from tests.helpers import MODERN, position
from wordle_tui import load_words
from wordle_tui.ai.model.evaluation import estimate
from wordle_tui.ai.model.odds import RealOdds, every_word
from wordle_tui.core.bundled import rude
from wordle_tui.core.text import percent
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer

DAY = date(2026, 6, 1)


def chances(*past, day=DAY):
    return dict(zip(every_word().answers, RealOdds(day, past).chances, strict=True))


def history(days, words=MODERN.answers):
    dealt = Random(0).sample(words, days)
    return [PastAnswer(word, FIRST_PUZZLE + timedelta(at)) for at, word in enumerate(dealt)]


def test_every_word_has_a_chance_by_its_kind():
    odds = chances()
    assert (sum(odds.values()), min(odds.values()) > 0) == (pytest.approx(1), True)
    ranked = ["house", "easel", "laser", "talks", "tazze"]
    assert [odds[word] for word in ranked] == sorted((odds[word] for word in ranked), reverse=True)
    assert odds["laser"] > 20 * max(odds["talks"], odds["baked"])


def test_an_old_answer_is_unlikely_and_a_recent_one_more_so():
    past = history(1700)
    odds, unused = chances(*past), min(set(MODERN.answers) - dict(past).keys())
    assert odds[unused] > 3 * odds[past[0].word] > 30 * odds[past[-1].word] > 0


def test_before_repeats_began_an_old_answer_is_all_but_out():
    past = history(1000)
    then, now = (chances(*past, day=day)[past[0].word] for day in (date(2025, 1, 1), DAY))
    assert then < now / 20


@pytest.mark.parametrize("is_dated", [True, False])
def test_a_list_that_stops_early_still_helps(is_dated):
    past = history(1790)
    known = [each if is_dated else PastAnswer(each.word) for each in past[:1500]]
    with_list, without = chances(*known), chances()
    assert all(
        with_list[word] > 1.5 * without[word] for word, _ in past[1500:] if word not in rude()
    )


def test_the_fit_follows_the_recent_days():
    others = sorted(set(load_words("likely").answers) - set(MODERN.answers))
    past = history(1200)
    past[-200::2] = [each._replace(word=w) for each, w in zip(past[-200::2], others, strict=False)]
    past[-1] = past[-1]._replace(word=past[0].word)
    found = fit(past)
    assert 0.6 < found.shares[0] < 0.8  # unweighted, it would be 0.92
    assert found.repeats_began == past[-1].day


def test_the_estimate_is_near_the_truth():
    totals = {"salet": 7920, "raise": 8014}
    for each in estimate(position(), list(totals)):
        assert 2315 * each.to_go == pytest.approx(totals[each.word], rel=0.02)


def test_only_what_is_certain_is_100_percent():
    shown = list(map(percent, [0, 1e-9, 0.01, 0.5, 0.99, 0.996, 1 - 1e-9, 1]))
    assert shown == ["0%", "<1%", "1%", "50%", "99%", ">99%", ">99%", "100%"]


def test_an_old_answer_rests_for_two_years():
    def chance(days):
        return chances(
            *history(1000, MODERN.answers[1:]), PastAnswer("aback", DAY - timedelta(days))
        )["aback"]

    assert chance(1) == chance(730) < chance(731) / 10
