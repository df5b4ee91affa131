"""Why a tile may not go on a train."""

from bonepile.rules.ends.moves import Play, unknown_end
from bonepile.rules.errors import IllegalMove
from bonepile.rules.tiles import Tile
from bonepile.rules.train.layout import Trains
from bonepile.words import Listed, Message


def why_not_play(move: Play, seat: int, layout: Trains) -> IllegalMove:
    """For a play that is not legal, or that names no train where it could go on several."""
    tile, trains = move.tile, {arm.name: arm.number for arm in layout.open_to(seat)}
    names = [arm.name for arm in layout.arms]
    if move.end is not None and move.end not in names:
        return unknown_end(move.end, names, "train")
    if double := layout.must_cover(seat):
        to_cover = Tile(double.number, double.number)
        return IllegalMove.of("must_cover", double=to_cover, train=_called(double.name))
    if move.end in trains:
        needs = trains[move.end]
        return IllegalMove.of("wrong_end-train", tile=tile, train=_called(move.end), number=needs)
    if move.end is not None and seat in layout.starting:
        return IllegalMove.of("end_not_open-first-turn", train=_called(names[seat]))
    if move.end is not None:
        return IllegalMove.of("end_not_open-no-marker", train=_called(move.end))
    if fitting := [name for name, number in trains.items() if number in tile]:
        return IllegalMove.of("which_end-train", tile=tile, ends=Listed(fitting, "or"))
    return IllegalMove.of("no_fit-train", tile=tile, ends=Listed(sorted({*trains.values()}), "or"))


def _called(name: str) -> Message:
    return Message("train-called", end=name)
