"""A game as text and as pixels. In each, row 0 of an observation is at the top."""

from numbers import Integral
from string import ascii_lowercase

import numpy as np

from noughts._native import Game
from noughts._types import Image

RENDER_MODES = ["human", "ansi", "rgb_array"]
DEFAULT_HEIGHT = 480

_COLOURS = {"o": (0, 114, 178), "x": (213, 94, 0)}
_GRID = (170, 170, 170)
# As shares of a cell's side.
_RADIUS = 0.3
_STROKE = 0.1


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode can't be {mode!r}; choose from {RENDER_MODES}")
    return mode


def check_height(height: object) -> int:
    if height is None:
        return DEFAULT_HEIGHT
    if not isinstance(height, Integral):
        raise TypeError(f"screen_height must be an integer, not {height!r}")
    if height <= 0:
        raise ValueError(f"screen_height can't be {height}")
    return int(height)


def render(game: Game, mode: str | None, height: int) -> str | Image | None:
    """What an environment's `render` does. For a human it prints, so no display is needed."""
    if mode == "human":
        print(as_text(game), end="\n\n")
        return None
    if mode == "ansi":
        return as_text(game)
    return as_pixels(game, height) if mode == "rgb_array" else None


def _rows(game: Game) -> list[str]:
    return game.position.split()[0].rstrip("/").split("/")


def as_text(game: Game) -> str:
    letters = "   " + " ".join(ascii_lowercase[: game.size[1]])
    rows = (f"{number:2} {' '.join(row.upper())}" for number, row in enumerate(_rows(game), 1))
    return "\n".join([letters, *rows])


def as_pixels(game: Game, height: int) -> Image:
    """Each cell is square, and as large as lets the longer side fit in `height` pixels."""
    side = max(height // max(game.size), 8)
    y, x = np.abs((np.indices((side, side)) + 0.5) / side - 0.5)
    shapes = {
        "o": np.abs(np.hypot(x, y) - _RADIUS) < _STROKE / 2,
        "x": (np.abs(x - y) < _STROKE * 0.7) & (x + y < 2 * _RADIUS),
    }
    empty = np.full((side, side, 3), 255, dtype=np.uint8)
    empty[[0, -1]] = empty[:, [0, -1]] = _GRID
    tiles = {mark: empty.copy() for mark in ".ox"}
    for mark, shape in shapes.items():
        tiles[mark][shape] = _COLOURS[mark]
    return np.vstack([np.hstack([tiles[mark] for mark in row]) for row in _rows(game)])
