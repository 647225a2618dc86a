from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.lab.bench import checked_opening
from wordle_tui.ai.lab.compare import Comparison, Divergence, compare
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.registry import create_from_command_line
from wordle_tui.api.lab import Contrast
from wordle_tui.cli import options as o
from wordle_tui.cli.output import print_columns, print_json, progress
from wordle_tui.core.text import counted, printable
from wordle_tui.core.words import WordList


def command(
    first: Annotated[str, Argument(metavar="A", autocompletion=o.strategy_names)],
    second: Annotated[str, Argument(metavar="B", autocompletion=o.strategy_names)],
    opener: o.Openers = None,
    top: Annotated[
        int | None, Option(min=1, metavar="N", help="Show so many positions; 15 in the table.")
    ] = None,
    *,
    puzzle: o.WeighedPuzzle,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """Where in B's games strategy A would guess otherwise, and what B's guess costs there.

    A and B are names, package.module:Class, FILE.py:Class or exec:COMMAND. After either guess A
    plays on, so the costs add up to the difference between the two totals.
    """
    start, names = Position.of(puzzle.variant_in(vocabulary)), (first, second)
    opening, prover = checked_opening(start, opener), Prover(o.cores(jobs))
    o.check_weights(weights, list(names))
    one, other = (create_from_command_line(name, seed, weights, prover) for name in names)
    if any(each.would_search(start, opening or start.candidates[:1]) for each in (one, other)):
        o.ready_to_search(start.words.length, required=False)
    with progress() as update:
        found = compare(one, other, start, opening, lambda done: update(done, len(start.rows), ""))
    if json:
        print_json(asdict(Contrast.of(found, names, top)), start.words)
    else:
        _print_report(found, names, top or 15, start.words)


def _print_report(found: Comparison, names: tuple[str, str], top: int, words: WordList) -> None:
    for letter, name, plan in zip("AB", names, found.plans, strict=True):
        figures = f"a total of {plan.total:,}, {plan.losses:,} lost, at most {plan.worst}"
        print(f"{letter} is {printable(name)}: {figures}")
    if not found.partings:
        print("They never part ways")
        return
    print()
    header = ["after", "words", "A plays", "B plays", "cost", "lost"]
    print_columns(header, (_row(each, words) for each in found.partings[:top]))
    costs = [each.cost for each in found.partings]
    worse, better = [cost for cost in costs if cost > 0], [cost for cost in costs if cost < 0]
    print(
        f"\nThey part ways in {counted(len(costs), 'position')}. B's guess is worse in "
        f"{len(worse):,} and better in {len(better):,}."
    )
    print(f"A cost is in guesses over all games, if A plays on. They add up to {sum(costs):+,}.")


def _row(parting: Divergence, words: WordList) -> list[str]:
    clues = " ".join(f"{words.write(guess)}={pattern}" for guess, pattern in parting.clues)
    lost = parting.losses[1] - parting.losses[0]
    return [
        clues or "the start",
        f"{parting.candidates:,}",
        *map(words.show, parting.guesses),
        f"{parting.cost:+,}",
        f"{lost:+}" if lost else "",
    ]
