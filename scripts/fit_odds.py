"""Fit the odds to a dated list of past answers: python -m scripts.fit_odds FILE"""

import json
import math
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from wordle_tui.ai.model.odds import FIT_FILE, FIT_VERSION, KINDS, REST, Fit, traits
from wordle_tui.core.words import PastAnswer
from wordle_tui.files.past import read_past

HALF_LIFE_DAYS = 180
UNSEEN = 0.25  # days that are credited to what has never happened, so that nothing is impossible
RARER = [step / 20 for step in range(1, 21)]


def fit(past: Sequence[PastAnswer]) -> Fit:
    """The numbers under which these days, in order, are likeliest. Recent ones count for more."""
    last_used, unused = {}, Counter(traits().values())
    kinds, likelihood = [UNSEEN] * len(KINDS), dict.fromkeys(RARER, 0.0)
    days = []  # each one's date and weight, and its answer's age if that is an old one
    for word, day in past:
        weight = 0.5 ** ((past[-1].day - day).days / HALF_LIFE_DAYS)
        days.append((day, weight, day - last_used[word] if word in last_used else None))
        if word not in last_used:
            kind, steps = traits()[word]
            kinds[kind] += weight
            for rarer in RARER:
                total = sum(size * rarer**s for (k, s), size in unused.items() if k == kind)
                likelihood[rarer] += weight * math.log(rarer**steps / total)
            unused[kind, steps] -= 1
        last_used[word] = day
    repeats = [(day, weight, age) for day, weight, age in days if age]
    began = repeats[0][0] if repeats else None
    since = sum(weight for day, weight, _ in days if began and day >= began)
    # A first repeat is no proof of one every day, so a week without any is added.
    share = sum(weight for _, weight, _ in repeats) / (since + 7) if repeats else 0
    early = sum(weight for _, weight, age in repeats if age <= REST) + UNSEEN
    late = sum(weight for _, weight, age in repeats if age > REST) + UNSEEN
    rested_days = max(1, len(past) - REST.days)
    return Fit(
        shares=tuple(round(each / sum(kinds), 5) for each in kinds),
        rarer=max(RARER, key=likelihood.get),
        repeats_began=began,
        repeats=round(share, 5),
        early_repeats=round(UNSEEN / (sum(weight for _, weight, _ in days) - since), 5),
        unrested=round(min(1, early / REST.days / (late / rested_days)), 5),
    )


def read_dated(path: Path) -> list[PastAnswer]:
    return [each for each in read_past(path, print) if each.day and each.word in traits()]


if __name__ == "__main__":
    numbers = {"version": FIT_VERSION, **asdict(fit(read_dated(Path(sys.argv[1]))))}
    FIT_FILE.write_text(json.dumps(numbers, indent=1, default=str) + "\n")
    print(FIT_FILE.read_text())
