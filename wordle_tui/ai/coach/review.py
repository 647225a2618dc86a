"""Judging a game, turn by turn. docs/playing.md states the formulas."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordle_tui.ai.exact.prover import Prover, Verdict
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position, locate
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.ai.strategies.partitions import Estimate
from wordle_tui.ai.strategies.playout import plan_with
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
    """Plain figures, so that showing them is no work for the AI."""

    clue: Clue
    best: str
    cost: float  # expected guesses lost against the best move
    risk: float  # chance of winning lost against the best move
    proven: bool
    before: int  # candidates
    after: int
    skill: int
    luck: int
    why: str  # one plain sentence
    splits: dict[str, list[int]]  # the parts that the guess and the best make, the largest first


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


def reviews(game: Game, prover: Prover) -> Iterator[Review]:
    """A quick review from estimates, then a sharper one each time that a search ends."""
    positions = [Position.of(Variant(_with_answer(game), game.rules).polite)]
    for clue in game.clues[:-1]:
        positions.append(positions[-1].with_clue(clue))
    turns = [_estimate(*turn, prover) for turn in zip(positions, game.clues, strict=True)]
    review = Review(game, tuple(turns))
    yield review
    ai, ai_game = Optimal(prover), replace(game, guesses=())
    while not ai_game.over and prover.keep_going():
        position = locate(Variant(game.words, game.rules).polite, ai_game.clues)
        ai_game = ai_game.play(ai.choose(position))
    yield (review := replace(review, ai_game=ai_game))
    # The last turns are the quickest to prove.
    for at in reversed(range(len(turns))):
        if not turns[at].proven and prover.keep_going():
            turns[at] = _prove(positions[at], game.clues[at], prover) or turns[at]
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
    frank = position.under(position.variant.frank)  # the player may play any word
    best, played = prover.known(position), prover.known(frank, clue.guess)
    if best and played:
        return _compare(position, clue, best, played)
    word = best.plan.guess if best else Estimate().choose(position)
    if len(position.rows) <= PLAYED_OUT:
        plans = [Verdict(plan_with(Estimate(), frank, w), False) for w in (word, clue.guess)]
        return _compare(position, clue, *plans)
    cost = (_rough_total(position, clue.guess) - _rough_total(position, word)) / len(position.rows)
    if cost <= 0 and not (best and best.proven):
        return _turn(position, clue, clue.guess, 0.0, 0.0, False)
    return _turn(position, clue, word, max(cost, 1 / len(position.rows)), 0.0, False)


def _rough_total(position: Position, guess: str) -> float:
    """The guesses still needed after `guess`, from its part sizes alone. O(m log m).

    On `classic`, best play takes close to 2 - 1/s + 0.025 log2(s)^1.7 guesses for each of s words.
    """
    sizes = position.part_sizes(guess)
    sizes.pop("G" * len(guess), None)
    return sum(2 * size - 1 + 0.025 * size * math.log2(size) ** 1.7 for size in sizes.values())


def _prove(position: Position, clue: Clue, prover: Prover) -> Turn | None:
    best = prover.best_on_offer(position)
    played = best and prover.search(position.under(position.variant.frank), clue.guess)
    return _compare(position, clue, best, played) if best and played else None


def _compare(position: Position, clue: Clue, best: Verdict, played: Verdict) -> Turn:
    better: Plan = played.plan if played.plan.cost <= best.plan.cost else best.plan
    cost = max(0, played.plan.total - better.total) / len(position.rows)
    risk = (played.plan.losses - better.losses) / len(position.rows)
    return _turn(position, clue, better.guess, cost, risk, best.proven and played.proven)


def _turn(
    position: Position, clue: Clue, best: str, cost: float, risk: float, proven: bool
) -> Turn:
    parts = {word: position.part_sizes(word) for word in (clue.guess, best)}
    turn = Turn(
        clue=clue,
        best=best,
        cost=cost,
        risk=risk,
        proven=proven,
        before=len(position.rows),
        after=parts[clue.guess][clue.pattern],
        skill=_skill(cost, risk),
        luck=_luck(clue, parts[clue.guess]),
        why="",
        splits={word: sorted(sizes.values(), reverse=True) for word, sizes in parts.items()},
    )
    return replace(turn, why=_why(position, turn))


def _skill(cost: float, risk: float) -> int:
    """99 for a best move; 0 for one that wastes a whole guess, or half the wins."""
    if cost <= 0 and risk <= 0:
        return FULL_MARKS
    return max(0, min(FULL_MARKS - 1, round(FULL_MARKS * (1 - cost - 2 * risk))))


def _luck(clue: Clue, sizes: dict[str, int]) -> int:
    """The share of candidates that would have left more words; ties count half."""
    left = {p: 0 if Clue(clue.guess, p).solved else n for p, n in sizes.items()}
    worse = sum(n for p, n in sizes.items() if left[p] > left[clue.pattern])
    same = sum(n for p, n in sizes.items() if left[p] == left[clue.pattern])
    return round(FULL_MARKS * (worse + same / 2) / sum(sizes.values()))


def _why(position: Position, turn: Turn) -> str:
    guess, best = turn.clue.guess, display(turn.best)
    groups, best_groups = len(turn.splits[guess]), len(turn.splits[turn.best])
    if turn.before == 1:
        return "One word fitted, and you found it." if turn.clue.solved else f"Only {best} fitted."
    if turn.skill == FULL_MARKS:
        praise = "A best move" if turn.proven else "As good as any move found"
        return f"{praise}: it splits {turn.before:,} words into {counted(groups, 'group')}."
    if turn.risk > 0:
        return f"{best} wins {turn.risk:.1%} more of these games before the guesses run out."
    if groups < best_groups:
        return f"{best} splits the words into {best_groups} groups; yours made {groups}."
    if turn.best in position.candidates and guess not in position.candidates:
        reason = ignored_clue(guess, position.clues) or "It is no listed answer"
        return f"{best} could have won at once; yours could not ({reason[0].lower()}{reason[1:]})."
    return f"{best} makes no more groups, but they are quicker to finish."
