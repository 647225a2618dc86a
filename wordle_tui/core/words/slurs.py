"""Slurs are legal guesses, and count like any word. But the game neither deals nor prints one."""

from functools import cache
from importlib import resources

from wordle_tui.core.text import unaccented
from wordle_tui.core.words.languages import LANGUAGES, Language


@cache
def slurs(language: Language) -> frozenset[str]:
    """A list that names no language may be in any, so it gets those of all.

    None are known in a language that has no bundled list.
    """
    if language:
        return frozenset(map(language.fold, _listed(f"{language.name.lower()}-slurs")))
    names = (f"{each.name.lower()}-slurs" for each in LANGUAGES.values())
    foreign = [word for name in names for word in _listed(name)]
    every = [*_listed("blocked"), *_listed("slurs"), *foreign, *map(unaccented, foreign)]
    return frozenset(map(language.fold, every))


def _listed(name: str) -> list[str]:
    file = resources.files("wordle_tui_words") / f"{name}.txt"
    return file.read_text("utf-8").split() if file.is_file() else []
