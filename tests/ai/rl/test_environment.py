from itertools import product

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tests.helpers import CLASSIC
from wordle_tui import WordleError, WordList
from wordle_tui.ai.rl.environment import Batch, WordleEnv

SMALL = WordList.of(["aab", "abc", "bcå", "cab", "ccc"], ["bba", "åac"])
OPTIONS = [
    {"hard": hard, "actions": actions, "observe": observe}
    for hard, actions, observe in product(
        (False, True), ("words", "letters"), ("candidates", "knowledge")
    )
]


@pytest.mark.parametrize("options", OPTIONS)
def test_gymnasiums_checker(options):
    env = gymnasium.make("WordleTUI-v0", words=SMALL, **options).unwrapped
    check_env(env)
    assert env.reset(seed=1)[0] in env.observation_space


def test_a_game():
    env = WordleEnv(hard=True, render_mode="ansi")
    env.reset(options={"answer": "shake"})
    steps = [env.step(CLASSIC.guesses.index(word)) for word in ("crane", "mound")]
    assert [info["pattern"] for *_, info in steps] == ["BBGBG", ""]
    legal = [CLASSIC.guesses[index] for index in np.flatnonzero(env.action_masks())]
    assert legal == [word for word in CLASSIC.guesses if word[2] + word[4] == "ae"]
    assert "\x1b[1;30;42m A " in env.render()
    _, reward, over, *_ = env.step(CLASSIC.guesses.index("shake"))
    assert (reward, over) == (pytest.approx(0.88), True)


def test_the_seed_sets_the_answer():
    def patterns(seed):
        env = WordleEnv()
        env.reset(seed=seed)
        return [env.step(action)[-1]["pattern"] for action in range(0, 12000, 2000)]

    assert patterns(1) == patterns(1) != patterns(2)


@pytest.mark.parametrize("options", OPTIONS)
def test_the_batch_agrees_with_single_games(options):
    envs = [WordleEnv(SMALL, max_guesses=4, **options) for _ in range(4)]
    batch = Batch(envs[0].task, len(envs), seed=0)
    envs[0].action_space.seed(0)

    def reset(game):
        return envs[game].reset(options={"answer": SMALL.answers[batch.answers[game]]})[0]

    singles = [reset(game) for game in range(len(envs))]
    for _ in range(40):
        actions = np.array([envs[0].action_space.sample() for _ in envs])
        rewards, over = batch.step(actions)
        together = batch.observe()
        for game, env in enumerate(envs):
            singles[game], reward, ended, *_ = env.step(actions[game])
            assert (pytest.approx(reward), ended) == (rewards[game], over[game])
            single = reset(game) if ended else singles[game]
            for name in single if isinstance(single, dict) else [...]:
                np.testing.assert_allclose(together[name][game], single[name], rtol=1e-6)


@pytest.mark.parametrize("played", [["shake"], ["crane", "slate"]])
def test_a_step_after_the_end_earns_nothing(played):
    env = WordleEnv(max_guesses=2)
    with pytest.raises(WordleError, match="reset"):
        env.step(0)
    env.reset(options={"answer": "SHAKE"})
    for word in played:
        *_, last = env.step(CLASSIC.guesses.index(word))
    with pytest.warns(UserWarning, match="has ended"):
        _, reward, over, _, info = env.step(CLASSIC.guesses.index("shake"))
    assert (reward, over, info["won"]) == (0, True, last["won"])


@pytest.mark.parametrize("actions", ["words", "letters"])
def test_words_of_another_length_are_played_by_name(actions):
    env = WordleEnv(actions=actions, length=6, max_guesses=2)
    env.reset(options={"answer": "planet"})
    first, last = (env.step(env.action_for(word))[-1] for word in ("PLANTS", "orange"))
    assert first == {"guess": "plants", "pattern": "GGGGYB", "won": False}
    assert (last["guess"], last["answer"]) == ("orange", "planet")
    for call in (lambda: env.action_for("crane"), lambda: WordleEnv(CLASSIC, length=6)):
        with pytest.raises(WordleError):
            call()
