"""`review`: judging a game turn by turn."""

from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Annotated, Any

from typer import Argument, Option

from wordle_tui.ai.coach.results import BoardTurn, Review
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.model.variant import Variant
from wordle_tui.api import advice
from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_json, print_report
from wordle_tui.cli.record import games_file, kept_elsewhere
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame
from wordle_tui.core.modes import make_game
from wordle_tui.core.words import WordList, listed_word
from wordle_tui.messages.reviews import review_report, turns_table
from wordle_tui.records.grades import usual_opener
from wordle_tui.records.merging import outside_record
from wordle_tui.records.record import Record
from wordle_tui.store.games_file import Contents
from wordle_tui.store.rows import settings_from
from wordle_tui.system import cache_folder


def review(
    played: Annotated[list[str], Argument(metavar="GUESS...")],
    answer: Annotated[
        str | None,
        Option(
            metavar="WORD",
            help="The answer, if it is not the last guess. With --boards, all of them, joined "
            "by commas.",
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
    if save:  # a game of any list is kept under its day
        puzzle.check_playable()
    else:
        day.check_date(puzzle, mode)
    words, variant = puzzle.word_list, day.variant(puzzle, vocabulary, mode)
    kept, used = kept_elsewhere(), variant.odds.last_used
    if not (day.past or settings_from(kept.settings).old_answers):
        variant = replace(variant, odds=variant.odds.without_past)
    moves = [listed_word(word, words) for word in played]
    answers = moves[-1:] if answer is None else _answers(answer, words)
    if boards > 1:
        if save or answer is None:
            raise WordleError("--boards takes the answers with --answer, and cannot --save")
        given.refuse("with --boards, whose review runs on one core", "jobs")
        # Several boards need listed answers, so an unlisted one joins the list.
        words = replace(words, answers=tuple(sorted({*words.answers, *answers})))
        variant = replace(variant, words=words)
    game = make_game(words, answers, variant.rules, moves)
    if save and not game.over:
        raise WordleError("Only a finished game can be saved: give all its guesses")
    now = datetime.now().astimezone()
    if save and day.day > now.date() + timedelta(1):
        raise WordleError(f"Cannot save a game of {day.day}: that day has not come")
    if save:
        _as_a_record(game, day, now, kept)  # so that a refusal comes before the wait
    if (hidden := answers[0]) not in variant.words.answers:
        fault = "has no chance at these odds" if hidden in words.answers else "is no listed answer"
        note(f"{words.show_as_is(hidden)} {fault}, so it joins the list for this review")
    if time_limit and boards == 1:
        o.ready_to_search(words.length, required=False)
    *_, found = Engine(Limit(time_limit, o.cores(jobs)), folder=cache_folder()).review(
        game, variant
    )
    found = found.with_history(used, usual_opener(kept.games.values(), words))
    if json:
        print_json(_as_json(found, variant), words)
    else:
        print_report([turns_table(found), *review_report(found)])
    if save:
        with games_file(create=True) as file, file.transaction():
            record = _as_a_record(game, day, now, file.read_outside())
            file.put(replace(record, skill=found.skill))
        note(f"Kept in the history as played elsewhere on {record.day}")


def _answers(text: str, words: WordList) -> list[str]:
    """One answer, or several with commas between. A word of symbols may have a comma of its own."""
    return [listed_word(word, words) for word in ([text] if text in words else text.split(","))]


def _as_a_record(game: AnyGame, day: o.Day, now: datetime, kept: Contents) -> Record:
    return outside_record(game, None if day.date is None else day.day, now, kept.games.values())


def _as_json(review: Review, variant: Variant) -> dict[str, Any]:
    fields = asdict(advice.Review.of(review, variant))
    if review.game.board_count == 1:
        return fields
    for turn, shown in zip(review.turns, fields["turns"], strict=True):
        for name in "left", "risk", "memory", "plausible", "footnote":  # these are about one board
            del shown[name]
        shown["boards"] = [_board_as_json(board) for board in turn.boards]
        shown["after"] = sum(board["after"] for board in shown["boards"])
    return fields


def _board_as_json(board: BoardTurn | None) -> dict[str, Any]:
    if not board:
        return {"pattern": None, "before": 0, "after": 0}
    after = 0 if board.clue.solved else len(board.outcome.words)
    return {"pattern": board.clue.pattern, "before": board.before, "after": after}
