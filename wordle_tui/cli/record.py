"""The player's record, for the commands that open no game."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wordle_tui.ai.model.odds import every_word
from wordle_tui.cli.output import note
from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import counted
from wordle_tui.core.past import PastAnswer, joined
from wordle_tui.core.past_file import read_past_file
from wordle_tui.core.record import Kind
from wordle_tui.paths import database_path
from wordle_tui.store.database import explained
from wordle_tui.store.games_file import GamesFile


@contextmanager
def games_file(create: bool = False) -> Iterator[GamesFile]:
    path = database_path()
    with (
        explained(f"Cannot use {path}"),
        closing(GamesFile(path if create or path.exists() else None)) as file,
    ):
        yield file


def kept_past() -> tuple[PastAnswer, ...]:
    """Advice is worth having without them, so trouble is only noted."""
    try:
        with games_file() as file:
            return file.read(kind=Kind.ELSEWHERE).past_answers
    except WordleError as error:
        note(f"{error}. The odds know no earlier answers.")
        return ()


def read_past(path: Path) -> tuple[PastAnswer, ...]:
    past = joined(read_past_file(path))
    if unknown := [word for word, _ in past if word not in every_word()]:
        if 2 * len(unknown) > len(past):
            raise WordleError(f"{path} is no list of past answers: {unknown[0]!r} is no legal word")
        examples = every_word().show(*unknown[:5])
        note(f"{path.name}: left out {counted(len(unknown), 'unknown word')}: {examples}")
    return tuple(each for each in past if each.word in every_word())
