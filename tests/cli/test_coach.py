from contextlib import closing
from pathlib import Path

import pytest

from wordle_tui.store.games import Store

NOTES = """# My games

- Wordle 1,661: Stare → Cloud → Whole
- 2026-01-06 adieu, north, tight, light, might
stare zzzzz whole
crane moist bound found hound pound wound
"""
COACH = "coach --games notes.md --time-limit 0 --jobs 1"


@pytest.fixture(autouse=True)
def notes(run):
    Path("notes.md").write_text(NOTES, "utf-8")


def test_a_file_is_judged_as_review_would(run):
    found = run(f"{COACH} --words classic --json")
    assert "skipped line 5: 'zzzzz' is not in the word list" in run.notes
    games = ["stare cloud whole", "adieu north tight light might"]
    games.append("crane moist bound found hound pound --answer wound")
    reviews = [run(f"review {game} --words classic --time-limit 0 --json") for game in games]
    turns = [turn for review in reviews for turn in review["turns"]]
    assert (found["games"], found["mean"], found["enough"]) == (3, 5, False)
    assert found["handicap"] == pytest.approx(sum(turn["cost"] for turn in turns) / 3)
    assert found["mean"] == pytest.approx(found["par"] + found["handicap"] + found["luck"])
    costs = [cause["cost"] for cause in found["causes"]]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(sum(found["by_turn"])) == pytest.approx(found["handicap"])
    assert {cause["cause"] for cause in found["causes"]} == {t["cause"] for t in turns} - {None}
    trap = next(cause for cause in found["causes"] if cause["cause"] == "trap")
    assert trap["example"]["clues"][:2] == ["adieu=BBYBB", "north=BBBYY"]


def test_saving_twice_adds_nothing_and_a_game_with_no_date_assumes_no_past(run):
    Path("past.txt").write_text("2023-01-01 light\n2023-01-02 found\n2023-01-03 hound\n")
    run("past past.txt")
    first = run("coach --games notes.md --save --json")
    assert run.notes.splitlines()[1:4] == [
        "Read 3 games from 2026-01-05 to 2026-01-06, 1 of them with no date",
        "The first, in line 3, is STARE CLOUD WHOLE: won in 3",
        "Kept 3 new games as played elsewhere",
    ]
    assert "games to tell much" in run(f"{COACH} --save")
    assert "Kept 0 new games" in run.notes
    assert run("coach --json") == first
    assert (first["memory"], first["rating"]) == (0, None)
    assert run("coach --past past.txt --json")["handicap"] != first["handicap"]
    run("coach")
    assert run("coach --last 1 --json")["mean"] == 7
    assert run("stats --json")["elsewhere"]["played"] == 3
    assert "Your handicap is" in run("stats")
    (drill,) = run("drill mistakes --count 1 --json")["drills"]
    assert drill["kind"] == "mistakes" and drill["clues"][0].startswith(("crane=", "adieu="))


def test_a_game_that_the_rules_forbid_is_named(run):
    Path("notes.md").write_text("crane shake\ntrace shape shake\ncrane moist shake\n")
    assert "Your last 2 games" in run(f"{COACH} --hard")
    assert "line 3: moist: 3rd letter must be A" in run.notes


def test_many_games_are_shared_among_processes(run, monkeypatch):
    monkeypatch.setattr("wordle_tui.cli.coach.BATCH", 1)
    assert run(f"{COACH} --words classic --json --jobs 2") == run(f"{COACH} --words classic --json")


def test_an_empty_record(run):
    assert run("coach --json")["games"] == 0
    assert "Finish a game" in run("coach")
    assert run("drill mistakes --json") == {"drills": []}


def test_a_seed_repeats_the_drills(run):
    first, again, other = (run(f"drill trap --json --count 3 --seed {n}") for n in (1, 1, 2))
    assert first == again != other
    assert [drill["kind"] for drill in first["drills"]] == ["trap"] * 3


def test_a_review_counts_old_answers_only_if_asked(run, home):
    review = "review shunt graft craft draft --date 2025-06-01 --time-limit 0"
    unaware = run(f"{review} --json")["turns"][2]
    Path("past.txt").write_text("2024-04-29 craft\n")
    run("past past.txt")
    kept = run(f"{review} --json")["turns"][2]
    assert kept == {**unaware, "footnote": "Note: CRAFT was the answer on 29 April 2024."}
    assert run(review).count("CRAFT was the answer") == 1
    given = run(f"{review} --past past.txt --json")["turns"][2]
    assert (given["cause"], given["skill"] < 10) == ("used", True)
    with closing(Store(home / "games.sqlite3")) as store:
        store.save_settings(old_answers=True)
    assert run(f"{review} --json")["turns"][2] == given


def test_the_opening_needs_an_opener(run):
    run("drill opening --json", status=2)
    assert "add --opener WORD" in run.notes
    (drill,) = run("drill opening --opener crane --count 1 --json")["drills"]
    assert drill["clues"][0].startswith("crane=") and drill["rating"] > 1500
