import pytest

import bonepile
from bonepile.rules.chance import Chance
from bonepile.rules.tiles import Tile
from tests.support import dealt, random_play


def train(*hands, moves="", **headers):
    return dealt("train", *hands, moves=moves, **{"set": 6, "opening": "single", **headers})


def legal(match):
    return match.summary()["legal"]


def layout(match):
    return match.view(None).layout


def last_said(match):
    return str(match.view(None).log()[-1])


@pytest.mark.parametrize(
    ("highest", "tiles"),
    [(12, [15, 15, 15, 12, 12, 10, 10]), (9, [10, 10, 10, 7, 7, 6, 6]), (6, [7, 5, 5, 3, 3, 3, 3])],
)
def test_the_usual_deal_and_length(highest, tiles):
    options = [bonepile.new_match("train", set=highest, players=n).options for n in range(2, 9)]
    assert [each.tiles for each in options] == tiles
    assert {each.hands for each in options} == {highest + 1}


def test_the_deal_must_fit_without_the_engine_and_there_is_no_target():
    with pytest.raises(bonepile.OptionError, match=r"28 tiles.*27.*at most 6"):
        bonepile.new_match("train", set=6, tiles=7)
    with pytest.raises(bonepile.OptionError, match="target"):
        bonepile.new_match("train", target=100)


def test_each_hand_skips_its_engine_in_the_whole_shuffle_and_the_next_seat_starts():
    start = bonepile.new_match("train", seed=5, players=3, set=6, tiles=2, hands=9, first=2)
    *_, match = random_play(start)
    for hand, engine in zip(match.finished, [6, 5, 4, 3, 2, 1, 0, 6, 5], strict=True):
        order = [t for t in Chance.from_seed(5).shuffle(hand.number, 6) if t != (engine, engine)]
        drawn = [event.outcome for event in hand.events if event.outcome]
        assert [set(tiles) for tiles in hand.dealt] == [set(order[n : n + 2]) for n in (0, 2, 4)]
        assert drawn == order[6 : 6 + len(drawn)]
        assert hand.events[0].seat == (hand.number + 1) % 3


def test_a_record_may_neither_deal_nor_draw_the_engine():
    with pytest.raises(bonepile.RecordError, match="6-6"):
        train("6-6 1-0", "2-1 3-1")
    with pytest.raises(bonepile.RecordError, match="6-6 cannot be drawn"):
        train("2-2 1-0", "2-1 3-1", moves="A draw = 6-6")


def test_a_pass_marks_the_train_and_only_its_owner_takes_the_marker_off():
    match = train("2-1 3-1 4-1", "6-2 6-3 5-5", moves="A draw = 0-0; A pass")
    assert last_said(match) == "A passes. A's train gets a marker."
    match = match.play("play 6-2 A")
    assert match.view(None).marked == (0,)
    match = match.play("play 2-1 A")
    assert match.view(None).marked == ()
    assert last_said(match) == "A plays 2-1 on their own train. A's marker comes off."


def test_an_open_double_is_all_that_anyone_may_play_on():
    moves = "A play 6-3 A; B play 6-2 B; C play 6-1 C; A play 3-3 A; A draw = 0-0; A pass"
    match = train("6-3 3-3 6-0", "6-2 2-1 6-4", "6-1 3-1 6-5", moves=moves)
    assert legal(match) == ["draw"]
    with pytest.raises(bonepile.IllegalMove, match="3-3 is open on train A"):
        match.play("play 2-1 B")
    match = bonepile.loads(bonepile.dumps(match) + "B draw = 5-5\nB pass")
    assert legal(match) == ["play 3-1 A"]
    assert str(match.view(2).task) == "cover 3-3"


def test_covering_a_double_on_an_unmarked_train_changes_no_marker():
    moves = "A play 6-3 A; A play 3-3 A; A stop; B draw = 0-0; B pass; A draw = 5-5; A pass"
    marked = train("6-3 3-3 2-0", "3-1 2-1 5-4", moves=moves, opening="long")
    assert layout(marked.play("play 3-1 A")).marked == (0, 1)
    moves = "A draw = 0-0; A pass; B play 6-3 B; B play 3-3 B; B stop"
    covered = train("3-1 2-1 5-4", "6-3 3-3 2-0", moves=moves, opening="long").play("play 3-1 B")
    assert layout(covered).marked == (0,)
    assert [arm.name for arm in layout(covered).open_to(0)] == ["A", "mexican"]


def test_a_dead_double_binds_nobody_but_earns_its_play():
    own, other = "6-1 1-2 2-3 3-1 1-4 4-5 5-1", "6-0 0-1 1-1 6-4 6-3 4-4 2-2 5-5"
    moves = [*(f"A play {tile}" for tile in own.split()), "A stop", "B play 6-0", "B play 0-1"]
    moves += ["B stop", "A play 6-2 mexican"]
    match = train(f"{own} 6-2 6-5", f"{other} 0-0", moves=";".join(moves), opening="long")
    match = match.play("play 1-1 B")
    assert last_said(match).endswith("No tile is left to cover it, so nobody has to.")
    assert legal(match) == ["play 2-2 mexican"]
    assert not layout(match).open_doubles


