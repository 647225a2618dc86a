"""The manual's links lead somewhere, and its examples work."""

import re
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.promises.surface import flags, output
from wordle_tui import Position, WordList, load_words, match
from wordle_tui.cli import drill, launch, main, play, solve

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "words" / "README.md"]
PAGE = ROOT / "docs" / "python.md"
BLOCK = re.compile(r"```(\w*)\n(.*?)```", re.S)
# These take minutes, never end, or need a program of the reader's. Only their options are checked.
NOT_RUN = re.compile(
    r" (serve|train|--all|--objective|--update|--opener parse)\b|exec:|FILE|\.npz|smallest:"
)


def blocks(page, kind):
    return [text for name, text in BLOCK.findall(page.read_text("utf-8")) if name == kind]


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [line for line in lines if line.startswith("wordle-tui")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert all(
        f"({page.relative_to(ROOT).as_posix()})" in readme for page in ROOT.glob("docs/**/*.md")
    )


@pytest.fixture
def readers_files(tmp_path, monkeypatch):
    """The files that the examples name. The notes are those that the guide shows."""
    monkeypatch.chdir(tmp_path)
    (notes,) = blocks(ROOT / "docs" / "guide" / "real-puzzle.md", "text")
    Path("notes.txt").write_text(notes)
    Path("animals.txt").write_text("horse\nmouse\ntiger\nzebra\n")
    Path("frequencies.csv").write_text("word,count\nsloth,3\nmoist,8\n")
    Path("chat.txt").write_text("Ann\nWordle 1,700 1/6\n🟩🟩🟩🟩🟩\n", "utf-8")


@pytest.mark.parametrize("page", [*filter(commands, PAGES)], ids=lambda page: page.stem)
def test_the_commands_work(page, readers_files, source, compiled, monkeypatch, capsys):
    # The game opens its session and its first puzzle, and then stops short of the screen.
    for module in (launch, play, solve, drill):
        monkeypatch.setattr(module, "launch", lambda session, *_, **__: session.close())
    for line in commands(page):
        arguments = shlex.split(re.sub(r"https://[^' ]+", source.by_day, line), comments=True)[1:]
        if NOT_RUN.search(line):
            options = {each for each in arguments if each.startswith("-")}
            assert options <= set(flags(arguments[0])), line
        else:
            try:
                main(arguments)
            except SystemExit as ending:
                assert ending.code == 0, (line, capsys.readouterr().err)


def test_commands_print_what_the_manual_shows(capsys):
    examples = [block for page in PAGES for block in blocks(page, "console")]
    assert examples
    for example in examples:
        line, printed = example.split("\n", 1)
        assert output(line.removeprefix("$ wordle-tui ")) + capsys.readouterr().err == printed


def test_the_guides_notes_are_read_whole(readers_files):
    assert '"games": 2' in output("coach --games notes.txt --time-limit 0 --json")


@pytest.mark.parametrize("length", [4, 5, 6, 8])
def test_the_example_makes_the_next_part_least(length):
    names = {}
    exec(re.search(r"```python\n(# smallest.py.*?)```", PAGE.read_text("utf-8"), re.S)[1], names)
    answers = load_words(length=length).answers
    for start in range(10):
        words = WordList.of(answers[start::40])

        def left(guess, words=words):
            parts = Counter(match(guess, answer) for answer in words.answers if answer != guess)
            return sum(size**2 for size in parts.values())

        assert names["Smallest"]().choose(Position(words)) == min(words.guesses, key=left)


def test_the_python_examples():
    result = subprocess.run(
        [sys.executable, "-m", "doctest", "-v", PAGE], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout
    assert "Trying:" in result.stdout
