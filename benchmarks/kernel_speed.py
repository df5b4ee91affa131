"""Random hands a second on one core: the kernels, beside plain C and OpenSpiel's Python dominoes.

Everything is timed in CPU time, in turns, so that a busy moment cannot fall on one side alone.
"""

import argparse
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

import bonepile
from bonepile.bots.games import FAST_SIMULATIONS

TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "Draw, two players": ("draw", {}),
    "Block, two players": ("draw", {"drawing": "none", "lead": "rotate"}),
    "Draw, four players": ("draw", {"players": 4}),
    "Draw, eight players, double-twelve": ("draw", {"players": 8}),
    "All Fives, two players": ("fives", {}),
    "Partners": ("partners", {}),
    "Mexican Train, four players": ("train", {}),
    "Diominoes, four players": ("diominoes", {}),
    "Diominoes, eight players, double-twelve": ("diominoes", {"players": 8}),
}
PEER, C_PROGRAM = "Block, OpenSpiel's Python game", "Draw, two players, in C"
C_SOURCE = Path(__file__).with_name("limit.c")
SECONDS_A_TURN = 0.3


def hands_a_second(play: Callable[[], int]) -> float:
    started, hands = time.process_time(), 0
    while (seconds := time.process_time() - started) < SECONDS_A_TURN:
        hands += play()
    return hands / seconds


def kernel_player(game: str, chosen: dict[str, Any]) -> Callable[[], int]:
    simulation = FAST_SIMULATIONS[game]
    assert simulation is not None
    options = bonepile.new_match(game, **chosen).options
    simulation.play_hands(options, "random", 0, 1)  # compiling is not timed
    return lambda: len(
        simulation.play_hands(options, "random", random.getrandbits(60), 20_000).moves
    )


def openspiel_hand(game: Any) -> int:
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
    return 1


def c_hands_a_second(program: Path) -> float:
    return float(subprocess.run([program], check=True, capture_output=True).stdout.split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    players = {name: kernel_player(*table) for name, table in TABLES.items()}
    players[PEER] = partial(openspiel_hand, pyspiel.load_game("python_block_dominoes"))
    timers = {name: partial(hands_a_second, play) for name, play in players.items()}
    with tempfile.TemporaryDirectory() as folder:
        if shutil.which("cc"):
            program = Path(folder, "limit")
            subprocess.run(["cc", "-O3", "-march=native", C_SOURCE, "-o", program], check=True)
            timers[C_PROGRAM] = partial(c_hands_a_second, program)
        rounds = [{name: timer() for name, timer in timers.items()} for _ in range(args.rounds)]

    speeds = {name: median(each[name] for each in rounds) for name in timers}
    for name, speed in speeds.items():
        print(f"{name:42}{speed:12,.0f} hands a second")
    print(f"Block: {speeds['Block, two players'] / speeds[PEER]:,.0f} times OpenSpiel")
    if C_PROGRAM in speeds:
        print(f"Draw: {speeds['Draw, two players'] / speeds[C_PROGRAM]:.0%} of C")
    else:
        print("There is no `cc` on the path, so the C program was left out.")


if __name__ == "__main__":
    main()
