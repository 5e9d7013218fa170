"""Checks on arguments that several calls take."""

import operator

import numpy as np
from numpy.typing import ArrayLike

from noughts._types import Bits


def count_of_games(games: int) -> int:
    try:
        count = operator.index(games)
    except TypeError:
        raise TypeError(f"games must be an integer, not {games!r}") from None
    if not 1 <= count <= np.iinfo(np.uintp).max:
        raise ValueError(f"games can't be {count}; there must be at least 1 game")
    return count


def as_observations(obs: ArrayLike) -> Bits:
    given = np.asarray(obs)
    if given.ndim != 4:
        raise ValueError(f"obs must have shape (n, rows, cols, 2), not {given.shape}")
    boards = np.ascontiguousarray(given, np.int8)
    if given.dtype != np.int8 and not np.array_equal(boards, given):
        raise ValueError("obs must hold only 0 and 1")
    return boards
