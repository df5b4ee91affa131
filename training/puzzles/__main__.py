"""Find candidates for a game's puzzles, and choose among them those that the package ships."""

import argparse
from collections import Counter
from pathlib import Path

from bonepile.puzzles.entries import DATA, Entry, file_text, read_file
from training.puzzles.choosing import choose
from training.puzzles.finding import find
from training.puzzles.recipes import RECIPES

parser = argparse.ArgumentParser("python -m training.puzzles", description=__doc__)
parser.add_argument("game", choices=RECIPES)
parser.add_argument("folder", type=Path, help="for the candidates, so that a later run can go on")
parser.add_argument("--hands", type=int, default=0, help="play on until so many have been played")
parser.add_argument("--total", type=int, default=420, help="how many puzzles to ship")
parser.add_argument(
    "--afresh", action="store_true", help="give up those shipped, and their numbers"
)
args = parser.parse_args()
args.folder.mkdir(parents=True, exist_ok=True)
print(f"{find(args.game, args.folder, args.hands):,} candidates", flush=True)
kept = [] if args.afresh else list(map(Entry.read, read_file(args.game)[1]))
entries = choose(args.game, args.folder, args.total, kept)
(DATA / f"{args.game}.txt").write_text(file_text(RECIPES[args.game].options, entries), "ascii")
print(f"{len(entries)} puzzles, of which {sum(bool(each.proof) for each in entries)} are proved")
print("themes:", dict(Counter(each.theme for each in entries).most_common()))
print("difficulties:", dict(sorted(Counter(each.difficulty for each in entries).items())))
