"""Entering a game that was played elsewhere."""

from datetime import date, timedelta

import pytest

from tests.helpers import NOON, record
from tests.session.visits import entered, session, until
from wordle_tui import WordleError
from wordle_tui.messages.games import outcome, title
from wordle_tui.messages.notices import text_of
from wordle_tui.records.record import Kind
from wordle_tui.records.stats import Totals, outside_streaks
from wordle_tui.session.history import History
from wordle_tui.session.settings import set_totals, shown_totals
from wordle_tui.session.solver import Solver

GRID = "⬛⬛🟩⬛🟩\n🟩⬛⬛⬛🟨\n🟩🟩🟩🟩🟩"
CLUES = ["crane=BBGBG", "sloth=GBBBY", "shake=GGGGG"]
CODES = {"⬛": ":black_large_square:", "🟩": ":large_green_square:", "🟨": ":large_yellow_square:"}
LOST = "slate\npatch\nmatch\ncatch\nbatch\nhatch\n"


def solver(*texts, visit=None):
    puzzle = entered(Solver(visit or session()))
    for text in texts:
        puzzle.write(text)
    return puzzle


def clues(puzzle):
    return list(map(str, puzzle.state.grid.board_clues[0]))


@pytest.mark.parametrize(
    "texts",
    [
        ["crane\nbbgbg\nsloth\nGBBBY\nshake\nggggg\n"],
        ["cranebbgbgslothgbbbyshakeggggg\n"],
        ["crane=--g-g\r\nsloth 20001\r\nshake\r\n22222\r\n"],
        ["crane\nsloth\nshake\n\n"],
        ["crane\nbbgbg\nsloth\nshake\n\n"],
        [f"Wordle 216 3/6\n\n{GRID}", "crane\nsloth\nshake\n"],
        ["crane\nsloth\nshake\n", GRID.replace("⬛", "⬜\ufe0f"), "\n"],
        [f"Wordle 1.216 3/6\r\r{GRID}".translate(str.maketrans(CODES)), "craneslothshake\n"],
        [GRID.translate(str.maketrans("🟩🟨", "🟧🟦")), "crane\nsloth\nshake\n"],
        ["⬛⬛🟩⬛🟩 ||CRANE||\n🟩⬛⬛⬛🟨 ||SLOTH||\n🟩🟩🟩🟩🟩 ||SHAKE||", "\n"],
        [*f"Wordle 216 3/6\n\n{GRID}\n", "crane\nsloth\nshake\n"],
    ],
    ids=range(11),
)
async def test_the_ways_to_enter_one_game(texts):
    puzzle = solver(*texts)
    assert clues(puzzle) == CLUES
    (kept,) = puzzle.session.store.records()
    assert (kept.kind, kept.game.won, len(kept.game.guesses)) == (Kind.ELSEWHERE, True, 3)


async def test_enter_after_a_word_commits_no_colours_and_a_second_makes_them_grey():
    puzzle = solver("mound\n")
    assert clues(puzzle) == []
    puzzle.write("\n")
    assert clues(puzzle) == ["mound=BBBBB"]


async def test_a_word_may_begin_like_colours():
    assert clues(solver("crane\nbuggy\ngypsy\n\n")) == ["crane=BBBBB", "buggy=BBYBG", "gypsy=GGGGG"]


async def test_a_guess_in_no_list_is_questioned_and_can_be_kept():
    puzzle = solver("yyyby\n")
    assert text_of(puzzle.state.alert) == "YYYBY is in no word list"
    assert "Is YYYBY right?" in text_of(puzzle.state.notice)
    puzzle.write("bbbbb\nshake\n")
    assert puzzle.finish().game.guesses == ("yyyby", "shake")


