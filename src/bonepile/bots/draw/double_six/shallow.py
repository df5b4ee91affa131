"""The player network's own choice, with no search, and with parts of the position forgotten."""

from dataclasses import dataclass
from math import inf

from bonepile.bots.draw.double_six.evaluation import Evaluator, move_value
from bonepile.bots.draw.double_six.kernel import EACH_NUMBER, Table, code_of, replay, rules_of
from bonepile.bots.draw.double_six.weights import FOR_TWO
from bonepile.bots.draw.endgame import solve
from bonepile.bots.draw.playouts import DrawSearch
from bonepile.bots.ends.counting import plainest
from bonepile.bots.ends.kernel import INDEX
from bonepile.bots.network import playing_networks
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.moves import Move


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
        seat, by_choice = view.seat or 0, search.by_choice and self.gain_to_draw < inf
        known = search.evidence.shuffle, search.history, rules_of(view.options), seat
        table = self._as_recalled(replay(*known, by_choice << seat), view)

        def worth(move: Move) -> float:
            code = code_of(move, view.options)
            value = move_value(playing_networks(FOR_TWO), evaluator, table, code)
            return value - self.gain_to_draw if move.draws else value

        return max(search.distinct_moves(), key=worth)

    def _as_recalled(self, table: Table, view: DrawView) -> Table:
        played = [tile for event in view.events for tile in event.move.named_tiles]
        forgotten = played[: -self.tiles_recalled] if self.tiles_recalled else []
        table = table._replace(
            boneyard=table.boneyard + sum(1 << INDEX[tile] for tile in forgotten),
            rules=table.rules._replace(reserve=table.rules.reserve + len(forgotten)),
        )
        if self.recalls_lacks:
            return table
        mine, theirs = (tiles.bit_count() * EACH_NUMBER for tiles in table.hands)
        return table._replace(rooms=(mine, theirs))
