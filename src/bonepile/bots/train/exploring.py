"""The trains that some tiles make, compiled: quicker than `planning`, but only for usual hands."""

from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, Record, kernel, lowest_bit, whole

LONGEST = 62
MOST_RUNS = 1024
ARM, LENGTH, NUMBERS = range(3)
"""The columns of a run: plays by one seat on one train, each as the number that it leaves open."""
_A_TILE = 4096
"""More than all the tiles of a set cost, so length comes before weight."""


class Explorer(Record):
    left: Annotated[Array[int], np.uint16, 16]
    """The tiles that may be used, kept as a hand is."""
    path: Annotated[Array[int], np.uint8, LONGEST + 2]
    untried: Annotated[Array[int], np.uint16, LONGEST + 2]
    best: Annotated[Array[int], np.uint8, LONGEST + 2]
    """The numbers of the best train, from the one that it starts on."""
    length: int
    cost: int
    steps: int
    """Of all its searches so far."""
    runs: Annotated[Array[int], np.uint8, MOST_RUNS, NUMBERS + LONGEST]


@kernel
def explore(explorer: Explorer, start: int, blank: int, most_steps: int, room: int) -> int:
    """Find the longest and costliest train from a number, and take its tiles out of `left`.

    The first trains that it meets go in `runs`, without their arm. Returns how many, up to `room`.
    """
    left, path, untried = explorer.left, explorer.path, explorer.untried
    depth = steps = worth = most = length = 0
    number, path[0], explorer.best[0] = start, start, start
    choices = whole(left[start])
    choices = choices & 1 << start or choices
    while choices or depth:
        if choices:
            other = lowest_bit(choices)
            untried[depth], depth = choices & choices - 1, depth + 1
            path[depth] = other
            left[number] &= ~(1 << other)
            left[other] &= ~(1 << number)
            worth += _A_TILE + (number + other or blank)
            if worth > most:
                most, length = worth, depth
                for i in range(1, depth + 1):
                    explorer.best[i] = path[i]
            if steps < room:
                explorer.runs[steps, LENGTH] = depth
                for i in range(depth):
                    explorer.runs[steps, NUMBERS + i] = path[i + 1]
            steps += 1
            choices = whole(left[other]) * (steps < most_steps and depth < LONGEST)
            choices = choices & 1 << other or choices  # a double never gains by waiting
        else:
            depth -= 1
            other, choices = whole(path[depth]), whole(untried[depth]) * (steps < most_steps)
            left[number] |= 1 << other
            left[other] |= 1 << number
            worth -= _A_TILE + (number + other or blank)
        number = other
    for i in range(length):
        left[explorer.best[i]] &= ~(1 << explorer.best[i + 1])
        left[explorer.best[i + 1]] &= ~(1 << explorer.best[i])
    explorer.length, explorer.cost = length, most - length * _A_TILE
    explorer.steps += steps
    return min(steps, room)
