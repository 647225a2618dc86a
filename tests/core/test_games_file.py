"""Games as people note them."""

from collections import namedtuple
from datetime import date

import pytest

from wordle_tui import Rules, WordleError, load_words
from wordle_tui.core.words import PastAnswer
from wordle_tui.files.games import read_games

WON = (("slate", "round", "crony"), "crony")
LOST = (("raise", "catch", "batch", "hatch", "match", "patch"), "watch")
DAYS = [date(2025, 2, 13), date(2025, 2, 14)]  # puzzles 1,335 and 1,336
WON_LINE, LOST_LINE = "slate round crony", "raise catch batch hatch match patch watch"
GUESSES = ",".join(f"Guess {turn}" for turn in range(1, 7))
WON_CELLS, LOST_CELLS = "SLATE,ROUND,CRONY,,,", "RAISE,CATCH,BATCH,HATCH,MATCH,PATCH"


NotedGame = namedtuple("NotedGame", "line guesses answer day")


def read(tmp_path, text, words=None, max_guesses=6, past=()):
    (path := tmp_path / "games").write_bytes(text.encode())
    notes, rules = [], Rules(max_guesses=max_guesses)
    noted = read_games(path, words or load_words(), rules, notes.append, past)
    return [NotedGame(line, game.guesses, game.answer, day) for line, game, day in noted], notes


@pytest.mark.parametrize(
    "text",
    [
        f"{WON_LINE}\n{LOST_LINE}",
        f"My games\n\n1. {WON_LINE}\nMarch 2025\n2) {LOST_LINE}  # close\n",
        f"Games\n* Slate -> Round => Crony 3/6\n* {LOST_LINE.replace(' ', ', ')} X/6",
        f"slate=BBBBB round=YYBGB crony=GGGGG\n{LOST_LINE}",
        f"slate ⬛⬛⬛⬛⬛ round (YYBGB) crony\n{LOST_LINE}",
        f"{GUESSES},Answer\n{WON_CELLS},CRONY\n,,,,,,\n{LOST_CELLS},WATCH",
        f"Answer,{GUESSES},Notes\nCRONY,{WON_CELLS},lucky\nWATCH,{LOST_CELLS},close",
        f"{GUESSES}\n{WON_CELLS}\n{LOST_CELLS},WATCH",
        f"Wordle diary\n{WON_LINE}\n{LOST_LINE}",
        f"{GUESSES},Notes\n{WON_CELLS},lucky\n{LOST_CELLS},close,WATCH",
        f'["{WON_LINE}",\n"{LOST_LINE}"]',
        f"{GUESSES},Answer,Hard\n{WON_CELLS},CRONY,FALSE\n{LOST_CELLS},WATCH,FALSE",
        f"Mood,{GUESSES},Word\nhappy,{WON_CELLS},CRONY\nangry,{LOST_CELLS},WATCH",
        f"Opener,2nd,Third,4,5,6,Answer,Score\n{WON_CELLS},CRONY,3\n{LOST_CELLS},WATCH,X",
        f"1 {WON_LINE}\n2 {LOST_LINE}",
        f"No,{GUESSES},Answer\n1,{WON_CELLS},CRONY\n2,{LOST_CELLS},WATCH",
        f"Today: {WON_LINE}\nLater: raise catch batch hatch match patch, answer: watch",
        f"3/6 {WON_LINE} - lucky!\n{LOST_LINE} - tough",
        f"SLATE ROUND CRONY (lucky guess)\n{LOST_LINE.upper()} lost",
        f"Wordle 2025\n{WON_LINE}\n{LOST_LINE}",
        f"These are my games, where a small letter\nis yellow.\n{WON_LINE}\n{LOST_LINE}",
        "\n\n".join(line.replace(" ", "\n") for line in (WON_LINE, LOST_LINE)),
    ],
    ids=range(22),
)
def test_undated_games(tmp_path, text):
    games, notes = read(tmp_path, text)
    assert ([game[1:] for game in games], notes) == ([(*WON, None), (*LOST, None)], [])


