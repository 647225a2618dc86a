"""Reading the public records of how people did. docs/people.md gives their source.

people-results.csv  date, word, the players in normal_1 to normal_6 and normal_lost; likewise hard
people-guesses.csv  date, turn, guess and share, for the commonest guesses of some days
people-openers.csv  guess and share
"""

import csv
from collections import defaultdict
from datetime import date
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordle_tui.ai.model.patterns import Array

OUTCOMES = ("1", "2", "3", "4", "5", "6", "lost")
GUESSES = np.arange(1, len(OUTCOMES) + 1)  # that each outcome counts as
HELD_OUT = 160  # the last days, which `--hold-out` leaves for judging


class Day(NamedTuple):
    day: date
    word: str
    normal: Array  # the share of each of `OUTCOMES`
    hard: Array
    guesses: dict[int, dict[str, float]]  # on some days, the commonest at each turn


def read_days(folder: Path) -> list[Day]:
    guesses: dict[str, dict[int, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    if (path := folder / "people-guesses.csv").exists():
        for row in _rows(path):
            guesses[row["date"]][int(row["turn"])][row["guess"]] = float(row["share"])
    return [
        Day(
            date.fromisoformat(row["date"]),
            row["word"],
            _shares(row, "normal"),
            _shares(row, "hard"),
            dict(guesses[row["date"]]),
        )
        for row in _rows(folder / "people-results.csv")
    ]


def read_openers(folder: Path) -> dict[str, float]:
    return {row["guess"]: float(row["share"]) for row in _rows(folder / "people-openers.csv")}


def _shares(row: dict[str, str], mode: str) -> Array:
    counts = np.array([float(row[f"{mode}_{outcome}"]) for outcome in OUTCOMES])
    return counts / counts.sum()


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))
