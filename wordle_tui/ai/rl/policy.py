"""What Stable-Baselines3 needs: the word network in torch, and the batch as a VecEnv."""

from typing import Any

import torch
from stable_baselines3.common.policies import ActorCriticPolicy, MultiInputActorCriticPolicy
from stable_baselines3.common.vec_env import VecEnv
from torch import Tensor, nn

from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.rl.environment import Batch
from wordle_tui.ai.rl.network import HIDDEN, PROGRESS_SIZE, Encoder, Layers, layer_shapes

ILLEGAL = -1e4  # a logit that is never sampled, and makes no NaN in the entropy


class _Sparse:
    """A matrix of 0s and a few 1s."""

    def __init__(self, matrix: Tensor) -> None:
        counts = matrix.count_nonzero(dim=1)
        self.ones, self.starts = matrix.nonzero()[:, 1].contiguous(), counts.cumsum(0) - counts

    def sum_rows(self, batch: Tensor) -> Tensor:
        """batch @ matrix.T O(nk) for each row of the batch."""
        sums = nn.functional.embedding_bag(self.ones, batch.T.contiguous(), self.starts, mode="sum")
        return sums.T.contiguous()


class _SumFeatures(torch.autograd.Function):
    """Each word's sum of feature weights. As a dense product, this was half of all training."""

    @staticmethod
    def forward(ctx: Any, weights: Tensor, incidence: tuple[_Sparse, _Sparse]) -> Tensor:
        by_word, ctx.by_feature = incidence
        return by_word.sum_rows(weights.detach())

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return ctx.by_feature.sum_rows(gradients[0]), None


_sum_features: Any = _SumFeatures.apply


class WordPolicy(MultiInputActorCriticPolicy):
    """`network.feature_weights` in torch, with a critic."""

    def __init__(self, *args: Any, encoder: Encoder, **kwargs: Any) -> None:
        self.encoder = encoder
        super().__init__(*args, **kwargs)

    def _build(self, lr_schedule: Any) -> None:
        shapes = layer_shapes(self.encoder.arrays.words.length)
        self.actor = nn.ModuleDict({name: nn.Linear(i, o) for name, (o, i) in shapes.items()})
        verdict = nn.Linear(HIDDEN, 1)
        # A critic that starts at zero makes every early win look like good news.
        nn.init.zeros_(verdict.weight)
        nn.init.zeros_(verdict.bias)
        self.critic = nn.Sequential(nn.Linear(HIDDEN + PROGRESS_SIZE, HIDDEN), nn.ReLU(), verdict)
        incidence = torch.from_numpy(self.encoder.incidence)
        self.incidence = _Sparse(incidence), _Sparse(incidence.T)
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-5)

    def judge(self, obs: Any) -> tuple[Tensor, Tensor]:
        """A logit for each guess, and the value of the position. O(nk) for each game."""
        actor, progress = self.actor, obs["progress"]
        shares = obs["frequencies"].unflatten(1, (-1, self.encoder.slots))
        views = torch.cat([shares, 2 * (shares * (1 - shares)).sqrt(), shares == 0, shares == 1], 2)
        letters = (actor["read"](views) + actor["turn"](progress)[:, None]).relu()
        summary = torch.cat([letters.mean(dim=1), progress], 1)
        context = actor["context"](summary).relu()
        letters = (actor["think"](letters) + context[:, None]).relu()
        logits = _sum_features(actor["weigh"](letters).flatten(1), self.incidence)
        logits = logits.addcmul(actor["bonus"](context), obs["candidates"].float())
        if not obs["legal"].min():
            logits = logits.masked_fill(obs["legal"] == 0, ILLEGAL)
        return logits, self.critic(summary)

    def forward(self, obs: Any, deterministic: bool = False) -> tuple[Tensor, Tensor, Tensor]:
        logits, values = self.judge(obs)
        log_chances = logits.log_softmax(dim=1)
        actions = logits.argmax(dim=1) if deterministic else _sample(logits.softmax(dim=1))
        return actions, values, log_chances.gather(1, actions[:, None])[:, 0]

    def evaluate_actions(self, obs: Any, actions: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        logits, values = self.judge(obs)
        log_chances = logits.log_softmax(dim=1)
        entropy = -(logits.softmax(dim=1) * log_chances).sum(dim=1)
        return values, log_chances.gather(1, actions[:, None])[:, 0], entropy

    def predict_values(self, obs: Any) -> Tensor:
        return self.judge(obs)[1]

    def _predict(self, observation: Any, deterministic: bool = False) -> Tensor:
        return self.forward(observation, deterministic)[0]


def _sample(chances: Tensor) -> Tensor:
    """One draw for each row; `torch.multinomial` would draw a random number for every word.

    O(n) for each row.
    """
    running = chances.cumsum(dim=1)
    draws = (1 - torch.rand(len(running), 1)) * running[:, -1:]
    return torch.searchsorted(running, draws)[:, 0]


def export(policy: ActorCriticPolicy) -> Layers:
    """The actor's layers as plain arrays, named as `network` reads them."""
    if isinstance(policy, WordPolicy):
        actor = policy.actor
    else:
        first, _, second, _ = policy.mlp_extractor.policy_net
        actor = nn.ModuleDict({"first": first, "second": second, "spell": policy.action_net})
    return {name: tensor.double().numpy() for name, tensor in actor.state_dict().items()}


class BatchEnv(VecEnv):
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.render_mode = None
        super().__init__(
            len(batch.turns), batch.task.observation_space(), batch.task.action_space()
        )

    def reset(self) -> Any:
        return self.batch.observe()

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> Any:
        rewards, over = self.batch.step(self._actions)
        return self.batch.observe(), rewards, over, [{} for _ in over]

    def close(self) -> None:
        """There is nothing to release."""

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        raise NotImplementedError("A batch has no separate environments")

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
