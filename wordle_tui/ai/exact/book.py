"""The shipped trees: proven best play from the start, for the usual lists and rules."""

from functools import cache
from pathlib import Path

from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import bundled
from wordle_tui.core.rules import Rules

TREES = Path(__file__).parent / "trees"
LISTS = ("classic", "modern")


def tree_path(name: str, hard: bool, familiar: bool = False) -> Path:
    return TREES / f"{name}-{'hard' if hard else 'normal'}{'-familiar' * familiar}.txt"


def shipped_plan(variant: Variant) -> Plan | None:
    name, hard = variant.words.name, variant.rules.hard
    if name not in LISTS:
        return None
    usual, familiar = Variant(bundled(name), Rules(hard)), variant.vocabulary is not None
    if variant != (usual.familiar if familiar else usual):
        return None
    return _read(tree_path(name, hard, familiar))


@cache
def _read(path: Path) -> Plan:
    """The tests verify these files, so this only takes the guesses out of them. O(mt)."""
    lines = path.read_text("utf-8").splitlines()
    games = [[clue.split("=")[0] for clue in line.split()] for line in lines if line[0] != "#"]
    return Plan({guesses[-1]: guesses for guesses in games}, Rules().max_guesses)
