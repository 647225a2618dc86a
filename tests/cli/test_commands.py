import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import CLASSIC
from tests.store.test_games import filled
from wordle_tui.cli import COMMANDS, options

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("command", COMMANDS)
def test_help(run, command):
    assert command in run("--help")
    assert f"wordle-tui {command}" in run(f"{command} --help")


def test_bench(run):
    line = "bench -s frequency -s eliminate --words classic --games 200 --plays"
    first, second = run(f"{line} --json")["results"]
    keys = "strategy games total mean stdev wins guesses_per_win max distribution hardest opener"
    keys += " seconds proven unsolved win_rate solved_by plays unsolved_plays"
    assert set(first) == set(keys.split())
    assert (first["opener"], second["opener"]) == ("slate", None)
    assert first["plays"].keys() == second["plays"].keys()
    assert first["total"] == sum(map(len, first["plays"].values()))
    assert first["games"] == sum(first["distribution"].values()) == 200
    assert re.search(r"frequency +8,429 +SLATE +3\.6410", run("bench -s frequency --words classic"))


def test_a_users_strategy_from_the_current_folder(run, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "mine.py").write_text(
        "class Last:\n    def choose(self, position):\n"
        "        print('debugging')\n        return position.candidates[-1]\n"
    )
    assert run("bench -s mine:Last --games 5 --json")["results"][0]["opener"] == "zonal"


def test_openers(run):
    best, worst = run("openers fuzzy slate --words classic --json")["openers"]
    assert (best["word"], best["total"], best["score"], worst["word"]) == (
        "slate",
        8429,
        287.4,
        "fuzzy",
    )
    assert best["solved_by"][-1] == best["win_rate"]
    assert re.match(r"Best\n.*\nWorst\n", run("openers --top 3 --sort score --length 4"), re.DOTALL)
    assert "shortlist" in run.notes


def test_solve(run):
    on_tree = run("solve salet=BBBBB --words classic --json")
    assert (len(on_tree["candidates"]), on_tree["proven"], on_tree["widened"]) == (221, True, False)
    assert not run("solve house=BBBBY --json")["proven"]
    assert "Proven best." in run("solve house=BBBBY -s optimal --words modern")
    assert run("solve -s entropy --words classic --json")["suggestions"][0]["word"] == "soare"
    assert "wins 5 of 7" in run("solve mound=BGGGG --hard -s optimal --words modern")


def test_solve_looks_beyond_the_answer_list(run):
    widened = run("solve guans=GGGGB --json")
    assert (widened["widened"], widened["candidates"][0]) == (True, "guano")
    assert widened["suggestions"][0]["word"] == "guano"
    assert "No listed answer" in run.notes
    assert "also fit: SQUID" in run("solve sqush=GGGBB --words modern")
    assert run("solve sqush=GGGBB --json")["unlisted"] == ["squid", "squab"]


def test_optimal_writes_a_tree_that_verifies(run):
    line = "optimal house=BBBBY --words classic --json"
    found = run(f"{line} --tree tree.txt")
    assert (found["total"], found["proven"]) == (949, True)
    assert run(f"{line} --verify tree.txt")["total"] == 949
    run(f"{line} --verify tree.txt --max-guesses 3", status=2)
    assert re.search(r"Line \d+: the game takes more than 3", run.notes)


def test_optimal_where_nothing_wins(run):
    found = run("optimal mound=BGGGG --hard --json")
    assert (found["guess"], found["total"], found["proven"]) == (None, None, True)


def test_optimal_with_a_time_limit(run):
    found = run("optimal --words classic --time-limit 0 --json")
    assert found["lower_bound"] <= 7920 <= found["total"]
    assert not found["proven"]
    run("optimal --words classic --time-limit 0")
    assert "Resuming" in run.notes


def test_losses_beside_a_proof_are_the_least(run, monkeypatch):
    line = "optimal crane=BBBBB --max-guesses 4 --json"
    monkeypatch.setattr("wordle_tui.cli.searching.BEST_CHANCE_SECONDS", 0)
    stopped = run(line)
    assert (stopped["proven"], stopped["total"], stopped["losses"]) == (True, None, None)
    assert "search for the most wins" in run.notes
    monkeypatch.setattr("wordle_tui.cli.searching.BEST_CHANCE_SECONDS", 600)
    found = run(line)
    assert "Resuming" in run.notes
    assert (found["proven"], found["total"], found["losses"]) == (True, None, 10)


@pytest.mark.parametrize("harm", ["edited", "cut", "other code"])
def test_a_doubtful_checkpoint_means_a_fresh_start(run, home, monkeypatch, harm):
    line = "optimal audio=YBBBB --words classic"
    run(f"{line} --time-limit 0")
    (path,) = home.glob("cache/proof-*.json")
    text = path.read_text()
    assert '"checked": 0' in text
    if harm == "other code":
        monkeypatch.setattr("wordle_tui.ai.lab.checkpoint.code_digest", lambda: b"other")
    else:
        path.write_text(text[:99] if harm == "cut" else text.replace('ked": 0', 'ked": 9999'))
    assert re.search(r"1,307 .*\(proven\)", run(line))
    assert "starts afresh" in run.notes


