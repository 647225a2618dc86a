"""`openers`, `pairs` and `letters`: choosing what to open with."""

import time
from collections import Counter
from dataclasses import asdict
from enum import StrEnum
from operator import attrgetter
from typing import Annotated

from typer import Argument, Exit, Option

from wordle_tui.ai.exact.book import shipped_ranking
from wordle_tui.ai.lab.openers import Opener, Sweep, best_first, shortlist
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.names import is_program
from wordle_tui.ai.strategies.registry import create_from_command_line
from wordle_tui.cli import options as o
from wordle_tui.cli.exports import Figures, plot_ranking, print_csv, print_ranking
from wordle_tui.cli.output import (
    INTERRUPTED,
    note,
    on_interrupt,
    print_columns,
    print_json,
    progress,
)
from wordle_tui.cli.workers import connect, processes
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import counted
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.system import cache_folder


class Sort(StrEnum):
    MEAN = "mean"
    TOTAL = "total"
    WIN_RATE = "win_rate"
    SCORE = "score"
    MAX = "max"
    WORD = "word"


def openers(
    openers: Annotated[list[str] | None, Argument(metavar="[WORD]...")] = None,
    strategy: o.OneStrategy = "frequency",
    everything: Annotated[bool, Option("--all", help="Try every answer as the opener.")] = False,
    probes: Annotated[bool, Option("--all-guesses", help="Try every legal guess.")] = False,
    best: Annotated[
        bool,
        Option(
            "--best", help="List the proven best openers that come with the game, without playing."
        ),
    ] = False,
    top: Annotated[
        int | None,
        Option(min=1, help="How many of the best and worst to show. The table has 10 by default."),
    ] = None,
    sort: Annotated[
        Sort | None,
        Option(
            help="Sort by this figure. By default, openers that lose no game come first, by "
            "their mean."
        ),
    ] = None,
    within: Annotated[
        int | None, Option(min=1, metavar="N", help="Sort by the share won within N guesses.")
    ] = None,
    *,
    given: o.Given,
    puzzle: o.WeighedPuzzle,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    cluster: o.Cluster = None,
    figures: Figures,
) -> None:
    """Rank first words by playing each against every answer. An interrupted sweep resumes."""
    start = Position.of(puzzle.variant_in(vocabulary))
    if best:
        if openers or everything or probes or sort or within:
            raise WordleError("--best plays nothing: leave out the words, --all and any sorting")
        playing = "strategy", "weights", "seed", "jobs", "cluster"
        given.refuse("with --best, which plays nothing", *playing)
        _show_shipped(start, top, figures)
        return
    if within and (sort or within > start.rules.max_guesses):
        raise WordleError(f"--within takes a number up to {start.rules.max_guesses}, and no --sort")
    if cluster:
        given.refuse("with --cluster, whose workers decide that", "jobs")
    o.check_weights(weights, [strategy])
    if cluster and is_program(strategy):
        raise WordleError("A program runs only on this machine: leave out --cluster")
    # A bad name is reported before any worker starts.
    player = create_from_command_line(strategy, seed, weights)
    chosen = [listed_word(word, start.words) for word in openers or []]
    if everything or probes:
        chosen += start.legal_guesses if probes else start.words.answers
    elif not chosen:
        chosen = shortlist(start)
        note(f"Playing a shortlist of {len(chosen)} openers; --all plays every answer")
    chosen = list(dict.fromkeys(chosen))
    if any(player.would_search(start, (word,)) for word in chosen):
        o.ready_to_search(start.words.length, required=False)
    results: list[Opener] = []
    sweep = Sweep(start, strategy, seed, weights and weights.absolute())
    workers = connect(cluster) if cluster else processes(min(len(chosen), o.cores(jobs)))
    try:
        with workers as (pool, slots), progress() as update:
            for result in sweep.run(chosen, pool, slots, cache_folder()):
                results.append(result)
                update(len(results), len(chosen), start.words.show(result.word))
    except KeyboardInterrupt:
        advice = " Run the same command to resume." if sweep.can_resume else ""
        note(f"Stopped after {len(results):,} openers.{advice}")
        raise Exit(INTERRUPTED) from None
    results = _sorted(best_first(results, strategy), sort, within)
    if figures.plot:
        from wordle_tui.cli.plots import draw_spread

        draw_spread(figures.plot, results, start.words)
    if figures.json:
        print_json({"openers": [asdict(result) for result in results[:top]]}, start.words)
    elif figures.csv:
        _print_csv(results[:top], start)
    else:
        _print_report(results, start.words, top or 10, puzzle.rules.max_guesses)
        puzzle.note_the_weighing()


def _sorted(results: list[Opener], sort: Sort | None, within: int | None) -> list[Opener]:
    if within:
        return sorted(results, key=lambda result: -result.solved_by[within - 1])
    if sort:
        by_mean = sorted(results, key=attrgetter("mean", "word"))
        return sorted(by_mean, key=attrgetter(sort), reverse=sort in (Sort.WIN_RATE, Sort.SCORE))
    return results


def _show_shipped(start: Position, top: int | None, figures: Figures) -> None:
    if not (ranking := shipped_ranking(start.variant)[:top]):
        raise WordleError(
            "No ranking is shipped for this list and these rules: run wordle-tui optimal --top N"
        )
    if figures.plot:
        plot_ranking(figures.plot, ranking, start)
    if figures.json:
        print_json({"ranking": [asdict(each) for each in ranking], "proven": True})
    else:
        print_ranking(ranking, start, figures.csv)
        say = note if figures.csv else print
        say("Proven: each total is the least, and no other opener does better")


