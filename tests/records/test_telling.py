"""A story told move by move, and its link."""

import random
from itertools import islice

import pytest

import bonepile
from bonepile.records import load_view
from bonepile.records.stories.links import code_of, telling_of
from bonepile.records.stories.telling import Telling
from bonepile.records.stories.writing import story_record
from bonepile.rules.errors import Refusal
from bonepile.rules.frozen import replace
from tests.envs.rule_sets import RULE_SETS
from tests.support import random_play


def public(view):
    """Without what a telling does not keep of the earlier hands."""
    opening = {"highest_opens": None} if hasattr(view, "highest_opens") else {}
    return replace(view, finished=None, options=replace(view.options, first=0), **opening)


@pytest.mark.parametrize(("game", "chosen"), RULE_SETS)
def test_every_true_move_is_offered_and_the_link_and_record_give_the_position(game, chosen):
    start = bonepile.new_match(game, seed=2, **chosen)
    last = list(islice(random_play(start, 2), 90))[-1]
    hand = last.finished.last or last.hand
    match = last.before_hand(hand.number).deal(hand.dealt)
    seat = random.Random(str(chosen)).randrange(match.options.players)
    told = Telling(
        match.options, hand.number - 1, match.banked, seat, hand.dealt[seat], match.to_move
    )
    for step, event in enumerate(hand.events[:30]):
        if step == len(told.events):
            move = event.move if event.seat == seat else event.move.as_others_see()
            assert move in told.next_moves()
            is_hidden = event.seat != seat and move.hides_a_tile
            told = told.after(str(move if is_hidden else event))
        match = match.after(event.move, event.outcome)
        if match.hand:
            assert public(told.view(step + 1)) == public(match.view(seat))
    assert telling_of(code_of(told)) == told
    own_turns = [step for step, event in enumerate(told.events) if event.seat == seat]
    for step in own_turns[-1:]:
        record = story_record(told.until(step).story)
        assert load_view(record) == told.view(step)
        assert Telling.of_record(record).view(step) == told.view(step)


def told_of(*moves, hand="6-6 6-1 1-0", opener=0):
    options = bonepile.new_match("draw", tiles=3, first=0).options
    dealt = tuple(bonepile.Tile(*map(int, tile.split("-"))) for tile in hand.split())
    told = Telling(options, 0, (0, 0), 0, dealt, opener)
    for move in moves:
        told = told.after(move)
    return told


def test_a_link_keeps_its_meaning():
    told = told_of("play 6-6", "draw", "play 6-3", "draw = 5-2")
    assert code_of(told) == "draw.tiles-3.CdtXqi5WoIQ.3de3"
    assert telling_of("draw.tiles-3.CdtXqi5WoIQ.3de3") == told


def test_a_link_that_is_cut_or_changed_is_refused():
    code = code_of(told_of("play 6-6", "draw"))
    changed = [code[:at] + "x" + code[at + 1 :] for at in range(len(code)) if code[at] != "x"]
    for mangled in (*changed, *(code[:at] for at in range(len(code))), "é.é.é"):
        with pytest.raises(Refusal, match="cut short or mistyped"):
            telling_of(mangled)


def test_the_end_of_a_hand_shows_no_guessed_tile_or_score():
    told = told_of("play 6-6", "draw", "play 6-3", "play 6-1", "play 3-2", "play 1-0")
    view = told.view(6)
    assert (view.to_move, view.scores, told.next_moves()) == (None, (0, 0), ())
    assert [event.outcome for event in view.events] == [None] * 6


def test_only_tiles_that_could_open_are_offered():
    offered = told_of(hand="4-4 6-1 1-0", opener=1).next_moves()
    assert list(map(str, offered)) == ["play 5-5", "play 6-6"]
    with pytest.raises(Refusal, match="no tile opens before your 6-6"):
        told_of(opener=1).next_moves()
