import math
import time
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from wordle_tui.ai.exact.tidy import tidy
from wordle_tui.ai.lab.checkpoint import Checkpoint
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position, locate
from wordle_tui.cli import cluster as dask
from wordle_tui.cli import options as o
from wordle_tui.cli.output import INTERRUPTED, note, on_interrupt, print_json, progress
from wordle_tui.core.errors import WordleError
from wordle_tui.core.files import read_text, write_text
from wordle_tui.core.letters import counted
from wordle_tui.core.tree import format_tree, verify_tree
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.paths import cache_folder

if TYPE_CHECKING:
    from wordle_tui.ai.exact.search import Search

SAVE_SECONDS = 2
# Where no plan wins every game, the one that wins most is a second search, and can be a long one.
# With more candidates than this and no --time-limit, it gets so many seconds in each run.
BEST_CHANCE_UP_TO, BEST_CHANCE_SECONDS = 100, 10


def command(
    clues: o.Clues = None,
    opener: Annotated[str | None, Option(metavar="WORD", help="Fix the next guess.")] = None,
    tree: Annotated[Path | None, Option(metavar="FILE", help="Write the decision tree.")] = None,
    verify: Annotated[
        Path | None, Option(metavar="FILE", help="Replay a tree instead of searching.")
    ] = None,
    time_limit: o.TimeLimit = math.inf,
    *,
    puzzle: o.Puzzle,
    vocabulary: o.Vocabulary = None,
    jobs: o.Jobs = None,
    cluster: o.Cluster = None,
    json: o.Json = False,
) -> None:
    """Prove the least total of guesses, from the start or after clues.

    After Ctrl+C, a time limit or a crash, the same command resumes the proof.
    """
    word_list = puzzle.word_list
    position = locate(puzzle.variant.speaking(vocabulary or "all"), o.read_clues(clues, word_list))
    if position.words is not word_list:
        note("No listed answer fits, so the candidates are the legal guesses that do")
    if any(clue.solved for clue in position.clues):
        raise WordleError("These clues have already solved the game")
    if not position.guesses_left:
        raise WordleError(
            f"These clues use up all {puzzle.rules.max_guesses} guesses: raise --max-guesses"
        )
    if verify:
        _verify(verify, position, json)
        return
    first = None if opener is None else listed_word(opener, word_list)
    if first and (reason := position.refusal(first)):
        raise WordleError(f"Cannot play {first}: {reason}")
    position = position.under(position.variant.offering(first))
    if tree and (tree.is_dir() or not tree.parent.is_dir()):
        raise WordleError(f"Cannot write {tree}: give a file in an existing folder")
    o.ready_to_search(word_list.length)
    search, interrupted = _search(position, first, time_limit, o.cores(jobs), cluster)
    plan = search.plan if search.progress.cannot_win_all else search.settle()
    if tree and plan and not search.progress.cannot_win_all:
        plan = plan if first else tidy(position, plan)
        mode = puzzle.rules.difficulty
        about = f"{word_list.length} letters, {mode} mode, limit {puzzle.rules.max_guesses}"
        about += ", familiar words" * (position.variant.vocabulary is not None)
        write_text(tree, format_tree(plan.plays, position.clues, f"{about}, total {plan.total}"))
    elif tree:
        note(f"{tree} was not written: no tree wins every game")
    if json:
        _print_json(search, plan)
    else:
        _print_report(search, plan)
    if interrupted:
        raise Exit(INTERRUPTED)


def _search(
    position: Position, first: str | None, seconds: float, jobs: int, cluster: str | None
) -> tuple["Search", bool]:
    from wordle_tui.ai.exact.progress import Progress
    from wordle_tui.ai.exact.search import Resources, Search

    task = position.variant.fingerprint, position.clues, first
    checkpoint = Checkpoint(cache_folder() / "proof.json", *task)
    saved = next((Progress(**fields["progress"]) for fields in checkpoint.read()), None)
    if saved:
        note("Resuming an earlier search")
    elif checkpoint.path.exists():
        note("The saved search is damaged or from another version, so this one starts afresh")
    workers = dask.connect(cluster) if cluster else nullcontext((None, jobs))
    with workers as (executor, slots), on_interrupt() as interrupted, progress() as update:
        search = Search(position, first, Resources(slots, cluster=executor), saved)
        saved_at = time.monotonic()
        deadline = saved_at + seconds

        def keep_going() -> bool:
            nonlocal saved_at, deadline
            now, plan = time.monotonic(), search.plan
            if now > saved_at + SAVE_SECONDS:
                checkpoint.replace({"progress": asdict(search.progress)})
                saved_at = time.monotonic()
            long_second_search = (
                search.progress.cannot_win_all and len(position.rows) > BEST_CHANCE_UP_TO
            )
            if long_second_search and deadline == math.inf:
                deadline = now + BEST_CHANCE_SECONDS
            update(
                *search.done,
                f"best so far: {position.words.show(plan.guess)} {plan.total:,}" if plan else "",
            )
            return now < deadline and not interrupted.is_set()

        try:
            search.run(keep_going)
        finally:
            kept = checkpoint.replace({"progress": asdict(search.progress)})
    if search.proven:
        checkpoint.delete()
    elif kept:
        what = "search for the most wins" if search.progress.cannot_win_all else "proof"
        note(f"Stopped before the {what} was done. Run the same command to resume.")
    return search, interrupted.is_set()


def _print_json(search: "Search", plan: Plan | None) -> None:
    impossible = search.progress.cannot_win_all
    shown = None if impossible else plan
    print_json(
        {
            "guess": shown and shown.guess,
            "total": shown and shown.total,
            "proven": search.proven or impossible,
            "lower_bound": None if impossible else search.lower_bound,
            "candidates": len(search.position.rows),
            # Beside "proven", a count of losses must be the least that there can be.
            "losses": None if impossible and not search.proven else plan and plan.losses,
        },
        search.position.words,
    )


def _print_report(search: "Search", plan: Plan | None) -> None:
    words = search.position.words
    games, limit = len(search.position.rows), search.position.rules.max_guesses
    among = " among familiar words" * (search.position.variant.vocabulary is not None)
    if search.progress.cannot_win_all:
        play = f"play that goes on with {words.show(search.first)}" if search.first else "play"
        print(f"Proven: no {play}{among} wins all {games:,} games within the limit of {limit}")
        if plan:
            which = "The best chance" if search.proven else "Unproven: the best chance so far"
            print(f"{which} is {words.show(plan.guess)}, which wins {games - plan.losses:,}")
    elif plan:
        status = (
            f"proven{among}"
            if search.proven
            else f"unproven; the least is {search.lower_bound:,} or more"
        )
        print(f"{_summary(plan, words)} ({status})")
        if plan.losses:
            print(f"It takes more than {limit} guesses in {counted(plan.losses, 'game')}")


def _verify(path: Path, position: Position, json: bool) -> None:
    text = read_text(path)
    try:
        plan = Plan(verify_tree(text, position.words, position.rules, position.clues), 0)
    except WordleError as error:
        raise WordleError(f"{path}: {error}") from None
    if json:
        print_json(
            {"guess": plan.guess, "total": plan.total, "proven": False, "valid": True},
            position.words,
        )
    else:
        print(f"The tree is valid. {_summary(plan, position.words)}")


def _summary(plan: Plan, words: WordList) -> str:
    games = len(plan.plays)
    return (
        f"{words.show(plan.guess)}: a total of {plan.total:,} over {counted(games, 'game')}, "
        f"mean {plan.total / games:.4f}, at most {max(map(len, plan.plays.values()))}"
    )
