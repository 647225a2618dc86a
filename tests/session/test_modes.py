"""Each mode from the menu to the record, and the table of friends."""

import asyncio
import re

import pytest

from tests.helpers import CLASSIC, NOON, record
from tests.session.visits import entered, guess, has_suggestions, session, until
from wordle_tui import WordleError
from wordle_tui.core.modes import ADVERSARY, BOARDS
from wordle_tui.messages.notices import reason, text_of
from wordle_tui.messages.result import share_text
from wordle_tui.messages.reviews import lesson
from wordle_tui.session.friends import OtherPlayers, seconds_to_next_look
from wordle_tui.session.history import History
from wordle_tui.session.new_game import challenge_with, chosen_game
from wordle_tui.session.play import Play
from wordle_tui.session.race import Duel, Race
from wordle_tui.session.ranks import Ranks
from wordle_tui.session.review import Reviewing
from wordle_tui.session.session import table_of
from wordle_tui.session.settings import choose
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.store.transfer import export_record, import_record


def from_the_menu(visit, **choices):
    visit.change(
        **{f"menu_{name}": getattr(value, "name", value) for name, value in choices.items()}
    )
    (play := entered(Play(visit))).new_game(chosen_game(visit))
    return play


@pytest.mark.parametrize(
    ("choices", "title", "section"),
    [
        ({"mode": ADVERSARY}, "adversary", "adversary"),
        ({"mode": BOARDS[2], "words": "classic"}, "2 boards", "2 boards"),
        ({"mode": BOARDS[4], "game": "daily"}, "4 boards 69", "4 boards daily"),
        ({"mode": BOARDS[8], "words": "6 letters"}, "8 boards", "8 boards"),
        ({"difficulty": "strict"}, "practice", "strict"),
    ],
    ids=range(5),
)
async def test_a_mode_resumes_hints_plays_shares_counts_and_moves(
    tmp_path, choices, title, section
):
    first = from_the_menu(session(tmp_path / "db"), **choices)
    guess(first, "crane" if first.state.words.length == 5 else "planet")
    play = entered(Play(session(tmp_path / "db")))
    assert play.state.record == first.state.record
    play.toggle_hints()
    assert (await until(play, has_suggestions)).hint.analysis.by_board
    play.start_auto()
    state = await until(play, lambda state: state.result.ai_game)
    assert (state.game.won, share_text(state.share).startswith(f"Wordle TUI {title} ")) == (
        True,
        True,
    )
    assert History(play.session).games[0] == state.record

    alone = from_the_menu(session(), **choices)
    guess(alone, *(state.game.guesses if section == "adversary" else alone.state.game.answers))
    assert alone.state.stats.together(section).won == 1
    assert alone.state.stats.together("daily", "practice").played == (section == "strict")

    import_record(other := GamesFile(None), export_record(GamesFile(tmp_path / "db").read()))
    assert list(other.read().games.values()) == [state.record]


@pytest.mark.parametrize("mode", [ADVERSARY, BOARDS[4]])
async def test_a_race_takes_up_the_mode_on_the_board(mode):
    visit = from_the_menu(session(), mode=mode).session
    race = entered(Race(visit))
    assert (await until(race, lambda state: state.scores[0].games)).scores[0].mean >= 4
    race.leave()
    duel = entered(Duel(visit))
    guess(duel, "crane")
    state = await until(duel, lambda state: state.record.rivals)
    assert state.game.rules.mode == mode


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"mode": ADVERSARY, "game": "daily"}, "adversary .* no daily"),
        ({"mode": BOARDS[4], "difficulty": "hard"}, "Hard mode cannot be played on 4 boards"),
    ],
)
async def test_what_makes_no_sense_is_refused_by_name(choices, why):
    with pytest.raises(WordleError) as refusal:
        from_the_menu(session(), **choices)
    assert re.search(why, reason(refusal.value))


async def test_undo_and_the_review_of_the_adversary():
    play = from_the_menu(session(words=CLASSIC), mode=ADVERSARY)
    guess(play, "agile", "fuzzy")
    play.undo()
    assert (text_of(play.state.notice), play.state.alert) == ("263 words left", None)
    guess(play, "snort", "qajaq", "dumpy", "chuck")
    assert share_text(play.share()).startswith("Wordle TUI adversary 5/∞ (1 undo)")
    state = await until(entered(Reviewing(play.session, play.state.record)), lambda s: s.review)
    assert (
        lesson(state.review) == "The shortest win takes 4. It slipped away at turn 3, with QAJAQ."
    )


async def test_a_challenge_from_the_menu_and_from_share_text():
    (maker := session()).change(menu_words="6 letters", menu_difficulty="hard")
    code, friend = challenge_with(maker, "Banana", maker.dealer.new_game()), session()
    play = entered(Play(friend, friend.dealer.challenge(code.lower())))
    guess(play, "banana")
    assert share_text(play.share()).splitlines()[::3] == [
        "Wordle TUI challenge 1/6*",
        f"Challenge code {code}",
    ]
    assert (
        friend.dealer.challenge(code).game.won,
        [series.key for series in play.state.stats.tallies],
    ) == (True, ["challenge"])


async def test_a_table_shows_colours_at_once_letters_afterwards_and_nobody_unnamed(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("wordle_tui.session.friends.LOOK_SECONDS", 0.01)
    ann, bob, _ = plays = [
        entered(Play(session(leaderboard=Leaderboard(tmp_path / "board", "modern", player))))
        for player in ("ann", "bob", "shy")
    ]
    choose(ann.session, "name", "Ann")
    for play in plays:
        guess(play, "fuzzy")
    pattern, answer = ann.state.game.clues[0].pattern, ann.state.game.answer
    assert (await until(bob, lambda state: state.others.seats)).others.seats == (
        ("Ann", "", pattern, "", 0, 0),
    )
    guess(bob, answer)
    assert (
        bob.state.others.seats[0].guesses,
        bob.state.others.invitation,
        ann.state.others.seats,
    ) == (
        "fuzzy",
        True,
        (),
    )
    choose(bob.session, "name", "Bob")
    assert (await until(ann, lambda state: state.others.seats)).others.seats[0][:4] == (
        "Bob",
        "",
        f"{pattern} GGGGG",
        "2",
    )
    bob.session.clock = lambda: NOON.replace(day=16)
    assert week_of(bob.session) == [("Bob", 5, 1, 1, True)]
    bob.session.clock = lambda: NOON.replace(day=17)
    assert week_of(bob.session) == []
    choose(bob.session, "name", "")
    await until(ann, lambda state: not state.others.seats)
    for play in plays:
        play.leave()
        play.session.close()


async def test_the_table_waits_while_the_player_types_but_not_past_a_guess(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_tui.session.friends.LOOK_SECONDS", 0)  # at each turn of the loop
    me = entered(Play(session(leaderboard=Leaderboard(tmp_path / "board", "modern", "me"))))
    await asyncio.sleep(0)
    ann = Leaderboard(tmp_path / "board", "modern", "ann")
    ann.tables.sit(table_of(me.state.record), "Ann", record("crane").game, False, NOON.date())
    ann.close()
    for letter in "fuzzy":
        me.write(letter)
        await asyncio.sleep(0)
    assert me.state.others.total == 0
    me.submit()
    assert me.state.others.total == 1
    me.leave()
    me.session.close()


def test_a_crowd_does_not_look_in_step():
    assert len({seconds_to_next_look(OtherPlayers(is_crowd=True)) for _ in range(5)}) == 5


def week_of(visit):
    ranks = Ranks(visit)
    ranks.show(weekly=True)
    return ranks.state.rows
