"""Letting a strategy play: one game, or every game from a position."""

from collections.abc import Collection, Iterator, Sequence

from wordle_tui.ai.exact.shortest import reply
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.base import Strategy
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import MOST_GUESSES

Play = tuple[str, tuple[str, ...]]  # an answer, and the guesses made for it


def play_one(
    strategy: Strategy, position: Position, answer: str, first: str | None, limit: int
) -> tuple[str, ...]:
    """One game, played on past the guess limit up to `limit`. O(t) choices."""
    guesses = [first or strategy.choose(position)]
    while guesses[-1] != answer and len(position.clues) + 1 < limit:
        position = position.with_clue(Clue(guesses[-1], match(guesses[-1], answer)))
        guesses.append(strategy.choose(position))
    return tuple(guesses)


def play_all(
    strategy: Strategy,
    position: Position,
    first: str | None = None,
    wanted: Collection[str] | None = None,
    limit: int = MOST_GUESSES,
) -> Iterator[Play]:
    """A deterministic strategy's game for each candidate, or each `wanted` one.

    Games that share their clues share their next guess, so it makes O(m) choices in all.
    """
    stack = [(position, first)]
    while stack:
        node, guess = stack.pop()
        if wanted is not None and not any(word in wanted for word in node.candidates):
            continue
        guess = guess or strategy.choose(node)
        path = (*(clue.guess for clue in node.clues[len(position.clues) :]), guess)
        if len(node.clues) + 1 >= limit or (len(node.rows) == 1 and guess in node.candidates):
            yield from ((answer, path) for answer in node.candidates)
            continue
        for child in node.partition(guess):
            if child.clues[-1].solved:
                yield guess, path
            else:
                stack.append((child, None))


def plan_with(strategy: Strategy, position: Position, first: str | None = None) -> Plan:
    return Plan(dict(play_all(strategy, position, first)), position.guesses_left)


def play_boards(
    strategy: Strategy, start: Position, answers: Sequence[str], first: str | None
) -> tuple[str, ...]:
    """One game on several boards, played on past its limit."""
    boards, guesses = dict.fromkeys(answers, start), list[str]()
    while boards and len(guesses) < MOST_GUESSES + len(answers) - 1:
        guess = (
            first if first and not guesses else strategy.choose_for_boards(list(boards.values()))
        )
        guesses.append(guess)
        boards.pop(guess, None)
        boards = {a: board.with_clue(Clue(guess, match(guess, a))) for a, board in boards.items()}
    return tuple(guesses)


def play_the_adversary(strategy: Strategy, position: Position, first: str | None) -> Play:
    while len(clues := position.clues) < MOST_GUESSES and not (clues and clues[-1].solved):
        position = reply(position, first if first and not clues else strategy.choose(position))
    return position.candidates[0], tuple(clue.guess for clue in position.clues)
