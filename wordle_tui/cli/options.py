"""The options that several commands share."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordle_tui.ai import exact
from wordle_tui.ai.registry import AGENTS
from wordle_tui.cli.output import note
from wordle_tui.core.clues import parse_clue
from wordle_tui.core.errors import MissingExtra, WordleError
from wordle_tui.core.game import MOST_GUESSES
from wordle_tui.core.letters import fold
from wordle_tui.core.loading import load_words
from wordle_tui.core.matcher import Clue
from wordle_tui.core.words import LONGEST, SHORTEST, WordList

Words = Annotated[
    str | None,
    Option(metavar="NAME|FILE", help="The answers: modern (the default), classic, full, a file."),
]
Guesses = Annotated[
    str | None, Option(metavar="NAME|FILE", help="The legal guesses, besides the answers.")
]
Length = Annotated[
    int | None, Option(min=SHORTEST, max=LONGEST, help="Letters in a word; 5 by default.")
]
Hard = Annotated[bool, Option("--hard", help="Hard mode: revealed letters must be used.")]
MaxGuesses = Annotated[int, Option(min=1, max=MOST_GUESSES, help="The guess limit.")]
Seed = Annotated[int, Option(help="The same seed gives the same run.")]
GameSeed = Annotated[int | None, Option(help="The same seed deals the same words.")]
Jobs = Annotated[int | None, Option(min=1, max=256, help="Cores to use; all by default.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Clues = Annotated[
    list[str] | None, Argument(metavar="[CLUE]...", help="guess=pattern, such as crane=BYBBG")
]
OneStrategy = Annotated[
    str, Option("--strategy", "-s", metavar="NAME", help="A name, or package.module:Class.")
]
ChosenStrategy = Annotated[
    str | None, Option("--strategy", "-s", metavar="NAME", help="A name, or package.module:Class.")
]
Strategies = Annotated[
    list[str] | None,
    Option("--strategy", "-s", metavar="NAME", help="A name, or package.module:Class. Repeatable."),
]
Weights = Annotated[
    Path | None, Option(metavar="FILE", help="Your own weights for ppo and a2c, from `train`.")
]
TimeLimit = Annotated[
    float, Option(min=0, metavar="SECONDS", help="Stop a search then, with the best so far.")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run on the Dask cluster at this address.")
]


def word_list(words: str | None, guesses: str | None, length: int | None) -> WordList:
    return load_words(words, guesses, length, note=note)


def read_clues(texts: list[str] | None, words: WordList) -> list[Clue]:
    return [parse_clue(text, words.length) for text in texts or []]


def listed_word(text: str, words: WordList) -> str:
    word = fold(text.strip())
    if len(word) != words.length:
        raise WordleError(f"{text!r} has {len(word)} letters, not {words.length}")
    if word not in words:
        raise WordleError(f"{text!r} is not in the word list")
    return word


def cores(jobs: int | None) -> int:
    return jobs or os.cpu_count() or 1


def require(extra: str, *modules: str) -> None:
    if not all(find_spec(module) for module in modules):
        raise MissingExtra(extra)


def check_weights(weights: Path | None, strategies: list[str]) -> None:
    if weights and not set(strategies) & set(AGENTS):
        raise WordleError("--weights is for the agents: add -s ppo or -s a2c")


def ready_to_search(length: int, required: bool = True) -> None:
    """Load the exact search, and say so if it must be compiled first."""
    if required:
        require("exact", "numba")
    if exact.installed():
        from wordle_tui.ai.exact.compiling import NO_CACHE, compile_here, load_cached
        from wordle_tui.ai.exact.kernel import CACHE_FOLDER

        if not load_cached(length):
            often = "once" if CACHE_FOLDER else f"every time, as {NO_CACHE}"
            note(f"Compiling the search; this takes about half a minute, {often}")
            compile_here(length)
    else:
        note("Without the [exact] extra, moves off the shipped trees are estimates")
