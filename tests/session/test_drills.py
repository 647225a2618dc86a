from dataclasses import replace
from datetime import timedelta
from itertools import islice
from random import Random

import pytest

from tests.helpers import CLASSIC, MODERN, NOON, record
from tests.session.visits import entered, guess, session
from wordle_tui import Rules, WordList, load_words, optimal
from wordle_tui.ai.coach import drills as drill_tests
from wordle_tui.ai.coach.drills import KINDS
from wordle_tui.ai.coach.results import Grade
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.core.bundled import familiar
from wordle_tui.messages import drills as drill_messages
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.drills import round_report
from wordle_tui.records.drills import MISTAKES, OPENING, DrillAnswer, DrillSpec, Schedule
from wordle_tui.records.grades import harm_of
from wordle_tui.records.record import Kind
from wordle_tui.session.drill_selector import DrillSelector
from wordle_tui.session.drilling import Drilling, Phase
from wordle_tui.session.drills import PlayerProfile, card_of
from wordle_tui.session.play import Play
from wordle_tui.session.progress import Coaching, grade_waiting, stored_grades
from wordle_tui.session.worker import EngineWorker, Quota
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.transfer import export_record, import_record

TRAPPED = "slate", "patch", "match", "watch"


def with_games(*games, path=None, now=NOON, **options):
    visit = session(path, now=now, **options)
    for game in games:
        visit.store.update(game, lambda same: same)
    return visit


def drills(visit, spec, count=10, seconds=60, seed=0):
    profile = PlayerProfile.of(visit, stored_grades(visit))
    return list(
        islice(DrillSelector(profile, spec, Engine(Limit(seconds)), Random(seed)).drills(), count)
    )


async def begun(visit, spec):
    await grade_waiting(visit, stored_grades(visit))
    drilling = entered(Drilling(visit, spec))
    await drilling.settled("drill")
    return drilling


async def answer(drilling, word=None):
    guess(drilling, word or drilling.state.drill.best.word)
    await drilling.settled("drill")


async def go_on(drilling):
    drilling.go_on()
    await drilling.settled("drill")


@pytest.mark.parametrize("theme", KINDS)
@pytest.mark.parametrize(
    ("words", "rules"),
    [(CLASSIC, Rules()), (CLASSIC, Rules(hard=True)), (load_words(language="es"), Rules())],
    ids=["classic", "hard", "spanish"],
)
def test_a_theme_has_a_point_and_a_proven_value(theme, words, rules):
    found = drills(session(words=words, rules=rules), DrillSpec(theme), count=3, seconds=0)
    assert len({drill.game.clues for drill in found}) == 3
    for drill in found:
        position, best = drill.position, drill.best
        proof = optimal(position.clues, words=words, hard=rules.hard)
        assert best.to_go == pytest.approx(proof.total / len(position.candidates))
        assert best.word in familiar(words) and not position.refusal(best.word)
        assert (len(position.candidates) == 1) == (theme == "last")


def test_guess_or_probe_has_both_answers():
    found = drills(session(), DrillSpec("probe"), count=8)
    assert {drill.best.word in drill.position.candidates for drill in found} == {True, False}


async def test_a_list_with_no_such_position_ends_the_round():
    drilling = await begun(session(words=WordList.of(["ab", "cd"])), DrillSpec())
    assert (drilling.state.phase, drilling.state.results) == (Phase.DONE, ())


async def test_a_mistake_comes_back_until_it_is_right_on_spaced_days(tmp_path):
    with_games(record(*TRAPPED, answer="watch"), path=tmp_path / "db").close()
    seen = []
    for day in [0, 0, *range(1, 12)]:
        visit = session(tmp_path / "db", now=NOON + timedelta(day))
        drilling = await begun(visit, DrillSpec("mistakes"))
        while drilling.state.phase is Phase.ASKING:
            drill = drilling.state.drill
            seen.append((day, drill.mistake.guess))
            await answer(drilling, "fuzzy" if day == 0 else None)
            await go_on(drilling)
        visit.close()
    assert [day for day, word in seen if word == seen[0][1]] == [0, 1, 3, 9]


def test_the_schedule():
    def due(*answers):
        log = [
            DrillAnswer("a", NOON + timedelta(day), harm, nudged) for day, harm, nudged in answers
        ]
        found = Schedule(log).due_on("a")
        return found and (found - NOON.date()).days

    right, wrong = (0, 0.05, False), (0, 0.06, False)
    assert due() is None
    assert due(wrong) == due(wrong, (0.1, 0, False)) == due((0, 0, True)) == 1 < due(right)
    assert due(right, (2, 0, False)) > 7
    assert due(right, (2, 0, False), (13, 0, False)) is None


async def test_a_round_takes_a_nudge_a_second_try_and_a_play_out_and_touches_no_stats():
    visit = with_games(record(*TRAPPED, answer="watch"))
    drilling = await begun(visit, DrillSpec(size=3))
    records, stats = visit.store.records(), visit.stats()
    assert drilling.state.drill.kind == "mistakes"
    drilling.nudge()
    await answer(drilling, "zzzzz")
    assert (drilling.state.phase, drilling.state.refusals) == (Phase.ASKING, 1)
    drilling.take("")
    await answer(drilling, "watch")
    assert drilling.state.verdict.grade.cause == "trap"
    await answer(drilling)
    assert drilling.state.verdict.grade[1:4] == (0, 0, True)
    drilling.play_out()
    guess(drilling, drilling.state.game.answer)
    assert drilling.state.game.won
    await go_on(drilling)
    drilling.show_best()
    await drilling.settled("drill")
    await go_on(drilling)
    await answer(drilling)
    await go_on(drilling)
    assert [result.is_right for result in drilling.state.results] == [False, False, True]
    kept = [(each.is_right, each.nudged) for each in visit.store.drill_answers()]
    assert kept == [(False, True), (False, False), (True, False)]
    assert drilling.state.end.next_due == NOON.date() + timedelta(1)
    assert (visit.store.records(), visit.stats()) == (records, stats)


