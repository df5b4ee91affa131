"""What an agent is given, in the form that PettingZoo's own card games use."""

from typing import Any

import numpy as np
from gymnasium import spaces

from bonepile.envs.encodings import Encoding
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
