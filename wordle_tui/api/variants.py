"""The puzzle that a function's arguments name."""

import datetime
import os
import warnings
from collections.abc import Mapping
from pathlib import Path

from wordle_tui.ai.model.odds import GivenOdds
from wordle_tui.ai.model.real_odds import RealOdds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.api.arguments import checked_vocabulary
from wordle_tui.core.errors import WordleError
from wordle_tui.core.reading.days import read_day
from wordle_tui.core.reading.loading import as_word_list
from wordle_tui.core.reading.odds_file import checked_odds, read_odds
from wordle_tui.core.reading.past_file import read_past
from wordle_tui.core.rules.rules import Rules
from wordle_tui.core.words.past import before
from wordle_tui.core.words.word_list import WordList

GivenWeights = Mapping[str, float] | str | os.PathLike[str] | None  # or the path of a file of them


def weighed(variant: Variant, odds: GivenWeights) -> Variant:
    if odds is None:
        return variant
    if isinstance(odds, Mapping):
        weights = checked_odds(odds, variant.words, warnings.warn)
    elif isinstance(odds, str | os.PathLike):
        weights = read_odds(Path(odds), variant.words, warnings.warn)
    else:
        raise WordleError(f"odds must map words to weights, or be a file's path, not {odds!r}")
    return variant.with_odds(GivenOdds(frozenset(weights.items())))


def variant_for(
    words: WordList | str | None,
    rules: Rules,
    vocabulary: str | None,
    past: object,
    date: object,
    odds: GivenWeights,
) -> Variant:
    """For a person: the real puzzle, unless a list or its odds are given."""
    vocabulary = checked_vocabulary(vocabulary)
    if words is not None or odds is not None:
        if past is not None or date is not None:
            name, given = "date" if past is None else "past", "odds" if words is None else "words"
            raise WordleError(f"{name} is for the real puzzle: leave out {given}")
        return weighed(Variant.for_a_person(as_word_list(words), rules, vocabulary), odds)
    if not isinstance(past, str | os.PathLike | None):
        raise WordleError(f"past must be the path of a file, not {past!r}")
    date = date.date() if isinstance(date, datetime.datetime) else date
    day = datetime.date.today() if date is None else read_day(str(date), "date")
    known = () if past is None else read_past(Path(past), warnings.warn)
    return Variant.for_a_person(RealOdds(day, before(known, day)), rules, vocabulary)
