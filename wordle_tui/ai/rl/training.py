"""One seeded training run, from its settings to its weights and learning curve."""

import csv
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure
from stable_baselines3 import A2C, PPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import ConstantSchedule

from wordle_tui.ai.model.position import Position
from wordle_tui.ai.rl.agent import Agent
from wordle_tui.ai.rl.environment import Batch, Task, win_reward
from wordle_tui.ai.rl.network import Weights, spell_games
from wordle_tui.ai.rl.policy import BatchEnv, WordPolicy, export
from wordle_tui.ai.strategies.base import play_all
from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList

CHECKPOINT_VERSION = 1


def held_out(words: WordList, share: float, seed: int) -> frozenset[str]:
    return frozenset(Random(seed).sample(words.answers, int(share * len(words.answers))))


class Point(NamedTuple):
    steps: float
    seconds: float
    mean_reward: float
    reward_stdev: float
    win_rate: float
    guesses_per_win: float


def evaluate(weights: Weights, words: WordList, rules: Rules, steps: int, seconds: float) -> Point:
    """Play every answer with the network's first choices. O(m) passes of the network."""
    if weights.is_word_network():
        games = play_all(Agent(weights), Position(words, rules), limit=rules.max_guesses)
        lengths = [len(guesses) if guesses[-1] == answer else 0 for answer, guesses in games]
    else:
        lengths = spell_games(weights.layers, words, rules.max_guesses)
    rewards = np.array([win_reward(n, rules.max_guesses) if n else 0 for n in lengths])
    wins = [length for length in lengths if length]
    figures = rewards.mean(), rewards.std(), len(wins) / len(lengths), np.mean(wins or np.nan)
    return Point(steps, round(seconds, 1), *(round(float(figure), 5) for figure in figures))


