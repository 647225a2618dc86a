"""The ratings of drills and of the player."""

from datetime import timedelta
from random import Random
from statistics import fmean

import pytest

from tests.helpers import NOON, record
from tests.plain.test_telling_all import hear
from tests.session.test_drills import answer, begun, drills, go_on, with_games
from tests.session.visits import session
from wordle_tui.ai.exact.endgame import Endgame
from wordle_tui.ai.people import LEVELS
from wordle_tui.ai.strategies.registry import create
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.drills import drill_report
from wordle_tui.records.drills import DrillAnswer, DrillSpec
from wordle_tui.records.grades import harm_of
from wordle_tui.records.ratings import HELP, HUMAN, rating_of, ratings_over_time
from wordle_tui.session.drilling import Phase
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.transfer import export_record, import_record


def said(drilling):
    return " ".join(spoken_lines(drill_report(drilling.state, drilling.state.drill)))


def harm(drill, word):
    found = Endgame(drill.position, lambda: True).evaluate(word)
    return harm_of(found.to_go - drill.best.to_go, found.risk - drill.best.risk)


async def after_rounds(level, rounds, seed=0):
    """A simulated player's rating, their share of right answers, and the drills' ratings."""
    visit, player, results = session(), create(level, seed), []
    visit.rng = Random(seed)
    for _ in range(rounds):
        drilling = await begun(visit, DrillSpec())
        while drilling.state.phase is Phase.ASKING:
            word = player.choose(drilling.state.drill.position)
            await answer(drilling, word)
            await go_on(drilling)
        results += drilling.state.results
    right = fmean(each.is_right for each in results)
    return drilling.state.rating, right, [each.drill.rating for each in results]


def test_the_scale():
    assert [rating_of(share) for share in (0.5, 1 / 11, 10 / 11)] == [1500, 1900, 1100]
    assert rating_of(0) == rating_of(0.001) < 2500 and rating_of(1) > 500


def test_a_rating_moves_with_each_rated_answer_and_settles():
    def answers(*results):
        return [
            DrillAnswer(str(at), NOON + timedelta(at), h, False, r)
            for at, (h, r) in enumerate(results)
        ]

    up, down = ratings_over_time(answers((0, 1500), (0.3, None), (0.3, 1500)))
    assert up == 1567 and down < HUMAN
    steady = ratings_over_time(answers(*[(0, 1800), (0.3, 1800)] * 100))
    assert abs(steady[-1] - 1800) < 25 and abs(steady[-1] - steady[-2]) < 20


async def test_the_three_levels_get_ratings_in_their_order_and_about_70_per_cent_right():
    found = [await after_rounds(level, 5) for level in LEVELS]
    assert found[0][0] < found[1][0] < found[2][0]
    assert all(0.5 < right < 0.85 for _, right, _ in found)
    assert fmean(found[0][2]) < fmean(found[2][2])


@pytest.mark.parametrize("kind", ["trap", "probe"])
def test_peoples_likeliest_guess_is_a_mistake_and_the_rating_says_how_often(kind):
    human = create("human", 0)
    for drill in drills(session(), DrillSpec(kind), count=4):
        assert human.rank(drill.position, 1) == [drill.tempting]
        assert harm(drill, drill.tempting) > 0.05
        right = fmean(harm(drill, human.choose(drill.position)) < 0.0501 for _ in range(150))
        assert right == pytest.approx(1 / (1 + 10 ** ((drill.rating - 1500) / 400)), abs=0.13)


async def test_the_words_are_listed_only_on_request_which_makes_a_drill_easier(tmp_path):
    drilling = await begun(visit := session(tmp_path / "db"), DrillSpec("probe"))
    drill = drilling.state.drill
    assert drill.position.candidates[0].upper() not in said(drilling)
    drilling.list_words()
    assert all(word.upper() in said(drilling) for word in drill.position.candidates)
    await answer(drilling)
    assert drilling.state.results[0].is_right and drilling.state.rating > HUMAN
    assert f"rated {drill.rating}. You are now {drilling.state.rating} (+" in said(drilling)
    assert "The groups of" not in said(drilling)
    await answer(drilling, drill.tempting)
    assert f"The groups of {drill.tempting.upper()}" in said(drilling)
    visit.close()

    import_record(other := GamesFile(None), export_record(GamesFile(tmp_path / "db").read()))
    (kept,) = other.read().answers
    assert kept.rating == drill.rating - HELP
    assert ratings_over_time([kept]) == [drilling.state.rating]


async def test_a_guess_that_won_is_said_to_have_won():
    visit = with_games(record("slate", "patch", "watch", answer="watch"))
    drilling = await begun(visit, DrillSpec("mistakes"))
    while drilling.state.drill.mistake.guess != "watch":
        await answer(drilling)
        await go_on(drilling)
    chance = 1 / len(drilling.state.drill.position.candidates)
    assert f"and it won, though its chance was only {chance:.0%}" in said(drilling)


async def test_the_opening_is_drilled_only_for_an_opener_that_the_player_uses():
    def opened(*words):
        games = (
            record(word, "shake", started=NOON - timedelta(at)) for at, word in enumerate(words)
        )
        return with_games(*games)

    once = opened("adieu", "crane", "slate")
    assert "Which word do you open with?" in await hear(once, "/drill opening")
    assert "AUDIO" in await hear(once, "/drill opening audio")
    assert "opening" not in {drill.kind for drill in drills(once, DrillSpec())}
    assert "CRANE" in await hear(opened("adieu", "crane", "crane", "crane"), "/drill opening")
