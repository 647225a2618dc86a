"""The chance that a person plays each word, given the clues.

After the opener, a guess is of one of three kinds: a word that fits every clue, a slip that
overlooks one tile, or a probe for new letters. The situation decides the kind. Within a kind, a
word is likelier if it comes to mind easily and tests useful letters.
"""

import json
import math
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordle_tui.ai.model.patterns import Array, encode
from wordle_tui.ai.people.traits import traits_of
from wordle_tui.core.matcher import GREEN, GREY, Clue
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList

Weights = Mapping[str, Mapping[str, float]]  # in groups, each by the name of what it weighs
WEIGHTS_FILE, WEIGHTS_VERSION = Path(__file__).with_name("weights.json"), 1
# People open with these far more often than their letters explain. The most popular is first.
FAVOURITE_OPENERS = [
    "adieu",
    "stare",
    "audio",
    "slate",
    "raise",
    "crane",
    "arise",
    "irate",
    "train",
    "great",
    "heart",
    "house",
]
POSITIONS_KEPT = 256
PROBES = 800  # a probe is one of so many words, those that come most easily
RUDE_PENALTY = 4  # on the recall of a rude word, which is played only if it fits

# What a word overlooks in the clues. Two slips add up to more than any one.
FITS, RULED_OUT_LETTER, YELLOW_LEFT_OUT, GREEN_LEFT_OUT = 0, 4, 5, 6
# The slip on one tile, by the mark that it had and the mark that the word would have given it.
TILE_SLIPS = (
    (FITS, RULED_OUT_LETTER, RULED_OUT_LETTER),  # grey
    (YELLOW_LEFT_OUT, FITS, RULED_OUT_LETTER),  # yellow
    (GREEN_LEFT_OUT, GREEN_LEFT_OUT, FITS),  # green
)


class Knowledge(NamedTuple):
    """What a person has gathered from the clues so far."""

    columns: Array  # the words that fit, and those that are one slip away
    slips: Array  # for each of them
    untried: Array  # each letter's frequency, or 0 if it has been played
    found: Array  # 1 for each letter that is known to be in the word
    greens: frozenset[int] = frozenset()
    played: tuple[str, ...] = ()


class Choice(NamedTuple):
    """The chance of each next guess, and the figures behind it that fitting needs."""

    columns: Array  # `Knowledge.columns`, and then the probes; a word may be in both
    chances: Array
    kinds: tuple[float, float, float]  # the chance of a word that fits, a slip and a probe
    situation: dict[str, float]
    splits: Array  # for each letter, how evenly it divides the words that fit


