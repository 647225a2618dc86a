"""What a strategy is, and letting one play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from typing import TypeVar

from wordle_tui.ai.model.evaluation import Advice, Listener, estimate, estimate_on_boards, ignore
from wordle_tui.ai.model.plan import Opening, Plan
from wordle_tui.ai.model.position import Position, locate
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.game import AnyGame
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import MOST_GUESSES

Play = tuple[str, tuple[str, ...]]  # an answer, and the guesses made for it
Chooser = Callable[[list[Position]], str]  # from the unsolved boards to a guess
G = TypeVar("G", bound=AnyGame)


def fewest_left(boards: Sequence[Position]) -> Position:
    if len(boards) == 1:  # finding its candidates is most of the work of a random game
        return boards[0]
    return min(boards, key=lambda board: len(board.rows))


class Strategy(ABC):
    """Chooses guesses. Subclasses define `choose`; the rest is optional."""

    #: Set this if equal positions always get equal guesses: `bench` then asks once for each.
    deterministic = False

    uses_matrix = False
    claims_best = False  # it looks for the best move there is, and does not just follow a rule
    sorted_by = ""  # the name of its own `figures`
    fault = ""  # why it has stopped for good, if it has

    #: The source of all chance, so that `--seed` can repeat a run.
    rng = Random()

    @abstractmethod
    def choose(self, position: Position) -> str:
        """The word to play."""

    def rank(self, position: Position, count: int) -> list[str]:
        """Up to `count` guesses for the hint panel, best first."""
        return [self.choose(position)]

    # The rest is not public: a user's strategy is asked only to `choose` and `rank`.

    def advise(self, position: Position, count: int, early: Listener = ignore) -> Advice:
        """The advice that needs no search. `early` may get a part of it sooner."""
        return Advice(estimate(position, self.rank(position.without_odds(), count)))

    def choose_for_boards(self, boards: Sequence[Position]) -> str:
        """The word to play on several boards. By default, for the one with fewest words."""
        return self.choose(fewest_left(boards))

    def advise_for_boards(self, boards: Sequence[Position], count: int) -> Advice:
        words = self.rank(fewest_left(boards), count)
        return Advice([estimate_on_boards(boards, word) for word in words])

    def figures(self, position: Position, words: list[str]) -> list[float]:
        """The figures that `rank` sorts by, to show to a person. `sorted_by` names them."""
        return []

    def refine(self, position: Position, advice: Advice, improved: Listener = ignore) -> Advice:
        """Better advice, after a search. `improved` gets each step on the way."""
        return advice

    def would_search(self, position: Position, opening: Opening = ()) -> bool:
        """Whether playing on from here, after `opening`, calls for the exact search."""
        return False

    def proven_plan(self, position: Position, opening: Opening = ()) -> Plan | None:
        """Its games from here, if it can prove that no others after `opening` are better."""
        return None


class RankingStrategy(Strategy):
    """A strategy that puts guesses in order and plays the first."""

    deterministic = True

    @abstractmethod
    def rank(self, position: Position, count: int) -> list[str]: ...

    def choose(self, position: Position) -> str:
        if len(position.rows) == 1:
            return position.candidates[0]
        return self.rank(position, 1)[0]


def by_the_answer(board: Position, answer: str, guess: str) -> Position:
    return board.with_clue(Clue(guess, match(guess, answer)))


def play_out(
    choose: Chooser,
    start: Position,
    answers: Sequence[str],
    opening: Opening = (),
    limit: int = MOST_GUESSES,
    reply: Callable[[Position, str, str], Position] = by_the_answer,
) -> tuple[str, ...]:
    """One game, with a board for each answer. It goes on past the rules' limit, up to `limit`."""
    boards, guesses = dict.fromkeys(answers, start), list[str]()
    while boards and len(guesses) < limit:
        guess = _fixed(opening, len(guesses)) or choose(list(boards.values()))
        guesses.append(guess)
        after = {answer: reply(board, answer, guess) for answer, board in boards.items()}
        boards = {answer: board for answer, board in after.items() if not board.clues[-1].solved}
    return tuple(guesses)


def open_positions(game: AnyGame, variant: Variant) -> list[Position]:
    """All that a strategy may know of a game."""
    return [locate(variant, clues) for clues in game.open_boards if clues is not None]


def play_on(
    choose: Chooser, game: G, variant: Variant, keep_going: Callable[[], bool] = lambda: True
) -> G:
    """Let a strategy play a game to its end, by the rules of its mode."""
    while not game.over and keep_going():
        game = game.play(choose(open_positions(game, variant)))
    return game


def _fixed(opening: Opening, turn: int) -> str | None:
    return opening[turn] if turn < len(opening) else None


def play_all(
    strategy: Strategy,
    position: Position,
    opening: Opening = (),
    wanted: Collection[str] | None = None,
    limit: int = MOST_GUESSES,
) -> Iterator[Play]:
    """A deterministic strategy's game for each candidate, or each `wanted` one.

    Games that share their clues share their next guess, so it makes O(m) choices in all.
    """
    stack = [position]
    while stack:
        node = stack.pop()
        if wanted is not None and not any(word in wanted for word in node.candidates):
            continue
        guess = _fixed(opening, len(node.clues) - len(position.clues)) or strategy.choose(node)
        path = (*(clue.guess for clue in node.clues[len(position.clues) :]), guess)
        if len(node.clues) + 1 >= limit or (len(node.rows) == 1 and guess in node.candidates):
            yield from ((answer, path) for answer in node.candidates)
            continue
        for child in node.partition(guess):
            if child.clues[-1].solved:
                yield guess, path
            else:
                stack.append(child)


def plan_with(strategy: Strategy, position: Position, opening: Opening = ()) -> Plan:
    return Plan(
        dict(play_all(strategy, position, opening)), position.guesses_left, position.cost_model
    )
