"""Why a guess cost something. docs/coach.md lists the causes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from wordle_tui.ai.coach.evidence import find_trap
from wordle_tui.ai.coach.results import Grade, Memory, Ruling
from wordle_tui.ai.model.position import Position
from wordle_tui.core.rules import STRICT
from wordle_tui.records.grades import Cause

UNLIKELY = 0.25  # of the likeliest word's chance
NEAR_MISS = 2  # a word that goes against the clues in no more letters than this was meant to fit

Grader = Callable[[Position, str], Grade]


def rule_on(position: Position, guess: str, grader: Grader) -> Ruling:
    grade, odds = grader(position, guess), position.variant.odds
    if not grade.harm:
        return Ruling(grade, None)
    if position.clues and guess in odds.last_used and position.chance_of(guess):
        unaware = position.under(replace(position.variant, odds=odds.without_past))
        without, cause, _ = rule_on(unaware, guess, grader)
        return Ruling(grade, Cause.USED, Memory(odds.last_used[guess], without, cause))
    return Ruling(grade, _cause(position, guess, grade.best))


def _cause(position: Position, guess: str, best: str) -> Cause:
    if not position.clues:
        return Cause.OPENER
    broken = {d.letter for d in STRICT.constraints(position.clues) if not d.is_met_by(guess)}
    trap, best_could_win = find_trap(position), best in position.plausible_words
    if not broken and _is_unlikely(position, guess, best):
        return Cause.UNLIKELY
    if trap and trap.holds(guess) and not trap.holds(best):
        return Cause.TRAP
    if not broken:
        return Cause.LETTERS if best_could_win else Cause.SHOULD_PROBE
    if not best_could_win:  # then the best word sets the clues aside too
        return Cause.LETTERS
    # A probe sets clues aside on purpose. That is a fault of its own only if it gains nothing.
    groups = _groups(position, guess)
    if groups == 1 or (len(broken) <= NEAR_MISS and groups <= _groups(position, best)):
        return Cause.IGNORED
    return Cause.SHOULD_GUESS


def _is_unlikely(position: Position, guess: str, best: str) -> bool:
    """Far less likely than others; or a little less, and no worse in anything else."""
    chance = position.chance_of(guess)
    if chance < UNLIKELY * position.chances.max():
        return True
    tells_as_much = _groups(position, guess) >= _groups(position, best)
    return chance < position.chance_of(best) and (tells_as_much or position.guesses_left == 1)


def _groups(position: Position, word: str) -> int:
    return len(np.unique(position.arrays.patterns(position.plausible_rows, word)))
