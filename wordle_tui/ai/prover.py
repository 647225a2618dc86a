"""The best plan for a position: from a shipped tree, from an earlier search, or by searching."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from wordle_tui.ai import exact
from wordle_tui.ai.book import shipped_plan
from wordle_tui.ai.playout import Plan
from wordle_tui.ai.position import Position
from wordle_tui.core.errors import SearchUnavailable

PLANS_KEPT = 300
FEW_CANDIDATES = 12  # a candidate that tells more than this many apart is too rare to look for


class Verdict(NamedTuple):
    plan: Plan
    proven: bool


@dataclass
class Prover:
    """Remembers its plans, and keeps its searches within a budget."""

    jobs: int = 1
    memory: int = 8_000_000  # bytes of memo
    seconds: float = math.inf  # for one search
    obstacle: str = ""  # why it has turned out that there can be no search
    _plans: dict[tuple[object, ...], Verdict] = field(default_factory=dict)

    @property
    def can_search(self) -> bool:
        return self.seconds > 0 and not self.obstacle and exact.installed()

    def known(self, position: Position, first: str | None = None) -> Verdict | None:
        """The best plan that needs no search; with `first`, of those that begin so. O(mt)."""
        found = (
            [self._plans.get(_key(position, len(position.clues), position.avoid, first))]
            if first
            else []
        )
        for turn, avoid in product(range(len(position.clues) + 1), (position.avoid, frozenset())):
            found.append(_follow(self._plans.get(_key(position, turn, avoid)), position, turn))
        if shipped := shipped_plan(position.words, position.rules):
            found.append(_follow(Verdict(shipped, True), position, 0))
        found.append(_flawless(position, first))
        fitting = [
            v for v in found if v and first in (None, v.plan.guess) and _allowed(v, position)
        ]
        return min(fitting, key=lambda v: (not v.proven, v.plan.cost), default=None)

    def search(
        self,
        position: Position,
        first: str | None = None,
        *,
        keep_going: Callable[[], bool] = lambda: True,
        improved: Callable[[Plan], object] = lambda plan: None,
        seconds: float = math.inf,
        work: int | None = None,
    ) -> Verdict | None:
        """The best plan that the budget finds. None without the [exact] extra, or if too short.

        At worst O(n^t) positions at O(mn) each.
        """
        known = self.known(position, first)
        if (known and known.proven) or not self.can_search:
            return known
        from wordle_tui.ai.exact.compiling import prepare
        from wordle_tui.ai.exact.search import Resources, Search

        asked = time.monotonic()
        try:
            if not prepare(
                position.words.length, lambda: keep_going() and time.monotonic() < asked + seconds
            ):
                return known
        except SearchUnavailable as error:
            self.obstacle = str(error)
            return known
        deadline = time.monotonic() + min(seconds, self.seconds)
        resources = Resources(self.jobs, self.memory, work or Resources.work)
        search, reported = Search(position, first, resources), None

        def watch() -> bool:
            nonlocal reported
            if search.progress.best is not reported and (plan := search.plan):
                reported = plan.plays
                improved(plan)
            return keep_going() and time.monotonic() < deadline

        search.run(watch)
        if search.plan and (search.proven or not known or search.plan.cost < known.plan.cost):
            known = Verdict(search.plan, search.proven)
            self.remember(position, known, first)
        return known

    def remember(self, position: Position, verdict: Verdict, first: str | None = None) -> None:
        if len(self._plans) >= PLANS_KEPT:
            self._plans.clear()
        self._plans[_key(position, len(position.clues), position.avoid, first)] = verdict


def _key(
    position: Position, turn: int, avoid: frozenset[str], first: str | None = None
) -> tuple[object, ...]:
    return position.words, position.rules, position.clues[:turn], avoid, first


def _follow(earlier: Verdict | None, position: Position, turn: int) -> Verdict | None:
    """What is left of a plan made at `turn`, if it was kept to. Part of a best plan is best.

    O(mt).
    """
    if earlier is None or (position.clues and position.clues[-1].solved):
        return None
    played, candidates = [clue.guess for clue in position.clues[turn:]], position.candidates
    if list(earlier.plan.plays[candidates[0]][: len(played)]) != played:
        return None
    plays = {answer: earlier.plan.plays[answer][len(played) :] for answer in candidates}
    return Verdict(Plan(plays, position.guesses_left), earlier.proven)


def _flawless(position: Position, first: str | None) -> Verdict | None:
    """A candidate that tells all the others apart meets the lower bound of 2m - 1. O(m² log m)."""
    candidates = position.candidates if len(position.rows) <= FEW_CANDIDATES else ()
    for guess in [first] if first and candidates else candidates:
        if len(position.part_sizes(guess)) == len(candidates):
            plays = {answer: list(dict.fromkeys([guess, answer])) for answer in candidates}
            return Verdict(Plan(plays, position.guesses_left), True)
    return None


def _allowed(verdict: Verdict, position: Position) -> bool:
    guess = verdict.plan.guess
    return guess not in position.avoid or guess in verdict.plan.plays
