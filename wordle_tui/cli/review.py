import textwrap
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Annotated

from typer import Argument, Option

from wordle_tui.ai.coach.results import Review, Turn
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.modes.boards import BoardsAI
from wordle_tui.ai.modes.one_board import OneBoardAI
from wordle_tui.api.advice import Judgement
from wordle_tui.cli import options as o
from wordle_tui.cli.boards import print_review, review_as_json
from wordle_tui.cli.output import note, print_columns, print_json
from wordle_tui.cli.record import games_file, kept_elsewhere
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.modes import make_game
from wordle_tui.core.text import percent
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.messages.reviews import cost
from wordle_tui.messages.turns import explanation, lesson
from wordle_tui.records.merging import outside_record
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.worker import MOVE_SECONDS
from wordle_tui.store.games_file import Contents
from wordle_tui.system import cache_folder

WORDS_SHOWN = 20


def command(
    played: Annotated[list[str], Argument(metavar="GUESS...")],
    answer: Annotated[
        str | None,
        Option(
            metavar="WORD",
            help="The answer, if it is not the last guess; for --boards, all, with commas.",
        ),
    ] = None,
    save: Annotated[
        bool, Option("--save", help="Keep the game in the history, as played elsewhere.")
    ] = False,
    time_limit: o.TimeLimit = 10,
    boards: o.Boards = 1,
    *,
    given: o.Given,
    puzzle: o.WeighedPuzzle,
    day: o.Day,
    vocabulary: o.Vocabulary = None,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """Judge a game: what each guess cost against the best move, and how lucky it was."""
    mode = o.ModeOptions(boards=boards).chosen
    puzzle.check_mode(o.ModeOptions(boards=boards))
    if not save:  # a game of any list is kept under its day
        day.check_date(puzzle, mode)
    words, variant = puzzle.word_list, day.variant(puzzle, vocabulary, mode)
    moves = [listed_word(word, words) for word in played]
    if boards > 1:
        if save or answer is None:
            raise WordleError("--boards takes the answers with --answer, and cannot --save")
        given.refuse("with --boards, whose review runs on one core", "jobs")
        answers = [listed_word(word, words) for word in answer.split(",")]
        _review_boards(answers, moves, variant, time_limit, json)
        return
    hidden = moves[-1] if answer is None else listed_word(answer, words)
    game = Game(words, hidden, puzzle.rules, moves)
    if save and not game.over:
        raise WordleError("Only a finished game can be saved: give all its guesses")
    now = datetime.now().astimezone()
    if save and day.day > now.date() + timedelta(1):
        raise WordleError(f"Cannot save a game of {day.day}: that day has not come")
    if save:
        _as_a_record(game, day, now, kept_elsewhere())  # so that a refusal comes before the wait
    if hidden not in variant.words.answers:
        fault = "has no chance at these odds" if hidden in words.answers else "is no listed answer"
        note(f"{words.show_as_is(hidden)} {fault}, so it joins the list for this review")
    if time_limit:
        o.ready_to_search(words.length, required=False)
    prover = Prover(
        o.cores(jobs), seconds=time_limit, move_seconds=MOVE_SECONDS, folder=cache_folder()
    )
    *_, review = OneBoardAI().reviews(game, variant, prover)
    if json:
        print_json(asdict(Judgement.of(review, variant)), words)
    else:
        _print_report(review)
    if save:
        with games_file(create=True) as file, file.transaction():
            record = _as_a_record(game, day, now, file.read(Kind.ELSEWHERE))
            file.put(replace(record, skill=review.skill))
        note(f"Kept in the history as played elsewhere on {record.day}")


def _as_a_record(game: Game, day: o.Day, now: datetime, kept: Contents) -> Record:
    return outside_record(game, None if day.date is None else day.day, now, kept.games.values())


def _review_boards(
    answers: list[str], moves: list[str], variant: Variant, seconds: float, json: bool
) -> None:
    # An unlisted answer joins the list.
    words = replace(variant.words, answers=tuple(sorted({*variant.words.answers, *answers})))
    game = make_game(words, answers, variant.rules, moves)
    *_, review = BoardsAI().reviews(game, replace(variant, words=words), Prover(seconds=seconds))
    if json:
        print_json(review_as_json(review), words)
    else:
        print_review(review)


def _print_report(review: Review) -> None:
    words = review.game.words
    header = ["guess", "pattern", "before", "after", "best", "cost", "risk", "skill", "luck"]
    print_columns(header, (_row(turn, words) for turn in review.turns))
    for number, turn in enumerate(review.turns, start=1):
        print()
        print(textwrap.fill(f"{number}. {explanation(turn, words)}", 79, subsequent_indent="   "))
        if not turn.clue.solved and (shown := review.listed(turn.left)[:WORDS_SHOWN]):
            left = f"Left: {words.show_as_is(*shown)}"
            if more := len(turn.left) - len(shown):
                left += f" and {more:,} more"
            print(textwrap.indent(textwrap.fill(left, 76), "   "))
    print(f"\nSkill {review.skill}, luck {review.luck}")
    if review.ai_game:
        print(f"The AI plays {words.show(*review.ai_game.guesses, typed=review.game.guesses)}")
    print(textwrap.fill(lesson(review), 79))


def _row(turn: Turn, words: WordList) -> list[object]:
    grade, scores = turn.grade, [turn.ruling.skill, turn.luck] if turn.is_scored else ["-", "-"]
    return [
        words.show_as_is(turn.clue.guess),
        turn.clue.pattern,
        f"{len(turn.evidence.likely):,}",
        f"{len(turn.left):,}",
        words.show(grade.best),
        cost(grade),
        percent(grade.risk),
        *scores,
    ]
