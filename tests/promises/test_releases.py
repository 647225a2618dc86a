"""Programs written for any release still work, and what it stored still opens.

Each release wrote the files of one folder here, and they never change. The tests go through the
commands and the public names where they can, so that they outlast a change of the inner modules.
"""

import json
import subprocess
import sys
from collections import defaultdict
from datetime import date
from pathlib import Path

import asyncssh
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

import wordle_tui
from tests.promises import surface
from tests.ssh.clients import new_key, serving, without_search
from tests.store.test_games import eventually, locked, run_sql
from wordle_tui import Game, Position, Rules, WordleError, load_words
from wordle_tui.store.games import Store
from wordle_tui.store.leaderboard import Leaderboard

ROOT = Path(__file__).parents[2]
HERE = Path(__file__).parent.relative_to(ROOT)
RELEASES = sorted(HERE / path.name for path in (ROOT / HERE).glob("version*"))
STORED_CHALLENGE = "NZH-MMG-T99"  # Bodil sits at its table


@pytest.fixture(autouse=True)
def in_the_project(monkeypatch):
    """The recorded command lines name their files from there."""
    monkeypatch.chdir(ROOT)


def read(path):
    return json.loads((ROOT / path).read_text("utf-8"))


def each_file(pattern):
    paths = [path.relative_to(ROOT) for path in sorted((ROOT / HERE).glob(f"version*/{pattern}"))]
    return pytest.mark.parametrize("path", paths, ids=lambda path: "/".join(path.parts[-2:]))


def promised(part):
    """Each name in this part of the surface, with what every release had under it."""
    found = defaultdict(list)
    for release in RELEASES:
        for name, value in read(release / "surface.json").get(part, {}).items():
            found[name].append(value)
    return pytest.mark.parametrize(("name", "releases"), found.items(), ids=list(found))


def restore(dump, database):
    database.parent.mkdir(parents=True, exist_ok=True)
    run_sql(database, dump.read_text("utf-8"))


def exported(tmp_path):
    surface.output(f"stats --export {tmp_path / 'now.json'}")
    return read(tmp_path / "now.json")


def like(old, now):
    """`now`, less the keys that were added since `old`."""
    if isinstance(old, dict):
        return {key: like(old[key], now[key]) for key in old if key in now}
    if isinstance(old, list) and len(old) == len(now):
        return [like(*pair) for pair in zip(old, now, strict=True)]
    return now


@each_file("version.txt")
def test_the_version_is_above_every_release(path):
    def numbers(version):
        return [int(part) for part in version.split(".")]

    assert numbers(wordle_tui.__version__) > numbers(path.read_text())


@promised("signatures")
def test_a_signature_only_gains_optional_parameters(name, releases):
    now = surface.signature(name)
    assert name.partition(".")[0] in [*wordle_tui.__all__, "WordleEnv"]
    for released in releases:
        positional = [each for each in released if each[1] != "KEYWORD_ONLY"]
        assert now[: len(positional)] == positional
        assert all(each in now for each in released)
        assert all(each in released for each in now if each[2] == "required")


@promised("attributes")
def test_every_attribute(name, releases):
    example = surface.examples()[name]
    assert [each for each in " ".join(releases).split() if not hasattr(example, each)] == []


def test_what_the_attributes_mean():
    assert issubclass(WordleError, ValueError)
    words = load_words("classic")
    game = Game(words, "shake", Rules(True, 5)).play("crane")
    position = Position(words, game.rules, game.clues)
    assert (words.length, len(words.alphabet)) == (5, 26)
    assert (len(words.answers), len(words.guesses)) == (2315, 12972)
    assert (game.words, game.answer, game.guesses) == (words, "shake", ("crane",))
    assert (game.rules.hard, game.rules.max_guesses, game.won, game.over) == (True, 5, False, False)
    assert (game.clues[0].guess, game.clues[0].pattern) == ("crane", "BBGBG")
    assert (position.words, position.rules, position.clues) == (words, game.rules, game.clues)
    assert (len(position.candidates), position.guesses_left) == (44, 4)
    assert set(position.candidates) < set(position.legal_guesses) < set(words.guesses)


@promised("flags")
def test_every_flag(name, releases):
    assert set().union(*releases) <= set(surface.flags(name))


@promised("json")
def test_every_json_key(name, releases):
    assert set().union(*releases) <= set(surface.keys_of(name))


@each_file("export.json")
@pytest.mark.parametrize("source", ["the database", "the export"])
def test_a_record_opens_whole(path, source, home, tmp_path):
    if source == "the database":
        restore(path.with_name("games.sql"), home / "games.sqlite3")
    else:
        surface.output(f"stats --import {path}")
    released = read(path)
    del released["version"]
    assert like(released, exported(tmp_path)) == released


@each_file("games.sql")
def test_a_database_that_cannot_be_written_to_yet_still_opens_whole(path, tmp_path):
    ids = [game["id"] for game in read(path.with_name("export.json"))["games"]]
    restore(path, database := tmp_path / "old")
    with locked(database):
        store = Store(database)
        records = store.records()
        assert [record.id for record in records] == ids
        store.save_settings(theme="dark")
        assert "locked" in store.problem
    eventually(lambda: not store.problem)
    assert (Store(database).records(), Store(database).settings().theme) == (records, "dark")


@each_file("codes.json")
def test_a_challenge_code_deals_the_same_game(path, tmp_path):
    codes = read(path)
    lines = "".join(f"/challenge {code}\n{game['guesses'][0]}\n" for code, game in codes.items())
    command = [sys.executable, "-m", "wordle_tui", "--plain"]
    subprocess.run(command, input=lines.encode(), capture_output=True, check=True)
    games = list(codes.values())
    assert like(games, exported(tmp_path)["games"]) == games


@each_file("tree.*")
def test_a_tree(path):
    line = f"optimal mound=BGGGG --words classic --verify {path} --json"
    assert json.loads(surface.output(line))["total"] == 17


def test_weights():
    line = f"bench -s ppo --weights {RELEASES[0] / 'weights.npz'} --words classic --games 200"
    assert json.loads(surface.output(f"{line} --json"))["results"][0]["total"] == 723


def key_of_the_stored_player():
    formats = serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH
    key = Ed25519PrivateKey.from_private_bytes(bytes(32))
    return asyncssh.import_private_key(key.private_bytes(*formats, serialization.NoEncryption()))


@each_file("server")
async def test_a_servers_folder(path, home):
    folder, host_key = home / "server", new_key()
    for dump in path.rglob("*.sql"):
        restore(dump, folder / dump.relative_to(path).with_suffix(".sqlite3"))
    host_key.write_private_key(folder / "host_key", "openssh")
    board = Leaderboard(folder / "leaderboard.sqlite3", "modern", None)  # a visit sees no old day
    assert board.standings(date(2026, 3, 10)) == [("Åse", 2, False, 1, False)]
    with serving(home, command=without_search()) as server:
        async with server.connect(key_of_the_stored_player()) as connection:
            assert connection.get_server_host_key().public_data == host_key.public_data
            lines = f"/set\n/history\n/challenge {STORED_CHALLENGE}\n/table\n/quit\n"
            heard = (await connection.run(input=lines)).stdout
    assert "Åse" in heard
    assert "Daily #69" in heard
    assert ("Bodil" in heard) == (path / "tables.sql").exists()
