"""A seed gives the same deals, dice and choices for ever, and a record is written the same way."""

from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest

import bonepile
from tests.frozen.comparing import digest
from tests.frozen.matches import GAMES, played, start

SAMPLES = sorted((Path(__file__).parent / "records").glob("*.bones"))
RULES = {
    "draw": [
        "draw",
        "draw players=3",
        "draw players=4 teams=yes",
        "draw players=4 teams=yes tiles=7 drawing=none lead=winner scoring=all hands=3",
        "draw players=4 teams=yes drawing=needed lead=rotate scoring=opponents hands=3",
        "draw players=5 hands=2",
        "draw players=8 hands=1",
        "draw set=9 tiles=10 hands=2",
        "draw set=12 tiles=15 players=3 hands=1",
        "draw tiles=2 target=30",
        "draw tiles=14 hands=2",
        "draw drawing=needed hands=3",
        "draw drawing=none target=30",
        "draw reserve=0 hands=3",
        "draw reserve=14 players=3 hands=3",
        "draw closed=end hands=6",
        "draw lead=rotate first=B hands=3",
        "draw lead=winner players=3 drawing=none hands=6",
        "draw scoring=opponents players=3 hands=3",
        "draw scoring=all hands=3",
    ],
    "diominoes": [
        "diominoes rounds=1",
        "diominoes players=2",
        "diominoes players=3 target=25",
        "diominoes players=2 tiles=2 hands=4 first=B",
        "diominoes players=2 tiles=14 hands=1",
        "diominoes players=5 hands=1",
        "diominoes players=2 set=12 tiles=4 hands=1",
        "diominoes players=8 tiles=3 hands=1",
    ],
}


@pytest.mark.parametrize("level", ["random", "greedy", "club"])
@pytest.mark.parametrize("game", GAMES)
def test_seeded_records(frozen, game, level):
    digests = {}
    for seed, rules in enumerate(RULES[game]):
        match = played(rules, seed, level)
        ends = [f"{hand['end']} {hand['points']}" for hand in match.summary()["hands"]]
        digests[rules] = {
            "record": digest([bonepile.dumps(match)]),
            "hands": digest(ends),
            "scores": list(match.scores),
            "winners": list(match.winners),
        }
    frozen(f"seeds-{game}-{level}", digests)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_whole_records(frozen, sample):
    """Each was played with seed 1 by `club`, `random` and `greedy`, with the options in it."""
    text = sample.read_text(encoding="utf-8")
    loaded = bonepile.loads(text)
    assert bonepile.dumps(loaded) == text
    summary = loaded.summary()
    rules = " ".join([loaded.game, *(f"{k}={v}" for k, v in _headers(text))])
    assert bonepile.dumps(played(rules, 1, "club", "random", "greedy")) == text
    frozen(f"summary-{sample.stem}", summary)


def _headers(record):
    return [line.split(": ") for line in record.split("\n\n")[0].splitlines()[2:]]


def _stream(seed, label):
    """The derivation of docs/fairness.md, from the key of a seed."""
    key = sha256(f"seed {seed}".encode()).digest()
    for block in count():
        yield from sha256(key + f"{label} {block}".encode()).digest()


def _pick(limit, stream):
    return next(byte for byte in stream if byte < 256 - 256 % limit) % limit


@pytest.mark.parametrize("seed", [0, 7, -3, 2**70])
@pytest.mark.parametrize(("game", "highest"), [("draw", 6), ("draw", 12), ("diominoes", 9)])
def test_chance_follows_the_published_derivation(game, highest, seed):
    match = played(f"{game} players=3 set={highest} tiles=4 hands=2", seed, "random")
    assert match.options.first == _pick(3, _stream(seed, "first"))
    assert len(match.finished) == 2
    for number, hand in enumerate(match.finished, 1):
        pool = [bonepile.Tile(high, low) for high in range(highest + 1) for low in range(high + 1)]
        stream = _stream(seed, f"hand {number} tiles")
        order = [pool.pop(_pick(left, stream)) for left in range(len(pool), 0, -1)]
        assert list(map(set, hand.dealt)) == [set(order[at : at + 4]) for at in (0, 4, 8)]
        drawn = [outcome for _, move, outcome in hand.events if move.verb == "draw"]
        assert drawn == order[12 : 12 + len(drawn)]
        throws = [(move, outcome) for _, move, outcome in hand.events if move.verb == "throw"]
        for throw, (move, faces) in enumerate(throws, 1):
            stream = _stream(seed, f"hand {number} throw {throw}")
            assert list(faces) == [1 + _pick(6, stream) for _ in range(move.dice)]
        assert drawn or throws


def test_a_resumed_match_takes_chance_from_the_new_seed(frozen):
    records = {}
    for game in GAMES:
        headers = bonepile.dumps(start(f"{game} players=2", 1), public=True)
        records[game] = bonepile.dumps(bonepile.loads(headers).resume(seed=5)).splitlines()
    frozen("resumed", records)
