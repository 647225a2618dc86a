import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.helpers import record
from wordle_tui import WordleError, WordList
from wordle_tui.core.record import Kind
from wordle_tui.store.games import Store
from wordle_tui.store.transfer import export_record, import_record

HERE = Path(__file__).parent
OWN_LIST = WordList.of(["käfig", "größe"], name="mine.txt")
RECORDS = [
    record("crane", "shake", kind=Kind.DAILY, skill=80),
    record("größe", answer="käfig", words=OWN_LIST, assisted=True),
    record("shake", kind=Kind.RACE, rivals=(("entropy", 3),)),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite3"


def filled(path=None, records=RECORDS):
    store = Store(path)
    for each in records:
        store.update(each, lambda same: same)
    store.save_settings(theme="light", racers=("entropy",))
    return store


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_games_and_settings_come_back(path):
    filled(path).close()
    store = Store(path)
    assert store.records() == RECORDS
    assert store.unfinished() == [RECORDS[1]]
    assert (store.settings().theme, store.settings().racers) == ("light", ("entropy",))


def test_version_1_files_still_open(path):
    run_sql(path, (HERE / "version1.sql").read_text("utf-8"))
    imported = Store()
    import_record(imported, (HERE / "version1.json").read_text("utf-8"))
    for store in (Store(path), imported):
        assert (store.records(), store.settings().theme, store.problem) == (RECORDS, "light", "")


def test_two_terminals_lose_nothing(path):
    def terminal(guess):
        store = Store(path)
        for number in range(10):
            store.update(record(id=str(number)), lambda latest: latest.play(guess))
        return store.problem

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(terminal, ["crane", "slate"])) == ["", ""]
    assert [sorted(r.game.guesses) for r in Store(path).records()] == [["crane", "slate"]] * 10


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: run_sql(path, "UPDATE games SET day = 'soon'"), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE games"), "no such table"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer"),
        (lambda path: run_sql(path, "PRAGMA user_version = 0"), "another program"),
    ],
)
def test_a_file_that_is_not_understood_is_never_written(path, harm, why):
    filled(path).close()
    harm(path)
    before, store = path.read_bytes(), Store(path)
    assert store.records() == []
    assert store.update(record(), lambda game: game.play("crane")).game.guesses == ("crane",)
    assert why in store.problem
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("pragma", "why"), [("query_only = 1", "read-only"), ("max_page_count = 1", "full")]
)
def test_play_goes_on_when_the_disk_refuses(path, pragma, why):
    store = filled(path)
    store._db.execute(f"PRAGMA {pragma}")
    large = record(id="x" * 50_000)
    store.update(large, lambda same: same)
    assert why in store.problem
    assert store.records() == [*RECORDS, large]
    assert Store(path).records() == RECORDS


def test_a_folder_that_cannot_be_made(path):
    path.write_text("a file")
    assert Store(path / "games.sqlite3").problem


def test_importing_twice_changes_nothing():
    text, store = export_record(filled()), Store()
    assert (import_record(store, text), import_record(store, text)) == (3, 0)
    assert export_record(store) == text


def test_importing_keeps_the_further_game_and_both_of_two_different_ones():
    store = filled(records=[record("crane", id="a"), record("slate", id="b")])
    text = export_record(
        filled(records=[record("crane", "shake", id="a"), record("shake", id="b")])
    )
    assert (import_record(store, text), import_record(store, text)) == (2, 0)
    assert {r.game.guesses for r in store.records()} == {("crane", "shake"), ("slate",), ("shake",)}


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("guesses", ["zzzzz"], "Not in word list"),
        ("guesses", ["shake", "crane"], "over"),
        ("guesses", [1], "game 3"),
        ("answer", "zzzzz", "not in the word list"),
        ("kind", "other", "other"),
        ("list", "gone", "missing word list"),
        ("started", "2026-01-01T00:00", "time zone"),
        ("max_guesses", "6", "wrong type"),
        ("max_guesses", 10**30, "limit"),
        ("skill", 10**30, "0 to 99"),
        ("id", "\ud800", "game 3"),
    ],
)
def test_a_bad_game_imports_nothing(field, value, why):
    data, store = json.loads(export_record(filled())), Store()
    data["games"][-1][field] = value
    with pytest.raises(WordleError, match=why):
        import_record(store, json.dumps(data))
    assert (store.records(), store.chosen_settings()) == ([], {})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{", "not JSON"),
        ("[" * 10**5, "not JSON"),
        ("[]", "not a record"),
        ('{"format": "wordle-tui record", "version": 2}', "version is 2"),
    ],
    ids=range(4),
)
def test_a_bad_file_says_why(text, why):
    with pytest.raises(WordleError, match=why):
        import_record(Store(), text)


def test_unknown_settings_fall_back():
    store = Store()
    store.save_settings(theme="neon", motion="yes", symbols=True, later=1)
    assert store.settings() == replace(Store().settings(), symbols=True)
