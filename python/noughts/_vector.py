"""The Gymnasium environment, for many games in one native call."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space

from noughts import _native, _pictures
from noughts._environments import chosen_start, flatten
from noughts._game import Game, check_fits_a_batch
from noughts._gymnasium import SingleAgentEnv
from noughts._player import Player
from noughts._types import Bits, Flags


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Takes the arguments of the single environment, and behaves as `SyncVectorEnv` would over it.

    So a game that ends shows its last board, and the next step starts another in place of a move.
    All games draw on one source of chance, so a seed gives other games than it would there.
    """

    metadata = {**SingleAgentEnv.metadata}
    # Gymnasium 1.0 has no other mode, and no name for this one.
    if hasattr(gymnasium.vector, "AutoresetMode"):
        metadata["autoreset_mode"] = gymnasium.vector.AutoresetMode.NEXT_STEP

    def __init__(self, num_envs: int = 1, **settings: Any) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs can't be {num_envs}")
        self._single = single = SingleAgentEnv(**settings)
        self.num_envs, self.render_mode = num_envs, single.render_mode
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, num_envs)
        self.observation_space = batch_space(single.observation_space, num_envs)
        function = single._opponent

        def one_by_one(obs: Bits, mask: Bits) -> list[Any]:
            return [function(*board) for board in zip(obs, mask, strict=True)]

        opponent = function._native if isinstance(function, Player) else one_by_one
        self._games = _native.Sparring(num_envs, single.game, opponent)
        self._needs_reset = True

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Takes the option "position", and Gymnasium's own "reset_mask"."""
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", np.ones(self.num_envs)), bool)
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have shape ({self.num_envs},), not {chosen.shape}")
        start = chosen_start(options, self._single.game)
        if start is not None:
            check_fits_a_batch(start)
        if isinstance(seed, list):
            self.np_random = np.random.default_rng(
                [each for each in seed if each is not None] or None
            )
        else:
            super().reset(seed=seed)
        if start is None:
            indices = np.flatnonzero(chosen).astype(np.uintp)
            self._games.restart(indices, self._toss()[chosen], self._seed())
        else:
            for index in np.flatnonzero(chosen).tolist():
                self._games.set_game(index, start)
        self._needs_reset = False
        return self._show()

    def step(self, actions: Any) -> tuple[Any, Any, Flags, Flags, dict[str, Any]]:
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("no game is in progress; call reset first")
        rewards, are_over = self._games.step_or_restart(actions, self._toss(), self._seed())
        obs, info = self._show()
        return obs, rewards.astype(float), are_over, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> Bits:
        """1 for each cell that can be played, with a row for each game."""
        return self._games.observe()[1]

    def call(self, name: str) -> tuple[Bits, ...]:
        """The one call that trainers make of `SyncVectorEnv`: "action_masks"."""
        if name != "action_masks":
            raise AttributeError(f"only 'action_masks' can be called, not {name!r}")
        return tuple(self.action_masks())

    def render(self) -> Any:
        games = (Game._from(self._games.game(index)) for index in range(self.num_envs))
        height = self._single.screen_height
        return tuple(_pictures.render(game, self.render_mode, height) for game in games)

    def _toss(self) -> Flags:
        """For each game, whether the learner would be first in the next."""
        chance_of_first = {"first": 1.0, "second": 0.0}.get(self._single._seat, 0.5)
        return self.np_random.random(self.num_envs) < chance_of_first

    def _seed(self) -> int:
        return int(self.np_random.bit_generator.random_raw())

    def _show(self) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        obs, mask = self._games.observe()
        info = {"action_mask": mask, "_action_mask": np.ones(self.num_envs, bool)}
        return flatten(obs, mask) if self._single._is_flat else obs, info
