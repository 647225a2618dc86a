"""The public functions agree with the commands, and take only what those take."""

import json
from dataclasses import asdict

import numpy as np
import pytest

import wordle_tui
from tests.helpers import CLASSIC, position
from tests.promises.surface import output
from wordle_tui import WordleError, compare, match, openers, optimal, pattern_matrix, review, solve
from wordle_tui.ai import exact
from wordle_tui.core.words import WordList


def as_json(result):
    return json.loads(json.dumps(asdict(result)))


def printed(line):
    return json.loads(output(f"{line} --json"))


def test_dir_shows_every_public_name():
    assert [name for name in dir(wordle_tui) if name[0] != "_"] == sorted(wordle_tui.__all__)


def test_solve(tmp_path):
    (past := tmp_path / "past.txt").write_text("2026-01-01 shake\n")
    ours = solve([("CRANE", "bbgbg")], past=past, date="2026-01-02", top=3)
    assert as_json(ours) == printed(f"solve crane=BBGBG --past {past} --date 2026-01-02 --top 3")
    assert ours.chances["shake"] < ours.chances["shape"]
    for strategy in (None, "optimal"):
        assert solve(["house=BBBBY"], words="classic", strategy=strategy).proven == bool(strategy)


def test_review():
    ours = review(["salet", "PRINT"], "shake", words="classic")
    assert as_json(ours) == printed("review salet print --answer shake --words classic")


def test_optimal():
    ours = as_json(optimal(["crane=BYBBG"], hard=True, top=3, objective="worst"))
    assert sum(map(len, ours.pop("plays").values())) == ours["total"]
    assert ours == printed("optimal crane=BYBBG --hard --top 3 --objective worst")
    assert not optimal(time_limit=0).proven


def test_optimal_names_its_extra(monkeypatch):
    monkeypatch.setattr(exact, "installed", lambda: False)
    with pytest.raises(WordleError, match=r"\[exact\]"):
        optimal()


def test_openers():
    ours = openers(["fuzzy", "SLATE"], "score", words="classic")
    assert [*map(as_json, ours)] == printed("openers fuzzy slate -s score --words classic")[
        "openers"
    ]


def test_compare():
    class First:
        def choose(self, position):
            return position.candidates[0]

    ours = compare("frequency", "score", words="classic", opener="SALET", hard=True)
    assert as_json(ours) == printed("compare frequency score --words classic --opener salet --hard")
    own = compare("frequency", First, words="classic", opener="salet")
    first, second = own.results
    assert second.strategy == "First"
    assert sum(each.cost for each in own.partings) == second.total - first.total


def test_looking_ahead_by_number_and_by_partition():
    start = position("crane=BYBBG")
    numbers = np.unique(start.patterns[:, start.legal_guesses.index("rouge")])
    parts = {part.clues: part.candidates for part in start.partition("ROUGE")}
    for kind in (np.uint8, int):
        following = [start.after("rouge", kind(number)) for number in numbers]
        assert {each.clues: each.candidates for each in following} == parts
    assert sorted(word for part in parts.values() for word in part) == [*start.candidates]


@pytest.mark.parametrize("clues", [(), ("crane=BYBBG",)])
@pytest.mark.parametrize("hard", [False, True])
def test_the_patterns_are_read_only_and_in_order(clues, hard):
    start = position(*clues, hard=hard)
    for matrix, answers, guesses in [
        (start.patterns, start.candidates, start.legal_guesses),
        (pattern_matrix("classic"), CLASSIC.answers, CLASSIC.guesses),
    ]:
        assert matrix.shape == (len(answers), len(guesses))
        for row, column in np.random.default_rng(0).integers(matrix.shape, size=(50, 2)):
            marks = match(guesses[column], answers[row])
            assert matrix[row, column] == sum("BYG".index(m) * 3**at for at, m in enumerate(marks))
        with pytest.raises(ValueError, match="read-only"):
            matrix[0, 0] = 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: solve("crane=BYBBG"),
        lambda: solve(["crane=GGGGY"]),
        lambda: solve(top=0),
        lambda: solve(vocabulary="some"),
        lambda: solve(words="classic", past="past.txt"),
        lambda: solve(past=3),
        lambda: solve(date="soon"),
        lambda: solve(time_limit="long"),
        lambda: review([]),
        lambda: review("crane"),
        lambda: review(["crane"], 5),
        lambda: optimal(["crane=GGGGG"]),
        lambda: optimal(objective="best"),
        lambda: optimal(opener=5),
        lambda: optimal(jobs=0),
        lambda: openers("crane"),
        lambda: openers(["zzzzz"]),
        lambda: pattern_matrix(["crane"]),
        lambda: compare("score", 5),
        lambda: compare("score", "score", vocabulary="some"),
        lambda: position().after("crane", 243),
        lambda: position().after("crane", -1),
        lambda: position().after("crane", 1.0),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(WordleError):
        call()


def test_a_lists_third_argument_is_its_language():
    assert WordList.of(["École"], [], "fr").answers == ("ecole",)
