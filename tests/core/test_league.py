"""Reading a group chat, and ranking it."""

import json
import zipfile
from datetime import date, timedelta
from random import Random

import numpy as np
import pytest

from tests.source import answer_of
from wordle_tui.ai.league import league
from wordle_tui.core.errors import WordleError
from wordle_tui.core.matcher import match
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer
from wordle_tui.files.chats import chat_in, has_several_shares, read_chat
from wordle_tui.messages.league import league_text
from wordle_tui.records.league import Chat, SharedGame

TODAY = date(2026, 3, 10)
SCORES = {"A": [3, 4, 4, 3], "B": [4, 7, 5, 0], "C": [0, 5, 3, 2]}


def share(number, guesses):
    rows = ["⬛🟨⬛⬛⬛"] * (guesses - 1) + ["🟩🟩🟩🟩🟩"] * (guesses < 7)
    return f"Wordle {number:,} {guesses if guesses < 7 else 'X'}/6\n\n" + "\n".join(rows)


MESSAGES = [
    *(
        (name, share(1500 + day, scores[day]))
        for day in range(4)
        for name, scores in SCORES.items()
        if scores[day]
    ),
    ("B", "Nearly a Wordle 1,503 2/6: see you at 9"),
    ("A", share(1503, 1)),
    ("B", "Connections\nPuzzle #780\n🟨🟨🟨🟨\n🟩🟩🟩🟩"),
    ("B", share(1503, 2).replace("Wordle", "Worldle")),
    ("B", share(1503, 2).replace("Wordle", "Wordle TUI")),
    ("B", share(1503, 3).replace("3/6", "2/6")),
]
HEADERS = [
    "7/28/25, 8:05\u202fAM - {}: ",
    "28/07/2025 à 08:05 - {}\xa0: ",
    "28.7.2025 klo 8.05 - {}: ",
    "2025. 7. 28. 오전 8:05 - {}: ",
    "28/7/25, 8:05\u202fa.\xa0m. - {}: ",
    "2025-07-28, 8 h 05 - {}: ",
    "٢٨\u200f/٧\u200f/٢٠٢٥، ٨:٠٥ ص - {}: ",
    "\u200e[28.07.25, 08:05:00] ~\u202f{}: ",
    "[2025/7/28 上午8:05:00] {}: ",
    "[08:05, 28/07/2025] {}: ",
    "{}, [28.07.2025 08:05]\n",
    "{} — Today at 8:05 AM\n",
]
FORMS = [
    *("".join(f"{header.format(name)}{text}\r\n" for name, text in MESSAGES) for header in HEADERS),
    json.dumps(
        {
            "messages": [
                {"from": name, "text": [{"type": "bold", "text": text[:6]}, text[6:]]}
                for name, text in MESSAGES
            ]
        }
    ),
    json.dumps(
        {
            "messages": [
                {"author": {"name": name}, "content": text.replace("🟩", ":green_square:")}
                for name, text in MESSAGES
            ]
        }
    ),
]


def table(chat, past=()):
    return [
        (each.name, each.games, each.won, round(each.mean, 3), round(each.adjusted, 3), each.streak)
        for each in league(chat, past).standings
    ]


@pytest.mark.parametrize("text", FORMS, ids=range(len(FORMS)))
def test_every_form_gives_the_same_table(text):
    chat = chat_in(text, TODAY)
    assert table(chat) == [
        ("C", 3, 3, 3.333, 3.071, 3),
        ("A", 4, 4, 3.5, 3.5, 4),
        ("B", 3, 2, 5.333, 5.071, 1),
    ]
    assert (chat.talk, chat.repeats, chat.other_games) == (1, 1, 4)


def test_a_zip_and_the_last_days(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "chat.zip", "w") as archive:
        archive.writestr("recipe.txt", "x" * 9999)
        archive.writestr("_chat.txt", FORMS[0])
    assert [row[:2] for row in table(read_chat(path, TODAY).last_days(1))] == [("C", 1), ("A", 1)]


