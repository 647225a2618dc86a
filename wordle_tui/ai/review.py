"""Judging a game, turn by turn. docs/playing.md states the formulas."""

import math
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from wordle_tui.ai.advice import best_politely, is_rude, polite, rate
from wordle_tui.ai.optimal import TimedOptimal
from wordle_tui.ai.partition_strategies import Estimate
from wordle_tui.ai.playout import Plan, plan_with
from wordle_tui.ai.position import Position, locate
from wordle_tui.ai.prover import Prover, Verdict
from wordle_tui.core.bundled import COMMON_LEVEL, rarity
from wordle_tui.core.game import Game
from wordle_tui.core.hard_mode import ignored_clue
from wordle_tui.core.letters import counted, display
from wordle_tui.core.matcher import Clue
from wordle_tui.core.words import WordList

FULL_MARKS = 99
PLAYED_OUT = 60  # up to this many candidates, an estimate plays every game with `partitions`


@dataclass(frozen=True)
class Turn:
    position: Position
    clue: Clue
    best: str
    cost: float  # expected guesses lost against the best move
    risk: float  # chance of winning lost against the best move
    proven: bool

    @property
    def before(self) -> int:
        return len(self.position.rows)

    @property
    def after(self) -> int:
        """O(m log m)."""
        return self.position.part_sizes(self.clue.guess)[self.clue.pattern]

    @property
    def skill(self) -> int:
        """99 for a best move; 0 for one that wastes a whole guess, or half the wins."""
        if self.cost <= 0 and self.risk <= 0:
            return FULL_MARKS
        return max(0, min(FULL_MARKS - 1, round(FULL_MARKS * (1 - self.cost - 2 * self.risk))))

    @property
    def luck(self) -> int:
        """The share of candidates that would have left more words; ties count half. O(m log m)."""
        sizes = self.position.part_sizes(self.clue.guess)
        left = {p: 0 if Clue(self.clue.guess, p).solved else n for p, n in sizes.items()}
        worse = sum(n for p, n in sizes.items() if left[p] > left[self.clue.pattern])
        same = sum(n for p, n in sizes.items() if left[p] == left[self.clue.pattern])
        return round(FULL_MARKS * (worse + same / 2) / self.before)

    def sizes(self, guess: str) -> list[int]:
        """The parts that a guess makes, the largest first. O(m log m)."""
        return sorted(self.position.part_sizes(guess).values(), reverse=True)

    @property
    def why(self) -> str:
        """One plain sentence. O(m log m)."""
        guess, best = self.clue.guess, display(self.best)
        groups, best_groups = len(self.sizes(guess)), len(self.sizes(self.best))
        if self.before == 1:
            return (
                "One word fitted, and you found it." if self.clue.solved else f"Only {best} fitted."
            )
        if self.skill == FULL_MARKS:
            praise = "A best move" if self.proven else "As good as any move found"
            return f"{praise}: it splits {self.before:,} words into {counted(groups, 'group')}."
        if self.risk > 0:
            return f"{best} wins {self.risk:.1%} more of these games before the guesses run out."
        if groups < best_groups:
            return f"{best} splits the words into {best_groups} groups; yours made {groups}."
        if rate(self.position, self.best).win_chance and guess not in self.position.candidates:
            reason = ignored_clue(guess, self.position.clues) or "It is no listed answer"
            return (
                f"{best} could have won at once; yours could not ({reason[0].lower()}{reason[1:]})."
            )
        return f"{best} makes no more groups, but they are quicker to finish."


@dataclass(frozen=True)
class Review:
    game: Game
    turns: tuple[Turn, ...]
    ai_game: Game | None = None  # how `optimal` plays the same word

    @property
    def skill(self) -> int:
        return round(statistics.fmean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int:
        return round(statistics.fmean(turn.luck for turn in self.turns))


def reviews(
    game: Game, prover: Prover, keep_going: Callable[[], bool] = lambda: True
) -> Iterator[Review]:
    """A quick review from estimates, then a sharper one each time that a search ends.

    O(tmn) for the first; then up to 2t searches.
    """
    start = Position(_with_answer(game), game.rules)
    positions = [start]
    for clue in game.clues[:-1]:
        positions.append(positions[-1].after(*clue))
    turns = [_estimate(*turn, prover) for turn in zip(positions, game.clues, strict=True)]
    review = Review(game, tuple(turns))
    yield review
    ai, ai_game = TimedOptimal(prover, keep_going), replace(game, guesses=())
    while not ai_game.over and keep_going():
        ai_game = ai_game.play(ai.choose(polite(locate(game.words, game.rules, ai_game.clues))))
    yield (review := replace(review, ai_game=ai_game))
    # The last turns are the quickest to prove.
    for index in reversed(range(len(turns))):
        if not turns[index].proven and keep_going():
            turns[index] = _prove(turns[index], prover, keep_going)
            yield replace(review, turns=tuple(turns))


def _with_answer(game: Game) -> WordList:
    """An unlisted answer joins the list, with the other everyday words that it could have been.

    O(nk log n).
    """
    words = game.words
    if game.answer in words.answers:
        return words
    common = [word for word in words.guesses if rarity(word) <= COMMON_LEVEL]
    return WordList.of([*words.answers, *common, game.answer], words.guesses, words.name)


def _estimate(position: Position, clue: Clue, prover: Prover) -> Turn:
    """O(mn)."""
    best, played = prover.known(position), prover.known(position, clue.guess)
    if best and played and not is_rude(best.plan):
        return _compare(position, clue, best, played)
    known = best and not is_rude(best.plan)
    word = best.plan.guess if best and known else Estimate().choose(polite(position))
    if len(position.rows) <= PLAYED_OUT:
        plans = [Verdict(plan_with(Estimate(), position, w), False) for w in (word, clue.guess)]
        return _compare(position, clue, *plans)
    cost = (_rough_total(position, clue.guess) - _rough_total(position, word)) / len(position.rows)
    if cost <= 0 and not (known and best and best.proven):
        return Turn(position, clue, clue.guess, 0.0, 0.0, False)
    return Turn(position, clue, word, max(cost, 1 / len(position.rows)), 0.0, False)


def _rough_total(position: Position, guess: str) -> float:
    """The guesses still needed after `guess`, from its part sizes alone. O(m log m).

    On `classic`, best play takes close to 2 - 1/s + 0.025 log2(s)^1.7 guesses for each of s words.
    """
    sizes = position.part_sizes(guess)
    sizes.pop("G" * len(guess), None)
    return sum(2 * size - 1 + 0.025 * size * math.log2(size) ** 1.7 for size in sizes.values())


def _prove(turn: Turn, prover: Prover, keep_going: Callable[[], bool]) -> Turn:
    """Two searches. At worst O(n^t) positions at O(mn) each."""
    best = best_politely(turn.position, prover, keep_going)
    played = best and prover.search(turn.position, turn.clue.guess, keep_going=keep_going)
    return _compare(turn.position, turn.clue, best, played) if best and played else turn


def _compare(position: Position, clue: Clue, best: Verdict, played: Verdict) -> Turn:
    """O(m)."""
    better: Plan = played.plan if played.plan.cost <= best.plan.cost else best.plan
    cost = max(0, played.plan.total - better.total) / len(position.rows)
    risk = (played.plan.losses - better.losses) / len(position.rows)
    return Turn(position, clue, better.guess, cost, risk, best.proven and played.proven)
