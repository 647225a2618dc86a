"""What the record says of a game is what happened."""

from datetime import date, timedelta

import pytest

from tests.helpers import MODERN, NOON, record
from tests.screens.driving import playing
from tests.session.test_outside import CLUES, GRID, clues, solver
from tests.session.visits import entered, guess, session, until
from wordle_tui import Rules, WordList, load_words
from wordle_tui.core.game import Game
from wordle_tui.messages import reviews
from wordle_tui.messages.notices import text_of
from wordle_tui.messages.result import share_text
from wordle_tui.messages.stats import series_title
from wordle_tui.records.record import Category, Kind, Record, Series
from wordle_tui.session.history import History
from wordle_tui.session.play import Play
from wordle_tui.session.review import Reviewing, judge

DAILY = Series(Category.DAILY)
AUGUST = NOON.replace(month=8, day=23)


@pytest.mark.parametrize("limit", [1, 20])
async def test_another_limit_is_for_practice_and_the_daily_keeps_its_own(limit):
    play = entered(Play(visit := session(rules=Rules(max_guesses=limit))))
    assert (play.state.record.kind, play.state.game.rules.max_guesses) == (Kind.PRACTICE, limit)
    play.open(play.session.dealer.daily())
    assert play.state.game.rules.max_guesses == 6
    guess(play, play.state.game.answer)
    assert visit.stats().of(DAILY).streak == (1, 1)


def test_a_stored_daily_with_another_limit_is_counted_on_its_own():
    game = Game(MODERN, "shake", Rules(max_guesses=20), ["shake"])
    (visit := session()).save(Record("old", Kind.DAILY, game, NOON.date(), NOON), lambda r: r)
    assert visit.stats().together("daily").played == 0
    assert [series_title(series) for series in visit.stats().tallies] == ["Daily in 20"]


def test_a_server_sets_the_limit_of_its_daily():
    daily = session(rules=Rules(max_guesses=8), remote=True).dealer.opening_game()
    assert (daily.kind, daily.game.rules.max_guesses) == (Kind.DAILY, 8)


@pytest.mark.usefixtures("no_search")
async def test_each_language_has_its_own_daily_stats_and_title(tmp_path):
    german = entered(Play(session(tmp_path / "db", words=load_words(language="de"))))
    guess(german, german.state.game.answer)
    assert share_text(german.share()).startswith("Wordle TUI German 69 1/6")
    async with playing(session(tmp_path / "db"), size=(80, 40)) as player:
        await player.guess("fuzzy", "jazzy", "dizzy", "fizzy", "muzzy", "buzzy")
        player.app.screen.activity.reveal()
        await player.press()
        assert share_text(player.state.share).startswith("Wordle TUI 69 X/6")
        assert ["1", "0", "0", "0"] in [line.split()[-4:] for line in player.text.splitlines()]
        await player.press("4")
        assert player.shows("German daily")


@pytest.mark.parametrize(
    ("before", "hard"),
    [
        ("[8/21/26, 7:02:11 AM] Sam: Wordle 1,889 3/6*", True),
        ("21/08/2026, 07:02 - Sam: Wordle 1.889 3/6", False),
        ("Sam — 8/22/26, 9:15 AM\nWordle 1,889 3/6*", True),
        ("Sarah 3/6 9:15\nWordle 1\u202f889 🎉 3/6", False),
        ("Wordle 1’889 3/6*", True),
        ("Wordle #1889 3/6\\*", True),
    ],
)
@pytest.mark.parametrize("between", ["\n", " ", ""], ids=["lines", "joined", "run together"])
async def test_a_chats_header_and_joined_rows(before, hard, between):
    text = f"{before}{between or ' '}{GRID.replace(chr(10), between)}"
    puzzle = solver(text, visit=session(now=AUGUST))
    grid = puzzle.state.grid
    assert (grid.day, grid.rules.hard, puzzle.state.alert) == (date(2026, 8, 21), hard, None)
    puzzle.write("crane\nsloth\nshake\n")
    assert clues(puzzle) == CLUES


@pytest.mark.parametrize("before", ["", "Sarah: ", "Wordle TUI 69 3/6\n", "Wordle 9,999 3/6\n"])
async def test_an_unknown_day_is_said(before):
    state = solver(before + GRID).state
    assert text_of(state.alert) == "Taken as today's puzzle, 2026-03-10; 8 changes the day"
    assert state.grid.rows[0] == ("", "BBGBG")


