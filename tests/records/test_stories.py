"""Records with `?`: true stories are read, and false ones are refused at the right move."""

import random
from contextlib import suppress
from itertools import combinations, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bonepile
from bonepile.records import load_view
from bonepile.records.stories import search
from bonepile.rules.games import GAMES
from bonepile.rules.tiles import full_set
from tests.envs.rule_sets import RULE_SETS
from tests.records.stories import with_unknowns
from tests.records.test_reading import FORGIVEN
from tests.support import options, quick, random_play, seeds, some_position
from tests.test_docs import blocks

TIGHT = [
    ("diominoes", {"players": 8, "tiles": 11, "hands": 1}),
    ("train", {"players": 8, "hands": 1}),
    ("partners", {"style": "cuban", "hands": 2}),
]


def story(game, hand, moves, **headers):
    """Seat A's tiles are given, and no others. The first move is on line 11."""
    tiles, players = len(hand.split()), headers.setdefault("players", 2)
    lines = ["bonepile 1", f"game: {game}", f"tiles: {tiles}"]
    lines += [f"{key}: {value}" for key, value in headers.items()]
    lines += ["hand", f"A deal {hand}"]
    lines += [f"{seat} deal {'? ' * tiles}" for seat in "BCD"[: players - 1]]
    return "\n".join([*lines, *[""] * (10 - len(lines)), *moves.split(";")])


def refusal(record):
    with pytest.raises(bonepile.RecordError) as raised:
        load_view(record)
    assert raised.value.message.say("es") != str(raised.value)
    return raised.value.line, raised.value.reason


@pytest.mark.parametrize(("game", "chosen"), RULE_SETS + TIGHT)
def test_a_true_story_gives_the_view_of_the_whole_record(game, chosen):
    """A hint depends on nothing but the view."""
    rng, start = random.Random(1), bonepile.new_match(game, seed=1, **chosen)
    positions = [match for match in islice(random_play(start, 1), 400) if not match.over]
    for match in (start, *rng.sample(positions, min(3, len(positions))), positions[-1]):
        view, seat = match.view(match.to_move), match.to_move
        assert load_view(bonepile.dumps(match)) == view
        assert load_view(with_unknowns(match, seat)) == view
        assert load_view(with_unknowns(match, seat, rng)) == view


@pytest.mark.parametrize("game", GAMES)
@quick(12)
@given(st.data(), seeds)
def test_a_true_story_is_read_under_any_options(game, data, seed):
    match = some_position(game, data.draw(options(game)), seed)
    assert load_view(with_unknowns(match, match.to_move)) == match.view(match.to_move)


FORGIVING = story("draw", "6-6 6-2 3-0", "A play 6-6;B draw = ?;B play 6-3 right")


@pytest.mark.parametrize("change", FORGIVEN.values(), ids=FORGIVEN)
def test_reading_forgives_as_ever(change):
    assert load_view(change(FORGIVING)) == load_view(FORGIVING)


def test_a_title_is_no_header_and_no_hand():
    assert load_view(f"Scores: Friday\nHand 3\n{FORGIVING}") == load_view(FORGIVING)


BLOCK = {"drawing": "none"}
OPENED = "A play 4-4;B play 4-2 right;A play 4-1 left"


