"""The actions and observations of Diominoes."""

from collections.abc import Sequence

from bonepile.envs.encodings import Encoding, Field, Parts, number_of
from bonepile.rules.diominoes.hand import STALL_LIMIT
from bonepile.rules.diominoes.moves import PASS, STOP, Lay, Pass, Scrap, Throw
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.scoring import THROWER_POINTS
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile

_PHASES = ("throw", "answer", "scrap")


class DiominoesEncoding(Encoding):
    options: DiominoesOptions

    @property
    def most_points(self) -> int:
        return (THROWER_POINTS + self.options.players - 1) * self.options.tiles

    @property
    def most_moves(self) -> int:
        throws = STALL_LIMIT * self.options.players * self.options.tiles
        return throws * 2 * (self.options.players + 1)

    def _all_moves(self) -> Sequence[Move]:
        # The dice give a lay its total, which does not tell one move from another.
        tiles = self.tiles
        return [
            PASS,
            STOP,
            *map(Throw, range(1, self.options.most_dice + 1)),
            *map(Scrap, tiles),
            *(Lay((tile,), 0) for tile in tiles),
            *(Lay((high, low), 0) for place, high in enumerate(tiles) for low in tiles[:place]),
        ]

    def _table_fields(self) -> dict[str, Field]:
        seats, tiles, totals = self.options.players, len(self.tiles), 6 * self.options.most_dice
        return {
            "phase": Field((len(_PHASES),)),
            "thrower": Field((seats,)),
            "total": Field((totals,)),
            "at_risk": Field((1,)),
            "misses": Field((1,)),
            "scrapped": Field((tiles,)),
            "shown": Field((seats, tiles)),
            "last_pair": Field((seats, tiles)),
            "answers": Field((seats, 2)),
            "passed_on": Field((seats, totals)),
        }

    def _fill_table(self, view: DiominoesView, parts: Parts, place: Sequence[int]) -> None:
        parts["phase"][_PHASES.index(view.phase)] = 1
        parts["thrower"][place[view.thrower]] = 1
        parts["at_risk"][0] = view.at_risk / (THROWER_POINTS * self.options.tiles)
        parts["misses"][0] = view.misses / STALL_LIMIT
        if view.phase != "throw":
            parts["total"][view.total - 1] = 1
            for seat, lay in view.answers:
                parts["answers"][place[seat], int(lay is None)] = 1
        total, latest = 0, {}
        for seat, move, outcome in view.events:
            match move:
                case Pass():
                    parts["passed_on"][place[seat], total - 1] = 1
                case Throw():
                    total = sum(outcome or ())
                case Lay(tiles):
                    latest[seat] = tiles
                    for tile in tiles:
                        parts["shown"][place[seat], number_of(tile)] = 1
                case Scrap(Tile() as tile) if seat == view.seat:
                    parts["scrapped"][number_of(tile)] = 1
        for seat, tiles in latest.items():
            for tile in tiles:
                parts["last_pair"][place[seat], number_of(tile)] = 1
