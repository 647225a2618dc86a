"""The handicap's sum, and simulated players with one bad habit each."""

from datetime import date, timedelta
from random import Random

import pytest

from tests.helpers import CLASSIC, MODERN, record
from wordle_tui import Rules, WordList, benchmark, match, optimal
from wordle_tui.ai.coach.evidence import find_trap
from wordle_tui.ai.coach.grading import best_guess
from wordle_tui.ai.coach.review import Grader
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.evaluation import best_estimates
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.base import play_all
from wordle_tui.ai.strategies.registry import create
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import STRICT
from wordle_tui.core.words import PastAnswer
from wordle_tui.records.grades import Cause, GameGrade, GradedGame, Handicap, Mistake, trend

FAMILIAR = Variant(MODERN).in_familiar_words.without_rude_probes
PROVER = Prover(Limit(jobs=1))


def handicap_of(plays, variant, words=None, openers=()):
    marker = Grader(PROVER, openers)
    records = [
        record(*guesses, answer=word, words=words or variant.words) for word, guesses in plays
    ]
    return Handicap(tuple(GradedGame(each, marker.grade(each.game, variant)) for each in records))


def test_best_play_on_classic_is_par_with_no_handicap_and_no_luck():
    variant = Variant(CLASSIC).without_rude_probes
    plays = dict(play_all(create("optimal"), Position(CLASSIC)))
    some = handicap_of(list(plays.items())[::40], variant, openers={"salet"})
    assert (some.par, some.cost, some.is_proven) == (pytest.approx(7920 / 2315), 0, True)
    assert sum(map(len, plays.values())) == 7920  # so over all games, luck is 0


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "minimax"])
def test_over_every_game_of_a_strategy_luck_is_nothing(strategy):
    words = WordList.of(CLASSIC.answers[::12], CLASSIC.guesses[::10])
    plays = list(play_all(create(strategy), Position(words)))
    found = handicap_of(plays, Variant(words), openers={plays[0][1][0]})
    total, least = benchmark(strategy, words=words).total, optimal(words=words).total
    assert (found.par, found.cost, found.luck) == pytest.approx(
        (least / len(plays), (total - least) / len(plays), 0), abs=1e-9
    )
    assert (total > least) == (strategy != "optimal")
    assert sum(group.cost for group in found.by_cause) == pytest.approx(found.cost)
    assert sum(group.cost for group in found.by_turn) == pytest.approx(found.cost)


def best(position):
    if not position.clues:
        return "trace"
    return (best_guess(position, PROVER) or best_estimates(position, 1)[0]).word


def breaking(position, word):
    return {d.letter for d in STRICT.constraints(position.clues) if not d.is_met_by(word)}


def no_answer(position):
    columns = position.arrays.obeying(position.columns, STRICT.constraints(position.clues))
    return [MODERN.guesses[at] for at in columns if at not in position.candidate_columns]


def near_miss(position):
    word = position.plausible_words[0]
    alike = (w for w in MODERN.answers if sum(map(str.__ne__, w, word)) == 1)
    return [w for w in alike if w not in position.candidates]


def far_probe(position):
    def is_apt(word):
        return len(breaking(position, word)) > 2 and len(position.part_sizes(word)) == 2

    return filter(is_apt, MODERN.answers) if len(position.rows) == 2 else []


def blunt(position):
    """The worst word of the best one's kind."""
    if best(position) not in position.candidates or find_trap(position):
        return []
    return sorted(position.candidates, key=lambda word: len(position.part_sizes(word)))


def in_the_trap(position):
    trap = find_trap(position)
    return filter(trap.holds, position.candidates) if trap else []


def too_soon(position):
    return (
        [] if find_trap(position) or best(position) in position.candidates else position.candidates
    )


PAST = tuple(
    PastAnswer(word, date(2025, 1, 1) - timedelta(at))
    for at, word in enumerate(MODERN.answers[::2])
)
USED = frozenset(word for word, _ in PAST)
# What each player likes to play after the first guess, if there is such a word.
HABITS = {
    Cause.USED: lambda position: [word for word in position.candidates if word in USED],
    Cause.UNLIKELY: no_answer,
    Cause.IGNORED: near_miss,
    Cause.TRAP: in_the_trap,
    Cause.SHOULD_PROBE: too_soon,
    Cause.SHOULD_GUESS: far_probe,
    Cause.LETTERS: blunt,
    Cause.OPENER: lambda position: [],
}


def play(habit, start, answer, opener):
    position, guesses = start, [opener]
    while guesses[-1] != answer and len(guesses) < 6:
        position = position.with_clue(Clue(guesses[-1], match(guesses[-1], answer)))
        liked = (word for word in habit(position) if word not in guesses)
        guesses.append((len(guesses) < 4 and next(liked, None)) or best(position))
    return answer, guesses


@pytest.mark.parametrize("cause", Cause)
def test_a_planted_habit_is_named_first(cause):
    variant = FAMILIAR
    if cause is Cause.USED:
        variant = Variant.real_for_player(Rules(), None, date(2025, 6, 1), PAST)
    answers = Random(1).sample([word for word in MODERN.answers if word not in USED], 12)
    if cause is Cause.TRAP:  # few games have one
        answers = [word for word in MODERN.answers if word.endswith(("atch", "ight", "aunt"))]
    opener, start = "fuzzy" if cause is Cause.OPENER else "trace", Position.of(variant)
    found = handicap_of([play(HABITS[cause], start, w, opener) for w in answers], variant, MODERN)
    costs = {group.source: group.cost for group in found.by_cause}
    # Such words are also poor tests, and while many words are left that is most of their cost.
    if cause in (Cause.USED, Cause.UNLIKELY):
        del costs[Cause.LETTERS]
    assert max(costs, key=costs.get) is cause, costs
    assert found.memory == (costs[cause] if cause is Cause.USED else 0)


def test_a_loss_counts_as_seven_and_the_trend_has_equal_runs():
    lost = record(*["crane"] * 6)
    games = [
        GradedGame(lost, GameGrade(3.5, (Mistake(1, Cause.TRAP, at // 10, 0, "shake"),), True))
        for at in range(5, 30)
    ]
    assert (Handicap(tuple(games)).mean, trend(games)) == (7, [1, 2])
    assert [Handicap(tuple(games[:count])).has_enough_games for count in (9, 10)] == [False, True]
