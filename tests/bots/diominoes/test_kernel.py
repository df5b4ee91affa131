"""The kernel and the rules, in lockstep."""

import random

import numpy as np
import pytest

import bonepile
from bonepile.bots.diominoes import kernel, odds
from bonepile.bots.diominoes.positions import position_of_hand, position_of_view
from bonepile.rules.diominoes.moves import PASS, STOP, Lay, Scrap, Throw
from bonepile.rules.diominoes.totals import chance_of, totals_covered
from bonepile.rules.tiles import full_set, in_order
from tests.bots.diominoes.positions import EVERY_DEAL, SOME_OPTIONS, random_play, recorded

TILES = full_set(12)


def bits(mask):
    return [bit for bit in range(63) if mask >> bit & 1]


def tiles_in(position, seat, slots):
    return in_order(TILES[position.tiles[seat, slot]] for slot in bits(slots))


def kernel_lays(position, seat, total):
    slots = bits(kernel.layable(position, seat, total))
    if len(bits(position.held[seat])) == 1:
        return {tiles_in(position, seat, 1 << slot) for slot in slots}
    partners = {slot: bits(kernel.partners(position, seat, slot, total)) for slot in slots}
    assert all(partners.values())
    return {tiles_in(position, seat, 1 << a | 1 << b) for a in slots for b in partners[a]}


def assert_same(position, hand):
    seats = range(hand.options.players)
    assert tuple(tiles_in(position, seat, position.held[seat]) for seat in seats) == hand.held
    assert tuple(position.points[seats]) == hand.points
    assert dict(enumerate(kernel.ENDINGS)).get(position.ending) == hand.ending
    if hand.ending is None:
        state = position.thrower, position.run, position.misses
        assert state == (hand.thrower, hand.run, hand.misses)


def play_hand_in_lockstep(match, pick):
    hand = match.hand
    position = position_of_hand(hand)[0][0]
    while hand.ending is None:
        seat, legal = hand.to_move, hand.legal_moves()
        if hand.phase == "answer":
            lays = {move.tiles for move in legal if isinstance(move, Lay)}
            assert kernel_lays(position, seat, hand.total) == lays
        move, outcome = pick(hand, legal)
        hand = hand.after(move, outcome or hand.outcome(move, match.chance))
        match move:
            case Scrap(tile) | Lay([tile]):
                position.answers[seat] = list(position.tiles[seat]).index(kernel.TILE_INDEX[tile])
        if move == PASS:
            position.answers[seat] = kernel.PASSED
        if hand.phase == "throw" or hand.ending:
            (kernel.stop if move == STOP else kernel.settle)(position)
            assert_same(position, hand)
    return hand.ending


@pytest.mark.slow
def test_kernel_follows_the_rules_with_every_deal_and_length():
    rng, endings = random.Random(0), set()
    for seed, deal in enumerate(EVERY_DEAL):
        length = rng.choice([{"target": rng.randint(1, 40)}, {"hands": 1}, {"rounds": 1}])
        match = bonepile.new_match("diominoes", seed=seed, **deal, **length)
        endings.add(play_hand_in_lockstep(match, lambda _, legal: (rng.choice(legal), None)))
    assert endings == {"out", "last-tiles", "target"}


@pytest.mark.slow
def test_earlier_hands_count_towards_the_target():
    rng, endings = random.Random(1), []
    for seed in range(10):
        for match in random_play(seed, players=2, tiles=4, target=25):
            if match.finished and not match.hand.events:
                ending = play_hand_in_lockstep(match, lambda _, legal: (rng.choice(legal), None))
                endings.append(ending)
    assert "target" in endings


@pytest.mark.slow
def test_kernel_stalls_on_the_same_throw():
    def miss(hand, legal):
        return (Throw(2), (6, 6)) if hand.phase == "throw" else (PASS, None)

    assert play_hand_in_lockstep(recorded("A deal 1-0 2-0", "B deal 1-1 2-1"), miss) == "stalled"


@pytest.mark.parametrize("options", SOME_OPTIONS, ids=str)
def test_a_table_in_mid_throw_is_the_table_before_the_throw(options):
    for match in random_play(3, **options):
        hand, seat = match.hand, match.to_move
        if hand.phase == "throw":
            before = hand
        failed = dict(hand.answers).get(hand.thrower, True) is None and hand.phase != "throw"
        known, seen = position_of_hand(hand)[0][0], position_of_view(match.view(seat), seat)[0]
        for position in (known, seen):
            assert tuple(position.points[: len(hand.points)]) == before.points
            assert tuple(position.scores_before[: len(hand.points)]) == match.banked
            assert position.run == (0 if failed else before.run)
            assert tiles_in(position, seat, position.held[seat]) == before.held[seat]
        for other, tiles in enumerate(before.held):
            assert tiles_in(known, other, known["held"][other]) == tiles


@pytest.mark.slow
@pytest.mark.parametrize("options", SOME_OPTIONS, ids=str)
def test_odds_are_exact(options):
    for match in random_play(4, **options):
        if match.hand.phase == "throw":
            position, seat = position_of_hand(match.hand)[0][0], match.to_move
            packed = odds.hand_odds(position, seat, position.held[seat])
            totals = totals_covered(match.hand.held[seat])
            for dice in range(1, 5):
                assert odds.chance(packed, dice) == pytest.approx(float(chance_of(totals, dice)))


@pytest.mark.slow
def test_a_deal_is_even_and_repeats_no_tile():
    position = kernel.new_positions(bonepile.new_match("diominoes", players=3).options)[0]
    pool, state, dealt_to_last = np.arange(28, dtype=np.int8), 5, np.zeros(28)
    for _ in range(4000):
        state = kernel.deal(position, pool, state)
        assert len(set(position.tiles[:3, :7].flat)) == 21
        dealt_to_last[position.tiles[2, :7]] += 1
    assert dealt_to_last / 4000 == pytest.approx(0.25, abs=0.03)
