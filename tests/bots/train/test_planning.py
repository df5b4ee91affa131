"""The planner of the longest train, beside a search that tries everything."""

from itertools import pairwise
from random import Random

import pytest

from bonepile.bots.train import planning
from bonepile.bots.train.planning import plan_train, spare_tiles
from bonepile.rules.tiles import Tile, full_set, read_tile, without
from bonepile.rules.train.options import TrainOptions

USUAL, COSTLY_BLANK = TrainOptions.settle({}), TrainOptions.settle({"blank": 50})


def tiles_of(text):
    return tuple(map(read_tile, text.split()))


def best_of_all(tiles, number, options):
    best = 0, 0
    for tile in tiles:
        if number in tile:
            length, cost = best_of_all(without(tiles, tile), tile.other_end(number), options)
            best = max(best, (length + 1, cost + options.cost(tile)))
    return best


def measured(train, tiles, number, options=USUAL):
    """Its length and cost, if it is a train of those tiles."""
    used = [Tile(*ends) for ends in train]
    assert all(one[1] == other[0] for one, other in pairwise([(number, number), *train]))
    assert len(set(used) & set(tiles)) == len(used)
    return len(used), options.cost_of(used)


@pytest.mark.parametrize(("highest", "count"), [(12, 15), (9, 12), (6, 9)])
def test_the_plan_of_an_ordinary_hand_is_the_longest_and_then_the_costliest(highest, count):
    random = Random(highest)
    for options in (USUAL, COSTLY_BLANK) * 20:
        tiles, number = tuple(random.sample(full_set(highest), count)), random.randint(0, highest)
        train = plan_train(tiles, number, options)
        assert measured(train, tiles, number, options) == best_of_all(tiles, number, options)
        assert plan_train(reversed(tiles), number, options) == train


def test_a_double_goes_in_when_its_number_first_comes_up():
    train = plan_train(tiles_of("12-5 5-3 3-1 5-1 5-5"), 12, USUAL)
    assert train[:2] == ((12, 5), (5, 5))
    assert len(train) == 5


def test_of_two_equal_trains_it_takes_the_one_that_does_not_end_on_a_double():
    tiles = tiles_of("12-4 4-4 12-2 8-2")
    assert plan_train(tiles, 12, USUAL) == ((12, 2), (2, 8))
    assert spare_tiles(tiles, plan_train(tiles, 12, USUAL)) == tiles[:2]


@pytest.mark.parametrize("tiles", [(), tiles_of("3-1"), full_set(11)])
def test_tiles_that_cannot_start_make_no_train(tiles):
    assert plan_train(tiles, 12, USUAL) == ()


def test_the_method_for_large_hands_seldom_loses_a_tile(monkeypatch):
    random = Random(1)
    hands = [random.sample(full_set(9), 17) for _ in range(40)]
    exact = sum(len(plan_train(tiles, 9, USUAL)) for tiles in hands)
    monkeypatch.setattr(planning, "_MOST_TILES", 3)
    rough = sum(measured(plan_train(tiles, 9, USUAL), tiles, 9)[0] for tiles in hands)
    assert exact - 4 <= rough <= exact


@pytest.mark.parametrize("count", [25, 30, 45, 90])
def test_a_very_large_hand_gets_a_train_that_cannot_be_extended(count):
    for seed in range(3):
        tiles = Random(seed).sample(full_set(12)[:-1], count)
        train = plan_train(tiles, 7, USUAL)
        assert measured(train, tiles, 7)[0] >= count - 7
        assert not any(train[-1][1] in tile for tile in spare_tiles(tiles, train))


def test_the_exact_search_gives_way_when_its_work_runs_out(monkeypatch):
    tiles = full_set(4)
    exact = measured(plan_train(tiles, 4, USUAL), tiles, 4)
    monkeypatch.setattr(planning, "MOST_POSITIONS", 50)
    with pytest.raises(planning._TooManyPositions):
        planning._Graph(tiles, USUAL).best_train(4)
    assert measured(plan_train(tiles, 4, USUAL), tiles, 4) == exact
