"""The best plan for a position: from a shipped tree, from an earlier search, or by searching."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordle_tui.ai import exact
from wordle_tui.ai.exact.book import best_opener, is_start_of_the_day, keep_opener, shipped_plan
from wordle_tui.ai.exact.progress import Goal
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.plan import Opening, Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.errors import SearchUnavailable
from wordle_tui.core.matcher import Clue

PLANS_KEPT = 300
FEW_CANDIDATES = 12  # a candidate that tells more than this many apart is too rare to look for


class Verdict(NamedTuple):
    plan: Plan
    proven: bool


class _Question(NamedTuple):
    variant: Variant
    clues: tuple[Clue, ...]
    opening: Opening = ()


@dataclass
class Prover:
    """Remembers its plans, and keeps its searches within a budget."""

    jobs: int = 1
    memory: int = exact.LARGE_MEMO
    seconds: float = math.inf  # for one search
    move_seconds: float | None = None  # for a move that someone is waiting to see
    keep_going: Callable[[], bool] = lambda: True  # asked many times a second
    may_compile: bool = True
    folder: Path | None = None  # where the days' best openers are kept
    obstacle: str = ""  # why it has turned out that there can be no search
    _plans: dict[_Question, Verdict] = field(default_factory=dict)

    @property
    def can_search(self) -> bool:
        return self.seconds > 0 and not self.obstacle and exact.installed()

    def within_time(self) -> Callable[[], bool]:
        """A `keep_going` for one search that begins now."""
        deadline = time.monotonic() + self.seconds
        return lambda: self.keep_going() and time.monotonic() < deadline

    def known(self, position: Position, *opening: str) -> Verdict | None:
        """The best plan that needs no search, of those that begin with `opening`."""
        fitting = [
            verdict
            for verdict in self._at_hand(position, opening)
            if verdict
            and verdict.plan.opens_with(opening)
            and not verdict.plan.opens_with_probe(position.variant.avoid)
        ]
        return min(fitting, key=lambda each: (not each.proven, each.plan.cost), default=None)

    def known_evaluation(self, position: Position) -> Evaluation | None:
        """Of the best guess that needs no search."""
        known = self.known(position)
        return best_opener(position, self.folder) or (known and Evaluation.of(*known))

    def best_on_offer(
        self, position: Position, improved: Callable[[Plan], object] = lambda plan: None
    ) -> Verdict | None:
        """The best plan that opens with no avoided probe; proven only if no other is better."""
        avoid = position.variant.avoid

        def report(plan: Plan) -> None:
            if not plan.opens_with_probe(avoid):
                improved(plan)

        best = self.search(position.under(position.variant.with_rude_probes), improved=report)
        if best and best.plan.opens_with_probe(avoid):
            other = self.search(position)
            return other and Verdict(other.plan, best.proven and other.plan.cost == best.plan.cost)
        return best

    def search(
        self,
        position: Position,
        *opening: str,
        improved: Callable[[Plan], object] = lambda plan: None,
        seconds: float = math.inf,
        work: int | None = None,
    ) -> Verdict | None:
        """The best plan that the budget finds. None without the [exact] extra, or if too short."""
        known = self.known(position, *opening)
        if known and known.proven:
            return known
        if not self.is_ready(position.words.length, seconds):
            return known
        from wordle_tui.ai.exact.search import Search
        from wordle_tui.ai.exact.tasks import Resources

        deadline = time.monotonic() + min(seconds, self.seconds)
        resources = Resources(self.jobs, self.memory, work or Resources.work)
        search = Search(position, Goal(opening), resources)
        reported = None

        def watch() -> bool:
            nonlocal reported
            if search.progress.best is not reported and (plan := search.plan):
                reported = plan.plays
                improved(plan)
            return self.keep_going() and time.monotonic() < deadline

        search.run(watch)
        if search.plan and (search.proven or not known or search.plan.cost < known.plan.cost):
            known = Verdict(search.plan, search.proven)
            if not search.progress.is_rounded:  # later in a game, the light words count in full
                self.remember(position, known, opening)
        return known

    def remember(self, position: Position, verdict: Verdict, opening: Opening = ()) -> None:
        if len(self._plans) >= PLANS_KEPT:
            self._plans.clear()
        self._plans[_Question(position.variant, position.clues, opening)] = verdict
        is_whole = verdict.proven and not (opening or position.variant.avoid)
        if self.folder and is_whole and is_start_of_the_day(position):
            keep_opener(position, Evaluation.of(*verdict), self.folder)

    def is_ready(self, length: int, seconds: float = math.inf) -> bool:
        """Wait, within `seconds`, for the search to be compiled."""
        if not self.can_search:
            return False
        from wordle_tui.ai.exact.compiling import load_cached, prepare

        if not self.may_compile:
            return load_cached(length)
        deadline = time.monotonic() + seconds
        try:
            return prepare(length, lambda: self.keep_going() and time.monotonic() < deadline)
        except SearchUnavailable as error:
            self.obstacle = error.reason
            return False

    def _at_hand(self, position: Position, opening: Opening) -> Iterator[Verdict | None]:
        """Plans made here or on the way here. One that avoided no word is no worse for it."""
        if opening:
            yield self._plans.get(_Question(position.variant, position.clues, opening))
        for variant in dict.fromkeys([position.variant, position.variant.with_rude_probes]):
            for turn in range(len(position.clues) + 1):
                earlier = self._plans.get(_Question(variant, position.clues[:turn]))
                yield _follow(earlier, position, turn)
            if shipped := shipped_plan(variant):
                yield _follow(Verdict(shipped, True), position, 0)
        yield _flawless(position, opening)


def _follow(earlier: Verdict | None, position: Position, turn: int) -> Verdict | None:
    """What is left of a plan made at `turn`, if it was kept to. Part of a best plan is best."""
    if earlier is None or (position.clues and position.clues[-1].solved):
        return None
    played, candidates = [clue.guess for clue in position.clues[turn:]], position.candidates
    if not played:
        return earlier
    if position.variant.odds.plausible:  # other words are plausible now
        return None
    if list(earlier.plan.plays[candidates[0]][: len(played)]) != played:
        return None
    plays = {answer: earlier.plan.plays[answer][len(played) :] for answer in candidates}
    if (vocabulary := position.variant.vocabulary) is not None:
        # A word that was on offer as a candidate may no longer be one.
        probes = {guess for guesses in plays.values() for guess in guesses} - plays.keys()
        if not probes <= vocabulary:
            return None
    return Verdict(Plan(plays, position.guesses_left, position.cost_model), earlier.proven)


def _flawless(position: Position, opening: Opening) -> Verdict | None:
    """A likeliest candidate that tells all the others apart meets the lower bound."""
    if len(position.rows) > FEW_CANDIDATES or not (candidates := position.candidates):
        return None
    weights = position.cost_model.weights
    likeliest = [word for word in candidates if weights[word] == max(weights.values())]
    for guess in opening[:1] or likeliest:
        if len(position.part_sizes(guess)) == len(candidates):
            plays = {answer: list(dict.fromkeys([guess, answer])) for answer in candidates}
            return Verdict(Plan(plays, position.guesses_left, position.cost_model), True)
    return None
