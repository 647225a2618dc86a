"""What is shipped as proven for the usual lists and rules: best trees, and best openers."""

import json
from functools import cache
from pathlib import Path

from wordle_tui.ai.model.plan import Plan, RankedGuess
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import bundled
from wordle_tui.core.rules import Rules

TREES = Path(__file__).parent / "trees"
RANKINGS = Path(__file__).parent / "rankings"
LISTS = ("classic", "modern", "likely")


def tree_path(name: str, hard: bool, familiar: bool = False) -> Path:
    return TREES / f"{name}-{'hard' if hard else 'normal'}{'-familiar' * familiar}.txt"


def shipped_plan(variant: Variant) -> Plan | None:
    name, hard = variant.words.name, variant.rules.hard
    if name not in LISTS:
        return None
    usual, familiar = Variant(bundled(name), Rules(hard)), variant.vocabulary is not None
    if variant != (usual.familiar if familiar else usual):
        return None
    path = tree_path(name, hard, familiar)
    return _read(path) if path.exists() else None  # it does not, while it is being made


def shipped_ranking(variant: Variant) -> list[RankedGuess]:
    """The best openers, with every guess on offer; none, if the variant is not a usual one."""
    name, rules = variant.words.name, Rules(variant.rules.hard)
    path = RANKINGS / f"{name}-{rules.difficulty}.json"
    if not (name in LISTS and path.exists() and variant == Variant(bundled(name), rules)):
        return []
    return [RankedGuess(**each) for each in json.loads(path.read_bytes())["ranking"]]


@cache
def _read(path: Path) -> Plan:
    """The tests verify these files, so this only takes the guesses out of them. O(mt)."""
    lines = path.read_text("utf-8").splitlines()
    games = [[clue.split("=")[0] for clue in line.split()] for line in lines if line[0] != "#"]
    return Plan({guesses[-1]: guesses for guesses in games}, Rules().max_guesses)
