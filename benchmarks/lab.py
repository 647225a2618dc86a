"""`bench`, `solve` and `openers`, each as a whole cold process."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.measure import command, report
from wordle_tui import load_words
from wordle_tui.ai.strategies.registry import STRATEGIES


def invented_words(count: int) -> list[str]:
    """The real words, and more that are spliced from them."""
    real, rng = load_words("classic").guesses, Random(0)
    words = dict.fromkeys(real)
    while len(words) < count:
        words[rng.choice(real)[:2] + rng.choice(real)[2:]] = None
    return list(words)


def own_strategy() -> float:
    """The seconds that the example in the manual takes."""
    page = (Path(__file__).parents[1] / "docs" / "python.md").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "smallest.py").write_text(page.split("```python")[1].split("```")[0])
        line = "bench", "-s", "smallest:Smallest", "--words", "classic"
        return command(*line, PYTHONPATH=folder).seconds


def main() -> None:
    report("bench, the manual's own strategy", own_strategy(), "s")
    usual = {}
    for name in STRATEGIES:
        usual[name] = run = command("bench", "-s", name, "--words", "classic")
        report(f"bench {name}: total {run.output['results'][0]['total']}", run.seconds, "s")
    for name in ("frequency", "minimax", "entropy", "partitions"):
        run = command("bench", "-s", name, "--words", "full")
        report(f"bench {name} on full: total {run.output['results'][0]['total']}", run.seconds, "s")
        report("  its peak memory", run.megabytes, "MB")
    for clues in ([], ["audio=YBBBB"], ["crane=BYBBG", "sloth=BBYBB"], ["guans=GGGGB"]):
        seconds = median(command("solve", *clues).seconds for _ in range(5))
        report(f"solve {' '.join(clues)}", seconds, "s")
    with tempfile.TemporaryDirectory() as folder:
        answers, guesses, words = Path(folder, "a"), Path(folder, "g"), invented_words(41_021)
        answers.write_text("\n".join(Random(0).sample(words, 7321)))
        guesses.write_text("\n".join(words))
        large = command("bench", "-s", "entropy", "--words", answers, "--guesses", guesses)
    report("ten times the matrix: time", large.seconds / usual["entropy"].seconds, "x")
    report("ten times the matrix: memory", large.megabytes / usual["entropy"].megabytes, "x")
    run = command("openers", "--all", "--words", "classic")
    best = run.output["openers"][0]
    report(f"openers --all: best {best['word']} {best['total']}", run.seconds, "s")


if __name__ == "__main__":
    main()
