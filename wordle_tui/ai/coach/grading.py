"""What a guess cost against the best one: at once by estimates, and later by a proof."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import numpy as np

from wordle_tui.ai.coach.results import Grade
from wordle_tui.ai.exact.book import is_start_of_the_day
from wordle_tui.ai.exact.endgame import Endgame, TooHard
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.evaluation import (
    Evaluation,
    best_estimates,
    best_to_name,
    estimate,
    in_order,
    led_by,
)
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant

QUICK_WORK = 60_000  # of an endgame, while the first review is awaited
OPENERS_KEPT = 6
WITHIN_THE_ODDS = 0.005  # the odds are too rough to tell a smaller cost or risk from none


def quick_grade(position: Position, guess: str, prover: Prover) -> Grade:
    with suppress(TooHard):
        if Endgame.fits(position):
            endgame = Endgame(position, prover.keep_going, QUICK_WORK)
            return _compare(position, _best_in(endgame, position), endgame.evaluate(guess))
    known, followed = prover.known_evaluation(position), prover.known(_with(position, guess), guess)
    if known and not position.may_name(known.word):
        known = None
    best = known or _best_estimate(position)
    if known and followed:
        return _compare(position, best, Evaluation.of(*followed))
    return _estimated_against(position, best, guess)


def best_grade(position: Position, guess: str, prover: Prover) -> Grade:
    """A proven one, if the prover can have it within its budget."""
    if best := searched_best(position, prover):
        return grade_against(position, best, guess, prover)
    return quick_grade(position, guess, prover)


def searched_best(position: Position, prover: Prover) -> Evaluation | None:
    """It is not `exact` if the search was cut short."""
    with suppress(TooHard):
        if Endgame.fits(position):
            return _best_in(Endgame(position, prover.keep_going), position)
    if is_start_of_the_day(position):
        return prover.known_evaluation(position) or _good_opener(position, prover)
    best = prover.best_on_offer(position)
    return Evaluation.of(*best) if best and position.may_name(best.plan.guess) else None


def _good_opener(position: Position, prover: Prover) -> Evaluation | None:
    """Nobody waits for the proof of the best, so the best estimate stands in, at its true worth."""
    word = _best_estimate(position).word
    found = prover.search(_with(position, word), word)
    return found and Evaluation.of(found.plan, exact=False)


def grade_against(position: Position, best: Evaluation, guess: str, prover: Prover) -> Grade:
    if guess == best.word:
        return _compare(position, best, best)
    with suppress(TooHard):
        if Endgame.fits(position):
            return _compare(position, best, Endgame(position, prover.keep_going).evaluate(guess))
    if played := prover.search(_with(position, guess), guess):
        return _compare(position, best, Evaluation.of(*played))
    return _estimated_against(position, best, guess)


def _estimated_against(position: Position, best: Evaluation, guess: str) -> Grade:
    *_, played = led_by(position, best, estimate(position, [guess]))
    if best.exact and played.word != best.word:  # no estimate ties with a proof
        played = played._replace(to_go=max(played.to_go, best.to_go + 1 / len(position.rows)))
    return _compare(position, best, played)


def _best_estimate(position: Position) -> Evaluation:
    variant = position.variant
    if not is_start_of_the_day(position):
        return best_to_name(position)
    openers = _good_openers(replace(variant, odds=variant.odds.without_past))
    return in_order(position, estimate(position, openers))[0]


@lru_cache(maxsize=4)
def _good_openers(variant: Variant) -> list[str]:
    """The past answers seldom bring another to the top, and looking at all takes long."""
    return [each.word for each in best_estimates(Position.of(variant), OPENERS_KEPT)]


def _with(position: Position, guess: str) -> Position:
    """A player may play any word."""
    return position.under(position.variant.with_rude_probes.offering(guess))


def _best_in(endgame: Endgame, position: Position) -> Evaluation:
    unnamed = [word for word in position.candidates if not position.may_name(word)]
    columns = position.columns
    named = ~np.isin(columns, [position.arrays.column_of[word] for word in unnamed])
    return endgame.best(1, columns[named])[0]


def _compare(position: Position, best: Evaluation, played: Evaluation) -> Grade:
    proven = best.exact and played.exact
    cost, risk = max(0, played.to_go - best.to_go), max(0, played.risk - best.risk)
    if position.variant.odds.is_real:
        cost, risk = (each if each >= WITHIN_THE_ODDS else 0.0 for each in (cost, risk))
    elif proven:  # whole guesses and games, without the rounding of a difference
        weight = position.cost_model.weight
        cost, risk = (round(each * weight) / weight for each in (cost, risk))
    if played.cost(position) <= best.cost(position) or not (cost or risk):
        # There is one best opener to remember, whichever word was played.
        return Grade(played.word if position.clues else best.word, 0.0, 0.0, proven, best.to_go)
    return Grade(best.word, cost, risk, proven, best.to_go)
