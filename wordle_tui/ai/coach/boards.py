"""Judging a game on several boards: by estimates, and exactly once few words remain."""

import statistics
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from wordle_tui.ai.coach.results import BoardsReview, BoardsTurn, Grade
from wordle_tui.ai.coach.review import luck_of
from wordle_tui.ai.exact.endgame import TINY, BoardsEndgame, TooHard
from wordle_tui.ai.model.evaluation import Evaluation, best_for_boards, worth_on_boards
from wordle_tui.ai.model.position import Position, locate_boards
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.game import AnyGame

TOO_SMALL = 0.005  # for an estimate to tell


def review_boards(
    game: AnyGame, variant: Variant, keep_going: Callable[[], bool], ai_turns: Collection[int] = ()
) -> BoardsReview:
    stages = [
        locate_boards(variant, game.up_to(at).open_boards) for at in range(len(game.guesses) + 1)
    ]
    turns = []
    for at, guess in enumerate(game.guesses):
        clues = [each[at] if at < len(each) else None for each in game.board_clues]
        boards = [board for board in stages[at] if board]
        grade = _grade(boards, guess, keep_going)
        lucks = [
            luck_of(board, clue) for board, clue in zip(boards, filter(None, clues), strict=True)
        ]
        turns.append(
            BoardsTurn(
                guess=guess,
                patterns=tuple(clue.pattern if clue else "" for clue in clues),
                before=tuple(board.candidates if board else () for board in stages[at]),
                after=tuple(board.candidates if board else () for board in stages[at + 1]),
                grade=grade,
                luck=round(statistics.fmean(lucks)),
                is_own=at not in ai_turns,
            )
        )
    return BoardsReview(game, tuple(turns))


def _grade(boards: Sequence[Position], guess: str, keep_going: Callable[[], bool]) -> Grade:
    best, played = _worths(boards, guess, keep_going)
    cost = round(played.to_go - best.to_go, 9)
    if cost < (TINY if best.exact else TOO_SMALL):
        return Grade(guess, 0, 0, best.exact, best.to_go)
    # The figures know no limit. With no guess to spare, a probe would lose the game.
    is_probe = not any(best.word in board.candidates for board in boards)
    if (is_probe and boards[0].guesses_left <= len(boards)) or boards[0].words.is_slur(best.word):
        return Grade(guess, 0, 0, False, best.to_go)
    return Grade(best.word, cost, 0, best.exact, best.to_go)


def _worths(
    boards: Sequence[Position], guess: str, keep_going: Callable[[], bool]
) -> tuple[Evaluation, Evaluation]:
    """Of the best guess, and of this one."""
    with suppress(TooHard):
        if BoardsEndgame.fits(boards):
            endgame = BoardsEndgame(boards, keep_going)
            return endgame.best(), endgame.evaluate(guess)
    best = best_for_boards(boards, 1)[0]
    is_as_good = guess == best.word or any(board.candidates == (guess,) for board in boards)
    return best, best if is_as_good else worth_on_boards(boards, guess)