def write_csv(path: Path, curve: Sequence[Point]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([Point._fields, *curve])


def read_csv(path: Path) -> list[Point]:
    with path.open(newline="") as file:
        return [Point(*map(float, row.values())) for row in csv.DictReader(file)]


def draw(path: Path, curves: Mapping[str, Sequence[Point]]) -> None:
    figure = Figure(figsize=(11, 3.4), layout="constrained")
    reward, wins, guesses = figure.subplots(1, 3)
    for name, curve in curves.items():
        steps, _, mean, stdev, win_rate, per_win = np.array(curve).T
        reward.plot(steps / 1e6, mean, label=name)
        reward.fill_between(steps / 1e6, mean - stdev, mean + stdev, alpha=0.15)
        wins.plot(steps / 1e6, win_rate * 100)
        guesses.plot(steps / 1e6, per_win)
    titles = "Mean reward ± standard deviation", "Win rate (%)", "Guesses per win"
    for axes, title in zip((reward, wins, guesses), titles, strict=True):
        axes.set(title=title, xlabel="million guesses played")
        axes.grid(alpha=0.3)
    reward.legend()
    figure.savefig(path, format="png", dpi=90)


@dataclass(frozen=True)
class Recipe:
    algorithm: str = "ppo"
    steps: int = 2_500_000
    seed: int = 0
    letters: bool = False  # spell each guess from letter knowledge, with a stock network
    holdout: float = 0.0  # the share of the answers that training never sees
    games: int = 256
    evaluations: int = 40
    # Both fall in a straight line over the run. With less entropy the agent never tries a probe.
    learning_rate: tuple[float, float] = (2e-3, 0.0)
    entropy_bonus: tuple[float, float] = (0.15, 0.005)


def identity(words: WordList, rules: Rules, recipe: Recipe) -> str:
    """The text that ties a checkpoint to its settings.

    Released checkpoints hold it, so it must not change.
    """
    strict = ", strict=True" if rules.strict else ""
    first_rate, last_rate = recipe.learning_rate
    first_bonus, last_bonus = recipe.entropy_bonus
    return (
        f"({CHECKPOINT_VERSION}, '{words.fingerprint}', "
        f"Rules(hard={rules.hard}, max_guesses={rules.max_guesses}{strict}), "
        f"{{'algorithm': '{recipe.algorithm}', 'steps': {recipe.steps}, 'seed': {recipe.seed}, "
        f"'letters': {recipe.letters}, 'holdout': {recipe.holdout}, 'games': {recipe.games}, "
        f"'evaluations': {recipe.evaluations}, 'learning_rate': ({first_rate}, {last_rate}), "
        f"'entropy_bonus': ({first_bonus}, {last_bonus})}})"
    )


class Training:
    def __init__(self, words: WordList, rules: Rules, settings: Recipe, out: Path) -> None:
        self.settings, self.rules, self.out = settings, rules, out
        self.checkpoint = out.with_name(f"{out.name}.checkpoint")
        unseen = held_out(words, settings.holdout, settings.seed)
        self.words = replace(words, answers=tuple(w for w in words.answers if w not in unseen))
        self.model = _model(self._task(), settings)
        self.curve: list[Point] = []
        self.seconds = 0.0
        self._identity = identity(words, rules, settings)

    def _task(self) -> Task:
        if self.settings.letters:
            return Task(self.words, self.rules, "letters", "knowledge")
        # Answers are the only guesses while it learns, which is several times faster.
        # The network weighs letters, not words, so it can then play any word.
        return Task(WordList.of(self.words.answers), self.rules)

    @property
    def steps(self) -> int:
        return self.model.num_timesteps

    @property
    def best(self) -> Point:
        """The evaluation whose weights are exported: most wins, then most reward."""
        return max(self.curve, key=lambda point: (point.win_rate, point.mean_reward))

    def run(self, keep_going: Callable[[], bool] = lambda: True) -> bool:
        """Train until done, which returns True, or until `keep_going` says no.

        O(mk) for each step.
        """
        settings = self.settings
        began = time.perf_counter() - self.seconds
        while True:
            done = min(1.0, self.steps / settings.steps)
            self.seconds = time.perf_counter() - began
            if done * settings.evaluations >= len(self.curve) or done == 1:
                self._evaluate()
                self._save_checkpoint()
            if done == 1:
                self.checkpoint.unlink()
                return True
            if not keep_going():
                self._save_checkpoint()
                return False
            self.model.lr_schedule = ConstantSchedule(_between(settings.learning_rate, done))
            if not settings.letters:
                self.model.ent_coef = _between(settings.entropy_bonus, done)
            self.model.learn(1, reset_num_timesteps=False, log_interval=10**9)  # one rollout

    def resume(self) -> bool:
        """Take up the checkpoint, if there is one."""
        if not self.checkpoint.exists():
            return False
        try:
            saved = torch.load(self.checkpoint, weights_only=True)
        except Exception:  # torch raises whatever its reader happens to run into
            raise WordleError(f"{self.checkpoint} is damaged: delete it to start anew") from None
        if saved.get("identity") != self._identity:
            raise WordleError(
                f"{self.checkpoint} is from a run with other settings: "
                "repeat those, delete it, or choose another --out"
            )
        self.model.policy.load_state_dict(saved["policy"])
        self.model.policy.optimizer.load_state_dict(saved["optimizer"])
        self.model.num_timesteps, self.seconds = saved["steps"], saved["seconds"]
        self.curve = [Point(*point) for point in saved["curve"]]
        return True

    def _evaluate(self) -> None:
        weights = Weights(export(self.model.policy), self.words.length, self.words.alphabet)
        self.curve.append(evaluate(weights, self.words, self.rules, self.steps, self.seconds))
        if self.best is self.curve[-1]:
            weights.save(self.out)
        write_csv(self.out.with_suffix(".csv"), self.curve)
        draw(self.out.with_suffix(".png"), {self.settings.algorithm: self.curve})

    def _save_checkpoint(self) -> None:
        state = {
            "identity": self._identity,
            "policy": self.model.policy.state_dict(),
            "optimizer": self.model.policy.optimizer.state_dict(),
            "steps": self.steps,
            "seconds": self.seconds,
            "curve": [list(point) for point in self.curve],
        }
        unfinished = self.checkpoint.with_suffix(".writing")
        torch.save(state, unfinished)
        unfinished.replace(self.checkpoint)


def use_threads(count: int) -> None:
    torch.set_num_threads(count)
    torch.set_flush_denormal(True)


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


def _model(task: Task, settings: Recipe) -> A2C | PPO:
    options: dict[str, Any] = {
        "env": BatchEnv(Batch(task, settings.games, settings.seed)),
        "gamma": 1.0,
        "seed": settings.seed,
        "device": "cpu",
        "normalize_advantage": True,
    }
    if settings.letters:
        options |= {"policy": "MlpPolicy", "policy_kwargs": {"net_arch": [128, 128]}}
        options |= {"gae_lambda": 0.95, "ent_coef": 0.01}
    else:
        # The critic knows how many candidates a guess left, which is far less noisy than the
        # game's outcome: so each move is judged by the next position alone.
        options |= {"policy": WordPolicy, "policy_kwargs": {"encoder": task.encoder}}
        options |= {"gae_lambda": 0.0, "vf_coef": 20.0}
    model: A2C | PPO
    if settings.algorithm == "ppo":
        # A speller's rewards are so rare that a small batch is mostly noise.
        model = PPO(**options, n_steps=16, batch_size=1024 if settings.letters else 256, n_epochs=2)
    else:
        model = A2C(**options, n_steps=2, use_rms_prop=False)
    model.set_logger(Logger(None, []))
    return model
