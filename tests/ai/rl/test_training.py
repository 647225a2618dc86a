"""Needs torch: `make test-training`."""

import json
import signal
import subprocess
import time

import numpy as np
import pytest

from tests.ai.rl.test_environment import OPTIONS, SMALL
from tests.helpers import CLASSIC
from tests.terminal import WORDLE
from wordle_tui import Position, Rules, WordleError, WordList, match
from wordle_tui.ai.rl.agent import SCALE
from wordle_tui.ai.rl.environment import WordleEnv
from wordle_tui.ai.rl.network import progress
from wordle_tui.ai.strategies.registry import create

pytestmark = pytest.mark.torch
WORDS = WordList.of(CLASSIC.answers[::5])


def training(out, words=WORDS, **settings):
    from wordle_tui.ai.rl.training import Recipe, Training, use_threads

    use_threads(1)
    return Training(words, Rules(), Recipe(evaluations=2, **settings), out)


@pytest.mark.parametrize("options", OPTIONS)
def test_stable_baselines_checker(options):
    from stable_baselines3.common.env_checker import check_env

    assert check_env(WordleEnv(SMALL, **options)) is None


@pytest.mark.parametrize("algorithm", ["ppo", "a2c"])
def test_a_short_run_learns(tmp_path, algorithm):
    run = training(tmp_path / "w.npz", algorithm=algorithm, steps=100_000)
    assert run.run()
    assert run.curve[0].win_rate < 0.5
    assert run.curve[-1].win_rate > 0.97
    assert run.curve[-1].guesses_per_win < 3.5
    assert (tmp_path / "w.png").read_bytes().startswith(b"\x89PNG")
    assert (
        (tmp_path / "w.csv")
        .read_text()
        .startswith("steps,seconds,mean_reward,reward_stdev,win_rate")
    )


@pytest.mark.parametrize("letters", [False, True])
def test_the_same_seed_gives_the_same_weights(tmp_path, letters):
    for name in "ab":
        training(tmp_path / f"{name}.npz", steps=8000, letters=letters).run()
    np.testing.assert_equal(dict(np.load(tmp_path / "a.npz")), dict(np.load(tmp_path / "b.npz")))


@pytest.mark.parametrize("name", ["ppo", "a2c"])
def test_numpy_and_torch_choose_the_same_moves(name):
    import torch

    from wordle_tui.ai.rl.policy import WordPolicy

    agent, env = create(name), WordleEnv(hard=name == "a2c")
    policy = WordPolicy(
        env.observation_space, env.action_space, lambda _: 0, encoder=env.task.encoder
    )
    policy.double().actor.load_state_dict(
        {key: torch.tensor(v) for key, v in agent.weights.layers.items()}
    )
    # The agent's rounding, which is what settles near ties.
    for layer in ("weigh", "bonus"):
        policy.actor[layer].register_forward_hook(lambda _, __, out: (out * SCALE).round() / SCALE)
    for answer in CLASSIC.answers[::20]:
        observation, over = env.reset(options={"answer": answer})[0], False
        position = Position(CLASSIC, env.task.rules)
        while not over:
            guess = agent.choose(position)
            observation["frequencies"] = env.task.encoder.frequencies(position)  # in float64
            observation["progress"] = progress(
                np.array([position.guesses_left]), np.array([len(position.rows)])
            )[0]
            logits, _ = policy.judge({key: torch.tensor(v)[None] for key, v in observation.items()})
            assert CLASSIC.guesses[logits.argmax()] == guess
            observation, _, over, *_ = env.step(int(logits.argmax()))
            position = position.after(guess, match(guess, answer))


def test_a_checkpoint_is_only_for_its_own_run(tmp_path):
    assert not training(tmp_path / "w.npz").run(lambda: False)
    with pytest.raises(WordleError, match="other settings"):
        training(tmp_path / "w.npz", seed=1).resume()
    (tmp_path / "w.npz.checkpoint").write_bytes(b"junk")
    with pytest.raises(WordleError, match="damaged"):
        training(tmp_path / "w.npz").resume()


def test_ctrl_c_keeps_a_checkpoint_that_resumes(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS.answers))
    options = ["--words", "words.txt", "--jobs", "1", "--json"]
    command = [WORDLE, "train", "--steps", "40000", "--evaluations", "4", *options]
    first = subprocess.Popen(command, cwd=tmp_path)
    curve = tmp_path / "ppo.csv"
    while first.poll() is None and not (curve.exists() and curve.read_text().count("\n") > 2):
        time.sleep(0.05)
    first.send_signal(signal.SIGINT)
    assert first.wait() == 130
    second = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "Resuming from step 1" in second.stderr
    bench = [WORDLE, "bench", "-s", "ppo", "--weights", "ppo.npz", *options]
    (result,) = json.loads(subprocess.check_output(bench, cwd=tmp_path))["results"]
    assert result["wins"] / result["games"] == pytest.approx(
        json.loads(second.stdout)["win_rate"], abs=1e-4
    )


def test_a_checkpoints_identity_is_as_released():
    from wordle_tui.ai.rl.training import Recipe, identity

    recipe = (
        "{'algorithm': 'ppo', 'steps': 2500000, 'seed': 0, 'letters': False, 'holdout': 0.0, "
        "'games': 256, 'evaluations': 40, 'learning_rate': (0.002, 0.0), "
        "'entropy_bonus': (0.15, 0.005)}"
    )
    for rules, text in [
        (Rules(), "Rules(hard=False, max_guesses=6)"),
        (Rules(True, 8), "Rules(hard=True, max_guesses=8)"),
        (Rules(strict=True), "Rules(hard=True, max_guesses=6, strict=True)"),
    ]:
        assert identity(WORDS, rules, Recipe()) == f"(1, '{WORDS.fingerprint}', {text}, {recipe})"
    assert all(f"'{name}': " in recipe for name in vars(Recipe()))
