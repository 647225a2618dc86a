"""Strategies as opponents, and how a race stands."""

from typing import TYPE_CHECKING

from wordle_tui.ai.strategies.names import own_name
from wordle_tui.ai.strategies.registry import STRATEGIES
from wordle_tui.core.game import AnyGame
from wordle_tui.core.rules import ONE_BOARD
from wordle_tui.core.text import short_figure
from wordle_tui.core.translation import tr, tr_later, trn
from wordle_tui.messages.games import mode_name, what_it_was
from wordle_tui.records.record import Record
from wordle_tui.records.stats import race_outcome

if TYPE_CHECKING:
    from wordle_tui.session.race import Lane, RaceState, Rival

MANNERS = {
    "optimal": tr_later("Plays the best move there is"),
    "partitions": tr_later("Plays to split the words many ways"),
    "entropy": tr_later("Plays to learn the most"),
    "minimax": tr_later("Plays safe, against bad luck"),
    "ppo": tr_later("Plays as it learned by practice (PPO)"),
    "a2c": tr_later("Plays as it learned by practice (A2C)"),
    "expert": tr_later("Plays like a very good player"),
    "human": tr_later("Plays like a keen daily player"),
    "beginner": tr_later("Plays like a casual player"),
    "frequency": tr_later("Plays for green tiles"),
    "score": tr_later("Plays the most common letters"),
    "eliminate": tr_later("Plays any word that fits"),
    "random": tr_later("Plays any word at all"),
}


def short_name(strategy: str) -> str:
    return own_name(strategy) if ":" in strategy else strategy


def manner(strategy: str) -> str:
    return tr(MANNERS[strategy]) if strategy in MANNERS else tr("Your own strategy")


def strength(strategy: str) -> str:
    """A strategy's strength as a bar of five cells. A user's own strategy has none."""
    return ("■" * STRATEGIES[strategy].strength).ljust(5, "·") if strategy in STRATEGIES else ""


def race_caption(state: "RaceState") -> list[str]:
    parts = [tr("Race")]
    if state.round:
        if state.mode != ONE_BOARD:
            parts.append(mode_name(state.mode))
        parts.append(tr("round {round}", round=state.round))
        parts.append(
            tr("paused") if state.paused else tr("speed {speed}x", speed=short_figure(state.speed))
        )
    return parts


def lane_status(lane: "Lane") -> str:
    if lane.fault:
        return tr("out")
    if lane.game.won:
        return tr("won in {guesses}", guesses=lane.game.won_in)
    if lane.is_lost:
        return tr("lost")
    return trn("{count} left", "{count} left", lane.left[-1]) if lane.left else ""


def rival_status(rival: "Rival") -> str:
    if rival.is_out:
        return tr("out")
    if rival.is_done:
        return tr("won in {guesses}", guesses=rival.turns) if rival.has_won else tr("lost")
    if rival.is_thinking:
        return tr("thinking")
    if rival.solved:
        return tr("{count} solved", count=rival.solved)
    return tr("guessing") if rival.turns else tr("ready")


def round_result(game: AnyGame) -> str:
    """What the word was. Empty against the adversary, where each player has their own."""
    return what_it_was(game, game.answers) if game.deal else ""


def duel_result(record: Record) -> str:
    outcomes = [race_outcome(record, guesses) for _, guesses in record.rivals]
    won, drawn, rivals = outcomes.count("won"), outcomes.count("drawn"), len(outcomes)
    if drawn:
        score = tr(
            "You beat {won} of {rivals}, and drew with {drawn}.",
            won=won,
            rivals=rivals,
            drawn=drawn,
        )
    else:
        score = tr("You beat {won} of {rivals}.", won=won, rivals=rivals)
    return f"{round_result(record.game)} {score}".strip()
