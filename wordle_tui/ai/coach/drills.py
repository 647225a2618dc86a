"""Finding drills in the games of `human`, and rating a position by how seldom it is right there."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from wordle_tui.ai.coach.evidence import find_trap
from wordle_tui.ai.exact.endgame import Endgame, TooHard
from wordle_tui.ai.model.evaluation import Evaluation, estimate, led_by
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.people.strategy import Human
from wordle_tui.core.bundled import familiar, rude
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import STRICT, InPlace
from wordle_tui.records.grades import harm_of, is_right
from wordle_tui.records.ratings import rating_of

MOST_WORDS = 12  # that a person can keep in mind
WAYS = 3  # everyday probes that must be right, so that a person can find one
GAMES_FOR_A_DRILL, GAMES_TRIED = 30, 600  # the second, before a list is taken to have none
WORK = 20_000  # of an endgame; a position that needs more is no drill
GUESSES_TRIED, GUESSES_ESTIMATED = 30, 300  # of those that people play most, to rate a position


class Rated(NamedTuple):
    """How hard a position is for people."""

    rating: int
    tempting: str  # the wrong guess that they make most often, if any


class Found(NamedTuple):
    kind: str
    position: Position
    best: Evaluation
    rated: Rated


def rate_position(position: Position, best: Evaluation, keep_going: Callable[[], bool]) -> Rated:
    """Rate a position whose best guess is known. With many words left, it goes by estimates."""
    chances = Human().chances(position.under(position.variant.with_vocabulary("all")))
    likeliest = np.argsort(-chances, kind="stable")[
        : min(GUESSES_ESTIMATED, np.count_nonzero(chances))
    ]
    words = [position.words.guesses[column] for column in likeliest.tolist()]
    evaluations = _evaluations(position, best, words, keep_going)
    shares = {each.word: chances[position.arrays.column_of[each.word]] for each in evaluations}
    wrong = [each.word for each in evaluations if not is_right(_harm(each, best))]
    share_wrong = sum(shares[word] for word in wrong) / sum(shares.values())
    tempting = max(position.words.without_slurs(wrong), key=shares.__getitem__, default="")
    return Rated(rating_of(1 - share_wrong), tempting)


def _evaluations(
    position: Position, best: Evaluation, words: Sequence[str], keep_going: Callable[[], bool]
) -> list[Evaluation]:
    if Endgame.fits(position):
        with suppress(TooHard):
            endgame = Endgame(position, keep_going, WORK)
            return [endgame.evaluate(word) for word in words[:GUESSES_TRIED]]
    return led_by(position, best, estimate(position, words))


class DrillFinder:
    """Lets `human` play, and keeps the positions that make drills."""

    def __init__(
        self,
        variant: Variant,
        kinds: Sequence[str],
        rng: Random,
        secret: Collection[str],
        keep_going: Callable[[], bool],
    ) -> None:
        """Positions with a `secret` word or a slur among their candidates are skipped."""
        self._start = Position.of(variant.with_vocabulary("all").with_rude_probes)
        self._kinds, self._rng, self._keep_going = kinds, rng, keep_going
        self._human = Human()
        self._human.rng = rng
        self._unwanted = rude(variant.words.language).union(secret)
        self._seen: set[tuple[str, ...]] = set()
        self._found: list[Found] = []

    def find(self, misfit: Callable[[Found], float]) -> Found | None:
        """The new drill with the least `misfit`, after some more games. None if none turns up."""
        for games in range(GAMES_TRIED):
            if (games >= GAMES_FOR_A_DRILL and self._found) or not self._keep_going():
                break
            self._found += filter(None, map(self._as_a_drill, self._positions()))
        if chosen := min(self._found, key=misfit, default=None):
            self._found.remove(chosen)
        return chosen

    def is_trap(self, position: Position) -> bool:
        """Whether most of the words are one family, such as _IGHT."""
        return find_trap(position) is not None

    def is_a_choice(self, position: Position) -> bool:
        """Whether several unlike words are left, so that either a guess or a probe may be best."""
        return len(position.rows) > 1 and not find_trap(position)

    def has_one_word(self, position: Position) -> bool:
        """Whether just one familiar word fits, and too few greens show which."""
        constraints, words = STRICT.constraints(position.clues), position.words
        greens = {each for each in constraints if isinstance(each, InPlace)}
        if len(position.rows) > 1 or 2 * len(greens) >= words.length:
            return False
        fitting = position.arrays.obeying(self._familiar, constraints)
        return bool(fitting.tolist() == position.candidate_columns.tolist())

    def _as_a_drill(self, position: Position) -> Found | None:
        """With several words left, a drill is only where people's likeliest guess is a mistake."""
        kind = next((each for each in self._kinds if KINDS[each](self, position)), None)
        with suppress(TooHard):
            if kind and (best := self._best_if_missed(position)):
                self._seen.add(position.candidates)
                return Found(kind, position, best, rate_position(position, best, self._keep_going))
        return None

    def _best_if_missed(self, position: Position) -> Evaluation | None:
        """A best guess that is also a common word, if people's likeliest guess is worse."""
        if len(position.rows) == 1:
            return Evaluation(position.candidates[0], 1.0, 0.0, True)
        (likeliest,) = self._human.rank(position, 1)
        if likeliest in position.candidates and len(position.part_sizes(likeliest)) == len(
            position.rows
        ):
            return None  # it tells all the others apart, so no guess is better
        endgame = Endgame(position, self._keep_going, WORK)
        leaders = endgame.best(WAYS, position.columns[np.isin(position.columns, self._everyday)])
        if not leaders or is_right(_harm(endgame.evaluate(likeliest), best := leaders[0])):
            return None
        if best.risk:  # a drill can always be won
            return None
        # In hard mode few guesses are legal, so all of them can be tried.
        is_at_hand = best.word in position.candidates or position.rules.hard
        if not (is_at_hand or is_right(_harm(leaders[-1], best))):
            return None
        return None if endgame.best(1, position.columns, below=best) else best

    def _positions(self) -> Iterator[Position]:
        """The new positions with few words left, in one game."""
        position, answer = self._start, self._rng.choice(self._start.words.answers)
        while position.guesses_left > 1:
            if (guess := self._human.choose(position)) == answer or guess in self._unwanted:
                return
            position = position.with_clue(Clue(guess, match(guess, answer)))
            is_new = len(position.rows) <= MOST_WORDS and position.candidates not in self._seen
            if is_new and self._unwanted.isdisjoint(position.candidates):
                yield position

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


# Each kind of generated drill, with the test for its positions. `messages.drills` has its title.
KINDS = {
    "trap": DrillFinder.is_trap,
    "probe": DrillFinder.is_a_choice,
    "last": DrillFinder.has_one_word,
}


def _harm(evaluation: Evaluation, best: Evaluation) -> float:
    return harm_of(evaluation.to_go - best.to_go, evaluation.risk - best.risk)
