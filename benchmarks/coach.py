"""Grading and drills: python -m benchmarks.coach [PAST-ANSWERS-FILE]

The games are a simulated player's, who varies the opener and plays an everyday word that fits.
With a file of dated past answers they are also played on its last days, and graded by those odds.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.measure import command, percentile, report
from wordle_tui import eliminate, load_words, match
from wordle_tui.ai.exact.compiling import load_or_compile
from wordle_tui.files.past import read_past
from wordle_tui.records.drills import DrillSpec
from wordle_tui.session.drilling import Drilling, Phase
from wordle_tui.session.session import Session, SessionConfig
from wordle_tui.session.worker import GAME_LIMIT, EngineWorker
from wordle_tui.store.games import Store

GAMES, DRILLS, THINKING_SECONDS = 1000, 30, 1.0
WORDS = load_words()


def simulated(answer: str, rng: Random) -> list[str]:
    guesses, left = [rng.choice([w for w in WORDS.answers if len(set(w)) == 5])], WORDS.answers
    while guesses[-1] != answer:
        left = eliminate(left, guesses[-1], match(guesses[-1], answer))
        guesses.append(rng.choice(left) if left and len(guesses) < 5 else answer)
    return guesses


def noted(answer: str, rng: Random) -> str:
    guesses = simulated(answer, rng)
    return f"{' '.join(guesses)} {len(guesses)}/6"


def grading(name: str, lines: list[str], *options: object) -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as file:
        print(*lines, sep="\n", file=file, flush=True)
        run = command("coach", "--games", file.name, *options)
    report(f"grade {run.output['games']:,} games, {name}", run.seconds, "s")


async def drills(kind: str, search_seconds: float) -> None:
    session = Session(
        SessionConfig(WORDS),
        Store(),
        EngineWorker(GAME_LIMIT._replace(seconds=search_seconds)),
        rng=Random(0),
    )
    spec = DrillSpec(kind, opener="slate", size=DRILLS)
    drilling, waits, verdicts = Drilling(session, spec), [], []
    drilling.enter()
    await drilling.settled("drill")
    while drilling.state.phase is Phase.ASKING:
        await asyncio.sleep(THINKING_SECONDS)
        drilling.take("blimp")
        for step, times in (drilling.submit, verdicts), (drilling.go_on, waits):
            began = time.perf_counter()
            step()
            await drilling.settled("drill")
            times.append(1000 * (time.perf_counter() - began))
    name = f"{kind}, {'with' if search_seconds else 'without'} [exact]"
    report(f"next drill, slowest: {name}", max(waits[:-1]), "ms")
    report(f"verdict, 95th percentile: {name}", percentile(verdicts, 95), "ms")
    session.close()


def main() -> None:
    load_or_compile(WORDS.length, lambda: None)
    rng = Random(0)
    undated = [noted(rng.choice(WORDS.answers), rng) for _ in range(GAMES)]
    grading("equal odds", undated, "--words", "modern", "--vocabulary", "familiar")
    grading("real odds", undated)
    for path in map(Path, sys.argv[1:]):
        days = [each for each in read_past(path, print) if each.day][-GAMES:]
        grading("with past answers", [f"{day} {noted(w, rng)}" for w, day in days], "--past", path)
    for kind in "opening", "trap", "probe", "last":
        for search_seconds in 30, 0:
            asyncio.run(drills(kind, search_seconds))


if __name__ == "__main__":
    main()