class Player:
    """A person who plays one list by one set of rules."""

    def __init__(self, words: WordList, rules: Rules, weights: Weights) -> None:
        self.words, self.rules, self.weights = words, rules, weights
        self.traits = traits = traits_of(words)
        self.recall = _weighted(traits.for_recall, weights["recall"])
        self.recall -= RUDE_PENALTY * traits.is_rude
        self.ease = np.exp(self.recall)
        self.knowledge = lru_cache(POSITIONS_KEPT)(self._knowledge)

        is_usual_word = (traits.is_everyday | traits.is_common) & ~traits.is_rude
        probes = np.flatnonzero(is_usual_word & (traits.repeats == 0))
        self.probes = np.sort(probes[np.argsort(-self.recall[probes], kind="stable")[:PROBES]])
        self._probe_has = traits.has[self.probes]
        self._probe_recall = weights["probe"]["recall"] * self.recall[self.probes]
        self._probe_at = {words.guesses[column]: at for at, column in enumerate(self.probes)}

        # Hard mode refuses a guess that leaves a hint out, and strict mode refuses every slip.
        worst = RULED_OUT_LETTER if rules.hard else GREEN_LEFT_OUT
        may_slip = traits.is_known & ~traits.is_rude & (not rules.strict)
        self._worst_slip = np.where(may_slip, worst, FITS).astype(np.uint8)
        self._slip_odds = np.zeros(GREEN_LEFT_OUT + 1)
        self._slip_odds[RULED_OUT_LETTER] = 1
        self._slip_odds[YELLOW_LEFT_OUT] = math.exp(weights["slip"]["a yellow left out"])
        self._slip_odds[GREEN_LEFT_OUT] = math.exp(weights["slip"]["a green left out"])

    @cached_property
    def openers(self) -> Array:
        """The chance of each legal guess as the first one."""
        traits, column_of = self.traits, self.traits.arrays.column_of
        is_unfit = traits.is_rude | ~(traits.is_known | traits.is_everyday)
        scores = _weighted(traits.for_opening, self.weights["opener"]) - 100 * is_unfit
        chances: Array = np.exp(scores - scores.max())
        if not traits.has_usual_words or not all(word in column_of for word in FAVOURITE_OPENERS):
            return _normalised(chances)
        favourites = [column_of[word] for word in FAVOURITE_OPENERS]
        share, decay = (self.weights["favourite openers"][name] for name in ("share", "decay"))
        chances[favourites] = 0
        chances = (1 - share) * _normalised(chances)
        chances[favourites] = share * _normalised(np.arange(1.0, len(favourites) + 1) ** -decay)
        return chances

    @cached_property
    def start(self) -> Knowledge:
        count, frequencies = len(self.words.guesses), self.traits.frequencies
        slips = np.zeros(count, np.uint8)
        return Knowledge(np.arange(count), slips, frequencies, np.zeros_like(frequencies))

    def after(self, known: Knowledge, clue: Clue) -> Knowledge:
        """The knowledge after one more clue. O(k) for each word that is still in mind."""
        arrays = self.traits.arrays
        patterns = arrays.patterns_of_guesses(known.columns, clue.guess)
        slips = known.slips + _slips_by_pattern(clue.pattern).take(patterns)
        (kept,) = (slips <= self._worst_slip.take(known.columns)).nonzero()

        untried, found = known.untried.copy(), known.found.copy()
        for letter, mark in zip(*clue, strict=True):
            if (at := self.words.alphabet.find(letter)) >= 0:
                untried[at] = 0
                if mark != GREY:
                    found[at] = 1
        greens = known.greens.union(at for at, mark in enumerate(clue.pattern) if mark == GREEN)
        played = (*known.played, clue.guess)
        return Knowledge(known.columns.take(kept), slips.take(kept), untried, found, greens, played)

    def choice(self, known: Knowledge) -> Choice:
        """The chance of each next guess. O(k) for each word in mind, and for each probe."""
        if not known.played:
            return Choice(known.columns, self.openers, (0, 0, 1), {}, known.untried)
        has, fits = self.traits.has.take(known.columns, axis=0), known.slips == FITS
        ease = self.ease.take(known.columns) * fits
        total_ease = float(ease.sum())
        in_mind = ease / total_ease
        shares = in_mind.astype(np.float32) @ has
        splits = 4 * shares * (1 - shares)

        weights = self.weights["fit"]
        letters = weights["splitting letters"] * splits + weights["untried letters"] * known.untried
        appeal = np.exp(self.recall.take(known.columns) + has @ letters)
        options = (
            appeal * fits,
            appeal * self._slip_odds.take(known.slips),
            self._probe_appeal(known, splits),
        )

        situation = self._situation(known, total_ease, 1 / float(in_mind @ in_mind))
        totals = [float(each.sum()) for each in options]
        slip = math.exp(_score(situation, self.weights["odds of a slip"])) if totals[1] else 0
        probe = math.exp(_score(situation, self.weights["odds of a probe"])) if totals[2] else 0
        kinds = 1 / (1 + slip + probe), slip / (1 + slip + probe), probe / (1 + slip + probe)
        fitting, slipping, probing = (
            each * (kind / (total or 1))
            for each, kind, total in zip(options, kinds, totals, strict=True)
        )
        columns = np.concatenate([known.columns, self.probes])
        chances = np.concatenate([fitting + slipping, probing])
        return Choice(columns, chances, kinds, situation, splits)

    def _knowledge(self, clues: tuple[Clue, ...]) -> Knowledge:
        return self.after(self.knowledge(clues[:-1]), clues[-1]) if clues else self.start

    def promise(self, known: Knowledge, column: int) -> float:
        """How good a guess looks to one who works it out: its bits, and its chance to win."""
        fitting = known.columns[known.slips == FITS]
        patterns = self.traits.arrays.patterns_of_guesses(fitting, self.words.guesses[column])
        in_mind = _normalised(self.ease[fitting])
        groups = np.bincount(patterns, in_mind)
        groups = groups[groups > 0]
        return float(in_mind[fitting == column].sum() - groups @ np.log2(groups))

    def _probe_appeal(self, known: Knowledge, splits: Array) -> Array:
        """A weight for each of `probes`."""
        weights = self.weights["probe"]
        letters = weights["splitting letters"] * splits + weights["untried letters"] * known.untried
        letters += weights["found letters"] * known.found
        appeal: Array = np.exp(self._probe_recall + self._probe_has @ letters)
        for word in known.played:
            if word in self._probe_at:
                appeal[self._probe_at[word]] = 0
        if self.rules.hard:  # the words in mind are all legal
            is_in_mind = np.zeros(len(self.recall), bool)
            is_in_mind[known.columns] = True
            appeal *= is_in_mind.take(self.probes)
        return appeal

    def _situation(self, known: Knowledge, ease: float, choices: float) -> dict[str, float]:
        """What decides the kind of guess. `choices` is about how many words seem possible."""
        left = self.rules.max_guesses - len(known.played)
        return {
            "always": 1,
            "words come easily": math.log(ease),
            "many words seem possible": math.log(choices),
            "one word seems possible": max(0, 1 - math.log(choices)),
            "greens": 5 * len(known.greens) / self.words.length,
            "second guess": len(known.played) == 1,
            "last guess but one": left == 2,
            "last guess": left <= 1,
            "hard mode": self.rules.hard,
        }


