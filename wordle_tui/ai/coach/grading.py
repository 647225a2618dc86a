"""What a guess cost against the best one, and why. docs/game.md lists the causes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import numpy as np

from wordle_tui.ai.coach.evidence import find_trap
from wordle_tui.ai.coach.results import Grade
from wordle_tui.ai.exact import solvers
from wordle_tui.ai.exact.book import is_start_of_the_day
from wordle_tui.ai.exact.endgame import TINY, BoardsEndgame, TooHard
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.shortest import shortest_win
from wordle_tui.ai.exact.solvers import AdversarySolver
from wordle_tui.ai.model.evaluation import (
    Evaluation,
    best_estimates,
    best_for_boards,
    best_to_name,
    estimate,
    estimate_on_boards,
    in_order,
    led_by,
)
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.rules import STRICT
from wordle_tui.records.grades import Cause

OPENERS_KEPT = 6
WITHIN_THE_ODDS = 0.005  # the real odds are too rough to tell a smaller cost or risk from none
TOO_SMALL = 0.005  # on several boards, an estimate cannot tell a smaller cost from none
UNLIKELY = 0.25  # of the likeliest word's chance
MANY_WORDS = 50
NEAR_MISS = 2  # a word that goes against the clues in no more letters than this was meant to fit


def grade_guess(
    position: Position, guess: str, prover: Prover, best: Evaluation | None = None
) -> Grade:
    """The grade of a guess on one board, proven if the prover's limit allows.

    Pass `best` if the best guess is known already.
    """
    grade = _measure(position, guess, prover, best)
    if not grade.harm:
        return grade
    memory = _cost_of_forgetting(position, guess, grade, prover)
    cause = Cause.USED if 2 * memory > grade.cost else _cause(position, guess, grade)
    return grade._replace(cause=cause, memory=memory)


def grade_on_boards(boards: Sequence[Position], guess: str, prover: Prover) -> Grade:
    """The grade of a guess on several boards: an estimate, until few words are left."""
    best, played = _evaluate_on_boards(boards, guess, prover)
    cost = round(played.to_go - best.to_go, 9)
    if cost < (TINY if best.exact else TOO_SMALL):
        return Grade(guess, 0, 0, best.exact, best.to_go)
    # These figures ignore the limit, but with no guess to spare a probe would lose the game.
    is_probe = not any(best.word in board.candidates for board in boards)
    if (is_probe and boards[0].guesses_left <= len(boards)) or boards[0].words.is_slur(best.word):
        return Grade(guess, 0, 0, False, best.to_go)
    return Grade(best.word, cost, 0, best.exact, best.to_go)


def grade_against_adversary(position: Position, guess: str, prover: Prover) -> Grade:
    """The cost is the number of guesses that this one adds to the shortest win."""
    line, proven = shortest_win(position, prover.keep_going)
    played = AdversarySolver(prover).evaluate(position, guess)
    return Grade(line[0], max(0, played.to_go - len(line)), 0, proven, len(line), line=line)


def best_guess(position: Position, prover: Prover) -> Evaluation | None:
    """The best guess that a solver finds. It is not `exact` if the search was cut short."""
    if not is_start_of_the_day(position):
        return solvers.best_guess(position, prover)
    if known := prover.known_evaluation(position):
        return known
    # Proving the day's best opener takes too long, so the best by estimate stands in for it.
    found = solvers.evaluate(position, estimated_best(position).word, prover)
    return found and found._replace(exact=False)


def estimated_best(position: Position) -> Evaluation:
    if not is_start_of_the_day(position):
        return best_to_name(position)
    variant = position.variant
    openers = _good_openers(replace(variant, odds=variant.odds.without_past))
    return in_order(position, estimate(position, openers))[0]


@lru_cache(maxsize=4)
def _good_openers(variant: Variant) -> list[str]:
    """The best few openers with no past answers known.

    Past answers seldom change them, and trying every word is slow.
    """
    return [each.word for each in best_estimates(Position.of(variant), OPENERS_KEPT)]


def _measure(position: Position, guess: str, prover: Prover, best: Evaluation | None) -> Grade:
    """A guess's grade, without its cause."""
    played = None
    if best := best or best_guess(position, prover):
        played = best if guess == best.word else solvers.evaluate(position, guess, prover)
    best = best or estimated_best(position)
    if not played:
        *_, played = led_by(position, best, estimate(position, [guess]))
        if best.exact:  # an estimate may not tie with a proof
            played = played._replace(to_go=max(played.to_go, best.to_go + 1 / len(position.rows)))
    return _compare(position, best, played)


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


def _evaluate_on_boards(
    boards: Sequence[Position], guess: str, prover: Prover
) -> tuple[Evaluation, Evaluation]:
    """The evaluations of the best guess and of this one."""
    with suppress(TooHard):
        if BoardsEndgame.fits(boards):
            endgame = BoardsEndgame(boards, prover.within_time())
            return endgame.best(), endgame.evaluate(guess)
    best = best_for_boards(boards, 1)[0]
    is_as_good = guess == best.word or any(board.candidates == (guess,) for board in boards)
    return best, best if is_as_good else estimate_on_boards(boards, guess)


def _cost_of_forgetting(position: Position, guess: str, grade: Grade, prover: Prover) -> float:
    """The part of a guess's cost that comes from its having been the answer.

    An old answer only loses the chance to win at once. So this is at most what the best word gains
    by that chance, and at most what the cost would fall by if no past answer were known.
    """
    odds = position.variant.odds
    if not (position.clues and guess in odds.last_used and position.chance_of(guess)):
        return 0.0
    unaware = position.under(replace(position.variant, odds=odds.without_past))
    extra = grade.cost - _measure(unaware, guess, prover, None).cost
    return max(0.0, min(extra, position.chance_of(grade.best) - position.chance_of(guess)))


def _cause(position: Position, guess: str, grade: Grade) -> Cause:
    if not position.clues:
        return Cause.OPENER
    broken = {d.letter for d in STRICT.constraints(position.clues) if not d.is_met_by(guess)}
    groups, best_groups = _groups(position, guess), _groups(position, grade.best)
    trap, chance = find_trap(position), position.chance_of(guess)

    is_long_shot = chance < UNLIKELY * position.chances.max()
    is_less_likely = chance < position.chance_of(grade.best)

    # With very many words left, the chance to win at once explains hardly any of a cost.
    if len(position.plausible_rows) <= MANY_WORDS:
        tells_as_much = groups >= best_groups or position.guesses_left == 1
        is_new = not broken and guess not in position.variant.odds.last_used
        if is_new and (is_long_shot or (is_less_likely and tells_as_much)):
            return Cause.UNLIKELY
        if broken and grade.best in position.plausible_words:
            # A probe sets clues aside on purpose. That is a fault only if it gains nothing.
            is_a_slip = groups == 1 or (len(broken) <= NEAR_MISS and groups <= best_groups)
            return Cause.IGNORED if is_a_slip else Cause.SHOULD_GUESS

    if groups < best_groups and trap and trap.holds(guess) and not trap.holds(grade.best):
        return Cause.TRAP
    if groups < best_groups and not is_long_shot and grade.best not in position.plausible_words:
        return Cause.SHOULD_PROBE
    return Cause.LETTERS


def _groups(position: Position, word: str) -> int:
    return len(np.unique(position.arrays.patterns(position.plausible_rows, word)))
