"""All that makes two positions differ, besides their clues."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from wordle_tui.ai.model.odds import EQUAL_ODDS, Odds, RealOdds, every_word
from wordle_tui.core.bundled import DEFAULT, bundled, familiar, rude
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import PastAnswer, WordList, before


@dataclass(frozen=True)
class Variant:
    """The list, rules, odds and words on offer. Every cache of results is keyed by one."""

    words: WordList
    rules: Rules = Rules()
    avoid: frozenset[str] = frozenset()  # never offered as probes
    # If given, the only probes there are. Unlike `avoid`, a proof assumes it, and must say so.
    vocabulary: frozenset[str] | None = None
    odds: Odds = EQUAL_ODDS

    @classmethod
    def real(cls, rules: Rules, odds: RealOdds) -> Self:
        """The puzzle that people play elsewhere, where any legal word can be the answer."""
        return cls(every_word(), rules, odds=odds)

    @classmethod
    def for_player(cls, words: WordList, rules: Rules, vocabulary: str | None) -> Self:
        """A game on this list, for advice that a person reads. By default, in all words."""
        return cls(words, rules).with_vocabulary(vocabulary or "all").without_rude_probes

    @classmethod
    def real_for_player(
        cls, rules: Rules, vocabulary: str | None, day: date, past: Iterable[PastAnswer]
    ) -> Self:
        """The real puzzle of this day, given its past answers. By default, in familiar words."""
        odds = RealOdds(day, before(past, day))
        real = cls.real(rules, odds if odds.past else odds.without_past)
        return real.with_vocabulary(vocabulary or "familiar").without_rude_probes

    @property
    def in_familiar_words(self) -> Self:
        return replace(
            self, vocabulary=familiar(bundled(DEFAULT) if self.odds.is_real else self.words)
        )

    def with_vocabulary(self, vocabulary: str) -> Self:
        """The variant with only "familiar" words on offer, or with "all"."""
        return (
            self.in_familiar_words if vocabulary == "familiar" else replace(self, vocabulary=None)
        )

    def with_odds(self, odds: Odds) -> Self:
        return replace(self, words=odds.possible(self.words), odds=odds)

    def offering(self, *words: str) -> Self:
        """The variant with these words on offer too, since a player may play any word."""
        if self.vocabulary is None or self.vocabulary.issuperset(words):
            return self
        return replace(self, vocabulary=self.vocabulary.union(words))

    @property
    def without_rude_probes(self) -> Self:
        """The variant with no rude word on offer as a probe."""
        return replace(self, avoid=rude(self.words.language))

    @property
    def with_rude_probes(self) -> Self:
        return replace(self, avoid=frozenset())

    @property
    def fingerprint(self) -> str:
        """A hash that is the same in every process. A new field must be added here."""
        rules = self.rules
        parts = {
            "words": self.words.fingerprint,
            "rules": [rules.mode.name, rules.difficulty.name, rules.max_guesses],
            "avoid": sorted(self.avoid),
            "vocabulary": None if self.vocabulary is None else sorted(self.vocabulary),
            "odds": None if self.odds.is_equal else self.odds.weights(self.words),
        }
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
