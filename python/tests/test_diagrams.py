"""Positions with any counts of marks."""

import pickle

import pytest

import noughts

TEXT = "oo./.../... o"


def test_text_needs_the_keyword() -> None:
    with pytest.raises(ValueError, match="diagram=True"):
        noughts.Game(position=TEXT)
    assert noughts.solve(TEXT, diagram=True).value == "win"
    assert noughts.solve_many([TEXT], diagram=True).value.tolist() == [1]


def test_a_game_stays_a_diagram() -> None:
    game = pickle.loads(pickle.dumps(noughts.Game(position="xx./.../... x", diagram=True)))
    assert game.diagram
    assert game.observation()[..., 0].sum() == 2
    assert noughts.solve(game).value == "win"
