"""What an episode is, and what it pays: the same in every framework."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bonepile.rules.errors import IllegalMove, OptionError
from bonepile.rules.games import game_named
from bonepile.rules.match import Match, new_match
from bonepile.rules.moves import Move
from bonepile.rules.options import Options
from bonepile.rules.scoring import Scoring
from bonepile.rules.words import quoted

RENDER_MODES = ["ansi", "human"]


@dataclass(frozen=True, slots=True)
class Episode:
    options: Options
    first_by_lot: bool
    one_hand: bool

    @staticmethod
    def of(game: str, length: str, given: Mapping[str, object]) -> "Episode":
        if length not in ("hand", "match"):
            raise OptionError(f'an episode is a "hand" or a "match", not {quoted(length)}')
        if "seed" in given:
            raise OptionError("an environment takes its seed in reset(seed=...)")
        options = game_named(game).options.settle(given)
        return Episode(options, given.get("first") is None, length == "hand")

    @property
    def worst_reward(self) -> int:
        rules = game_named(self.options.game).hand
        return -rules.most_points(self.options) if self.one_hand else -1

    @property
    def keywords(self) -> dict[str, object]:
        """Its options as `new_match` takes them."""
        given = self.options.as_dict().items()
        return {name: value for name, value in given if name != "first" or not self.first_by_lot}

    def start(self, seed: int) -> Match:
        return new_match(self.options.game, seed=seed, names=(), **self.keywords)

    def after(self, match: Match, move: Move) -> Match:
        """No hand is in play once the episode is over."""
        hand = match.hand_in_play()
        # The rules would complete a move that leaves something out, but no mask allows it.
        if isinstance(move, Move) and (whole := hand.checked(move)) != move:
            raise IllegalMove(f'"{move}" is not allowed now, though "{whole}" is')
        played = match.play_without_dealing(move)
        return played if self.one_hand else played.deal_next()

    def rewards(self, ended: Match) -> list[float]:
        """Each side's result against the mean of the others', so that they add up to nothing.

        The result of a hand is its points; of a match, the side's share of the win.
        """
        if self.one_hand and (last := ended.finished.last):
            return ended.scoring.net(last.points)
        sharers = sum(side[0] in ended.winners for side in self.options.sides)
        shares = [(seat in ended.winners) / sharers for seat in range(self.options.players)]
        return Scoring(self.options).net(shares)  # more is better, whatever points are worth


def others_seated(players: int, opponents: object, seat: int) -> dict[int, Any]:
    """The opponent in each seat but the agent's, given one for all or one each."""
    if seat not in range(players):
        raise OptionError(f"the seats are 0 to {players - 1}, not {seat!r}")
    others = [other for other in range(players) if other != seat]
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        return dict.fromkeys(others, opponents)
    if len(opponents) != len(others):
        raise OptionError(f"give one opponent, or {len(others)}: one for each other seat")
    return dict(zip(others, opponents, strict=True))


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise OptionError(f'render_mode is "ansi", "human" or None, not {quoted(mode)}')
    return mode


def rendered(match: Match, seat: int | None, mode: str | None) -> str | None:
    """The table as the seat sees it: printed for "human", otherwise returned."""
    text = str(match if match.over else match.view(seat))
    if mode != "human":
        return text
    print(text, end="\n\n")
    return None
