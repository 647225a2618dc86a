"""Trees in every form, written and read."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from wordle_tui import load_words, match
from wordle_tui.ai.exact.book import TREES
from wordle_tui.files.trees import ListLabel, label_in

LIST = "--words list.txt"
WORDS = ["batch", "catch", "hatch", "match", "crane", "false"]
# In the form that Alex Selby publishes.
INDENTED = """\
catch BGGGG1 batch BGGGG2 hatch BGGGG3 match GGGGG4
                                GGGGG3
                   GGGGG2
      BGBBB1 false GGGGG2
      GGGGG1
      GYBBB1 crane GGGGG2
"""
COMMAS = """\
catch,batch,hatch,match
catch,batch,hatch
catch,batch
catch,false
catch
catch,crane
"""


@pytest.fixture(autouse=True)
def word_list(tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(WORDS))


@pytest.mark.parametrize(
    "text",
    [
        INDENTED,
        INDENTED.replace("      ", "\t").replace("\n", "  \r\n"),
        COMMAS,
        COMMAS.replace(",", ";"),
        COMMAS.replace(",", "\t"),
        COMMAS.upper().replace(",", ", "),
        "\ufeff" + re.sub(r"(\w+)", r'"\1"', COMMAS).replace("\n", ",,\r\n") + ",,,",
    ],
)
def test_the_forms_that_others_publish(run, text):
    Path("tree").write_text(text, "utf-8")
    found = run(f"optimal {LIST} --verify tree --json")
    assert (found["guess"], found["total"], found["worst"], found["valid"]) == (
        "catch",
        14,
        4,
        True,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (INDENTED.replace("BGBBB1", "BYBBB1"), "Line 4: catch=BYBBB should be catch=BGBBB"),
        (INDENTED.replace("GGGGG3", "GGGGG7"), "Line 2: GGGGG7 follows no guess number 7"),
        (
            INDENTED.replace("match GGGGG4", "match GGGGG5"),
            "Line 1: GGGGG5 stands at guess number 4",
        ),
        (INDENTED.replace("GGGGG4", "GGGGG4 note"), "Line 1: 'note' has no pattern"),
        (INDENTED.partition("\n")[2], "Line 1: GGGGG3 follows no guess"),
        (INDENTED.replace("      GGGGG1\n", ""), "no game for catch"),
        (COMMAS.replace("catch,batch\n", "catch,hatch,batch\n"), "Line 3: it plays hatch where"),
        (COMMAS.replace("false", "falsy"), "Line 4: 'falsy' is not in the word list"),
        (COMMAS.replace("catch\n", "catch,catch\n"), "Line 5: catch: The game is over"),
        ("catch," + "x" * 200_000, "Line 1: it is too long"),
        ('{"results": []}', "no tree that wordle-tui wrote"),
        ('{"version": 2}', "newer"),
        ('{"version": 1,', "this is not JSON"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_tree_is_refused_with_its_place(run, text, cause):
    Path("tree").write_text(text)
    run(f"optimal {LIST} --verify tree", status=2)
    assert cause in run.notes


def test_a_json_tree_has_counts_and_verifies(run):
    line = "optimal crane=BYBBG --words classic"
    total = run(f"{line} --tree tree.json --json")["total"]
    assert run(f"{line} --verify tree.json --json")["total"] == total

    def check(branch):
        below = [*map(check, branch["after"].values())]
        assert branch["games"] == branch["wins"] + sum(each["games"] for each in below)
        assert branch["total"] == branch["games"] + sum(each["total"] for each in below)
        assert branch["worst"] == 1 + max((each["worst"] for each in below), default=0)
        return branch

    assert check(json.loads(Path("tree.json").read_text())["tree"])["total"] == total


def test_depth_two_is_a_cheat_sheet(run):
    line = "bench -s optimal --words classic --opener salet --tree - --depth 2"
    _, first, *rows = run(line).splitlines()
    assert first == "SALET  2,315 words, mean 3.42, at most 5"
    assert (len(rows), rows[0]) == (148, "  BBBBB COURD  221 words, mean 2.76, at most 4")
    assert "7,920" in run.notes
    Path("cut.json").write_text(json.dumps(run(f"{line} --json")))
    run("optimal --words classic --verify cut.json", status=2)
    assert "cut short by --depth" in run.notes


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_a_verified_tree_as_a_page_and_a_graph(run):
    Path("tree").write_text(COMMAS)
    for name in ("tree.html", "tree.dot"):
        run(f"optimal {LIST} --verify tree --tree {name}")
    page, graph = Page(Path("tree.html").read_text()), Path("tree.dot").read_text()
    assert ["open" in found for tag, found in page.tags if tag == "details"] == [True, False, False]
    marks = "".join(found["class"] for tag, found in page.tags if tag == "i")
    steps = ["catch false", "catch batch", "batch hatch", "hatch match", "catch crane"]
    assert marks == "".join(match(*step.split()) for step in steps)
    assert not [found for _, found in page.tags if {"src", "href"} & found.keys()]
    assert 'label="CATCH\\n6 words, mean 2.33, at most 4"' in graph
    assert re.findall(r"\d -> \d", graph) == ["0 -> 1", "0 -> 2", "2 -> 3", "3 -> 4", "0 -> 5"]


def test_a_strategys_name_stays_text(run, monkeypatch):
    monkeypatch.syspath_prepend(".")
    Path('<b>"$x^$.py').write_text("class A:\n def choose(self, p): return p.candidates[0]")
    line = f'bench {LIST} -s <b>"$x^$:A'
    assert (
        run(f"{line} --tree tree.html --plot plot.svg --csv").splitlines()[1].startswith("\"'<b>")
    )
    assert 'by <b>"$x^$:A' in Page(Path("tree.html").read_text()).text
    run(f"{line} --tree tree.dot")
    assert 'by <b>\\"$x^$:A"]' in Path("tree.dot").read_text()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bench --tree t.txt", "needs one strategy"),
        ("bench -s eliminate --games 50 --tree t.txt", "leave out --games"),
        ("bench -s score --boards 2 --tree t.txt", "no one tree with --boards"),
        ("bench -s score --depth 2", "--depth needs --tree"),
        ("bench -s score --tree nowhere/t.txt", "an existing folder"),
    ],
)
def test_where_there_is_no_tree(run, line, cause):
    run(line, status=2)
    assert cause in run.notes
    assert not Path("t.txt").exists()


@pytest.mark.parametrize("file", ["tree.txt", "tree.json"])
def test_a_tree_names_its_list(run, tmp_path, file):
    run(f"bench {LIST} -s score --tree {file}")
    assert str(tmp_path) not in Path(file).read_text()
    run(f"optimal --words classic --verify {file}", status=2)
    assert "another word list: list.txt (6 answers, 6 guesses)" in run.notes
    assert "classic (2,315 answers, 12,972 guesses)" in run.notes
    assert run(f"optimal {LIST} --guesses classic --verify {file} --json")["valid"]
    run(f"optimal {LIST} --max-guesses 1 --verify {file}", status=2)
    assert "more than 1 guesses" in run.notes


@pytest.mark.parametrize("path", sorted(TREES.iterdir()), ids=lambda path: path.stem)
def test_a_shipped_tree_names_its_list(path):
    assert label_in(path.read_text("utf-8")) == ListLabel.of(load_words(path.name.split("-")[0]))
