"""The other modes: the adversary, and several boards. docs/architecture.md says how to add one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from typing import Self

from wordle_tui.core.errors import IllegalGuess, WordleError
from wordle_tui.core.game import AnyGame, Clues, Game
from wordle_tui.core.matcher import GREEN, GREY, MARKS, YELLOW, Clue, eliminate, fitting, match
from wordle_tui.core.rules import MOST_GUESSES, NORMAL, ONE_BOARD, Mode, Rules, refusal
from wordle_tui.core.translation import tr
from wordle_tui.core.words import WordList, as_words

# A player has no limit here. This one only stops a strategy.
ADVERSARY = Mode("adversary", hidden_words=0, usual_limit=MOST_GUESSES)
BOARDS = {count: Mode(f"{count} boards", count, count + 5, (NORMAL,)) for count in (2, 4, 8)}


def reluctance(pattern: str) -> tuple[int, int, list[int]]:
    """Breaks the adversary's ties: of patterns that keep as many words, the lowest is chosen."""
    return pattern.count(GREEN), pattern.count(YELLOW), [MARKS.index(mark) for mark in pattern]


def host_reply(candidates: Iterable[str], guess: str) -> str:
    """The pattern that keeps the most candidates. O(mk)."""
    sizes = Counter(match(guess, word) for word in candidates)
    return min(sizes, key=lambda pattern: (-sizes[pattern], reluctance(pattern)))


@lru_cache(maxsize=64)
def _alive(words: WordList, clues: tuple[Clue, ...]) -> list[str]:
    return fitting(words.answers, clues)


class AdversaryGame(Game):
    """A game whose answer dodges each guess. `answer` is any one of the words that still fit."""

    @classmethod
    def dealt(
        cls, words: WordList, answers: Sequence[str], rules: Rules, guesses: Iterable[str] = ()
    ) -> Self:
        """Make or restore a game. It needs no answer before the first guess."""
        answer, *_ = answers or words.answers
        if answer not in words.answers:
            raise WordleError("the adversary keeps only listed answers alive")
        return cls(words, answer, rules, guesses)

    @property
    def deal(self) -> str:
        return ""

    @property
    def alive(self) -> list[str]:
        return _alive(self.words, self.clues)

    @property
    def words_alive(self) -> int | None:
        return None if self.over else len(self.alive)

    @property
    def limit(self) -> None:
        return None

    @property
    def fewest_guesses(self) -> int:
        return 3

    @property
    def can_undo(self) -> bool:
        return not self.over

    def play(self, guess: str) -> Self:
        guesses = super().play(guess).guesses
        pattern = host_reply(self.alive, guesses[-1])
        return replace(self, answer=eliminate(self.alive, guesses[-1], pattern)[0], guesses=guesses)

    def up_to(self, turn: int) -> Self:
        earlier = super().up_to(turn)
        return replace(earlier, answer=earlier.alive[0])

    def undone(self) -> Self:
        if self.over:
            raise WordleError(tr("The game is over"))
        if not self.guesses:
            raise WordleError(tr("There is nothing to undo"))
        return self.up_to(len(self.guesses) - 1)

    def check_replay(self) -> None:
        if reduce(AdversaryGame.play, self.guesses, self.up_to(0)).clues != self.clues:
            raise WordleError("the adversary would have given other colours")


@dataclass(frozen=True)
class BoardsGame(AnyGame):
    """A game of several boards. Each guess is played on every board that is not yet solved."""

    words: WordList
    hidden: tuple[str, ...]
    rules: Rules
    guesses: tuple[str, ...] = ()
    given_up: bool = False

    @classmethod
    def dealt(
        cls, words: WordList, answers: Sequence[str], rules: Rules, guesses: Iterable[str] = ()
    ) -> Self:
        name, count = rules.mode.name, rules.mode.hidden_words
        if len(answers) != count or len(set(answers)) != count:
            raise WordleError(f"For {name}, give {count} different answers, joined by commas")
        if unlisted := [word for word in answers if word not in words.answers]:
            raise WordleError(f"Several boards need listed answers, and {unlisted[0]!r} is none")
        game = cls(words, tuple(answers), rules)
        for guess in as_words(guesses, words.language):
            game = game.play(guess)
        return game

    @property
    def answers(self) -> tuple[str, ...]:
        return self.hidden

    @cached_property
    def board_clues(self) -> tuple[Clues, ...]:
        return tuple(map(self._clues_for, self.hidden))

    @property
    def clues(self) -> Clues:
        """One row for each guess, which is green if that guess solved a board."""
        marks = (GREEN if guess in self.hidden else GREY for guess in self.guesses)
        return tuple(map(Clue, self.guesses, (mark * self.words.length for mark in marks)))

    def play(self, guess: str) -> Self:
        guess = self.words.language.fold(guess).strip()
        if self.over:
            raise IllegalGuess(tr("The game is over"))
        if reason := refusal(guess, self.words, self.rules, clues=()):
            raise IllegalGuess(reason)
        return replace(self, guesses=(*self.guesses, guess))

    def up_to(self, turn: int) -> Self:
        return replace(self, guesses=self.guesses[:turn], given_up=False)

    def _clues_for(self, answer: str) -> Clues:
        end = self.guesses.index(answer) + 1 if answer in self.guesses else None
        return tuple(Clue(guess, match(guess, answer)) for guess in self.guesses[:end])


# Each mode with the class of its games, in the menu's order.
MODES: dict[Mode, type[AnyGame]] = {
    ONE_BOARD: Game,
    ADVERSARY: AdversaryGame,
    **dict.fromkeys(BOARDS.values(), BoardsGame),
}


def mode_named(name: str) -> Mode:
    for mode in MODES:
        if mode.name == name:
            return mode
    raise WordleError(f"No mode is called {name!r}")


def make_game(
    words: WordList, answers: Sequence[str], rules: Rules, guesses: Iterable[str] = ()
) -> AnyGame:
    return MODES[rules.mode].dealt(words, answers, rules, guesses)
