"""Wordle as a Gymnasium environment, and as a batch of games for training.

Importing this module registers "WordleTUI-v0".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces

from wordle_tui.ai.model.patterns import Array, arrays_of, encode
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.rl.network import PROGRESS_SIZE, Encoder, blank_knowledge, learn, progress
from wordle_tui.core.errors import WordleError
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList, as_word, listed_word
from wordle_tui.files.word_lists import load_words

Actions = Literal["words", "letters"]
Observe = Literal["candidates", "knowledge"]
GREEN_REWARD = 0.05  # for spellers only, who would otherwise almost never see a reward
ANSI = {"G": "30;42", "Y": "30;43", "B": "97;100"}


def win_reward(guesses: int, max_guesses: int) -> float:
    """The reward for a win: 1 for the first guess, falling evenly to 0.7 at the limit."""
    return 1 - 0.3 * (guesses - 1) / max(1, max_guesses - 1)


@dataclass(frozen=True)
class Task:
    words: WordList
    rules: Rules
    actions: Actions = "words"
    observe: Observe = "candidates"

    def __post_init__(self) -> None:
        if self.actions not in ("words", "letters"):
            raise WordleError("actions must be 'words' or 'letters'")
        if self.observe not in ("candidates", "knowledge"):
            raise WordleError("observe must be 'candidates' or 'knowledge'")

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(arrays_of(self.words))

    def action_space(self) -> spaces.Space[Any]:
        if self.actions == "letters":
            return spaces.MultiDiscrete([len(self.words.alphabet)] * self.words.length)
        return spaces.Discrete(len(self.words.guesses))

    def observation_space(self) -> spaces.Space[Any]:
        if self.observe == "knowledge":
            return spaces.MultiBinary(self.blank_knowledge().size)
        return spaces.Dict(
            {
                "frequencies": spaces.Box(0, 1, (self.encoder.size,), np.float32),
                "progress": spaces.Box(0, 1, (PROGRESS_SIZE,), np.float32),
                "candidates": spaces.MultiBinary(len(self.words.guesses)),
                "legal": spaces.MultiBinary(len(self.words.guesses)),
            }
        )

    def blank_knowledge(self) -> Array:
        return blank_knowledge(self.words.length, self.words.alphabet)

    def guess(self, action: int | Sequence[int] | Array) -> str:
        """The word, or for a speller any string, that an action stands for. O(k)."""
        if self.actions == "letters":
            return "".join(self.words.alphabet[letter] for letter in np.asarray(action))
        return self.words.guesses[int(np.asarray(action))]

    def action(self, word: str) -> int | Array:
        """The inverse of `guess`."""
        alphabet, length = self.words.alphabet, self.words.length
        if self.actions == "words":
            return arrays_of(self.words).column_of[listed_word(word, self.words)]
        if len(word) != length or not set(word) <= set(alphabet):
            raise WordleError(f"{word!r} is not {length} letters of this list's alphabet")
        return np.array([alphabet.index(letter) for letter in word])

    def reward(self, won: bool, turn: int, new_greens: int) -> float:
        shaping = GREEN_REWARD * new_greens if self.actions == "letters" else 0.0
        return shaping + (win_reward(turn, self.rules.max_guesses) if won else 0.0)


class WordleEnv(gymnasium.Env[Any, Any]):
    """One game of Wordle for Gymnasium.

    A guess that hard mode refuses costs its turn and gives no clue. With `actions="letters"` any
    string of letters is marked, word or not.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}

    def __init__(
        self,
        words: WordList | str = "classic",
        hard: bool = False,
        max_guesses: int = 6,
        actions: Actions = "words",
        observe: Observe = "candidates",
        render_mode: str | None = None,
        *,
        strict: bool = False,
        length: int | None = None,
    ) -> None:
        if not isinstance(words, WordList):
            is_other_length = words == "classic" and length not in (None, 5)
            words = load_words(None if is_other_length else words, length=length)
        elif length not in (None, words.length):
            raise WordleError(f"The list has {words.length}-letter words, not {length}")
        self.words = words
        self.task = Task(self.words, Rules(hard, max_guesses, strict), actions, observe)
        self.action_space = self.task.action_space()
        self.observation_space = self.task.observation_space()
        self.render_mode = render_mode
        self._start = self._position = Position(self.words, self.task.rules)
        self._turn, self._won, self._answer = 0, False, ""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start a new game. `options={"answer": word}` sets the answer."""
        super().reset(seed=seed)
        drawn = self.words.answers[self.np_random.integers(len(self.words.answers))]
        answer = as_word((options or {}).get("answer", drawn), self.words.language)
        if answer not in self.words.answers:
            raise WordleError(f"{answer!r} is not one of the answers")
        self._position, self._turn, self._won, self._answer = self._start, 0, False, answer
        self._knowledge = self.task.blank_knowledge()
        return self._observe(), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Play one guess. After the game has ended, a step changes and earns nothing."""
        if not self._answer:
            raise WordleError("Call reset() before the first step")
        if not self.action_space.contains(action):
            raise WordleError(f"{action!r} is not in the action space")
        guess, rules = self.task.guess(action), self.task.rules
        if self._over:
            gymnasium.logger.warn("The game has ended: call reset() before the next step")
            return self._observe(), 0.0, True, False, self._info(guess, "")
        self._turn += 1
        pattern, new_greens = "", 0
        if not rules.difficulty.unmet_constraint(guess, self._position.clues):
            pattern = match(guess, self._answer)
            self._position = self._position.after(guess, pattern)
            new_greens = learn(self._knowledge, Clue(guess, pattern), self.words.alphabet)
        self._won = guess == self._answer
        reward = self.task.reward(self._won, self._turn, new_greens)
        if self.render_mode == "human":
            self.render()
        return self._observe(), reward, self._over, False, self._info(guess, pattern)

    def action_for(self, word: str) -> Any:
        """The action that plays `word`."""
        return self.task.action(as_word(word, self.words.language))

    def _info(self, guess: str, pattern: str) -> dict[str, Any]:
        info = {"guess": guess, "pattern": pattern, "won": self._won}
        return info | {"answer": self._answer} if self._over else info

    @property
    def _over(self) -> bool:
        return self._won or self._turn >= self.task.rules.max_guesses

    def action_masks(self) -> Array:
        """Which actions are legal; for a speller, place by place, as sb3-contrib expects. O(n)."""
        if self.task.actions == "words":
            return self._mask(self._position.columns).astype(bool)
        greens = (
            self._knowledge[: self.words.length].astype(bool)
            & self.task.rules.difficulty.limits_guesses
        )
        masks: Array = (greens | ~greens.any(axis=1, keepdims=True)).ravel()
        return masks

    def render(self) -> Any:
        text = "\n".join(
            "".join(
                f"\x1b[1;{ANSI[mark]}m {letter} \x1b[0m"
                for letter, mark in zip(self.words.show_as_is(guess), pattern, strict=True)
            )
            for guess, pattern in self._position.clues
        )
        if self.render_mode == "human":
            print(text, end="\n\n")
            return None
        return text

    def _observe(self) -> Any:
        if self.task.observe == "knowledge":
            return self._knowledge.flatten()
        position, left = self._position, self.task.rules.max_guesses - self._turn
        (game_progress,) = progress(np.array([left]), np.array([len(position.rows)]))
        return {
            "frequencies": self.task.encoder.frequencies(position).astype(np.float32),
            "progress": game_progress.astype(np.float32),
            "candidates": self._mask(position.candidate_columns),
            "legal": self._mask(position.columns),
        }

    def _mask(self, columns: Array) -> Array:
        mask = np.zeros(len(self.words.guesses), np.int8)
        mask[columns] = 1
        return mask


