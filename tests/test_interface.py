"""The Python interface takes what the commands take, and refuses the rest by name."""

import pytest

from tests.ai.strategies.test_strategies import First
from tests.helpers import CLASSIC
from wordle_tui import (
    Clue,
    Game,
    Position,
    Rules,
    WordleError,
    WordList,
    benchmark,
    eliminate,
    load_words,
    match,
    play,
)


def test_words_and_marks_in_any_spelling():
    assert match("CRANE", " shake\n") == "BBGBG"
    assert match("ka\u0308fig", "KÄFIG") == "GGGGG"
    left = eliminate(CLASSIC.answers, "crane", "BYBBG")
    assert "rouge" in left
    assert eliminate(iter(CLASSIC.answers), "CRANE", "bybbg") == left
    assert eliminate(["ROUGE", "SHAKE"], "crane", "⬛🟨⬛⬛🟩") == ["ROUGE"]
    for position in (
        Position("classic").after("CRANE", "-?--*"),
        Position(CLASSIC, clues=["crane=01002"]),
        Position(CLASSIC, clues=[("Crane", "bybbg")]),
    ):
        assert (position.clues, list(position.candidates)) == ((Clue("crane", "BYBBG"),), left)
    assert WordList.of(["CAT", "cat"], ["Dog"]).guesses == ("cat", "dog")
    assert "CRANE" in CLASSIC


def test_a_list_by_name_and_a_strategy_by_class():
    assert Game("classic", "SHAKE", guesses=["CRANE"]) == Game(CLASSIC, "shake").play(" crane ")
    assert benchmark(First, games=3).plays == benchmark(First(), games=3).plays
    assert benchmark(First, games=3).strategy == "First"
    assert play(First, "ABBEY").won


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: match("cr4ne", "shake"), "made of letters"),
        (lambda: match(None, "shake"), "None is not a word"),
        (lambda: match("", ""), "not a word"),
        (lambda: eliminate(CLASSIC.answers, "crane", "BYBB"), "4 marks"),
        (lambda: eliminate(CLASSIC.answers, "crane", "BYBBQ"), "no mark"),
        (lambda: eliminate(CLASSIC.answers, "crane", [0, 1, 0, 0, 2]), "a string"),
        (lambda: eliminate("shake", "crane", "BBGBG"), "list of words"),
        (lambda: eliminate(CLASSIC, "crane", "BBGBG"), "list of words"),
        (lambda: Position(CLASSIC).after("crane", "BYBB"), "4 marks"),
        (lambda: Position(CLASSIC).after("cranes", "BYBBBB"), "6 letters"),
        (lambda: Position(CLASSIC).part_sizes("cran"), "4 letters"),
        (lambda: Position(CLASSIC, clues=Clue("crane", "BBBBB")), "not a clue"),
        (lambda: Position(CLASSIC, [Clue("crane", "BBBBB")]), "Give rules"),
        (lambda: Game(["shake"], "shake"), "WordList.of"),
        (lambda: Game("nothing", "shake"), "No such file or list"),
        (lambda: Game(CLASSIC, "shake", guesses=["zzzzz"]), "zzzzz: Not in word list"),
        (lambda: Game(CLASSIC, "shake", guesses=["shake", "crane"]), "over"),
        (lambda: Game(CLASSIC, "shake", Rules(True), ["crane", "mound"]), "must be A"),
        (lambda: Game(CLASSIC, "shake").play(5), "not a word"),
        (lambda: Rules(6), "True or False"),
        (lambda: Rules(max_guesses="6"), "a number"),
        (lambda: load_words(length="5"), "a number"),
        (lambda: benchmark("frequency", games="9"), "number of games"),
        (lambda: benchmark(First().choose), "no choose"),
    ],
)
def test_anything_else_is_refused(call, why):
    with pytest.raises(WordleError, match=why):
        call()
