from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import CLASSIC, MODERN
from wordle_tui import Rules, eliminate, match, play
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.model.odds import RealOdds
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import familiar
from wordle_tui.core.game import Game
from wordle_tui.core.words import PastAnswer
from wordle_tui.messages import reviews
from wordle_tui.messages.reviews import cost, lesson
from wordle_tui.messages.turns import explanation, footnote

TRAPPED = "watch", "slate", "patch", "match", "catch", "batch", "hatch"
REAL = Variant.real(Rules(), RealOdds(date(2026, 4, 1))).in_familiar_words.without_rude_probes
FAMILIAR = Variant(CLASSIC).in_familiar_words.without_rude_probes


def steps(answer, *guesses, rules=Rules(), seconds=60, variant=None):  # noqa: B008
    variant = variant or Variant(CLASSIC, rules).without_rude_probes
    return Engine(Limit(seconds, 2)).review(Game(variant.words, answer, rules, guesses), variant)


def review(*words, **options):
    *_, last = steps(*words, **options)
    return last


def why(found, turn):
    return reviews.why(found.turns[turn], found.game)


def test_estimates_come_first_and_then_proofs():
    first, *_, last = steps("shake", "crane", "slate", "shake")
    assert not first.turns[0].grade.proven
    assert all(turn.grade.proven for turn in last.turns)
    crane = last.turns[0]
    assert (crane.grade[:2], crane.board.before, len(crane.board.left)) == (
        ("salet", 10 / 2315),
        2315,
        44,
    )
    assert (crane.grade.skill, cost(crane.grade), cost(first.turns[0].grade)[0]) == (
        98,
        "<0.01",
        "~",
    )
    assert last.ai_game.guesses[0] == "salet"


@pytest.mark.parametrize("answer", ["shake", "jazzy", "sleet"])
def test_a_best_move_scores_full_skill_whatever_its_luck(answer):
    found = review(answer, *play("optimal", answer, words="classic").guesses)
    assert all(turn.grade[:4] == (turn.guess, 0, 0, True) for turn in found.turns)
    assert (found.skill, lesson(found)) == (99, "Well played: every guess was as good as the AI's.")


def test_luck_is_the_share_of_worse_outcomes():
    lucky = review("bound", "mound", "bound", seconds=0).turns[1]
    unlucky = review("wound", "mound", "bound", seconds=0).turns[1]
    assert (lucky.luck, unlucky.luck) == (round(99 * 6.5 / 7), round(99 * 3 / 7))


def test_a_wasted_guess_costs_one_and_a_forced_one_counts_for_nothing():
    found = review("sleet", "salet", "salet", "sleet")
    assert (found.turns[1].grade[1:4], found.turns[1].grade.skill) == ((1, 0, True), 0)
    assert [turn.forced for turn in found.turns] == [False, False, True]
    assert (found.skill, found.luck) == (50, round((found.turns[0].luck + found.turns[1].luck) / 2))


def test_a_lost_game_in_hard_mode():
    guesses = ["mound", "bound", "found", "hound", "pound", "round"]
    turns = review("wound", *guesses, rules=Rules(hard=True), seconds=0.3).turns
    assert [len(turn.board.left) for turn in turns] == [7, 6, 5, 4, 3, 2]
    assert [turn.grade.skill for turn in turns[1:]] == [99] * 5
    assert "nothing does better" in explanation(turns[2], CLASSIC)[0].text


def test_an_answer_outside_the_list():
    first, second = review("guano", "crane", "guano", seconds=0).turns
    assert (first.board.before > 2315, len(first.board.left), second.board.left) == (
        True,
        second.board.before,
        ("guano",),
    )


def test_it_grades_against_familiar_words_only():
    found = review(*TRAPPED, variant=FAMILIAR)
    assert {turn.grade.best for turn in found.turns} | {*found.ai_game.guesses} <= familiar(CLASSIC)
    obscure = review(*TRAPPED[:4], "howbe", variant=FAMILIAR, seconds=0).turns[-1]
    assert obscure.grade[:4] == ("howbe", 0, 0, True)


@pytest.mark.parametrize("variant", [FAMILIAR, REAL], ids=["equal odds", "real"])
def test_a_trap_is_named_with_its_way_out(variant):
    found = review(*TRAPPED, variant=variant, seconds=0)
    assert why(found, 2).startswith("A trap: 5 likely words fit _ATCH.")
    assert "MB divides the 5 likely words into 4 groups, and MATCH into 2." in why(found, 2)
    assert found.turns[4].grade.risk > 0.2
    assert "more of these games" in why(found, 4)
    assert "in a family such as _ATCH" in lesson(found)


