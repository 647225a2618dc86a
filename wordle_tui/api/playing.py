"""`play` and `benchmark`, the public ways to run a strategy."""

from wordle_tui.ai.lab import bench
from wordle_tui.ai.model.position import Position, locate
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.base import Strategy
from wordle_tui.ai.strategies.plugin import Guarded
from wordle_tui.ai.strategies.registry import chance, create
from wordle_tui.core.game import Game
from wordle_tui.core.loading import as_word_list
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList, as_word

Player = str | Strategy | type[Strategy]  # a name, an instance, or a class to make one of


def play(
    strategy: Player,
    answer: str,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    opener: str | None = None,
    seed: int = 0,
) -> Game:
    """Let a strategy play one game, up to the guess limit. O(t) choices."""
    player = _player(strategy, seed)
    game = Game(as_word_list(words), answer, Rules(hard, max_guesses, strict))
    if opener is not None:
        game = game.play(opener)
    while not game.over:
        game = game.play(player.choose(locate(Variant(game.words, game.rules), game.clues)))
    return game


def benchmark(
    strategy: Player,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    opener: str | None = None,
    games: int | None = None,
    seed: int = 0,
) -> bench.Result:
    """Play every answer, or a seeded sample of `games`, as `wordle-tui bench` does.

    O(m) choices, or O(t) for each game if they are by chance.
    """
    start = Position(as_word_list(words), Rules(hard, max_guesses, strict))
    first = None if opener is None else as_word(opener, start.words.language)
    answers = bench.sample(start.words, games, seed)
    return bench.run(_name(strategy), _player(strategy, seed), start, answers, first)


def _name(strategy: Player) -> str:
    if isinstance(strategy, str):
        return strategy
    return (strategy if isinstance(strategy, type) else type(strategy)).__name__


def _player(strategy: Player, seed: int) -> Strategy:
    if isinstance(strategy, str):
        return create(strategy, seed)
    guarded = Guarded(strategy, _name(strategy))
    guarded.rng = chance(seed)
    return guarded
