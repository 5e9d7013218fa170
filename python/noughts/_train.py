"""The project's own learners."""

from __future__ import annotations

import os

from noughts import _native
from noughts._game import Game
from noughts._player import Agent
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
    opponent: str | None = None,
    threads: int | None = None,
    resume: str | os.PathLike[str] | None = None,
    progress: Progress = False,
) -> Agent:
    """Trains the agent that `noughts train` would, with the flags of the same names.

    `time` is in seconds. `learner` is "table", "patterns" or "network". Above 16 cells it is a
    network, unless `episodes` or `opponent` is given. `resume` is a saved agent to go on from.
    """
    if not isinstance(opponent, str | None):
        raise TypeError(f"train takes an opponent's name, such as 'medium', not {opponent!r}")
    flags = {
        "size": None if size is None else "{}x{}".format(*Game(size).size),
        "in-a-row": k,
        "rule": rule,
        "episodes": episodes,
        "time": None if time is None else f"{time:f}s",
        "seed": seed,
        "learner": learner,
        "opponent": opponent,
        "threads": threads,
        "resume": None if resume is None else os.fspath(resume),
    }
    given = [f"--{name}={value}" for name, value in flags.items() if value is not None]
    with watching(progress, "train") as watch:
        return Agent(_native.train(given, watch), seed)
