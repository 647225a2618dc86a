from dataclasses import replace
from typing import Annotated

from typer import Argument

from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_json
from wordle_tui.core.bundled import ENGLISH
from wordle_tui.core.challenge import code_of
from wordle_tui.core.game import Game
from wordle_tui.core.words import listed_word


def command(
    word: Annotated[str, Argument(metavar="WORD")], *, puzzle: o.Puzzle, json: o.Json = False
) -> None:
    """Print a code with which a friend can play this word, on this list and by these rules."""
    if (
        puzzle.is_real
        and not (puzzle.length or puzzle.language)
        and (length := len(word.strip())) in ENGLISH
    ):
        puzzle = replace(puzzle, length=length)
    code = code_of(Game(puzzle.word_list, listed_word(word, puzzle.word_list), puzzle.rules))
    if json:
        print_json({"code": code})
    else:
        print(code)
        note(f"To play it: wordle-tui --challenge {code}")