@pytest.mark.parametrize(
    ("text", "why"), [(f"{GRID}\n{GRID}", "more than one game"), ("⬛⬛⬛⬛⬛⬛ " * 5, "6 squares")]
)
async def test_a_paste_that_is_no_one_game_is_refused(text, why):
    assert why in text_of(solver(text).state.alert)


@pytest.mark.parametrize("order", [1, -1])
async def test_a_game_that_is_typed_and_pasted_is_kept_once_on_its_day(order):
    visit = session(now=AUGUST)
    for first in ["", f"Wordle 1,889 3/6\n{GRID}"][::order]:
        puzzle = solver(first, "crane\nsloth\nshake\n\n", visit=visit)
        puzzle.start_afresh()
    assert [each.day for each in visit.store.records()] == [date(2026, 8, 21)]


@pytest.mark.parametrize("day", ["1,889", "#1889", " 2026-08-21"])
async def test_a_typed_game_can_be_dated(day):
    async with playing(visit := session(now=AUGUST)) as player:
        await player.press("9")
        await player.guess("crane", "shake", "")
        await player.press("8", *"1999", "enter")
        assert player.shows("There has been no puzzle on 2026-12-09")
        await player.press(*["backspace"] * 4, *day, "enter")
        assert player.shows("Solver · 2026-08-21")
    assert [each.day for each in visit.store.records()] == [date(2026, 8, 21)]


async def test_a_game_has_one_skill():
    play = entered(Play(visit := session(), visit.dealer.resume_or_new(Kind.SET, "sooty")))
    guess(play, "crane", "moist", "south", "sooty")
    ending = (await until(play, lambda state: state.result.skill)).result
    assert History(visit).games[0].skill == ending.skill == 96
    review = await until(entered(Reviewing(visit, play.state.record)), lambda state: state.review)
    assert (review.is_final, review.review.skill) == (True, 96)


async def test_the_history_judges_a_game_that_was_left_at_once():
    (visit := session()).save(
        record("crane", "moist", "south", "sooty", answer="sooty"), lambda r: r
    )
    await until(history := entered(History(visit)), lambda state: state.changes)
    assert (history.games[0].skill, history.skills) == (96, [96])


@pytest.mark.parametrize(
    ("own", "lesson"), [([], "This game was left to the AI."), (["fuzzy"], "The lesson of turn 1")]
)
async def test_the_ais_moves_earn_no_praise(own, lesson, tmp_path):
    play = entered(
        Play(visit := session(tmp_path / "db"), visit.dealer.resume_or_new(Kind.SET, "shake"))
    )
    guess(play, *own)
    play.start_auto()
    assert text_of((await until(play, lambda state: not state.auto)).notice) == "The AI found it."
    (kept,) = session(tmp_path / "db").store.records()
    review = await judge(visit, kept)
    assert [turn.guess for turn in review.turns if turn.is_own] == own
    assert reviews.lesson(review).startswith(lesson)
    assert review.skill == (review.turns[0].grade.skill if own else None)


async def test_auto_play_follows_the_hints_where_no_word_is_known_to_be_rude():
    words = WordList.of(MODERN.answers[::90], MODERN.guesses[::20], language="tr")
    for answer in words.answers[:6]:
        visit = session(words=words)
        play = entered(Play(visit, visit.dealer.resume_or_new(Kind.SET, answer), hints=True))
        await play.settled("hint")
        top = play.state.hint.analysis.suggestions[0].word
        play.start_auto()
        assert (await until(play, lambda state: not state.auto)).game.guesses[0] == top


@pytest.mark.parametrize(("kind", "resumes"), [(Kind.PRACTICE, False), (Kind.DAILY, True)])
async def test_a_new_day_opens_with_its_daily(kind, resumes):
    left = record("crane", kind=kind, started=NOON - timedelta(hours=14))
    (visit := session()).save(left, lambda same: same)
    state = Play(visit).state
    assert (state.record == left) == resumes
    if not resumes:
        assert text_of(state.notice) == "Your last game is in the history (8)"
        assert History(visit).games[0] == left


async def test_giving_up_earns_no_praise(no_search):
    play = entered(Play(visit := session(), visit.dealer.resume_or_new(Kind.SET, "shake")))
    guess(play, "slate")
    play.give_up()
    assert "giving up" in reviews.lesson(await judge(visit, play.state.record))


async def test_games_from_elsewhere_are_in_the_history_trends(no_search):
    game = record("trace", "shake", kind=Kind.ELSEWHERE)
    (visit := session()).save(game, lambda same: same)
    await until(history := entered(History(visit)), lambda state: state.changes)
    assert len(history.skills) == 1
