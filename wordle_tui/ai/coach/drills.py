"""Generating drills: positions in which the obvious guess is wrong, and a common word is right."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cached_property
from random import Random

import numpy as np

from wordle_tui.ai.coach.evidence import find_trap
from wordle_tui.ai.exact.endgame import Endgame, TooHard
from wordle_tui.ai.model.evaluation import Evaluation, by_letters
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import familiar, rarity, rude
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import STRICT, InPlace
from wordle_tui.records.grades import COSTLY, harm_of, is_right

MOST_WORDS = 9  # that a person can keep in mind
WAYS = 3  # everyday probes that must be right, so that a person can find one
OPENERS = 150  # that the made-up games begin with
GAMES_TRIED = 600  # before a list is taken to have no such position
WORK = 20_000  # of an endgame; a position that needs more is no drill
Found = tuple[Position, Evaluation]


class DrillFinder:
    """Plays out games to find drills. A drill's best guess is the best of all legal words."""

    def __init__(
        self, variant: Variant, rng: Random, secret: Collection[str], keep_going: Callable[[], bool]
    ) -> None:
        """Positions with a `secret` word or a slur among their candidates are skipped."""
        self._start = Position.of(variant.with_vocabulary("all").with_rude_probes)
        self._rng, self._keep_going = rng, keep_going
        self._unwanted = rude(variant.words.language).union(secret)
        self._seen: set[tuple[str, ...]] = set()

    def find(self, kind: str) -> Found | None:
        """A new position of one of the `KINDS`, with its best guess; None if none turns up."""
        for test in self._rng.sample(KINDS[kind], len(KINDS[kind])):
            for position in self._positions():
                with suppress(TooHard):
                    if best := test(self, position):
                        self._seen.add(position.candidates)
                        return position, best
        return None

    def trap(self, position: Position) -> Evaluation | None:
        """A drill if most words are one family, such as _IGHT, and trying any of them is costly."""
        if not (trap := find_trap(position)):
            return None
        return self._best_if_better(position, list(filter(trap.holds, position.candidates)), WAYS)

    def needs_a_probe(self, position: Position) -> Evaluation | None:
        """A drill if every word that fits is a costly guess."""
        if len(position.rows) < 3 or find_trap(position):
            return None
        return self._best_if_better(position, list(position.candidates), WAYS)

    def needs_a_guess(self, position: Position) -> Evaluation | None:
        """A drill if a word that fits is best, but the commonest one is costly."""
        if len(position.rows) < 3:
            return None
        best = self._best_if_better(position, [min(position.candidates, key=rarity)], 1)
        return best if best and best.word in position.candidates else None

    def last_word(self, position: Position) -> Evaluation | None:
        """A drill if just one familiar word fits, and too few greens show which."""
        if len(position.rows) > 1:
            return None
        constraints, words = STRICT.constraints(position.clues), position.words
        if 2 * len({each for each in constraints if isinstance(each, InPlace)}) >= words.length:
            return None
        fitting = position.arrays.obeying(self._familiar, constraints)
        is_alone = fitting.tolist() == position.candidate_columns.tolist()
        return Evaluation(position.candidates[0], 1.0, 0.0, True) if is_alone else None

    def _best_if_better(
        self, position: Position, obvious: list[str], ways: int
    ) -> Evaluation | None:
        """A best guess that is also a common word, if there is one and each of `obvious` is costly.

        At least `ways` common words must be about as good, so that a player can find one.
        """
        if position.guesses_left < 2 or any(_tells_all(position, word) for word in obvious):
            return None
        endgame = Endgame(position, self._keep_going, WORK)
        everyday = position.columns[np.isin(position.columns, self._everyday)]
        # In hard mode few guesses are legal, so all of them can be tried.
        leaders = endgame.best(1 if position.rules.difficulty.limits_guesses else ways, everyday)
        if not leaders or not is_right(_harm(leaders[-1], best := leaders[0])):
            return None
        if any(_harm(endgame.evaluate(word), best) < COSTLY for word in obvious):
            return None
        return None if endgame.best(1, position.columns, below=best) else best

    def _positions(self) -> Iterator[Position]:
        """Late positions from the games of a player who opens well, then plays words that fit."""
        words, rng = self._start.words, self._rng
        for _ in range(GAMES_TRIED if self._openers else 0):
            position, answer = self._start, rng.choice(words.answers)
            guess = rng.choice(self._openers)
            while self._keep_going() and guess != answer and position.guesses_left > 1:
                position = position.with_clue(Clue(guess, match(guess, answer)))
                candidates = position.candidates
                is_new = len(candidates) <= MOST_WORDS and candidates not in self._seen
                if is_new and self._unwanted.isdisjoint(candidates):
                    yield position
                if (guess := rng.choice(candidates)) in self._unwanted:
                    break

    @cached_property
    def _familiar(self) -> Array:
        words, column_of = self._start.words, self._start.arrays.column_of
        return np.array(sorted(column_of[word] for word in familiar(words) or words.guesses))

    @cached_property
    def _everyday(self) -> Array:
        """Familiar words that are answers too, which leaves out plurals."""
        arrays = self._start.arrays
        unwanted = [arrays.column_of[word] for word in self._unwanted if word in arrays.column_of]
        return np.setdiff1d(np.intersect1d(self._familiar, arrays.answer_columns), unwanted)

    @cached_property
    def _openers(self) -> list[str]:
        start = self._start
        ordered = by_letters(start, start.rows, start.chances)
        best = ordered[np.isin(ordered, self._everyday)][:OPENERS]
        return [start.words.guesses[column] for column in best.tolist()]


# Each kind of generated drill, with its tests. A test returns the best guess of a position that
# makes such a drill, and None for any other. `messages.drills` has each kind's title.
KINDS = {
    "trap": [DrillFinder.trap],
    # Both kinds come up, or the player would know without thinking that a probe is right.
    "probe": [DrillFinder.needs_a_probe, DrillFinder.needs_a_guess],
    "last": [DrillFinder.last_word],
}


def _tells_all(position: Position, word: str) -> bool:
    """Whether `word` tells all the candidates apart. If it is one of them, no guess is better."""
    return len(position.part_sizes(word)) == len(position.rows)


def _harm(evaluation: Evaluation, best: Evaluation) -> float:
    return harm_of(evaluation.to_go - best.to_go, evaluation.risk - best.risk)
