"""The PettingZoo environment. It makes the checks of PettingZoo's wrappers itself, for speed."""

import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from noughts import _pictures
from noughts._game import Game
from noughts._types import Bits, Image, Size

_FIRST, _SECOND = "player_1", "player_2"
_OTHER = {_FIRST: _SECOND, _SECOND: _FIRST}

Observation = dict[str, Bits]


class TurnByTurnEnv(AECEnv[str, Any, Any]):
    """Two agents take turns. `game` is the game so far, to read or to hand to a `Player`."""

    metadata = {
        "name": "noughts_v0",
        "render_modes": _pictures.RENDER_MODES,
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self, size: Size, k: int | None, render_mode: str | None, screen_height: int
    ) -> None:
        game = Game(size, k)
        self._rules = game.size, game.k
        self._cells = len(game.legal_moves)
        self.render_mode = _pictures.check_render_mode(render_mode)
        self.screen_height = screen_height
        self.possible_agents = [_FIRST, _SECOND]
        self.action_spaces = {agent: spaces.Discrete(self._cells) for agent in _OTHER}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (*game.size, 2), np.int8),
                action_mask=spaces.Box(0, 1, (self._cells,), np.int8),
            )
            for agent in _OTHER
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. Nothing in it is left to chance, so the seed changes nothing."""
        self.game = Game(*self._rules)
        self.agents = [_FIRST, _SECOND]
        self.agent_selection = _FIRST
        self.rewards = {_FIRST: 0, _SECOND: 0}
        self._cumulative_rewards = {_FIRST: 0, _SECOND: 0}
        self.terminations = {_FIRST: False, _SECOND: False}
        self.truncations = {_FIRST: False, _SECOND: False}
        self.infos = {_FIRST: {}, _SECOND: {}}
        self._is_over = False
        self._awaits_step = False

    def observe(self, agent: str) -> Observation:
        if agent not in _OTHER:
            raise ValueError(f"{agent!r} is not an agent; choose from {self.possible_agents}")
        has_turn = agent == self.agent_selection
        return {
            "observation": self.game._observation(agent == _FIRST),
            "action_mask": self.game._mask() if has_turn else np.zeros(self._cells, np.int8),
        }

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        # PettingZoo's own goes through `observe`, whose checks this has no need of.
        agent, game = self.agent_selection, self.game
        return (
            {"observation": game._observation(agent == _FIRST), "action_mask": game._mask()}
            if observe
            else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def step(self, action: Any) -> None:
        if self._is_over:
            self._step_after_the_end(action)
        else:
            ending = self.game._step(action)
            mover = self.agent_selection
            self.agent_selection = _OTHER[mover]
            if ending is not None:
                self._end(ending, mover)
            if self.render_mode == "human":
                self.render()
        self._awaits_step = False

    def _end(self, ending: str, mover: str) -> None:
        self._is_over = True
        self.terminations = {_FIRST: True, _SECOND: True}
        if ending == "won":
            self.rewards = {**self.rewards, mover: 1, _OTHER[mover]: -1}
        elif ending == "taken":
            self.rewards = {**self.rewards, mover: -1}
            self.truncations = {_FIRST: True, _SECOND: True}
            self.agent_selection = _FIRST
        self._cumulative_rewards = self.rewards.copy()
        # Where PettingZoo leaves the selection once both agents have gone.
        self._skip_agent_selection = mover if ending == "taken" else self.agent_selection

    def _step_after_the_end(self, action: Any) -> None:
        if self.agents:
            self._was_dead_step(action)
        else:
            warnings.warn("the game is over, so step does nothing until reset", stacklevel=3)

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:  # type: ignore[override]
        """The agent to step, for as long as there is one."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            self._awaits_step = True
            yield self.agent_selection
            if self._awaits_step:
                raise RuntimeError("call step or reset in each round of a loop over agent_iter")

    def render(self) -> str | Image | None:
        return _pictures.render(self.game, self.render_mode, self.screen_height)

    def close(self) -> None:
        """There is nothing to release."""
