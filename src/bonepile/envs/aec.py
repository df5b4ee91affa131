"""A PettingZoo environment: an agent in every seat."""

from random import Random
from typing import Any

from gymnasium.spaces import Space
from pettingzoo import AECEnv

from bonepile.envs import spaces
from bonepile.envs.encodings import Vector
from bonepile.envs.episodes import RENDER_MODES, Episode, checked_render_mode, rendered
from bonepile.envs.games import encoding
from bonepile.rules.chance import whole_seed
from bonepile.rules.errors import IllegalMove
from bonepile.rules.match import Match


class AecEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, episode: Episode, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"bonepile_{episode.options.game}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = checked_render_mode(render_mode)
        self.encoding = encoding(episode.options)
        self.possible_agents = [f"player_{seat}" for seat in range(episode.options.players)]
        agents = self.possible_agents
        self.observation_spaces = {a: spaces.observation_space(self.encoding) for a in agents}
        self.action_spaces = {agent: spaces.action_space(self.encoding) for agent in agents}
        self.state_space = spaces.state_space(self.encoding)
        self.agents: list[str] = []
        self._episode, self._seeds = episode, Random()
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        """The referee's knowledge, for saving a record. An agent should not look."""
        if self._match is None:
            raise RuntimeError("call reset() first")
        return self._match

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals what `new_match` would, and settles the episodes that follow."""
        if seed is not None:
            self._seeds.seed(whole_seed(seed))
        self._match = self._episode.start(self._seeds.getrandbits(63) if seed is None else seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._settle()

    def observe(self, agent: str) -> spaces.Observation:
        view = self.match.view(self.possible_agents.index(agent))
        return spaces.observation_of(view, self.encoding)

    def state(self) -> Vector:
        """The referee's knowledge, for a critic in training. An agent should not look."""
        return spaces.state_of(self.match, self.encoding)

    def step(self, action: Any) -> None:
        """Raises IllegalMove, and changes nothing, if the mask does not allow the action."""
        match = self.match
        if match.to_move is not None:
            self._match = self._episode.after(match, self.encoding.move(action))
            self._settle()
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise IllegalMove("the episode is over: call reset()")

    def render(self) -> str | None:
        return rendered(self.match, self.match.to_move, self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""

    def _settle(self) -> None:
        if self.match.to_move is not None:
            self.agent_selection = self.agents[self.match.to_move]
        else:
            self.rewards = dict(zip(self.agents, self._episode.rewards(self.match), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