@pytest.mark.parametrize(
    "text",
    [
        f"2025-02-13 {WON_LINE}\n2025-02-14 {LOST_LINE}\n2025-02-15",
        f"Thursday, February 13, 2025: {WON_LINE}\r\nFri 14 Feb 2025\t{LOST_LINE}",
        f"# Mine\n- Wordle 1,335: {WON_LINE}\n- Wordle 1,336: {LOST_LINE}",
        f"#1335 {WON_LINE}\n1336 {LOST_LINE}",
        f"Date,{GUESSES},Answer\n13/02/2025,{WON_CELLS},CRONY\n14/02/2025,{LOST_CELLS},WATCH",
        f'Wordle #,{GUESSES},Answer\n"1,335",{WON_CELLS},CRONY\n1336,{LOST_CELLS},WATCH',
        f"| Date | Guesses |\n|---|---|\n| 2/13/25 | {WON_LINE} |\n| 2/14/25 | {LOST_LINE} |",
        "2025-02-13\nSLATE\nROUND\nCRONY\n\n2025-02-14\n" + LOST_LINE.replace(" ", "\n"),
        f"## 13 February 2025\n\n1. slate\n2. round\n3. crony\n## 14 February 2025\n{LOST_LINE}",
        f"Wordle 1,335 3/6\n\n⬛⬛⬛⬛⬛ slate\n🟨🟨⬛🟩⬛ round\ncrony\n1336 {LOST_LINE}",
        f"- 1335: `SLATE=..... ROUND=ro.N.` and so `CRONY`\n- 1336: {LOST_LINE}",
        f"2025-02-13 3/6 Today I tried SLATE, then ROUND and CRONY.\n2025-02-14 {LOST_LINE}",
    ],
    ids=range(12),
)
def test_dated_games(tmp_path, text):
    games, notes = read(tmp_path, text)
    assert ([game[1:] for game in games], notes) == ([(*WON, DAYS[0]), (*LOST, DAYS[1])], [])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("slate rxund crony", "'rxund' is not in the word list"),
        ("slate rounds crony", "'rounds' has 6 letters, not 5"),
        ("slate=GBBBB crony", "gives slate=BBBBB, not GBBBB"),
        ("slate=BBB crony", "3 marks"),
        (f"slate {LOST_LINE}", "8 words"),
        ("slate crony round crony", "'crony' is guess 2 already"),
        (f"2025-02-30 {WON_LINE}", "'2025-02-30' is not a date"),
        (f"45701 {WON_LINE}", "neither a date nor a puzzle's number"),
        ("X/6 raise catch batch hatch match patch", "a lost game needs"),
        (f"{WON_LINE} 5/6", "its score is 5, but its words are a win in 3"),
        (f"{LOST_LINE} 6/6", "its score is 6, but its words are a loss"),
        (f"{WON_LINE} - tough", "'tough' may be part of the game or a remark"),
        ("slate round - then crony", "'crony' may be part of the game"),
        ("slate, round, crony lucky", "'lucky' may be part of the game"),
        ("slate, round, cronys", "'cronys' has 6 letters"),
        ("SLATE,ROUND,CRONY,FALSE", "'false' may be part of the game"),
        ("raise catch batch hatch match patch (watch)", "'watch' may be part of the game"),
        ("2025-02-13 switched from STARE to CRANE", "'from' has 4 letters"),
        ("SLATE=..... ROUND=RO.n. CRONY", "gives round=YYBGB, not GGBYB"),
        ("2025-02-13 crony", "it has one word"),
        ("Great games", "it may be a title"),
        ("Final score", "it may be a title"),
        ("Three great games", "it may be a title"),
    ],
)
def test_a_line_that_is_no_game_is_named_and_skipped(tmp_path, line, why):
    games, [note] = read(tmp_path, f"{WON_LINE}\n\n{line}\n{LOST_LINE}")
    assert [game.line for game in games] == [1, 4]
    assert note.startswith("games: skipped line 3: ")
    assert why in note


