"""`solve` and `review`: advice on a game played anywhere. The commands print the same results."""

import datetime
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from wordle_tui.ai.analysis import Analysis, Question, Suggestion
from wordle_tui.ai.coach import results
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.people import Forecast
from wordle_tui.ai.strategies.registry import BEST
from wordle_tui.api.arguments import GivenWeights, checked_count, checked_seconds, variant_for
from wordle_tui.core.clues import checked_clues
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame, Game
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import Rules, refusal
from wordle_tui.core.words import WordList, as_words, listed_word
from wordle_tui.files.word_lists import as_word_list
from wordle_tui.messages.reviews import lesson, why
from wordle_tui.messages.turns import footnote
from wordle_tui.system import usable_cores


@dataclass(frozen=True)
class Solution:
    """The result of `solve`. The fields are named as in `solve --json`."""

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
    def of(cls, analysis: Analysis, rated: Iterable[Suggestion] = ()) -> Self:
        chances, suggestions = analysis.listed, analysis.suggestions
        if not analysis.variant.odds.is_real:  # a program that names a list gets its slurs too
            chances = dict(zip(analysis.candidates, analysis.chances, strict=True))
            suggestions = analysis.ranked
        return cls(
            candidates=list(chances),
            chances=chances,
            widened=analysis.widened,
            proven=analysis.proven,
            suggestions=list(suggestions),
            obscure=analysis.obscure.word if analysis.obscure else None,
            unlisted=list(analysis.unlisted),
            line=list(analysis.line),
            rated=list(rated),
            covered=analysis.covered,
            vocabulary="all" if analysis.variant.vocabulary is None else "familiar",
        )


@dataclass(frozen=True)
class Turn:
    guess: str
    pattern: str  # on several boards, those of the unsolved ones, with commas between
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
    footnote: str = ""  # if the guess had been the answer before

    @classmethod
    def of(cls, turn: results.Turn, review: results.Review, variant: Variant) -> Self:
        grade, boards, left = turn.grade, list(filter(None, turn.boards)), turn.board.outcome.words
        return cls(
            guess=turn.guess,
            pattern=",".join(board.clue.pattern for board in boards),
            before=sum(board.before for board in boards),
            after=sum(len(board.outcome.words) for board in boards),
            # A program that names a list gets its slurs too.
            left=review.listed(left) if variant.odds.is_real else list(left),
            best=grade.best,
            cost=grade.cost,
            risk=grade.risk,
            proven=grade.proven,
            skill=grade.skill,
            luck=turn.luck,
            forced=turn.forced,
            why=why(turn, review.game),
            cause=grade.cause.value if grade.cause else None,
            memory=grade.memory,
            plausible=len(turn.evidence.likely),
            footnote=footnote(turn, review.game.words),
        )


@dataclass(frozen=True)
class People:
    """How people would do on a review's answer."""

    mean: float
    shares: list[float]
    beaten: float | None  # None if the game is unfinished
    checked: bool

    @classmethod
    def of(cls, people: Forecast, game: AnyGame) -> Self:
        beaten = people.beaten(game.guesses_taken) if game.over else None
        return cls(people.mean, list(people.shares), beaten, people.is_checked)


@dataclass(frozen=True)
class Review:
    """The result of `review`. The fields are named as in `review --json`."""

    turns: list[Turn]
    skill: int
    luck: int
    lesson: str
    ai: list[str] | None
    people: People | None = None

    @classmethod
    def of(cls, review: results.Review, variant: Variant) -> Self:
        turns = [Turn.of(turn, review, variant) for turn in review.turns]
        ai = list(review.ai_game.guesses) if review.ai_game else None
        people = People.of(review.people, review.game) if review.people else None
        return cls(turns, review.skill or 0, review.luck or 0, lesson(review), ai, people)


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
    question = Question(variant, (given,), str(strategy or BEST), elsewhere=True, top=count)
    named, engine = guesses_to_rate(rate, question), _engine(time_limit)
    analysis = engine.analyse(question, search=bool(strategy))
    return Solution.of(analysis, [engine.rate(analysis, word) for word in named])


def guesses_to_rate(texts: str | Iterable[str], question: Question) -> list[str]:
    """The guesses for `--rate`, each once. Raises `WordleError` for one that cannot be played."""
    words, rules = question.variant.words, question.variant.rules
    given = as_words([texts] if isinstance(texts, str) else texts, words.language)
    if given and question.is_solved:
        raise WordleError("The puzzle is solved, so there is no guess to rate")
    for word in given:
        if reason := refusal(word, words, rules, question.clues):
            raise WordleError(f"Cannot rate {words.write(word)}: {reason}")
    return list(dict.fromkeys(given))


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
) -> Review:
    """Judge a game, as `wordle-tui review` does. The answer is the last guess, unless given."""
    variant = variant_for(words, Rules(hard, max_guesses, strict), vocabulary, past, date, odds)
    listed = as_word_list(words)
    if not (played := as_words(guesses, listed.language)):
        raise WordleError("A review needs at least one guess")
    hidden, *moves = (
        listed_word(w, listed) for w in as_words([answer or played[-1], *played], listed.language)
    )
    *_, last = _engine(time_limit).review(Game(listed, hidden, variant.rules, moves), variant)
    return Review.of(last.with_history(variant.odds.last_used, None), variant)


def _engine(seconds: float) -> Engine:
    return Engine(Limit(checked_seconds(seconds), usable_cores()))
