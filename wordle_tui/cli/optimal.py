"""`optimal`: proving the best play, or verifying a tree."""

import math
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from wordle_tui.ai.exact.progress import Goal
from wordle_tui.ai.exact.prover import Prover, tidy
from wordle_tui.ai.lab.proof import Proof, check_open, checked_goal
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.cli import options as o
from wordle_tui.cli.exports import Figures, TreeFile, plot_ranking, print_ranking
from wordle_tui.cli.output import INTERRUPTED, note, print_json
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import ONE_BOARD
from wordle_tui.core.text import counted
from wordle_tui.core.words import WordList
from wordle_tui.files.io import read_text
from wordle_tui.files.trees import verify_tree
from wordle_tui.system import cache_folder

if TYPE_CHECKING:
    from wordle_tui.ai.exact.search import Search


class Objective(StrEnum):
    TOTAL = "total"
    WORST = "worst"


def optimal(
    clues: o.Clues = None,
    opener: o.Openers = None,
    top: Annotated[
        int | None, Option(min=1, metavar="N", help="Rank the N best next guesses.")
    ] = None,
    objective: Annotated[
        Objective,
        Option(help="Minimise the total of guesses, or first the longest game and then the total."),
    ] = Objective.TOTAL,
    verify: Annotated[
        Path | None, Option(metavar="FILE", help="Replay a tree instead of searching.")
    ] = None,
    time_limit: o.TimeLimit = math.inf,
    *,
    given: o.Given,
    output: TreeFile,
    puzzle: o.WeighedPuzzle,
    day: o.Day,
    vocabulary: o.Vocabulary = None,
    jobs: o.Jobs = None,
    cluster: o.Cluster = None,
    figures: Figures,
) -> None:
    """Prove the least total of guesses, from the start or after clues.

    With --past or --date it is about the real puzzle, with its odds, and in familiar words.
    After Ctrl+C, a time limit or a crash, the same command resumes the proof.
    """
    if verify:
        searching = "opener", "top", "objective", "time_limit", "vocabulary", "jobs", "cluster"
        given.refuse("with --verify, which searches nothing", *searching)
        if output.tree and output.tree.resolve() == verify.resolve():
            raise WordleError(f"--tree would overwrite {verify}: choose another file")
    if cluster:
        given.refuse("with --cluster, whose workers decide that", "jobs")
    position = o.read_position(clues, _variant(puzzle, day, vocabulary))
    check_open(position)
    if (figures.csv or figures.plot) and (verify or not top):
        raise WordleError("--csv and --plot show a ranking: they need a search with --top N")
    if verify and position.variant.odds.is_real:
        raise WordleError("--verify needs a list, as any word can be the real puzzle's answer")
    if verify:
        _verify(verify, position, output, figures.json)
        return
    goal = checked_goal(position, opener, top or 0, objective)
    position = position.under(position.variant.offering(*goal.opening))
    o.ready_to_search(position.words.length)
    from wordle_tui.cli.searching import run_search

    search, interrupted = run_search(position, goal, time_limit, o.cores(jobs), cluster)
    proof = Proof.of(search)
    if search.proven and search.plan and not goal.least_worst:
        plan = replace(search.plan, proven=True)
        Prover(folder=cache_folder()).remember(position, plan, goal.opening)
    if figures.plot:
        plot_ranking(figures.plot, proof.ranking, position)
    if output.tree and proof.plays:
        plan = Plan(proof.plays, position.guesses_left, position.cost_model)
        if goal == Goal() and proof.covered == proof.candidates:
            plan = tidy(position, plan)
        output.write(plan.plays, position, figures.json)
    elif output.tree:
        note(f"{output.tree} was not written: no tree wins every game")
    with output.rest_of_the_output():
        _print(search, proof, figures)
    if interrupted:
        raise Exit(INTERRUPTED)


