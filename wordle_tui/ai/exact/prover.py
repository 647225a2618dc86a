"""The best plan for a position: from a shipped tree, from an earlier search, or by searching."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from wordle_tui.ai import exact
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.exact.book import best_opener, is_start_of_the_day, keep_opener, shipped_plan
from wordle_tui.ai.exact.progress import Goal
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.plan import Opening, Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.errors import SearchUnavailable
from wordle_tui.core.matcher import Clue, match

PLANS_KEPT = 300
FEW_CANDIDATES = 12  # a candidate that tells more than this many apart is too rare to look for
QUICK_ENDGAME_STEPS = 60_000
TIDY_SECONDS = 10


class _Key(NamedTuple):
    variant: Variant
    clues: tuple[Clue, ...]
    opening: Opening = ()


@dataclass
class Prover:
    """Runs the kernel's searches within a limit, and remembers the plans that they find."""

    limit: Limit = Limit()
    keep_going: Callable[[], bool] = lambda: True  # called many times a second
    folder: Path | None = None  # where each day's best opener is cached
    obstacle: str = ""  # why the kernel cannot run, once that is known
    _plans: dict[_Key, Plan] = field(default_factory=dict)

    @property
    def can_search(self) -> bool:
        return self.limit.seconds > 0 and not self.obstacle and exact.installed()

    @property
    def without_search(self) -> "Prover":
        """A prover that answers at once, from the same remembered plans."""
        limit = self.limit._replace(seconds=0, endgame_steps=QUICK_ENDGAME_STEPS)
        return replace(self, limit=limit)

    def within_time(self) -> Callable[[], bool]:
        """A `keep_going` for one search that begins now."""
        deadline = time.monotonic() + self.limit.seconds
        return lambda: self.keep_going() and time.monotonic() < deadline

    def known(self, position: Position, *opening: str) -> Plan | None:
        """The best plan that begins with `opening` and needs no search."""
        fitting = [
            plan
            for plan in self._at_hand(position, opening)
            if plan
            and plan.opens_with(opening)
            and not plan.opens_with_probe(position.variant.avoid)
        ]
        return min(fitting, key=lambda plan: (not plan.proven, plan.cost), default=None)

    def known_evaluation(self, position: Position) -> Evaluation | None:
        """The best guess that needs no search."""
        known = self.known(position)
        return best_opener(position, self.folder) or (Evaluation.of(known) if known else None)

    def best_on_offer(
        self, position: Position, improved: Callable[[Plan], object] = lambda plan: None
    ) -> Plan | None:
        """The best plan that opens with no avoided probe.

        It is proven only if no plan with such a probe is better.
        """
        avoid = position.variant.avoid

        def report(plan: Plan) -> None:
            if not plan.opens_with_probe(avoid):
                improved(plan)

        best = self.search(position.under(position.variant.with_rude_probes), improved=report)
        if best and best.opens_with_probe(avoid):
            other = self.search(position)
            return other and replace(other, proven=best.proven and other.cost == best.cost)
        return best

    def search(
        self,
        position: Position,
        *opening: str,
        improved: Callable[[Plan], object] = lambda plan: None,
        seconds: float = math.inf,
        work: int | None = None,
    ) -> Plan | None:
        """The best plan found within the limit. None if the kernel is missing or had no time."""
        known = self.known(position, *opening)
        if (known and known.proven) or not self.is_ready(position.words.length, seconds):
            return known
        from wordle_tui.ai.exact.search import Search
        from wordle_tui.ai.exact.tasks import Resources

        deadline = time.monotonic() + min(seconds, self.limit.seconds)
        resources = Resources(self.limit.jobs, self.limit.memory, work or Resources.work)
        search = Search(position, Goal(opening), resources)
        reported = None

        def watch() -> bool:
            nonlocal reported
            if search.progress.best is not reported and (plan := search.plan):
                reported = plan.plays
                improved(plan)
            return self.keep_going() and time.monotonic() < deadline

        search.run(watch)
        if search.plan and (search.proven or not known or search.plan.cost < known.cost):
            known = replace(search.plan, proven=search.proven)
            # A plan for rounded weights is not best later in the game, when light words count more.
            if not search.progress.is_rounded:
                self.remember(position, known, opening)
        return known

    def remember(self, position: Position, plan: Plan, opening: Opening = ()) -> None:
        if len(self._plans) >= PLANS_KEPT:
            self._plans.clear()
        self._plans[_Key(position.variant, position.clues, opening)] = plan
        is_best_of_all = plan.proven and not (opening or position.variant.avoid)
        if self.folder and is_best_of_all and is_start_of_the_day(position):
            keep_opener(position, Evaluation.of(plan), self.folder)

    def is_ready(self, length: int, seconds: float = math.inf) -> bool:
        """Whether the kernel can run. It waits up to `seconds` for it to be compiled."""
        if not self.can_search:
            return False
        from wordle_tui.ai.exact.compiling import load_cached, prepare

        if not self.limit.may_compile:
            return load_cached(length)
        deadline = time.monotonic() + seconds
        try:
            return prepare(length, lambda: self.keep_going() and time.monotonic() < deadline)
        except SearchUnavailable as error:
            self.obstacle = error.reason
            return False

    def _at_hand(self, position: Position, opening: Opening) -> Iterator[Plan | None]:
        """Plans made for this position or an earlier one, with or without the avoided words."""
        if opening:
            yield self._plans.get(_Key(position.variant, position.clues, opening))
        for variant in dict.fromkeys([position.variant, position.variant.with_rude_probes]):
            for turn in range(len(position.clues) + 1):
                yield _follow(self._plans.get(_Key(variant, position.clues[:turn])), position, turn)
            yield _follow(shipped_plan(variant), position, 0)
        yield _flawless(position, opening)


