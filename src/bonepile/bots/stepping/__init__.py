"""Whole matches on the kernels, one action at a time, for `envs.vector_env`.

`episodes` has what every game shares, and each game's module overrides its generic kernels. The
actions and observations are those of `envs`, to which a lockstep test holds them equal.
"""
