"""The parts of a seat's state that grow with the hand. Each move is put into JSON only once."""

from typing import NamedTuple

from pydantic_core import to_json

from bonepile.rules.event_states import event_states
from bonepile.rules.view import View


class History(NamedTuple):
    """What one seat has been told of a hand. It is made from that seat's views alone."""

    view: View
    events: bytes
    for_each_event: dict[str, bytes]
    """The lists that the view's `event_keys` name."""


def told(view: View, earlier: History | None) -> tuple[History, bytes]:
    """The history up to this view, and a JSON object with the state's `events` and `table`.

    `earlier` is of the same seat at the same table.
    """
    if earlier and _continues(view, earlier.view):
        recent, new = view.since(earlier.view), len(view.events) - len(earlier.view.events)
        events, lists = earlier.events, earlier.for_each_event
    else:
        recent, new = view, len(view.events)
        events, lists = b"[]", dict.fromkeys(view.event_keys, b"[]")
    table = recent.table_data()
    events = joined(events, to_json(event_states(recent, recent.events, len(recent.events) - new)))
    lists = {key: joined(items, to_json(table.pop(key))) for key, items in lists.items()}
    whole_table = to_json(table)
    for key, items in lists.items():
        whole_table = joined(whole_table, b'{"%b":%b}' % (key.encode(), items))
    return History(view, events, lists), b'{"events":%b,"table":%b}' % (events, whole_table)


def joined(first: bytes, second: bytes) -> bytes:
    """Two compact JSON arrays, or two objects, as one."""
    if len(first) == 2 or len(second) == 2:  # no comma beside an empty one
        return first[:-1] + second[1:]
    return b"%b,%b" % (first[:-1], second[1:])


def _continues(view: View, earlier: View) -> bool:
    """The end of a hand shows what was hidden, and a new name changes the words of old moves."""
    return (
        view.hand_number == earlier.hand_number
        and view.to_move is not None
        and view.names == earlier.names
        and len(view.events) >= len(earlier.events) > 0
    )
