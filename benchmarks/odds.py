"""Advice for the real puzzle, on days that its odds were not fitted to, and its speed.

python -m benchmarks.odds PAST_ANSWERS [--days 365] [--hard]
"""

import argparse
import math
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

from benchmarks.coach import WORDS, simulated
from benchmarks.measure import command, percentile, report
from scripts.fit_odds import fit, read_dated
from wordle_tui import Clue, Position, Rules, match
from wordle_tui.ai.analysis import Question
from wordle_tui.ai.coach.grading import best_guess, grade_guess
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import SMALL_MEMO, Limit
from wordle_tui.ai.exact.compiling import load_or_compile
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.lab.bench import Replay
from wordle_tui.ai.model.evaluation import best_estimates
from wordle_tui.ai.model.odds import RealOdds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.core.game import Game
from wordle_tui.core.words import PastAnswer, before

REFIT_DAYS = 30
# What the player knows of the earlier answers: all but so many days, or nothing.
KNOWLEDGE = {"every earlier answer": 0, "a list half a year old": 182, "no history": None}


def month(past: list[PastAnswer], rules: Rules, stale: int | None, seconds: float, at: int):
    known = () if stale is None else past[: at - stale] if stale else past
    replay = Replay(known, rules, fit=fit(past[:at]))
    advice = Optimal(Prover(Limit(seconds, 1, SMALL_MEMO)))
    return [len(guesses) for *_, guesses in replay.games(advice, past[at : at + REFIT_DAYS])]


def means(past: list[PastAnswer], days: int, rules: Rules) -> None:
    starts = range(len(past) - days, len(past), REFIT_DAYS)
    with ProcessPoolExecutor() as pool:
        for name, stale in KNOWLEDGE.items():
            estimated, proven = (
                [*chain.from_iterable(pool.map(partial(month, past, rules, stale, s), starts))]
                for s in (0, math.inf)
            )
            error, lost = stdev(proven) / days**0.5, sum(n > 6 for n in proven)
            report(f"{name}: ± {error:.2f}, {lost} lost", sum(proven) / days, "")
            gains = [one - other for one, other in zip(estimated, proven, strict=True)]
            report(f"  saved by the search: ± {stdev(gains) / days**0.5:.3f}", fmean(gains), "")


def proofs(past: list[PastAnswer], days: int, source: Path) -> None:
    """On every fifth day, with the game's own budget, after any familiar opener."""
    rng, times, own, losses, errors, turns = Random(0), [], [], [], [], []
    for number, (answer, day) in enumerate(past[-days::5]):
        history = before(past, day) if number % 2 else ()
        start = Position.of(Variant.real_for_player(Rules(), None, day, history))
        engine, opener = Engine(Limit(30, 2, SMALL_MEMO)), rng.choice(start.legal_guesses)
        prover = engine.prover
        second = start.after(opener, match(opener, answer))
        began = time.perf_counter()
        best = best_guess(second, prover)
        times.append(time.perf_counter() - began)
        assert best.exact
        (estimated,) = best_estimates(second, 1)
        losses.append(grade_guess(second, estimated.word, prover, best).cost)
        errors.append(abs(estimated.to_go - best.to_go))
        began = time.perf_counter()
        assert prover.search(start, opener).proven
        own.append(time.perf_counter() - began)
        guesses = simulated(answer, rng)
        *_, review = engine.review(Game(WORDS, answer, Rules(), guesses), start.variant)
        turns += [turn.grade.proven for turn in review.turns[1:]]
    report(f"the best second guess, median of {len(times)}", median(times), "s")
    report("  95th percentile", percentile(times, 95), "s")
    report("  what the estimate's word loses, in a thousand games", 1000 * fmean(losses), "guesses")
    report("  the estimate's largest error", max(errors), "guesses")
    report("the value of that opener, median", median(own), "s")
    report("  slowest", max(own), "s")
    report(f"turns after the first without a proof, of {len(turns)}", turns.count(False), "")
    for name, known in ("with past answers", ["--past", source]), ("with none", []):
        run = command("optimal", "--date", past[-1].day, *known)
        assert run.output["proven"]
        report(f"the day's best opener {name}: {run.output['guess']}", run.seconds, "s")


def speed(past: list[PastAnswer], days: int, source: Path) -> None:
    """Every hint in games that open with a common word, and then follow the advice."""
    firsts, proofs, openers = [], [], ("adieu", "audio", "house", "stare", "crane", "slate")
    for number, (answer, day) in enumerate(past[-days:]):
        history = before(past, day) if number % 12 < 6 else ()
        variant = Variant.real(
            Rules(), RealOdds(day, history)
        ).in_familiar_words.without_rude_probes
        clues, guess = (), openers[number % 6]
        while guess != answer:
            clues, heard = (*clues, Clue(guess, match(guess, answer))), []
            began = time.perf_counter()
            hint = Engine().analyse(
                Question(variant, (clues,), "optimal", elsewhere=True),
                lambda hint, heard=heard: heard.append((time.perf_counter(), hint.proven)),
                search=False,
            )
            firsts.append(heard[0][0] - began)
            proofs += [when - began for when, proven in heard if proven][:1]
            guess = hint.suggestions[0].word
    for name, times in ("hint", firsts), ("proof", proofs):
        report(f"{name}, median of {len(times)}", 1000 * median(times), "ms")
        report("  99th percentile", 1000 * percentile(times, 99), "ms")
        report("  slowest", 1000 * max(times), "ms")
    for clues in [], ["crane=BBBBB"], ["slate=YYYBY"], ["slate=YYBGB"], ["--past", source]:
        seconds = median(command("solve", *clues).seconds for _ in range(5))
        report(f"a cold solve {clues[0] if clues else ''}", seconds, "s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("past", type=Path)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--hard", action="store_true")
    options = parser.parse_args()
    past = read_dated(options.past)
    load_or_compile(5)
    speed(past, options.days, options.past)
    proofs(past, options.days, options.past)
    means(past, options.days, Rules(options.hard))


if __name__ == "__main__":
    main()
