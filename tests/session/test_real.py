"""Playing the real puzzle, importing, and the front door to both."""

import asyncio
import json
import threading
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from textual import events

from tests.helpers import MODERN, NOON, record
from tests.plain.test_telling_all import hear
from tests.screens.driving import playing
from tests.session.visits import entered, guess, session, until
from tests.source import answer_of, reply_for
from wordle_tui.core.matcher import match
from wordle_tui.core.words import PastAnswer
from wordle_tui.plain.commands import Conversation
from wordle_tui.records.record import Category, Kind, Series
from wordle_tui.session.dealer import secret_answers
from wordle_tui.session.history import History, Missed
from wordle_tui.session.play import Play
from wordle_tui.store.games_file import Contents
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.store.transfer import export_record

pytestmark = pytest.mark.usefixtures("no_search")
TODAY = NOON.date()
YESTERDAY = TODAY - timedelta(1)


def knowing(today="shake", yesterday="crane", **more):
    visit = session(**more)
    visit.store.add(Contents(past=(PastAnswer(yesterday, YESTERDAY), PastAnswer(today, TODAY))))
    return visit


def tally(visit):
    return visit.stats().of(Series(Category.ELSEWHERE))


async def paste(player, text):
    player.app.post_message(events.Paste(text))
    await player.press()


async def test_it_shares_under_its_real_title_and_is_kept(tmp_path):
    visit = knowing(path=tmp_path / "games")
    visit.change(hard=True, strict=True)
    said = await hear(visit, "/real play", "share", "shake", "/share")
    assert said == "Wordle 1,725 2/6*\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"
    visit.close()
    assert session(tmp_path / "games").dealer.real(TODAY).game.guesses == ("share", "shake")


async def test_an_answer_on_no_list_can_be_guessed(tmp_path):
    visit = knowing("zzyzx", path=tmp_path / "games")
    assert "All correct" in await hear(visit, "/real play", "crane", "zzyzx")
    assert "ZZYZX" in await hear(visit, "/real play", "/review")
    visit.close()
    assert tally(session(tmp_path / "games")).won == 1


async def test_one_record_and_one_streak_with_games_from_elsewhere():
    visit = knowing()
    await hear(visit, f"/real enter {YESTERDAY} stare crane", "/real play", "shake")
    assert (tally(visit).played, tally(visit).streak) == (2, (2, 2))
    assert "kept already" in await hear(visit, "/real enter share shake")
    assert "The game is over" in await hear(visit, f"/real day {YESTERDAY}", "crane")
    await hear(visit, "/import games", f"{TODAY} stale shake", "yes")
    assert tally(visit).played == 2


@pytest.mark.parametrize(
    "lines", [["/real enter stare shake"], ["/import games", f"{TODAY} stare shake", "yes"]]
)
async def test_a_game_that_was_begun_here_can_be_finished_elsewhere(lines):
    visit = knowing()
    await hear(visit, "/real play", "crane", *lines)
    assert [each.game.guesses for each in visit.store.records()] == [("stare", "shake")]


async def test_a_day_counts_once_when_two_machines_have_it():
    visit, other = knowing(), knowing()
    await hear(visit, "/real play", "shake")
    await hear(other, "/real enter stare shake")
    await hear(visit, "/import export", export_record(other.store.contents()), "yes")
    assert (len(visit.store.records()), tally(visit).played) == (2, 1)


async def test_the_archive_is_in_the_history_and_mends_no_streak():
    visit = knowing()
    assert Missed(YESTERDAY, True) in History(visit).missed()
    await hear(visit, "/real play", "shake", "/real day 1724", "crane")
    assert (tally(visit).played, tally(visit).streak) == (2, (1, 1))
    assert not any(each.is_real for each in History(visit).missed())


