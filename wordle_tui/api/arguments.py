"""Checking the functions' arguments, as the command line's parser does for its options."""

import datetime
import os
import warnings
from collections.abc import Mapping
from numbers import Integral, Real
from pathlib import Path

from wordle_tui.ai.model.odds import GivenOdds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList
from wordle_tui.files.days import read_day
from wordle_tui.files.odds import checked_odds, read_odds
from wordle_tui.files.past import read_past
from wordle_tui.files.word_lists import as_word_list

GivenWeights = Mapping[str, float] | str | os.PathLike[str] | None  # or the path of a file of them


def checked_count(value: object, name: str) -> int:
    if not (isinstance(value, Integral) and int(value) > 0):
        raise WordleError(f"{name} must be a whole number from 1 up, not {value!r}")
    return int(value)


def checked_seconds(value: object) -> float:
    if not (isinstance(value, Real) and float(value) >= 0):
        raise WordleError(f"time_limit must be a number of seconds, not {value!r}")
    return float(value)


def checked_vocabulary(value: str | None) -> str | None:
    if value not in (None, "familiar", "all"):
        raise WordleError(f"vocabulary must be 'familiar' or 'all', not {value!r}")
    return value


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
    """The variant to advise on: the real puzzle, unless a list or its odds are given."""
    vocabulary = checked_vocabulary(vocabulary)
    if words is not None or odds is not None:
        if past is not None or date is not None:
            name, given = "date" if past is None else "past", "odds" if words is None else "words"
            raise WordleError(f"{name} is for the real puzzle: leave out {given}")
        return weighed(Variant.for_player(as_word_list(words), rules, vocabulary), odds)
    if not isinstance(past, str | os.PathLike | None):
        raise WordleError(f"past must be the path of a file, not {past!r}")
    date = date.date() if isinstance(date, datetime.datetime) else date
    day = datetime.date.today() if date is None else read_day(str(date), "date")
    known = () if past is None else read_past(Path(past), warnings.warn)
    return Variant.real_for_player(rules, vocabulary, day, known)
