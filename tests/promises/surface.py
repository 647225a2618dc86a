"""What programs can rely on, read off the code that is imported.

`python -m tests.promises.surface` prints it; version1/surface.json is that for release 1.0.0.
"""

import contextlib
import inspect
import io
import json
import re

import wordle_tui
from wordle_tui.ai.rl.environment import WordleEnv
from wordle_tui.cli import COMMANDS, main

METHODS = {
    "Game": ["play", "with_hard_mode"],
    "Position": ["after"],
    "Strategy": ["choose", "rank"],
    "WordList": ["of"],
}
JSON_RUNS = [
    "solve crane=BYBBG --words classic",
    "solve guans=GGGGB",
    "review salet shake --words classic",
    "stats",
    "bench -s frequency --games 1 --plays --opener crane",
    "openers crane",
    "optimal mound=BGGGG",
    "optimal mound=BGGGG --hard",
    "optimal mound=BGGGG --words classic --verify tests/promises/version1/tree.txt",
]
KEYED_BY_DATA = ("plays", "distribution", "races")


def output(line):
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.suppress(SystemExit):
        main(line.split())
    return text.getvalue()


def signatures():
    """Each parameter as [name, kind, default]."""
    public = {name: getattr(wordle_tui, name) for name in wordle_tui.__all__}
    public |= {
        f"{name}.{each}": getattr(public[name], each) for name in METHODS for each in METHODS[name]
    }
    public |= {"WordleEnv": WordleEnv}
    public |= {f"WordleEnv.{n}": getattr(WordleEnv, n) for n in ("reset", "step", "action_masks")}
    del public["WordleError"]
    return {
        name: [
            [each.name, each.kind.name, _default(each.default)]
            for each in inspect.signature(function).parameters.values()
        ]
        for name, function in sorted(public.items())
    }


def _default(value):
    if value is inspect.Parameter.empty:
        return "required"
    return repr(value) if isinstance(value, int | str | tuple | None) else "an object"


def flags():
    helps = {name: output(f"{name} --help").partition("Options:")[2] for name in ["", *COMMANDS]}
    lines = {name: re.findall(r"^  (-.*?)(?:  |$)", text, re.M) for name, text in helps.items()}
    return {name: sorted(re.findall(r"(?<!\S)--?[a-z-]+", " ".join(lines[name]))) for name in lines}


def json_keys(value, path=""):
    """Such as "turns[].cost: number"."""
    if isinstance(value, dict) and not path.endswith(KEYED_BY_DATA):
        return {key for name in value for key in json_keys(value[name], f"{path}.{name}")}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return {key for item in value for key in json_keys(item, f"{path}[]")}
    kind = "number" if type(value) in (int, float) else type(value).__name__
    return {f"{path[1:]}: {kind}"}


def keys_of(line):
    return sorted(json_keys(json.loads(output(f"{line} --json"))))


if __name__ == "__main__":
    surface = {"signatures": signatures(), "flags": flags()}
    print(json.dumps(surface | {"json": {line: keys_of(line) for line in JSON_RUNS}}, indent=1))