async def test_help_has_its_price():
    visit = knowing()
    assert "will count as helped" in await hear(visit, "/real play", "/auto")
    assert "(AI played)" in await hear(visit, "/real play", "/auto", "yes", "/share")
    assert not tally(visit).played


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_depends_on_todays_word_until_the_game_is_over(seed):
    """Two players get the same clues from different words, and must hear just the same."""
    rng = Random(seed)
    word = rng.choice(MODERN.answers)
    opener, other = next(
        (opener, other)
        for opener in rng.sample(MODERN.answers, 50)
        for other in (["zzyzx"] if seed else MODERN.answers)
        if other != word and match(opener, other) == match(opener, word)
    )
    clue = f"{opener}={match(opener, word)}"
    lines = ["/real", "/real play", opener, "/hint nudge", "yes", "/hint best", f"/solve {clue}"]
    lines += ["/history", "/stats", "/new", "/giveup", "yes", "/drill last", "/words", "/stop"]

    async def all_that_is_said(answer):
        visit, said = knowing(answer), []
        visit.change(old_answers=True)
        conversation = Conversation(visit, None, False, lambda *more: said.extend(more))
        await conversation.begin()
        for line in lines:
            await conversation.take(line)
        # These are all that the AI is told of the past, and what the dealer keeps away from.
        return said, visit.grading.past, secret_answers(visit.store.unfinished())

    assert await all_that_is_said(word) == await all_that_is_said(other)


async def test_todays_word_is_a_past_answer_once_it_is_played():
    visit = knowing()
    assert visit.past_answers == (PastAnswer("crane", YESTERDAY),)
    await hear(visit, "/real play", "shake")
    assert PastAnswer("shake", TODAY) in visit.past_answers


# A source


async def test_the_game_opens_on_it_without_waiting(source):
    released, visit = threading.Event(), session()

    def slow(handler):
        released.wait(60)
        handler.begin()
        handler.wfile.write(reply_for(TODAY).encode())

    source.replies[TODAY] = slow
    visit.change(source=source.by_day, real_first=True)
    async with playing(visit) as player:
        await player.press("c", "r")
        assert player.shows("Fetching the puzzle") and player.state.typed == "cr"
        released.set()
        await player.until("Wordle 1,725")
        await player.until(lambda: not visit.updater.waiting)
    assert source.asked == [TODAY - timedelta(back) for back in range(30)]
    assert Play(visit).state.record.game.deal == answer_of(TODAY)


async def test_a_guess_keeps_its_game_on_the_board(source):
    visit = session()
    visit.change(source=source.by_day, real_first=True)
    play = entered(Play(visit))
    guess(play, "crane")
    await until(play, lambda _: not visit.updater.waiting)
    await asyncio.sleep(0.1)
    assert play.state.record.kind == Kind.DAILY


async def test_a_server_never_has_a_source(source, tmp_path):
    local = session(tmp_path / "games")
    local.change(source=source.by_day, real_first=True)
    local.close()
    visit = session(tmp_path / "games", remote=True)
    assert "source" not in await hear(visit, f"/real source {source.by_day}")
    assert "Import past answers" in await hear(visit, "/real play")
    assert (visit.updater, source.asked) == (None, [])


async def test_the_menu_finds_it_and_asks_for_a_source(source):
    async with playing() as player:
        await player.press("slash", *"nyt", "enter", "up", "enter")
        await paste(player, source.by_day)
        await player.press("enter")
        await player.until("Wordle 1,725")
        await player.guess(answer_of(TODAY))
        await player.until("Wordle 1,725 1/6")


async def test_a_failure_is_told_and_the_game_goes_on(source):
    source.usual, visit = 429, session()
    visit.change(source=source.by_day)
    async with playing(visit) as player:
        await player.press("exclamation_mark", "enter")
        await player.until("429")
        assert player.state.record.kind == Kind.DAILY and not player.state.notice


# Importing


async def test_importing_a_file_says_what_was_read_first(tmp_path):
    (path := tmp_path / "my games.txt").write_text("2026-01-05 stare cloud whole\n")
    visit = session()
    async with playing(visit) as player:
        await player.press("slash", *"import", "enter", "enter")
        await paste(player, f"'{path}' ")
        await player.press("enter")
        assert player.shows("Read 1 game of 2026-01-05") and not visit.store.records()
        await player.press("space")
        await player.until("Imported 1 game.")
    assert visit.store.records()[0].game.deal == "whole"


