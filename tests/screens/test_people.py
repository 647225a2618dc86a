"""How people would do on the player's word, in both front ends; and rivals who play like them."""

from tests.plain.test_telling_all import hear
from tests.screens.driving import playing
from tests.session.visits import entered, guess, session, until
from wordle_tui import load_words
from wordle_tui.ai.people import LEVELS
from wordle_tui.ai.people.forecast import forecast
from wordle_tui.core.rules import Rules
from wordle_tui.records.record import Kind
from wordle_tui.session import race
from wordle_tui.session.play import Play

SHAKE = forecast(load_words(), Rules(), "shake")
SENTENCE = f"People would take about {SHAKE.mean:.1f} on this word. You beat {SHAKE.beaten(2):.0%}"


def prose(player):
    """The panel's text, as one line."""
    return " ".join(" ".join(line[38:] for line in player.text.splitlines()).split())


async def test_the_result_sets_the_game_among_people():
    async with playing(answer="shake") as player:
        await player.guess("crane")
        await player.app.screen.activity.settled("preparing")
        assert not player.shows("People") and not player.state.result.people
        await player.guess("shake")
        await player.until("People would take")
        assert f"{SENTENCE} of them (estimated)." in prose(player)
        marked = [s.text.strip() for strip in player.strips[2:] for s in strip if s.style.reverse]
        assert {"2", f"{SHAKE.shares[1]:.0%}"} <= set(marked)
        await player.press("7")
        await player.until(SENTENCE)


async def test_nothing_is_told_while_a_lost_word_is_hidden():
    play = entered(Play(visit := session(), visit.dealer.resume_or_new(Kind.SET, "shake")))
    guess(play, "crane", "slate", "audio", "house", "raise", "stare")
    await play.settled("result")
    assert play.state.result.people is None
    play.reveal()
    assert (await until(play, lambda state: state.result.people)).result.people == SHAKE


async def test_plain_mode_says_the_same():
    said = await hear(session(), "crane", "shake", answer="shake")
    assert SENTENCE in said and f"{SHAKE.shares[3]:.0%} in 4" in said
    assert "not been checked" not in said
    assert "You beat" not in await hear(session(), "/auto", answer="shake")
    french = await hear(session(words=load_words("french")), "table", answer="table")
    assert "not been checked against people" in french


async def test_the_stats_compare_the_player_with_people_on_the_same_words():
    visit, means = session(), []
    for openers in ["crane"], ["crane", "moist"]:
        play = entered(Play(visit, visit.dealer.new_game()))
        guess(play, *openers, answer := play.state.game.answer)
        means.append(forecast(visit.words, Rules(), answer).mean)
        play.leave()
    margin = abs(1 + means[0] - means[1]) / 2
    verdict = (
        f"take {sum(means) / 2 - 2.5:.2f} guesses fewer than people, give or take {margin:.2f}."
    )
    assert verdict in await hear(visit, "/stats")
    async with playing(visit) as player:
        await player.press("4")
        await player.until(verdict)


async def test_the_rivals_are_people_who_take_a_moment(monkeypatch):
    monkeypatch.setattr(race, "THINKING_SECONDS", (600, 600))
    duel = entered(race.Duel(session()))
    assert tuple(rival.name for rival in duel.state.rivals) == LEVELS
    await duel.settled("rivals")
    guess(duel, "fuzzy")
    assert [(rival.turns, rival.is_thinking) for rival in duel.state.rivals] == [(0, True)] * 3
    guess(duel, duel.state.game.answer)
    assert all(rival.is_done and not rival.is_thinking for rival in duel.state.rivals)
    await until(duel, lambda state: state.people)
    duel.leave()


async def test_a_rival_catches_up(monkeypatch):
    monkeypatch.setattr(race, "THINKING_SECONDS", (0, 0))
    duel = entered(race.Duel(session()))
    await duel.settled("rivals")
    guess(duel, "fuzzy", "mamma")
    await until(duel, lambda state: [rival.turns for rival in state.rivals] == [2, 2, 2])


async def test_joining_a_watched_race_takes_on_its_racers():
    async with playing() as player:
        await player.press("3")
        await player.until(lambda: player.state.lanes)
        names = [lane.name for lane in player.state.lanes]
        assert [name for name in names if name in LEVELS] == ["human"]
        await player.press("enter")
        assert [rival.name for rival in player.state.rivals] == names
        assert player.app.session.store.settings().rivals == LEVELS
