"""The trains as rows of text."""

from collections.abc import Sequence

from bonepile.rules.ends.layout import Arm
from bonepile.rules.picture import Row
from bonepile.rules.tiles import Tile
from bonepile.rules.train.layout import Trains
from bonepile.rules.view import View
from bonepile.words import Message, Words, joined


def whole_train(train: Arm, layout: Trains, names: Sequence[str]) -> Row:
    return Row(_label(train, layout, names), _state(train, layout), train.tiles)


def train_and_owner(train: Arm, layout: Trains, view: View) -> Row:
    """In one line, so that eight seats fit a terminal."""
    of_owner: list[Words] = ["", ""]
    if (owner := layout.owner_of(train.name)) is not None:
        holds = Message("train-row-holds", count=view.counts[owner])
        of_owner = [holds, Message("train-row-total", points=view.scores[owner])]
    columns = [*of_owner, Message("train-row-needs", number=train.number), _state(train, layout)]
    return Row(_label(train, layout, view.names), tiles=train.tiles, columns=columns)


def to_cover(train: Arm) -> Row:
    double, called = Tile(train.number, train.number), Message("train-called", end=train.name)
    return Row(Message("train-row-open"), Message("train-row-cover", double=double, train=called))


def _label(train: Arm, layout: Trains, names: Sequence[str]) -> Words:
    """With the letter that a move calls it by."""
    if (owner := layout.owner_of(train.name)) is None:
        return Message("train-row-mexican")
    return train.name if names[owner] == train.name else f"{train.name}: {names[owner]}"


def _state(train: Arm, layout: Trains) -> Words:
    states = [Message("train-row-marker")] if layout.owner_of(train.name) in layout.marked else []
    states += [Message("train-row-double")] if train in layout.open_doubles else []
    return joined(", ", states) if states else ""
