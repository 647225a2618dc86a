"""What programs can rely on, read off the code that is imported.

`python -m tests.promises.surface tests/promises/versionN` prints that folder's surface.json.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import re
import sys
from functools import cache
from operator import attrgetter

import wordle_tui
from wordle_tui.ai.rl import environment
from wordle_tui.cli import main

METHODS = {
    "Game": ["play"],
    "Position": ["after", "partition"],
    "Strategy": ["choose", "rank"],
    "WordList": ["of"],
    "WordleEnv": ["reset", "step", "render", "action_masks", "action_for"],
}
# Of the classes' other attributes and parameters, the manual promises none.
ATTRIBUTES = {
    "Clue": "guess pattern",
    "Game": "words answer rules guesses clues won over",
    "Position": "words rules clues candidates chances legal_guesses guesses_left patterns",
    "Rules": "hard max_guesses strict",
    "Strategy": "deterministic rng",
    "WordList": "answers guesses length alphabet",
}
NOT_PUBLIC = {
    "Game": {"guesses", "given_up"},
    "Rules": {"mode"},
    "WordList.of": {"name"},
    "load_words": {"note"},
}
JSON_RUNS = [
    "solve crane=BYBBG --words classic",
    "solve guans=GGGGB",
    "solve mound=BGGGG --words classic --rate bound",
    "solve --adversary terns loamy --words classic",
    "review salet shake --words classic",
    "challenge shake",
    "past {files}/past.txt",
    "stats --import {files}/export.json",
    "bench -s frequency --games 1 --plays --opener crane",
    "openers crane",
    "openers --best --top 1",
    "optimal mound=BGGGG --top 2",
    "optimal mound=BGGGG --hard",
    "optimal mound=BGGGG --words classic --verify {files}/tree.txt",
    "pairs --words {files}/words.txt --top 1 --jobs 1",
    "compare partitions score --words {files}/words.txt",
    "letters mound=BGGGG",
    "coach --games {files}/games.txt --words classic --time-limit 0 --jobs 1",
    "drill trap --count 1 --seed 1",
    "solve --boards 2 crane=BYBBG,BBBBB",
    "review crane shake wound --boards 2 --answer shake,wound",
]
KEYED_BY_DATA = ("plays", "distribution", "races", "chances")


def output(line):
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.suppress(SystemExit):
        main(line.split())
    return text.getvalue()


def signature(name):
    """Each parameter as [name, kind, default]."""
    function = attrgetter(name)(environment if name.startswith("WordleEnv") else wordle_tui)
    return [
        [each.name, each.kind.name, _default(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def _default(value):
    if value is inspect.Parameter.empty:
        return "required"
    return repr(value) if isinstance(value, int | float | str | tuple | None) else "an object"


def signatures():
    names = {*wordle_tui.__all__, *METHODS} - {"WordleError", "WordList"}
    names |= {f"{name}.{method}" for name in METHODS for method in METHODS[name]}
    return {
        name: [each for each in signature(name) if each[0] not in NOT_PUBLIC.get(name, ())]
        for name in sorted(names)
    }


@cache
def examples():
    """An object of each public class, and each kind of result."""

    class First(wordle_tui.Strategy):
        def choose(self, position):
            return position.candidates[0]

    words, strategy = wordle_tui.WordList.of(["bound", "found", "shake"]), First()
    game = wordle_tui.play(strategy, "shake", words=words)
    solution = wordle_tui.solve(words=words)
    judgement = wordle_tui.review(game.guesses, words=words)
    proof = wordle_tui.optimal(words=words, top=2, jobs=1)
    contrast = wordle_tui.compare(strategy, "frequency", words="classic", opener="salet")
    return {
        "Clue": game.clues[0],
        "Game": game,
        "Position": wordle_tui.Position(words),
        "Rules": game.rules,
        "Strategy": strategy,
        "WordList": words,
        "benchmark": wordle_tui.benchmark("frequency", words=words),
        "compare": contrast,
        "compare.results[]": contrast.results[0],
        "compare.partings[]": contrast.partings[0],
        "openers[]": wordle_tui.openers(["bound"], words=words)[0],
        "optimal": proof,
        "optimal.ranking[]": proof.ranking[0],
        "review": judgement,
        "review.turns[]": judgement.turns[0],
        "solve": solution,
        "solve.suggestions[]": solution.suggestions[0],
    }


def attributes():
    return {name: ATTRIBUTES.get(name) or _fields(value) for name, value in examples().items()}


def _fields(result):
    return " ".join(field.name for field in dataclasses.fields(result))


def commands():
    return ["", *re.findall(r"^    (\w+) ", output("--help").partition("Commands")[2], re.M)]


def flags(command):
    options = output(f"{command} --help").partition("Options:")[2]
    names = re.findall(r"^  (-.*?)(?:  |$)", options, re.M)
    return sorted(re.findall(r"(?<!\S)--?[a-z-]+", " ".join(names)))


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
    lines = [line.format(files=sys.argv[1]) for line in JSON_RUNS]
    surface = {
        "signatures": signatures(),
        "attributes": attributes(),
        "flags": {command: flags(command) for command in commands()},
        "json": {line: keys_of(line) for line in lines},
    }
    # Each innermost list on one line.
    text = json.dumps(surface, indent=1)
    print(re.sub(r'\[\s+((?:".*",?\s+)+)\]', lambda m: f"[{' '.join(m[1].split())}]", text))
