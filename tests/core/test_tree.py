import pytest

from wordle_tui import Rules, WordleError, WordList
from wordle_tui.files.trees import format_tree, verify_tree

WORDS = WordList.of(["bat", "cat", "hat"], ["cab"])
PLAYS = {word: ["cab", word] for word in WORDS.answers}
TREE = format_tree(PLAYS)


def test_a_tree_reads_back():
    assert "cab=GGB cat=GGG\n" in TREE
    assert verify_tree(TREE.upper().replace("\n", "\r\n"), WORDS, Rules()) == PLAYS


@pytest.mark.parametrize(
    ("text", "rules", "why"),
    [
        (TREE.replace("cab=GGB cat=GGG", ""), Rules(), "no game for cat"),
        (TREE.replace("cab=GGB", "cab=GGY"), Rules(), "should be cab=GGB"),
        (TREE.replace("cab=GGB cat", "cat"), Rules(), "same clues"),
        (TREE.replace("cab", "cub"), Rules(), "Not in word list"),
        (TREE.replace("tree 1", "tree 2"), Rules(), "newer"),
        (TREE + "cab=GGG", Rules(), "no candidate"),
        (TREE, Rules(max_guesses=1), "more than 1"),
        ("cat=BGG cab=BGB hat=GGG", Rules(hard=True), "3rd letter must be T"),
    ],
)
def test_a_bad_tree_names_its_fault(text, rules, why):
    with pytest.raises(WordleError, match=why):
        verify_tree(text, WORDS, rules)
