"""`train`: training an agent by reinforcement learning."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from wordle_tui.cli import options as o
from wordle_tui.cli.output import INTERRUPTED, note, on_interrupt, print_json, progress
from wordle_tui.core.errors import WordleError
from wordle_tui.files.io import check_writable


class Algorithm(StrEnum):
    A2C = "a2c"
    PPO = "ppo"


def train(
    algorithm: Annotated[Algorithm, Option(help="The learning algorithm.")] = Algorithm.PPO,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The weights; ALGORITHM.npz by default.")
    ] = None,
    steps: Annotated[int, Option(min=1, help="Guesses to play while learning.")] = 2_500_000,
    evaluations: Annotated[int, Option(min=1, help="Points on the learning curve.")] = 40,
    holdout: Annotated[
        float, Option(min=0, max=0.9, help="The share of answers that training never sees.")
    ] = 0.0,
    letters: Annotated[
        bool, Option("--letters", help="Train an agent that chooses each letter of its guess.")
    ] = False,
    *,
    puzzle: o.Puzzle,
    seed: Annotated[int, Option(min=0, max=2**32 - 1, help="Repeats a run.")] = 0,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """Train an agent. The curve is written beside the weights, as .csv and .png.

    Ctrl+C keeps a checkpoint, and the same command resumes from it.
    """
    o.require("rl", "gymnasium", "stable_baselines3", "matplotlib")
    word_list = puzzle.word_list
    out = out or Path(f"{algorithm}.npz")
    if not out.parent.is_dir() or out.is_dir() or out.suffix in (".csv", ".png"):
        raise WordleError(f"Cannot write weights to {out}: give a .npz file in an existing folder")
    check_writable(out, "a file of weights", b"alphabet.npy")
    check_writable(out.with_suffix(".csv"), "a learning curve", b"^steps,seconds,")
    check_writable(out.with_suffix(".png"), "a plot", b"Matplotlib")
    from wordle_tui.ai.rl.training import Recipe, Training, use_threads

    use_threads(o.cores(jobs))
    settings = Recipe(str(algorithm), steps, seed, letters, holdout, evaluations=evaluations)
    training = Training(word_list, puzzle.rules, settings, out)
    if training.resume():
        note(f"Resuming from step {training.steps:,}")
    with on_interrupt() as interrupted, progress() as update:

        def keep_going() -> bool:
            last = training.curve[-1]
            remark = f"wins {last.win_rate:.2%} in {last.guesses_per_win:.3f} guesses"
            update(training.steps, steps, remark)
            return not interrupted.is_set()

        finished = training.run(keep_going)
    if not finished:
        note(f"Stopped at step {training.steps:,}. Run the same command to resume.")
        raise Exit(INTERRUPTED)
    best = training.best
    per_win = best.guesses_per_win if best.win_rate else None
    if json:
        print_json({"weights": str(out), "win_rate": best.win_rate, "guesses_per_win": per_win})
    else:
        print(f"{out}: wins {best.win_rate:.2%} of games, in {per_win or 0:.3f} guesses")
