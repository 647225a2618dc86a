"""Fit the model of people: python -m scripts.fit_people FOLDER [--hold-out] [--out FILE]

The openers are fitted to people's first guesses. The other weights are fitted by Gauss-Newton steps
to each day's results, and to which wrong guesses were the commonest. Last, each level gets a skill.
"""

import argparse
import json
import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each core has a process of its own

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scripts.people_data import GUESSES, HELD_OUT, Day, read_days, read_openers
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.people.forecast import Branch, chance_to_win, shares_of, simulate
from wordle_tui.ai.people.player import (
    FAVOURITE_OPENERS,
    FITS,
    GREEN_LEFT_OUT,
    WEIGHTS_FILE,
    WEIGHTS_VERSION,
    YELLOW_LEFT_OUT,
    Player,
    Weights,
    at_skill,
)
from wordle_tui.ai.people.traits import traits_of
from wordle_tui.ai.strategies.base import play_out
from wordle_tui.ai.strategies.registry import create
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.rules import Rules

WORDS = bundled(DEFAULT)
TRAITS = traits_of(WORDS)
COLUMN_OF = TRAITS.arrays.column_of
LEVEL_MEANS = {"beginner": 4.7, "human": 3.94, "expert": 3.65}
HALF_LIFE_DAYS = 300  # people have been getting a little better, so recent days count for more
# Each step's share of the days, the games for each day, and the part of the step that is taken.
SCHEDULE = (
    [(1 / 5, 20, 1.0)] * 4 + [(1 / 2, 20, 0.8)] * 2 + [(1, 20, 0.8), (1, 25, 0.6), (1, 25, 0.4)]
)
HARD_SHARE = 1 / 4  # of the days, whose results in hard mode count too
TURN_WEIGHTS = {2: 0.4, 3: 0.4, 4: 0.2}  # of the commonest guesses, beside a day's results
DAMPING, LONGEST_STEP = 0.5, 0.8
# The pull back to `START`. Results alone can hardly tell a slip from a poor probe.
PULL, PULL_ON_SLIPS = 0.05, 2
SMALL = 1e-4  # a step for finding slopes by differences
# A day's errors are its mean, and its running sums of shares.
ERRORS = np.vstack([GUESSES, 2 * np.tri(len(GUESSES))[:-1]])
TOLD = "per cent who are told"
START = {
    "recall": dict.fromkeys(TRAITS.for_recall, 0.0)
    | {"an everyday word": 2, "nearly an everyday word": 1, "in a desk dictionary": 1},
    "fit": {"splitting letters": 0.5, "untried letters": 1},
    "slip": {"a yellow left out": -1, "a green left out": -1.5},
    "probe": {"recall": 1, "splitting letters": 2, "untried letters": 3, "found letters": 0},
    "odds of a slip": {"always": -1.7, "words come easily": -0.3, "greens": -0.4, "hard mode": 0},
    "odds of a probe": {
        "always": -1.5,
        "words come easily": -0.3,
        "many words seem possible": 0.5,
        "one word seems possible": 0,
        "greens": 0,
        "second guess": 0,
        "last guess but one": 0,
        "last guess": -2,
        "hard mode": 0,
    },
    TOLD: {"first guess": 0.3, "second guess": 1.5, "each later guess": 4},
}
NAMES = [(group, name) for group, weights in START.items() for name in weights]
PLACES = {group: [at for at, (g, _) in enumerate(NAMES) if g == group] for group in START}
RECALL_TRAITS = np.array(list(TRAITS.for_recall.values()), np.float32).T.copy()


class Errors(NamedTuple):
    """The data less the model, and how the model's figures change with each weight."""

    values: Array
    slopes: Array


