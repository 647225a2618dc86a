"""The options that several commands share."""

import datetime
import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from enum import StrEnum
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option

from wordle_tui.ai import exact
from wordle_tui.ai.model.odds import EQUAL_ODDS, GivenOdds, Odds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.registry import AGENTS, STRATEGIES
from wordle_tui.cli.output import note
from wordle_tui.cli.record import kept_elsewhere
from wordle_tui.core.bundled import familiar
from wordle_tui.core.clues import parse_clue
from wordle_tui.core.errors import MissingExtra, WordleError
from wordle_tui.core.languages import language_of
from wordle_tui.core.matcher import Clue
from wordle_tui.core.modes import ADVERSARY, BOARDS
from wordle_tui.core.rules import MOST_GUESSES, ONE_BOARD, Mode, Rules
from wordle_tui.core.words import LONGEST, SHORTEST, PastAnswer, WordList
from wordle_tui.files.days import read_day
from wordle_tui.files.odds import read_odds
from wordle_tui.files.past import read_past
from wordle_tui.files.word_lists import load_words
from wordle_tui.system import interface_languages, interface_named, usable_cores

if TYPE_CHECKING:
    from wordle_tui.ai.model.position import Position


@dataclass(frozen=True)
class Puzzle:
    """The list and rule options. A command that takes a `Puzzle` gets each field as an option."""

    words: Annotated[
        str | None,
        Option(metavar="NAME|FILE", help="The answers: modern, classic, likely, full, or a file."),
    ] = None
    guesses: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The legal guesses, besides the answers.")
    ] = None
    language: Annotated[
        str | None,
        Option(
            metavar="TAG",
            help="The words' language: es, fr, de or pt. With a file, also el, he, no or tr.",
        ),
    ] = None
    symbols: Annotated[
        bool,
        Option(
            "--symbols",
            help="Read digits and signs in the file as letters. The game cannot use this.",
        ),
    ] = False
    length: Annotated[
        int | None, Option(min=SHORTEST, max=LONGEST, help="Letters in a word; 5 by default.")
    ] = None
    hard: Annotated[bool, Option("--hard", help="Hard mode: revealed letters must be used.")] = (
        False
    )
    strict: Annotated[bool, Option("--strict", help="Every guess must fit every clue.")] = False
    max_guesses: Annotated[
        int | None, Option(min=1, max=MOST_GUESSES, help="The guess limit; 6 by default.")
    ] = None

    @property
    def rules(self) -> Rules:
        return self.rules_for(ONE_BOARD)

    def rules_for(self, mode: Mode) -> Rules:
        if mode == ADVERSARY and self.max_guesses:
            raise WordleError("--adversary has no guess limit: leave out --max-guesses")
        if (limit := self.max_guesses or mode.usual_limit) < mode.hidden_words:
            raise WordleError(f"--max-guesses {limit} is too few for --boards {mode.hidden_words}")
        return Rules(self.hard, limit, self.strict, mode=mode)

    def load(self, note: Callable[[str], object]) -> WordList:
        return load_words(
            self.words,
            self.guesses,
            self.length,
            language=self.language,
            symbols=self.symbols,
            note=note,
        )

    def check_playable(self) -> None:
        if self.symbols:
            raise WordleError(
                "A list of symbols cannot be played or kept, because digits and signs are the "
                "game's keys. Use --symbols with solve, review or the laboratory"
            )

    @cached_property
    def word_list(self) -> WordList:
        return self.load(note)

    @property
    def chances(self) -> Odds:
        return EQUAL_ODDS

    @property
    def variant(self) -> Variant:
        return self.variant_in("all")

    def variant_in(self, vocabulary: str | None) -> Variant:
        """The variant for the laboratory, where every word is on offer by default."""
        listed = Variant(self.word_list, self.rules).with_vocabulary(vocabulary or "all")
        return listed.with_odds(self.chances)

    @property
    def usual_vocabulary(self) -> str:
        return "familiar" if self.is_real else "all"

    @property
    def is_real(self) -> bool:
        """Whether no list was asked for, so that the puzzle meant is the one that people play."""
        is_english = self.language is None or not language_of(self.language)
        has_a_list = self.words or self.guesses or self.symbols
        return is_english and not has_a_list and self.length in (None, 5)


