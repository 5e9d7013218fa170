"""Many games between two policies."""

from __future__ import annotations

import random
import warnings
from dataclasses import dataclass
from typing import Any

from noughts import _native
from noughts._arguments import count_of_games
from noughts._game import Game
from noughts._player import USUAL_NODES, Policy, as_native, board_for, random_source_for, resolve
from noughts._progress import watching
from noughts._types import Progress, Size

_GAMES_AT_A_TIME = 4096


@dataclass(frozen=True)
class MatchResult:
    """The score of a match, from the side of its first policy.

    Attributes:
        games: How many were played.
        wins: How many it won, on the board or by forfeit.
        draws: How many were drawn.
        losses: How many it lost.
        forfeits: How many games each policy lost by an illegal move.
        elo: The difference in rating that the score stands for, or None if it is not finite.
        elo_interval: The ends of a 95% interval round that, each None if it is not finite.
    """

    __module__ = "noughts"

    games: int
    wins: int
    draws: int
    losses: int
    forfeits: list[int]
    elo: float | None
    elo_interval: list[float | None]

    @property
    def score(self) -> float:
        """The share of the points, where a draw is worth half a win."""
        return (self.wins + self.draws / 2) / self.games


def match(
    policy: Policy,
    opponent: Policy,
    size: Size | None = None,
    k: int | None = None,
    rule: str | None = None,
    *,
    games: int = 100,
    seed: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    progress: Progress = False,
) -> MatchResult:
    """Plays `games` from the empty board. `policy` starts the first, and the two then take turns.

    Each is a name, a `Player`, or a function that is given (obs, mask) for many games and returns
    an action for each. A name gets `nodes` or `time` for a move, or else 10,000 nodes.
    """
    nodes = USUAL_NODES if nodes is None and time is None else nodes
    policies = [resolve("policy", policy, nodes, time), resolve("opponent", opponent, nodes, time)]
    board, games = board_for(size, k, rule, *policies), count_of_games(games)
    contest = _Contest(
        [as_native(each) for each in policies], random_source_for(seed, policy, opponent)
    )
    with watching(progress, "match") as watch:
        for first in range(0, games, _GAMES_AT_A_TIME):
            playing = {n: board.copy() for n in range(first, min(games, first + _GAMES_AT_A_TIME))}
            while playing:
                contest.play_a_move(playing)
                if watch:
                    watch(len(contest.half_points) / games)
    for fault in contest.first_faults.values():
        warnings.warn(fault, stacklevel=2)
    return contest.result()


class _Contest:
    def __init__(self, policies: list[Any], source: random.Random) -> None:
        self._policies, self._random = policies, source
        self._forfeits = [0, 0]
        # The first policy's, by the number of the game.
        self.half_points: dict[int, int] = {}
        self.first_faults: dict[int, str] = {}

    def play_a_move(self, playing: dict[int, Game]) -> None:
        """Plays one in every game, and takes out those that end."""
        turns = {n: (n + (game.to_move == "x")) % 2 for n, game in playing.items()}
        for seat, policy in enumerate(self._policies):
            numbers = [n for n, turn in turns.items() if turn == seat]
            games = [playing[n] for n in numbers]
            actions = _native.choose_many(policy, games, self._random.getrandbits(64))
            for number, game, action in zip(numbers, games, actions, strict=True):
                if (ending := game._step(action)) is None:
                    continue
                if ending == "taken":
                    self._forfeit(seat, game, action)
                for_the_mover = {"won": 2, "drawn": 1}.get(ending, 0)
                self.half_points[number] = 2 - for_the_mover if seat else for_the_mover
                del playing[number]

    def _forfeit(self, seat: int, game: Game, action: int) -> None:
        self._forfeits[seat] += 1
        who = "the opponent" if seat else "the policy"
        fault = f"{who} forfeited a game, as {action} is not a legal move in {game.position}"
        self.first_faults.setdefault(seat, fault)

    def result(self) -> MatchResult:
        points = [self.half_points[number] for number in range(len(self.half_points))]
        pairs = [first + second for first, second in zip(points[::2], points[1::2], strict=False)]
        wins, draws, losses = (points.count(half_points) for half_points in (2, 1, 0))
        elo, interval = _native.rating([wins, draws, losses], [pairs.count(n) for n in range(5)])
        elo, *interval = (None if each is None else round(each, 1) for each in (elo, *interval))
        return MatchResult(len(points), wins, draws, losses, self._forfeits, elo, interval)
