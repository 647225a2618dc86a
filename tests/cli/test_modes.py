import pytest


def test_bench_on_several_boards(run):
    (result,) = run("bench --boards 4 -s optimal --games 20 --plays --words classic --json")[
        "results"
    ]
    assert (result["games"], result["wins"]) == (20, 20)
    assert all(set(deal.split(",")) <= set(guesses) for deal, guesses in result["plays"].items())
    assert {len(set(deal.split(","))) for deal in result["plays"]} == {4}


def test_a_one_board_strategy_plays_several_and_the_adversary(run):
    assert run("bench --boards 2 -s frequency -s ppo --games 9 --json")["results"][1]["wins"] >= 8
    (result,) = run("bench --adversary -s entropy --words classic --json")["results"]
    assert (result["games"], result["total"]) == (1, 5)


def test_solve_against_the_adversary(run):
    found = run("solve --adversary agile snort=BBBBB --words classic --json")
    assert (len(found["candidates"]), len(found["line"]), found["proven"]) == (14, 2, True)


def test_challenge(run):
    assert run("challenge SHAKE --json") == {"code": "NZH-MMG-T99"}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("--adversary --boards 2", "--adversary cannot be played with --boards"),
        ("--adversary --answer shake", "leave out --answer"),
        ("--adversary --max-guesses 4", "no guess limit"),
        ("--boards 3", "1, 2, 4 or 8 boards"),
        ("--boards 2 --answer shake", "2 different answers"),
        ("--boards 8 --max-guesses 6", "too few"),
        ("race --boards 4 --strict", "Strict mode cannot be played on 4 boards"),
        ("--challenge NZH-MMG-T98", "mistyped"),
        ("--challenge NZH-MMG-T99 --hard", "leave out --hard"),
        ("challenge zzzzz", "not in the word list"),
    ],
)
def test_refusals(run, line, why):
    run(line, status=2)
    assert why in run.notes


def test_json_spells_words_as_their_language_does(run, tmp_path):
    (tmp_path / "el.txt").write_text("κάρος\nλόγος\n", "utf-8")
    found = run("solve λογος=BBBGG --words el.txt --language el --json")
    assert (found["candidates"], [*found["chances"]]) == (["κάρος"], ["κάρος"])
    assert "ÉCOLE" in run("solve ecole=GGGGG --language fr")


def test_solving_several_boards(run):
    found = run("solve --boards 2 crane=BBGBG,BBBGB shake=GGGGG,BBBBB bound=BGGGG --json")
    assert found["boards"] == [
        {"candidates": ["shake"], "solved": True},
        {"candidates": ["found", "mound", "pound", "wound"], "solved": False},
    ]
    assert "board 2 has 58 words" in run("solve --boards 2 crane=BBGBG,BBBGB")
    run("solve --boards 2 crane=BBBBB,GBBBB sloth=BBBBB,GBBBB", status=2)
    assert "board 2, row 2" in run.notes
    run("solve --boards 4 crane=BBBBB,GBBBB", status=2)
    assert "That is 4, not 2" in run.notes


def test_reviewing_several_boards(run):
    line = "review crane sloth bound shake wound --boards 2 --answer shake,wound"
    turns = run(f"{line} --json")["turns"]
    assert [turn["proven"] for turn in turns] == [False, False, False, True, True]
    assert (turns[0]["pattern"], turns[-1]["pattern"]) == ("BBGBG,BBBGB", "GGGGG")
    assert turns[2]["cost"] > 0 and turns[-1]["cost"] == 0.5  # a probe was better
    assert "It cost an estimated" in run(line)


def test_with_no_guess_to_spare_no_probe_is_called_better(run):
    line = "review --boards 2 --answer crane,fight crane sight tight vivid queue kayak fight --json"
    assert run(line)["turns"][-1]["cost"] == 0


def test_where_only_a_slur_fits(run):
    assert "Only a slur" in run("solve -s random think=BGGGG")
