"""Pictures of results. This needs the [plot] extra."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordle_tui.ai.lab.bench import Result
from wordle_tui.ai.lab.openers import Opener
from wordle_tui.ai.model.plan import RankedGuess
from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import WordList

MOST_NAMED = 100  # rows; more would not be legible
GREEN = "#538d4e"


@contextmanager
def _picture(path: Path, width: float, height: float) -> Iterator[Figure]:
    # Do not read a $ in a name as a formula, nor warn of letters that the font lacks.
    with rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        figure = Figure(figsize=(width, height), layout="constrained")
        yield figure
        try:
            figure.savefig(path, dpi=120)
        except OSError as error:
            raise WordleError(f"Cannot write {path}: {error.strerror}") from None


def draw_distributions(path: Path, results: Sequence[Result]) -> None:
    with _picture(path, 9, 4.5) as figure:
        axes, width = figure.subplots(), 0.8 / len(results)
        beyond = max(result.max for result in results) + 2  # where the unsolved games stand
        bars = []
        for at, result in enumerate(results):
            counts = result.solved_in
            if result.unsolved:
                counts[beyond] = result.unsolved
            places = np.array(list(counts)) - 0.4 + (at + 0.5) * width
            bars.append(axes.bar(places, [100 * n / result.games for n in counts.values()], width))
        axes.legend(bars, [f"{result.strategy}: mean {result.mean:.3f}" for result in results])
        axes.set(title="Games by their length", xlabel="guesses", ylabel="% of games")
        _count_whole_numbers(axes)
        if any(result.unsolved for result in results):
            lengths = range(1, beyond - 1)
            axes.set_xticks([*lengths, beyond], [*map(str, lengths), "unsolved"])


def draw_spread(path: Path, openers: Sequence[Opener], words: WordList) -> None:
    """How many openers have each mean, and each worst case."""
    with _picture(path, 10, 4) as figure:
        by_mean, by_worst = figure.subplots(1, 2)
        in_order = sorted(openers, key=lambda opener: opener.mean)
        best, last = in_order[0], in_order[-1]
        by_mean.hist([opener.mean for opener in openers], bins="sqrt", color=GREEN, rwidth=0.9)
        ends = f"{words.show(best.word)} {best.mean:.3f} to {words.show(last.word)} {last.mean:.3f}"
        by_mean.set(title=f"By mean: {ends}", xlabel="mean guesses", ylabel="openers")
        counts = Counter(opener.max for opener in openers)
        by_worst.bar_label(by_worst.bar(list(counts), list(counts.values()), color=GREEN))
        by_worst.set(title="By worst case", xlabel="guesses in the longest game")
        _count_whole_numbers(by_worst)
        for axes in (by_mean, by_worst):
            axes.yaxis.set_major_locator(MaxNLocator(integer=True))


def draw_ranking(path: Path, ranking: Sequence[RankedGuess], games: int, words: WordList) -> None:
    with _picture(path, 6, 1.3 + 0.17 * min(len(ranking), MOST_NAMED)) as figure:
        axes, ranks = figure.subplots(), range(1, len(ranking) + 1)
        axes.plot([each.total / games for each in ranking], ranks, "o", color=GREEN)
        if len(ranking) <= MOST_NAMED:
            axes.set_yticks(ranks, [words.show(each.word) for each in ranking], fontsize=8)
        axes.set(title="The best next guesses", xlabel="mean guesses", ylim=(len(ranking) + 1, 0))
        axes.grid(alpha=0.3)


def draw_letters(path: Path, counts: Mapping[str, Sequence[int]]) -> None:
    """Plot the letters by place. `counts` has, for each letter, its words in each place."""
    grid = np.array(list(counts.values())).T
    with _picture(path, 1.5 + 0.42 * len(counts), 1.2 + 0.42 * len(grid)) as figure:
        axes = figure.subplots()
        axes.imshow(grid, cmap="Greens", vmin=0, vmax=1.5 * grid.max())
        for (place, letter), count in np.ndenumerate(grid):
            axes.text(letter, place, str(count), ha="center", va="center", fontsize=8)
        axes.set_xticks(range(len(counts)), list(counts))
        axes.set_yticks(range(len(grid)), [str(place + 1) for place in range(len(grid))])
        axes.set(title="Words with each letter in each place", ylabel="place")


def _count_whole_numbers(axes: Axes) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
