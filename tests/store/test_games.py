import json
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from tests.helpers import MODERN, record
from wordle_tui import WordleError, WordList
from wordle_tui.messages.notices import how_to_save, what_is_unsaved
from wordle_tui.records.record import Kind
from wordle_tui.session.session import Session, SessionConfig, leave
from wordle_tui.session.worker import EngineWorker
from wordle_tui.store import writer
from wordle_tui.store.database import connect
from wordle_tui.store.games import Store
from wordle_tui.store.games_file import Contents, GamesFile
from wordle_tui.store.transfer import export_record, import_record

FIRST_FORMAT = Path(__file__).parents[1] / "promises" / "version1" / "games.sql"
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


def exported(records=RECORDS):
    return export_record(Contents({each.id: each for each in records}, {"theme": "light"}))


def eventually(condition):
    for _ in range(12_000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never came to be")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_games_and_settings_come_back(path):
    filled(path).close()
    store = Store(path)
    assert store.records() == RECORDS
    assert store.unfinished() == [RECORDS[1]]
    assert (store.settings().theme, store.settings().racers) == ("light", ("entropy",))


@pytest.mark.parametrize(
    ("change", "level"),
    [
        ("", "best"),
        ("UPDATE games SET assisted = 0", "nudge"),
        ("""INSERT INTO settings VALUES ('hint_level', '"count"')""", "count"),
    ],
    ids=["had hints", "never had hints", "chose a level"],
)
def test_an_upgrade_keeps_the_hint_level_that_a_player_is_used_to(path, change, level):
    run_sql(path, FIRST_FORMAT.read_text("utf-8") + change)
    store = Store(path)
    assert (store.settings().hint_level, store.problem) == (level, "")


def test_two_terminals_lose_nothing(path):
    def terminal(guess):
        store = Store(path)
        for number in range(10):
            store.update(record(id=str(number)), lambda latest: latest.play(guess))
        store.close()
        return store.problem

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(terminal, ["crane", "slate"])) == ["", ""]
    assert [sorted(r.game.guesses) for r in Store(path).records()] == [["crane", "slate"]] * 10


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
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
def test_play_goes_on_while_the_disk_refuses_and_is_saved_after(path, monkeypatch, pragma, why):
    def refusing(*args):
        db = connect(*args)
        db.execute(f"PRAGMA {pragma}")
        return db

    filled(path).close()
    large = record(id="x" * 50_000)
    with monkeypatch.context() as patch:
        patch.setattr("wordle_tui.store.database.connect", refusing)
        store = Store(path)
        store.update(large, lambda same: same)
        assert why in store.problem
        assert (store.records(), Store(path).records()) == ([*RECORDS, large], RECORDS)
    eventually(lambda: Store(path).records() == [*RECORDS, large])


@contextmanager
def locked(path, kind="DEFERRED"):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(f"BEGIN {kind}")
        db.execute("SELECT * FROM games").fetchall()
        yield


@pytest.mark.parametrize("kind", ["DEFERRED", "IMMEDIATE", "EXCLUSIVE"])
def test_what_a_lock_held_up_is_saved_once_it_has_gone(path, kind):
    store, told = filled(path), []
    store.on_problem(lambda: told.append(store.problem))
    with locked(path, kind):
        game = store.update(record(id="new"), lambda latest: latest.play("crane"))
        game = store.update(game, lambda latest: latest.play("shake"))
        store.save_settings(symbols=True)
        assert (game.game.won, store.records(), store.settings().symbols) == (
            True,
            [*RECORDS, game],
            True,
        )
    eventually(lambda: told == ["another program has locked the saved data", ""])
    assert (Store(path).records(), Store(path).settings().symbols) == ([*RECORDS, game], True)
    assert leave(visit_with(store), []) is None


def visit_with(store):
    return Session(SessionConfig(MODERN), store, EngineWorker())


def test_a_disk_that_hangs_is_not_waited_for(path, monkeypatch):
    store, released, put = filled(path), threading.Event(), GamesFile.put
    monkeypatch.setattr(writer, "MOMENT", 0.01)
    monkeypatch.setattr(GamesFile, "put", lambda *args: released.wait() and put(*args))
    game = store.update(record(id="new"), lambda latest: latest.play("crane"))
    assert store.get("new").game.guesses == ("crane",)
    released.set()
    eventually(lambda: Store(path).get("new") == game)


@pytest.mark.parametrize(
    ("stored", "kept"),
    [(["slate"], [("slate", "crane")]), (["shake"], [("shake",), ("crane",)])],
)
def test_a_game_played_without_sight_of_the_file_joins_what_is_there(path, stored, kept):
    filled(path, [record(*stored, id="daily")]).close()
    with locked(path, "EXCLUSIVE"):
        store = Store(path)
        store.update(record(id="daily"), lambda latest: latest.play("crane"))
    store.close()
    assert [each.game.guesses for each in Store(path).records()] == kept
    assert [each.counts for each in Store(path).records()] == [True, False][: len(kept)]


