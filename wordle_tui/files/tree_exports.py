"""A decision tree for people and other programs: as text, JSON, Graphviz or one web page."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Self

from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Plays
from wordle_tui.core.matcher import MARKS, Clue, match
from wordle_tui.core.text import counted
from wordle_tui.core.words import WordList
from wordle_tui.files.trees import JSON_FORMAT, VERSION, ListLabel, format_tree

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>{style}</style>
<h1>{title}</h1>
<p>{about}. Find the row with your colours, and play the word beside it.</p>
{given}
{root}
</html>
"""
# The marks differ in shape as well as in colour, for print and for the colour-blind.
STYLE = """
:root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif }
body { max-width: 52em; margin: 1em auto; padding: 0 1em }
details > :not(summary) { margin-left: .4em; padding-left: 1em; border-left: 1px solid #8886 }
summary, .end { padding-block: 2px; white-space: nowrap; break-inside: avoid }
summary { cursor: pointer; list-style: none }
summary:hover { background: #8882 }
summary::before, .end::before { content: ""; display: inline-block; width: 1.1em }
summary::before { content: "\\25B8" }
[open] > summary::before { content: "\\25BE" }
.tiles { display: inline-flex; gap: 2px; margin-right: .8em; print-color-adjust: exact }
i { width: 1.5em; font: bold 1em/1.5 monospace; text-align: center }
.G { background: #3d7a38; color: #fff }
.Y { background: #e2c044; color: #000; border-radius: 50% }
.B { background: #8883 }
b { font: bold 1.1em monospace; margin-right: .6em }
small { opacity: .75 }
"""


@dataclass(frozen=True)
class Branch:
    guess: str
    games: int  # that come this way
    total: int  # their guesses from here on, this one included
    worst: int  # the most of those in one game
    wins: bool  # whether the guess is one of the answers
    after: dict[str, Self]  # by pattern; empty past a depth limit

    @property
    def mean(self) -> float:
        return self.total / self.games

    def walk(self, clues: tuple[Clue, ...] = ()) -> Iterator[tuple[tuple[Clue, ...], Self]]:
        """Every branch, with the clues that lead to it, each before its own."""
        yield clues, self
        for pattern, branch in self.after.items():
            yield from branch.walk((*clues, Clue(self.guess, pattern)))


def grow(plays: Plays, depth: int | None = None) -> Branch:
    """The tree of these games, down to `depth` guesses. O(mtk)."""
    guess, *others = {guesses[0] for guesses in plays.values()}
    if others:
        raise WordleError("These games make no tree: the same clues led to different guesses")
    parts: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for answer, (_, *rest) in plays.items():
        if rest and depth != 1:
            parts[match(guess, answer)][answer] = rest
    in_order = sorted(parts, key=lambda pattern: [*map(MARKS.index, pattern)])
    after = {pattern: grow(parts[pattern], depth and depth - 1) for pattern in in_order}
    lengths = [*map(len, plays.values())]
    return Branch(guess, len(plays), sum(lengths), max(lengths), guess in plays, after)


@dataclass(frozen=True)
class Tree:
    plays: Plays
    words: WordList
    clues: tuple[Clue, ...]  # before its first guess
    about: str
    depth: int | None = None

    @cached_property
    def root(self) -> Branch:
        return grow(self.plays, self.depth)


def figures(branch: Branch) -> str:
    if branch.games == branch.total == 1:
        return "wins"
    return f"{counted(branch.games, 'word')}, mean {branch.mean:.2f}, at most {branch.worst}"


def as_text(tree: Tree) -> str:
    """A tree as text: every game, or with a depth, an outline to look moves up in."""
    root = tree.root  # in either form, games that make no tree are refused
    if not tree.depth:
        return format_tree(tree.plays, tree.clues, tree.about, tree.words)
    lines = [f"# {tree.about}, depth {tree.depth}", *(f"# after {clue}" for clue in tree.clues)]
    for clues, branch in root.walk():
        reply = f"{clues[-1].pattern} " if clues else ""
        lines.append(
            f"{'  ' * len(clues)}{reply}{tree.words.show_as_is(branch.guess)}  {figures(branch)}"
        )
    return "\n".join([*lines, ""])


def as_json(tree: Tree) -> str:
    def fields(branch: Branch) -> dict[str, object]:
        after = {pattern: fields(following) for pattern, following in branch.after.items()}
        return {**vars(branch), "guess": tree.words.write(branch.guess), "after": after}

    head = {"format": JSON_FORMAT, "version": VERSION, "about": tree.about, "depth": tree.depth}
    head["list"] = ListLabel.of(tree.words)._asdict()
    return json.dumps({**head, "clues": [*map(str, tree.clues)], "tree": fields(tree.root)}) + "\n"


def as_dot(tree: Tree) -> str:
    lines = ["digraph tree {", f"  graph [rankdir=LR, labelloc=t, label={_quoted(tree.about)}]"]
    lines.append("  node [shape=box]")
    numbers: dict[tuple[Clue, ...], int] = {}
    for number, (clues, branch) in enumerate(tree.root.walk()):
        numbers[clues] = number
        label = _quoted(f"{tree.words.show_as_is(branch.guess)}\n{figures(branch)}")
        style = ", style=rounded" if branch.wins else ""
        lines.append(f"  {number} [label={label}{style}]")
        if clues:
            lines.append(f"  {numbers[clues[:-1]]} -> {number} [label={clues[-1].pattern}]")
    return "\n".join([*lines, "}", ""])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # its escapes are Graphviz's too


def as_html(tree: Tree) -> str:
    return PAGE.format(
        title=escape(f"How to play from {tree.words.show_as_is(tree.root.guess)}"),
        style=STYLE,
        about=escape(tree.about),
        given="".join(f'<div class="end">{_tiles(clue, tree.words)}</div>' for clue in tree.clues),
        root=_branch(tree.root, None, tree.words),
    )


def _branch(branch: Branch, reply: Clue | None, words: WordList) -> str:
    row = _tiles(reply, words) if reply else ""
    guess = escape(words.show_as_is(branch.guess))
    row += f"<b><bdi>{guess}</bdi></b> <small>{figures(branch)}</small>"
    if not branch.after:
        return f'<div class="end">{row}</div>'
    rows = (
        _branch(each, Clue(branch.guess, pattern), words) for pattern, each in branch.after.items()
    )
    inside = "\n".join(rows)
    details = "<details>" if reply else "<details open>"
    return f"{details}<summary>{row}</summary>\n{inside}</details>"


def _tiles(clue: Clue, words: WordList) -> str:
    letters = map(words.language.upper, words.write(clue.guess))
    tiles = (
        f"<i class={mark}>{escape(letter)}</i>"
        for letter, mark in zip(letters, clue.pattern, strict=True)
    )
    direction = "rtl" if words.language.right_to_left else "ltr"
    label = escape(str(clue))
    attributes = f'class="tiles" dir="{direction}" role="img" aria-label="{label}"'
    return f"<span {attributes}>{''.join(tiles)}</span>"
