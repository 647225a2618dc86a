"""Proven results that are shipped or cached: best trees, rankings and the real puzzle's openers."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from wordle_tui.ai.exact.endgame import Endgame
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.odds import RealOdds
from wordle_tui.ai.model.plan import Plan, RankedGuess
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import bundled
from wordle_tui.core.rules import Difficulty, Rules
from wordle_tui.core.words import FIRST_PUZZLE

TREES = Path(__file__).parent / "trees"
RANKINGS = Path(__file__).parent / "rankings"
LISTS = ("classic", "modern", "likely")
# No file has a slur as a probe. Where nothing else is as good, a line names the position, so that
# the laboratory can still have the true optimum.
NOT_THE_BEST = "# not the best after "
SHIPPED_OPENERS = Path(__file__).parent / "openers"  # for a player who knows no past answer
OPENER_VERSION = 1  # raise it when a proof would assume anything else


def tree_path(name: str, difficulty: Difficulty, is_familiar: bool = False) -> Path:
    return TREES / f"{name}-{difficulty.name}{'-familiar' if is_familiar else ''}.txt"


def shipped_plan(variant: Variant) -> Plan | None:
    name, is_familiar = variant.words.name, variant.vocabulary is not None
    if not (usual := _usual(variant)) or variant != (
        usual.in_familiar_words if is_familiar else usual
    ):
        return None
    path = tree_path(name, variant.rules.difficulty, is_familiar)
    return _read(path, name) if path.exists() else None


def shipped_ranking(variant: Variant) -> list[RankedGuess]:
    """The shipped list of best openers among all legal words. Empty for other variants."""
    path = RANKINGS / f"{variant.words.name}-{variant.rules.difficulty.name}.json"
    if variant != _usual(variant) or not path.exists():
        return []
    return [RankedGuess(**each) for each in json.loads(path.read_bytes())["ranking"]]


def _usual(variant: Variant) -> Variant | None:
    """The shipped variant that has the same list and difficulty."""
    name = variant.words.name
    return Variant(bundled(name), Rules().at(variant.rules.difficulty)) if name in LISTS else None


@cache
def _read(path: Path, name: str) -> Plan:
    """Read the guesses in a shipped tree.

    It checks nothing, as the tests verify these files. O(mt).
    """
    lines = path.read_text("utf-8").splitlines()
    games = [[clue.split("=")[0] for clue in line.split()] for line in lines if line[0] != "#"]
    plays = {guesses[-1]: guesses for guesses in games}
    for line in lines:
        if line.startswith(NOT_THE_BEST):
            position = Position(name, clues=line.removeprefix(NOT_THE_BEST).split())
            plays |= {guesses[-1]: guesses for guesses in _best_games(position)}
    return Plan(plays, Rules().max_guesses, Position(name).cost_model, proven=True)


def _best_games(position: Position) -> Iterator[list[str]]:
    if position.clues[-1].solved:
        yield [clue.guess for clue in position.clues]
        return
    (best,) = Endgame(position, keep_going=lambda: True).best(1, position.columns)
    for part in position.partition(best.word):
        yield from _best_games(part)


def is_start_of_the_day(position: Position) -> bool:
    return position.variant.odds.is_real and not position.clues


def best_opener(position: Position, folder: Path | None) -> Evaluation | None:
    if not is_start_of_the_day(position):
        return None
    variant, difficulty = _as_proven(position.variant), position.rules.difficulty
    paths = [_kept_path(variant, folder)] if folder else []
    if variant == Variant.real(Rules().at(difficulty), RealOdds(FIRST_PUZZLE)).in_familiar_words:
        paths.append(SHIPPED_OPENERS / f"{difficulty.name}.json")
    for path in paths:
        with suppress(OSError, ValueError, KeyError, TypeError):  # it only saves time
            kept = json.loads(path.read_bytes())
            if kept["guess"] in position.legal_guesses:
                return Evaluation(
                    kept["guess"], float(kept["mean"]), float(kept["risk"]), exact=True
                )
    return None


def keep_opener(position: Position, best: Evaluation, folder: Path) -> None:
    """Cache a day's best opener. It must be proven, with no word avoided."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        fields = {"guess": best.word, "mean": best.to_go, "risk": best.risk}
        _kept_path(_as_proven(position.variant), folder).write_text(json.dumps(fields), "utf-8")


def _as_proven(variant: Variant) -> Variant:
    odds = variant.odds if variant.odds.last_used else variant.odds.without_past
    return replace(variant.with_rude_probes, odds=odds)


def _kept_path(variant: Variant, folder: Path) -> Path:
    return folder / f"opener-{OPENER_VERSION}-{variant.fingerprint[:16]}.json"
