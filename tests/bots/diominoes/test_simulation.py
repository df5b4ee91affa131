import numpy as np
import pytest

import bonepile
from bonepile.bots.diominoes.simulation import LEVELS, play_hands
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.errors import OptionError
from tests.bots.diominoes.positions import EVERY_DEAL

pytestmark = pytest.mark.slow


def python_hand(level, seed, options):
    match, bot = bonepile.new_match("diominoes", seed=seed, **options), bonepile.bot(level, seed)
    while match.hand:
        legal = match.hand.legal_moves()
        move = legal[0] if len(legal) == 1 else bot.choose(match.view(match.to_move))
        match = match.play_without_dealing(move)
    hand = match.finished.last
    return [*hand.points, len(hand.events), hand.ending == "out", hand.ending == "target"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "tiles": 4, "first": 1},
        {"players": 2, "set": 9, "tiles": 5, "target": 10, "first": 0},
    ],
    ids=str,
)
def test_kernel_bots_play_as_the_python_bots_do(level, options):
    batch = play_hands(DiominoesOptions.settle(options), level, 1, 50_000)
    endings = [batch.ending == batch.endings.index(name) for name in ("out", "target")]
    compiled = np.column_stack([batch.points, batch.moves, *endings])
    plain = np.array([python_hand(level, seed, options) for seed in range(400)])
    assert (abs(plain.mean(0) - compiled.mean(0)) <= 4 * compiled.std(0) / 400**0.5).all()
    assert (batch.opener == options["first"]).all()


def test_every_deal_plays_out_with_possible_points():
    for deal in EVERY_DEAL:
        batch = play_hands(DiominoesOptions.settle(deal), "random", 2, 20)
        most = 4 * deal["tiles"] + (deal["players"] - 1) * deal["tiles"]
        assert batch.points.shape == (20, deal["players"])
        assert 0 <= batch.points.min() <= batch.points.max() <= most


def test_a_batch_depends_on_its_arguments_alone():
    options = DiominoesOptions.settle({})
    first, other, again = (play_hands(options, "random", s, 99) for s in (2**63, 1, 2**63))
    assert np.array_equal(first.points, again.points)
    assert not np.array_equal(first.points, other.points)
    assert play_hands(options, "greedy", 1, 0).points.shape == (0, 4)


def test_a_level_without_a_kernel_is_refused():
    with pytest.raises(OptionError, match="expert"):
        play_hands(DiominoesOptions.settle({}), "expert", 1, 1)