def _follow(earlier: Plan | None, position: Position, turn: int) -> Plan | None:
    """The rest of a plan made at `turn`, if the game has followed it.

    The rest of a best plan is a best plan too.
    """
    if earlier is None or (position.clues and position.clues[-1].solved):
        return None
    played, candidates = [clue.guess for clue in position.clues[turn:]], position.candidates
    if not played:
        return earlier
    if position.variant.odds.plausible:  # other words are plausible now
        return None
    if list(earlier.plays[candidates[0]][: len(played)]) != played:
        return None
    plays = {answer: earlier.plays[answer][len(played) :] for answer in candidates}
    if (vocabulary := position.variant.vocabulary) is not None:
        # A word that was on offer as a candidate may no longer be one.
        probes = {guess for guesses in plays.values() for guess in guesses} - plays.keys()
        if not probes <= vocabulary:
            return None
    return Plan(plays, position.guesses_left, position.cost_model, earlier.proven)


def _flawless(position: Position, opening: Opening) -> Plan | None:
    """A plan that no other can beat: a likeliest candidate that tells all the others apart."""
    if len(position.rows) > FEW_CANDIDATES or not (candidates := position.candidates):
        return None
    weights = position.cost_model.weights
    likeliest = [word for word in candidates if weights[word] == max(weights.values())]
    for guess in opening[:1] or likeliest:
        if len(position.part_sizes(guess)) == len(candidates):
            plays = {answer: list(dict.fromkeys([guess, answer])) for answer in candidates}
            return Plan(plays, position.guesses_left, position.cost_model, proven=True)
    return None


def tidy(position: Position, plan: Plan) -> Plan:
    """The plan, with other words in place of rude probes wherever that costs nothing."""
    publishable = position.variant.without_rude_probes
    plays = dict(plan.plays)
    for answer in [answer for answer in plays if publishable.avoid.intersection(plays[answer])]:
        node = position.under(publishable)
        for turn in range(len(plays[answer])):
            path = plays[answer][:turn]
            games = {word: plays[word][turn:] for word in node.candidates}
            rest = Plan(games, node.guesses_left, node.cost_model)
            is_rude = rest.opens_with_probe(publishable.avoid)
            other = Prover(Limit(TIDY_SECONDS)).search(node) if is_rude else None
            if other and other.cost == rest.cost:
                plays |= {word: [*path, *guesses] for word, guesses in other.plays.items()}
                break
            node = node.after(rest.guess, match(rest.guess, answer))
    return replace(plan, plays=plays)