def test_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_tui.files.chats.LARGEST", 1000)
    with zipfile.ZipFile(path := tmp_path / "chat.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", FORMS[0])
    with pytest.raises(WordleError, match="larger than the limit"):
        read_chat(path, TODAY)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("hello", "no Wordle score"), ('{"messages": [3]}', "not the export"), ('{"a', "damaged")],
)
def test_what_is_no_chat(text, cause):
    with pytest.raises(WordleError, match=cause):
        chat_in(text, TODAY)


def test_bare_shares_and_namesakes():
    bare = chat_in(f"Ann\n{share(1500, 3)}\n{share(1500, 4)}", TODAY)
    assert [game.player for game in bare.games] == ["Ann", "Player 1"]
    namesakes = [{"from": "Jo", "from_id": at, "text": share(1500, 3)} for at in range(2)]
    assert [game.player for game in chat_in(json.dumps(namesakes), TODAY).games] == ["Jo", "Jo (2)"]
    assert not has_several_shares(f"My Wordle 1,499 2/6 was better\n{share(1500, 3)}", TODAY)


def games_of(skills, days, rng):
    return [
        SharedGame(name, TODAY - timedelta(day), round(rng.gauss(skill + day % 2, 0.5)), "BBBBB")
        for day in range(days)
        for name, skill in skills.items()
        if rng.random() < 0.7
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_fit_is_that_of_plain_least_squares(seed):
    games = games_of({"A": 3, "B": 3.5, "C": 4, "D": 4}, 12, Random(seed))
    terms = [*"ABCD", *sorted({game.day for game in games})]
    design = np.array([[term in game[:2] for term in terms] for game in games], float)
    guesses = np.array([game.guesses for game in games])
    fitted, _, rank, _ = np.linalg.lstsq(design, guesses)
    variance = ((guesses - design @ fitted) ** 2).sum() / (len(games) - rank)
    for each in league(Chat(games), ()).standings:
        weights = np.array(
            [name == each.name for name in "ABCD"] + [1 / len(terms[4:])] * len(terms[4:])
        )
        error = np.sqrt(variance * weights @ np.linalg.pinv(design.T @ design) @ weights)
        assert (each.adjusted, each.margin) == pytest.approx((weights @ fitted, error))


def test_a_lead_is_called_real_only_if_it_is():
    def real_leads(gap):
        chats = (Chat(games_of({"A": 3, "B": 3 + gap}, 60, Random(seed))) for seed in range(40))
        return sum(league(chat, ()).is_lead_real for chat in chats)

    assert real_leads(0) <= 5 and real_leads(1) == 40


def test_a_player_with_no_common_day_has_no_margin():
    games = [*games_of({"A": 3, "B": 4}, 20, Random(0)), SharedGame("Z", FIRST_PUZZLE, 2, "BBBBB")]
    found = league(Chat(games), ())
    assert (found.standings[0].name, found.standings[0].margin) == ("Z", None)
    assert (found.is_lead_real, found.week_winners) == (False, ["A"])


def test_with_past_answers_it_finds_a_fixed_opener():
    days = [TODAY - timedelta(back) for back in range(10)]
    openers = {"Fixed": ["crane"] * 10, "Free": ["adieu", "stare"] * 5, "New": ["crane"] * 2}
    games = [
        SharedGame(name, day, 6, match(word, answer_of(day)))
        for name, words in openers.items()
        for day, word in zip(days, words, strict=False)
    ]
    found = league(Chat(games), [PastAnswer(answer_of(day), day) for day in days]).standings
    assert {each.name: each.opener for each in found} == {
        "Fixed": "crane",
        "Free": None,
        "New": None,
    }
    assert all(1 < each.against_people < 3 for each in found)


def test_names_stay_text():
    games = [SharedGame(name, TODAY, 3, "BBBBB") for name in ("\x1b[2J{first}", "a\nb")]
    assert "1. ?[2J{first} 3.00 (1 game)\n2. a b" in league_text(league(Chat(games), ()))
