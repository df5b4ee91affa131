"""The numbers' colours can be seen on ivory, and told apart with or without colour blindness."""

import re
from itertools import combinations

import numpy as np
import pytest

from bonepile.web.pages import STATIC

SHEET = (STATIC / "styles" / "tile.css").read_text("utf-8")
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
# Ottosson's Oklab, in which about 0.02 can just be noticed.
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
LIKE_PIPS = [*combinations((7, 8, 9), 2), *combinations((10, 11, 12), 2)]


def linear(colour):
    channels = np.array([*bytes.fromhex(colour)]) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


COLOURS = [linear(re.search(rf"--number-{number}: #(\w+)", SHEET)[1]) for number in range(13)]


def test_each_has_contrast_on_the_darkest_of_a_tiles_ivory():
    def brightness(colour):
        return colour @ [0.2126, 0.7152, 0.0722] + 0.05

    face = re.search(r"linear-gradient\((.+)\)", SHEET)[1]
    ivory = min(brightness(linear(stop)) for stop in re.findall(r"#(\w+)", face))
    assert min(ivory / brightness(colour) for colour in COLOURS) >= 3


@pytest.mark.parametrize("vision", VISIONS)
def test_all_differ_and_those_with_like_pips_differ_most(vision):
    seen = [TO_OKLAB @ np.cbrt(TO_CONES @ np.clip(VISIONS[vision] @ c, 0, 1)) for c in COLOURS]

    def nearest(pairs):
        return min(np.linalg.norm(seen[a] - seen[b]) for a, b in pairs)

    assert nearest(combinations(range(13), 2)) >= 0.05
    assert nearest(LIKE_PIPS) >= 0.16