def fit_openers(shares: dict[str, float]) -> Weights:
    """The likeliest weights. The share that is not listed goes to the words that are not."""
    favourites = np.array([shares[word] for word in FAVOURITE_OPENERS])
    ranks = np.arange(1, len(favourites) + 1)
    decay = -np.polyfit(np.log(ranks), np.log(favourites), 1, w=np.sqrt(favourites))[0]

    known = [WORDS.guesses[at] for at in np.flatnonzero(TRAITS.is_known | TRAITS.is_everyday)]
    others = [word for word in known if word not in FAVOURITE_OPENERS]
    traits = np.array(list(TRAITS.for_opening.values()), float).T[[COLUMN_OF[w] for w in others]]
    wanted = np.array([shares.get(word, 0) for word in others])
    is_unlisted, weights = wanted == 0, np.zeros(traits.shape[1])
    for _ in range(60):
        chances = np.exp(traits @ weights)
        chances /= chances.sum()
        unlisted = chances[is_unlisted] / chances[is_unlisted].sum()
        wanted[is_unlisted] = unlisted * (1 - sum(shares.values()))
        mean = chances @ traits
        spread = (traits.T * chances) @ traits - np.outer(mean, mean)
        weights += np.linalg.solve(spread, wanted @ traits / wanted.sum() - mean) / 2
    return {
        "favourite openers": {"share": favourites.sum(), "decay": decay},
        "opener": dict(zip(TRAITS.for_opening, weights, strict=True)),
    }


def slopes_of(player: Player, branch: Branch, wanted: Array) -> tuple[Array, Array]:
    """The chance that a branch plays each wanted word, and its slope by each weight.

    It ignores that recall also changes which letters seem to split the words.
    """
    known, choice, weights = branch.known, branch.choice, player.weights
    count = len(known.columns)
    letters = np.array([choice.splits, known.untried, known.found]).T
    rates = np.array(list(weights["recall"].values()))

    def features(kind: int, traits: Array, has: Array, slips: Array) -> Array:
        """The slopes of the log of some words' appeal as one kind of guess."""
        rows, recall, tested = np.zeros((len(traits), len(NAMES))), traits @ rates, has @ letters
        if kind == 2:
            rows[:, PLACES["recall"]] = traits * weights["probe"]["recall"]
            rows[:, PLACES["probe"]] = np.column_stack([recall, tested])
        else:
            rows[:, PLACES["recall"]] = traits
            rows[:, PLACES["fit"]] = tested[:, :2]
            rows[:, PLACES["slip"]] = slips
        return rows

    traits, has = RECALL_TRAITS[choice.columns], TRAITS.has[choice.columns]
    slips = np.zeros((len(choice.columns), 2))
    slips[:count] = known.slips[:, None] == [YELLOW_LEFT_OUT, GREEN_LEFT_OUT]
    kind_of = np.full(len(choice.columns), 2)
    kind_of[:count] = known.slips != FITS

    ease = player.ease[known.columns] * (known.slips == FITS)
    odds = np.zeros((3, len(NAMES)))
    for kind, group in (1, "odds of a slip"), (2, "odds of a probe"):
        odds[kind, PLACES[group]] = [choice.situation[name] for name in weights[group]]
        by_ease = weights[group]["words come easily"] / ease.sum()
        odds[kind, PLACES["recall"]] = by_ease * (ease @ traits[:count])
    odds -= np.array(choice.kinds) @ odds

    chances, slopes = np.zeros(len(wanted)), np.zeros((len(wanted), len(NAMES)))
    for kind in np.flatnonzero(choice.kinds):
        own = (choice.chances * (kind_of == kind)).astype(np.float32)
        within = own[None] / choice.kinds[kind]
        usual = features(kind, within @ traits, within @ has, within @ slips)
        first, last = (count, len(own)) if kind == 2 else (0, count)
        at = np.minimum(first + choice.columns[first:last].searchsorted(wanted), last - 1)
        found = own[at] * (choice.columns[at] == wanted)
        chances += found
        rows = features(kind, traits[at], has[at], slips[at])
        slopes += found[:, None] * (rows - usual + odds[kind])
    return chances, slopes


