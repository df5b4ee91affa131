"""Change all that a seat cannot know, and every byte that it can be sent stays the same."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import to_json

from bonepile.rules.errors import Refusal
from bonepile.rules.games import GAMES
from bonepile.rules.tiles import full_set
from bonepile.tables.model.recording import record_of
from bonepile.tables.playing.bot_threads import bot_seed
from bonepile.tables.playing.moves import person_moves
from bonepile.tables.states.open_hands import hand_result, numbered_hand, open_hands
from bonepile.tables.states.snapshot import Snapshot
from tests.support import options, quick, reshuffled, seeds, some_position
from tests.tables.helpers import seated, token


def all_that_is_sent(table, seat):
    """A seat's state, the record, the open hands, and the answer to any move that it might try."""
    sent = [
        Snapshot(table).state(seat),
        record_of(table),
        list(map(hand_result, open_hands(table))),
    ]
    for number in range(1, table.match.hand.number + 1):
        sent.append(refusal_or(numbered_hand, table, number, True))
    if seat is not None:
        tiles = full_set(table.match.options.set)[:28]
        tries = [f"{verb} {tile}" for verb in ("play", "lay", "scrap") for tile in tiles]
        for move in ["draw", "pass", "stop", *tries]:
            answer = refusal_or(person_moves, table, token(table, seat), "id", 0, move)
            sent.append(answer if isinstance(answer, list) else "made")
    return to_json(sent).decode()


def refusal_or(function, *arguments):
    try:
        return function(*arguments)
    except Refusal as refusal:
        return [refusal.code, str(refusal), refusal.details]


@pytest.mark.parametrize("game", GAMES)
@quick(30)
@given(data=st.data(), seed=seeds)
def test_hidden_tiles_change_nothing_that_is_sent(game, data, seed):
    chosen = data.draw(options(game))
    table = seated(game, ["human"] * chosen["players"], **chosen)
    match = replace(some_position(game, chosen, seed), setup=table.match.setup)
    for seat in (None, match.to_move, data.draw(st.integers(0, chosen["players"] - 1))):
        sent = all_that_is_sent(replace(table, match=match), seat)
        assert sent == all_that_is_sent(replace(table, match=reshuffled(match, seat, seed)), seat)
        people = [table.host, *(place.person for place in table.seats)]
        secrets = [table.terms.secret, table.match.chance.key.hex(), *(p.id for p in people)]
        secrets += [part for person in people for key in person.keys for part in key]
        assert [secret for secret in secrets if secret in sent] == []


def test_the_comparison_notices_a_change_that_the_seat_may_see():
    table = seated()
    other = replace(table, match=reshuffled(table.match, 0))
    assert all_that_is_sent(table, 1) != all_that_is_sent(other, 1)


def test_a_bots_seed_depends_on_the_secret_and_the_seat():
    assert len({bot_seed(secret * 64, seat) for secret in "ab" for seat in range(8)}) == 16
