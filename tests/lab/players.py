"""Users' bots, good and bad, for the arena to import."""

import ctypes
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import bonepile
from bonepile.rules.ends.moves import Play


class Lucky:
    def choose(self, view):
        print("thinking aloud")
        os.write(1, b"as a compiled library would")
        return str(random.choice(view.legal_moves))


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.choice(view.legal_moves)


class TellsItsSeed(Seeded):
    def __init__(self, seed):
        raise ValueError(f"seed {seed} ")


class Raises:
    def choose(self, view):
        raise ValueError("no idea\nA play 6-6 \x1b[31m")


class RaisesInSeatA:
    def choose(self, view):
        return view.legal_moves[0 if view.seat else 99]


class Exits:
    def choose(self, view):
        sys.exit(3)


class FailsToStart:
    def __init__(self):
        raise FileNotFoundError("weights.npy")

    def choose(self, view): ...


class Passes:
    def choose(self, view):
        return "pass"


class ReturnsNothing:
    def choose(self, view): ...


class Forges:
    def choose(self, view):
        return Play(view.hand[0], "middle")


class LeavesInSeatA:
    def choose(self, view):
        return view.legal_moves[0] if view.seat else self.fail()

    def fail(self):
        os._exit(7)


class CrashesInSeatA(LeavesInSeatA):
    def fail(self):
        ctypes.string_at(0)


class HangsInSeatA(LeavesInSeatA):
    def fail(self):
        sum(range(10**18))  # never lets go of Python's lock


class Club:
    def __init__(self, seed):
        self.choose = bonepile.bot("club", seed).choose

    def choose(self, view): ...


class NeedsArguments(Seeded):
    def __init__(self, depth): ...


class HeldUp(Seeded):
    """Well into its run in a process, it signs in, and waits while the file `hold` is there."""

    matches = 0

    def __init__(self, seed):
        super().__init__(seed)
        HeldUp.matches += 1
        folder = Path(os.environ["BONEPILE_HOME"])
        if HeldUp.matches == 30:
            (folder / f"{os.getppid()}-{os.getpid()}.pid").touch()
            while (folder / "hold").exists():
                time.sleep(0.02)


class HasAChild(Seeded):
    """Starts a program that never ends, and signs in with both their numbers."""

    def __init__(self, seed):
        super().__init__(seed)
        child = subprocess.Popen(
            ["sleep", "300"], stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT
        )
        (Path(os.environ["BONEPILE_HOME"]) / f"{child.pid}-{os.getpid()}.pid").touch()


class StuckWithAChild(HasAChild):
    def choose(self, view):
        sum(range(10**18))  # never lets go of Python's lock


class Stuck:
    def choose(self, view):
        time.sleep(300)


def first_move(view):
    return view.legal_moves[0]
