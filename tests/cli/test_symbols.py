"""Lists whose words have digits and signs, such as Nerdle's."""

import csv
from html.parser import HTMLParser
from pathlib import Path

import pytest

from scripts.symbol_lists import equations, primes

MINI, ODD = "--words mini.txt --symbols", "--words odd.txt --symbols"
# Each looks like something else to one of our readers, or to a spreadsheet.
ODD_WORDS = ['#[b]"', "=1+1,", "{a}\\x", "<i>&;", "@SUM(", "aA=bB", "-1e+5", "00123", "GGGG1"]


@pytest.fixture(autouse=True)
def lists(tmp_path):
    (tmp_path / "mini.txt").write_text("\n".join(equations(6)))
    (tmp_path / "odd.txt").write_bytes(("\ufeff" + " \r\n\r\n".join(ODD_WORDS)).encode())


def test_the_lists_follow_their_rules():
    mini = equations(6)
    assert len(mini) == 206 and {"4*7=28", "56/7=8"} < set(mini)
    assert not {"0*10=0", "1-10=9", "07*1=7"} & set(mini)
    assert {"1/2*2=1", "1-2+1=0", "1+2*3=7"} < set(equations(7))
    assert primes(2)[:3] == ["11", "13", "17"] and len(primes(3)) == 143


def test_mini_nerdle_is_proven(run, compiled):
    found = run(f"optimal {MINI} --json --tree tree.txt")
    assert (found["guess"], found["total"], found["proven"]) == ("4*7=28", 544, True)
    assert run(f"optimal {MINI} --verify tree.txt --json")["total"] == 544


def test_a_pattern_follows_the_last_equals_sign(run, no_search):
    found = run(f"solve {MINI} 4*7=28=BBBGBB 6+9=15=YGYGGG --json")
    assert found["candidates"] == ["9+6=15"]
    assert len(run(f"solve {MINI} --adversary 4*7=28 --json")["candidates"]) == 12


@pytest.mark.parametrize("tree", ["tree.txt", "tree.json"])
def test_every_word_comes_back_from_a_tree(run, tree):
    played = run(f"bench {ODD} -s entropy --opener {ODD_WORDS[0]} --tree {tree} --json")
    verified = run(f"optimal {ODD} --verify {tree} --json")
    assert verified["total"] == played["results"][0]["total"]


def test_words_stay_as_written(run, no_search):
    assert run(f"solve {ODD} --json")["candidates"] == sorted(ODD_WORDS)
    assert "aA=bB" in run(f"review {ODD} aA=bB --answer =1+1,")
    run(f"bench {ODD} -s entropy --tree tree.html")
    page, texts = HTMLParser(), []
    page.handle_data = texts.append
    page.feed(Path("tree.html").read_text("utf-8"))
    assert set(ODD_WORDS) < set(texts)


def test_a_word_stays_text_in_a_spreadsheet(run):
    _, *rows = csv.reader(run(f"openers {ODD} --csv").splitlines())
    cells = {cell for row in rows for cell in row}
    assert {"'00123", "'=1+1,", "'-1e+5", "'@SUM("} < cells


@pytest.mark.parametrize(
    "command",
    ["", "race", "serve", "drill", "coach", "challenge 4*7=28", "solve -i", "review 4*7=28 --save"],
)
def test_the_game_refuses_them_with_the_reason(run, command):
    run(f"{command} {MINI}", status=2)
    assert "are the game's keys" in run.notes


@pytest.mark.parametrize(
    ("text", "options", "fault"),
    [
        ("1+1=2\n\n10-1=9", "", 'line 3: "10-1=9" has 6 symbols, and the words have 5'),
        ("1+1=2\n1 + 1", "", 'line 2: "1 + 1" has a space'),
        ("1+1=2", "--length 6", "has 5 symbols, and the words have 6"),
        ("\n", "", "is empty"),
        ("1+1=2", "--odds list.txt", "--odds cannot be used with --symbols"),
        ("1+1=2", "--language fr", "takes no --language"),
    ],
)
def test_faults_are_named(run, text, options, fault):
    Path("list.txt").write_text(text)
    run(f"solve --words list.txt --symbols {options}", status=2)
    assert fault in run.notes
