"""The row to think in, giving up, guessing on, and the share text in words."""

import pytest

from tests.helpers import MODERN, record
from tests.session.visits import entered, guess, session
from wordle_tui import Rules
from wordle_tui.actions.game import review
from wordle_tui.core.modes import MODES
from wordle_tui.core.rules import unmet_so_far
from wordle_tui.messages.notices import text_of
from wordle_tui.messages.races import duel_result
from wordle_tui.messages.result import share_in_words, share_text
from wordle_tui.session.dealer import Setup
from wordle_tui.session.friends import seats_at
from wordle_tui.session.history import History
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.session.play import Play
from wordle_tui.session.progress import stored_grades
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.store.transfer import export_record, import_record

MISSES = "slate", "fuzzy", "jumpy", "blimp", "crwth", "shame"


async def test_typing_anywhere_in_the_row():
    play = entered(Play(session(), record()))
    play.write("s_a_e")
    play.submit()
    assert (text_of(play.state.alert), play.state.typed) == ("Not enough letters", "s_a_e")
    play.move_to(3)
    play.write("k")
    play.move_to(0)
    play.erase()
    assert (play.state.typed, play.state.cursor) == ("__ake", 0)
    play.write("sh")
    play.submit()
    assert (play.state.game.won, play.state.cursor) == (True, 0)


@pytest.mark.parametrize(
    ("row", "letter"), [("s_a__", None), ("___k_", None), ("_l___", "l"), ("b____", "s")]
)
def test_a_row_with_blanks_is_held_against_the_clues(row, letter):
    constraint = unmet_so_far(row, record("slate").game.clues)
    assert (constraint and constraint.letter) == letter


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
async def test_giving_up_is_a_loss_that_is_kept_and_exported(mode, tmp_path):
    visit = session(tmp_path / "here")
    play = entered(Play(visit, visit.dealer.new_game(setup=Setup(MODERN, Rules.usual_for(mode)))))
    guess(play, "fuzzy")
    there, unfinished = GamesFile(tmp_path / "there"), GamesFile(tmp_path / "here").read()
    play.give_up()
    assert play.state.game.score.startswith("X/") and review(play)
    assert text_of(play.state.notice).startswith("The word")
    assert [(tally.played, tally.won) for tally in visit.stats().tallies.values()] == [(1, 0)]
    play.leave()
    visit.close()
    for contents in unfinished, GamesFile(tmp_path / "here").read():
        import_record(there, export_record(contents))
    assert [each.game for each in there.read().games.values()] == [play.state.game]


async def test_giving_up_before_a_guess_has_no_review():
    play = entered(Play(session()))
    play.give_up()
    await play.settled("result")
    with pytest.raises(ActionRefused, match="NO_REVIEW"):
        review(play)
    assert not play.state.record.has_handicap


@pytest.mark.parametrize("finds_it", [True, False])
async def test_after_a_loss_the_word_stays_hidden_and_the_record_keeps_the_loss(finds_it):
    visit, notices = session(), []
    play = entered(Play(visit, record()))
    play.on_change = lambda state: notices.append((state.notice, state.game.over))
    guess(play, *MISSES, "shade")
    assert {(each and each.kind, over) for each, over in notices} == {
        (None, False),
        (NoticeKind.OUT_OF_GUESSES, False),
    }
    assert (len(play.state.game.guesses), play.state.share) == (7, None)
    if finds_it:
        guess(play, "shake")
    play.reveal()
    assert text_of(play.state.notice) == (
        "Found in 8. The loss stands." if finds_it else "The word was SHAKE."
    )
    assert [each.game for each in visit.store.records()] == [record(*MISSES).game]
    assert share_in_words(play.state.share).splitlines()[:7] == [
        "Wordle TUI practice X/6",
        "Row 1: 1st, 3rd and 5th correct.",
        *(f"Row {row}: nothing." for row in (2, 3, 4)),
        "Row 5: 5th elsewhere.",
        "Row 6: 1st, 2nd, 3rd and 5th correct.",
    ]


async def test_nothing_else_shows_the_word_while_the_player_guesses_on(tmp_path):
    other = Leaderboard(tmp_path / "board", "modern", "ann")
    visit = session(leaderboard=Leaderboard(tmp_path / "board", "modern", "me"))
    play = entered(Play(visit, visit.dealer.challenge("NZH-MMG-T99")))
    other.tables.sit(play.state.record.id, "Ann", record("shake").game, False, visit.today)
    other.close()
    guess(play, *MISSES[:3])
    assert "NZH" not in share_text(play.parting_share())
    guess(play, *MISSES[3:])

    def shown():
        seats = [seat.guesses for seat in seats_at(visit, play.state.record)]
        return seats, len(History(visit).games), len(stored_grades(visit).records)

    assert shown() == ([""], 0, 0)
    play.reveal()
    assert shown() == (["shake"], 1, 1)


async def test_hints_and_the_result_do_not_wait_for_a_long_history(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_tui.store.games_file.PAGE", 3)
    monkeypatch.setattr("wordle_tui.store.games_file.LARGE_FILE", 0)
    monkeypatch.setattr("wordle_tui.store.games.Store.read_on", lambda store: None)
    file = GamesFile(tmp_path / "db")
    for at in range(10):
        file.put(record("shake", id=str(at)))
    visit = session(tmp_path / "db")
    play = entered(Play(visit, record(id="new")))
    guess(play, "slate")
    play.toggle_hints()
    guess(play, "shake")
    await play.settled("result")
    assert play.state.result.skill is not None
    assert not visit.store.is_settled


@pytest.mark.parametrize(
    ("turns", "score"),
    [((1, 3, 0), "You beat 2 of 3."), ((1, 2, 0), "You beat 1 of 3, and drew with 1.")],
)
def test_a_race_ends_with_how_many_opponents_were_beaten(turns, score):
    race = record("crane", "shake", rivals=tuple(zip("abc", turns, strict=True)))
    assert duel_result(race) == f"The word was SHAKE. {score}"
