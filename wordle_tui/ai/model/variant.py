"""All that makes two positions differ, besides their clues."""

import hashlib
from dataclasses import dataclass, fields, replace
from typing import Self

from wordle_tui.core.bundled import blocked
from wordle_tui.core.game import Rules
from wordle_tui.core.words import WordList


@dataclass(frozen=True)
class Variant:
    """Every cache of results is keyed by one of these, so a new field reaches them all."""

    words: WordList
    rules: Rules = Rules()
    avoid: frozenset[str] = frozenset()  # never offered as probes

    @property
    def polite(self) -> Self:
        """For advice that a person will read."""
        return replace(self, avoid=blocked())

    @property
    def frank(self) -> Self:
        return replace(self, avoid=frozenset())

    @property
    def fingerprint(self) -> str:
        """The same in every process, as `hash` is not."""
        values = [_stable(getattr(self, field.name)) for field in fields(self)]
        return hashlib.sha256(repr(values).encode()).hexdigest()


def _stable(value: object) -> object:
    return sorted(value) if isinstance(value, frozenset) else getattr(value, "fingerprint", value)