@dataclass(frozen=True)
class WeighedPuzzle(Puzzle):
    """The list and rule options with `--odds`, for the commands that take it."""

    odds: Annotated[
        Path | None, Option(metavar="FILE", help="A weight for each answer, such as its frequency.")
    ] = None

    @cached_property
    def chances(self) -> Odds:
        if not self.odds:
            return EQUAL_ODDS
        if self.symbols:
            raise WordleError("--odds cannot be used with --symbols: a word may look like a weight")
        return GivenOdds(frozenset(read_odds(self.odds, self.word_list, note).items()))

    @property
    def is_real(self) -> bool:
        return super().is_real and not self.odds

    def note_the_weighing(self) -> None:
        if self.odds:
            note("Means and shares are weighted by the odds; totals and counts are of games")

    def check_mode(self, mode: "ModeOptions") -> None:
        if self.odds and given(mode):
            raise WordleError(f"--odds is for the usual game: leave out {given(mode)[0]}")


Adversary = Annotated[
    bool,
    Option("--adversary", help="Play against a host that picks no answer and dodges your guesses."),
]


Boards = Annotated[int, Option(metavar="N", help="Play 2, 4 or 8 boards at once.")]


@dataclass(frozen=True)
class ModeOptions:
    """The options that choose a mode."""

    adversary: Adversary = False
    boards: Boards = 1

    @property
    def chosen(self) -> Mode:
        if self.adversary and self.boards != 1:
            raise WordleError("--adversary cannot be played with --boards")
        if self.boards == 1:
            return ADVERSARY if self.adversary else ONE_BOARD
        if self.boards not in BOARDS:
            raise WordleError(f"There can be 1, 2, 4 or 8 boards, not {self.boards}")
        return BOARDS[self.boards]


Past = Annotated[
    Path | None,
    Option(metavar="FILE", help="Use this file's earlier answers instead of the kept ones."),
]


@dataclass(frozen=True)
class Day:
    """The options that say which real puzzle is meant."""

    past: Past = None
    date: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="The puzzle's day; today by default.")
    ] = None

    @property
    def day(self) -> datetime.date:
        return read_day(self.date, "--date") if self.date is not None else datetime.date.today()

    def check_date(self, puzzle: Puzzle, mode: Mode) -> None:
        if self.date is not None and mode != ONE_BOARD:
            raise WordleError(f"--date is for the real puzzle, and not for {mode.name}")
        if self.date is not None and not puzzle.is_real:
            raise WordleError(f"--date is for the real puzzle: leave out {given(puzzle)[0]}")

    def given_past(self, puzzle: Puzzle) -> tuple[PastAnswer, ...] | None:
        if self.past and not puzzle.is_real:
            raise WordleError(f"--past is for the real puzzle: leave out {given(puzzle)[0]}")
        return read_past(self.past, note) if self.past else None

    def variant(self, puzzle: Puzzle, vocabulary: str | None, mode: Mode = ONE_BOARD) -> Variant:
        """The variant to advise on: the real puzzle, unless a list or a mode was asked for."""
        if mode != ONE_BOARD and self.past:
            raise WordleError(f"--past is for the real puzzle, and not for {mode.name}")
        day, past, rules = self.day, self.given_past(puzzle), puzzle.rules_for(mode)
        if mode == ONE_BOARD and puzzle.is_real:
            known = kept_elsewhere().past_answers(datetime.date.today()) if past is None else past
            return Variant.real_for_player(rules, vocabulary, day, known)
        listed = Variant.for_player(puzzle.word_list, rules, vocabulary or puzzle.usual_vocabulary)
        return listed.with_odds(puzzle.chances)


class Words(StrEnum):
    FAMILIAR = "familiar"
    ALL = "all"


def given(group: Puzzle | ModeOptions) -> list[str]:
    """The group's options that were given, as they are typed."""
    names = (f.name for f in fields(group) if getattr(group, f.name) != f.default)
    return [f"--{name.replace('_', '-')}" for name in names]


