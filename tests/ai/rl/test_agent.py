import numpy as np
import pytest

from wordle_tui import WordleError, WordList, benchmark
from wordle_tui.ai.rl.agent import SHIPPED
from wordle_tui.ai.strategies.registry import create

PPO = (SHIPPED / "ppo.npz").read_bytes()


@pytest.mark.parametrize(("name", "total"), [("ppo", 8075), ("a2c", 8157)])
def test_the_shipped_agents(name, total):
    result = benchmark(name, words="classic")
    assert (result.wins, result.total) == (2315, total)
    assert benchmark(name, words="modern").wins >= 0.998 * 2309
    assert (SHIPPED / f"{name}.npz").stat().st_size < 200_000


@pytest.mark.parametrize(
    ("words", "why"),
    [(["cat"], "for 5 letters, not 3"), (["käfig"], "another alphabet, without Ä")],
)
def test_weights_that_do_not_fit_the_list(words, why):
    with pytest.raises(WordleError, match=why):
        benchmark("ppo", words=WordList.of(words))


@pytest.mark.parametrize(
    "data", [b"", b"text", PPO[:9000], PPO[:9000] + bytes(99) + PPO[9099:]], ids=len
)
def test_a_damaged_file(tmp_path, data):
    (path := tmp_path / "weights.npz").write_bytes(data)
    with pytest.raises(WordleError, match="damaged"):
        create("ppo", weights=path)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"version": 2}, "newer"),
        ({"bonus.bias": [np.nan]}, "damaged"),
        ({"bonus.bias": [1, 2]}, "damaged"),
        ({"bonus.bias": np.array([print], object)}, "damaged"),  # would need pickle
    ],
)
def test_wrong_contents(tmp_path, change, why):
    np.savez(path := tmp_path / "weights.npz", **dict(np.load(SHIPPED / "ppo.npz")) | change)
    with pytest.raises(WordleError, match=why):
        create("ppo", weights=path)