def _variant(puzzle: o.Puzzle, day: o.Day, vocabulary: str | None) -> Variant:
    if not day.past and day.date is None:
        return puzzle.variant_in(vocabulary)
    day.check_date(puzzle, ONE_BOARD)
    return day.variant(puzzle, vocabulary).with_rude_probes


def _print(search: "Search", proof: Proof, figures: Figures) -> None:
    position, top = search.position, search.goal.top
    if figures.json:
        fields = asdict(replace(proof, plays={}))
        del fields["plays"]
        if not top:
            del fields["ranking"]
        print_json(fields, position.words)
        return
    if top:
        print_ranking(proof.ranking, position, figures.csv)
    say = note if figures.csv else print
    if top and not search.proven:
        say(f"Unproven: only {counted(search.progress.checked, 'guess', 'guesses')} tried so far")
    elif top and len(proof.ranking) < top:
        say("No other guess " + ("tells anything" if proof.losses else "can win every game"))
    for line in _report(search):
        say(line)


def _report(search: "Search") -> list[str]:
    position, goal, plan = search.position, search.goal, search.plan
    words, games, limit = position.words, len(position.rows), position.rules.max_guesses
    among = "" if position.variant.vocabulary is None else " among familiar words"
    play = f"play that goes on with {words.show(*goal.opening)}" if goal.opening else "play"
    lines = []
    if search.progress.cannot_win_all:
        lines.append(
            f"Proven: no {play}{among} wins all {games:,} games within the limit of {limit}"
        )
        if plan:
            which = "The best chance" if search.proven else "Unproven: the best chance so far"
            lines.append(f"{which} is {words.show(plan.guess)}, which wins {games - plan.losses:,}")
    elif plan:
        least = f"unproven; the least is {search.lower_bound:,} or more"
        status = f"proven{among}" if search.proven else least
        lines.append(f"{_summary(plan, words, goal.opening)} ({status})")
        if goal.least_worst and (too_few := search.progress.limit - 1) >= max(1, len(goal.opening)):
            more = "more " if position.clues else ""
            within = counted(too_few, f"{more}guess", f"{more}guesses")
            lines.append(f"Proven: no {play}{among} wins every game within {within}")
        if plan.losses:
            lines.append(f"It takes more than {limit} guesses in {counted(plan.losses, 'game')}")
        lines += _assumptions(position)
        if search.progress.is_rounded:
            lines.append("The search rounded the weights to eight figures, so that wins come first")
    return lines


def _assumptions(position: Position) -> list[str]:
    cost_model, lines = position.cost_model, []
    if (covered := len(cost_model.weights)) < len(position.rows):
        chance = position.chances[position.by_chance[:covered]].sum()
        likeliest = f"the {covered:,} likeliest of {len(position.rows):,} words"
        lines.append(f"That is for {likeliest}, which have {chance:.1%} of the chance")
    if cost_model.given_loss:
        lines.append(f"A lost game counts as {cost_model.loss:,} more guesses")
    return lines


def _verify(path: Path, position: Position, output: TreeFile, json: bool) -> None:
    text = read_text(path)
    try:
        plays = verify_tree(text, position.words, position.rules, position.clues)
    except WordleError as error:
        raise WordleError(f"{path}: {error}") from None
    plan = Plan(plays, 0, position.cost_model)
    if output.tree:
        output.write(plan.plays, position, json)
    with output.rest_of_the_output():
        if json:
            fields = {
                "guess": plan.guess,
                "total": plan.total,
                "mean": plan.mean,
                "worst": plan.worst,
            }
            print_json({**fields, "proven": False, "valid": True}, position.words)
        else:
            print(f"The tree is valid. {_summary(plan, position.words)}")


def _summary(plan: Plan, words: WordList, opening: tuple[str, ...] = ()) -> str:
    games = len(plan.plays)
    total = "total" if plan.cost_model.weight == games else "weighted total"
    return (
        f"{words.show(*opening or [plan.guess])}: a {total} of {plan.total:,} over "
        f"{counted(games, 'game')}, mean {plan.mean:.4f}, at most {plan.worst}"
    )
