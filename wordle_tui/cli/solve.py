"""`solve`: advice on a game played anywhere."""

from dataclasses import asdict, replace
from typing import Annotated

from typer import Option

from wordle_tui.ai.analysis import Analysis, Question, Suggestion
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.strategies.registry import BEST
from wordle_tui.api.advice import Solution, guesses_to_rate
from wordle_tui.cli import options as o
from wordle_tui.cli.launch import launch, open_session
from wordle_tui.cli.output import note, print_json, print_report
from wordle_tui.core.clues import open_boards, parse_boards, parse_clue
from wordle_tui.core.game import Clues
from wordle_tui.core.matcher import Clue, fitting
from wordle_tui.core.modes import ADVERSARY, host_reply
from wordle_tui.core.rules import ONE_BOARD
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.messages.hints import analysis_report, figures_table
from wordle_tui.session.session import Session, SessionConfig
from wordle_tui.system import cache_folder

WORDS_SHOWN = 60


def solve(
    clues: o.Clues = None,
    strategy: o.ChosenStrategy = None,
    top: Annotated[int, Option(min=1, help="How many guesses to suggest.")] = 5,
    rate: Annotated[
        list[str] | None, Option(metavar="WORD", help="Rate this guess too. Repeatable.")
    ] = None,
    interactive: Annotated[
        bool, Option("--interactive", "-i", help="Open the solver screen.")
    ] = False,
    time_limit: o.TimeLimit = 30,
    adversary: o.Adversary = False,
    boards: o.Boards = 1,
    *,
    given: o.Given,
    puzzle: o.WeighedPuzzle,
    day: o.Day,
    vocabulary: o.Vocabulary = None,
    weights: o.Weights = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """The candidates and best next guesses, from the clues of a game played anywhere.

    Without --words it is about the real puzzle, with its odds, and in familiar words.
    With --boards, a clue has a pattern for each unsolved board: crane=BYBBG,BBBBB.
    It answers at once, with an estimate if need be. With -s optimal it searches for a proof.
    """
    notes: list[str] = []
    if interactive:
        puzzle.check_playable()
    word_list = puzzle.load(notes.append) if interactive else puzzle.word_list
    mode = o.ModeOptions(adversary, boards).chosen
    rules = puzzle.rules_for(mode)
    if adversary:
        given.refuse("with --adversary", "interactive", "past", "jobs")
    if boards > 1:
        given.refuse("with --boards, which needs no search", "time_limit", "jobs")
        given.refuse("with --boards, which is not the real puzzle", "past")
    if interactive:
        given.refuse("with --interactive", "rate", "odds", "top", "time_limit", "json")
    if boards > 1 or not interactive:  # the screen keeps a game of any list under its day
        day.check_date(puzzle, mode)
    puzzle.check_mode(o.ModeOptions(adversary, boards))
    if boards > 1:
        by_board = parse_boards(clues or [], boards, word_list)
    else:
        rows = _replies(clues or [], word_list) if adversary else o.read_clues(clues, word_list)
        by_board = (tuple(rows),)
    if interactive:
        names, past = (strategy,) if strategy else (), day.given_past(puzzle)
        config = SessionConfig(
            word_list, rules, names, given_past=past, exact_list=not puzzle.is_real, notes=notes
        )
        _open_the_screen(open_session(config, weights, seed, jobs), by_board, day, vocabulary)
        return
    o.check_weights(weights, [strategy or ""])
    variant = day.variant(puzzle, vocabulary, mode)
    asked = open_boards(by_board) if boards > 1 else by_board
    question = Question(variant, asked, strategy or BEST, elsewhere=not adversary, top=top)
    named = guesses_to_rate(rate or [], question)
    limit = Limit(time_limit, o.cores(jobs))
    engine = Engine(limit, seed, weights, trusted=[question.strategy], folder=cache_folder())
    analysis = (
        _analyse(engine, question, named, search=bool(strategy))
        if any(c is not None for c in asked)
        else None
    )
    rated = [engine.rate(analysis, word) for word in named] if analysis else []
    if json:
        print_json(_as_json(analysis, rated, by_board, is_whole=bool(puzzle.words)), word_list)
    elif analysis:
        _print(analysis, rated)
    else:
        print("Every board is solved")


def _analyse(engine: Engine, question: Question, named: list[str], search: bool) -> Analysis:
    """Analyse the position, and print a note on anything unusual about it."""
    analysis = engine.analyse(question, search=False)
    position, rules, best = analysis.positions[0], question.variant.rules, engine.strategy(BEST)
    search = search and analysis.claims_best and not analysis.proven and rules.mode == ONE_BOARD
    if engine.prover.limit.seconds and (
        search or any(best.would_search(position, (w,)) for w in named)
    ):
        o.ready_to_search(position.words.length, required=False)
    if analysis.widened and question.variant.odds.is_real:
        note("No listed answer fits: the word is off the original list")
    elif analysis.widened:
        note("No listed answer fits, so these are the legal guesses that do, common words first")
    if not (position.guesses_left or question.is_solved or rules.mode == ADVERSARY):
        note(f"These clues use up all {rules.max_guesses} guesses; the advice is for playing on")
    return engine.analyse(question) if search and analysis.can_refine else analysis


def _as_json(
    analysis: Analysis | None, rated: list[Suggestion], boards: tuple[Clues, ...], is_whole: bool
) -> dict[str, object]:
    """The result for `--json`.

    `analysis` is None if several boards are all solved. Slurs are listed only if `is_whole`.
    """
    solution = (
        Solution.of(analysis, rated)
        if analysis
        else Solution([], {}, False, False, [], None, [], [])
    )
    if len(boards) == 1:
        return asdict(solution)
    found = []
    for at, clues in enumerate(boards):
        if analysis and (words := analysis.by_board[at]):
            named = list(words) if is_whole else analysis.words.without_slurs(words)
            found.append({"candidates": named, "solved": False})
        else:
            found.append({"candidates": [clues[-1].guess], "solved": True})
    return asdict(solution) | {"boards": found}


def _print(analysis: Analysis, rated: list[Suggestion]) -> None:
    count = WORDS_SHOWN if analysis.variant.odds.is_equal else WORDS_SHOWN // 2
    # No search is under way, and a note has already said why there can be none.
    print_report(analysis_report(replace(analysis, can_refine=False, obstacle=""), at_least=count))
    if analysis.can_refine:
        print(f"-s {BEST} searches for a proof")
    if rated:
        print()
        print_report([figures_table(analysis, rated, "rated")])


def _open_the_screen(
    session: Session, boards: tuple[Clues, ...], day: o.Day, vocabulary: str | None
) -> None:
    from wordle_tui.screens.activities import SolverScreen
    from wordle_tui.session.solver import Solver

    if chosen := vocabulary or (session.config.exact_list and "all"):
        session.settings = replace(session.settings, vocabulary=str(chosen))
    screen = SolverScreen(Solver(session, boards, None if day.date is None else day.day))
    launch(session, session.dealer.opening_game(), on_top=screen)


def _replies(texts: list[str], words: WordList) -> list[Clue]:
    """The clues against the adversary. Their colours may be left out, as they are known."""
    clues: list[Clue] = []
    for text in texts:
        is_bare = "=" not in text or text in words
        if is_bare and (alive := fitting(words.answers, clues)):
            text += f"={host_reply(alive, listed_word(text, words))}"
        clues.append(parse_clue(text, words.length, words.language))
    return clues
