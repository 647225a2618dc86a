"""`--odds FILE`, and `optimal` on the real puzzle."""

import json
from itertools import cycle
from pathlib import Path

import pytest

from tests.helpers import CLASSIC
from wordle_tui import WordleError, WordList, benchmark, compare, openers, optimal, review, solve
from wordle_tui.files.odds import read_odds

FAMILY = ["bound", "found", "hound", "mound", "pound"]
WORDS = WordList.of(FAMILY, ["bhpfm", "weigh"])
WEIGHTS = {"bound": 20, "found": 3, "hound": 1, "pound": 1200}
OPTIONS = "--words answers.txt --guesses guesses.txt --odds odds.txt"


@pytest.fixture
def files(run):
    Path("answers.txt").write_text("\n".join(FAMILY))
    Path("guesses.txt").write_text("\n".join(WORDS.guesses))
    Path("odds.txt").write_text("".join(f"{word} {n}\n" for word, n in WEIGHTS.items()))


def read(text, tmp_path):
    (path := tmp_path / "odds").write_text(text, "utf-8", newline="")
    read.notes = []
    return read_odds(path, WORDS, read.notes.append)


@pytest.mark.parametrize(
    "text",
    [
        "bound 20\nfound 3\nhound 1\nmound 0\npound 1200",
        "\ufeffBOUND\t20\r\nFound\t3\r\n\r\n# rare\r\nhound\t1\r\npound\t1,200\r\n",
        "   20 bound\n    3 found\n    1 hound\n 1200 pound\n",
        "bound: 20\nfound: 3\nhound=1\npound = 1.2e3\n",
        'word,count\nbound,20\nfound,3\nhound,1\npound,"1,200"\n',
        "My odds\nrank;Word;Weight\n2;bound;0,20\n3;found;0,03\n4;hound;0,01\n1;pound;12\n",
        "word;count\nbound;20\nfound;3,0\nhound;1\npound;1.200\n",
        "word\tcount\nbound\t20\nfound\t3\nhound\t1\npound\t1 200\n",
        "mot,poids\nbound,2\nfound,0.3\nhound,.1\npound,120\n",
        "| word | chance |\n|--|--|\n| bound | 2% |\n| found | 0.3% |\n|hound|0.1%|\n|pound|120%|",
        json.dumps(WEIGHTS, indent=2),
        json.dumps({"odds": list(WEIGHTS.items())}),
        json.dumps([{"id": 7, "word": word, "frequency": n} for word, n in WEIGHTS.items()]),
    ],
)
def test_the_forms_of_a_file(text, tmp_path):
    assert (read(text, tmp_path), read.notes) == (WEIGHTS, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bound 1\nfound -2\n", "line 2: the weight of 'found' is negative"),
        ("bound many\nfound 2\nhound 3\n", "line 1: the weight 'many' of 'bound' is no number"),
        ("bound 1\nfound many\nhound 3\n", "line 2: the weight 'many' of 'found' is no number"),
        ("word,weight\nbound,nan\n", "line 2: the weight 'nan' of 'bound' is no number"),
        ("bound 1\nfound 1e99999\n", "line 2: the weight '1e99999' of 'found' is no number"),
        ("bound 1\n\nfound\n", "line 3: 'found' has no weight"),
        ("bound 0\nfound 0.0\n", "line 1: no answer has a weight above zero"),
        ("", "no answer has a weight above zero"),
        ("zzzzz 2\n", "no answer has a weight above zero"),
        ("word,count\nbound,1,200\nfound,35\n", "line 2: it has more cells than the header"),
        ("word,rank\nbound,1\nfound,2\n", "line 1: these are ranks"),
        ('[{"word": "bound", "rank": 1}]', "these are ranks"),
        ("".join(f"{n} {w}\n" for n, w in enumerate(FAMILY * 2, 1)), "these are ranks"),
        ("word;count\nbound;1.200\nfound;800\n", "line 2: '1.200' may be a fraction or thousands"),
        ("bound\t0.5\nfound\t0,5\n", "line 2: some weights have a decimal point"),
        ("1 bound 5\n2 found 3\n", "line 1: it has more than a word and its weight"),
        ('{\n"bound": 1,\n"found": true\n}', "line 3: the weight 'True' of 'found' is no number"),
        ('{\n"bound": 1,\n"found": NaN\n}', "line 3: the weight 'nan' of 'found' is no number"),
        ('["bound", "found"]', "line 1: 'bound' has no weight"),
    ],
)
def test_a_bad_file_is_told_its_line(text, message, tmp_path):
    with pytest.raises(WordleError, match=message):
        read(text, tmp_path)


