"""How well the model predicts real days: python -m benchmarks.people FOLDER

It is judged on the folder's days that come after those it was fitted to.
"""

import json
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.measure import report
from scripts.people_data import GUESSES, read_days
from wordle_tui.ai.people.forecast import forecast
from wordle_tui.ai.people.player import WEIGHTS_FILE
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.rules import Rules


def timed_shares(rules: Rules, word: str) -> tuple[tuple[float, ...], float]:
    began = time.perf_counter()
    return forecast(bundled(DEFAULT), rules, word).shares, time.perf_counter() - began


def judge(name: str, predicted: np.ndarray, real: np.ndarray) -> None:
    errors = (predicted - real) @ GUESSES
    report(f"{name}: error in a day's mean", float(np.sqrt(np.mean(errors**2))), "")
    report("  of which bias", float(errors.mean()), "")
    if predicted.ndim > 1:
        report("  correlation", np.corrcoef(predicted @ GUESSES, real @ GUESSES)[0, 1], "")
    report("  distance between the distributions", abs(predicted - real).sum(axis=1).mean() / 2, "")


def main() -> None:
    fitted_until, days = (
        json.loads(WEIGHTS_FILE.read_text())["fitted until"],
        read_days(Path(sys.argv[1])),
    )
    earlier = [day for day in days if str(day.day) <= fitted_until]
    later = [day for day in days if str(day.day) > fitted_until and day.word in bundled(DEFAULT)]
    if not later:
        sys.exit("The model was fitted to all of these days. Fit it with --hold-out.")
    print(f"{len(later)} days after {fitted_until}")
    for mode in "normal", "hard":
        with ProcessPoolExecutor() as pool:
            work = partial(timed_shares, Rules(hard=mode == "hard"))
            shares, seconds = zip(*pool.map(work, [day.word for day in later]), strict=True)
        real = np.array([getattr(day, mode) for day in later])
        judge(mode, np.array(shares), real)
        report("  one forecast, median", median(seconds), "s")
        if earlier:
            judge("  a constant", np.mean([getattr(day, mode) for day in earlier], axis=0), real)


if __name__ == "__main__":
    main()
