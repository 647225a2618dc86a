"""Where two strategies choose different guesses, and what each difference costs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wordle_tui.ai.model.plan import Opening, Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.base import Strategy, plan_with
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import MOST_GUESSES


class Divergence(NamedTuple):
    """A position in the second strategy's games, where the first would guess otherwise.

    After either guess the first strategy plays on, so these costs add up to the difference between
    the two totals.
    """

    clues: tuple[Clue, ...]
    candidates: int
    guesses: tuple[str, str]
    totals: tuple[int, int]
    losses: tuple[int, int]

    @property
    def cost(self) -> int:
        return self.totals[1] - self.totals[0]


@dataclass(frozen=True)
class Comparison:
    plans: tuple[Plan, Plan]
    partings: list[Divergence]  # the one that matters most first


class _Consistent(Strategy):
    """Asks once for each position, so that even a strategy that uses chance has one tree."""

    def __init__(self, inner: Strategy, opening: Opening) -> None:
        self.inner, self.opening = inner, opening
        self._chosen: dict[tuple[Clue, ...], str] = {}

    def choose(self, position: Position) -> str:
        if (turn := len(position.clues)) < len(self.opening):
            return self.opening[turn]
        if position.clues not in self._chosen:
            self._chosen[position.clues] = self.inner.choose(position)
        return self._chosen[position.clues]


def compare_strategies(
    first: Strategy,
    second: Strategy,
    start: Position,
    opening: Opening = (),
    advance: Callable[[int], object] = lambda games: None,
) -> Comparison:
    """Play both strategies, and find each position where they differ."""
    start = start.under(start.variant.offering(*opening))
    one, other = _Consistent(first, opening), _Consistent(second, opening)
    partings, stack, games = [], [start], 0
    while stack:
        node = stack.pop()
        if (guess := other.choose(node)) != one.choose(node):
            kept, changed = plan_with(one, node), plan_with(one, node, (guess,))
            totals, losses = (kept.total, changed.total), (kept.losses, changed.losses)
            partings.append(
                Divergence(node.clues, len(node.rows), (kept.guess, guess), totals, losses)
            )
        if len(node.clues) + 1 < MOST_GUESSES:
            stack += [child for child in node.partition(guess) if not child.clues[-1].solved]
        if guess in node.candidates:
            games += 1
        advance(games)
    partings.sort(key=lambda each: (-abs(each.cost), -each.candidates, each.clues))
    return Comparison((plan_with(one, start), plan_with(other, start)), partings)
