"""Programs written for release 1.0.0 still work, and what it stored still opens.

That release wrote the files under version1/. They never change.
"""

import json
from datetime import date
from pathlib import Path

import asyncssh
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

import wordle_tui
from tests.promises import surface
from tests.ssh.clients import new_key, serving
from tests.store.test_games import RECORDS, eventually, locked, run_sql
from wordle_tui import Game, Position, Rules, WordleError, benchmark, load_words
from wordle_tui.store.games import Store
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.store.transfer import import_record

FILES = Path(__file__).parent / "version1"
RELEASED = json.loads((FILES / "surface.json").read_text())


@pytest.mark.parametrize(("name", "released"), RELEASED["signatures"].items())
def test_a_signature_only_gains_optional_parameters(name, released):
    now = surface.signatures()[name]
    positional = [each for each in released if each[1] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert all(each in now for each in released)
    assert all(each in released for each in now if each[2] == "required")


def test_names_and_attributes():
    assert {name for name in RELEASED["signatures"] if name.isalpha()} - {"WordleEnv"} <= {
        *wordle_tui.__all__
    }
    assert issubclass(WordleError, ValueError)
    words = load_words("classic")
    game = Game(words, "shake", Rules(True, 5)).play("crane")
    position = Position(words, game.rules, game.clues)
    assert (words.name, words.length, len(words.alphabet)) == ("classic", 5, 26)
    assert (len(words.answers), len(words.guesses)) == (2315, 12972)
    assert (game.words, game.answer, game.guesses) == (words, "shake", ("crane",))
    assert (game.rules.hard, game.rules.max_guesses, game.won, game.over) == (True, 5, False, False)
    assert (game.clues[0].guess, game.clues[0].pattern) == ("crane", "BBGBG")
    assert (position.words, position.rules, position.clues) == (words, game.rules, game.clues)
    assert (len(position.candidates), position.guesses_left) == (44, 4)
    assert set(position.candidates) < set(position.legal_guesses) < set(words.guesses)
    result = benchmark("frequency", games=1)
    for key in RELEASED["json"][surface.JSON_RUNS[4]]:
        assert hasattr(result, key.removeprefix("results[].").partition(":")[0])


def test_every_flag():
    now = surface.flags()
    assert {name: set(flags) - set(now[name]) for name, flags in RELEASED["flags"].items()} == {
        name: set() for name in RELEASED["flags"]
    }


@pytest.mark.parametrize(("line", "released"), RELEASED["json"].items(), ids=list(RELEASED["json"]))
def test_every_json_key(line, released):
    assert set(released) <= set(surface.keys_of(line))


def test_a_database_and_an_export(tmp_path):
    run_sql(tmp_path / "old", (FILES / "games.sql").read_text("utf-8"))
    import_record(GamesFile(tmp_path / "new"), (FILES / "export.json").read_text("utf-8"))
    for store in (Store(tmp_path / "old"), Store(tmp_path / "new")):
        assert (store.records(), store.settings().theme, store.problem) == (RECORDS, "light", "")


def test_a_tree():
    assert json.loads(surface.output(f"{surface.JSON_RUNS[-1]} --json"))["total"] == 17


def test_weights():
    line = f"bench -s ppo --weights {FILES / 'weights.npz'} --words classic --games 200 --json"
    assert json.loads(surface.output(line))["results"][0]["total"] == 723


def key_of_the_stored_player():
    formats = serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH
    key = Ed25519PrivateKey.from_private_bytes(bytes(32))
    return asyncssh.import_private_key(key.private_bytes(*formats, serialization.NoEncryption()))


async def test_a_servers_folder(home):
    folder, host_key = home / "server", new_key()
    for dump in (FILES / "server").rglob("*.sql"):
        database = folder / dump.relative_to(FILES / "server").with_suffix(".sqlite3")
        database.parent.mkdir(parents=True, exist_ok=True)
        run_sql(database, dump.read_text("utf-8"))
    host_key.write_private_key(folder / "host_key", "openssh")
    board = Leaderboard(folder / "leaderboard.sqlite3", "modern", None)
    assert board.standings(date(2026, 3, 10)) == [("Åse", 2, False, 1, False)]
    with serving(home) as server:
        async with server.visit(key_of_the_stored_player()) as visitor:
            assert visitor.connection.get_server_host_key().public_data == host_key.public_data
            await visitor.press("6", "Åse")
            await visitor.press("\x1b", "ZXCVBNM")
            await visitor.press("8", "Daily #69")


def test_a_database_that_cannot_be_upgraded_yet_still_opens_whole(tmp_path):
    run_sql(path := tmp_path / "old", (FILES / "games.sql").read_text("utf-8"))
    with locked(path):
        store = Store(path)
        assert store.records() == RECORDS
        store.save_settings(theme="dark")
        assert "locked" in store.problem
    eventually(lambda: not store.problem)
    assert (Store(path).records(), Store(path).settings().theme) == (RECORDS, "dark")
