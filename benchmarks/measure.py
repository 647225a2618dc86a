"""What the benchmarks share. Run each from the project's folder: python -m benchmarks.NAME"""

import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tests.terminal import WORDLE


class Run(NamedTuple):
    output: Any
    seconds: float
    megabytes: float  # at the peak


def command(*args: object, **variables: str) -> Run:
    """One whole `wordle-tui ... --json` process, with nothing remembered from earlier runs."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output:
        began, megabytes = time.perf_counter(), 0.0
        process = subprocess.Popen(
            [WORDLE, *map(str, args), "--json"],
            stdout=output,
            env=os.environ | {"WORDLE_TUI_HOME": home} | variables,
        )
        # Not by `wait4`, whose peak is never less than that of the process that started it.
        while process.poll() is None:
            megabytes = max(megabytes, peak_megabytes(process.pid))
            time.sleep(0.01)
        seconds = time.perf_counter() - began
        output.seek(0)
        return Run(json.load(output), seconds, megabytes)


def peak_megabytes(pid: int) -> float:
    """The most memory that a process has held so far. It is 0 once the process has ended."""
    found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0.0


def report(name: str, value: float, unit: str) -> None:
    print(f"{name:<52}{value:>10.3f} {unit}", flush=True)


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]
