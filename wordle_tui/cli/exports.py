"""The options that send a result elsewhere than to a person's screen."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from wordle_tui.ai.model.position import Position
from wordle_tui.cli.options import Json, require
from wordle_tui.core.errors import WordleError
from wordle_tui.core.reading.files import check_writable, write_text
from wordle_tui.core.trees.plays import Plays
from wordle_tui.reports.spreadsheet import as_csv
from wordle_tui.reports.tree_page import as_html
from wordle_tui.reports.trees import Tree, as_dot, as_json, as_text

TREE_FORMS = {".json": as_json, ".dot": as_dot, ".html": as_html}
# What a tree has as text or JSON, and else the line about it that every form has.
TREE_MARKS = (rb'\A(# |{"format": ")wordle-tui tree', rb"\d+ letters, \w+ mode, limit \d+")
PICTURES = (".png", ".svg", ".pdf")
STANDARD_OUTPUT = Path("-")


@dataclass(frozen=True)
class Figures:
    """Making one checks it, so that no long run ends with nowhere to put its result."""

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
        Option(metavar="FILE", help="Write the tree: text, .json, .dot or .html. - prints it."),
    ] = None
    depth: Annotated[
        int | None, Option(min=1, metavar="N", help="With --tree: only its first N guesses.")
    ] = None

    def __post_init__(self) -> None:
        if self.depth and not self.tree:
            raise WordleError("--depth needs --tree FILE")
        if self.tree and self.tree != STANDARD_OUTPUT:
            check_writable(self.tree, "a tree", *TREE_MARKS)

    def write(self, plays: Plays, position: Position, as_json_text: bool, by: str = "") -> None:
        """`by` is the strategy that played, if one did."""
        assert self.tree
        rules, weights = position.rules, position.stakes.weights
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
        """Where the tree is printed, all else goes to standard error."""
        return redirect_stdout(sys.stderr) if self.tree == STANDARD_OUTPUT else nullcontext()


def print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(as_csv(header, rows), end="")
