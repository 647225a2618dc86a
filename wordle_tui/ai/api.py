"""`play` and `benchmark`, the public ways to run a strategy."""

from wordle_tui.ai import bench
from wordle_tui.ai.plugin import Guarded
from wordle_tui.ai.position import Position, locate
from wordle_tui.ai.registry import chance, create
from wordle_tui.ai.strategy import Strategy
from wordle_tui.core.game import Game, Rules
from wordle_tui.core.letters import fold
from wordle_tui.core.loading import load_words
from wordle_tui.core.words import WordList


def play(
    strategy: str | Strategy,
    answer: str,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    max_guesses: int = 6,
    opener: str | None = None,
    seed: int = 0,
) -> Game:
    """Let a strategy play one game, up to the guess limit. O(t) choices."""
    player = _player(strategy, seed)
    game = Game(_word_list(words), fold(answer), Rules(hard, max_guesses))
    if opener is not None:
        game = game.play(opener)
    while not game.over:
        game = game.play(player.choose(locate(game.words, game.rules, game.clues)))
    return game


def benchmark(
    strategy: str | Strategy,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    max_guesses: int = 6,
    opener: str | None = None,
    games: int | None = None,
    seed: int = 0,
) -> bench.Result:
    """Play every answer, or a seeded sample of `games`, as `wordle-tui bench` does.

    O(m) choices, or O(t) for each game if they are by chance.
    """
    start = Position(_word_list(words), Rules(hard, max_guesses))
    name = strategy if isinstance(strategy, str) else type(strategy).__name__
    answers = bench.sample(start.words, games, seed)
    return bench.run(name, _player(strategy, seed), start, answers, opener and fold(opener))


def _word_list(words: WordList | str | None) -> WordList:
    return words if isinstance(words, WordList) else load_words(words)


def _player(strategy: str | Strategy, seed: int) -> Strategy:
    if isinstance(strategy, str):
        return create(strategy, seed)
    guarded = Guarded(strategy, type(strategy).__name__)
    guarded.rng = chance(seed)
    return guarded