class Given:
    """The options that were typed. With this, a command can refuse those that it cannot use."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def refuse(self, reason: str, *names: str) -> None:
        """Refuse these options if they were given. `reason` ends "--top cannot be used ..."."""
        for option in self._context.command.params:
            source = self._context.get_parameter_source(option.name or "")
            if option.name in names and source and source.name == "COMMANDLINE":
                raise WordleError(f"{option.opts[0]} cannot be used {reason}")


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer needs it: with each dataclass parameter spread into its fields."""
    own = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {
        each.name: each.annotation for each in own if is_dataclass(each.annotation)
    }

    def run(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        if "given" in values:
            values["given"] = Given(values["given"])
        if values.get("vocabulary") == Words.FAMILIAR:
            _check_familiar(values["puzzle"])
        command(**values)

    parameters = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for each in own
        for parameter in (
            inspect.signature(groups[each.name]).parameters.values()
            if each.name in groups
            else [each.replace(annotation=Context) if each.annotation is Given else each]
        )
    ]
    run.__doc__ = command.__doc__
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def _check_familiar(puzzle: Puzzle) -> None:
    if familiar(puzzle.load(note=lambda text: None)) is None:
        raise WordleError("--vocabulary familiar cannot be used: it is not known for this list")


def strategy_names() -> list[str]:
    """The strategies' names, for the shell to complete."""
    return list(STRATEGIES)


def _interface(text: str) -> str:
    if tag := interface_named(text):
        return tag
    raise WordleError(f"--interface can be {', '.join(interface_languages())}, not {text!r}")


def _strategy_option(more: str = "") -> Any:
    about = f"A name, package.module:Class, FILE.py:Class or exec:COMMAND.{more}"
    return Option("--strategy", "-s", metavar="NAME", help=about, autocompletion=strategy_names)


Vocabulary = Annotated[Words | None, Option(help="The guesses that the AI may offer.")]
Seed = Annotated[int, Option(help="The same seed gives the same run.")]
GameSeed = Annotated[int | None, Option(help="The same seed deals the same words.")]
Jobs = Annotated[int | None, Option(min=1, max=256, help="The most cores to use; all by default.")]
Plain = Annotated[
    bool, Option("--plain", help="Play line by line: for a screen reader, or a pipe.")
]
Interface = Annotated[
    str | None,
    Option(
        metavar="TAG",
        parser=_interface,
        help=f"The interface's language: {', '.join(interface_languages())}.",
    ),
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Clues = Annotated[
    list[str] | None, Argument(metavar="[CLUE]...", help="guess=pattern, such as crane=BYBBG")
]
Openers = Annotated[
    list[str] | None,
    Option(
        "--opener", metavar="WORD", help="Fix the next guess. Repeat the option to fix several."
    ),
]
OneStrategy = Annotated[str, _strategy_option()]
ChosenStrategy = Annotated[str | None, _strategy_option()]
Strategies = Annotated[list[str] | None, _strategy_option(" Repeatable.")]
Weights = Annotated[
    Path | None, Option(metavar="FILE", help="Your own weights for ppo and a2c, from `train`.")
]
TimeLimit = Annotated[
    float,
    Option(
        min=0,
        metavar="SECONDS",
        help="Stop a search after this long, and use the best result so far.",
    ),
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run on the Dask cluster at this address.")
]


def read_clues(texts: list[str] | None, words: WordList) -> list[Clue]:
    return [parse_clue(text, words.length, words.language) for text in texts or []]


def read_position(texts: list[str] | None, variant: Variant) -> "Position":
    """The position after these clues. It prints a note if the list had to be widened."""
    from wordle_tui.ai.model.position import locate  # NumPy, which the game must not wait for

    position = locate(variant, read_clues(texts, variant.words))
    if position.words is not variant.words:
        note("No listed answer fits, so the candidates are the legal guesses that do")
    return position


def cores(jobs: int | None) -> int:
    return jobs or usable_cores()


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
    if not exact.installed():
        note("Without the [exact] extra, moves off the shipped trees are estimates")
        return
    from wordle_tui.ai.exact import compiling

    def warn() -> None:
        often = "once" if compiling.compiled_folder() else f"every time, as {compiling.NO_CACHE}"
        note(f"Compiling the search, which takes a while. This is needed {often}")

    if not required and (fault := compiling.import_fault()):
        note(f"{fault}, so moves off the shipped trees are estimates")
    else:
        compiling.load_or_compile(length, warn)
