import textwrap
from dataclasses import asdict
from typing import Annotated

from typer import Exit, Option

from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.lab import bench
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.registry import STRATEGIES, create
from wordle_tui.cli import options as o
from wordle_tui.cli.output import (
    INTERRUPTED,
    capitals,
    note,
    print_histogram,
    print_json,
    print_table,
    progress,
)

DEFAULTS = ["eliminate", "frequency", "score", "minimax", "entropy", "partitions"]


def command(
    strategy: o.Strategies = None,
    opener: Annotated[str | None, Option(metavar="WORD", help="Fix the first guess.")] = None,
    games: Annotated[int | None, Option(help="Play a seeded sample of the answers.")] = None,
    plays: Annotated[bool, Option("--plays", help="Also give every game's guesses.")] = False,
    *,
    puzzle: o.Puzzle,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """Play strategies against every answer. Games go on past the limit, up to 20 guesses."""
    start = Position.of(puzzle.variant)
    first = None if opener is None else o.listed_word(opener, start.words)
    answers = bench.sample(start.words, games, seed)
    o.check_weights(weights, strategy or [])
    prover = Prover(o.cores(jobs))
    players = {name: create(name, seed, weights, prover) for name in strategy or DEFAULTS}
    if any(player.would_search(start, first) for player in players.values()):
        o.ready_to_search(start.words.length, required=False)
    finished: dict[str, bench.Result] = {}
    try:
        with progress() as update:
            # A user's own go last, so that one which hangs holds up no other.
            for name in sorted(players, key=lambda name: name not in STRATEGIES):
                update(0, len(answers), name)
                advance = lambda played, name=name: update(played, len(answers), name)  # noqa: E731
                finished[name] = bench.run(name, players[name], start, answers, first, advance)
    except KeyboardInterrupt:
        note(f"Stopped before {', '.join(name for name in players if name not in finished)} ended")
    results = [finished[name] for name in players if name in finished]
    if json:
        hidden = () if plays else ("plays",)
        print_json(
            {"results": [{k: v for k, v in asdict(r).items() if k not in hidden} for r in results]}
        )
    elif results:
        _print_report(results, puzzle.max_guesses, plays)
    if len(results) < len(players):
        raise Exit(INTERRUPTED)


def _print_report(results: list[bench.Result], limit: int, plays: bool) -> None:
    print_table(
        ["strategy", "total", "opener", "mean", "stdev", "max", "wins", "per win", "time"],
        (
            [
                *(r.strategy, f"{r.total:,}", capitals([r.opener or "-"])),
                *(f"{r.mean:.4f}", f"{r.stdev:.3f}", r.max, f"{r.wins / r.games:.2%}"),
                f"{r.guesses_per_win:.3f}" if r.guesses_per_win else "-",
                f"{r.seconds:.1f}s",
            ]
            for r in results
        ),
    )
    print()
    turns = range(1, limit + 1)
    print_table(
        ["games won in", *map(str, turns), "more"],
        (
            [
                *(r.strategy, *(r.distribution.get(turn, 0) for turn in turns)),
                sum(games for turn, games in r.distribution.items() if turn > limit),
            ]
            for r in results
        ),
    )
    for result in results:
        print(f"\n{result.strategy}, {result.games:,} games")
        print_histogram(result.distribution)
        hardest = f"hardest: {capitals(result.hardest)}"
        print(textwrap.fill(hardest, 80, initial_indent="  ", subsequent_indent=" " * 11))
        for answer, guesses in result.plays.items() if plays else ():
            print(f"  {answer}: {' '.join(guesses)}")