def day_errors(player: Player, day: Day, games: int, rng: np.random.Generator) -> Errors:
    """The errors in one day's results, and in its commonest wrong guesses."""
    column, errors = COLUMN_OF[day.word], []
    _, *turns = simulate(player, day.word, games, rng)
    wins, win_slopes = [player.openers[column]], [np.zeros(len(NAMES))]
    paths: dict[int, Array] = {}  # by a branch's id: the slope of the log of its chance
    for number, (branches, following) in enumerate(zip(turns, [*turns[1:], []], strict=True), 2):
        listed = (
            {} if player.rules.hard or number not in TURN_WEIGHTS else day.guesses.get(number, {})
        )
        listed = {word: share for word, share in listed.items() if word in COLUMN_OF}
        listed.pop(day.word, None)
        wanted = [column, *(COLUMN_OF[word] for word in listed)]
        total = sum(each.games for each in branches)
        win = chance_to_win(branches)
        chances, slopes = np.zeros(len(wanted)), np.zeros((len(wanted), len(NAMES)))
        for branch in branches:
            children = [each for each in following if each.parent is branch]
            played = [COLUMN_OF[each.known.played[-1]] for each in children]
            own, own_slopes = slopes_of(player, branch, np.array(wanted + played))
            path, share = paths.get(id(branch), 0), branch.games / total
            for at, child in enumerate(children, len(wanted)):
                paths[id(child)] = path + own_slopes[at] / (own[at] + 1e-30)
            chances += share * own[: len(wanted)]
            slopes += share * own_slopes[: len(wanted)]
            slopes[0] += share * (own[0] - win) * path  # weights also change which games get here
        wins.append(win)
        win_slopes.append(slopes[0])
        if listed:
            errors.append(guess_errors(listed, chances[1:], slopes[1:], TURN_WEIGHTS[number]))
    real = day.hard if player.rules.hard else day.normal
    errors.append(result_errors(real, np.array(wins), np.array(win_slopes), player))
    return Errors(*map(np.concatenate, zip(*errors, strict=True)))


def result_errors(real: Array, wins: Array, slopes: Array, player: Player) -> Errors:
    def shares(wins: Array, told: Mapping[str, float]) -> Array:
        return np.array(shares_of(wins, told, player.rules))

    told = player.weights[TOLD]
    own = shares(wins, told)
    by_win = [own - shares(wins - step, told) for step in SMALL * np.eye(len(wins))]
    slopes = np.array(by_win).T @ slopes / SMALL
    for at, (name, value) in zip(PLACES[TOLD], told.items(), strict=True):
        slopes[:, at] = (shares(wins, {**told, name: value + SMALL}) - own) / SMALL
    return Errors(ERRORS @ (real - own), ERRORS @ slopes)


def guess_errors(listed: dict[str, float], chances: Array, slopes: Array, weight: float) -> Errors:
    """Only the listed guesses' shares of each other count.

    The guesses are of all players, who find the answer later than those whose results are known.
    """
    real, total = np.array(list(listed.values())) / sum(listed.values()), chances.sum() + 1e-3
    own = chances / total
    scale = weight / np.sqrt(real + 0.02)
    slopes = (slopes - np.outer(own, slopes.sum(axis=0))) / total
    return Errors((real - own) * scale, slopes * scale[:, None])


def normal_equations(
    weights: Weights, games: int, last: Day, job: tuple[int, Sequence[tuple[Day, bool]]]
) -> tuple[Array, Array]:
    """Each day is played twice.

    One run's errors go with the other's slopes, so no noise is fitted.
    """
    seed, days = job
    players = {hard: Player(WORDS, Rules(hard), weights) for hard in (False, True)}
    rng = np.random.default_rng(seed)
    curvature, gradient = np.zeros((len(NAMES), len(NAMES))), np.zeros(len(NAMES))
    for day, hard in days:
        count = 2 * games if day.guesses and not hard else games
        one, other = (day_errors(players[hard], day, count, rng) for _ in range(2))
        recency = 2 * 0.5 ** ((last.day - day.day).days / HALF_LIFE_DAYS)
        slopes = (one.slopes + other.slopes) / 2
        curvature += recency * slopes.T @ slopes
        gradient += recency * (one.slopes.T @ other.values + other.slopes.T @ one.values) / 2
    return curvature, gradient