def test_doubles_left_by_first_turns_bind_in_the_order_laid():
    moves = "A play 6-3 A; A play 3-3 A; A stop; B play 6-2 B; B play 2-2 B; B stop"
    match = train("6-3 3-3 3-0 2-1", "6-2 2-2 2-0 0-0", moves=moves, opening="long")
    assert legal(match) == ["play 3-0 A"]
    view = match.view(0)
    assert (view.engine, view.ends, view.open_doubles) == (6, (3, 2, 6), ("A", "B"))
    assert view.trains == {"A": ((6, 3), (3, 3)), "B": ((6, 2), (2, 2)), "mexican": ()}
    assert legal(match.play("play 3-0")) == ["play 2-0 B"]


def test_with_anywhere_the_extra_plays_are_free_and_the_doubles_bind_afterwards():
    hands = "6-3 3-3 2-2 6-0 5-4", "6-2 3-1 2-1 1-0 5-5"
    moves = "A play 6-3 A; B play 6-2 mexican; A play 3-3 A"
    assert legal(train(*hands, moves=moves)) == ["draw"]
    free = train(
        *hands, moves=f"{moves}; A play 2-2 mexican; A draw = 4-4; A pass", doubles="anywhere"
    )
    assert legal(free) == ["play 3-1 A"]


def test_a_long_turn_is_on_ones_own_train_and_ends_only_with_stop():
    match = train("6-3 6-2 5-5", "2-1 1-0 4-4", opening="long")
    assert legal(match) == ["play 6-3 A", "play 6-2 A"]
    for move, reason in ("stop", "has a tile"), ("play 6-3 mexican", "your own train"):
        with pytest.raises(bonepile.IllegalMove, match=reason):
            match.play(move)
    match = match.play("play 6-3")
    assert legal(match) == ["stop"]
    with pytest.raises(bonepile.IllegalMove, match='"stop"'):
        match.play("draw")
    match = bonepile.loads(bonepile.dumps(match) + "A stop\nB draw = 6-1\nB play 6-1")
    assert legal(match) == ["play 2-1 B", "play 1-0 B", "stop"]


def test_everyone_has_a_first_turn_so_several_can_go_out():
    moves = "A play 6-3; A play 3-1; B play 6-2; B play 2-2"
    match = train("6-3 3-1", "6-2 2-2", "6-5 0-0", moves=moves, opening="long", blank=25, hands=1)
    assert match.to_move == 2
    match = match.play("play 6-5").play("stop")
    assert match.summary()["hands"] == [{"end": "out", "points": [0, 0, 25]}]
    assert match.winners == (0, 1)
    (hand,) = match.finished
    said = [hand.headline(match.names), *hand.explain(match.names)]
    assert list(map(str, said)) == ["A and B went out", "C adds 0 + 25 for the double blank = 25."]


def test_a_hand_is_blocked_only_when_no_tile_fits_any_train_marked_or_not():
    seen = set()
    for seed in range(60):
        start = bonepile.new_match("train", seed=seed, players=3, set=6, tiles=9, hands=1)
        for match in random_play(start, seed):
            hand = match.hand or match.finished.last
            if all(hand.held) and not hand.layout.starting:
                held = [(seat, tile) for seat, tiles in enumerate(hand.held) for tile in tiles]
                fits = any(number in tile for _, tile in held for number in hand.layout.numbers)
                assert (hand.ending == "blocked") == (not fits)
                playable = any(a.number in t for s, t in held for a in hand.layout.open_to(s))
                seen.add((fits, playable))
    assert seen == {(True, True), (True, False), (False, False)}


def test_the_lowest_total_wins_and_is_rewarded():
    match = train("6-3 3-3", "6-2 5-5", moves="A play 6-3 A; B play 6-2 B; A play 3-3", hands=1)
    assert (match.scores, match.winners) == ((0, 10), (0,))
    assert match.scoring.net(match.scores) == [10, -10]
    assert Tile(6, 6) not in match.view(0).unseen


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play 6-2", "more than one train: say B or mexican"),
        ("play 3-1 A", "train A has no marker"),
        ("play 3-1 mexican", "the Mexican train, which needs 6"),
        ("play 3-1", "you need 6"),
        ("play 6-2 C", '"c" is not a train'),
        ("stop", "only a long first turn"),
    ],
)
def test_a_refusal_names_its_cause(move, reason):
    with pytest.raises(bonepile.IllegalMove, match=reason):
        train("6-3 5-5", "6-2 3-1", moves="A play 6-3 A").play(move)
