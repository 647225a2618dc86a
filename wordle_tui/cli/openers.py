import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from enum import StrEnum
from multiprocessing import active_children, parent_process
from operator import attrgetter
from threading import Thread
from typing import Annotated

from typer import Argument, Exit, Option

from wordle_tui.ai.lab.openers import Opener, Sweep, shortlist
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.registry import create
from wordle_tui.cli import cluster as dask
from wordle_tui.cli import options as o
from wordle_tui.cli.output import INTERRUPTED, note, print_json, print_table, progress
from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.paths import cache_folder


class Sort(StrEnum):
    MEAN = "mean"
    TOTAL = "total"
    WIN_RATE = "win_rate"
    SCORE = "score"
    MAX = "max"
    WORD = "word"


def command(
    openers: Annotated[list[str] | None, Argument(metavar="[WORD]...")] = None,
    strategy: o.OneStrategy = "frequency",
    everything: Annotated[bool, Option("--all", help="Try every answer as the opener.")] = False,
    probes: Annotated[bool, Option("--all-guesses", help="Try every legal guess.")] = False,
    top: Annotated[
        int | None, Option(min=1, help="Show so many of the best and worst; 10 in the table.")
    ] = None,
    sort: Annotated[
        Sort | None, Option(help="What makes an opener good; by default losing no game, then mean.")
    ] = None,
    *,
    puzzle: o.Puzzle,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    cluster: o.Cluster = None,
    json: o.Json = False,
) -> None:
    """Rank first words by playing each against every answer. An interrupted sweep resumes."""
    start = Position.of(puzzle.variant.speaking(vocabulary or "all"))
    o.check_weights(weights, [strategy])
    create(strategy, seed, weights)  # a bad name is reported before any worker starts
    chosen = [listed_word(word, start.words) for word in openers or []]
    if everything or probes:
        chosen += start.legal_guesses if probes else start.words.answers
    elif not chosen:
        chosen = shortlist(start)
        note(f"Playing a shortlist of {len(chosen)} openers; --all plays every answer")
    chosen = list(dict.fromkeys(chosen))
    results: list[Opener] = []
    sweep = Sweep(start, strategy, seed, weights and weights.absolute())
    workers = dask.connect(cluster) if cluster else _processes(min(len(chosen), o.cores(jobs)))
    try:
        with workers as (pool, slots), progress() as update:
            for result in sweep.run(chosen, pool, slots, cache_folder()):
                results.append(result)
                update(len(results), len(chosen), start.words.show(result.word))
    except KeyboardInterrupt:
        note(f"Stopped after {len(results):,} openers. Run the same command to resume.")
        raise Exit(INTERRUPTED) from None
    results.sort(key=lambda result: (result.total, result.word))
    if sort:
        results.sort(key=attrgetter(sort), reverse=sort in (Sort.WIN_RATE, Sort.SCORE))
    else:
        results.sort(key=sweep.standing)
    if json:
        print_json({"openers": [asdict(result) for result in results[:top]]}, start.words)
    else:
        _print_report(results, start.words, top or 10, puzzle.rules.max_guesses)


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    pool = ProcessPoolExecutor(jobs, initializer=_serve_the_parent)
    try:
        yield pool, jobs
    except BrokenExecutor:
        raise WordleError(
            "A worker process died, perhaps for want of memory. Run the same command to resume."
        ) from None
    finally:
        for worker in active_children():  # after Ctrl+C, a task may have minutes left to run
            worker.terminate()
        pool.shutdown()


def _serve_the_parent() -> None:
    """Leave Ctrl+C to the parent, and end with it, however it ends."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def _print_report(results: list[Opener], words: WordList, top: int, limit: int) -> None:
    turns = [f"by {turn}" for turn in range(2, limit)]
    header = ["opener", "rank", "score", "total", "mean", "wins", "max", *turns]
    rows = [
        [
            *(words.show(r.word), rank, f"{r.score:.1f}", f"{r.total:,}", f"{r.mean:.4f}"),
            *(f"{r.win_rate:.2%}", r.max, *(f"{share:.1%}" for share in r.solved_by[1:-1])),
        ]
        for rank, r in enumerate(results, start=1)
    ]
    if len(rows) <= 2 * top:
        print_table(header, rows)
        return
    print("Best")
    print_table(header, rows[:top])
    print("\nWorst")
    print_table(header, reversed(rows[-top:]))
