"""The player's record, for the commands that open no game."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date

from wordle_tui.cli.output import note
from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import PastAnswer
from wordle_tui.session.grading import GradingConfig
from wordle_tui.store.database import explained
from wordle_tui.store.games_file import Contents, GamesFile
from wordle_tui.store.rows import settings_from
from wordle_tui.system import database_path


@contextmanager
def games_file(create: bool = False) -> Iterator[GamesFile]:
    path = database_path()
    with (
        explained(f"Cannot use {path}"),
        closing(GamesFile(path if create or path.exists() else None)) as file,
    ):
        yield file


def kept_elsewhere() -> Contents:
    """The record's past answers and outside games. If it cannot be read, there are none."""
    try:
        with games_file() as file:
            return file.read_outside()
    except WordleError as error:
        note(f"{error}. The odds know no earlier answers.")
        return Contents()


def grading_for(
    kept: Contents, given_past: Sequence[PastAnswer] | None = None, vocabulary: str | None = None
) -> GradingConfig:
    """How to judge games: by the options that were given, or else by the player's settings."""
    settings = settings_from(kept.settings)
    past = kept.past_answers(date.today()) if given_past is None else given_past
    counts_past = settings.old_answers or given_past is not None
    return GradingConfig(vocabulary or settings.vocabulary, past, counts_past=counts_past)
