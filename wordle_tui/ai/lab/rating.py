"""Rating a guess that the user names."""

from collections.abc import Sequence
from dataclasses import replace

from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.advice import Advice, Suggestion
from wordle_tui.ai.model.evaluation import Evaluation, led_by
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.modes import ai_for


def rate_guess(word: str, boards: Sequence[Position], advice: Advice, prover: Prover) -> Suggestion:
    """A legal guess's figures, to stand beside `advice`.

    They are `exact` if a solver proves them within the prover's seconds, and else an estimate.
    """
    listed = next((each for each in advice.suggestions if each.word == word), None)
    if listed and listed.exact:
        return listed
    position, ai = advice.position, ai_for(advice.position.rules.mode)
    figures = ai.rate(boards, word)
    timed = replace(prover, keep_going=prover.within_time())
    offered = position.under(position.variant.offering(word))
    for solver in (kind(timed) for kind in ai.solvers):
        if solver.can_prove(offered) and (evaluation := solver.evaluate(offered, word)):
            return _with_worth(figures, evaluation)
    if listed:
        return listed
    if (best := advice.suggestions[0]).exact:  # no estimate may seem to beat a proof
        _, evaluation = led_by(position, _worth_of(best), [_worth_of(figures)])
        return _with_worth(figures, evaluation)
    return figures


def _worth_of(figures: Suggestion) -> Evaluation:
    return Evaluation(figures.word, figures.to_go, figures.risk, figures.exact)


def _with_worth(figures: Suggestion, evaluation: Evaluation) -> Suggestion:
    return replace(figures, to_go=evaluation.to_go, risk=evaluation.risk, exact=evaluation.exact)
