"""The player network's own choice, with no search, and with parts of the position forgotten."""

from dataclasses import dataclass
from math import inf

from bonepile.bots.draw.duel.evaluation import Evaluator, move_value
from bonepile.bots.draw.duel.kernel import Duel, duel_move, replay, rules_of
from bonepile.bots.draw.duel.weights import networks
from bonepile.bots.draw.endgame import solve
from bonepile.bots.draw.playouts import DrawSearch
from bonepile.bots.ends.counting import plainest
from bonepile.bots.ends.history import action_and_tile
from bonepile.bots.ends.kernel import INDEX
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.moves import Move

_EACH_NUMBER = int.from_bytes(bytes([1] * 7))


@dataclass(frozen=True, kw_only=True)
class Habits:
    recalls_lacks: bool = True
    """Whether it remembers the numbers on which each player drew or passed."""
    tiles_recalled: int | None = None
    """If not all: it takes those played before these last few to be still out of sight."""
    gain_to_draw: float = inf
    """In points, what a draw by choice must promise beyond the best play. It may be negative."""

    def choose(self, view: DrawView, seed: int) -> Move:
        if self.tiles_recalled is None and (exact := solve(view)):
            return plainest(view, max(exact, key=exact.__getitem__))
        search, evaluator = DrawSearch(view, seed), Evaluator.zeros(1)[0]
        # Any shuffle that fits the view will do, since the network is told nothing hidden.
        known = search.evidence.shuffle, search.history, rules_of(view.options), view.seat or 0
        duel = self._as_recalled(replay(*known), view)
        by_choice = int(search.by_choice and self.gain_to_draw < inf)

        def worth(move: Move) -> float:
            code = duel_move(*action_and_tile(move, view.options))
            value = move_value(networks(), evaluator, duel, code, by_choice)
            return value - self.gain_to_draw if move.draws else value

        return max(search.distinct_moves(), key=worth)

    def _as_recalled(self, duel: Duel, view: DrawView) -> Duel:
        played = [tile for event in view.events for tile in event.move.named_tiles]
        forgotten = played[: -self.tiles_recalled] if self.tiles_recalled else []
        duel = duel._replace(
            boneyard=duel.boneyard + sum(1 << INDEX[tile] for tile in forgotten),
            rules=duel.rules._replace(reserve=duel.rules.reserve + len(forgotten)),
        )
        if self.recalls_lacks:
            return duel
        mine, theirs = (tiles.bit_count() * _EACH_NUMBER for tiles in (duel.mine, duel.theirs))
        return duel._replace(my_room=mine, their_room=theirs)
