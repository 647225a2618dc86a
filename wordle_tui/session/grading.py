"""The assumptions under which a player's games are graded, and the grades that are known."""

import hashlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import accumulate, islice
from operator import attrgetter
from typing import Self
from zlib import crc32

from wordle_tui.ai.model.odds import FIT_VERSION
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer, WordList, before
from wordle_tui.records.grades import USUAL_GAMES, GameGrade, GradedGame, Handicap
from wordle_tui.records.record import Kind, Record

GRADING_VERSION = 2  # raise it when games would get other grades, and they are graded anew
OPENERS_PROVEN = 10  # each proof takes as long as grading some dozens of games


@dataclass(frozen=True)
class GradingConfig:
    vocabulary: str
    past: Sequence[PastAnswer]
    exact_list: bool = False  # the list was asked for by name, so no puzzle is the real one
    counts_past: bool = False  # whether a game is judged as if the player knew `past`

    def variant(self, words: WordList, rules: Rules) -> Variant:
        """The variant of a game that is played here."""
        return Variant.for_player(words, rules, self.vocabulary)

    def variant_elsewhere(self, words: WordList, rules: Rules, day: date | None) -> Variant:
        """The variant of a game that is played elsewhere: on the usual list, the real puzzle.

        If its day is not known, neither are any past answers.
        """
        if words != bundled(DEFAULT) or self.exact_list:
            return self.variant(words, rules)
        return Variant.real_for_player(
            rules, self.vocabulary, day or FIRST_PUZZLE, self.past if day else ()
        )

    def variant_for_hints(self, record: Record) -> Variant:
        game = record.game
        if record.kind == Kind.REAL:  # not on the game's own list, which may have its answer added
            return self.variant_elsewhere(bundled(DEFAULT), game.rules, record.day)
        return self.variant(game.words, game.rules)

    def variant_of(self, record: Record) -> Variant:
        """The variant to judge a game in."""
        game = record.game
        if not record.is_real:
            return self.variant(game.words, game.rules)
        is_known = record.dated and self.counts_past
        return self.variant_elsewhere(game.words, game.rules, record.day if is_known else None)

    def past_before(self, record: Record) -> Sequence[PastAnswer]:
        """The answers that had been used when a game of the real puzzle was played."""
        is_known = record.is_real and record.dated and not self.exact_list
        return before(self.past, record.day) if is_known else ()

    def basis(self, record: Record) -> str:
        """A hash of all that a game's grade depends on, to tell when it is out of date."""
        game, rules = record.game, record.game.rules
        parts = [GRADING_VERSION, self.vocabulary, game.words.fingerprint, game.deal, *game.guesses]
        parts += [rules.difficulty.name, rules.max_guesses]
        if record.is_real and not self.exact_list:
            parts.append(FIT_VERSION)
            if record.dated and self.counts_past:
                days, marks = self._past_marks
                parts += [record.day, marks[bisect_left(days, record.day)]]
        return hashlib.sha256(" ".join(map(str, parts)).encode()).hexdigest()[:16]

    def stamped(self, record: Record, grade: GameGrade) -> GameGrade:
        return grade._replace(basis=self.basis(record))

    @cached_property
    def _past_marks(self) -> tuple[list[date], list[int]]:
        """The past answers' days, and a checksum of the answers before each."""
        past = sorted((day or date.min, word) for word, day in self.past)
        texts = (f"{day} {word}".encode() for day, word in past)
        marks = accumulate(texts, lambda mark, text: crc32(text, mark), initial=0)
        return [day for day, _ in past], list(marks)


@dataclass(frozen=True)
class GradeBook:
    """The games that count towards the handicap, each with its grade if that is known."""

    records: tuple[Record, ...] = ()  # the oldest first
    grades: tuple[GameGrade | None, ...] = ()  # of each; None while it waits

    @classmethod
    def of(
        cls,
        records: Iterable[Record],
        stored: Mapping[str, GameGrade],
        grading: GradingConfig,
        last: int,
    ) -> Self:
        """The book of the `last` games that count. Grades that are out of date are left out."""
        latest = sorted(records, key=attrgetter("started"))[::-1]
        chosen = [*islice((record for record in latest if record.has_handicap), last)][::-1]
        grades = (stored.get(record.id) for record in chosen)
        current = (
            each if each and each.basis == grading.basis(record) else None
            for record, each in zip(chosen, grades, strict=True)
        )
        return cls(tuple(chosen), tuple(current))

    @property
    def waiting(self) -> list[int]:
        """The places of the games with no grades, the latest first."""
        return [at for at, grades in enumerate(self.grades) if grades is None][::-1]

    @property
    def favourite_openers(self) -> frozenset[str]:
        times = Counter(record.game.guesses[0] for record in self.records)
        return frozenset(word for word, _ in times.most_common(OPENERS_PROVEN))

    def graded(self) -> tuple[GradedGame, ...]:
        pairs = zip(self.records, self.grades, strict=True)
        return tuple(GradedGame(record, grades) for record, grades in pairs if grades)

    @cached_property
    def recent(self) -> Handicap | None:
        games = GradeBook(self.records[-USUAL_GAMES:], self.grades[-USUAL_GAMES:]).graded()
        return Handicap(games) if games else None

    def with_grades(self, at: int, grades: GameGrade) -> "GradeBook":
        return GradeBook(self.records, (*self.grades[:at], grades, *self.grades[at + 1 :]))
