from functools import cache
from itertools import product
from random import Random

import pytest

from tests.helpers import MODERN
from tests.session.visits import entered, session
from wordle_tui import Rules, WordList, match
from wordle_tui.ai.exact.endgame import BoardsEndgame
from wordle_tui.ai.model.position import locate_boards
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.matcher import Clue
from wordle_tui.core.modes import BOARDS
from wordle_tui.messages.notices import text_of
from wordle_tui.session.review import Reviewing
from wordle_tui.session.solver import Solver

TWO = Rules.usual_for(BOARDS[2])


def enter_rows(solver, *rows):
    for row in rows:
        solver.write(row)
        solver.submit()


async def test_a_game_is_entered_advised_on_and_reviewed_but_not_kept():
    solver = entered(Solver(visit := session(), ((), ())))
    enter_rows(solver, "crane", "bbgbg", "bbbgb")
    solver.take_top_hint()
    await solver.settled("hint")
    assert [*map(len, solver.state.hint.analysis.by_board)] == [43, 58]
    assert solver.state.grid.rows[1].word == solver.state.hint.analysis.suggestions[0].word
    for _ in range(5):
        solver.erase()
    enter_rows(solver, "shakegggggbbbbb", "bound")
    assert (solver.state.grid.board, solver.finish()) == (1, None)
    enter_rows(solver, "bgggg", "woundggggg")
    reviewing = entered(Reviewing(visit, solver.finish()))
    await reviewing.settled("review")
    turns = reviewing.state.review.turns
    assert [board and board.clue.pattern for turn in turns[1:3] for board in turn.boards] == [
        "GGGGG",
        "BBBBB",
        None,
        "BGGGG",
    ]
    assert [turn.grade.proven for turn in turns] == [False, False, False, True]
    assert visit.store.records() == []


async def test_a_contradiction_names_its_board_and_row():
    solver = entered(Solver(session(), ((), ())))
    enter_rows(solver, "cranebbbbbgbbbb", "slothbbbbbgbbbb")
    await solver.settled("hint")
    assert text_of(solver.state.hint.fault) == "No word fits board 2 after row 2, SLOTH."
    solver.touch(0, 0)
    solver.undo()
    assert solver.state.grid.clues_on(1)[0] == ("crane", "GBBBB")


def test_boards_share_one_list_when_an_answer_is_unlisted():
    boards = locate_boards(
        Variant(MODERN, TWO), [[Clue("guans", "GGGGB")], [Clue("guans", "BBBBB")]]
    )
    assert boards[0].words is boards[1].words and "guano" in boards[0].candidates


@pytest.mark.parametrize("seed", range(4))
def test_the_ending_against_a_plain_recursion(seed):
    rng = Random(seed)
    words = WordList.of({"".join(rng.choices("abcde", k=3)) for _ in range(16)})
    patterns = sorted({match("aab", word) for word in words.answers})
    found = locate_boards(Variant(words, TWO), [[Clue("aab", each)] for each in patterns])
    boards = sorted(found, key=lambda board: -len(board.rows))[:3]

    def evaluation(deals, guess):
        groups = {}
        for deal in deals:
            rest = tuple(word for word in deal if word != guess)
            groups.setdefault(tuple(match(guess, word) for word in deal), []).append(rest)
        if [*groups.values()] == [list(deals)]:
            return float("inf")
        return 1 + sum(len(group) * least(tuple(group)) for group in groups.values()) / len(deals)

    @cache
    def least(deals):
        return min(evaluation(deals, guess) for guess in words.guesses) if deals[0] else 0

    deals, endgame = (
        tuple(product(*(b.candidates for b in boards))),
        BoardsEndgame(boards, lambda: True),
    )
    assert endgame.best().to_go == pytest.approx(least(deals))
    guess = boards[0].candidates[-1]
    assert endgame.evaluate(guess).to_go == pytest.approx(evaluation(deals, guess))


@pytest.mark.parametrize(("level", "helped"), [("count", False), ("nudge", True), ("best", True)])
async def test_a_game_that_saw_advice_is_helped(level, helped):
    solver = entered(Solver(session()))
    solver.set_level(level)
    enter_rows(solver, "slategbgbg")
    await solver.settled("hint")
    assert bool(solver.state.hint.analysis.suggestions) == (level == "best")
    solver.set_level("count")
    solver.undo()
    solver.write("gshakeggggg")
    assert solver.finish().assisted == helped
