"""A trained network in NumPy: what it sees, its layers, and its .npz file (read without pickle)."""

import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from wordle_tui.ai.model.patterns import Array, ListArrays
from wordle_tui.ai.model.position import Position
from wordle_tui.core.errors import WordleError
from wordle_tui.core.matcher import GREEN, GREY, YELLOW, Clue, match
from wordle_tui.core.words import WordList

TURNS_TOLD = 6  # more guesses left than this look like this many
PROGRESS_SIZE = TURNS_TOLD + 2
HIDDEN = 64
VIEWS = 4  # the network reads each frequency as itself, its spread, "none" and "all"
Layers = Mapping[str, Array]
VERSION = 1
LARGEST = 20_000_000  # bytes, unpacked


class Encoder:
    """Words as features. Each letter has k + 2: in each place, present, and doubled."""

    def __init__(self, arrays: ListArrays, alphabet: str | None = None) -> None:
        self.arrays = arrays
        self.alphabet = alphabet or arrays.words.alphabet
        length = arrays.words.length
        self.slots = length + 2
        self.size = len(self.alphabet) * self.slots
        renumber = np.array([self.alphabet.index(letter) for letter in arrays.words.alphabet])
        letters = renumber[arrays.guesses.letters]
        earlier = np.tril(letters[:, :, None] == letters[:, None, :], -1).sum(axis=2)
        in_place = letters * self.slots + np.arange(length)
        # A third copy has no feature: it points at a spare slot, past the end.
        copies = np.where(earlier < 2, letters * self.slots + length + earlier, self.size)
        self.features = np.ascontiguousarray(np.hstack([in_place, copies]).T)  # 2k rows

    @cached_property
    def incidence(self) -> Array:
        """incidence[guess, feature] is 1 or 0. O(n) rows, once."""
        incidence = np.zeros((self.features.shape[1], self.size + 1), np.float32)
        np.put_along_axis(incidence, self.features.T, 1, axis=1)
        return np.ascontiguousarray(incidence[:, :-1])

    def frequencies(self, position: Position) -> Array:
        """The share of the candidates that has each feature. O(mk)."""
        features = self.features[:, position.candidate_columns]
        counts = np.bincount(features.ravel(), minlength=self.size + 1)
        return counts[:-1] / len(position.rows)


def progress(guesses_left: Array, candidates: Array) -> Array:
    """A row for each game: guesses left, one-hot, and the candidate count on two scales."""
    turn = np.eye(TURNS_TOLD)[np.clip(guesses_left, 1, TURNS_TOLD) - 1]
    return np.column_stack([turn, np.minimum(np.log2(candidates) / 16, 1), 1 / candidates])


def blank_knowledge(length: int, alphabet: str) -> Array:
    """Rows of letters: k for "correct here", k for "misplaced here" and one for "absent"."""
    return np.zeros((2 * length + 1, len(alphabet)), np.int8)


def learn(knowledge: Array, clue: Clue, alphabet: str) -> int:
    """Add a clue to letter knowledge. Returns the number of new greens. O(k) updates."""
    length, new_greens = len(clue.guess), 0
    present = {letter for letter, mark in zip(*clue, strict=True) if mark != GREY}
    for place, (letter, mark) in enumerate(zip(*clue, strict=True)):
        index = alphabet.index(letter)
        if mark == GREEN:
            if not knowledge[place, index]:
                new_greens += 1
            knowledge[place, index] = 1
        elif mark == YELLOW or letter in present:
            knowledge[length + place, index] = 1
        else:
            knowledge[-1, index] = 1
    return new_greens


def layer_shapes(length: int) -> dict[str, tuple[int, int]]:
    """The outputs and inputs of each layer of the word network."""
    slots = length + 2
    return {
        "read": (HIDDEN, VIEWS * slots),
        "turn": (HIDDEN, PROGRESS_SIZE),
        "context": (HIDDEN, HIDDEN + PROGRESS_SIZE),
        "think": (HIDDEN, HIDDEN),
        "weigh": (slots, HIDDEN),
        "bonus": (1, HIDDEN),
    }


