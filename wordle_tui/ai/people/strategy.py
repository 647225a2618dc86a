"""The model of people as a strategy, at three levels."""

from functools import partial

import numpy as np

from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.people.player import Player, player_for
from wordle_tui.ai.strategies.base import Strategy


class Human(Strategy):
    """Plays as people do. It knows words as they do, and not the list of answers."""

    level = "human"

    def player(self, position: Position) -> Player:
        return player_for(position.words, position.rules, self.level)

    def choose(self, position: Position) -> str:
        (column,) = self._ideas(position, 1)
        return position.words.guesses[column]

    def rank(self, position: Position, count: int) -> list[str]:
        """The guesses that people would make most often."""
        chances = self.chances(position)
        likeliest = np.argsort(-chances, kind="stable")[: min(count, np.count_nonzero(chances))]
        return [position.words.guesses[column] for column in likeliest.tolist()]

    def chances(self, position: Position) -> Array:
        """For each of the list's guesses, the chance that it is played here."""
        chances = np.bincount(*self._options(position), len(position.words.guesses))
        shares: Array = chances / chances.sum()
        return shares

    def _ideas(self, position: Position, count: int) -> list[int]:
        """Draw so many guesses, as columns."""
        columns, weights = self._options(position)
        running = weights.cumsum()
        places = [(1 - self.rng.random()) * running[-1] for _ in range(count)]
        drawn: list[int] = columns[running.searchsorted(places)].tolist()
        return drawn

    def _options(self, position: Position) -> tuple[Array, Array]:
        """The columns of the guesses that come to mind and are on offer, and a weight for each."""
        player, variant = self.player(position), position.variant
        choice = player.choice(player.knowledge(position.clues))
        if variant.avoid or variant.vocabulary is not None:
            return choice.columns, choice.chances * np.isin(choice.columns, position.columns)
        return choice.columns, choice.chances


class Beginner(Human):
    level = "beginner"


class Expert(Human):
    """Thinks of several guesses, and works out which of them splits the words best."""

    level = "expert"
    ideas = 6

    def choose(self, position: Position) -> str:
        if not position.clues or position.guesses_left <= 1:  # there is nothing to work out
            return super().choose(position)
        player, ideas = self.player(position), dict.fromkeys(self._ideas(position, self.ideas))
        best = max(ideas, key=partial(player.promise, player.knowledge(position.clues)))
        return position.words.guesses[best]
