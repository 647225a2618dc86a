"""Judging a game, turn by turn. docs/playing.md states the formulas."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate

import numpy as np

from wordle_tui.ai.coach.causes import rule_on
from wordle_tui.ai.coach.evidence import evidence_for
from wordle_tui.ai.coach.grading import best_grade, quick_grade
from wordle_tui.ai.coach.results import FULL_MARKS, Group, Review, Ruling, Turn
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.patterns import decode, encode
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import COMMON_LEVEL, rarity
from wordle_tui.core.game import AnyGame
from wordle_tui.core.matcher import Clue


def quick_review(
    game: AnyGame, variant: Variant, prover: Prover, ai_turns: Collection[int] = ()
) -> Review:
    """From estimates, and such proofs as need no search."""
    grader, turns = partial(quick_grade, prover=prover), []
    for at, (position, clue) in enumerate(
        zip(positions_of(game, variant), game.clues, strict=True)
    ):
        turn = judged_turn(position, clue, rule_on(position, clue.guess, grader))
        turns.append(replace(turn, is_own=at not in ai_turns))
    return Review(game, tuple(turns))


def proven_reviews(review: Review, variant: Variant, prover: Prover) -> Iterator[Review]:
    """The review again after each proof. The last turns come first, as theirs are the quickest."""
    turns, positions = list(review.turns), positions_of(review.game, variant)
    for at, turn in reversed(list(enumerate(turns))):
        if turn.is_own and not turn.grade.proven and prover.keep_going():
            ruling = rule_on(positions[at], turn.clue.guess, partial(best_grade, prover=prover))
            if ruling != turn.ruling:
                turns[at] = judged_turn(positions[at], turn.clue, ruling)
                yield replace(review, turns=tuple(turns))


def positions_of(game: AnyGame, variant: Variant) -> list[Position]:
    """Before each guess."""
    start = Position.of(_with_answer(variant, game.deal))
    return list(accumulate(game.clues[:-1], Position.with_clue, initial=start))


def judged_turn(position: Position, clue: Clue, ruling: Ruling) -> Turn:
    best = ruling.grade.best
    compared = [clue.guess, best] if ruling.cause else [clue.guess]
    groups = {word: _groups(position, word) for word in compared}
    evidence = evidence_for(position, clue.guess, best)
    return Turn(clue, ruling, evidence, groups, luck_of(position, clue))


def _with_answer(variant: Variant, answer: str) -> Variant:
    """An unlisted answer joins the list, with the other everyday words that it could have been."""
    words = variant.words
    if answer in words.answers:
        return variant
    common = [word for word in words.guesses if rarity(word) <= COMMON_LEVEL]
    wider = replace(words, answers=tuple(sorted({*words.answers, *common, answer})))
    return replace(variant, words=wider)


def _groups(position: Position, guess: str) -> list[Group]:
    rows, answers = position.rows[position.by_chance], position.words.answers
    codes, chances = position.arrays.patterns(rows, guess), position.chances[position.by_chance]
    wholes, tops = np.bincount(codes, chances).round(12).tolist(), np.zeros(int(codes.max()) + 1)
    np.maximum.at(tops, codes, chances)
    plausible = (
        np.bincount(codes, chances >= position.variant.odds.plausible * tops[codes])
        .astype(int)
        .tolist()
    )
    words: dict[int, list[str]] = {}
    for row, code in zip(rows.tolist(), codes.tolist(), strict=True):
        words.setdefault(code, []).append(answers[row])
    groups = [Group(decode(c, len(guess)), tuple(words[c]), wholes[c], plausible[c]) for c in words]
    return sorted(groups, key=lambda group: -group.chance)


def luck_of(position: Position, clue: Clue) -> int:
    """The chance of colours that would have left more; ties count half."""
    codes = position.arrays.patterns(position.rows, clue.guess)
    chances = np.bincount(codes, position.chances, position.arrays.pattern_count).round(12)
    # After the last guess, every miss is a loss.
    left = np.ones_like(chances) if position.guesses_left == 1 else chances.copy()
    left[-1] = 0
    real = left[encode(clue.pattern)]
    worse, same = float(chances[left > real].sum()), float(chances[left == real].sum())
    return round(FULL_MARKS * round(worse + same / 2, 9))