@pytest.mark.parametrize(
    ("record", "line", "reason"),
    [
        (
            story(
                "draw", "4-4 4-1 2-2 0-0", f"{OPENED};B pass;A play 2-2;B play 3-1;A dance", **BLOCK
            ),
            16,
            "B passed on 2 and 1 at line 14, and has drawn nothing since, so cannot hold 3-1",
        ),
        (
            story(
                "draw",
                "6-6 6-1 2-2",
                "A play 6-6;B draw = ?;B play 6-3;A play 6-1 left;B play 1-0;"
                "A draw = 5-5;A draw = 3-3;A play 3-3;B play 6-3",
                drawing="needed",
            ),
            19,
            "6-3 was already used at line 13",
        ),
        (
            story(
                "fives",
                "6-6 6-1 6-2 0-0",
                "A play 6-6;B draw = ?;B play 6-3;A play 6-1 left;B play 6-4 up",
            ),
            15,
            "B had to draw on 6 at line 12, and no tile drawn since can be 6-4",
        ),
        (
            story(
                "partners",
                "6-6 6-1 0-0",
                "A play 6-6;B pass;C play 6-5;D play 5-3;A play 6-1;B play 6-3",
                players=4,
            ),
            16,
            "B passed on 6 at line 12, so cannot hold 6-3",
        ),
        (story("draw", "6-6 1-0", "B play 5-5"), 11, "A was dealt 6-6, which opens before 5-5"),
        (story("draw", "6-6 1-0", "B pass"), 11, "the hand has to open with a tile"),
        (
            story("draw", "6-6 1-0", "B pass", lead="rotate", first="B"),
            11,
            "has to open with a tile",
        ),
        (story("draw", "6-6 1-0", "B play 5-5", lead="rotate"), 11, "it is A's turn, not B's"),
        (story("draw", "6-6 1-0", "A play 5-5"), 11, "A was dealt 6-6"),
        (story("draw", "3-3 1-0", "B play 5-5 left"), 11, "the line has no ends yet"),
        (
            story("partners", "1-0 2-0 3-0 4-0 5-0 6-0 2-1", "B play 5-5", players=4),
            11,
            "a tile that opens before 5-5 must have been dealt",
        ),
        (
            story("draw", "4-4 6-4 1-0", "A play 4-4;B play 5-4;A play 6-4;B play 6-6"),
            14,
            "the hand opened with 4-4, so nobody was dealt 6-6, and B has drawn nothing",
        ),
        (story("draw", "6-6 6-1", "A play 6-6;B play 6-1"), 12, "A had 6-1 in the deal"),
        (story("draw", "6-6 6-1", "A play 6-6;B play 5-1"), 12, "5-1 does not fit"),
        (story("draw", "6-6 6-1", "A play 6-6;B play 9-6"), 12, "not in the double-6 set"),
        (story("draw", "6-6 6-1", "A play 6-6;B pass"), 12, "while there are tiles to draw"),
        (
            story("draw", "6-6 6-1", "A play 6-6;B play 6-2;A draw = 6-2"),
            13,
            "already used at line 12",
        ),
        (
            story("draw", "6-6 1-0", "A play 6-6;B pass", **BLOCK),
            12,
            "would already have been blocked",
        ),
        (
            story("draw", "6-6 6-1", "A play 6-6;B play 6-2;A play 6-1;B pass"),
            14,
            "ended at line 13",
        ),
        (
            story(
                "draw",
                "6-6 6-1 6-2 6-3 6-4 6-5 6-0 0-0 1-1 2-2 3-3 4-4 5-5 1-0",
                "A play 6-6;B pass;A play 6-5;B pass",
            ),
            14,
            "however the unseen tiles lie, B holds a tile with 6 or 5",
        ),
        (
            story("train", "6-1 1-0", "A play 6-1 A;B play 6-6 B", set=6, opening="single"),
            12,
            "6-6 is set aside",
        ),
        (
            story(
                "diominoes",
                "0-0 1-1 1-0",
                "B throw 2 = 3+4;B pass;A pass;A throw 2 = 6+6;A pass;B lay 3-6 6-4",
                first="B",
            ),
            16,
            "B could not make 7 at line 12, which 6-3 and 6-4 would have made",
        ),
        (
            story(
                "diominoes",
                "0-0 1-1 1-0",
                "B throw 2 = 6+6;B lay 3-6 6-4;A pass;B scrap ?;B throw 2 = 6+6;B lay 3-6 6-4",
                first="B",
            ),
            16,
            "B gave up one of 6-4 and 6-3 at line 14, so cannot have kept both",
        ),
        (
            story(
                "diominoes",
                "0-0 1-1 1-0",
                "B throw 2 = 3+4;B pass;A pass;A throw 2 = 6+6;A pass;B lay 3-6 6-2",
                first="B",
            ).replace("? ? ?", "4-4 ? ?"),
            16,
            "B could not make 7 at line 12 while holding 4-4, so cannot have held 6-3 too",
        ),
        (story("diominoes", "6-0 6-1 1-0", "A throw 2 = 6+6;A pass"), 12, "the thrower must"),
        (
            story("diominoes", "6-0 6-1 1-0", "A throw 2 = 6+6;A lay 6-0 6-1;B scrap ?"),
            13,
            "first make 12",
        ),
    ],
)
def test_the_first_impossible_move_is_refused_with_its_cause(record, line, reason):
    found_line, found = refusal(record)
    assert "is impossible" in found
    assert reason in found
    assert found_line == line


