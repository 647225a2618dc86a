"""`people`: how people would do on a word."""

from typing import Annotated

from typer import Argument

from wordle_tui.ai.engine import Engine
from wordle_tui.cli import options as o
from wordle_tui.cli.output import note, print_columns, print_json, progress
from wordle_tui.core.game import Game
from wordle_tui.core.words import listed_word
from wordle_tui.messages.people import NOT_CHECKED, labelled_shares


def people(
    answers: Annotated[list[str], Argument(metavar="WORD...")],
    *,
    puzzle: o.Puzzle,
    json: o.Json = False,
) -> None:
    """Estimate how people would do on each word: their mean, and the share who win at each
    guess.
    """
    words, engine, found = puzzle.word_list, Engine(), []
    chosen = [listed_word(answer, words) for answer in answers]
    with progress() as update:
        for word in chosen:
            found.append((word, engine.forecast(Game(words, word, puzzle.rules))))
            update(len(found), len(chosen), words.show_as_is(word))

    first = found[0][1]
    if json:
        entries = [{"word": word, "mean": each.mean, "shares": each.shares} for word, each in found]
        print_json({"words": entries, "checked": first.is_checked}, words)
    else:
        rows = (
            [words.show_as_is(word), f"{each.mean:.2f}", *(f"{share:.1%}" for share in each.shares)]
            for word, each in found
        )
        print_columns(["word", "mean", *labelled_shares(first)], rows)
        print(
            f"\nThese are estimates. X is a loss, which counts as {len(first.shares)} in the mean."
        )
    if not first.is_checked:
        note(NOT_CHECKED)
