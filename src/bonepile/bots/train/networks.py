"""Two small networks, learned by self-play.

The player sees what one seat knows just after its play, and says which of its plays is better by
how much. The judge sees every hand as a turn begins, and says what each seat will be left with.
"""

from functools import cache
from pathlib import Path
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Array, Record
from bonepile.bots.ends.overriding import generic
from bonepile.bots.train.features import FEATURES, SUMMARY, Description, describe
from bonepile.bots.train.kernel import TrainPosition
from bonepile.bots.vectors import hidden_layer, last_layer

SHIPPED = Path(__file__).with_name("networks.npz")
INPUTS, WIDE, NARROW, OUTPUTS = 2 * FEATURES, 64, 16, 8
POINTS_A_NUMBER = 2.0
"""The first output is in units of this many points for each number above the blank."""
_RIVAL = FEATURES - SUMMARY


class Network(Record):
    # The last row of each layer is its bias.
    first: Annotated[Array[float], np.float32, INPUTS + 1, WIDE]
    second: Annotated[Array[float], np.float32, WIDE + 1, NARROW]
    last: Annotated[Array[float], np.float32, NARROW + 1, OUTPUTS]


class Layers(Record):
    inputs: Annotated[Array[float], np.float32, INPUTS]
    first: Annotated[Array[float], np.float32, WIDE]
    second: Annotated[Array[float], np.float32, NARROW]
    outputs: Annotated[Array[float], np.float32, OUTPUTS]


class Networks(Record):
    player: Network
    judge: Network


class Workspace(Record):
    """For one thread."""

    layers: Layers
    description: Description
    tried: TrainPosition
    played_out: TrainPosition
    points: Annotated[Array[float], np.float64, 8]
    """What the last playout left each seat with."""
    work: int
    """How many seats have been described."""


def read_networks(path: Path) -> NDArray[np.void]:
    """An array of one."""
    networks = np.asarray(Networks.zeros(1))
    with np.load(path) as saved:
        networks.view(np.float32)[:] = saved["weights"]
    return networks


@cache
def shipped_networks() -> Networks:
    networks: Networks = read_networks(SHIPPED)[0]
    return networks


@generic
def _points(position: TrainPosition, network: Network, layers: Layers) -> float:
    hidden_layer(layers.inputs, network.first, layers.first)
    hidden_layer(layers.first, network.second, layers.second)
    last_layer(layers.second, network.last, layers.outputs)
    return POINTS_A_NUMBER * position.highest * layers.outputs[0]


@generic
def worth(position: TrainPosition, seat: int, networks: Networks, space: Workspace) -> float:
    """To the seat that has just played, in net points beside what else it might have played."""
    describe(position, seat, space.description)
    space.work += 1
    for i in range(FEATURES):
        space.layers.inputs[i] = space.description.features[seat * FEATURES + i]
        space.layers.inputs[FEATURES + i] = 0
    return _points(position, networks.player, space.layers)


@generic(inline="always")
def describe_all(position: TrainPosition, space: Workspace) -> None:
    for seat in range(position.players):
        describe(position, seat, space.description)
    space.work += position.players


@generic
def verdict(position: TrainPosition, seat: int, networks: Networks, space: Workspace) -> float:
    """The seat's points at the end of the hand. `describe_all` comes first.

    The judge is given the seat, the other that is nearest to going out, and the mean of the others.
    """
    inputs, features, turns = (
        space.layers.inputs,
        space.description.features,
        space.description.turns,
    )
    rival, each = int(seat == 0), 1 / (position.players - 1)
    for i in range(SUMMARY):
        inputs[FEATURES + _RIVAL + i] = 0
    for other in range(position.players):
        if other != seat:
            rival = other if turns[other] < turns[rival] else rival
            for i in range(SUMMARY):
                inputs[FEATURES + _RIVAL + i] += each * features[other * FEATURES + i]
    for i in range(FEATURES):
        inputs[i] = features[seat * FEATURES + i]
    for i in range(_RIVAL):
        inputs[FEATURES + i] = features[rival * FEATURES + i]
    return _points(position, networks.judge, space.layers)
