"""What an agent is given, in the form that PettingZoo's own card games use."""

from typing import Any

import numpy as np
from gymnasium import spaces

from bonepile.envs.encodings import Encoding, Vector, number_of
from bonepile.rules.match import Match
from bonepile.rules.view import View

Observation = dict[str, Any]


def observation_of(view: View, encoding: Encoding) -> Observation:
    return {"observation": encoding.observe(view), "action_mask": encoding.mask(view)}


def observation_space(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, encoding.highest, dtype=np.float32),
        action_mask=spaces.Box(0, 1, (len(encoding.moves),), np.int8),
    )


def action_space(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Discrete(len(encoding.moves))


def state_of(match: Match, encoding: Encoding) -> Vector:
    """The first seat's observation, and then the tiles of each other seat."""
    hands = np.zeros((match.options.players - 1, len(encoding.tiles)), np.float32)
    for seat, hand in enumerate(hands, 1):
        hand[[number_of(tile) for tile in match.view(seat).hand]] = 1
    return np.append(encoding.observe(match.view(0)), hands)


def state_space(encoding: Encoding) -> spaces.Box:
    hands = np.ones((encoding.options.players - 1) * len(encoding.tiles), np.float32)
    return spaces.Box(0, np.append(encoding.highest, hands), dtype=np.float32)
