"""Fetching the real puzzle's answers, from a server on loopback."""

import json
from datetime import date, timedelta
from itertools import pairwise

import pytest

from tests.source import answer_of, endless, reply_for, trickling
from wordle_tui.cli import main
from wordle_tui.cli.record import kept_elsewhere
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer

TODAY = date.today()
LAST_30 = [TODAY - timedelta(back) for back in range(30)]


@pytest.fixture
def command(capsys):
    """Runs a command, and gives its exit status and all that it printed."""

    def run(*args):
        with pytest.raises(SystemExit) as ending:
            main([str(each) for each in args])
        return ending.value.code, "".join(capsys.readouterr())

    return run


def kept():
    return {day: word for word, day in kept_elsewhere().past}


def test_a_source_gives_the_last_30_days_once_and_prints_none(command, source):
    status, said = command("past", "--source", source.by_day)
    assert (status, source.asked) == (0, LAST_30)
    assert kept() == {day: answer_of(day) for day in LAST_30}
    assert answer_of(TODAY) not in said.lower()
    command("past", "--source", source.by_day)
    assert source.asked == LAST_30


def test_requests_are_half_a_second_apart(command, source, monkeypatch):
    monkeypatch.setattr("wordle_tui.files.source.PAUSE_SECONDS", 0.5)
    source.replies[LAST_30[2]] = 429
    command("past", "--source", source.by_day)
    assert [later - earlier >= 0.5 for earlier, later in pairwise(source.times)] == [True, True]


def test_an_update_resumes_and_asks_only_for_missing_days(command, source, tmp_path):
    days = [FIRST_PUZZLE + timedelta(at) for at in range((TODAY - FIRST_PUZZLE).days - 29)]
    listed = tmp_path / "past.txt"
    listed.write_text("".join(f"{day} {answer_of(day)}\n" for day in days[4:]))
    command("past", listed, "--source", source.by_day)
    source.asked.clear()
    source.replies = {days[3]: 404, days[1]: 429}
    status, said = command("past", "--update")
    assert (status, source.asked) == (2, days[3:0:-1]) and "429" in said
    source.asked.clear()
    del source.replies[days[1]]
    assert command("past", "--update")[0] == 0
    assert source.asked == [days[3], days[1], days[0]]


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        (404, "404", 30),
        (429, "too many requests", 1),
        (500, "error 500", 1),
        ("<!doctype html><p>Sign in</p>", "web page", 3),
        (reply_for(date(2024, 3, 14)), "another day", 3),
        ('{"solution": 5}', "not a puzzle", 3),
        ("[" * 50_000, "not a puzzle", 3),
        (endless, "too long", 3),
        (trickling, "too slow", 1),
    ],
    ids=lambda each: str(each)[:12] if not callable(each) else each.__name__,
)
def test_a_bad_reply_is_named_and_nothing_is_stored(
    command, source, monkeypatch, reply, cause, requests
):
    if reply is trickling:
        monkeypatch.setattr("wordle_tui.files.source.REPLY_SECONDS", 1)
    source.usual = reply
    status, said = command("past", "--source", source.by_day)
    assert (status, kept(), len(source.asked)) == (2, {}, requests)
    assert cause in said and len(said) < 200


def test_one_bad_day_costs_only_that_day(command, source):
    source.replies[LAST_30[1]] = reply_for(LAST_30[1], "ab\x1b[m")
    status, said = command("past", "--source", source.by_day)
    assert (status, set(LAST_30) - set(kept())) == (2, {LAST_30[1]})
    assert "five letters" in said


def test_no_network(command, source):
    source.shutdown()
    source.server_close()
    status, said = command("past", "--source", source.by_day)
    assert status == 2 and "Cannot reach the source" in said


def test_a_whole_list_is_fetched_once_a_day_and_its_later_days_are_dropped(command, source):
    source.replies["list"] = f"date,word\n{TODAY},since\n{TODAY + timedelta(1)},crane\n"
    command("past", "--source", source.whole_list)
    command("past", "--update")
    assert (source.asked, kept_elsewhere().past) == (["list"], (PastAnswer("since", TODAY),))


def test_a_source_is_forgotten_and_never_travels(command, source, tmp_path, monkeypatch):
    export = tmp_path / "export.json"
    command("past", "--source", source.by_day)
    command("stats", "--export", export)
    assert "127.0.0.1" not in export.read_text()
    command("past", "--source", "none")
    assert "needs a source" in command("past", "--update")[1]

    record = json.loads(export.read_text())
    record["settings"]["source"] = source.by_day
    export.write_text(json.dumps(record))
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    command("stats", "--import", export)
    assert "needs a source" in command("past", "--update")[1]


@pytest.mark.parametrize("address", ["", "file:///etc/passwd", "example", "http://", "http://a:b/"])
def test_what_is_no_address(command, address):
    status, said = command("past", "--source", address)
    assert status == 2 and "begins with" in said


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--nyt"], "is not known"),
        (["--nyt", "--date", TODAY + timedelta(1)], "no puzzle on"),
        (["--nyt", "--words", "classic"], "--words cannot be used with --nyt"),
        (["--date", TODAY], "--date cannot be used without --nyt"),
    ],
)
def test_a_real_puzzle_that_cannot_be_played(command, args, cause):
    status, said = command(*args, "--plain")
    assert status == 2 and cause in said


def test_tomorrows_advice_does_not_know_todays_word(command, tmp_path):
    def advice(word):
        listed = tmp_path / "past.txt"
        listed.write_text(f"2024-01-01 crane\n{TODAY} {word}\n")
        command("past", listed, "--replace")
        return command("solve", "catch=BGGGG", "--date", TODAY + timedelta(1), "--json")

    assert advice("watch") == advice("match")
