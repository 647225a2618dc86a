"""Results for other programs: the options for CSV, plots and trees, and rankings in each form."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from wordle_tui.ai.model.plan import RankedGuess
from wordle_tui.ai.model.position import Position
from wordle_tui.cli.options import Json, require
from wordle_tui.cli.output import note, print_columns
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Plays
from wordle_tui.files.io import as_csv, check_writable, write_text
from wordle_tui.files.tree_exports import Tree, as_dot, as_html, as_json, as_text

TREE_FORMS = {".json": as_json, ".dot": as_dot, ".html": as_html}
# Texts by which an existing file is known to be a tree, in any of its forms.
TREE_MARKS = (rb'\A(# |{"format": ")wordle-tui tree', rb"\d+ letters, \w+ mode, limit \d+")
PICTURES = (".png", ".svg", ".pdf")
STANDARD_OUTPUT = Path("-")


@dataclass(frozen=True)
class Figures:
    """The options for CSV and plots. They are checked first, so that no long run is wasted."""

    json: Json = False
    csv: Annotated[bool, Option("--csv", help="Print a table for a spreadsheet.")] = False
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Also draw a picture: .png, .svg or .pdf.")
    ] = None

    def __post_init__(self) -> None:
        if self.json and self.csv:
            raise WordleError("Give --json or --csv, not both")
        if self.plot:
            check_writable(self.plot, "a plot", b"Matplotlib")
            if self.plot.suffix.lower() not in PICTURES:
                raise WordleError(f"Cannot draw {self.plot}: end its name in .png, .svg or .pdf")
            require("plot", "matplotlib")


@dataclass(frozen=True)
class TreeFile:
    tree: Annotated[
        Path | None,
        Option(
            metavar="FILE", help="Write the tree as text, .json, .dot or .html. Give - to print it."
        ),
    ] = None
    depth: Annotated[
        int | None, Option(min=1, metavar="N", help="With --tree, write only the first N guesses.")
    ] = None

    def __post_init__(self) -> None:
        if self.depth and not self.tree:
            raise WordleError("--depth needs --tree FILE")
        if self.tree and self.tree != STANDARD_OUTPUT:
            check_writable(self.tree, "a tree", *TREE_MARKS)

    def write(self, plays: Plays, position: Position, as_json_text: bool, by: str = "") -> None:
        """Write the tree. `by` names the strategy that played, if one did."""
        assert self.tree
        rules, weights = position.rules, position.cost_model.weights
        total = sum(weights[answer] * len(guesses) for answer, guesses in plays.items())
        about = f"{position.words.length} letters, {rules.difficulty.name} mode"
        about += f", limit {rules.max_guesses}"
        if position.variant.vocabulary is not None:
            about += ", familiar words"
        if not position.variant.odds.is_equal:
            about += ", weighted"
        about += f", total {total}"
        if by:
            about += f", by {by}"
        tree = Tree(plays, position.words, position.clues, about, self.depth)
        if self.tree == STANDARD_OUTPUT:
            print(as_json(tree) if as_json_text else as_text(tree), end="")
        else:
            write_text(self.tree, TREE_FORMS.get(self.tree.suffix.lower(), as_text)(tree))

    def rest_of_the_output(self) -> AbstractContextManager[object]:
        """If the tree goes to standard output, send all else to standard error."""
        return redirect_stdout(sys.stderr) if self.tree == STANDARD_OUTPUT else nullcontext()


def print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(as_csv(header, rows), end="")


def print_ranking(ranking: Sequence[RankedGuess], position: Position, csv: bool) -> None:
    words, games = position.words, position.cost_model.weight
    ranked = list(enumerate(ranking, start=1))
    if csv:
        print_csv(
            ["word", "rank", "total", "mean", "losses"],
            ([words.write(s.word), rank, s.total, s.total / games, s.losses] for rank, s in ranked),
        )
    elif ranking:
        header = ["guess", "rank", "total", "mean"]
        if ranking[-1].losses:
            header.append("losses")
        rows = (
            [words.show(s.word), rank, f"{s.total:,}", f"{s.total / games:.4f}", f"{s.losses:,}"]
            for rank, s in ranked
        )
        print_columns(header, (row[: len(header)] for row in rows))
        print()


def plot_ranking(path: Path, ranking: Sequence[RankedGuess], position: Position) -> None:
    from wordle_tui.cli.plots import draw_ranking

    if ranking:
        draw_ranking(path, ranking, position.cost_model.weight, position.words)
    else:
        note(f"{path} was not drawn: no guess has been ranked yet")
