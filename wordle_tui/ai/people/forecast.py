"""How people would do on one word, from many games of the model."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.people import AgainstPeople, Forecast
from wordle_tui.ai.people.player import Choice, Knowledge, Player, player_for
from wordle_tui.core.bundled import NAMES
from wordle_tui.core.game import AnyGame
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList

GAMES = 250  # for one word; chance then moves its mean by about 0.04
GAMES_IN_ALL = 900  # for the mean of many words, where chance evens out
FEWEST_GAMES = 4  # that go on to any turn


class Branch(NamedTuple):
    """Simulated games that have made the same guesses, and have not yet won."""

    known: Knowledge
    choice: Choice
    games: int
    win: float  # the chance that the next guess is the answer
    parent: "Branch | None"


@lru_cache(maxsize=256)
def forecast(words: WordList, rules: Rules, answer: str, games: int = GAMES) -> Forecast:
    """How people would do on a legal word. It is the same each time. O(games × nk)."""
    player = player_for(words, rules)
    rng = np.random.default_rng(crc32(answer.encode()))
    wins = [chance_to_win(turn) for turn in simulate(player, answer, games, rng)]
    is_checked = player.traits.has_usual_words and words.name in NAMES
    is_checked = is_checked and rules.has_usual_limit and not rules.strict
    return Forecast(shares_of(wins, player.weights["per cent who are told"], rules), is_checked)


def against_people(games: Sequence[AnyGame]) -> AgainstPeople:
    """Compare finished games of one board with what people would take on their words."""
    each = min(GAMES, GAMES_IN_ALL // len(games))
    by_list = sorted(games, key=lambda game: game.words.name)  # so that each is prepared once
    found = [forecast(game.words, game.rules, game.answers[0], each) for game in by_list]
    return AgainstPeople(
        own=tuple(game.guesses_taken for game in by_list),
        people=tuple(one.mean for one in found),
        is_checked=all(one.is_checked for one in found),
    )


def simulate(
    player: Player, answer: str, games: int, rng: np.random.Generator
) -> Iterator[list[Branch]]:
    """For each turn, a sample of the games that are still going.

    No game is drawn to win: that chance is known exactly, and drawing it would only add noise.
    """
    words, column = player.words.guesses, player.traits.arrays.column_of[answer]

    def branch(known: Knowledge, count: int, parent: Branch | None) -> Branch:
        choice = player.choice(known)
        return Branch(known, choice, count, choice.chances[choice.columns == column].sum(), parent)

    branches, still_going = [branch(player.start, games, None)], 1.0
    yield branches
    for _ in range(player.rules.max_guesses - 1):
        # The sample shrinks even on a hard word, so that no forecast takes long.
        still_going *= min(0.85, 1 - chance_to_win(branches))
        misses = list(_misses(branches, column, max(FEWEST_GAMES, round(games * still_going)), rng))
        branches = []
        for parent, guess, count in misses:
            clue = Clue(words[guess], match(words[guess], answer))
            branches.append(branch(player.after(parent.known, clue), count, parent))
        yield branches


def chance_to_win(branches: Sequence[Branch]) -> float:
    """The chance that one of these games plays the answer now. With no games left, 1."""
    wins = float(sum(each.games * each.win for each in branches))
    return wins / sum(each.games for each in branches) if branches else 1.0


def shares_of(wins: Sequence[float], told: Mapping[str, float], rules: Rules) -> tuple[float, ...]:
    """The share who win at each turn and who lose, from the model's chance to win at each turn.

    `told` corrects for what no play explains: the percentages who hear the answer, or look it up.
    In hard mode, hardly anyone does so before the first guess.
    """
    by_turn = [0 if rules.hard else told["first guess"], told["second guess"]]
    by_turn += [told["each later guess"]] * len(wins)
    shares, left = [], 1.0
    for win, percent in zip(wins, by_turn, strict=False):
        shares.append(left * min(1, win + (1 - win) * percent / 100))
        left -= shares[-1]
    return (*shares, left)


def _misses(
    branches: Sequence[Branch], column: int, wanted: int, rng: np.random.Generator
) -> Iterator[tuple[Branch, int, int]]:
    """Draw so many guesses that are not the answer: each with its branch, and how often it came."""
    weights = np.array([each.games * max(0, 1 - each.win) for each in branches])
    if weights.sum() < 1e-9:
        return
    for at, count in Counter(_draw(weights, wanted, rng).tolist()).items():
        choice = branches[at].choice
        drawn = _draw(choice.chances * (choice.columns != column), count, rng)
        for guess, times in Counter(choice.columns[drawn].tolist()).items():
            yield branches[at], guess, times


def _draw(weights: Array, count: int, rng: np.random.Generator) -> Array:
    """Draw indexes by their weights. The draws are evenly spaced, which lessens the noise."""
    running = weights.cumsum()
    drawn: Array = running.searchsorted(
        (np.arange(1, count + 1) - rng.random()) / count * running[-1]
    )
    return drawn
