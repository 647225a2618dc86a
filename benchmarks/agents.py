"""Plays 100,000 games with each player, and writes docs/comparison.md and its picture."""

import math
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measure import report
from wordle_tui import Position, Strategy, load_words, match
from wordle_tui.ai.lab import bench
from wordle_tui.ai.modes import OneBoardAI
from wordle_tui.ai.people import LEVELS
from wordle_tui.ai.rl import training
from wordle_tui.ai.rl.agent import Agent
from wordle_tui.ai.rl.network import Weights, spell_games, untrained
from wordle_tui.ai.rl.training import held_out
from wordle_tui.ai.strategies.registry import create

RUNS, DOCS = Path(__file__).parent / "training", Path(__file__).parent.parent / "docs"
WORDS, LIMIT, SEEDS, HOLDOUT = load_words("classic"), 6, (1, 2, 3), 0.2
START, ANSWERS = Position(WORDS), bench.sample(WORDS, 100_000, 0)

PAGE = """# How the agents compare

`python -m benchmarks.agents` writes this page. Each player gets the same 100,000 answers, drawn
from `classic` with seed 0, in normal mode with all 12,972 guesses legal. A success is a win
within six guesses. For the mean and its standard deviation, a failure counts as seven. The three
[models of people](people.md) play only the first 20,000. The last column is how many guesses a
game each player saves against `human`, with the standard error.

| Player | Success ratio | Guesses per success | Mean | Standard deviation | Beats `human` by |
| --- | ---: | ---: | ---: | ---: | ---: |
{players}
| people (published: WordsRated) | 97.08% | 4.71 | | | |

The published row was not measured here, and its games differ from these. It is from a survey of all
kinds of player, who are closest to `beginner`; `human` stands for keener ones. The
[letter-by-letter agents](studies.md#agents-that-choose-letters) may play strings that are no words.

## Training

![Reward, win rate and guesses per win during training](images/training.png)

Each point plays every answer. The curves are in `benchmarks/training/`.

## Seeds and held-out answers

Three shorter runs of each algorithm: 400,000 steps, with a different fifth of the answers kept out
of training. Each then plays the whole list. Cells give the mean over the seeds, and the range.

| Algorithm | Answers | Success ratio | Mean |
| --- | --- | ---: | ---: |
{seeds}
"""


def lengths(strategy: Strategy, answers: Sequence[str]) -> list[int]:
    """Guesses for each game; 0 for a failure."""
    games = OneBoardAI().play_games(strategy, START, answers, limit=LIMIT)
    return [len(guesses) if guesses[-1] == answer else 0 for answer, guesses in games]


def figures(games: Sequence[int]) -> tuple[float, float, float, float]:
    wins, charged = [n for n in games if n], [n or LIMIT + 1 for n in games]
    per_win = statistics.fmean(wins) if wins else 0
    return len(wins) / len(games), per_win, statistics.fmean(charged), statistics.pstdev(charged)


def player_rows() -> list[str]:
    names = "optimal", "ppo", "a2c", "frequency", "eliminate", "random"
    games = {f"`{name}`": lengths(create(name, 0), ANSWERS) for name in names}
    games |= {f"`{name}`": lengths(create(name, 0), ANSWERS[:20_000]) for name in LEVELS[::-1]}
    blank = Agent(Weights(untrained(WORDS.length, 0), WORDS.length, WORDS.alphabet))
    games["the untrained network"] = lengths(blank, ANSWERS)
    for name in ("ppo", "a2c"):
        spelled = spell_games(Weights.load(RUNS / f"letters-{name}.npz").layers, WORDS, LIMIT)
        by_answer = dict(zip(WORDS.answers, spelled, strict=True))
        games[f"letter by letter, {name.upper()}"] = [by_answer[answer] for answer in ANSWERS]
    row, human = "| {} | {:.2%} | {:.3f} | {:.3f} | {:.3f} | {} |", games["`human`"]
    return [row.format(name, *figures(each), lead(each, human)) for name, each in games.items()]


def lead(games: Sequence[int], others: Sequence[int]) -> str:
    if games is others:
        return ""
    (*_, mean, spread), (*_, other_mean, other_spread) = figures(games), figures(others)
    margin = math.sqrt(spread**2 / len(games) + other_spread**2 / len(others))
    return f"{other_mean - mean:.3f} ± {margin:.3f}"


def seed_rows() -> list[str]:
    rows = []
    for name in ("ppo", "a2c"):
        runs = {"trained on": [], "held out": []}
        for seed in SEEDS:
            agent, unseen = (
                create(name, weights=RUNS / f"{name}-seed{seed}.npz"),
                held_out(WORDS, HOLDOUT, seed),
            )
            runs["trained on"].append(figures(lengths(agent, sorted(set(WORDS.answers) - unseen))))
            runs["held out"].append(figures(lengths(agent, sorted(unseen))))
        for group, results in runs.items():
            wins, _, means, _ = zip(*results, strict=True)
            rows.append(f"| `{name}` | {group} | {spread(wins, '.2%')} | {spread(means, '.3f')} |")
    return rows


def spread(values: Sequence[float], style: str) -> str:
    return f"{statistics.fmean(values):{style}} ({min(values):{style}} to {max(values):{style}})"


def move_seconds() -> float:
    agent, answers = create("ppo"), WORDS.answers[::20]
    positions = [START, *(START.after("slate", match("slate", answer)) for answer in answers)]
    agent.choose(START)
    began = time.perf_counter()
    for position in positions:
        agent.choose(position)
    return (time.perf_counter() - began) / len(positions)


def main() -> None:
    began = time.perf_counter()
    players = player_rows()
    report("100,000 games for every player", time.perf_counter() - began, "s")
    report("an agent's move", 1000 * move_seconds(), "ms")
    page = PAGE.format(players="\n".join(players), seeds="\n".join(seed_rows()))
    (DOCS / "comparison.md").write_text(page, "utf-8")
    names = "ppo", "a2c", "letters-ppo", "letters-a2c"
    curves = {name: training.read_csv(RUNS / f"{name}.csv") for name in names}
    training.draw(DOCS / "images" / "training.png", curves)


if __name__ == "__main__":
    main()