def is_possible(hand, moves, headers):
    """By trying every pair of tiles for B in the ordinary reader."""
    unseen = [str(tile) for tile in full_set(6) if str(tile) not in hand.split()]
    record = story("draw", hand, ";".join(moves), **headers)
    for tiles in combinations(unseen, 2):
        with suppress(bonepile.RecordError):
            return bool(bonepile.loads(record.replace("? ?", " ".join(tiles))))
    return False


def test_the_search_agrees_with_trying_every_deal():
    rng, verdicts = random.Random(3), []
    for seed in range(12):
        match = bonepile.new_match("draw", seed=seed, tiles=2)
        hand = " ".join(map(str, match.view(0).hand))
        tile = rng.choice([each for each in full_set(6) if match.view(0).hand[0].high in each])
        told = [f"A play {hand.split()[0]}", rng.choice(["B pass", f"B play {tile} left"])]
        try:
            is_read = bool(load_view(story("draw", hand, ";".join(told), **BLOCK)))
        except bonepile.RecordError as error:
            is_read = "impossible" not in error.reason
        verdicts.append(is_read)
        assert is_read == is_possible(hand, told, BLOCK), told
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize(
    ("record", "line", "reason"),
    [
        (story("draw", "6-6 1-0", "A play 6-6"), 7, "it is B's turn, and B knows these tiles"),
        (story("draw", "6-6 1-0", "A play 6-6;B play 6-1;A draw = ?"), 13, "it is A's turn"),
        (story("draw", "6-6 1-0", "A play 6-6;B play ? left"), 12, "everyone sees the tiles"),
        (story("draw", "6-6 1-0", "A play 6-6;C pass"), 12, "there is no seat C"),
        (story("draw", "6-6 1-0", "A play 6-6;B play 6-1;A play 1-0"), 13, "nobody to advise"),
        (story("draw", "6-6 1-0", "A play 6-6;hand"), 7, "a finished hand is open to everyone"),
        (story("partners", "1-0 2-0 3-0 4-0 5-0 6-0 2-1", "", players=4), 6, "has to open"),
        (story("draw", "6-6 1-0", "").replace("? ?", "?"), 7, "B is dealt 1 tile, not 2"),
        (story("draw", "6-6 1-0", "").replace("? ?", "??"), 7, "with spaces between"),
        (story("draw", "6-6 1-0", "").replace("? ?", "?-? ?-?"), 7, 'one "?" for each'),
        (story("draw", "6-6 1-0", "A play 6-6;B draw"), 12, 'write "draw = ?" if you did not'),
        (story("draw", "6-6 1-0", "", scores="many"), 4, "takes whole numbers"),
        (story("draw", "6-6 1-0", "", scores="100 0"), 4, "the match is already over"),
        (story("draw", "6-6 1-0", "A pass;" * 5001), 5011, "limit of 5000 moves"),
        (FORGIVING + " " * 1_000_000, 1, "limit of 1 MB"),
        ("bonepile 1\ngame: draw", 2, "no hand is dealt"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_other_faults_are_named(record, line, reason):
    found_line, found = refusal(record)
    assert reason in found
    assert found_line == line


def test_a_search_that_runs_out_does_not_call_the_story_impossible(monkeypatch):
    monkeypatch.setattr(search, "MOST_SEARCH_STEPS", 5)
    _, reason = refusal(FORGIVING)
    assert "may or may not be possible" in reason
    assert "is impossible" not in reason


@pytest.mark.parametrize("line", ["B deal ? ? ?", "B draw = ?"])
def test_other_readers_point_to_analyse(line):
    whole = FORGIVING if "deal" in line else FORGIVING.replace("? ? ?", "6-3 1-1 0-0")
    with pytest.raises(bonepile.RecordError, match="bonepile analyse") as raised:
        bonepile.loads(whole)
    assert whole.splitlines()[raised.value.line - 1].strip() == line


def test_headers_stand_for_the_earlier_hands():
    hand = "1-0 2-0 3-0 4-0 5-0 6-0 2-1"
    record = story("partners", hand, "D play 3-1", played=2, scores="40 15 40 15", players=4)
    view = load_view(record)
    assert (view.hand_number, view.scores, view.dealt_to_nobody) == (3, (40, 15, 40, 15), ())
    assert load_view(story("train", "6-6 1-0", "", set=6, played=2)).engine == 4


def test_the_examples_of_the_manual_work(capsys):
    (record,) = blocks("docs/analysis.md", "bones")
    assert load_view(record).ends == (6, 1)
    exec("\n".join(blocks("docs/analysis.md", "python")), {})
    assert "play 6-6" in capsys.readouterr().out
