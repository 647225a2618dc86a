"""Rankings, openings, comparisons, tables and pictures, from the command line."""

import csv
import io
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.helpers import CLASSIC
from tests.terminal import WORDLE
from wordle_tui import benchmark, play


@pytest.fixture
def few(tmp_path):
    (tmp_path / "few.txt").write_text("\n".join([*CLASSIC.answers[::60], "false"]))
    return "--words few.txt"


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_a_ranking_in_every_form(run):
    line = "optimal house=BBBBY --words classic --top 3"
    found = run(f"{line} --json")
    assert [each["total"] for each in found["ranking"]] == [949, 954, 954]
    assert (found["guess"], found["proven"]) == (found["ranking"][0]["word"], True)
    assert [row["total"] for row in table(run(f"{line} --csv --plot top.png"))] == [
        "949",
        "954",
        "954",
    ]
    assert "(proven)" in run.notes
    assert Image.open("top.png").format == "PNG"
    assert "Unproven" in run(f"{line} --time-limit 0")


def test_the_least_worst_case(run):
    line = "optimal house=BBBBY --words classic --objective worst"
    found = run(f"{line} --json")
    assert (found["worst"], found["proven"]) == (4, True)
    assert "no play wins every game within 3 more guesses" in run(line)
    assert (
        run("optimal house=BBBBY --words classic --max-guesses 5 --json")["total"] == found["total"]
    )


@pytest.mark.parametrize(
    "more",
    [
        "-s frequency",
        "-s eliminate",
        "-s optimal",
        "-s score --boards 2 --games 30",
        "-s score --adversary",
    ],
)
def test_a_repeated_opener_is_played_whatever_the_clues(run, few, more):
    (result,) = run(f"bench {few} --opener false --opener aback {more} --plays --json")["results"]
    assert {tuple(each[:2]) for each in result["plays"].values()} - {("false",)} == {
        ("false", "aback")
    }
    assert result["proven"] == ("optimal" in more)


def test_the_published_pair(run):
    line = "--guesses classic --opener parse --opener clint"
    assert "PARSE CLINT: a total of 8,302" in run(f"optimal {line}")
    assert run(f"bench -s optimal {line} --json")["results"][0]["total"] == 8302
    assert play("score", "shake", opener=["parse", "clint"]).guesses[:2] == ("parse", "clint")


def test_pairs_say_whether_they_are_exhaustive(run, few):
    found = run(f"pairs {few} --top 2 --json")
    (first, second), total = found["pairs"][0]["words"], found["pairs"][0]["total"]
    assert found["exhaustive"]
    assert run(f"optimal {few} --opener {first} --opener {second} --json")["total"] == total
    assert "Not exhaustive" in run(f"pairs {few} --time-limit 0")


def test_openers_say_what_is_proven(run):
    line = "openers salet crane --words classic --jobs 1"
    found = run(f"{line} -s optimal --json")["openers"]
    assert [(each["total"], each["proven"]) for each in found] == [(7920, True), (7930, True)]
    assert "*7,920" in run(f"{line} -s optimal")
    assert "No total is proven" in run(line)


def test_the_shortlist_holds_the_best_ten_and_no_poor_word(run):
    best = {
        each["word"] for each in run("openers --best --top 10 --words classic --json")["ranking"]
    }
    played = {each["word"] for each in run("openers --words classic --json")["openers"]}
    assert {"salet", "crane", "torse"} <= best <= played
    assert "affix" not in played


def test_openers_by_the_share_won_within_so_many(run, few):
    rows = table(run(f"openers --all {few} --within 2 --csv --plot spread.pdf"))
    shares, totals = [float(row["by_2"]) for row in rows], [int(row["total"]) for row in rows]
    assert shares == sorted(shares, reverse=True)
    assert totals != sorted(totals)
    assert "'false" in [row["word"] for row in rows]  # a spreadsheet would make it a truth value
    assert Path("spread.pdf").read_bytes().startswith(b"%PDF")


def test_bench_as_a_table(run, few):
    (row,) = table(run(f"bench {few} -s score --csv"))
    games = table(run(f"bench {few} -s score --csv --plays"))
    assert sum(len(game["guesses"].split()) for game in games) == int(row["total"])
    assert sum(game["length"] == "2" for game in games) == int(row["in_2"])


def test_the_costs_of_partings_add_up(run, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    Path("last.py").write_text("class Last:\n def choose(self, p): return p.candidates[-1]")
    found = run("compare frequency last:Last --words classic --opener salet --json")
    one, other = (each["total"] for each in found["results"])
    costs = [each["cost"] for each in found["partings"]]
    assert one == benchmark("frequency", words="classic", opener="salet").total
    assert sum(costs) == other - one > 0
    assert [*map(abs, costs)] == sorted(map(abs, costs), reverse=True)
    for each in found["partings"][:3]:
        candidates = run(f"solve {' '.join(each['clues'])} --words classic -s score --json")[
            "candidates"
        ]
        assert (each["candidates"], each["guesses"][1]) == (len(candidates), candidates[-1])


def test_nothing_beats_optimal_anywhere(run, few):
    costs = [each["cost"] for each in run(f"compare optimal eliminate {few} --json")["partings"]]
    assert min(costs) >= 0 < max(costs)
    assert "never part ways" in run(f"compare score score {few}")


def test_letters_by_place(run):
    found = run("letters --words classic --plot letters.png --json")
    assert found["letters"][0] == {"letter": "e", "words": 1056, "places": [72, 242, 177, 318, 424]}
    assert {
        sum(places) for places in zip(*(each["places"] for each in found["letters"]), strict=True)
    } == {2315}
    assert table(run("letters mound=BGGGG --words classic --csv"))[0]["place_5"] == "7"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("optimal --top 3 --opener crane", "give one of them"),
        ("optimal --opener crane --opener crane", "the same word twice"),
        ("bench --opener crane --opener split --hard", "hard mode forbids"),
        ("optimal --opener crane --opener split --max-guesses 1", "longer than the 1 guess left"),
        ("optimal --csv", "--top N"),
        ("pairs --strict", "normal mode"),
        ("bench --csv --json", "not both"),
        ("bench --plot plot.bmp", ".png, .svg or .pdf"),
        ("openers --within 7", "up to 6"),
        ("openers --best --length 6", "optimal --top N"),
        ("compare score nobody", "No strategy is called 'nobody'"),
    ],
)
def test_what_makes_no_sense_is_refused_by_name(run, line, cause):
    run(line, status=2)
    assert cause in run.notes


def test_shell_completion():
    def completed(typed):
        variables = {"COMP_WORDS": f"wordle-tui {typed}", "COMP_CWORD": str(len(typed.split()))}
        asked = os.environ | variables | {"_WORDLE_TUI_COMPLETE": "complete_bash"}
        return subprocess.check_output([WORDLE], env=asked, text=True).split()

    assert completed("op") == ["openers", "optimal"]
    assert completed("bench -s e") == ["entropy", "expert", "eliminate"]