def test_a_sheet_repeats_the_last_guess_of_a_win_in_six(tmp_path):
    text = f"{GUESSES},Answer\n{LOST_CELLS},PATCH\n,,,,,,CRONY"
    games, notes = read(tmp_path, text)
    assert games == [NotedGame(2, LOST[0], "patch", None)]
    assert notes[0].startswith("games: skipped line 3: it has an answer but no guesses")


def test_a_days_known_answer_settles_a_remark_and_refutes_another_word(tmp_path):
    past = [PastAnswer("crony", DAYS[0]), PastAnswer("patch", DAYS[1])]
    text = f"2025-02-13 {WON_LINE} - tough\n2025-02-14 {LOST_LINE}"
    games, notes = read(tmp_path, text, past=past)
    assert games == [NotedGame(1, *WON, DAYS[0])]
    assert notes == ["games: skipped line 2: 'watch' was not the answer of that day"]


def test_a_win_at_the_first_guess_needs_its_score(tmp_path):
    assert read(tmp_path, "crony 1/6")[0] == [NotedGame(1, ("crony",), "crony", None)]


def test_guesses_are_in_the_order_of_their_headings(tmp_path):
    [game], _ = read(tmp_path, "Guess 3,Guess 2,Guess 1\ncrony,round,slate")
    assert game.guesses == WON[0]


def test_the_limit_of_guesses_decides_what_was_lost(tmp_path):
    [game], _ = read(tmp_path, WON_LINE, max_guesses=2)
    assert (game.guesses, game.answer) == (("slate", "round"), "crony")


def test_twenty_faults_are_named_and_the_rest_counted(tmp_path):
    games, notes = read(tmp_path, f"{WON_LINE}\nslate xxxxx\n" * 23)
    assert (len(games), len(notes), notes[-1]) == (23, 21, "games: skipped 3 more lines")


def test_a_date_with_no_year_is_named_and_the_game_kept(tmp_path):
    [game], [note] = read(tmp_path, f"13 Feb: {WON_LINE}")
    assert game == NotedGame(1, *WON, None)
    assert "'13 Feb' in line 1" in note


def test_words_are_read_in_the_language_of_the_list(tmp_path):
    [game], _ = read(tmp_path, "E\u0301COLE → Forêt", load_words(language="fr"))
    assert game.guesses == ("ecole", "foret")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "holds no games"),
        (f"My games\nDate,{GUESSES},Answer\n", "holds no games"),
        (f"{WON_LINE}\nslate xxxxx\nslate yyyyy", "not games, from line 2: 'xxxxx' is not in"),
        ("bridge castle\nforest garden", "holds no games of 5-letter words"),
        ("cigar\nrebut\nsissy", "one word to a line"),
        ("date,word\n2021-06-19,cigar\n2021-06-20,rebut", "it has one word"),
        ("Opener,Answer,Guesses\nSLATE,CRONY,3", "its score is 3, but its words are a win in 2"),
        ("First,Second,Answer\nSLATE,ROUND,CRONY", "some may be missing"),
        ("Guess 1,Guess 2,Guess 3\nSLATE,,CRONY", "a guess is blank"),
        ("Date,Mood,A,B\n2025-02-13,happy,slate,crony", "no heading names the guesses"),
        ('[["slate", "round"], ["raise", "catch"]]', "holds no games"),
        (f"01/02/2025 {WON_LINE}", "line 1: .* day or its month first"),
        ("\n" * 20_001, "limit of 20,000 lines"),
        ("slate " * 400_000, "limit of 2 MB"),
        ("slate " * 400, "more than 2,000 characters"),
    ],
    ids=range(15),
)
def test_a_refusal_names_its_cause(tmp_path, text, why):
    with pytest.raises(WordleError, match=why):
        read(tmp_path, text)


def test_columns_of_colours_are_no_guesses(tmp_path):
    text = "Try 1,Colours 1,Try 2,Colours 2,Try 3\nslate,BBBBB,round,YYBGB,crony\n"
    assert read(tmp_path, text) == ([NotedGame(2, *WON, None)], [])
