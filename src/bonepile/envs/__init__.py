"""The games as PettingZoo and Gymnasium environments. `bonepile.envs.openspiel` has OpenSpiel's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bonepile.bots import Bot
from bonepile.bots.default.guessing import guess_match
from bonepile.envs.encodings import Encoding
from bonepile.envs.episodes import Episode
from bonepile.envs.extras import needing
from bonepile.envs.games import encoding

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from bonepile.envs.aec import AecEnv
    from bonepile.envs.gym import GymEnv
    from bonepile.envs.vector import VectorEnv

__all__ = ["Encoding", "aec_env", "encoding", "guess_match", "gym_env", "vector_env"]


def aec_env(
    game: str, *, episode: str = "match", render_mode: str | None = None, **options: object
) -> "AecEnv":
    """A PettingZoo environment with an agent in every seat. An episode is a "match" or a "hand"."""
    with needing("rl"):
        from bonepile.envs.aec import AecEnv
    return AecEnv(Episode.of(game, episode, options), render_mode)


def gym_env(
    game: str,
    *,
    opponents: str | Bot | Sequence[str | Bot] = "club",
    seat: int = 0,
    episode: str = "match",
    render_mode: str | None = None,
    **options: object,
) -> "GymEnv":
    """A Gymnasium environment for one seat. Give one opponent for all other seats, or one each."""
    with needing("rl"):
        from bonepile.envs.gym import GymEnv
    return GymEnv(Episode.of(game, episode, options), opponents, seat, render_mode)


def vector_env(
    game: str,
    num_envs: int,
    *,
    opponents: str | Sequence[str] | None = None,
    seat: int | None = None,
    episode: str = "match",
    autoreset_mode: "str | AutoresetMode" = "NextStep",
    **options: object,
) -> "VectorEnv":
    """A Gymnasium vector environment on the kernels. Without opponents, it is self-play."""
    with needing("rl"):
        from bonepile.envs.vector import VectorEnv
    return VectorEnv(Episode.of(game, episode, options), num_envs, opponents, seat, autoreset_mode)