def test_what_is_read_otherwise_than_written_is_said(tmp_path):
    assert read("bound 1\nweigh 5\nBound 2\n", tmp_path) == {"bound": 3}
    assert "'weigh' in line 2" in read.notes[0]
    assert "come twice, such as 'bound'" in read.notes[1]
    assert read("bound 1e20\nfound 1e-20\n", tmp_path) == {"bound": 10**10, "found": 1}
    assert "rounded" in read.notes[0]


def test_a_list_of_all_words_gives_its_answers_and_counts_the_rest(tmp_path):
    text = "the 9000\nbound 20\n1990 7\nNew York 5\ndon't 4\nzzyzx ?\nfound 3\n"
    assert read(text, tmp_path) == {"bound": 20, "found": 3}
    assert read.notes == [
        "odds: left out 3 words that cannot be the answer, such as 'the' in line 1"
    ]


def test_a_row_of_totals_is_no_word_but_the_word_total_is(tmp_path):
    (path := tmp_path / "odds").write_text("word,frequency\nbound,30\nfound,10\nTotal,40\n")
    notes = []
    assert read_odds(path, CLASSIC, notes.append) == {"bound": 30, "found": 10}
    assert "'Total' in line 4, which is the sum" in notes[0]
    path.write_text("word,frequency\nbound,30\nfound,10\ntotal,25\n")
    assert read_odds(path, CLASSIC, notes.append)["total"] == 25


def test_every_command_weighs_the_answers(run, files):
    """POUND first, then the others by their weight. MOUND is left out, and so has no chance."""
    total, weight = 1200 + 2 * 20 + 3 * 3 + 4 * 1, 1224
    mean = pytest.approx(total / weight)
    proof = run(f"optimal {OPTIONS} --json")
    assert (proof["guess"], proof["total"], proof["mean"]) == ("pound", total, mean)
    assert (proof["proven"], proof["candidates"], proof["weight"]) == (True, 4, weight)
    assert "a weighted total of 1,253 over 4 games" in run(f"optimal {OPTIONS} --tree tree.txt")
    assert run(f"optimal {OPTIONS} --verify tree.txt --json")["total"] == total
    solution = run(f"solve {OPTIONS} --json")
    assert (solution["suggestions"][0]["to_go"], solution["proven"]) == (mean, True)
    assert solution["chances"] == pytest.approx({w: n / weight for w, n in WEIGHTS.items()})
    (result,) = run(f"bench {OPTIONS} -s optimal --json")["results"]
    assert (result["mean"], result["games"], result["total"]) == (mean, 4, 10)
    best, _ = run(f"openers bhpfm pound {OPTIONS} -s optimal --json")["openers"]
    assert (best["word"], best["mean"], best["solved_by"][0]) == ("pound", mean, 1200 / weight)
    first, _ = run(f"review bhpfm pound {OPTIONS} --json")["turns"]
    assert (first["best"], first["proven"]) == ("pound", True)
    assert first["cost"] == pytest.approx(2 - total / weight)
    assert run(f"compare optimal entropy {OPTIONS} --json")["results"][0]["total"] == total


def test_wins_come_first_however_light_the_word(run, files):
    for command in "optimal", "bench -s optimal", "solve":
        assert (
            "BHPFM" in run(f"{command} {OPTIONS} --max-guesses 2").split("guess  to go")[-1][:400]
        )
    weights = {**WEIGHTS, "pound": 10**7}
    assert solve(words=WORDS, odds=weights, max_guesses=2).suggestions[0].word == "bhpfm"


