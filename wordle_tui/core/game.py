"""A game: what every mode has in common, and the usual game of one board."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import Self

from wordle_tui.core.errors import IllegalGuess, WordleError
from wordle_tui.core.matcher import GREY, Clue, match
from wordle_tui.core.rules import NORMAL, Rules, checked_rules, refusal
from wordle_tui.core.translation import tr
from wordle_tui.core.words import WordList, as_word, as_words

Clues = tuple[Clue, ...]


class AnyGame(ABC):
    """A game in any mode. It is immutable and always legal. Each mode is a subclass."""

    words: WordList
    rules: Rules
    guesses: tuple[str, ...]
    given_up: bool  # which is a loss

    @classmethod
    @abstractmethod
    def dealt(
        cls, words: WordList, answers: Sequence[str], rules: Rules, guesses: Iterable[str] = ()
    ) -> Self:
        """Make a new game, or restore a stored one. Raises `WordleError` if it breaks the rules."""

    @property
    @abstractmethod
    def answers(self) -> tuple[str, ...]:
        """The answer of each board."""

    @property
    @abstractmethod
    def board_clues(self) -> tuple[Clues, ...]:
        """All that the player has seen on each board."""

    @property
    @abstractmethod
    def clues(self) -> Clues:
        """One row for each guess, to show the game in a single column."""

    @abstractmethod
    def play(self, guess: str) -> Self:
        """The game after one more guess. Raises `IllegalGuess` with the reason."""

    @abstractmethod
    def up_to(self, turn: int) -> Self:
        """The game as it stood after so many guesses."""

    @property
    def deal(self) -> str:
        """The words that were hidden at the start. The adversary hides none."""
        return ",".join(self.answers)

    @property
    def board_count(self) -> int:
        """The number of boards. A mode may hide more words than it has boards."""
        return len(self.board_clues)

    @property
    def open_boards(self) -> tuple[Clues | None, ...]:
        """The clues of each board that the next guess is played on, and None for the others."""
        boards = zip(self.answers, self.board_clues, strict=True)
        return tuple(None if answer in self.guesses else clues for answer, clues in boards)

    @property
    def words_alive(self) -> int | None:
        """How many words can still be the answer, in a mode that tells the player so."""
        return None

    # Its end

    @property
    def limit(self) -> int | None:
        """The most guesses allowed, or None if a player may guess on for ever."""
        return self.rules.max_guesses

    @property
    def fewest_guesses(self) -> int:
        """The fewest guesses in which this mode can be won."""
        return len(self.answers)

    @property
    def missed(self) -> tuple[str, ...]:
        return tuple(answer for answer in self.answers if answer not in self.guesses)

    @property
    def won(self) -> bool:
        return not self.missed

    @property
    def over(self) -> bool:
        return self.won or self.given_up or len(self.guesses) == self.limit

    @property
    def won_in(self) -> int:
        """The number of guesses that won the game, or 0 if it is not won."""
        return len(self.guesses) if self.won else 0

    @property
    def guesses_taken(self) -> int:
        """The guesses that this game adds to a mean. A loss counts as one past the limit."""
        return self.won_in or (self.limit or len(self.guesses)) + 1

    def give_up(self) -> Self:
        if self.over:
            raise WordleError(tr("The game is over"))
        return replace(self, given_up=True)  # type: ignore[type-var]  # every mode's is a dataclass

    @property
    def can_undo(self) -> bool:
        return False

    def undone(self) -> Self:
        raise WordleError(tr("Only the adversary lets you undo"))

    def check_replay(self) -> None:  # noqa: B027 (most modes have nothing to check)
        """Raise `WordleError` if an imported game could not have been played this way."""

    # Its share text

    @property
    def score(self) -> str:
        """The score as it is shared: "3/6*", "X/9", "5/∞", or "-/6" if it is unfinished."""
        guesses = self.won_in or ("X" if self.over else "-")
        return f"{guesses}/{self.limit or '∞'}{self.rules.difficulty.stars}"

    @property
    def share_grid(self) -> list[str]:
        """The rows of marks to share. Boards stand in pairs, padded with grey to one height."""
        step = -1 if self.words.language.right_to_left else 1
        columns = [[clue.pattern[::step] for clue in clues] for clues in self.board_clues]
        lines: list[str] = []
        for at in range(0, len(columns), 2):
            rows = zip_longest(*columns[at : at + 2], fillvalue=GREY * self.words.length)
            lines += ["", *map(" ".join, rows)]
        return lines[1:]


@dataclass(frozen=True, init=False)
class Game(AnyGame):
    """A game of one board. Making one checks its guesses against the rules."""

    words: WordList
    answer: str
    rules: Rules = Rules()
    guesses: tuple[str, ...] = ()
    given_up: bool = field(default=False, repr=False)

    def __init__(
        self,
        words: WordList,
        answer: str,
        rules: Rules = Rules(),
        guesses: Iterable[str] = (),
        *,
        given_up: bool = False,
    ) -> None:
        object.__setattr__(self, "given_up", given_up)
        object.__setattr__(self, "words", words)
        object.__setattr__(self, "answer", as_word(answer, self.words.language))
        object.__setattr__(self, "rules", checked_rules(rules))
        object.__setattr__(self, "guesses", tuple(as_words(guesses, self.words.language)))
        if self.answer not in self.words:
            raise WordleError(f"The answer {self.answer!r} is not in the word list")
        for turn, guess in enumerate(self.guesses):
            if reason := self._refusal(guess, turn):
                raise IllegalGuess(f"{guess}: {reason}")

    @classmethod
    def dealt(
        cls, words: WordList, answers: Sequence[str], rules: Rules, guesses: Iterable[str] = ()
    ) -> Self:
        if len(answers) != 1:
            raise WordleError("For one board, give 1 answer")
        return cls(words, answers[0], rules, guesses)

    @cached_property
    def clues(self) -> Clues:
        return tuple(Clue(guess, match(guess, self.answer)) for guess in self.guesses)

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.answer,)

    @property
    def board_clues(self) -> tuple[Clues, ...]:
        return (self.clues,)

    @property
    def won(self) -> bool:
        return self.answer in self.guesses

    def play(self, guess: str) -> Self:
        """The game after one more guess. Raises `IllegalGuess` with the reason."""
        if not isinstance(guess, str):
            raise IllegalGuess(f"{guess!r} is not a word")
        if self.given_up:
            raise IllegalGuess(tr("The game is over"))
        guess = self.words.language.fold(guess).strip()
        if reason := self._refusal(guess, len(self.guesses)):
            raise IllegalGuess(reason)
        return replace(self, guesses=(*self.guesses, guess))

    def _refusal(self, guess: str, turn: int) -> str | None:
        earlier = self.guesses[:turn]
        if self.answer in earlier or turn == self.limit:
            return tr("The game is over")
        # A history holds many games, so their clues are computed only if the rules need them.
        marked = earlier if self.rules.difficulty.limits_guesses else ()
        clues = [Clue(word, match(word, self.answer)) for word in marked]
        return refusal(guess, self.words, self.rules, clues)

    def up_to(self, turn: int) -> Self:
        return replace(self, guesses=self.guesses[:turn], given_up=False)


def played_elsewhere(words: WordList, answer: str, rules: Rules, guesses: Sequence[str]) -> Game:
    """A game from another Wordle. If its guesses break hard mode, it was not hard after all."""
    clues = [Clue(guess, match(guess, answer)) for guess in guesses]
    unmet = (rules.difficulty.unmet_constraint(g, clues[:at]) for at, g in enumerate(guesses))
    return Game(words, answer, rules.at(NORMAL) if any(unmet) else rules, guesses)


Plays = Mapping[str, Sequence[str]]  # answer -> the guesses still to be made, the answer last
