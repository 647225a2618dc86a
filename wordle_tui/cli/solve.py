from dataclasses import asdict
from typing import Annotated

from typer import Option

from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.advice import Advice
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.strategies.registry import BEST, create
from wordle_tui.cli import options as o
from wordle_tui.cli.output import capitals, note, print_json, print_table
from wordle_tui.core.letters import counted
from wordle_tui.session.hints import Question, best_hint, first_hint

WORDS_SHOWN = 60


def command(
    clues: o.Clues = None,
    strategy: o.ChosenStrategy = None,
    top: Annotated[int, Option(min=1, help="How many guesses to suggest.")] = 5,
    interactive: Annotated[
        bool, Option("--interactive", "-i", help="Open the solver screen.")
    ] = False,
    time_limit: o.TimeLimit = 30,
    *,
    puzzle: o.Puzzle,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """The candidates and best next guesses, from the clues of a game played anywhere.

    Without -s it answers at once: proven on the shipped trees, and otherwise an estimate.
    -s optimal searches for the proof.
    """
    word_list, rules = puzzle.word_list, puzzle.rules
    given = o.read_clues(clues, word_list)
    if interactive:
        from wordle_tui.cli.launch import launch, open_session
        from wordle_tui.screens.solver import SolverScreen

        session = open_session(
            word_list, rules, [strategy] if strategy else [], weights, seed, jobs
        )
        launch(session, on_top=SolverScreen(session, given))
        return
    o.check_weights(weights, [strategy or ""])
    question = Question(
        puzzle.variant.polite, tuple(given), strategy or BEST, elsewhere=True, count=top
    )
    player = create(question.strategy, seed, weights, Prover(o.cores(jobs), seconds=time_limit))
    hint = first_hint(question, player)
    if strategy and hint.advice and hint.advice.claims and not hint.advice.proven:
        o.ready_to_search(word_list.length, required=False)
        hint = best_hint(hint, player)
    advice = hint.advice
    assert advice
    position, widened, unlisted = advice.position, hint.widened, list(hint.unlisted)
    if widened:
        note("No listed answer fits, so these are the legal guesses that do, common words first")
    if not position.guesses_left and not any(clue.solved for clue in given):
        note(f"These clues use up all {puzzle.max_guesses} guesses; the advice is for playing on")
    if json:
        print_json(
            {
                "candidates": position.candidates,
                "widened": widened,
                "proven": advice.proven,
                "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
                "unlisted": unlisted,
            }
        )
    elif any(clue.solved for clue in given):
        print(f"Solved: the word is {capitals(position.candidates)}")
    else:
        _print_candidates(position, unlisted)
        _print_advice(advice)


def _print_candidates(position: Position, unlisted: list[str]) -> None:
    candidates = position.candidates
    print(counted(len(candidates), "candidate"))
    shown, per_line = candidates[:WORDS_SHOWN], 78 // (position.words.length + 1)
    for start in range(0, len(shown), per_line):
        print(f"  {capitals(shown[start : start + per_line])}")
    if len(candidates) > len(shown):
        print(f"  and {len(candidates) - len(shown):,} more (--json lists them all)")
    if unlisted:
        print(f"Common words that fit but are no listed answer: {capitals(unlisted[:10])}")
    print()


def _print_advice(advice: Advice) -> None:
    print_table(
        ["guess", "words left", "worst case", "wins now"],
        (
            [capitals([s.word]), f"{s.expected_left:.1f}", s.worst_case, f"{s.win_chance:.1%}"]
            for s in advice.suggestions
        ),
    )
    best = capitals([advice.suggestions[0].word])
    if advice.plan and advice.proven:
        plan, games = advice.plan, len(advice.plan.plays)
        print(f"\n{best} is proven best: {plan.total / games:.3f} more guesses on average")
        if plan.losses:
            print(f"No play wins every game; this one wins {games - plan.losses} of {games}")
    elif advice.claims:
        how = f"; -s {BEST} searches for a proof" if advice.can_sharpen else ""
        print(f"\n{best} is an estimate{how}")
        if (risky := advice.plan) and risky.losses:
            print(f"It does not win every game: it loses {risky.losses} of {len(risky.plays)}")
