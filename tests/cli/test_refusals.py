"""An option works or is refused, and no file is overwritten by mistake."""

import stat
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("serve --forced --authorized-keys keys", "--authorized-keys"),
        ("serve --forced --port 2222", "--port"),
        ("serve --forced --idle-timeout 5", "--idle-timeout"),
        ("solve --words classic --date 2026-01-01", "--date"),
        ("solve --boards 2 --date 2026-01-01", "--date"),
        ("solve --adversary --date 2026-01-01", "--date"),
        ("solve --boards 2 --time-limit 1", "--time-limit"),
        ("solve --interactive --top 3", "--top"),
        ("solve --interactive --json", "--json"),
        ("solve --words keys --vocabulary familiar", "--vocabulary"),
        ("review crane --words classic --date 2026-01-01", "--date"),
        ("review crane --boards 2 --answer crane,shake --jobs 1", "--jobs"),
        ("optimal --verify keys --opener salet", "--opener"),
        ("optimal --verify keys --top 2", "--top"),
        ("optimal --verify keys --time-limit 2", "--time-limit"),
        ("openers --best -s score", "--strategy"),
        ("letters --hard", "--hard"),
        ("drill --json --plain", "--plain"),
        ("drill trap --opener crane", "--opener"),
        ("--practice --answer shake", "--answer"),
    ],
)
def test_an_option_that_would_do_nothing(run, line, option):
    Path("keys").write_text("ąbcde\nąbcdf\n", "utf-8")
    run(line, status=2)
    assert option in run.notes


@pytest.mark.parametrize(
    "line",
    [
        "bench -s score --words mine.txt --tree mine.txt",
        "optimal --words mine.txt --tree mine.txt",
        "letters --words mine.txt --plot mine.txt",
        "stats --export mine.txt",
    ],
)
def test_a_result_never_replaces_a_file_of_another_kind(run, line):
    Path("mine.txt").write_text("crane\nshake\n")
    run(line, status=2)
    assert "mine.txt exists" in run.notes
    assert Path("mine.txt").read_text() == "crane\nshake\n"


@pytest.mark.parametrize("name", ["t.txt", "t.json", "t.dot", "t.html"])
def test_a_tree_replaces_an_older_tree(run, name):
    Path("mine.txt").write_text("crane\nshake\n")
    Path("other.txt").write_text("sloth\nmoist\n")
    run(f"bench -s score --words mine.txt --tree {name}")
    run(f"bench -s score --words other.txt --tree {name}")
    assert "sloth" in Path(name).read_text("utf-8").lower()


def test_the_tree_that_is_verified_is_not_overwritten(run):
    Path("mine.txt").write_text("crane\nshake\n")
    run("bench -s score --words mine.txt --tree t.txt")
    run("optimal --words mine.txt --verify t.txt --tree t.txt --depth 1", status=2)
    assert "would overwrite" in run.notes


@pytest.mark.torch
@pytest.mark.parametrize("name", ["mine.npz", "mine.csv", "mine.png"])
def test_training_replaces_only_its_own_files(run, name):
    Path(name).write_text("crane\n")
    run("train --out mine.npz", status=2)
    assert f"{name} exists" in run.notes


def test_an_export_never_loses_games(run, monkeypatch, tmp_path):
    run("review crane shake --save --time-limit 0")
    for _ in range(2):
        run("stats --export backup.json")
    backup = Path("backup.json").read_text()
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "new machine"))
    run("stats --export backup.json", status=2)
    assert "holds 1 game that your record lacks" in run.notes
    assert Path("backup.json").read_text() == backup
    run("stats --import backup.json")
    run("stats --export backup.json")


def test_another_game_of_the_same_day_and_answer_is_not_saved_over_it(run):
    save = "--save --date 2026-01-05 --time-limit 0"
    run(f"review crane shake {save}")
    run(f"review crane shake {save}")
    run(f"review shake {save}", status=2)
    assert "kept already, as CRANE SHAKE" in run.notes
    assert run("stats --json")["elsewhere"]["distribution"] == {"2": 1}


def test_other_accounts_cannot_read_the_record(run, home):
    run("review crane shake --save --time-limit 0")
    (database := home / "games.sqlite3").chmod(0o644)  # as an earlier release left it
    run("review sloth --save --time-limit 0")
    run("stats --export backup.json")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (home, database, Path("backup.json"))]
    assert modes == [0o700, 0o600, 0o600]


def test_with_no_time_nothing_is_compiled(run, monkeypatch):
    monkeypatch.setattr("wordle_tui.cli.options.ready_to_search", pytest.fail)
    assert not run("solve fuzzy=BBBBB -s optimal --time-limit 0 --json")["proven"]


def test_the_time_limit_holds_for_several_boards(run):
    review = "review crane sloth shake wound --boards 2 --answer shake,wound --json"
    proven = [
        sum(turn["proven"] for turn in run(f"{review} --time-limit {seconds}")["turns"])
        for seconds in (0, 600)
    ]
    assert proven[0] < proven[1]


def test_solve_says_what_a_proof_assumes(run):
    real = run("solve crane=BYBBG moist=BBBBB -s optimal --json")
    assert real["vocabulary"] == "familiar" and real["covered"] < len(real["candidates"])
    named = run("solve mound=BGGGG --words classic --json")
    assert (named["vocabulary"], named["covered"]) == ("all", 7)