def at_skill(weights: Weights, skill: float) -> Weights:
    """The weights of a better player, or with a negative `skill`, of a worse one.

    A better player picks letters with more care, prefers everyday words, and slips less.
    """
    changed = {group: dict(each) for group, each in weights.items()}
    for group, name in (
        ("opener", "frequent letters"),
        ("recall", "an everyday word"),
        ("fit", "splitting letters"),
        ("probe", "splitting letters"),
    ):
        changed[group][name] *= math.exp(skill)
    changed["odds of a slip"]["always"] -= 2 * skill
    changed["odds of a probe"]["one word seems possible"] -= skill
    return changed


@cache
def shipped_weights() -> Weights:
    weights: dict[str, Mapping[str, float]] = json.loads(WEIGHTS_FILE.read_text())["weights"]
    return weights


@lru_cache(maxsize=8)
def player_for(words: WordList, rules: Rules, level: str = "") -> Player:
    """The player at one of `LEVELS`. With none, the player as fitted, whom forecasts use."""
    weights = shipped_weights()
    return Player(words, rules, at_skill(weights, weights["skill"][level] if level else 0))


@lru_cache(maxsize=512)
def _slips_by_pattern(shown: str) -> Array:
    """For each pattern that a word could have given in place of this one, the sum of its slips."""
    code, slips = encode(shown), np.zeros(1, np.uint8)
    for place in range(len(shown)):
        slips = np.add.outer(np.array(TILE_SLIPS[code // 3**place % 3], np.uint8), slips).ravel()
    slips[-1] = 2 * GREEN_LEFT_OUT if code != len(slips) - 1 else FITS  # nobody plays a word twice
    return slips


def _weighted(traits: Mapping[str, Array], weights: Mapping[str, float]) -> Array:
    total: Array = np.sum([weight * traits[name] for name, weight in weights.items()], axis=0)
    return total


def _score(situation: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum([weight * situation[name] for name, weight in weights.items()])


def _normalised(weights: Array) -> Array:
    chances: Array = weights / weights.sum()
    return chances
