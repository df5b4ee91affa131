"""A Gymnasium vector environment: thousands of episodes at once, on the kernels."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from bonepile.bots.ladder import level_named
from bonepile.bots.stepping.episodes import AGENT, LEVELS, Results, advance
from bonepile.bots.stepping.games import NEW_EPISODES
from bonepile.envs import spaces
from bonepile.envs.episodes import Episode, others_seated
from bonepile.envs.games import encoding
from bonepile.rules.errors import OptionError
from bonepile.rules.words import quoted

MOST_ENVS = 2**16
_SEEDS = 2**63

Info = dict[str, Any]
Flags = NDArray[np.bool_]
Ints = NDArray[np.int64]


class VectorEnv(gymnasium.vector.VectorEnv[spaces.Observation, Any, Any]):
    def __init__(
        self,
        episode: Episode,
        num_envs: int,
        opponents: str | Sequence[str] | None,
        seat: int | None,
        autoreset_mode: str | AutoresetMode,
    ) -> None:
        options = episode.options
        if not _is_whole(num_envs) or not 1 <= num_envs <= MOST_ENVS:
            raise OptionError(f"num_envs is from 1 to {MOST_ENVS:,}, not {quoted(num_envs)}")
        if (new_episode := NEW_EPISODES[options.game]) is None:
            raise OptionError(f"{options.game} has no kernel for a batch: use gym_env or aec_env")
        self.num_envs, self.encoding = int(num_envs), encoding(options)
        self._mode = _mode_named(autoreset_mode)
        self.metadata = {"autoreset_mode": self._mode, "render_modes": []}
        self.single_observation_space = spaces.observation_space(self.encoding)
        self.single_action_space = spaces.action_space(self.encoding)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

        first = new_episode(options)
        first.one_hand, first.first_by_lot = episode.one_hand, episode.first_by_lot
        first.worst_reward = episode.worst_reward
        np.asarray(first.levels)[: options.players] = _levels(options.players, opponents, seat)
        episodes: Any = first.zeros(self.num_envs)
        episodes[:], self._episodes = first, episodes
        self._every = np.arange(self.num_envs, dtype=np.int64)
        self._was_reset = False

    @property
    def seeds(self) -> Ints:
        """What `new_match` would deal each episode from. An agent should not look."""
        self._require_reset()
        return np.array(self._episodes["seed"])

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[spaces.Observation, Info]:
        """Episode i takes `seed + i`, or `seed[i]`. `options["reset_mask"]` resets only some."""
        chosen, seeds = self._to_reset(options), self._seeds_from(seed)
        if _is_whole(seed):
            super().reset(seed=int(seeds[0]))
        if not self._was_reset:
            self._episodes["next_seed"] = self.np_random.integers(_SEEDS, size=self.num_envs)
        seeded = chosen[seeds[chosen] >= 0]
        self._episodes["next_seed"][seeded] = seeds[seeded]
        self._episodes["in_play"][chosen] = False
        results = self._advance(chosen, self._every)
        if len(chosen) < self.num_envs:
            self._advance(self._every, self._every, results, moving=False)
        self._was_reset = True
        return _observation(results), _with_masks(seat=results.seats)

    def step(
        self, actions: ArrayLike
    ) -> tuple[spaces.Observation, NDArray[np.float64], Flags, Flags, Info]:
        """The reward is that of the seat that acted; `info["rewards"]` has every seat's.

        An action that the mask does not allow ends its episode, with the worst reward.
        """
        self._require_reset()
        actions = self._checked(actions)
        if self._mode is AutoresetMode.DISABLED and not self._episodes["in_play"].all():
            raise gymnasium.error.ResetNeeded(
                'an episode has ended: call reset(options={"reset_mask": terminations})'
            )
        results = self._advance(self._every, actions)
        ended = results.ended
        info = _with_masks(seat=results.seats, rewards=results.rewards, illegal=results.forfeited)
        # A reward comes only at the end, when the observer is the seat that acted last.
        rewards = results.rewards[self._every, results.seats]
        if self._mode is AutoresetMode.SAME_STEP and ended.any():
            info |= self._reset_at_once(results)
        return _observation(results), rewards, ended, np.zeros_like(ended), info

    def _reset_at_once(self, results: Results) -> Info:
        """Put the next episodes in place of those that ended. Returns what is told of those."""
        ended, final = np.flatnonzero(results.ended), np.full(self.num_envs, None, object)
        final[ended] = [
            {"observation": seen, "action_mask": mask}
            for seen, mask in zip(results.observations[ended], results.masks[ended], strict=True)
        ]
        final_info = {"seat": results.seats.copy(), "_seat": results.ended.copy()}
        unwanted = self._empty_results(observed=results)
        self._advance(ended, self._every, unwanted)
        masks = {"_final_obs": results.ended.copy(), "_final_info": results.ended.copy()}
        return {"final_obs": final, "final_info": final_info, **masks}

    def _advance(
        self, chosen: Any, actions: Any, results: Results | None = None, moving: bool = True
    ) -> Results:
        results = results or self._empty_results()
        advance(self._episodes, chosen, actions, moving, results)
        return results

    def _empty_results(self, observed: Results | None = None) -> Results:
        """New arrays, so that a learner may keep them; but for what `observed` has been shown."""
        count, coded = self.num_envs, self.encoding
        return Results(
            observed.observations if observed else np.empty((count, len(coded.highest)), "f4"),
            observed.masks if observed else np.empty((count, len(coded.moves)), np.int8),
            observed.seats if observed else np.empty(count, np.int64),
            np.empty((count, coded.options.players)),
            np.empty(count, np.bool_),
            np.empty(count, np.bool_),
        )

    def _require_reset(self) -> None:
        if not self._was_reset:
            raise gymnasium.error.ResetNeeded("call reset() first")

    def _checked(self, actions: ArrayLike) -> Ints:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        return given.astype(np.int64)  # a copy, so the kernel only ever meets one type

    def _to_reset(self, options: Info | None) -> Ints:
        if not options:
            return self._every
        if not isinstance(options, dict) or options.keys() != {"reset_mask"}:
            raise OptionError('the only option of reset is "reset_mask": give rules to vector_env')
        mask = np.asarray(options["reset_mask"])
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        if not mask.all():
            self._require_reset()
        return np.flatnonzero(mask)

    def _seeds_from(self, seed: Any) -> Ints:
        """One for each episode, or -1 where it goes on from its last."""
        if seed is None:
            return np.full(self.num_envs, -1)
        if _is_whole(seed):
            if not 0 <= int(seed) <= _SEEDS - self.num_envs:
                limits = f"from 0 to 2**63 - {self.num_envs}, since episode i takes seed + i"
                raise OptionError(f"one seed for all is {limits}, not {quoted(seed)}")
            seed = range(int(seed), int(seed) + self.num_envs)
        elif isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if not isinstance(seed, list | tuple | range) or len(seed) != self.num_envs:
            raise OptionError(f"give one whole number as the seed, or a list of {self.num_envs}")
        for each in seed:
            if each is not None and not (_is_whole(each) and 0 <= each < _SEEDS):
                raise OptionError(f"a seed is from 0 to 2**63 - 1, not {quoted(each)}")
        return np.array([-1 if each is None else int(each) for each in seed], np.int64)


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _mode_named(mode: str | AutoresetMode) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = '"NextStep", "SameStep" or "Disabled"'
        raise OptionError(f"autoreset_mode is {known}, not {quoted(mode)}") from None


def _levels(players: int, opponents: str | Sequence[str] | None, seat: int | None) -> list[int]:
    """Who plays each seat, as the kernel numbers them."""
    if opponents is None:
        if seat is not None:
            raise OptionError("a seat needs opponents: without them, the agent plays every seat")
        return [AGENT] * players
    names = others_seated(players, opponents, seat or 0)
    for name in names.values():
        if not isinstance(name, str) or level_named(name) not in LEVELS:
            known = " or ".join(map(quoted, LEVELS))
            raise OptionError(f"a batch plays against {known}, not {quoted(name)}: use gym_env")
    return [LEVELS.index(level_named(names[s])) if s in names else AGENT for s in range(players)]


def _observation(results: Results) -> spaces.Observation:
    return {"observation": results.observations, "action_mask": results.masks}


def _with_masks(**values: NDArray[Any]) -> Info:
    """Gymnasium pairs each key with one that says which episodes have it."""
    return values | {f"_{key}": np.ones(len(each), np.bool_) for key, each in values.items()}
