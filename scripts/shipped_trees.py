"""Prove the best trees and rankings that are shipped, and write them into the package.

python -m scripts.shipped_trees [classic] [modern] [likely]
"""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from wordle_tui import Position, Rules, match
from wordle_tui.ai.exact.book import LISTS, NOT_THE_BEST, RANKINGS, tree_path
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.core.rules import HARD, NORMAL
from wordle_tui.files.trees import format_tree, verify_tree

NOT_RANKED = {("likely", HARD)}  # it would take far longer than all the rest


def optimal(*options: object) -> str:
    command = [sys.executable, "-m", "wordle_tui", "optimal", *map(str, options)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def before_a_slur(start: Position, guesses: Sequence[str], answer: str) -> Position | None:
    """The first position in which a game plays a slur that cannot be the answer, if any."""
    position = start
    for guess in guesses:
        if start.words.is_slur(guess) and guess not in position.candidates:
            return position
        position = position.after(guess, match(guess, answer))
    return None


def replace_slurs(path: Path, start: Position) -> None:
    """Where only a slur is the best probe, write the runner-up, and a line that says so."""
    words, text, notes = start.words, path.read_text("utf-8"), []
    plays = dict(verify_tree(text, words, start.rules))
    for answer in words.answers:
        position = before_a_slur(start, plays[answer], answer)
        if position is not None:
            before = [clue.guess for clue in position.clues]
            rest = Prover().search(position.under(start.variant.without_rude_probes))
            plays |= {word: [*before, *guesses] for word, guesses in rest.plays.items()}
            notes.append(NOT_THE_BEST + " ".join(map(str, position.clues)) + "\n")
    if notes:
        settings = text.splitlines()[1].removeprefix("# ").partition(", total")[0]
        about = f"{settings}, total {sum(map(len, plays.values()))}"
        path.write_text(format_tree(plays, (), about, words) + "".join(notes), "utf-8")


def main() -> None:
    for name in sys.argv[1:] or LISTS:
        for difficulty in (NORMAL, HARD):
            options = ["--words", name, *(["--hard"] if difficulty is HARD else [])]
            whole, familiar = tree_path(name, difficulty), tree_path(name, difficulty, True)
            print(optimal(*options, "--tree", whole), end="")
            replace_slurs(whole, Position(name, Rules().at(difficulty)))
            print(optimal(*options, "--vocabulary", "familiar", "--tree", familiar), end="")
            if (name, difficulty) not in NOT_RANKED:
                ranking = optimal(*options, "--top", 100, "--json")
                (RANKINGS / f"{name}-{difficulty.name}.json").write_text(ranking, "utf-8")


if __name__ == "__main__":
    main()
