from datetime import date

import pytest

from wordle_tui import WordleError
from wordle_tui.core.words import PastAnswer, before, joined
from wordle_tui.files.days import read_day
from wordle_tui.files.io import read_text
from wordle_tui.files.past import LARGEST, all_answers_in

DATED = [PastAnswer("cigar", date(2021, 6, 19)), PastAnswer("rebut", date(2021, 6, 20))]


def all_answers(path, note=lambda text: None):
    return all_answers_in(read_text(path, LARGEST), path.name, note)


def read(tmp_path, text):
    (tmp_path / "past").write_bytes(text.encode())
    return list(joined(all_answers(tmp_path / "past")))


@pytest.mark.parametrize(
    "text",
    [
        "date,word\n2021-06-19,cigar\n2021-06-20,rebut\n",
        '\ufeff"Word";"No";"Date"\r\n"CIGAR";0;19.06.2021\r\n"REBUT";1;20.06.2021\r\n',
        "2021-06-20\trebut\n\n2021-06-19\tcigar",
        "Past answers\nJun 19 2021 Day 0 CIGAR\nJun 20 2021 Day 1 REBUT",
        "Wordle #0, Saturday 19 June 2021: CIGAR\nWordle #1, Sunday 20th June 2021: REBUT",
        "June 2021\n#0a June 19, 2021 CIGAR\n#1b June 20, 2021 REBUT",
        "| Date | Answer |\n| --- | --- |\n| 6/19/21 | cigar |\n| 6/20/21 | rebut |",
        "Datum;Wort\n19.06.2021;cigar\n20.06.2021;rebut",
        'My list\nnote,date,answer\n"a nice\nday",2021-06-19,cigar\n,2021-06-20,rebut',
        '{"2021-06-19": "cigar", "2021-06-20": "rebut"}',
        '{"cigar": "2021-06-19", "rebut": "2021-06-20"}',
        '{"answers": [["2021-06-19", 0, "cigar"], ["2021-06-20", 1, "rebut"]]}',
        '{"id": 1, "solution": "cigar", "print_date": "2021-06-19", "editor": "Tracy"}\n'
        '{"id": 2, "solution": "rebut", "print_date": "2021-06-20"}',
        "Wordle,Answer\n0,cigar\n1,rebut",
        "0 cigar\n1 rebut",
        '{"0": "cigar", "1": "rebut"}',
    ],
    ids=range(16),
)
def test_dated_lists(tmp_path, text):
    assert read(tmp_path, text) == DATED


@pytest.mark.parametrize(
    "text",
    [
        "CIGAR\nREBUT\n",
        "word\ncigar\nrebut",
        "cigar | rebut",
        '["cigar", "rebut"]',
        "1. cigar\n2. rebut",
    ],
)
def test_undated_lists(tmp_path, text):
    assert read(tmp_path, text) == [PastAnswer("cigar"), PastAnswer("rebut")]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("date,word\n2021-06-19,cigar\n2021-06-31,rebut", "line 3: '2021-06-31' is not a date"),
        ("cigar\nrebuts\n", "line 2: 'rebuts' has 6 letters, not 5"),
        ('[\n"cigar",\n"reb"]', "line 3: 'reb' has 3 letters"),
        ('[\n"cigar",\n', "line 2: this is not JSON"),
        ("01/02/2022 cigar", "line 1: .* day or its month first"),
        ("", "holds no answers"),
        ("\n" * 100_001, "limit of 100,000 lines"),
    ],
    ids=range(7),
)
def test_a_fault_is_named_with_its_line(tmp_path, text, why):
    with pytest.raises(WordleError, match=why):
        read(tmp_path, text)


def test_a_typed_day_is_read_as_in_a_file_unless_it_is_unclear():
    assert read_day("19 June 2021", "--date") == DATED[0].day
    with pytest.raises(WordleError, match="YYYY-MM-DD"):
        read_day("01/02/2022", "--date")


def test_only_earlier_days_are_past():
    assert before([*DATED, PastAnswer("sissy")], DATED[1].day) == (DATED[0], PastAnswer("sissy"))


def test_a_fence_or_a_comment_around_json_is_no_part_of_it(tmp_path):
    (path := tmp_path / "past").write_text('```json\n// mine\n["cigar",\n"rebut"]\n```\n')
    assert [word for word, _ in all_answers(path)] == ["cigar", "rebut"]


def test_a_day_with_two_answers_keeps_both(tmp_path):
    past = read(tmp_path, "284a 2022-03-30 harry\n284b 2022-03-30 stove")
    assert past == [PastAnswer(word, date(2022, 3, 30)) for word in ("harry", "stove")]
    assert joined(past, DATED) == (*DATED, *past)


@pytest.mark.parametrize(
    "text",
    [
        "March 3 CIGAR\nApril 4th: REBUT",
        "19 June cigar\n20 June rebut",
        "date,word\n6/19,cigar\n6/20,rebut",
    ],
)
def test_dates_with_no_year_are_named_and_the_words_kept(tmp_path, text):
    (path := tmp_path / "past").write_text(text)
    notes = []
    assert all_answers(path, notes.append) == [PastAnswer("cigar"), PastAnswer("rebut")]
    assert "dates with no year" in notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "Wordle,Answer\n999,since\n1000,erupt",
        '#;Word\n999;since\n"1,000";erupt',
        "Wordle 999: SINCE\nWordle 1,000: ERUPT",
        "#999 since\n#1000 erupt",
        "999 since\n1000 erupt",
        '[[999, "since"], [1000, "erupt"]]',
        '[{"id": 7, "days_since_launch": 999, "solution": "since"}, {"no": 1000, "word": "erupt"}]',
    ],
    ids=range(7),
)
def test_a_puzzles_number_gives_its_day(tmp_path, text):
    assert read(tmp_path, text) == [("since", date(2024, 3, 14)), ("erupt", date(2024, 3, 15))]


@pytest.mark.parametrize("row", ["2021-06-21,", "2021-06-21,-", "2021-06-31,sissy", "2021-06-21,a"])
def test_a_bad_row_is_named_and_the_others_are_kept(tmp_path, row):
    (path := tmp_path / "past").write_text(f"date,word\n{row}\n2021-06-19,cigar\n2021-06-20,rebut")
    notes = []
    assert all_answers(path, notes.append) == DATED
    assert "skipped 1 line, the first being line 2" in notes[0]


def test_an_answer_with_a_blank_date_is_kept_without_one(tmp_path):
    (path := tmp_path / "past").write_text("date,word\n2021-06-19,cigar\n,rebut")
    notes = []
    assert all_answers(path, notes.append) == [DATED[0], PastAnswer("rebut")]
    assert notes == ["past: kept 1 with no date, the first in line 3"]