async def test_over_ssh_a_path_is_only_text(tmp_path):
    (path := tmp_path / "games.txt").write_text("stare cloud whole\n")
    assert "holds no games" in await hear(session(remote=True), f"/import games {path}")
    assert "no Wordle score" in await hear(session(remote=True), f"/league {path}")


async def test_a_long_paste_is_taken_whole_or_refused():
    visit, days = session(remote=True), [TODAY - timedelta(back) for back in range(1500)]
    async with playing(visit) as player:
        await player.press("slash", *"import", "enter", "down", "enter")
        await paste(player, "crane\r" * 100_000)
        await player.until("at most 500,000")
        await paste(player, "".join(f"{day},{answer_of(day)}\r" for day in days))
        await player.press("space")
    assert len(visit.store.listed_past()) == 1500


async def test_an_export_gives_a_server_no_name_and_no_streak(tmp_path):
    visit = session(remote=True, leaderboard=Leaderboard(tmp_path / "board", "modern", "me"))
    daily = record("shake", kind=Kind.DAILY)
    export = export_record(Contents({daily.id: daily}, {"name": "Someone"}))
    await hear(visit, "/import export", export, "yes")
    assert (visit.settings.name, visit.store.records()[0].kind) == ("", Kind.ARCHIVE)


async def test_an_export_brings_its_settings_but_no_source():
    export = json.loads(export_record(Contents()))
    export["settings"] = {"theme": "light", "source": "http://127.0.0.1:1/", "today": 1}
    await hear(visit := session(), "/import export", json.dumps(export), "yes")
    assert (visit.settings.theme, visit.store.settings().source) == ("light", "")


async def test_several_shares_pasted_into_the_game_make_a_league():
    share = "{}: Wordle 1,500 {}/6\r\r{}🟩🟩🟩🟩🟩\r"
    async with playing() as player:
        await paste(player, share.format("[b]Ann", 2, "⬛⬛⬛⬛⬛\r") + share.format("Bo", 1, ""))
        await player.until("Bo leads [b]Ann")
        await player.press("enter")
        assert player.app.clipboard.startswith("Wordle league, 1 day\n1. Bo 1.00 (1 game)")
        assert not player.app.session.store.records()


# The front door


async def test_a_regular_player_sees_their_streak_and_what_they_use():
    visit = session()
    async with playing(visit) as player:
        assert player.shows("How to play") and player.shows("3 Watch a race")
        assert player.shows("5 Practice")
    for back, word in enumerate(["crane", "stare", "whole"], start=1):
        await hear(visit, f"/real enter {TODAY - timedelta(back)} adieu {word}")
    async with playing(visit) as player:
        assert not player.shows("How to play") and not player.shows("Watch a race")
        for text in (
            "Your real-puzzle streak is 3 days.",
            "! The real puzzle waits",
            "! Real puzzle",
        ):
            assert player.shows(text)
    assert "Your real-puzzle streak is 3 days." in await hear(visit)


async def test_a_mistake_that_was_drilled_comes_due(tmp_path):
    visit = session(tmp_path / "games", now=NOON - timedelta(5))
    for word in "watch", "match", "latch":
        await hear(visit, "catch", "batch", "hatch", word, "/coach", answer=word)
    for each in visit.store.records():
        visit.save(each, lambda old: replace(old, kind=Kind.PRACTICE))
    await hear(visit, "/coach", "/drill mistakes", "fuzzy")
    assert "is due" not in await hear(visit)
    visit.close()
    assert "1 drill is due" in await hear(session(tmp_path / "games"))


async def test_a_language_offers_its_interface_and_practice_keeps_to_it():
    visit = session()
    assert "¿Mostrar el juego en español?" in await hear(visit, "/language spanish")
    await hear(visit, "/language espanol", "yes", "/new")
    assert (visit.interface, visit.dealer.new_game().game.words.name) == ("es", "spanish")
