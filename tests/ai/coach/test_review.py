import pytest

from tests.helpers import CLASSIC, position
from wordle_tui import Rules, play
from wordle_tui.ai.coach.review import _rough_total, reviews
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.core.game import Game


def review(answer, *guesses, rules=Rules(), seconds=60):  # noqa: B008
    return list(reviews(Game(CLASSIC, answer, rules, guesses), Prover(jobs=2, seconds=seconds)))


def test_estimates_come_first_and_then_proofs():
    first, *_, last = review("shake", "crane", "slate", "shake")
    assert not first.turns[0].proven
    assert all(turn.proven for turn in last.turns)
    crane = last.turns[0]
    assert (crane.best, crane.cost, crane.before, crane.after) == ("salet", 10 / 2315, 2315, 44)
    assert crane.skill == 98
    assert last.ai_game == play("optimal", "shake", words="classic")


@pytest.mark.parametrize("answer", ["shake", "jazzy", "sleet"])
def test_a_best_move_scores_full_skill_whatever_its_luck(answer):
    turns = review(answer, *play("optimal", answer, words="classic").guesses)[-1].turns
    assert {(turn.skill, turn.cost, turn.best == turn.clue.guess) for turn in turns} == {
        (99, 0, True)
    }


def test_luck_is_the_share_of_worse_outcomes():
    lucky = review("bound", "mound", "bound", seconds=0)[-1].turns[1]
    unlucky = review("wound", "mound", "bound", seconds=0)[-1].turns[1]
    assert (lucky.luck, unlucky.luck) == (round(99 * 6.5 / 7), round(99 * 3 / 7))


def test_a_wasted_guess_costs_one():
    wasted = review("sleet", "salet", "salet", "sleet")[-1].turns[1]
    assert (wasted.cost, wasted.skill, wasted.proven) == (1, 0, True)


def test_a_lost_game_in_hard_mode():
    guesses = ["mound", "bound", "found", "hound", "pound", "round"]
    turns = review("wound", *guesses, rules=Rules(hard=True), seconds=0.3)[-1].turns
    assert [turn.after for turn in turns] == [7, 6, 5, 4, 3, 2]
    assert [turn.skill for turn in turns[1:]] == [99] * 5


def test_an_answer_outside_the_list():
    last = review("guano", "crane", "guano", seconds=0)[-1]
    assert last.turns[0].before > 2315
    assert last.turns[0].after == last.turns[1].before
    assert last.turns[1].after == 1


def test_the_estimate_is_near_the_truth():
    for opener, total in ("salet", 7920), ("raise", 8014):
        assert 2315 + _rough_total(position(), opener) == pytest.approx(total, rel=0.04)
