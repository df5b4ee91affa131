"""How long a record with "?" takes to read, beside the same record with every tile named.

    python benchmarks/story_speed.py [POSITIONS]

Each position is from a hand of random moves. None should be refused.
"""

import sys
from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

import bonepile
from bonepile.records import load_view
from bonepile.records.stories.story import Story
from bonepile.records.stories.writing import story_record

RULE_SETS = [
    ("draw", {}),
    ("fives", {}),
    ("partners", {}),
    ("train", {"players": 8}),
    ("diominoes", {}),
    ("diominoes", {"players": 8, "tiles": 11}),
]


def position(game: str, options: dict[str, int], seed: int) -> bonepile.Match:
    random, match, seen = Random(seed), bonepile.new_match(game, seed=seed, names=(), **options), []
    while not match.finished:
        seen.append(match)
        match = match.play(random.choice(match.hand_in_play().legal_moves()))
    return random.choice(seen)


def with_unknowns(match: bonepile.Match) -> str:
    hand = match.hand_in_play()
    dealt = tuple(tiles * (seat == hand.to_move) for seat, tiles in enumerate(hand.dealt))
    return story_record(Story(replace(match, hand=None), dealt, match.view(hand.to_move).events))


def main(positions: int) -> None:
    print("CPU milliseconds: median and worst with unknown tiles, and median with none")
    for game, options in RULE_SETS:
        told, whole = [], []
        for seed in range(positions):
            match = position(game, options, seed)
            story, record = with_unknowns(match), bonepile.dumps(match)
            began = process_time()
            view = load_view(story)
            between = process_time()
            bonepile.loads(record)
            told.append(1000 * (between - began))
            whole.append(1000 * (process_time() - between))
            assert view == match.view(match.to_move)
        print(f"{game} {options}: {median(told):.1f} {max(told):.1f} {median(whole):.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
