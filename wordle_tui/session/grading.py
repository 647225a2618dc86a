"""The assumptions under which a player's games are advised on and graded."""

import hashlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import accumulate
from zlib import crc32

from wordle_tui.ai.model.odds import FIT_VERSION, RealOdds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer, WordList, before
from wordle_tui.records.grades import GameGrade
from wordle_tui.records.record import Record

GRADING_VERSION = 1  # raise it when games would get other grades, and they are graded anew


@dataclass(frozen=True)
class GradingConfig:
    vocabulary: str
    past: Sequence[PastAnswer]
    exact_list: bool = False  # the list was asked for by name, so no puzzle is the real one

    def variant(self, words: WordList, rules: Rules) -> Variant:
        """Of one of our own games."""
        return Variant.for_a_person(words, rules, self.vocabulary)

    def variant_elsewhere(self, words: WordList, rules: Rules, day: date | None) -> Variant:
        """With the usual list it is the real puzzle, and with no day no past answer is assumed."""
        if words != bundled(DEFAULT) or self.exact_list:
            return self.variant(words, rules)
        odds = RealOdds(day, before(self.past, day)) if day else RealOdds(FIRST_PUZZLE)
        return Variant.for_a_person(
            odds if odds.past else odds.without_past, rules, self.vocabulary
        )

    def variant_of(self, record: Record) -> Variant:
        game = record.game
        if not record.is_real:
            return self.variant(game.words, game.rules)
        return self.variant_elsewhere(game.words, game.rules, record.day if record.dated else None)

    def basis(self, record: Record) -> str:
        """A mark of all that a game's grades depend on."""
        game, rules = record.game, record.game.rules
        parts = [GRADING_VERSION, self.vocabulary, game.words.fingerprint, game.deal, *game.guesses]
        parts += [rules.difficulty.name, rules.max_guesses]
        if record.is_real and not self.exact_list:
            days, marks = self._past_marks
            known = (record.day, marks[bisect_left(days, record.day)]) if record.dated else ()
            parts += [FIT_VERSION, *known]
        return hashlib.sha256(" ".join(map(str, parts)).encode()).hexdigest()[:16]

    def stamped(self, record: Record, grades: GameGrade) -> GameGrade:
        return grades._replace(basis=self.basis(record))

    @cached_property
    def _past_marks(self) -> tuple[list[date], list[int]]:
        """The past answers' days, and a checksum of the answers before each."""
        past = sorted((day or date.min, word) for word, day in self.past)
        texts = (f"{day} {word}".encode() for day, word in past)
        marks = accumulate(texts, lambda mark, text: crc32(text, mark), initial=0)
        return [day for day, _ in past], list(marks)
