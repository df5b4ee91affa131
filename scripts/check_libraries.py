"""Use what playing and serving do not: the networks' LLVM code, and the libraries of the extras."""

from importlib import import_module
from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel
from bonepile.bots.vectors import hidden_layer, sum_rows
from bonepile.envs import aec_env

NETWORK = np.dtype(
    [("rows", "u2", 2), ("weights", "f4", (33, 32)), ("sums", "f4", 32), ("out", "f4", 32)]
)


@kernel(cache=False)
def think(network: Any) -> None:
    sum_rows(network.weights, network.rows, 2, network.sums)
    hidden_layer(network.sums, network.weights, network.out)


if __name__ == "__main__":
    ones = np.ones(1, NETWORK)[0]
    think(ones)
    if set(ones["out"]) != {32 * 2 + 1}:
        raise SystemExit("the networks' code gives a wrong sum")
    aec_env("draw").reset(seed=1)
    for module in ("bonepile.envs.gym", "bonepile.envs.openspiel", "distributed", "psycopg"):
        import_module(module)
