from xml.etree import ElementTree

import numpy as np
import pytest

import noughts


def played(*cells, **rules):
    game = noughts.Game(**rules)
    for cell in cells:
        game.play(cell)
    return game


def test_a_game_is_played_by_name_or_number_and_undone():
    game = played("b2", 0, np.uint8(8), "1, 2")
    assert game.undo() == 1
    assert (game.legal_moves, game.to_move, game.result) == ([1, 2, 3, 5, 6, 7], "x", "open")
    assert (game.moves, game.position) == ([4, 0, 8], "x../.o./..o x")
    assert noughts.Game().undo() is None


def test_every_result():
    assert played(0, 3, 1, 4, 2).result == "o"
    assert played(0, 3, 1, 4, 2, first="x").result == "x"
    assert played(0, 4, 8, 1, 7, 6, 2, 5, 3).result == "draw"
    assert played(1, 0, 7, 4, 13, size=(4, 5), k=3).result == "o"


@pytest.mark.parametrize(
    ("cell", "error", "cause"),
    [
        (4, ValueError, "taken"),
        (9, ValueError, "off the board"),
        (-1, ValueError, "off the board"),
        (2**80, ValueError, "off the board"),
        ("z9", ValueError, "off the board"),
        ("what", ValueError, "not understood"),
        (1.0, TypeError, "integer"),
        (None, TypeError, "integer"),
    ],
)
def test_a_bad_move_changes_nothing(cell, error, cause):
    game = played(4)
    with pytest.raises(error, match=cause):
        game.play(cell)
    assert game.moves == [4]


@pytest.mark.parametrize(
    ("rules", "error", "cause"),
    [
        ({"size": 27}, ValueError, "1 to 26"),
        ({"size": -3}, ValueError, "size can't be -3"),
        ({"size": (3, 3, 3)}, ValueError, "rows, cols"),
        ({"size": 3.5}, TypeError, "size must be an integer"),
        ({"k": 4}, ValueError, "from 2 to 3"),
        ({"first": "y"}, ValueError, "o or x"),
    ],
)
def test_bad_rules_name_the_cause(rules, error, cause):
    with pytest.raises(error, match=cause):
        noughts.Game(**rules)


def test_a_copy_has_the_history_and_goes_its_own_way(clone):
    game = played(0, 5, size=(2, 4), k=3, first="x")
    twin = clone(game)
    assert (twin.position, twin.k, twin.undo()) == (game.position, 3, 5)
    assert game.moves == [0, 5]


def test_a_game_shows_itself():
    game = played(1, 5, size=(2, 3))
    assert str(game) == "   a b c\n 1 . O .\n 2 . . X"
    picture = ElementTree.fromstring(game._repr_svg_())
    marks = [part.get("d")[:4] for part in picture if part.get("class") in ("o", "x")]
    assert marks == ["M1 0", "M2 1"]
