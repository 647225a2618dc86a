"""`solve`, `review`, `past` and `bench` for the puzzle that people play elsewhere."""

from datetime import date, timedelta

import pytest

from wordle_tui import match


def top(advice):
    return advice["suggestions"][0]["word"]


@pytest.fixture
def past(tmp_path):
    days = {"2026-03-01": "easel", "2026-03-02": "laser", "2026-03-03": "shake"}
    (tmp_path / "past.csv").write_text(
        "date,word\n" + "".join(f"{d},{w}\n" for d, w in days.items())
    )
    return days


def test_advice_goes_by_the_odds(run):
    assert top(run("solve slate=BBYYG bathe=BGYBG --json")) == "taupe"
    assert top(run("solve slate=YYYYB --json")) == "atlas"
    advice = run("solve slate=YYYBY --json")
    chances = advice["chances"]
    assert advice["candidates"] == sorted(chances, key=chances.get, reverse=True)
    assert (advice["candidates"][:2], sum(chances.values())) == (
        ["easel", "laser"],
        pytest.approx(1),
    )
    assert advice["suggestions"][0]["win_chance"] == chances["easel"] < 0.7
    to_go = [each["to_go"] for each in advice["suggestions"]]
    assert (len(to_go), to_go) == (5, sorted(to_go))
    assert "100%" not in run("solve slate=BBYYG bathe=BGYBG tawie=GGBBG")


def test_a_named_list_is_exactly_that_list(run):
    advice = run("solve slate=YYYBY --words modern --json")
    assert (advice["chances"], advice["proven"]) == ({"easel": 1}, True)
    assert top(run("solve --words modern --json")) == "tarse"
    assert "Proven best among familiar words" in run("solve --words modern --vocabulary familiar")
    assert len(run("solve --words likely -s score --json")["candidates"]) == 3158


def test_the_laboratory_can_keep_to_familiar_words(run):
    assert run("bench -s optimal --vocabulary familiar --json")["results"][0]["total"] == 7933
    line = "optimal house=BBBBY --json --vocabulary"
    assert run(f"{line} all")["total"] < run(f"{line} familiar")["total"]
    line = "openers tarse -s partitions --json --vocabulary"
    assert (
        run(f"{line} all")["openers"][0]["total"] != run(f"{line} familiar")["openers"][0]["total"]
    )


def test_only_answers_before_the_day_count(run, past):
    line = "solve slate=YYYBY --past past.csv --json --date"
    assert [top(run(f"{line} {day}")) for day in list(past)[:2]] == ["easel", "laser"]


def test_past_answers_are_kept_exported_and_forgotten(run, past, monkeypatch, tmp_path):
    assert run("past past.csv --json") == {"answers": 3, "last": "2026-03-03"}
    run("stats --export record.json")
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    run("stats --import record.json")
    assert top(run("solve slate=YYYBY --date 2026-03-02 --json")) == "laser"
    (tmp_path / "bad").write_text("crane\nshak\n")
    run("past bad --replace", status=2)
    assert "line 2" in run.notes
    assert run("past --json")["answers"] == 3
    assert run("past --replace --json")["answers"] == 0


def test_a_damaged_record_costs_only_the_history(run, home):
    home.mkdir()
    (home / "games.sqlite3").write_text("not a database" * 100)
    assert top(run("solve slate=YYYBY --json")) == "easel"
    assert "know no earlier answers" in run.notes


def test_a_saved_review_has_its_own_stats_and_joins_the_past(run):
    yesterday = date.today() - timedelta(1)
    for _ in range(2):
        review = run(f"review slate easel --save --date {yesterday} --json")
    assert review["turns"][0]["left"][:2] == ["easel", "laser"]
    stats = run("stats --json")
    assert (stats["played"], stats["apart"]["played"]) == (0, 0)
    streaks = {"current_streak": 1, "max_streak": 1}
    assert stats["elsewhere"] == {"played": 1, "won": 1, "distribution": {"2": 1}, **streaks}
    assert top(run("solve slate=YYYBY --json")) == "laser"


@pytest.mark.parametrize("history", ["--past past.csv", ""])
def test_bench_plays_each_day_as_solve_would_have_advised(run, past, history):
    line = f"bench --past past.csv --since 2026-03-02 {'--no-history' * (not history)}"
    (result,) = run(f"{line} --opener slate --plays --json")["results"]
    assert list(result["plays"]) == ["2026-03-02", "2026-03-03"]
    assert result["plays"]["2026-03-02"][1] == ("laser" if history else "easel")
    for day, guesses in result["plays"].items():
        for turn in range(1, len(guesses)):
            clues = " ".join(f"{guess}={match(guess, past[day])}" for guess in guesses[:turn])
            assert top(run(f"solve {clues} --date {day} {history} --json")) == guesses[turn]