def test_an_opener_that_loses_ranks_below_one_that_does_not(run):
    line = "openers salet least trace -s optimal --hard --words classic --json"
    assert [each["word"] for each in run(line)["openers"]] == ["salet", "least", "trace"]
    assert run(f"{line} --sort mean")["openers"][1]["word"] == "trace"


@pytest.mark.parametrize("name", ["random", "eliminate", "frequency", "score"])
def test_letter_strategies_need_no_matrix(run, monkeypatch, tmp_path, name):
    monkeypatch.setattr("wordle_tui.ai.model.patterns.LARGEST_MATRIX", 0)
    (tmp_path / "list").write_text("\n".join(CLASSIC.answers[::11]))
    options = f"-s {name} --words list --hard --json"
    assert run(f"solve fuzzy=BBBBB {options}")["suggestions"]
    assert run(f"bench --games 20 {options}")["results"][0]["games"] == 20
    run("solve -s entropy --words list", status=2)
    assert "the AI's limit" in run.notes


def test_a_strategy_that_hangs_costs_no_other_its_result(run):
    out = run(f"bench -s {__name__}:Interrupted -s frequency --games 5", status=130)
    assert "frequency, 5 games" in out
    assert "Interrupted" in run.notes


class Interrupted:
    def choose(self, position):
        raise KeyboardInterrupt


def test_review(run):
    first, second = run("review crane shake --words classic --json")["turns"]
    assert (first["pattern"], first["best"], first["cost"]) == ("BBGBG", "salet", 10 / 2315)
    assert (first["proven"], second["before"], second["after"]) == (True, first["after"], 1)
    assert "The AI took 4: TARSE" in run("review tarse --answer shake --words modern")


def test_stats_moves_a_record(run, home, monkeypatch, tmp_path):
    assert run("stats --json")["played"] == 0
    filled(home / "games.sqlite3").close()
    before = run("stats --export record.json --json")
    assert (before["played"], before["won"], before["distribution"]) == (1, 1, {"2": 1})
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "elsewhere"))
    assert run("stats --import record.json --json") == before
    assert "entropy    1      0     0" in run("stats")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("solve crane=GGGGY", "clue 1, crane=GGGGY"),
        ("solve crane=GBBBB sloth=GBBBB", "clue 2, sloth=GBBBB: it contradicts"),
        ("solve \x1b[2J=GGGGG", "not a clue"),
        ("solve --words nothing", "No such file or list"),
        ("solve --words .", "Is a directory"),
        ("solve --words classic --length 6", "5-letter words"),
        ("solve --length 9", "4 to 8"),
        ("bench --opener zzzzz", "not in the word list"),
        ("solve --date 2026-02-30", "--date needs a date as YYYY-MM-DD"),
        ("solve --date 0001-01-01", "out of range"),
        ("solve --past nothing.csv", "Cannot read nothing.csv"),
        ("solve --past nothing.csv --words classic", "the real puzzle"),
        ("bench --since 2026-01-01", "need --past"),
        ("review crane --answer shake --save", "finished game"),
        ("review shake --save --date 2999-01-01", "has not come"),
        ("bench --games 0", "1 to 1,000,000"),
        ("bench --weights w.npz", "-s ppo"),
        ("bench -s ppo --weights w.npz", "Cannot read w.npz"),
        ("bench --max-guesses 0", "--max-guesses"),
        ("openers crane -s tests.ai.strategies.test_strategies:Raises", "ZeroDivisionError"),
        ("optimal crane=GBBBB --hard --opener slate", "1st letter must be C"),
        ("optimal crane=GGGGG", "already solved"),
        ("optimal --tree no/folder/tree.txt", "Cannot write"),
        ("review crane mound shake --hard", "mound: 3rd letter must be A"),
        ("review shake crane --answer shake", "over"),
        ("stats --import nothing.json", "Cannot read"),
        ("serve --authorized-keys nothing", "Cannot read"),
        ("--answer zzzzz", "not in the word list"),
        ("benhc", "Did you mean bench?"),
        ("xyzzy", "The commands are race, challenge"),
        ("race -s best", "No strategy"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(run, line, why):
    assert run(line, status=2) == ""
    assert why in run.notes
    assert "\x1b" not in run.notes


@pytest.mark.parametrize(
    ("line", "extra"),
    [
        ("optimal", "exact"),
        ("bench --plot a.png", "plot"),
        ("train", "rl"),
        ("openers crane --cluster x", "cluster"),
    ],
)
def test_a_missing_extra_is_named_in_one_line(run, monkeypatch, line, extra):
    monkeypatch.setattr(options, "find_spec", lambda name: None)
    run(line, status=2)
    assert f"[{extra}]" in run.notes
    assert run.notes.count("\n") == 1


def test_the_strategy_in_the_docs(run, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    code = re.search(
        r"```python\n(# smallest.py.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL
    )
    (tmp_path / "smallest.py").write_text(code[1])
    assert run("bench -s smallest:Smallest --words classic --json")["results"][0]["total"] == 8059


def test_an_estimate_minds_the_limit(run):
    last = run("solve mound=BGGGG --max-guesses 2 --json")
    assert {each["word"] for each in last["suggestions"]} <= set(last["candidates"])
    assert "No play wins every game" in run("solve mound=BGGGG --hard --words modern")


def test_output_in_an_encoding_without_bars(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert b"TRACE" in subprocess.check_output([sys.executable, "-m", "wordle_tui", "solve"])
