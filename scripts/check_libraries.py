"""Use what playing and serving do not: Numba's internals, and the libraries of the extras."""

from importlib import import_module

import bonepile
from bonepile.envs import aec_env

if __name__ == "__main__":
    # The networks of Draw for two are written in LLVM code. The other experts add only plain Numba.
    match = bonepile.new_match("draw", hands=1, seed=1)
    while match.to_move is not None:
        match = match.play(bonepile.bot("expert", seed=1).choose(match.view(match.to_move)))
    aec_env("draw").reset(seed=1)
    for module in ("bonepile.envs.gym", "bonepile.envs.openspiel", "distributed", "psycopg"):
        import_module(module)
