"""The exact search: against Alex Selby's solver, on second turns, and on whole proofs.

python -m benchmarks.exact [peers] [turns] [proofs] [others] [lengths] [full] [--selby PATH]

With NUMBA_CPU_NAME=haswell and an empty NUMBA_CPU_FEATURES, the search uses AVX2 alone.
"""

import argparse
import gc
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.measure import Run, command, percentile, report
from wordle_tui import Position, Rules, load_words
from wordle_tui.ai.exact import LARGE_MEMO, SMALL_MEMO, Limit
from wordle_tui.ai.exact.compiling import compile_here
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.exact.tasks import Effort, KernelTasks
from wordle_tui.core.clues import parse_clue

CLASSIC = load_words("classic")
UNNAMED = replace(CLASSIC, name="copy")  # so that no shipped tree answers for the search
SPACED_OPENERS = CLASSIC.guesses[::200]
# What to solve, and the total that it must give.
ROWS = [
    ("salet", False, 7920),
    ("salet", True, 8122),
    ("crane", False, 7930),
    ("raise", False, 8014),
    ("house=BBBBY", False, 949),
    ("audio=YBBBB", False, 1307),
    ("refute", False, 7921),
]
PROOFS = [("classic", 7920), ("likely", 11219)]
OTHERS = [
    ("--words classic --hard", 8122),
    ("--words modern", 7883),
    ("--words modern --hard", 8097),
    ("--words classic --objective worst", 7920),
    ("--words likely --hard", 11627),
]
LENGTHS = [("--length 4", 6056), ("--length 6", 12695), ("--length 7", 14744)]


def ours(work: str, hard: bool, total: int, jobs: int) -> float:
    """Search time, with an empty memo. As for the peer, building the matrix is not counted."""
    words, began = UNNAMED, time.perf_counter()
    if work == "refute":
        solver = KernelTasks(Position(words), LARGE_MEMO // 2)
        ranks = [at for at, (word, _) in enumerate(solver.ranked()) if word in SPACED_OPENERS]
        with ThreadPoolExecutor(jobs) as pool:
            costs = pool.map(
                lambda at: solver.try_guesses(range(at, at + 1), total, Effort()).cost, ranks
            )
            assert min(costs) >= total
            assert len(ranks) == len(SPACED_OPENERS)
    else:
        clues, first = ([parse_clue(work, 5)], []) if "=" in work else ([], [work])
        verdict = Prover(Limit(jobs=jobs)).search(Position(words, Rules(hard), clues), *first)
        assert (verdict.proven, verdict.total) == (True, total)
    return time.perf_counter() - began


def selby(binary: Path, work: str, hard: bool, total: int) -> float:
    """The whole process, less the time that it takes to start."""
    with tempfile.TemporaryDirectory() as folder:
        lists = {"a": CLASSIC.guesses, "h": CLASSIC.answers, "openers": SPACED_OPENERS}
        for name, words in lists.items():
            Path(folder, name).write_text("\n".join(words) + "\n")

        def run(*args: str) -> float:
            began, line = (
                time.perf_counter(),
                [binary.resolve(), "-aa", "-hh", *(["-H"] if hard else []), *args],
            )
            subprocess.run(line, cwd=folder, check=True, capture_output=True)
            return time.perf_counter() - began

        task = ["-topeners", f"-b{total}"] if work == "refute" else [f"-w{work.replace('=', '.')}"]
        return run(*task) - run("-wsalet.GGGBB")


def peers(binary: Path | None) -> None:
    ratios = []
    print(f"{'work':<18}{'1 core':>8}{'2 cores':>9}{'Selby':>8}")
    for row in ROWS:
        times = [median(ours(*row, jobs) for _ in range(5)) for jobs in (1, 2)]
        name = f"{row[0]} hard" if row[1] else row[0]
        line = f"{name:<18}{times[0]:>8.3f}{times[1]:>9.3f}"
        if binary:
            theirs = selby(binary, *row)
            ratios.append([theirs / seconds for seconds in times])
            line += f"{theirs:>8.1f}  {ratios[-1][0]:.0f}x, {ratios[-1][1]:.0f}x"
        print(line, flush=True)
    for cores, column in enumerate(zip(*ratios, strict=True), start=1):
        print(
            f"{cores} core(s): {geometric_mean(column):.1f} times faster; least {min(column):.1f}"
        )


def turns() -> None:
    times = []
    for opener in ("adieu", "audio", "house", "stare", "crane", "raise"):
        for part in Position(load_words()).partition(opener):
            began = time.perf_counter()
            assert Prover(Limit(jobs=2, memory=SMALL_MEMO)).search(part).proven  # as in the game
            times += [time.perf_counter() - began] * len(part.rows)
    report("second guess proven, in 95% of games", percentile(times, 95), "s")
    report("second guess proven, in all", max(times), "s")


def proofs() -> None:
    def timed(name: str, *args: object, **variables: str) -> Run:
        run = command("optimal", *args, **variables)
        assert run.output["proven"]
        report(f"{name}: {run.output['guess']} {run.output['total']}", run.seconds, "s")
        return run

    with tempfile.TemporaryDirectory() as cache:
        timed("the first search, with compiling", "mound=BGGGG", NUMBA_CACHE_DIR=cache)
    seconds = {}
    for name, total in PROOFS:
        run = timed(name, "--words", name)
        assert run.output["total"] == total
        report("  its peak memory", run.megabytes, "MB")
        seconds[name] = run.seconds
    top = timed("the best 100 on classic", "--words", "classic", "--top", 100)
    report("  against the whole proof", top.seconds / seconds["classic"], "x")


def commands(lines: list[tuple[str, int]]) -> None:
    for line, total in lines:
        run = command("optimal", *line.split())
        assert (run.output["proven"], run.output["total"]) == (True, total)
        report(line, run.seconds, "s")
        report("  its peak memory", run.megabytes, "MB")


def full(seconds: int) -> None:
    run = command("optimal", "--words", "full", "--time-limit", seconds)
    report(f"optimal on full, opening {run.output['guess']}", run.seconds, "s")
    report("  total", run.output["total"], "")
    report("  games past six guesses", run.output["losses"], "")
    report("  its peak memory", run.megabytes, "MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--selby", type=Path, help="the path of his compiled solver")
    parser.add_argument("--seconds", type=int, default=590, help="the time limit for full")
    options = parser.parse_args()
    compile_here(5)
    compile_here(6)  # longer words have a kernel of their own
    gc.set_threshold(50_000)  # as the command does
    for words in (CLASSIC, load_words()):
        Position(words).arrays.matrix()
    parts = {
        "peers": lambda: peers(options.selby),
        "turns": turns,
        "proofs": proofs,
        "others": lambda: commands(OTHERS),
        "lengths": lambda: commands(LENGTHS),
        "full": lambda: full(options.seconds),
    }
    for part in options.parts or parts:
        parts[part]()


if __name__ == "__main__":
    main()