gymnasium.register("WordleTUI-v0", entry_point=f"{__name__}:WordleEnv")


class Batch:
    """Many games played in step. A finished game is at once replaced by a new one."""

    def __init__(self, task: Task, size: int, seed: int) -> None:
        self.task = task
        self.rng = np.random.default_rng(seed)
        self.arrays = task.encoder.arrays
        self._by_guess = np.ascontiguousarray(self.arrays.matrix().T)
        self._incidence = task.encoder.incidence[self.arrays.answer_columns]
        self._first_frequencies = self._incidence.mean(axis=0)
        self.frequencies = np.zeros((size, task.encoder.size), np.float32)
        self.answers = np.zeros(size, np.intp)
        self.turns = np.zeros(size, np.intp)
        self.candidates = np.ones((size, len(task.words.answers)), bool)
        self.legal = np.ones((size, len(task.words.guesses)), np.int8)
        self.knowledge = np.stack([task.blank_knowledge()] * size)
        self.clues: list[list[Clue]] = [[] for _ in range(size)]
        self.restart(np.arange(size))

    def restart(self, games: Array) -> None:
        self.answers[games] = self.rng.integers(len(self.task.words.answers), size=len(games))
        self.turns[games] = self.knowledge[games] = 0
        self.candidates[games] = self.legal[games] = 1
        self.frequencies[games] = self._first_frequencies
        for game in games:
            self.clues[game] = []

    def step(self, actions: Array) -> tuple[Array, Array]:
        """Play one guess in each game.

        Returns the rewards, and which games ended. O(m + n) for each game.
        """
        self.turns += 1
        rewards, won = zip(*map(self._play, range(len(actions)), actions), strict=True)
        over = np.array(won) | (self.turns >= self.task.rules.max_guesses)
        self.restart(np.flatnonzero(over))
        return np.array(rewards, np.float32), over

    def observe(self) -> Any:
        if self.task.observe == "knowledge":
            return self.knowledge.reshape(len(self.turns), -1).copy()
        counts = np.count_nonzero(self.candidates, axis=1)
        candidates = np.zeros_like(self.legal)
        candidates[:, self.arrays.answer_columns] = self.candidates
        left = self.task.rules.max_guesses - self.turns
        return {
            "frequencies": self.frequencies.copy(),
            "progress": progress(left, counts).astype(np.float32),
            "candidates": candidates,
            "legal": self.legal.copy(),
        }

    def _play(self, game: int, action: Array) -> tuple[float, bool]:
        task, new_greens = self.task, 0
        guess, answer = task.guess(action), task.words.answers[self.answers[game]]
        if task.rules.difficulty.unmet_constraint(guess, self.clues[game]):
            return 0.0, False
        clue = Clue(guess, match(guess, answer))
        self.clues[game].append(clue)
        if task.observe == "knowledge" or task.actions == "letters":
            new_greens = learn(self.knowledge[game], clue, task.words.alphabet)
        if task.observe == "candidates":
            self._narrow(game, clue)
        return task.reward(guess == answer, self.turns[game], new_greens), guess == answer

    def _narrow(self, game: int, clue: Clue) -> None:
        words = self.task.words
        if clue.guess in words:
            patterns = self._by_guess[self.arrays.column_of[clue.guess]]
            self.candidates[game] &= patterns == encode(clue.pattern)
        else:
            for row in np.flatnonzero(self.candidates[game]):
                self.candidates[game, row] = match(clue.guess, words.answers[row]) == clue.pattern
        features = self._incidence[self.candidates[game]]
        self.frequencies[game] = features.sum(axis=0) / len(features)
        if constraints := self.task.rules.difficulty.constraints([clue]):
            legal = np.flatnonzero(self.legal[game])
            still_legal = self.arrays.obeying(legal, constraints)
            self.legal[game] = 0
            self.legal[game, still_legal] = 1
