"""How well the network learner plays after a set time on two threads, for each of three seeds.

docs/benchmarks.md has the figures. Name boards or seeds to run only those:

    cargo build --release && python3 benches/network.py 5 6 --seeds 1
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

PROGRAM = Path(__file__).parent.parent / "target" / "release" / "noughts"
SEEDS = (1, 2, 3)
NODES = 20_000
LONGEST_MOVE = 0.2
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Score(NamedTuple):
    wins: int
    draws: int
    losses: int
    wins_as_first: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.games


class Row(NamedTuple):
    k: int
    time: str
    games: dict[str, int]
    is_enough: Callable[[dict[str, Score]], bool]


ROWS = {
    5: Row(4, "20s", {"best": 60}, lambda scores: scores["best"].losses == 0),
    6: Row(4, "20s", {"best": 60}, lambda scores: scores["best"].wins_as_first >= 27),
    9: Row(
        5,
        "2m",
        {"hard": 40, "best": 40},
        lambda scores: scores["hard"].share >= 0.7 and scores["best"].share >= 0.4,
    ),
    15: Row(5, "10m", {"hard": 40, "best": 40}, lambda scores: scores["hard"].share >= 0.9),
}


def noughts(*args: object) -> Any:
    command = [str(word) for word in (PROGRAM, *args, "--json")]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def match(agent: Path, level: str, games: int) -> Score:
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--games", games, "--nodes", NODES, "--seed", 1, "--save-dir", folder)
        tally = noughts("match", f"agent:{agent}", level, *flags)
        # The agent is O in the odd-numbered games.
        started = sorted(Path(folder).glob("game-*.toml"))[::2]
        as_first = sum(noughts("review", game, "--nodes", 1)["result"] == "o" for game in started)
    return Score(tally["wins"], tally["draws"], tally["losses"], as_first)


def move_seconds(agent: Path) -> float:
    """The first move's time, with the program's start. No position has more cells to rate."""
    began = time.perf_counter()
    command = [str(word) for word in (PROGRAM, "--o", f"agent:{agent}", "--nodes", NODES)]
    subprocess.run(command, input=b"quit\n", check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def train(agent: Path, size: int, k: int, duration: str, seed: int) -> int:
    flags = ("--size", size, "-k", k, "--time", duration, "--threads", 2, "--seed", seed)
    return int(noughts("train", "--out", agent, "--force", *flags)["episodes"])


def lines_of_five() -> Iterator[list[str]]:
    """Every line on 15x15."""
    for row, col, (down, across) in product(range(15), range(15), DIRECTIONS):
        if row + 4 * down < 15 and 0 <= col + 4 * across < 15:
            yield [f"{ascii_lowercase[col + n * across]}{row + n * down + 1}" for n in range(5)]


def stops_every_line(seed: int, agent: Path) -> bool:
    """Whether, after brief training, it stops someone who just lays five marks in a row."""
    train(agent, 15, 5, "30s", seed)
    command = [str(word) for word in (PROGRAM, "--x", f"agent:{agent}", "--nodes", 1000)]
    typed = ["\n".join([*line, "quit\n"]) for line in lines_of_five()]
    games = [subprocess.run(command, input=it, capture_output=True, text=True) for it in typed]
    stopped = sum(game.returncode == 0 and "O wins" not in game.stdout for game in games)
    print(f"15x15, seed {seed}, 30s: stops {stopped} of {len(games)} lines", flush=True)
    return stopped == len(games)


def is_met(size: int, seed: int, agent: Path) -> bool:
    row = ROWS[size]
    episodes = train(agent, size, row.k, row.time, seed)
    seconds = move_seconds(agent)
    print(
        f"{size}x{size}, seed {seed}, {row.time}: {episodes:,} episodes, a move in {seconds:.2f} s"
    )
    scores = {level: match(agent, level, games) for level, games in row.games.items()}
    for level, score in scores.items():
        print(f"  against {level}: {score.share:.1%}, {score}", flush=True)
    return row.is_enough(scores) and (size > 9 or seconds <= LONGEST_MOVE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("sizes", type=int, nargs="*", default=list(ROWS))
    parser.add_argument("--seeds", type=int, nargs="+", default=SEEDS)
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        agent = Path(folder, "agent")
        met = [is_met(size, seed, agent) for size in wanted.sizes for seed in wanted.seeds]
        met += [stops_every_line(seed, agent) for seed in wanted.seeds if 15 in wanted.sizes]
    sys.exit(0 if all(met) else "Below a limit.")