def untrained(length: int, seed: int) -> Layers:
    """Random weights, at the scale that torch gives a new layer."""
    rng = np.random.default_rng(seed)
    layers = {}
    for name, (outputs, inputs) in layer_shapes(length).items():
        layers[f"{name}.weight"] = rng.uniform(-1, 1, (outputs, inputs)) / np.sqrt(inputs)
        layers[f"{name}.bias"] = rng.uniform(-1, 1, outputs) / np.sqrt(inputs)
    return layers


def _linear(layers: Layers, name: str, inputs: Array) -> Array:
    outputs: Array = inputs @ layers[f"{name}.weight"].T + layers[f"{name}.bias"]
    return outputs


def feature_weights(layers: Layers, frequencies: Array, progress: Array) -> tuple[Array, float]:
    """A weight for each feature of each letter, and a bonus for being a candidate.

    One small network serves every letter, and also sees the mean over all letters.

    O(k) for each letter of the alphabet.
    """
    spread = 2 * np.sqrt(frequencies * (1 - frequencies))
    views = np.hstack([frequencies, spread, frequencies == 0, frequencies == 1])
    letters = np.maximum(0, _linear(layers, "read", views) + _linear(layers, "turn", progress))
    context = np.maximum(0, _linear(layers, "context", np.append(letters.mean(axis=0), progress)))
    letters = np.maximum(0, _linear(layers, "think", letters) + context)
    return _linear(layers, "weigh", letters), float(_linear(layers, "bonus", context)[0])


def spell_games(layers: Layers, words: WordList, max_guesses: int) -> list[int]:
    """The letter-by-letter network's guesses for each answer; 0 for a loss. O(mt) passes."""
    alphabet = words.alphabet
    knowledge = np.stack([blank_knowledge(words.length, alphabet) for _ in words.answers])
    lengths = [0] * len(words.answers)
    for turn in range(1, max_guesses + 1):
        hidden = np.tanh(_linear(layers, "first", knowledge.reshape(len(lengths), -1)))
        logits = _linear(layers, "spell", np.tanh(_linear(layers, "second", hidden)))
        choices = logits.reshape(len(lengths), words.length, -1).argmax(axis=2).tolist()
        for game, answer in enumerate(words.answers):
            guess = "".join(alphabet[letter] for letter in choices[game])
            learn(knowledge[game], Clue(guess, match(guess, answer)), alphabet)
            if guess == answer and not lengths[game]:
                lengths[game] = turn
    return lengths


@dataclass(frozen=True)
class Weights:
    layers: Layers
    length: int
    alphabet: str

    def save(self, path: Path) -> None:
        arrays = {name: array.astype(np.float32) for name, array in self.layers.items()}
        about: dict[str, Any] = {
            "version": VERSION,
            "length": self.length,
            "alphabet": self.alphabet,
        }
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **about, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Weights":
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > LARGEST:
                    raise WordleError(f"{path} is past the limit of {LARGEST // 10**6} MB")
            with np.load(path, allow_pickle=False) as file:
                if int(file["version"]) > VERSION:
                    raise WordleError(f"{path} was written by a newer wordle-tui")
                layers = {name: file[name].astype(np.float64) for name in file if "." in name}
                return cls(layers, int(file["length"]), str(file["alphabet"]))
        except WordleError:
            raise
        except OSError as error:
            raise WordleError(f"Cannot read {path}: {error.strerror}") from None
        except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, TypeError, EOFError):
            raise WordleError(f"{path} is damaged, or is no weights file") from None

    def is_word_network(self) -> bool:
        shapes: dict[str, tuple[int, ...]] = {}
        for name, (outputs, inputs) in layer_shapes(self.length).items():
            shapes |= {f"{name}.weight": (outputs, inputs), f"{name}.bias": (outputs,)}
        finite = all(np.isfinite(array).all() for array in self.layers.values())
        return finite and shapes == {name: array.shape for name, array in self.layers.items()}
