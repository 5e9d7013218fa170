"""Steps a second from Python, on one core, beside PettingZoo, Pgx and OpenSpiel.

Every environment replays random games that were recorded beforehand, so choosing the actions is
not timed. docs/benchmarks.md has the figures.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import noughts

# Before JAX is imported, since it counts the cores then.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

import gymnasium
import jax
import pgx
import pyspiel
from open_spiel.python.observation import make_observation
from pettingzoo.classic.tictactoe.tictactoe import env as tictactoe_v3

Actions = NDArray[np.int64]
ROUNDS = 7


def record(games: int, size: int, steps: int) -> tuple[Actions, NDArray[np.bool_]]:
    """Random actions for each step and game, and whether each ended its game."""
    rng, batch = np.random.default_rng(0), noughts.Batch(games, size)
    (_, mask), actions, ends = batch.reset(), [], []
    for _ in range(steps):
        actions.append((rng.random(mask.shape, np.float32) + 2 * mask).argmax(axis=1))
        _, mask, _, done = batch.step(actions[-1])
        ends.append(done)
    return np.array(actions), np.array(ends)


def seconds(*runs: Callable[[], object]) -> list[float]:
    """The median time of each. They take turns, so that other work slows all alike."""
    times = np.zeros((ROUNDS + 1, len(runs)))
    for row in times:
        for index, run in enumerate(runs):
            began = time.perf_counter()
            run()
            row[index] = time.perf_counter() - began
    return list(np.median(times[1:], axis=0))


def report(name: str, ours: float, peer: str, theirs: float, least: float) -> bool:
    print(f"{name}: {ours:,.0f} steps a second, {ours / theirs:.1f} times {peer} at {theirs:,.0f}")
    return ours >= least * theirs


def replay_batch(actions: Actions, size: int) -> Callable[[], None]:
    batch = noughts.Batch(actions.shape[1], size)

    def run() -> None:
        batch.reset()
        for row in actions:
            _obs, _mask, _reward, _done = batch.step(row)

    return run


def against_pettingzoo() -> bool:
    actions, ends = record(1, 3, 5000)
    games = [game.tolist() for game in np.split(actions[:, 0], np.flatnonzero(ends) + 1)[:-1]]

    def replay(env: Any) -> None:
        for game in games:
            env.reset()
            moves = iter(game)
            for _ in env.agent_iter():
                _, _, terminated, truncated, _ = env.last()
                env.step(None if terminated or truncated else next(moves))
            assert next(moves, None) is None

    our_env, their_env, moves = noughts.aec_env(), tictactoe_v3(), sum(map(len, games))
    ours, theirs = seconds(lambda: replay(our_env), lambda: replay(their_env))
    return report("aec_env", moves / ours, "tictactoe_v3", moves / theirs, 20)


def against_pgx() -> bool:
    actions, ends = record(4096, 3, 500)
    env, keys = pgx.make("tic_tac_toe"), jax.random.split(jax.random.PRNGKey(0), 4096)
    start, narrow = jax.vmap(env.init)(keys), actions.astype(np.int32)

    def step_one(state: Any, action: Any, fresh: Any) -> tuple[Any, Any, Any]:
        """Going back to a stored state is quicker than Pgx's own `auto_reset`."""
        state = env.step(state, action)
        after = jax.tree.map(
            lambda new, old: jax.numpy.where(state.terminated, new, old), fresh, state
        )
        return after, state.rewards, state.terminated

    step_all = jax.vmap(step_one)
    step = jax.jit(lambda state, row: step_all(state, row, start))

    def replay() -> None:
        state = start
        for row in narrow:
            state, _rewards, done = step(state, row)
            # An agent needs to see the board before it can choose.
            state.observation.block_until_ready()
        assert np.array_equal(done, ends[-1])

    ours, theirs = seconds(replay_batch(actions, 3), replay)
    return report("Batch(4096), 3x3", actions.size / ours, "Pgx", actions.size / theirs, 7)


