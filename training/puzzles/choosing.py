"""From a game's candidates to its puzzles: explained, confirmed, varied and hard to guess."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from bonepile.bots.ladder import bot
from bonepile.puzzles import Puzzle
from bonepile.puzzles.collection import from_entry
from bonepile.puzzles.entries import Entry
from bonepile.puzzles.explaining import reason_against
from bonepile.rules.ends.view import EndsView
from training.puzzles.confirming import Confirmations
from training.puzzles.finding import Candidate, choices, obvious_moves, read_candidates
from training.puzzles.guessing import chances_by_habit, question
from training.puzzles.recipes import RECIPES
from training.puzzles.themes import theme_of

MOST_BY_HABIT = 0.55
_MOST_OBVIOUS = 0.1
_SLACK = 2
"""In puzzles, by which a share may be over its limit. The first few could not keep to one."""
_MOST_LINES, _MANY_LINES = 24, 6
_MANY_MOVES = 4


def likeness(puzzle: Puzzle) -> object:
    """Two puzzles with the same would seem to be one."""
    view = puzzle.view
    ends = tuple(sorted(view.layout.numbers)) if isinstance(view, EndsView) else ()
    return view.hand, ends, question(puzzle)


class _Chosen:
    """The puzzles so far, and whether another would upset their balance."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._seen: set[object] = set()
        self._asked, self._guessed = Counter[str](), defaultdict[object, float](float)
        self._obvious = 0.0

    def has_room_for(self, entry: Entry, puzzle: Puzzle) -> bool:
        if not self._seen.isdisjoint(self._marks(entry, puzzle)):
            return False
        if self._obvious + _chance_if_obvious(puzzle) > _MOST_OBVIOUS * len(self.entries) + _SLACK:
            return False
        asked = question(puzzle)
        most = MOST_BY_HABIT * (self._asked[asked] + 1) + _SLACK
        chances = chances_by_habit(puzzle).items()
        return all(self._guessed[asked, habit] + chance <= most for habit, chance in chances)

    def add(self, entry: Entry, puzzle: Puzzle) -> None:
        self.entries.append(entry)
        self._seen |= self._marks(entry, puzzle)
        self._obvious += _chance_if_obvious(puzzle)
        self._asked[asked := question(puzzle)] += 1
        for habit, chance in chances_by_habit(puzzle).items():
            self._guessed[asked, habit] += chance

    @staticmethod
    def _marks(entry: Entry, puzzle: Puzzle) -> set[object]:
        """One hand gives one puzzle, as a later position would show how an earlier one went on."""
        return {entry.seed, likeness(puzzle)}


def _chance_if_obvious(puzzle: Puzzle) -> float:
    if not RECIPES[puzzle.view.game].has_obvious_move:
        return 0
    moves = obvious_moves(puzzle.view)
    return sum(str(move) in puzzle.answers for move in moves) / len(moves)


def _difficulty(candidate: Candidate, puzzle: Puzzle) -> int:
    """One more if rules of thumb miss the answer, and one more if there is much to go through."""
    view = puzzle.view
    is_missed = str(bot("club", 0).choose(view)) not in puzzle.answers
    is_long = (
        candidate.lines >= _MANY_LINES or max(len(choices(view)), len(view.hand)) >= _MANY_MOVES
    )
    return 1 + is_missed + is_long


def _explained(game: str, candidates: Iterable[Candidate]) -> Iterator[tuple[Entry, Puzzle]]:
    for candidate in candidates:
        puzzle = from_entry(game, RECIPES[game].options, candidate.entry)
        if theme := theme_of(reason_against(puzzle, puzzle.tempting)):
            difficulty = _difficulty(candidate, puzzle)
            yield candidate.entry._replace(theme=theme, difficulty=difficulty), puzzle


def choose(game: str, folder: Path, total: int, kept: Sequence[Entry] = ()) -> list[Entry]:
    """The kept ones as they are, and more up to the total. The themes take turns to give one."""
    options, chosen = RECIPES[game].options, _Chosen()
    for entry in kept:
        chosen.add(entry, from_entry(game, options, entry))
    found = [
        each for each in read_candidates(folder / f"{game}.found") if each.lines <= _MOST_LINES
    ]
    found.sort(key=lambda each: (not each.entry.proof, -_gap(each.entry)))
    waiting = defaultdict(list)
    for entry, puzzle in _explained(game, found):
        waiting[entry.theme].append((entry, puzzle))
    confirmations = Confirmations(folder / f"{game}.confirmed")

    def take_one(queue: list[tuple[Entry, Puzzle]]) -> bool:
        for entry, puzzle in [*queue]:
            if chosen.has_room_for(entry, puzzle):
                queue.remove((entry, puzzle))
                if losses := confirmations.losses(entry, puzzle):
                    final = entry._replace(losses=losses)
                    puzzle = from_entry(game, options, final)
                    if theme_of(reason_against(puzzle, puzzle.tempting)) == entry.theme:
                        chosen.add(final, puzzle)
                        return True
        return False

    while sum(take_one(queue) for queue in waiting.values() if len(chosen.entries) < total):
        pass
    return [*kept, *_spread(chosen.entries[len(kept) :])]


def _gap(entry: Entry) -> float:
    return min(filter(None, entry.losses))


def _spread(entries: list[Entry]) -> list[Entry]:
    """Each theme evenly through the list, and never twice running while that can be avoided."""
    random, totals = Random(0), Counter(entry.theme for entry in entries)
    left = {theme: [each for each in entries if each.theme == theme] for theme in totals}
    for own in left.values():
        random.shuffle(own)
    ordered: list[Entry] = []

    def urgency(theme: str) -> tuple[bool, bool, float]:
        is_new = not ordered or ordered[-1].theme != theme
        is_half = 2 * len(left[theme]) >= len(entries) - len(ordered)
        return is_new, is_half, (len(left[theme]) - random.random()) / totals[theme]

    for _ in entries:
        ordered.append(left[max(filter(left.get, left), key=urgency)].pop())
    return ordered