async def test_the_opening_begins_with_what_costs_most_and_counts_what_is_known():
    costly = [record("crane", "fuzzy", "shake", id=str(at)) for at in range(3)]
    fine = [record("crane", "sloth", answer="sloth", id=f"fine{at}") for at in range(20)]
    drilling = await begun(with_games(*costly, *fine), DrillSpec("opening", size=1))
    assert [str(clue) for clue in drilling.state.game.clues] == ["crane=BBGBG"]
    await answer(drilling)
    await go_on(drilling)
    opener, share, saving = drilling.state.end.coverage
    days = len(drilling.state.drill.position.rows) / len(MODERN.answers)
    cost = stored_grades(drilling.session).grades[0].mistakes[1].cost
    assert (opener, share > days) == ("CRANE", True)
    assert saving == pytest.approx(days * cost * 3 / 4)  # three games, and a right first try


def test_without_the_search_the_opening_keeps_to_what_can_be_proven():
    found = drills(session(), DrillSpec("opening", opener="crane"), count=2, seconds=0)
    assert [(drill.best.exact, len(drill.position.rows) <= 30) for drill in found] == [
        (True, True)
    ] * 2


def test_no_drill_gives_an_unfinished_game_away():
    words = WordList.of(MODERN.answers[::8], MODERN.guesses)
    visit = session(words=words)
    daily = visit.save(visit.dealer.daily(), lambda each: each.play("crane"))
    themes = drills(visit, DrillSpec("last"), count=60)
    opening = drills(visit, DrillSpec("opening", opener="crane"), count=99)
    assert len(themes) == 60 and len(opening) > 10
    assert daily.game.clues not in [drill.game.clues for drill in opening]
    assert not any(daily.game.answer in drill.position.candidates for drill in themes + opening)


async def test_a_costly_game_is_graded_at_its_end_and_offers_its_drills():
    visit = session()
    play = entered(Play(visit, record(answer="watch")))
    guess(play, *TRAPPED)
    await play.settled("result")
    assert "match" in [mistake.guess for mistake in play.state.result.drills.first]
    assert not Coaching(visit).state.book.waiting


async def test_which_games_count_and_when_grades_are_out_of_date(tmp_path):
    own = [record("trace", "shake", kind=kind, id=kind) for kind in Kind]
    others = [record("trace", id="unfinished"), record("trace", "shake", id="hints", assisted=True)]
    visit = with_games(*own, *others, path=tmp_path / "db")
    book = await grade_waiting(visit, stored_grades(visit))
    assert {each.id for each in book.records} == set(Kind) - {Kind.SET}
    visit.close()
    visit = session(tmp_path / "db")
    assert stored_grades(visit) == book
    visit.config = replace(visit.config, given_past=[("slate", None)])
    assert [book.records[at].id for at in stored_grades(visit).waiting] == ["real", "elsewhere"]
    visit.change(vocabulary="all")
    assert len(stored_grades(visit).waiting) == len(book.records)


async def test_a_server_keeps_time_for_hints():
    games = [record("trace", answer="trace", id=str(at)) for at in range(35)]
    visit = with_games(*games, worker=EngineWorker(quota=Quota(1000)))
    visit.worker._spent = 600
    assert len((await grade_waiting(visit, stored_grades(visit))).waiting) == 5


def test_progress_travels_in_the_export(tmp_path):
    visit = session(tmp_path / "here")
    visit.store.save_answer(given := DrillAnswer("modern normal 6 crane=BBBBB", NOON, 0.25, True))
    visit.close()
    there, text = GamesFile(tmp_path / "there"), export_record(GamesFile(tmp_path / "here").read())
    for _ in range(2):
        import_record(there, text)
    assert there.read().answers == [given]
    with pytest.raises(ValueError, match='"drills" must hold'):
        import_record(there, text.replace("0.25", '"much"'))


async def test_a_round_has_one_lesson_for_each_cause():
    drilling = await begun(session(), DrillSpec("last", size=3))
    for word in "fuzzy", "jazzy", "dizzy":
        await answer(drilling, word)
        await go_on(drilling)
    causes = [result.turn.grade.cause for result in drilling.state.results]
    _score, _rating, *lessons = spoken_lines(round_report(drilling.state, NOON.date()))
    assert len(lessons) == len(set(causes)) < len(causes)


def test_a_due_opening_drill_comes_back_first():
    spec = DrillSpec("opening", opener="crane")
    *_, missed = drills(visit := session(), spec, count=3, seconds=0)
    card = card_of(MODERN, Rules(), missed.game.clues)
    visit.store.save_answer(DrillAnswer(card, NOON - timedelta(3), 1.0, False))
    assert drills(visit, spec, count=1, seconds=0)[0].game.clues == missed.game.clues


def test_giving_away_a_tenth_of_the_wins_costs_twenty_points_of_skill():
    assert harm_of(0.1, 0.1) == pytest.approx(0.3)
    assert Grade("crane", 0, 0.1, True, 3).skill == 79


def test_every_generated_kind_has_a_title():
    assert {*drill_tests.KINDS, MISTAKES, OPENING} == set(drill_messages.KINDS)
