"""`bench` and `compare`: playing strategies against every answer."""

import textwrap
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from random import Random
from typing import Annotated, Any

from typer import Argument, Exit, Option

from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.lab.bench import Replay, Result, checked_opening, deals, run, sum_up
from wordle_tui.ai.lab.compare import Comparison, Divergence, compare_strategies
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.registry import BEST, STRATEGIES
from wordle_tui.api import lab
from wordle_tui.cli import options as o
from wordle_tui.cli.exports import Figures, TreeFile, print_csv
from wordle_tui.cli.output import (
    INTERRUPTED,
    Update,
    note,
    print_columns,
    print_histogram,
    print_json,
    progress,
)
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import Rules
from wordle_tui.core.text import counted, printable
from wordle_tui.core.words import PastAnswer, WordList
from wordle_tui.files.days import read_day

DEFAULTS = ["eliminate", "frequency", "score", "minimax", "entropy", "partitions"]


def bench(
    strategy: o.Strategies = None,
    opener: o.Openers = None,
    games: Annotated[int | None, Option(help="Play a seeded sample of the answers.")] = None,
    plays: Annotated[bool, Option("--plays", help="Also give every game's guesses.")] = False,
    past: Annotated[
        Path | None, Option(metavar="FILE", help="Play the real puzzle's dated answers.")
    ] = None,
    since: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="With --past: the first day to play.")
    ] = None,
    no_history: Annotated[
        bool, Option("--no-history", help="With --past: hide the earlier answers.")
    ] = False,
    *,
    output: TreeFile,
    puzzle: o.WeighedPuzzle,
    mode: o.ModeOptions,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    figures: Figures,
) -> None:
    """Play strategies against every answer. Games go on past the limit, up to 20 guesses."""
    rules = puzzle.rules_for(mode.chosen)
    if past and o.given(mode):
        raise WordleError(f"--past cannot be played with {o.given(mode)[0]}")
    puzzle.check_mode(mode)
    start = Position.of(replace(puzzle.variant_in(vocabulary), rules=rules))
    opening = checked_opening(start, opener)
    if output.tree and (past or o.given(mode)):
        raise WordleError(f"There is no one tree with {'--past' if past else o.given(mode)[0]}")
    if output.tree and len(set(strategy or DEFAULTS)) > 1:
        raise WordleError("--tree needs one strategy: give -s NAME")
    if output.tree and games:
        raise WordleError("A tree needs every game: leave out --games")
    if not past and (since is not None or no_history):
        raise WordleError("--since and --no-history need --past FILE")
    known = o.Day(past).given_past(puzzle) or ()
    days = _days(known, since, games, seed) if past else []
    replay = Replay(() if no_history else known, puzzle.rules, vocabulary or "familiar", opening)
    answers = [word for word, _ in days] or deals(start, games, seed)
    o.check_weights(weights, strategy or [])
    names = strategy or ([BEST] if past else DEFAULTS)
    engine = Engine(Limit(jobs=o.cores(jobs)), seed, weights, trusted=names)
    players = {name: engine.strategy(name) for name in names}
    searches = any(player.would_search(start, opening) for player in players.values())
    if searches or (past and BEST in names):
        o.ready_to_search(start.words.length, required=False)

    def play(name: str, update: Update) -> Result:
        def advance(played: int) -> None:
            update(played, len(answers), name)

        advance(0)
        if past:
            return sum_up(name, replay.games(players[name], days), puzzle.rules, advance)
        return run(name, players[name], start, answers, opening, advance)

    finished: dict[str, Result] = {}
    try:
        with progress() as update:
            # Users' strategies go last, so that one which hangs holds up no other.
            for name in sorted(players, key=lambda name: name not in STRATEGIES):
                finished[name] = play(name, update)
    except KeyboardInterrupt:
        note(f"Stopped before {', '.join(name for name in players if name not in finished)} ended")
    results = [finished[name] for name in players if name in finished]
    if figures.plot and results:
        from wordle_tui.cli.plots import draw_distributions

        draw_distributions(figures.plot, results)
    if output.tree and results:
        output.write(results[0].plays, start, figures.json, results[0].strategy)
    with output.rest_of_the_output():
        if figures.json:
            hidden = () if plays else ("plays", "unsolved_plays")
            shown = [{k: v for k, v in asdict(r).items() if k not in hidden} for r in results]
            print_json({"results": shown}, start.words)
        elif figures.csv:
            (_print_games if plays else _print_figures)(results, start.words)
        elif results:
            _print_report(results, start.words, rules, plays)
            puzzle.note_the_weighing()
    if len(results) < len(players):
        raise Exit(INTERRUPTED)


def _days(
    past: Sequence[PastAnswer], since: str | None, games: int | None, seed: int
) -> list[PastAnswer]:
    first = date.min if since is None else read_day(since, "--since")
    if not (days := [each for each in past if each.day and each.day >= first]):
        span = f" from {first} on" if since else ""
        raise WordleError(f"--past has no dated answers{span}")
    if games is not None and not 1 <= games <= len(days):
        raise WordleError(f"The number of games must be 1 to {len(days):,}")
    return Random(seed).sample(days, games) if games else days


def _print_figures(results: list[Result], words: WordList) -> None:
    names = ["games", "total", "mean", "stdev", "wins", "guesses_per_win", "max", "seconds"]
    turns = range(1, max((result.max for result in results), default=0) + 1)
    print_csv(
        ["strategy", "opener", *names, *(f"in_{turn}" for turn in turns), "unsolved"],
        (
            [
                *(r.strategy, words.write(r.opener or ""), *(getattr(r, name) for name in names)),
                *(r.distribution.get(turn, 0) for turn in turns),
                r.unsolved,
            ]
            for r in results
        ),
    )


