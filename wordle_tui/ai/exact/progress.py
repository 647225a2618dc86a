"""How far a search has come. It can be saved, so that a long proof resumes."""

from dataclasses import dataclass, field

from wordle_tui.core.tree import Plays


@dataclass
class Progress:
    best: Plays = field(default_factory=dict)  # the best plan so far
    best_rank: int = -1  # its first guess's place in the exhaustive order, to settle ties
    trials: list[tuple[str, int]] = field(default_factory=list)  # narrow searches: guess, cost
    solved: dict[str, list[str]] = field(default_factory=dict)  # a fixed guess's finished parts
    checked: int = 0  # the guesses before this rank can do no better than `best`
    cannot_win_all: bool = False  # proven