@pytest.mark.parametrize(
    ("game", "cause", "sentence"),
    [
        ("shake adieu", "opener", "TRACE is a better first word. TRACE divides the 2,315"),
        ("shake trace crate", "letters", "SLUMP tests S, L, M, P and U. CRATE tests none of them."),
        ("shake trace slake shale", "ignored", "SHALE could not be the answer: 4th letter is K."),
        ("sleet trace islet fuzzy", "ignored", "FUZZY could not be the answer"),
        ("humid trace mummy", "letters", "into 67 groups, and MUMMY into 26."),
        ("shake shape shame shade shave", "trap", "likely words fit SHA_E"),
        ("dumpy trace lions bumps", "ignored", "BUMPS could not be the answer"),
        ("lying trace limbs flows", "should_guess", "FLOWS could not win"),
        ("watch slate patch climb", None, "A good probe out of the _ATCH trap: it tests"),
        ("humid trace humid", "letters", "A lucky hit: its chance was <1%."),
    ],
)
def test_the_sentence_names_the_cause(game, cause, sentence):
    found = next(steps(*game.split(), variant=FAMILIAR))
    assert (found.turns[-1].grade.cause, sentence in why(found, -1)) == (cause, True), why(
        found, -1
    )


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        ("laser slate laser", "EASEL was likelier"),
        ("shake trace flame spake", "SPAKE fits, but a rarer word"),
        ("minus adieu virus minus", None),
        ("bonus trace wordy bonks", "BONKS fits, but a plural"),
        ("unfed trace soled inked", "INKED fits, but a past tense"),
    ],
)
def test_with_odds_the_likelier_word_is_the_better(game, sentence):
    found = review(*game.split(), variant=REAL, seconds=0)
    assert (found.turns[-1].grade.cause == "unlikely") == bool(sentence), why(found, -1)
    assert (sentence or "") in why(found, -1)


def test_an_old_answer_is_a_matter_of_memory():
    past = (PastAnswer("craft", date(2024, 4, 29)),)
    knowing = replace(REAL, odds=RealOdds(date(2025, 6, 1), past))
    aware, unaware = (
        review("draft", "shunt", "graft", "craft", variant=each, seconds=0)
        for each in (knowing, REAL)
    )
    aware, unaware = (each.with_history(dict(past), None) for each in (aware, unaware))
    turn, without = aware.turns[2], unaware.turns[2]
    assert why(aware, 2).startswith("CRAFT was the answer on 29 April 2024.")
    assert (turn.grade.cause, turn.grade.cost > 0.9, turn.grade.skill < 10) == ("used", True, True)
    assert turn.grade.memory == pytest.approx(turn.grade.cost - without.grade.cost, abs=0.02)
    assert [footnote(each, MODERN) for each in (turn, without)] == [
        "",
        "Note: CRAFT was the answer on 29 April 2024.",
    ]


def test_memory_is_not_the_cause_where_the_best_word_is_old_too():
    past = tuple(
        PastAnswer(word, date(2022, 5, 9)) for word in ("gripe", "price", "prize", "pride")
    )
    knowing = replace(REAL, odds=RealOdds(date(2026, 8, 6), past))
    found = review("gripe", "biome", "shine", "write", "drive", "gripe", variant=knowing, seconds=0)
    assert (found.turns[4].grade.best, found.turns[4].grade.cause) in {
        ("price", "letters"),
        ("prize", "letters"),
    }
    assert "look alike after GRIPE" in why(found, 4) and "old answer" not in lesson(found)


def test_a_usual_opener_is_no_lesson():
    found = review("shake", "fuzzy", "slate", "shake", variant=FAMILIAR, seconds=0)
    assert "turn 1" in lesson(found)
    found = found.with_history({}, "fuzzy")
    assert why(found, 0) == "Your usual opener. The handicap says what it costs."
    assert "turn 1" not in lesson(found) and found.costliest is not found.turns[0]


def test_a_game_lost_in_a_trap_with_two_gaps():
    found = review(
        "eager", "stare", "paler", "maker", "racer", "baker", "wager", variant=REAL, seconds=0
    )
    assert [turn.grade.cause for turn in found.turns[2:5]] == ["trap"] * 3
    assert all("_A_ER" in why(found, at) for at in (2, 3, 4))
    assert " K" not in why(found, 4)
    assert found.turns[5].luck < 50
    assert [len(turn.board.left) for turn in found.turns[:2]] == [65, 17]
    assert found.turns[1].board.before > len(found.turns[1].evidence.likely) == 65


@pytest.mark.parametrize("variant", [FAMILIAR, REAL], ids=["equal odds", "real"])
def test_the_best_opener_is_the_same_whatever_was_played(variant):
    openers = "slate", "crate", "salet", "trace", "fuzzy"
    assert len({next(steps("shake", w, variant=variant)).turns[0].grade.best for w in openers}) == 1


@settings(max_examples=20)
@given(
    st.lists(st.sampled_from(CLASSIC.answers), min_size=3, max_size=7, unique=True), st.booleans()
)
def test_it_never_contradicts_itself(words, is_real):
    variant = REAL if is_real else FAMILIAR
    found, left = next(steps(*words, variant=variant)), variant.words.answers
    for at, turn in enumerate(found.turns):
        guess, best, evidence = turn.guess, turn.grade.best, turn.evidence
        shows_nothing_lost = cost(turn.grade).strip("~") == "0.00" and not turn.grade.risk
        assert (turn.grade.cause is None) == shows_nothing_lost == (turn.grade.skill == 99)
        assert at == 0 or shows_nothing_lost == (best == guess)
        for word, groups in turn.board.groups.items():
            assert sorted(word for group in groups for word in group.words) == list(left)
            assert all(match(word, group.words[-1]) == group.pattern for group in groups)
        for letter, copies, holders, _ in evidence.open_letters:
            assert holders == sum(word.count(letter) >= copies for word in evidence.likely)
        if "Open letters" in why(found, at):
            assert evidence.merit(best) > evidence.merit(guess)
        if turn.grade.cause == "ignored":
            assert best in left and guess not in left
        assert sorted(turn.board.outcome.words) == (left := eliminate(left, *turn.board.clue))