def against_open_spiel() -> bool:
    actions, ends = record(1024, 15, 500)
    game, some = pyspiel.load_game("gomoku"), actions.T[:20]
    observer = make_observation(game)

    def replay(observe: Callable[[Any, int], object]) -> None:
        finished = 0
        for moves in some.tolist():
            state = game.new_initial_state()
            for action in moves:
                state.apply_action(action)
                if state.is_terminal():
                    state, finished = game.new_initial_state(), finished + 1
                observe(state, state.current_player())
                state.legal_actions_mask()
        assert finished == ends[:, : len(some)].sum()

    ours, usual, in_place = seconds(
        replay_batch(actions, 15),
        lambda: replay(pyspiel.State.observation_tensor),
        lambda: replay(observer.set_from),
    )
    name, rate = "Batch(1024), 15x15", actions.size / ours
    # This way is faster, but it overwrites the observation before.
    report(name, rate, "OpenSpiel with one buffer", some.size / in_place, 0)
    return report(name, rate, "OpenSpiel", some.size / usual, 100)


def against_sync_vector_env() -> bool:
    games, steps = 1024, 20

    def player(mode: str) -> Callable[[], None]:
        envs = gymnasium.make_vec("noughts/TicTacToe-v0", games, vectorization_mode=mode)
        _, info = envs.reset(seed=0)

        def run() -> None:
            nonlocal info
            for _ in range(steps):
                *_, info = envs.step(info["action_mask"].argmax(axis=1))

        return run

    ours, theirs = seconds(player("vector_entry_point"), player("sync"))
    name, count = "the vector environment, against medium", games * steps
    return report(name, count / ours, "SyncVectorEnv", count / theirs, 20)


def against_child() -> bool:
    ours, theirs = noughts.Game(15), pyspiel.load_game("gomoku").new_initial_state()
    for action in record(1, 15, 40)[0][:, 0].tolist():
        ours.play(action)
        theirs.apply_action(action)
    actions = ours.legal_moves * 200

    def copy_and_play() -> None:
        for action in actions:
            ours.copy().play(action)

    def child() -> None:
        for action in actions:
            theirs.child(action)

    our_time, their_time = seconds(copy_and_play, child)
    name, count = "Game.copy() and a move", len(actions)
    return report(name, count / our_time, "OpenSpiel's child", count / their_time, 1)


def peak_bytes(games: int, size: int) -> int:
    """The largest resident set of a process that steps such a batch. Only Linux can tell."""
    code = (
        f"import noughts, numpy; batch = noughts.Batch({games}, {size})\n"
        f"for cell in range(4): out = batch.step(numpy.full({games}, cell))\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    return 1024 * int(subprocess.check_output([sys.executable, "-c", code]))


def stays_level(games: int, size: int) -> bool:
    actions, _ = record(games, size, 200)
    batches = [actions, np.tile(actions, 10)]
    times = seconds(*(replay_batch(each, size) for each in batches))
    small, large = (1e9 * taken / each.size for taken, each in zip(times, batches, strict=True))
    print(f"{size}x{size}: {small:.1f} ns a step with {games} games, {large:.1f} with {10 * games}")
    growths = [large / small]
    if sys.platform == "linux":
        counts = [10 * games, 100 * games]
        each = [(peak_bytes(count, size) - peak_bytes(1, size)) // count for count in counts]
        print(f"  {each[0]} bytes a game with {counts[0]} games, {each[1]} with {counts[1]}")
        growths.append(each[1] / each[0])
    return bool(max(growths) <= 1.5)


if __name__ == "__main__":
    peers = [against_pettingzoo(), against_pgx(), against_open_spiel()]
    peers += [against_sync_vector_env(), against_child()]
    sys.exit(0 if all([*peers, stays_level(4096, 3), stays_level(1024, 15)]) else "Below a limit.")