def _print_games(results: list[Result], words: WordList) -> None:
    unsolved = {r.strategy: set(r.unsolved_plays) for r in results}
    print_csv(
        ["strategy", "game", "length", "guesses", "unsolved"],
        (
            [
                *(r.strategy, words.write(key), len(guesses), " ".join(map(words.write, guesses))),
                1 if key in unsolved[r.strategy] else 0,
            ]
            for r in results
            for key, guesses in r.plays.items()
        ),
    )


def _print_report(results: list[Result], words: WordList, rules: Rules, plays: bool) -> None:
    limit = rules.max_guesses
    if not rules.mode.hidden_words:  # nobody is likely to reach its limit
        limit = min(limit, max(r.max for r in results))
    print_columns(
        ["strategy", "total", "opener", "mean", "stdev", "max", "wins", "per win", "time"],
        (
            [
                *(r.strategy, f"{r.total:,}", words.show(r.opener or "-")),
                *(f"{r.mean:.4f}", f"{r.stdev:.3f}", r.max, f"{r.win_rate:.2%}"),
                f"{r.guesses_per_win:.3f}" if r.guesses_per_win else "-",
                f"{r.seconds:.1f}s",
            ]
            for r in results
        ),
    )
    print()
    turns = range(max(1, rules.mode.hidden_words), limit + 1)
    print_columns(
        ["games won in", *map(str, turns), "more", "unsolved"],
        (
            [
                *(r.strategy, *(r.solved_in.get(turn, 0) for turn in turns)),
                sum(games for turn, games in r.solved_in.items() if turn > limit),
                r.unsolved,
            ]
            for r in results
        ),
    )
    for result in results:
        verdict = " (proven best)" if result.proven else ""
        print(f"\n{result.strategy}, {result.games:,} games{verdict}")
        _print_lengths(result)
        hardest = f"hardest: {words.show(*result.hardest)}"
        print(textwrap.fill(hardest, 80, initial_indent="  ", subsequent_indent=" " * 11))
        if plays:
            _print_plays(result, words)


def _print_lengths(result: Result) -> None:
    bars: dict[Any, int] = result.solved_in
    if result.unsolved:
        bars["X"] = result.unsolved
    print_histogram(bars)
    if result.unsolved:
        print(f"  X: stopped unsolved. The total and the mean count each as {result.max} guesses.")


def _print_plays(result: Result, words: WordList) -> None:
    unsolved = set(result.unsolved_plays)
    for key, guesses in result.plays.items():
        ending = " (unsolved)" if key in unsolved else ""
        print(f"  {words.write(key)}: {' '.join(map(words.write, guesses))}{ending}")


def compare(
    first: Annotated[str, Argument(metavar="A", autocompletion=o.strategy_names)],
    second: Annotated[str, Argument(metavar="B", autocompletion=o.strategy_names)],
    opener: o.Openers = None,
    top: Annotated[
        int | None,
        Option(min=1, metavar="N", help="How many positions to show. The table has 15 by default."),
    ] = None,
    *,
    puzzle: o.WeighedPuzzle,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """List the positions of B's games in which A would guess otherwise, with the cost of each.

    A and B are names, package.module:Class, FILE.py:Class or exec:COMMAND. After either guess A
    plays on, so the costs add up to the difference between the two totals.
    """
    start, names = Position.of(puzzle.variant_in(vocabulary)), (first, second)
    opening = checked_opening(start, opener)
    o.check_weights(weights, list(names))
    one, other = map(
        Engine(Limit(jobs=o.cores(jobs)), seed, weights, trusted=names).strategy, names
    )
    if any(each.would_search(start, opening or start.candidates[:1]) for each in (one, other)):
        o.ready_to_search(start.words.length, required=False)
    with progress() as update:
        found = compare_strategies(
            one, other, start, opening, lambda done: update(done, len(start.rows), "")
        )
    if json:
        print_json(asdict(lab.Comparison.of(found, names, top)), start.words)
    else:
        _print_comparison(found, names, top or 15, start.words)


def _print_comparison(found: Comparison, names: tuple[str, str], top: int, words: WordList) -> None:
    for letter, name, plan in zip("AB", names, found.plans, strict=True):
        figures = f"a total of {plan.total:,}, {plan.losses:,} lost, at most {plan.worst}"
        print(f"{letter} is {printable(name)}: {figures}")
    if not found.partings:
        print("They never part ways")
        return
    print()
    header = ["after", "words", "A plays", "B plays", "cost", "lost"]
    print_columns(header, (_divergence_row(each, words) for each in found.partings[:top]))
    costs = [each.cost for each in found.partings]
    worse, better = [cost for cost in costs if cost > 0], [cost for cost in costs if cost < 0]
    print(
        f"\nThey part ways in {counted(len(costs), 'position')}. B's guess is worse in "
        f"{len(worse):,} and better in {len(better):,}."
    )
    print(f"A cost is in guesses over all games, if A plays on. They add up to {sum(costs):+,}.")


def _divergence_row(parting: Divergence, words: WordList) -> list[str]:
    clues = " ".join(f"{words.write(guess)}={pattern}" for guess, pattern in parting.clues)
    lost = parting.losses[1] - parting.losses[0]
    return [
        clues or "the start",
        f"{parting.candidates:,}",
        *map(words.show, parting.guesses),
        f"{parting.cost:+,}",
        f"{lost:+}" if lost else "",
    ]
