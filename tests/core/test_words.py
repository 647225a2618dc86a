import hashlib
import unicodedata
from datetime import timedelta
from random import Random

import pytest

from tests.helpers import CLASSIC, MODERN
from wordle_tui import Clue, WordleError, WordList, load_words
from wordle_tui.core.bundled import ENGLISH, FOREIGN, NAMES, blocked, bundled, numbered
from wordle_tui.core.clues import parse_clue
from wordle_tui.core.daily import FIRST_DAY, daily_answer, in_the_draw, practice_answers
from wordle_tui.core.text import display, fold
from wordle_tui.files import io

CLEAN = ("blåbär", "größer", "словом")


def digest(words):
    return hashlib.sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()[:16]


def test_the_published_lists():
    assert (digest(CLASSIC.answers), digest(CLASSIC.guesses)) == (
        "f40e47975cf360ff",
        "feacc549249b5dcb",
    )
    assert (digest(MODERN.answers), digest(MODERN.guesses)) == (
        "c495f6cbc3647535",
        "ba86911aea83d038",
    )


def test_lists_that_saved_games_and_dailies_rely_on_never_change():
    first = [bundled(name) for name in ("classic", "modern", "full", *ENGLISH.values())]
    assert (
        digest([w for each in first for w in (*in_the_draw(each), *each.guesses)])
        == "cc3d0f12f01f84d2"
    )
    assert digest(in_the_draw(bundled("likely"))) == "8eac31fb786779ac"


def test_a_language_only_gains_guesses_after_those_that_challenge_codes_count():
    first, spellings, more = [], [], []
    for name, count in zip(FOREIGN.values(), (11040, 3576, 4419, 7218), strict=True):
        words, guesses = bundled(name), numbered(name)
        assert tuple(sorted(guesses)) == words.guesses
        first += *in_the_draw(words), *guesses[:count]
        spellings += map(words.write, guesses[:count])
        more += guesses[count:]
    assert (digest(first), digest(spellings)) == ("0fd8e418e90ba4b7", "75ff5ca1745a8041")
    assert digest(more) == "07f5ba9dbca4cf66"


@pytest.mark.parametrize("name", NAMES)
def test_bundled_files_are_sorted_and_whole(name):
    words = bundled(name)
    assert (
        WordList.of(
            *(map(words.write, each) for each in (words.answers, words.guesses)),
            language=words.language,
        )
        == words
    )


@pytest.mark.parametrize(
    ("length", "plural"), [(4, "cats"), (6, "houses"), (7, "puppies"), (8, "kitchens")]
)
def test_plurals_are_guesses_but_not_answers(length, plural):
    words = load_words(length=length)
    assert plural in words
    assert plural not in words.answers


def test_the_daily_order_never_changes():
    days = [FIRST_DAY + timedelta(days) for days in (-1, 0, 1, 358, 2307, 2308, 9999)]
    assert [daily_answer(MODERN, day) for day in days] == [
        "shirk",
        "clump",
        "clack",
        "crass",
        "woody",
        "after",
        "dying",
    ]


def test_no_daily_repeats_until_the_list_is_used_up():
    words = WordList.of([*MODERN.answers[:50], "gypsy"])
    for cycle in range(2):
        dealt = [daily_answer(words, FIRST_DAY + timedelta(50 * cycle + day)) for day in range(50)]
        assert sorted(dealt) == list(MODERN.answers[:50])


def test_practice_deals_neither_a_blocked_word_nor_todays():
    words, rng = WordList.of(["crane", "slate", "gypsy"]), Random(0)
    assert "gypsy" in blocked()
    dealt = {practice_answers(words, FIRST_DAY, rng)[0] for _ in range(30)}
    assert dealt == {"crane", "slate"} - {daily_answer(words, FIRST_DAY)}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + "\n".join(CLEAN),
        "\r\n".join(CLEAN) + "\r\n",
        "\r".join(CLEAN),
        display("\n".join(CLEAN)),
        "\n\n".join(f" {word}\t\xa0" for word in CLEAN * 2),
        unicodedata.normalize("NFD", "\n".join(CLEAN)),
        'blåbär 12\ngrößer\t1,234\n"словом";0.5',
    ],
)
def test_a_file_as_people_save_it(tmp_path, text):
    (path := tmp_path / "words.txt").write_bytes(text.encode())
    notes = []
    assert load_words(path, length=6, note=notes.append).answers == CLEAN
    assert notes == []


def test_what_is_skipped_is_counted(tmp_path):
    (path := tmp_path / "words.txt").write_text(
        "Words that I like\ncrane\ncat\ndon't\nab1de\ncrane\ncrane\n"
    )
    notes = []
    assert load_words(path, note=notes.append).answers == ("crane",)
    assert notes == [
        "Skipped 1 word of another length in words.txt. "
        "Skipped 3 lines with non-letters in words.txt."
    ]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (None, "No such file"),
        (b" \n", "is empty"),
        ("käfig".encode("latin-1"), "not UTF-8"),
        ("crane".encode("utf-16"), "not UTF-8"),
        (b"blabar\n", "try --length 6"),
        (b"crane\n" * 20, "larger than the limit"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, monkeypatch, data, why):
    monkeypatch.setattr(io, "LARGEST_FILE", 100)
    if data is not None:
        (tmp_path / "words.txt").write_bytes(data)
    with pytest.raises(WordleError, match=why):
        load_words(tmp_path / "words.txt")


def test_answers_are_always_legal_guesses(tmp_path):
    (path := tmp_path / "words.txt").write_text("käfig\n", "utf-8")
    words = load_words(path, "classic")
    assert (words.answers, len(words.guesses)) == (("käfig",), 12973)


def test_letters_keep_their_count_in_either_case():
    assert display("größe") == "GRÖßE"
    assert fold("ΛΟΓΟΣ") == fold("λογος") == "λογοσ"
    assert fold("İNCİR") == "incir"


@pytest.mark.parametrize(
    "marks", ["BYBBG", "bybbg", "-?._*", "01x02", "⬛🟨⬜\ufe0f⬛🟩", "⬛🟦⬛⬛🟧"]
)
def test_spellings_of_a_clue(marks):
    assert parse_clue(f"CRANE={marks}", 5) == Clue("crane", "BYBBG")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("crane", "not a clue"),
        ("cat=BBB", "3 letters"),
        ("crane=BB", "2 marks"),
        ("crane=BBBBZ", "'z'"),
    ],
)
def test_a_bad_clue_names_its_cause(text, why):
    with pytest.raises(WordleError, match=why):
        parse_clue(text, 5)


def test_lists_have_their_own_dailies_and_a_seed_its_own_words():
    days = [FIRST_DAY + timedelta(days) for days in range(9)]
    assert all(daily_answer(CLASSIC, day) != daily_answer(MODERN, day) for day in days)
    assert len({practice_answers(MODERN, day, Random(7))[0] for day in days}) == 1
