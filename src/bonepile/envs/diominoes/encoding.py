"""The actions and observations of Diominoes."""

from collections.abc import Sequence

from bonepile.envs.encodings import Encoding, Field, Parts, number_of
from bonepile.rules.diominoes.hand import STALL_LIMIT
from bonepile.rules.diominoes.moves import Lay, Pass, Scrap, Throw
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.scoring import THROWER_POINTS
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.tiles import Tile

_PHASES = ("throw", "answer", "scrap")


class DiominoesEncoding(Encoding):
    options: DiominoesOptions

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
