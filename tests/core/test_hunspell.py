"""A Hunspell dictionary as a word list."""

import subprocess
import sys

import pytest

from wordle_tui import WordleError, load_words

AFF = """\
SET UTF-8
NEEDAFFIX n
ONLYINCOMPOUND o
FORBIDDENWORD f
NOSUGGEST r
KEEPCASE k
CIRCUMFIX c
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX E Y 1
SFX E 0 er/S .
SFX V Y 1
SFX V ating o ating
SFX Z Y 1
SFX Z 0 0 .
SFX X N 1
SFX X 0 y .
SFX T Y 1
SFX T 0 t/cG .
SFX H Y 1
SFX H 0 i/nS .
SFX J Y 1
SFX J 0 s/o .
PFX U Y 1
PFX U 0 un .
PFX G Y 1
PFX G 0 ge/c .
PFX K Y 1
PFX K 0 k/S .
"""


def dictionary(folder, entries, aff=AFF, encoding="utf-8"):
    lines = entries.split()
    (path := folder / "xx.dic").write_text("\n".join([str(len(lines)), *lines, ""]), encoding)
    if aff is not None:
        path.with_suffix(".aff").write_text(aff, encoding)
    return path


@pytest.mark.parametrize(
    ("entries", "answers", "only_guesses"),
    [
        ("apple/S pear/S fly/S tray/Z", "apple", "flies pears"),
        ("go/E", "", "goers"),
        ("rotating/V floating/V radiating/V", "", "radio"),
        ("tie/U do/US", "", "undos untie"),
        ("do/UX wind/X", "", "windy"),
        ("ilo/K", "", "kilos"),
        ("üb/T mach/T", "", "geübt"),
        ("tax/H", "", "taxis"),
        ("cact/H", "", ""),
        ("Paris Anna/S UNHCR mRNAs kcals/k xviiᵉ it's", "", ""),
        ("cranb/o berr/oS work/J", "", ""),
        ("scrup/n trou/nS", "", "trous"),
        ("matou/nZS", "matou", ""),
        ("foot/S foots/f wrong/f", "", ""),
        ("darns/r", "", "darns"),
        ("Tisch/E tisch/o Kairo/S kairo/o Bernd Hund/S UNHCR", "tisch", "bernd hunds kairo"),
    ],
)
def test_which_entries_are_answers_and_which_guesses(tmp_path, entries, answers, only_guesses):
    words = load_words(dictionary(tmp_path, f"{entries} zebra"))
    assert words.answers == (*answers.split(), "zebra")
    assert sorted(set(words.guesses) - set(words.answers)) == only_guesses.split()


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("ISO8859-1", "latin-1"), ("UTF-8", "utf-8"), ("UTF-8", "utf-8-sig")],
)
def test_the_declared_encoding_and_the_languages_letters(tmp_path, declared, encoding):
    aff = f"SET {declared}\r\nSFX A Y 1\r\nSFX A ar ó ar\r\n"
    words = load_words(dictionary(tmp_path, "árbol bañar/A cantar/A", aff, encoding), language="es")
    assert (words.show(*words.answers), words.show(*words.guesses)) == (
        "ÁRBOL BAÑAR",
        "ÁRBOL BAÑAR CANTÓ",
    )


def test_as_guesses_and_with_more_guesses(tmp_path):
    path = dictionary(tmp_path, "apple pear/S")
    (own := tmp_path / "own.txt").write_text("crane\n")
    assert load_words(own, path).guesses == load_words(path, own).guesses
    assert load_words(own, path).guesses == ("apple", "crane", "pears")


def test_an_aff_without_affixes_gets_a_note(tmp_path):
    notes = []
    words = load_words(dictionary(tmp_path, "apple pear/S", "SET UTF-8\n"), note=notes.append)
    assert words.guesses == ("apple",)
    assert notes == ["The .aff file of xx.dic has no affixes, so only stems count."]


@pytest.mark.parametrize("top", ["", "2\n", "21\nn/a\n" + "cat\n" * 18])
def test_a_plain_list_may_be_called_dic(tmp_path, top):
    (path := tmp_path / "custom.dic").write_text(f"{top}Apple\nbread\n")
    assert load_words(path).answers == ("apple", "bread")


@pytest.mark.parametrize(
    ("entries", "aff", "why"),
    [
        (
            "Abad " * 600 + "árbol/S " * 100,
            None,
            "half of a Hunspell dictionary: put xx.aff beside it",
        ),
        ("apple", "SET UTF-8\nSFX S Y many\n", "xx.aff, line 2: this is not a Hunspell rule"),
        ("apple", "SFX S Y 1\nSFX S 0 s [^y\n", "xx.aff, line 2: this is not a Hunspell rule"),
        ("apple", "SET KLINGON\n", "xx.aff, line 1: unknown encoding: KLINGON"),
        ("apple/7", "AF 1\nAF S\n", "has flags that do not fit xx.aff"),
        ("apple árbol", AFF, "xx.dic is not UTF-8 text, at line 3"),
        ("Paris pear/S", AFF, "has no ordinary 5-letter words"),
    ],
    ids=range(7),
)
def test_a_broken_dictionary_names_its_cause(tmp_path, entries, aff, why):
    with pytest.raises(WordleError, match=why):
        load_words(dictionary(tmp_path, entries, aff, "latin-1"))


def test_the_wrong_half_or_the_wrong_name(tmp_path):
    path = dictionary(tmp_path, "apple/S")
    for wrong in path.with_suffix(".aff"), path.rename(tmp_path / "xx.txt"):
        with pytest.raises(WordleError, match="is part of a Hunspell dictionary"):
            load_words(wrong)


def test_other_lists_do_not_wait_for_spylls():
    code = "import sys, wordle_tui; wordle_tui.load_words(); sys.exit('spylls' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_without_the_extra_a_dictionary_is_refused_by_its_name(tmp_path, monkeypatch):
    (tmp_path / "en.aff").write_text(AFF)
    (tmp_path / "en.dic").write_text("1\ncrane\n")
    monkeypatch.setitem(sys.modules, "spylls", None)
    with pytest.raises(WordleError, match=r"\[hunspell\] extra"):
        load_words(tmp_path / "en.dic")


def test_hunspells_own_name_for_cp1251(tmp_path):
    path = dictionary(tmp_path, "слово книга", "SET microsoft-cp1251\n", "cp1251")
    assert load_words(path).answers == ("книга", "слово")
