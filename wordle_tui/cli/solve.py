from dataclasses import asdict, replace
from typing import Annotated

from typer import Option

from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.advice import Advice, Suggestion
from wordle_tui.ai.strategies.base import Strategy
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.ai.strategies.registry import BEST, create_from_command_line
from wordle_tui.api.advice import Solution, guesses_to_rate, ratings
from wordle_tui.cli import options as o
from wordle_tui.cli.boards import print_boards, solution_as_json
from wordle_tui.cli.launch import launch, open_session
from wordle_tui.cli.output import note, print_columns, print_json
from wordle_tui.core.clues import parse_boards, parse_clue
from wordle_tui.core.game import Clues
from wordle_tui.core.matcher import Clue, fitting
from wordle_tui.core.modes import host_reply
from wordle_tui.core.text import capitalised, percent
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.messages import hints
from wordle_tui.messages.notices import text_of
from wordle_tui.session.hints import Hint, Question, best_hint, first_hint, open_boards
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.session import Session, SessionConfig
from wordle_tui.system import cache_folder

WORDS_SHOWN = 60
FIGURES = ("to go", "wins now", "words left", "worst case")


def command(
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
    It answers at once, and -s optimal searches for a proof where it has none.
    """
    notes: list[str] = []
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
    question = Question(variant, asked, strategy or BEST, elsewhere=not adversary, count=top)
    named = guesses_to_rate(rate or [], question)
    prover = Prover(o.cores(jobs), seconds=time_limit, folder=cache_folder())
    player = create_from_command_line(question.strategy, seed, weights, prover)
    if boards > 1:
        _solve_boards(question, by_board, player, named, json, is_whole=bool(puzzle.words))
        return
    hint = first_hint(question, player)
    is_open = hint.advice and hint.advice.claims and not hint.advice.proven
    if strategy and is_open and time_limit and not adversary:
        o.ready_to_search(word_list.length, required=False)
        hint = best_hint(hint, player)
    elif time_limit and any(Optimal(prover).would_search(hint.boards[0], (w,)) for w in named):
        o.ready_to_search(word_list.length, required=False)
    rated = ratings(named, hint, prover)
    advice, is_solved = hint.advice, question.is_solved
    assert advice
    if hint.widened and hint.is_real:
        note("No listed answer fits: the word is off the original list")
    elif hint.widened:
        note("No listed answer fits, so these are the legal guesses that do, common words first")
    if not (advice.position.guesses_left or is_solved or adversary):
        note(f"These clues use up all {rules.max_guesses} guesses; the advice is for playing on")
    if json:
        print_json(asdict(Solution.of(hint, rated)), word_list)
    elif is_solved:
        print(f"Solved: the word is {hint.words.show_as_is(*hint.candidates)}")
    elif not (hint.suggestions and hint.listed):
        print(text_of(Notice(NoticeKind.ONLY_A_SLUR)))
    else:
        _print_candidates(hint)
        _print_advice(hint, advice, rated)


def _open_the_screen(
    session: Session, boards: tuple[Clues, ...], day: o.Day, vocabulary: str | None
) -> None:
    from wordle_tui.screens.solver import BoardsSolverScreen, SolverScreen

    if chosen := vocabulary or (session.config.exact_list and "all"):
        session.settings = replace(session.settings, vocabulary=str(chosen))
    screen = (
        BoardsSolverScreen(session, session.config.rules, boards)
        if len(boards) > 1
        else SolverScreen(session, boards[0], None if day.date is None else day.day)
    )
    launch(session, session.dealer.opening_game(), on_top=screen)


def _solve_boards(
    question: Question,
    boards: tuple[Clues, ...],
    player: Strategy,
    named: list[str],
    json: bool,
    is_whole: bool,
) -> None:
    is_solved = all(clues is None for clues in question.boards)
    hint = None if is_solved else first_hint(question, player)
    rated = ratings(named, hint, Prover()) if hint else []
    if json:
        print_json(solution_as_json(hint, boards, is_whole, rated), question.variant.words)
    elif hint and hint.advice:
        print_boards(hint)
        _print_advice(hint, hint.advice, rated)
    else:
        print("Every board is solved")


def _replies(texts: list[str], words: WordList) -> list[Clue]:
    """The adversary's colours can be left out, as they follow from the guesses."""
    clues: list[Clue] = []
    for text in texts:
        if "=" not in text and (alive := fitting(words.answers, clues)):
            text += f"={host_reply(alive, listed_word(text, words))}"
        clues.append(parse_clue(text, words.length, words.language))
    return clues


def _print_candidates(hint: Hint) -> None:
    print(hints.count(hint))
    listed = hint.listed
    items = [hint.words.show(word) for word in listed][:WORDS_SHOWN]
    if hint.has_odds:
        pairs = zip(items[: WORDS_SHOWN // 2], listed.values(), strict=False)
        items = [f"{word} {percent(chance):<5}" for word, chance in pairs]
    per_line = 78 // (len(items[0]) + 1)
    for start in range(0, len(items), per_line):
        print(f"  {' '.join(items[start : start + per_line])}".rstrip())
    if more := len(hint.candidates) - len(items):
        print(f"  and {more:,} more" + (" (--json lists them)" if len(items) < len(listed) else ""))
    if hint.unlisted and not hint.is_real:
        print(
            "Common words that fit but are no listed answer:", hint.words.show(*hint.unlisted[:10])
        )
    print()


def _cells(guess: Suggestion) -> list[object]:
    left = f"{guess.expected_left:.1f}"
    return [hints.to_go(guess), percent(guess.win_chance), left, guess.worst_case]


def _print_advice(hint: Hint, advice: Advice, rated: list[Suggestion]) -> None:
    header = ["guess", *FIGURES]
    rows = [[hint.words.show(each.word), *_cells(each)] for each in hint.worth_showing]
    if advice.figures:
        header.insert(1, advice.sorted_by)
        for row, figure in zip(rows, advice.figures, strict=False):
            row.insert(1, f"{figure:.4g}")
    print_columns(header, rows)
    if rated:
        print()
        rows = [[hint.words.show_as_is(each.word), *_cells(each)] for each in rated]
        print_columns(["rated", *FIGURES], rows)
    if not advice.claims:
        return
    certainty, best = str(hints.certainty(hint)), hint.words.show(advice.suggestions[0].word)
    if advice.line:
        print(f"\n{capitalised(certainty)}")
    elif advice.proven:
        print(f"\n{best} is {certainty}")
    elif advice.can_refine:
        print(f"\n{best} is an estimate; -s {BEST} searches for a proof")
    else:
        print(f"\n{best} is an estimate")
    for remark in filter(None, (hints.danger(hint), hints.obscure(hint))):
        print(remark)