def _print_csv(results: list[Opener], start: Position) -> None:
    names = ["score", "total", "mean", "win_rate", "max", "proven"]
    turns = [f"by_{turn + 1}" for turn in range(start.rules.max_guesses)]
    rows = (
        [start.words.write(each.word), *attrgetter(*names)(each), *each.solved_by, each.unsolved]
        for each in results
    )
    print_csv(["word", *names, *turns, "unsolved"], rows)


def _print_report(results: list[Opener], words: WordList, top: int, limit: int) -> None:
    turns = [f"by {turn}" for turn in range(2, limit)]
    header = ["opener", "rank", "score", "total", "mean", "wins", "max", *turns]
    rows = [_row(result, rank, words) for rank, result in enumerate(results, start=1)]
    if len(rows) <= 2 * top:
        print_columns(header, rows)
    else:
        print("Best")
        print_columns(header, rows[:top])
        print("\nWorst")
        print_columns(header, reversed(rows[-top:]))
    if any(result.proven for result in results):
        print("\n* proven: no play after that opener does better")
    else:
        print("\nNo total is proven to be the least for its opener. With -s optimal they can be.")


def _row(result: Opener, rank: int, words: WordList) -> list[object]:
    star = "*" if result.proven else ""
    return [
        words.show(result.word),
        rank,
        f"{result.score:.1f}",
        f"{star}{result.total:,}",
        f"{result.mean:.4f}",
        f"{result.win_rate:.2%}",
        result.max,
        *(f"{share:.1%}" for share in result.solved_by[1:-1]),
    ]


def pairs(
    top: Annotated[int, Option(min=1, metavar="N", help="How many pairs to list.")] = 10,
    time_limit: o.TimeLimit = 30,
    *,
    puzzle: o.Puzzle,
    vocabulary: o.Vocabulary = None,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """Search for the best two words to open with, whatever the first one's clue.

    Each total is exact, for the best play after the pair. It says whether every pair was covered.
    """
    start = Position.of(puzzle.variant.with_vocabulary(vocabulary or "all"))
    words, games = start.words, len(start.rows)
    if start.rules.difficulty.limits_guesses or start.guesses_left < 2:
        raise WordleError("A fixed pair needs normal mode, and two guesses or more")
    o.ready_to_search(words.length)
    from wordle_tui.ai.exact.pairs import PairSearch
    from wordle_tui.ai.exact.tasks import Resources

    search, began = PairSearch(start, top, Resources(o.cores(jobs))), time.monotonic()
    with on_interrupt() as interrupted, progress() as update:

        def keep_going() -> bool:
            spent = time.monotonic() - began
            remark = ""
            if search.best:
                best = search.best[0]
                remark = f"best so far: {words.show(*best.words)} {best.total:,}"
            update(spent, time_limit, remark)
            return spent < time_limit and not interrupted.is_set()

        search.run(keep_going)
    if json:
        pairs = [pair._asdict() for pair in search.best]
        print_json(
            {"pairs": pairs, "exhaustive": search.exhaustive, "solved": search.solved}, words
        )
    else:
        rows = (
            [words.show(*p.words), rank, f"{p.total:,}", f"{p.total / games:.4f}", p.losses]
            for rank, p in enumerate(search.best, start=1)
        )
        print_columns(["pair", "rank", "total", "mean", "losses"], rows)
        if search.exhaustive:
            among = "" if start.variant.vocabulary is None else " among familiar words"
            print(f"\nThe search was exhaustive: these are proven the best{among}")
        else:
            print(f"\nNot exhaustive: these are the best of {search.solved:,} promising pairs.")
            print("A longer --time-limit tries more.")
    if interrupted.is_set():
        raise Exit(INTERRUPTED)


def letters(clues: o.Clues = None, *, given: o.Given, puzzle: o.Puzzle, figures: Figures) -> None:
    """How many answers have each letter in each place; after clues, how many candidates do."""
    given.refuse("here, as the rules change no count", "hard", "strict", "max_guesses")
    words = puzzle.word_list
    candidates = o.read_position(clues, puzzle.variant).candidates
    in_place = [Counter(letters) for letters in zip(*candidates, strict=True)]
    anywhere = Counter(letter for word in candidates for letter in set(word))
    commonest = sorted(anywhere, key=lambda letter: (-anywhere[letter], letter))
    places = {letter: [counts[letter] for counts in in_place] for letter in commonest}
    header = ["letter", "words", *(str(place + 1) for place in range(words.length))]
    if figures.plot:
        from wordle_tui.cli.plots import draw_letters

        draw_letters(figures.plot, {words.show(letter): places[letter] for letter in commonest})
    if figures.json:
        letters = [{"letter": c, "words": anywhere[c], "places": places[c]} for c in commonest]
        print_json({"candidates": len(candidates), "letters": letters})
    elif figures.csv:
        header[2:] = (f"place_{number}" for number in header[2:])
        print_csv(header, ([c, anywhere[c], *places[c]] for c in commonest))
    else:
        rows = ([words.show(c), *(f"{n:,}" for n in (anywhere[c], *places[c]))] for c in commonest)
        print_columns(header, rows)
        print(f"\nOf {counted(len(candidates), 'word')}: those with the letter, and in each place")
