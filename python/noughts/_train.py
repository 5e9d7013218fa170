"""The project's own learners."""

from __future__ import annotations

import os

from noughts import _native
from noughts._player import Agent, Player
from noughts._progress import watching
from noughts._types import Progress, Size


def train(
    size: Size | None = None,
    k: int | None = None,
    rule: str | None = None,
    *,
    episodes: int | None = None,
    time: float | None = None,
    seed: int | None = None,
    learner: str | None = None,
    opponent: str | Player | None = None,
    threads: int | None = None,
    resume: str | os.PathLike[str] | None = None,
    progress: Progress = False,
) -> Agent:
    """Trains the agent that `noughts train` would, with the flags of the same names.

    `time` is in seconds. `learner` is "table", "patterns" or "network". Above 16 cells it is a
    network, unless `episodes` or `opponent` is given. `resume` is a saved agent to go on from.
    """
    if isinstance(opponent, Player) and not isinstance(opponent, Agent):
        opponent = opponent._name
    if not isinstance(opponent, str | None):
        why = "an agent's file records its opponent, which must be a level or 'agent:FILE'"
        raise TypeError(f"{why}, not {opponent!r}")
    with watching(progress, "train") as watch:
        file = _native.train(
            size, k, rule, episodes, time, seed, learner, opponent, threads, resume, watch
        )
    return Agent(file, seed)
