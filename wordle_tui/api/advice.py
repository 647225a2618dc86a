"""`solve` and `review`: advice on a game played anywhere."""

import datetime
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from wordle_tui.ai.coach.results import Review, Turn
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.lab.rating import rate_guess
from wordle_tui.ai.model.advice import Suggestion
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.modes.one_board import OneBoardAI
from wordle_tui.ai.strategies.registry import BEST, create
from wordle_tui.api.arguments import GivenWeights, checked_count, checked_seconds, variant_for
from wordle_tui.core.clues import checked_clues
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import Rules, refusal
from wordle_tui.core.words import WordList, as_words, listed_word
from wordle_tui.files.word_lists import as_word_list
from wordle_tui.messages.turns import explanation, lesson
from wordle_tui.records.grades import Cause
from wordle_tui.session.hints import Hint, Question, best_hint, first_hint
from wordle_tui.session.worker import MOVE_SECONDS
from wordle_tui.system import usable_cores


@dataclass(frozen=True)
class Solution:
    """Named as in `solve --json`."""

    candidates: list[str]
    chances: dict[str, float]
    widened: bool
    proven: bool
    suggestions: list[Suggestion]
    obscure: str | None
    unlisted: list[str]
    line: list[str]
    rated: list[Suggestion] = field(default_factory=list)
    covered: int = 0  # the candidates that a proof is about: under the real odds, the likeliest
    vocabulary: str = "all"  # the guesses that were on offer

    @classmethod
    def of(cls, hint: Hint, rated: Iterable[Suggestion] = ()) -> Self:
        advice = hint.advice
        assert advice
        chances, suggestions = hint.listed, hint.suggestions
        if not hint.is_real:  # a program that names a list gets all of it
            chances = dict(zip(hint.candidates, hint.chances, strict=True))
            suggestions = advice.suggestions
        return cls(
            candidates=list(chances),
            chances=chances,
            widened=hint.widened,
            proven=advice.proven,
            suggestions=list(suggestions),
            obscure=advice.obscure.word if advice.obscure else None,
            unlisted=list(hint.unlisted),
            line=list(advice.line),
            rated=list(rated),
            covered=len(advice.position.covered_rows) if hint.candidates else 0,
            vocabulary="all" if advice.position.variant.vocabulary is None else "familiar",
        )


@dataclass(frozen=True)
class JudgedTurn:
    guess: str
    pattern: str
    before: int
    after: int
    left: list[str]
    best: str
    cost: float
    risk: float
    proven: bool
    skill: int
    luck: int
    forced: bool
    why: str
    cause: str | None = None
    memory: float = 0.0
    plausible: int = 0

    @classmethod
    def of(cls, turn: Turn, left: Iterable[str], words: WordList) -> Self:
        grade, cause, _ = turn.ruling
        return cls(
            guess=turn.clue.guess,
            pattern=turn.clue.pattern,
            before=turn.before,
            after=len(turn.outcome.words),
            left=list(left),
            best=grade.best,
            cost=grade.cost,
            risk=grade.risk,
            proven=grade.proven,
            skill=turn.ruling.skill,
            luck=turn.luck,
            forced=turn.forced,
            why=str(explanation(turn, words)),
            cause=cause.value if cause else None,
            memory=sum(slip.cost for slip in turn.ruling.slips(0) if slip.cause is Cause.USED),
            plausible=len(turn.evidence.likely),
        )


@dataclass(frozen=True)
class Judgement:
    """Named as in `review --json`."""

    turns: list[JudgedTurn]
    skill: int
    luck: int
    lesson: str
    ai: list[str] | None

    @classmethod
    def of(cls, review: Review, variant: Variant) -> Self:
        """A program that names a list gets all of it; the real puzzle's words have no slurs."""
        turns = []
        for turn in review.turns:
            left = turn.outcome.words
            turns.append(
                JudgedTurn.of(
                    turn, review.listed(left) if variant.odds.is_real else left, review.game.words
                )
            )
        ai = list(review.ai_game.guesses) if review.ai_game else None
        return cls(turns, review.skill or 0, review.luck or 0, lesson(review), ai)


def solve(
    clues: Iterable[Clue | str] = (),
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    strategy: str | None = None,
    top: int = 5,
    vocabulary: str | None = None,
    past: str | os.PathLike[str] | None = None,
    date: datetime.date | str | None = None,
    time_limit: float = 30,
    rate: str | Iterable[str] = (),
    odds: GivenWeights = None,
) -> Solution:
    """The candidates and the best next guesses, as `wordle-tui solve` gives them."""
    variant = variant_for(words, Rules(hard, max_guesses, strict), vocabulary, past, date, odds)
    given, count = checked_clues(clues, variant.words), checked_count(top, "top")
    question = Question(variant, (given,), str(strategy or BEST), elsewhere=True, count=count)
    named, prover = guesses_to_rate(rate, question), _prover(time_limit)
    player = create(question.strategy, 0, prover=prover)
    hint = first_hint(question, player)
    hint = best_hint(hint, player) if strategy else hint
    return Solution.of(hint, ratings(named, hint, prover))


def guesses_to_rate(texts: str | Iterable[str], question: Question) -> list[str]:
    """Each once, in its stored form. They are checked before any search."""
    words, rules = question.variant.words, question.variant.rules
    given = as_words([texts] if isinstance(texts, str) else texts, words.language)
    if given and (question.is_solved or all(clues is None for clues in question.boards)):
        raise WordleError("The puzzle is solved, so there is no guess to rate")
    for word in given:
        if reason := refusal(word, words, rules, question.clues):
            raise WordleError(f"Cannot rate {words.write(word)}: {reason}")
    return list(dict.fromkeys(given))


def ratings(words: Sequence[str], hint: Hint, prover: Prover) -> list[Suggestion]:
    assert hint.advice
    return [rate_guess(word, hint.boards, hint.advice, prover) for word in words]


def review(
    guesses: Iterable[str],
    answer: str | None = None,
    *,
    words: WordList | str | None = None,
    hard: bool = False,
    strict: bool = False,
    max_guesses: int = 6,
    vocabulary: str | None = None,
    past: str | os.PathLike[str] | None = None,
    date: datetime.date | str | None = None,
    time_limit: float = 10,
    odds: GivenWeights = None,
) -> Judgement:
    """Judge a game, as `wordle-tui review` does. The answer is the last guess, unless given."""
    variant = variant_for(words, Rules(hard, max_guesses, strict), vocabulary, past, date, odds)
    listed = as_word_list(words)
    if not (played := as_words(guesses, listed.language)):
        raise WordleError("A review needs at least one guess")
    hidden, *moves = (
        listed_word(w, listed) for w in as_words([answer or played[-1], *played], listed.language)
    )
    *_, last = OneBoardAI().reviews(
        Game(listed, hidden, variant.rules, moves), variant, _prover(time_limit, MOVE_SECONDS)
    )
    return Judgement.of(last, variant)


def _prover(seconds: float, move_seconds: float | None = None) -> Prover:
    return Prover(usable_cores(), seconds=checked_seconds(seconds), move_seconds=move_seconds)