def test_what_is_unsaved_at_the_end_is_reported_and_can_be_imported(path, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "CLOSING_SECONDS", 0.1)
    store = filled(path)
    with locked(path, "IMMEDIATE"):
        game = store.update(record(id="new"), lambda latest: latest.play("shake"))
        unsaved = leave(visit_with(store), [tmp_path / "missing", tmp_path])
    report, remedy = what_is_unsaved(unsaved), how_to_save(unsaved)
    assert report.startswith("Could not save 1 game: another program has locked")
    # Into a twin of the file, as the writer may yet deliver to the first now that it is free.
    filled(twin := tmp_path / "twin.sqlite3").close()
    assert import_record(GamesFile(twin), Path(remedy.split()[-1]).read_text()) == 1
    assert Store(twin).records() == [*RECORDS, game]


@pytest.mark.parametrize(
    "harm",
    [
        "day = 'soon'",
        "started = '2026-03-10T12:00:00'",
        "list = 'gone'",
        "guesses = 'cat'",
        "guesses = CAST(x'ff' AS TEXT)",
        "answer = x'00'",
        "max_guesses = 0",
        "skill = 'high'",
        "rivals = '[]'",
        """rivals = '{"entropy": "3"}'""",
    ],
)
def test_a_bad_row_is_set_aside_and_never_overwritten(path, harm):
    filled(path).close()
    run_sql(path, f"UPDATE games SET {harm} WHERE kind = 'daily'")
    run_sql(path, "INSERT INTO settings VALUES ('symbols', '{')")
    store = Store(path)
    assert (store.records(), store.set_aside, store.problem) == (RECORDS[1:], 1, "")
    assert store.settings().theme == "light"
    store.update(RECORDS[0], lambda same: same)
    assert (len(Store(path).records()), Store(path).set_aside) == (3, 1)


def test_a_folder_that_cannot_be_made(path):
    path.write_text("a file")
    assert Store(path / "games.sqlite3").problem


def test_importing_twice_changes_nothing():
    text, file = exported(), GamesFile(None)
    assert (import_record(file, text), import_record(file, text)) == (3, 0)
    assert export_record(file.read()) == text


def test_importing_keeps_the_further_game_and_both_of_two_different_ones():
    file = GamesFile(None)
    import_record(file, exported([record("crane", id="a"), record("slate", id="b")]))
    text = exported([record("crane", "shake", id="a"), record("shake", id="b")])
    assert (import_record(file, text), import_record(file, text)) == (2, 0)
    kept = {each.game.guesses for each in file.read().games.values()}
    assert kept == {("crane", "shake"), ("slate",), ("shake",)}


def test_importing_many_games_with_one_id():
    data, file = json.loads(exported([record()])), GamesFile(None)
    data["games"] = [data["games"][0] | {"guesses": [word]} for word in MODERN.answers[:1100]]
    assert [import_record(file, json.dumps(data)) for _ in range(2)] == [1100, 0]
    assert len(file.read().games) == 1100


def test_importing_capitals_and_a_list_named_as_its_own_fingerprint():
    odd = replace(OWN_LIST, name=OWN_LIST.fingerprint)
    data, file = json.loads(exported([record(answer="käfig", words=odd)])), GamesFile(None)
    data["games"][0]["guesses"] = ["KÄFIG"]
    import_record(file, json.dumps(data))
    assert [each.game.won for each in file.read().games.values()] == [True]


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
    data, file = json.loads(exported()), GamesFile(None)
    data["games"][-1][field] = value
    with pytest.raises(WordleError, match=why):
        import_record(file, json.dumps(data))
    assert file.read() == Contents()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{", "not JSON"),
        ("[" * 10**5, "not JSON"),
        ("[]", "not a record"),
        ('{"format": "wordle-tui record", "version": 99}', "version is 99"),
    ],
    ids=range(4),
)
def test_a_bad_file_says_why(text, why):
    with pytest.raises(WordleError, match=why):
        import_record(GamesFile(None), text)


def test_unknown_settings_fall_back():
    store = Store()
    store.save_settings(theme="neon", motion="yes", symbols=True, later=1)
    assert store.settings() == replace(Store().settings(), symbols=True)


def test_a_long_history_is_read_a_page_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_tui.store.games_file.PAGE", 3)
    monkeypatch.setattr("wordle_tui.store.games_file.LARGE_FILE", 0)
    games, file = [record("shake", id=str(at)) for at in range(10)], GamesFile(tmp_path / "db")
    for game in games:
        file.put(game)
    store = Store(tmp_path / "db")
    assert (store.is_settled, store.get("1"), store.get("none")) == (False, games[1], None)
    new = store.update(record(id="new"), lambda each: each.play("crane"))
    assert (store.unfinished(), store.is_settled) == ([new], False)
    store.read_on()
    eventually(lambda: store.is_settled)
    assert sorted(store.records(), key=str) == sorted([*games, new], key=str)
    assert store.records()[-1] == new


def test_an_old_game_that_was_not_yet_read_is_never_overwritten(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_tui.store.games_file.PAGE", 1)
    games, file = [record("shake", id=str(at)) for at in range(3)], GamesFile(tmp_path / "db")
    for game in games:
        file.put(game)
    store = Store(tmp_path / "db")
    with file.transaction():
        store.save_settings(hard=True)  # which meets the lock
        store.update(record(id="0"), lambda each: each.play("audio"))
    store.close()
    assert file.find("0") == games[0]
