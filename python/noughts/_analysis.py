"""The best few moves of a position, with proof kept apart from opinion."""

from __future__ import annotations

from dataclasses import dataclass

from noughts import _native
from noughts._progress import watching
from noughts._types import Progress, Value

_USUAL_SECONDS = 2.0


@dataclass(frozen=True)
class Candidate:
    """A move, and what is known and thought of it.

    Attributes:
        move: Its cell.
        line: The move and legal play after it, which is an opinion unless there is a `win_in`.
        chance: The mover's expected score, from 0 to 1. It is an opinion if the value is unknown.
        value: "win", "draw" or "loss" if that is proved, or else "unknown".
        win_in: The most moves that the winner is proved to need, or None.
    """

    __module__ = "noughts"

    move: int
    line: list[int]
    chance: float
    value: Value
    win_in: int | None


@dataclass(frozen=True)
class Analysis:
    """What was found, from the side of the player to move.

    Attributes:
        value: "win", "draw" or "loss" if that is proved, or else "unknown".
        depth: How many moves ahead the search looked, apart from forced ones.
        nodes: How many positions were searched.
        lines: The best moves, best first. There are none if the game is over.
    """

    __module__ = "noughts"

    value: Value
    depth: int
    nodes: int
    lines: list[Candidate]


def analyse(
    game: _native.Game,
    lines: int = 3,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> Analysis:
    """Rates the best few moves, within `time` seconds or `nodes` positions, or else two seconds.

    It uses every core, or at most `threads`. With `nodes` it uses one, and the result repeats.
    """
    if time is None and nodes is None:
        time = _USUAL_SECONDS
    with watching(progress, "analyse") as watch:
        value, depth, searched, found = _native.analyse(game, lines, time, nodes, threads, watch)
    return Analysis(value, depth, searched, [Candidate(line[0][0], *line) for line in found])
