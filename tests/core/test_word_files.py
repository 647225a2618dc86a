"""Lists as they are published."""

import json

import pytest

from wordle_tui import WordleError, load_words
from wordle_tui.files import word_lists

WORDS = ("apple", "bread", "chair", "dance", "eagle", "frost")
FORMS = {
    "commas": ", ".join(WORDS),
    "wrapped": "apple,bread,chair,\ndance,eagle,frost\n",
    "spaces": "apple bread\nchair dance\neagle frost\n",
    "dated": "".join(f"2025-03-1{at} 136{at} {w.upper()}\n" for at, w in enumerate(WORDS)),
    "numbered": "".join(f"{at}. {w}\n" for at, w in enumerate(WORDS)),
    "exponents": "word,share,day\n" + "".join(f"{w},1.8e-09,\n" for w in WORDS),
    "five-letter header": "words,count\n" + "".join(f"{w},7\n" for w in WORDS),
    "foreign header": "Wörter\tAnzahl\n" + "".join(f"{w}\t7\n" for w in WORDS),
    "lone header": "words\n" + "\n".join(WORDS),
    "rank first": "rank;word;kind\n" + "".join(f"1;{w};other\n" for w in WORDS),
    "no header": "".join(f"{w},noun\n" for w in WORDS),
    "quoted": "".join(f'"{w}","1,234"\n' for w in WORDS),
    "markdown": "| # | Word |\n|---|---|\n" + "".join(f"| 1 | {w} |\n" for w in WORDS),
    "title": "My words\nkind,word\n" + "".join(f"noun,{w}\n" for w in WORDS),
    "index column": "\tword\n" + "".join(f"1\t{w}\n" for w in WORDS),
    "broken note": "note,word\n" + "".join(f'"two\nlines",{w}\n' for w in WORDS),
    "array": json.dumps(WORDS),
    "counts": json.dumps(dict.fromkeys(WORDS, 1.5e-07)),
    "meanings": json.dumps(dict.fromkeys(WORDS, "thing")),
    "records": json.dumps([{"kind": "other", "word": w} for w in WORDS]),
    "rows": json.dumps([[w, 3] for w in WORDS]),
    "wrapper": json.dumps({"title": "mine", "words": WORDS}),
}


def loaded(tmp_path, text, **options):
    (path := tmp_path / "list").write_text(text, "utf-8")
    notes = []
    return load_words(path, note=notes.append, **options).answers, notes


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words(tmp_path, form):
    assert loaded(tmp_path, FORMS[form]) == (WORDS, [])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("12+35=47\n10*2=020\ncrane\n", "line 1, \"12\\+35=47\": '1' is not a letter"),
        ("chien,dog\nlapin,rabbit\nchat,cat\n", 'line 1: "chien dog" has several words'),
        ('{"answers": ["crane"], "guesses": ["slate"]}', "lists 'answers' and 'guesses'"),
        ('["crane",\n"slate"', "line 2: this is not JSON"),
        ("[1, 2, 3]", "'1' is not a letter"),
        ("किताब\n", "combining mark"),
    ],
)
def test_a_refusal_quotes_the_line_and_its_true_cause(tmp_path, text, why):
    with pytest.raises(WordleError, match=why):
        loaded(tmp_path, text)


def test_a_stray_quotation_mark_spoils_no_other_line(tmp_path):
    text = 'word,count\n"odd,1\n' + "".join(f"{word},1\n" for word in WORDS) + '",1\n'
    assert loaded(tmp_path, text)[0] == WORDS


def test_a_heading_among_the_words_is_a_word(tmp_path):
    assert loaded(tmp_path, "apple\nwords\nbread")[0] == ("apple", "bread", "words")


def test_too_many_words(tmp_path, monkeypatch):
    monkeypatch.setattr(word_lists, "MOST_WORDS", 5)
    with pytest.raises(WordleError, match="limit of 5 words"):
        loaded(tmp_path, FORMS["array"])


def test_a_bad_first_row_does_not_make_the_next_one_a_header(tmp_path):
    text = "word,share\n<b>crane</b>,120\n" + "".join(f"{word},1.8e-09\n" for word in WORDS)
    assert loaded(tmp_path, text) == (WORDS, ["Skipped 1 line with non-letters in list."])


@pytest.mark.parametrize(
    ("text", "why"),
    [("word,count\n", "has no 5-letter words"), ("word,count\n,1\n,2\n", "line 2, which has no")],
)
def test_a_table_without_words(tmp_path, text, why):
    (path := tmp_path / "list.csv").write_text(text)
    with pytest.raises(WordleError, match=why):
        load_words(path)
