"""Exported weights: plain arrays in an .npz file, read without pickle."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from wordle_tui.ai.rl.network import Layers, layer_shapes
from wordle_tui.core.errors import WordleError

VERSION = 1
LARGEST = 20_000_000  # bytes, unpacked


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