async def test_a_title_gives_the_day_and_the_mode_but_no_guess():
    grid = solver("Wordle 216 3/6*").state.grid
    assert (grid.day, grid.rules.hard, grid.rows[0]) == (date(2022, 1, 21), True, ("", ""))
    for text in "Wordle TUI 69 3/6", "Wordle 9,999 3/6":
        assert solver(text).state.grid.day is None


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        (["🟩🟩🟩\n🟩🟩🟩"], "A pasted row has 3 squares, not 5"),
        (["⬛⬛⬛⬛⬛\n" * 7], "more than 6 rows"),
        (["crane\nggbbb\nsloth\nshake\n\n"], "The answer SHAKE does not fit row 1"),
        (["cra\n"], "Not enough letters"),
    ],
)
async def test_a_mistake_is_named_and_nothing_is_kept(texts, why):
    puzzle = solver(*texts)
    puzzle.leave()
    assert why in text_of(puzzle.state.alert)
    assert puzzle.session.store.records() == []


async def test_a_lost_game_takes_its_answer_last():
    puzzle = solver(LOST, "watch\n")
    (kept,) = History(puzzle.session).games
    assert (title(kept), outcome(kept)) == ("Elsewhere", "WATCH X/6")


async def test_a_correction_replaces_the_game_and_a_repeat_adds_none():
    puzzle = solver("crane\nshade\n\n")
    for _ in range(3):
        puzzle.undo()
    puzzle.write("ke\n\n")
    puzzle.start_afresh()
    puzzle.write("crane\nshake\n\n")
    assert [each.game.guesses for each in puzzle.session.store.records()] == [("crane", "shake")]


async def test_the_answer_is_past_on_the_next_day(tmp_path):
    solver("slate\neasel\n\n", visit=session(tmp_path / "db"))
    puzzle = solver("slate\nyyyby\n", visit=session(tmp_path / "db", now=NOON + timedelta(1)))
    state = await until(puzzle, lambda state: state.hint.analysis)
    assert state.hint.analysis.candidates[0] == "laser"


def test_totals_are_checked_and_kept(tmp_path):
    visit, texts = (
        session(tmp_path / "db"),
        ["300", "99", "7", "50", "", "10", "100", "150", "30", "6"],
    )
    set_totals(visit, texts)
    for bad in ["5", "101"], ["5", "100", "6"], ["-1"], ["²"], ["9" * 20]:
        with pytest.raises(WordleError):
            set_totals(visit, bad + [""] * (10 - len(bad)))
    later = session(tmp_path / "db")
    assert (shown_totals(later), later.stats().together("elsewhere").won) == (texts, 296)


@pytest.mark.parametrize(
    ("results", "today", "streaks"),
    [
        ("", 1, (7, 9)),
        ("", 2, (0, 9)),
        ("www", 3, (10, 10)),
        (" w", 1, (8, 9)),
        ("  w", 2, (1, 9)),
        ("wlw", 2, (1, 9)),
    ],
)
def test_a_streak_goes_on_from_the_typed_one(results, today, streaks):
    games = [
        record(*["shake"] if result == "w" else ["crane"] * 6, started=NOON + timedelta(day))
        for day, result in enumerate(results)
        if result != " "
    ]
    totals = Totals(20, 20, 7, 9, day=NOON.date())
    assert outside_streaks(games, totals, NOON.date() + timedelta(today)) == streaks


@pytest.mark.parametrize(
    ("title", "day"),
    [
        ("Wordle 1,499 X/6 yesterday, but today:\nWordle 1,500 3/6", date(2025, 7, 28)),
        ("Wordle 1,499 3/6 yesterday, and today:\nWordle 1,500 3/6", date(2025, 7, 28)),
        ("Wordle 1,500 3/6\nBetter than Wordle 1,499 5/6", date(2025, 7, 28)),
        ("Wordle: #1500 2025-07-28\nGuesses: 3", date(2025, 7, 28)),
        ("Wordle 2025-07-28", date(2025, 7, 28)),
        ("Wordle 1,499 X/6 yesterday, but today:", None),
    ],
)
async def test_a_paste_gets_the_day_of_its_own_title(title, day):
    puzzle = entered(Solver(session()))
    puzzle.write(f"{title}\n\n⬛⬛🟨⬛⬛\n⬛⬛⬛🟨⬛\n🟩🟩🟩🟩🟩")
    assert puzzle.state.grid.day == day
