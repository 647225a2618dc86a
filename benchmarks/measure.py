"""What the benchmarks share. Run each from the project's folder: python -m benchmarks.NAME"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from tests.terminal import WORDLE


class Run(NamedTuple):
    output: Any
    seconds: float
    megabytes: float  # at the peak


def command(*args: object, **variables: str) -> Run:
    """One whole `wordle-tui ... --json` process, with nothing remembered from earlier runs."""
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        process = subprocess.Popen(
            [WORDLE, *map(str, args), "--json"],
            stdout=subprocess.PIPE,
            env=os.environ | {"WORDLE_TUI_HOME": home} | variables,
        )
        output = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
        return Run(json.loads(output), time.perf_counter() - began, usage.ru_maxrss / 1000)


def report(name: str, value: float, unit: str) -> None:
    print(f"{name:<52}{value:>10.3f} {unit}", flush=True)


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]
