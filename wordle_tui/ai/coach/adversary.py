"""Judging a game against the adversary: where the shortest win slipped away."""

from collections.abc import Callable, Collection

from wordle_tui.ai.coach.results import AdversaryReview, Step
from wordle_tui.ai.exact.shortest import shortest_win
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.game import AnyGame


def review_adversary(
    game: AnyGame, variant: Variant, keep_going: Callable[[], bool], ai_turns: Collection[int] = ()
) -> AdversaryReview:
    positions = [Position.of(variant, game.clues[:turn]) for turn in range(len(game.clues) + 1)]
    wins = [shortest_win(position, keep_going) for position in positions[:-1]]
    rest = 0 if game.won else len(shortest_win(positions[-1], keep_going).guesses)
    to_go = [*(len(win.guesses) for win in wins), rest]
    steps = []
    for at, (clue, win) in enumerate(zip(game.clues, wins, strict=True)):
        lost = max(0, 1 + to_go[at + 1] - to_go[at])
        steps.append(Step(clue, len(positions[at + 1].rows), win.guesses, win.proven, lost))
    return AdversaryReview(game, tuple(steps), ai_turns)
