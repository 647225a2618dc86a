"""Running the exact search from the command line: with progress, Ctrl+C and a checkpoint."""

import math
import time
from contextlib import nullcontext
from dataclasses import asdict

from wordle_tui.ai.exact.progress import Goal, Progress
from wordle_tui.ai.exact.search import Search
from wordle_tui.ai.exact.tasks import Resources
from wordle_tui.ai.lab.checkpoint import Checkpoint
from wordle_tui.ai.model.position import Position
from wordle_tui.cli.output import note, on_interrupt, progress
from wordle_tui.cli.workers import connect
from wordle_tui.system import cache_folder

SAVE_SECONDS = 2
# Where no plan wins every game, the one that wins most is a second search, and can be a long one.
# With more candidates than this and no --time-limit, it gets so many seconds in each run.
BEST_CHANCE_UP_TO, BEST_CHANCE_SECONDS = 100, 10


def run_search(
    position: Position, goal: Goal, seconds: float, jobs: int, cluster: str | None
) -> tuple[Search, bool]:
    """The search as it ended, and whether Ctrl+C ended it."""
    checkpoint = _checkpoint(position, goal)
    saved = next((Progress(**fields["progress"]) for fields in checkpoint.read()), None)
    if saved:
        note("Resuming an earlier search")
    elif checkpoint.path.exists():
        note("The saved search is damaged or from another version, so this one starts afresh")
    workers = connect(cluster) if cluster else nullcontext((None, jobs))
    with workers as (executor, slots), on_interrupt() as interrupted, progress() as update:
        search = Search(position, goal, Resources(slots, cluster=executor), saved)
        saved_at = time.monotonic()
        deadline = saved_at + seconds

        def keep_going() -> bool:
            nonlocal saved_at, deadline
            now, plan = time.monotonic(), search.plan
            if now > saved_at + SAVE_SECONDS:
                checkpoint.replace({"progress": vars(search.progress)})
                saved_at = time.monotonic()
            long_second_search = (
                search.progress.cannot_win_all and len(position.rows) > BEST_CHANCE_UP_TO
            )
            if long_second_search and deadline == math.inf:
                deadline = now + BEST_CHANCE_SECONDS
            best = f"best so far: {position.words.show(plan.guess)} {plan.total:,}" if plan else ""
            within = f"within {search.progress.limit}; " if goal.least_worst else ""
            update(*search.done, within + best)
            return now < deadline and not interrupted.is_set()

        try:
            search.run(keep_going)
        finally:
            kept = checkpoint.replace({"progress": vars(search.progress)})
    if search.proven:
        checkpoint.delete()
    elif kept:
        what = "search for the most wins" if search.progress.cannot_win_all else "proof"
        note(f"Stopped before the {what} was done. Run the same command to resume.")
    return search, interrupted.is_set()


def _checkpoint(position: Position, goal: Goal) -> Checkpoint:
    return Checkpoint(
        cache_folder() / "proof.json",
        variant=position.variant.fingerprint,
        clues=[f"{guess}={pattern}" for guess, pattern in position.clues],
        **asdict(goal),
    )
