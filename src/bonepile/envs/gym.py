"""A Gymnasium environment: one agent, and bots in the other seats."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from bonepile.bots.ladder import Bot, bot, level_named
from bonepile.envs import spaces
from bonepile.envs.episodes import (
    RENDER_MODES,
    Episode,
    checked_render_mode,
    others_seated,
    rendered,
)
from bonepile.envs.games import encoding
from bonepile.rules.errors import IllegalMove, OptionError
from bonepile.rules.match import Match

Info = dict[str, Any]


class GymEnv(gymnasium.Env[spaces.Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        episode: Episode,
        opponents: str | Bot | Sequence[str | Bot],
        seat: int,
        render_mode: str | None,
    ) -> None:
        others = others_seated(episode.options.players, opponents, seat)
        self._opponents = {other: _checked(opponent) for other, opponent in others.items()}
        self._episode, self._seat = episode, seat
        self._match: Match | None = None
        self._ended = True
        self.render_mode = checked_render_mode(render_mode)
        self.encoding = encoding(episode.options)
        self.observation_space = spaces.observation_space(self.encoding)
        self.action_space = spaces.action_space(self.encoding)

    @property
    def match(self) -> Match:
        """The referee's knowledge, for saving a record. An agent should not look."""
        if self._match is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._match

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[spaces.Observation, Info]:
        super().reset(seed=seed)
        self._bots = {
            seat: bot(opponent, self._fresh_seed()) if isinstance(opponent, str) else opponent
            for seat, opponent in self._opponents.items()
        }
        self._ended = True
        while self._ended:  # a very short episode can end before the agent's first turn
            self._let_bots_play(self._episode.start(self._fresh_seed()))
        return self._observation(), {}

    def step(self, action: Any) -> tuple[spaces.Observation, float, bool, bool, Info]:
        """An action that the mask does not allow ends the episode, with the worst reward."""
        if self._ended:
            raise gymnasium.error.ResetNeeded("call reset() first: no episode is in play")
        try:
            played = self._episode.after(self.match, self.encoding.move(action))
        except IllegalMove as refusal:
            self._ended = True
            worst = float(self._episode.worst_reward)
            return self._observation(), worst, True, False, {"illegal": str(refusal)}
        self._let_bots_play(played)
        reward = self._episode.rewards(self.match)[self._seat] if self._ended else 0.0
        return self._observation(), reward, self._ended, False, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that maskable learners look for."""
        return self.encoding.mask(self.match.view(self._seat)).astype(bool)

    def render(self) -> Any:
        return rendered(self.match, self._seat, self.render_mode)

    def _fresh_seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _let_bots_play(self, match: Match) -> None:
        while match.to_move is not None and match.to_move != self._seat:
            move = self._bots[match.to_move].choose(match.view(match.to_move))
            match = self._episode.after(match, move)
        self._match, self._ended = match, match.to_move is None
        if self.render_mode == "human":
            self.render()

    def _observation(self) -> spaces.Observation:
        return spaces.observation_of(self.match.view(self._seat), self.encoding)


def _checked(opponent: str | Bot) -> str | Bot:
    if isinstance(opponent, str):
        return level_named(opponent)
    if isinstance(opponent, type) or not hasattr(opponent, "choose"):
        raise OptionError(
            f"an opponent is a level or an object with choose(view), not {opponent!r}"
        )
    return opponent