def fit_play(fixed: Weights, days: Sequence[Day], pool: ProcessPoolExecutor) -> Iterator[Weights]:
    """Better and better weights."""
    values, rng = np.array([START[group][name] for group, name in NAMES]), np.random.default_rng(0)
    start, pull = values, np.full(len(NAMES), PULL)
    pull[PLACES["odds of a slip"]] = PULL_ON_SLIPS
    for step, (share, games, rate) in enumerate(SCHEDULE):
        shuffled = [days[at] for at in rng.permutation(len(days))]
        some = shuffled[: round(share * len(days))]
        cases = [(day, False) for day in some]
        cases += [(day, True) for day in some[: round(HARD_SHARE * len(some))]]
        jobs = [(100 * step + part, cases[part::16]) for part in range(16)]
        work = partial(normal_equations, _with_values(fixed, values), games, days[-1])
        curvature, gradient = map(sum, zip(*pool.map(work, jobs), strict=True))
        damped = curvature + share * np.diag(DAMPING + pull)
        change = np.linalg.solve(damped, gradient - share * pull * (values - start))
        values = values + rate * change * min(1, LONGEST_STEP / abs(change).max())
        yield _with_values(fixed, values)


def skill_for(weights: Weights, level: str) -> float:
    """The skill at which a level takes its mean number of guesses on the list's answers."""
    skills, wanted = [-1.0, 0.5], LEVEL_MEANS[level]
    means = [mean_guesses(weights, level, skill, rounds=1) for skill in skills]
    slope = (means[1] - means[0]) / (skills[1] - skills[0])
    skill = skills[1] + (wanted - means[1]) / slope
    for rounds in 1, 2, 4:
        skill += (wanted - mean_guesses(weights, level, skill, rounds)) / slope
    return skill


def mean_guesses(weights: Weights, level: str, skill: float, rounds: int) -> float:
    """Play every answer so many times. A loss counts as 7."""
    strategy, start = create(level, seed=rounds), Position(WORDS)
    player = Player(WORDS, Rules(), at_skill(weights, skill))
    strategy.player = lambda position: player
    games = [
        play_out(lambda boards: strategy.choose(*boards), start, [answer], limit=7)
        for answer in WORDS.answers * rounds
    ]
    return float(np.mean([len(guesses) for guesses in games]))


def _with_values(fixed: Weights, values: Array) -> Weights:
    weights = {group: dict(each) for group, each in {**fixed, **START}.items()}
    for (group, name), value in zip(NAMES, values.tolist(), strict=True):
        weights[group][name] = value
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hold-out", action="store_true", help=f"not the last {HELD_OUT} days")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    days = read_days(options.folder)[: -HELD_OUT if options.hold_out else None]

    weights = fit_openers(read_openers(options.folder))
    with ProcessPoolExecutor() as pool:
        for step, better in enumerate(fit_play(weights, days, pool), start=1):
            print(f"Step {step} of {len(SCHEDULE)}", flush=True)
            weights = better
        skills = pool.map(partial(skill_for, weights), LEVEL_MEANS)
        weights = {**weights, "skill": dict(zip(LEVEL_MEANS, skills, strict=True))}
    rounded = {
        group: {name: float(f"{value:.3g}") for name, value in each.items()}
        for group, each in weights.items()
    }
    found = {"version": WEIGHTS_VERSION, "fitted until": str(days[-1].day), "weights": rounded}
    options.out.write_text(json.dumps(found, indent=1) + "\n")


if __name__ == "__main__":
    main()
