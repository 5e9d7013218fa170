"""The computer's players."""

from __future__ import annotations

import operator
import random

from noughts import _native


class Player:
    """A level ("random", "easy", "medium", "hard" or "best"), or a trained "agent:FILE".

    `time` is the limit for one move, in seconds, and `nodes` is one on the positions searched.
    With neither it is one second. A `seed` makes the moves repeat, unless the clock cuts in.
    """

    __module__ = "noughts"

    def __init__(
        self,
        who: str,
        seed: int | None = None,
        *,
        time: float | None = None,
        nodes: int | None = None,
    ) -> None:
        self._limits = (1.0 if time is None and nodes is None else time, nodes)
        self._native = _native.Player(who, *self._limits)
        self._name = self._native.anchored_name()
        self._seed = random.Random(None if seed is None else operator.index(seed)).getrandbits(64)

    def choose(self, game: _native.Game) -> int:
        """The number of the cell that it would play. The game is left as it is."""
        cell = self._native.choose(game, self._seed)
        self._seed = (self._seed + 1) % 2**64
        return cell

    def __repr__(self) -> str:
        return f"<noughts.Player {self._name!r}>"

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_native"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._native = _native.Player(self._name, *self._limits)

    def __deepcopy__(self, memo: object) -> Player:
        # The native half remembers nothing, so it is shared and an agent is not read again.
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin
