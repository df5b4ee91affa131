"""What must hold for the rules of every game, under any options."""

import json
import os
import pickle
import re
import subprocess
import sys
from collections import Counter
from functools import reduce
from itertools import chain, islice
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bonepile
from bonepile.rules.games import GAMES
from bonepile.rules.tiles import Tile, full_set
from tests.support import options, quick, random_play, reshuffled, seeds, some_position

pytestmark = pytest.mark.parametrize("game", GAMES)


def any_match(data, game):
    return bonepile.new_match(game, seed=data.draw(seeds), **data.draw(options(game)))


@pytest.mark.slow
@quick(40)
@given(st.data())
def test_tiles_reach_a_hand_only_by_the_deal_or_a_draw(game, data):
    for match in islice(random_play(any_match(data, game)), 250):
        for hand in match.all_hands()[-2:]:
            had = [list(tiles) for tiles in hand.dealt]
            for seat, move, outcome in hand.events:
                assert isinstance(outcome, Tile) == move.draws
                had[seat] += [outcome] * move.draws
            taken = Counter([*match.options.set_aside(hand.number), *chain(*had)])
            assert taken <= Counter(full_set(match.options.set))
            assert all(
                Counter(now) <= Counter(ever) for now, ever in zip(hand.held, had, strict=True)
            )


@pytest.mark.slow
@quick(15)
@given(st.data())
def test_each_move_is_as_the_rules_declare_it(game, data):
    *_, match = islice(random_play(any_match(data, game)), 250)
    every = set(GAMES[game].hand.every_move(match.options))
    for before, (seat, move, outcome) in match.history():
        hand, odds = before.hand, before.hand.odds(move)
        assert set(hand.legal_moves()) <= every
        assert set(move.named_tiles) <= set(hand.held[seat])
        assert not any(set(tiles) <= set(hand.held[seat]) for tiles in hand.ruled_out_by(move))
        assert set(before.view(seat).dealt_to_nobody).isdisjoint(chain(*hand.dealt))
        assert sum(odds.values()) == pytest.approx(0 if outcome is None else 1)
        if move.draws:
            assert move.hides_a_tile and outcome in odds
        elif outcome is not None:
            assert tuple(sorted(outcome)) in odds and len(outcome) <= match.options.most_dice


@pytest.mark.slow
@quick(40)
@given(st.data())
def test_a_match_ends_and_its_record_reads_back(game, data):
    *_, match = islice(random_play(any_match(data, game)), 100_000)
    assert match.over
    options, scoring, rules = match.options, match.scoring, GAMES[game].hand
    assert match.winners and all(scoring.lead(match.scores, seat) >= 0 for seat in match.winners)
    assert all(set(options.side_of(seat)) <= set(match.winners) for seat in match.winners)
    points = [hand["points"] for hand in match.summary()["hands"]]
    assert match.scores == reduce(scoring.banked, points, (0,) * options.players)
    for hand in match.finished:
        assert max(map(abs, hand.points)) <= rules.most_points(options)
        assert len(hand.events) <= rules.most_moves(options)
    assert bonepile.loads(bonepile.dumps(match)) == match
    with pytest.raises(bonepile.IllegalMove, match="the match is over"):
        match.play(rules.every_move(options)[0])


@pytest.mark.slow
@quick(60)
@given(st.data())
def test_a_record_may_stop_anywhere_and_be_played_on(game, data):
    seed = data.draw(seeds)
    match = some_position(game, data.draw(options(game)), seed)
    loaded = bonepile.loads(bonepile.dumps(match))
    assert loaded == match
    assert bonepile.dumps(loaded) == bonepile.dumps(match)
    assert list(islice(random_play(loaded.resume(seed)), 30)) == list(
        islice(random_play(match), 30)
    )


@pytest.mark.slow
@quick(80)
@given(st.data())
def test_a_view_is_unchanged_when_hidden_tiles_are_reshuffled(game, data):
    match = some_position(game, data.draw(options(game)), data.draw(seeds))
    for seat in (None, *range(match.options.players)):
        other = reshuffled(match, seat)
        assert other.view(seat) == match.view(seat)
        assert str(other.view(seat)) == str(match.view(seat))
        assert other.view(seat).table_data() == match.view(seat).table_data()
    assert str(reshuffled(match, None)) == str(match)
    assert bonepile.dumps(reshuffled(match, None), public=True) == bonepile.dumps(
        match, public=True
    )


def test_reshuffling_does_change_the_other_hands(game):
    match = bonepile.new_match(game, seed=1)
    assert reshuffled(match, 0).view(1) != match.view(1)


@pytest.mark.slow
@quick(40)
@given(st.data())
def test_exactly_the_listed_moves_are_accepted(game, data):
    match = some_position(game, data.draw(options(game)), data.draw(seeds))
    view = match.view(match.to_move)
    tiles = {*view.hand, Tile(0, 0), Tile(1, 0)}
    tries = {
        str(move)
        for other in GAMES.values()
        for move in other.hand.every_move(
            match.options if other.name == game else other.options.settle({})
        )
        if tiles.issuperset(move.named_tiles)
    }
    tries |= {re.sub(r"\d+", number, text) for text in tries for number in ("0", "5", "13")}
    accepted = set()
    for text in tries:
        try:
            accepted.add(match.play_without_dealing(text).all_hands()[-1].events.last.move)
        except bonepile.IllegalMove as refusal:
            assert refusal.code != "refused"
    assert accepted == set(view.legal_moves)
    assert all(match.play(str(move)) == match.play(move) for move in view.legal_moves)
    assert not match.view((match.to_move + 1) % match.options.players).legal_moves


def test_a_seed_deals_hand_three_alike_whatever_was_played_before(game):
    def third_deal(play_seed):
        positions = random_play(bonepile.new_match(game, seed=5, hands=3), play_seed)
        return next(match.hand.dealt for match in positions if len(match.finished) == 2)

    assert third_deal(1) == third_deal(2)


def test_without_a_seed_deals_differ(game):
    assert bonepile.new_match(game).view(0).hand != bonepile.new_match(game, set=12).view(0).hand
    assert len({bonepile.new_match(game).view(0).hand for _ in range(5)}) > 1


def test_one_seed_gives_one_record_under_any_hash_seed(game):
    program = f"""
import bonepile
match = bonepile.new_match({game!r}, hands=2, seed=9)
bots = [bonepile.bot(name, seed=1) for name in ("club", "greedy", "random") * 3]
while not match.over:
    match = match.play(bots[match.to_move].choose(match.view(match.to_move)))
print(bonepile.dumps(match))
"""
    records = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in ("0", "1", "77")
    }
    assert len(records) == 1


def test_the_length_survives_the_next_hand_and_a_reload(game):
    rules = GAMES[game].options
    for length in rules.lengths:
        longest = max(rules.declared()[length].spellings.values())
        positions = random_play(bonepile.new_match(game, seed=2, **{length: longest}))
        second_hand = next(match for match in positions if match.finished)
        assert getattr(bonepile.loads(bonepile.dumps(second_hand)).options, length) == longest


def test_a_loaded_match_waits_between_hands(game):
    positions = random_play(bonepile.new_match(game, seed=2, hands=2))
    match = bonepile.loads(bonepile.dumps(next(m for m in positions if m.finished), public=True))
    assert (match.to_move, match.over, match.view(0).legal_moves) == (None, False, ())
    with pytest.raises(bonepile.IllegalMove, match="resume"):
        match.play(match.finished[0].events[0].move)
    assert match.resume(seed=1).view(0).hand_number == 2


def test_values_print_draw_themselves_and_pickle(game):
    match = some_position(game, {"names": ["<Ada> & \x1b[2J"]}, seed=3)
    undealt = bonepile.loads(f"bonepile 1\ngame: {game}")
    for value in (match, match.view(0), match.view(0).hand[0], undealt, undealt.view(0)):
        assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")
        assert max(map(len, str(value).splitlines())) < 80
        assert "\x1b" not in str(value) + repr(value)
        assert pickle.loads(pickle.dumps(value)) == value
    assert json.loads(json.dumps(match.summary())) == match.summary()