def test_wins_come_first_at_any_weights(run, files):
    Path("odds.txt").write_text("bound 1\nfound 1\npound 90000000000000\n")
    line, weight = f"{OPTIONS} --max-guesses 2", 90_000_000_000_002
    proof = run(f"optimal {line} --top 2 --json")
    assert (proof["guess"], proof["losses"], proof["total"]) == ("bhpfm", 0, 2 * weight)
    assert (proof["proven"], proof["ranking"][0]["total"]) == (True, 2 * weight)
    assert "rounded the weights" in run(f"optimal {line}")
    assert "rounded" not in run(f"optimal {OPTIONS}")
    assert run(f"solve {line} --json")["suggestions"][0]["word"] == "bhpfm"
    assert run(f"bench {line} -s optimal --json")["results"][0]["wins"] == 3
    assert run(f"optimal {OPTIONS} --objective worst --json")["worst"] == 2


def test_an_answer_with_no_chance_can_still_be_reviewed_and_solved(run, files):
    assert len(run(f"review pound mound {OPTIONS} --json")["turns"]) == 2
    assert "MOUND has no chance at these odds" in run.notes
    assert run(f"solve bhpfm=BBBBY {OPTIONS} --json")["candidates"] == ["mound"]


@pytest.mark.parametrize(
    "line",
    ["solve --boards 2", "solve --adversary", "solve -i", "bench --boards 2", "solve --past x"],
)
def test_where_odds_do_not_go(run, files, line):
    run(f"{line} --odds odds.txt", status=2)
    assert "--odds" in run.notes


def test_from_python(run, files):
    mean = pytest.approx(1253 / 1224)
    for odds in WEIGHTS, "odds.txt":
        given = {"words": WORDS, "odds": odds}
        assert optimal(**given).mean == benchmark("optimal", **given).mean == mean
        assert solve(**given).suggestions[0].to_go == mean
        assert openers(["pound"], "optimal", **given)[0].mean == mean
        assert review(["bhpfm", "pound"], **given).turns[0].best == "pound"
        assert compare("optimal", "entropy", **given).results[0].total == 1253
    for odds in {"bound": -1}, {"bound": None}, {"zzzzz": 1}, {}, 5:
        with pytest.raises(WordleError):
            optimal(words=WORDS, odds=odds)


def test_a_search_proves_what_the_endgame_cannot(run):
    weights = dict(zip(sorted(CLASSIC.answers), cycle([1, 1, 3, 20])))
    Path("odds.json").write_text(json.dumps(weights))
    line = "solve salet=BBBYB --words classic --odds odds.json --max-guesses 20 -s optimal"
    found = run(f"{line} --top 1 --json")
    assert (found["proven"], found["suggestions"][0]["to_go"]) == (True, 2695 / 1077)


def test_the_real_puzzles_second_guess_is_proven_and_says_what_that_assumes(run):
    Path("past.txt").write_text("2024-04-29 craft\n2026-03-02 spilt\n")
    real = "crane=BBYBB --past past.txt --date 2026-03-01"
    proof, solution = run(f"optimal {real} --json"), run(f"solve {real} -s optimal --top 1 --json")
    assert 30 < proof["covered"] < proof["candidates"]
    assert (solution["proven"], solution["suggestions"][0]["to_go"]) == (True, proof["mean"])
    assert optimal(["crane=BBYBB"], past="past.txt", date="2026-03-01").total == proof["total"]
    report = run(f"optimal {real}")
    assert "proven among familiar words" in report
    assert f"the {proof['covered']} likeliest of {proof['candidates']:,} words" in report
    assert "A lost game counts as 10 more guesses" in report
    _, second, *_ = run("review crane salty fatal --past past.txt --date 2026-03-01 --json")[
        "turns"
    ]
    assert second["proven"]


def test_the_days_opener_is_kept_once_proven_and_no_review_waits_for_it(run, monkeypatch):
    monkeypatch.setattr("wordle_tui.ai.model.odds.RealOdds.plausible", 0.9)  # a quick proof
    used = [word for word in CLASSIC.answers if not word.startswith(("b", "m"))]
    Path("past.txt").write_text("\n".join(used))
    day = "--past past.txt --date 2026-03-01 --json"

    def first_turn():
        return run(f"review fuzzy mound {day}")["turns"][0]

    assert not (run(f"solve {day}")["proven"] or first_turn()["proven"])
    proof = run(f"optimal {day}")
    solution, turn = run(f"solve {day}"), first_turn()
    assert (solution["proven"], solution["suggestions"][0]["to_go"]) == (True, proof["mean"])
    assert (turn["proven"], turn["best"]) == (True, proof["guess"])
    assert not run(f"solve {day} --hard")["proven"]
