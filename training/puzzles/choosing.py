"""From a game's candidates to its puzzles: explained, confirmed, varied and hard to guess."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

from bonepile.bots.ladder import bot
from bonepile.puzzles import Puzzle
from bonepile.puzzles.collection import from_entry
from bonepile.puzzles.entries import Entry
from bonepile.rules.ends.view import EndsView
from training.puzzles.confirming import Confirmations
from training.puzzles.finding import Candidate, choices, obvious_moves, read_candidates
from training.puzzles.guessing import chances_by_habit, question
from training.puzzles.recipes import RECIPES
from training.puzzles.themes import theme_of

_MOST_BY_HABIT = 0.55
_MOST_OBVIOUS = 0.1
_SLACK = 2
"""In puzzles, by which a share may be over its limit. The first few could not keep to one."""
_MOST_LINES, _MANY_LINES = 24, 6
_MANY_MOVES = 4
_MOST_OF_A_HAND = 5
_SAFE_GAP = 1.4


def likeness(puzzle: Puzzle) -> object:
    """Two puzzles with the same would seem to be one."""
    view = puzzle.view
    ends = tuple(sorted(view.layout.numbers)) if isinstance(view, EndsView) else ()
    return view.hand, ends, question(puzzle)


class _Waiting:
    """A candidate, with what the balance of the whole is judged by."""

    def __init__(self, entry: Entry, puzzle: Puzzle) -> None:
        self.entry, self.puzzle, self.asked = entry, puzzle, question(puzzle)
        self.by_habit, self.if_obvious = chances_by_habit(puzzle), _chance_if_obvious(puzzle)
        # One hand gives one puzzle, as a later position would show how an earlier one went on.
        self.marks = {entry.seed, likeness(puzzle)}


class _Chosen:
    """The puzzles so far, and whether another would upset their balance."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._marks: set[object] = set()
        self._asked, self._guessed = Counter[str](), defaultdict[object, float](float)
        self._obvious = 0.0

    def has_room_for(self, new: _Waiting) -> bool:
        most = _MOST_BY_HABIT * (self._asked[new.asked] + 1) + _SLACK
        return (
            self._marks.isdisjoint(new.marks)
            and self._obvious + new.if_obvious <= _MOST_OBVIOUS * len(self.entries) + _SLACK
            and all(self._guessed[new.asked, h] + own <= most for h, own in new.by_habit.items())
        )

    def add(self, new: _Waiting) -> None:
        self.entries.append(new.entry)
        self._marks |= new.marks
        self._obvious += new.if_obvious
        self._asked[new.asked] += 1
        for habit, chance in new.by_habit.items():
            self._guessed[new.asked, habit] += chance


def _chance_if_obvious(puzzle: Puzzle) -> float:
    if not RECIPES[puzzle.view.game].has_obvious_move:
        return 0
    moves = obvious_moves(puzzle.view)
    return sum(str(move) in puzzle.answers for move in moves) / len(moves)


def _difficulty(candidate: Candidate, puzzle: Puzzle) -> int:
    """One more if rules of thumb miss the answer, and one more if there is much to go through."""
    view, recipe = puzzle.view, RECIPES[puzzle.view.game]
    is_subtle = str(bot("club", 0).choose(view)) not in puzzle.answers
    if not recipe.has_obvious_move:  # where `club` counts exactly
        is_subtle |= len(view.hand) > 2 and _gap(candidate.entry) < 2 * recipe.gap
    width = max(len(choices(view)), len(view.hand))
    return 1 + is_subtle + (width >= _MANY_MOVES or candidate.lines >= _MANY_LINES)


def _shortlist(game: str, folder: Path) -> list[Candidate]:
    """The proved first, and then those likeliest to be confirmed. Otherwise in no order."""
    found, of_hand, listed = read_candidates(folder / f"{game}.found"), Counter[int](), []
    Random(0).shuffle(found)
    for candidate in found:
        of_hand[candidate.entry.seed] += 1
        if candidate.lines <= _MOST_LINES and of_hand[candidate.entry.seed] <= _MOST_OF_A_HAND:
            listed.append(candidate)
    safe = _SAFE_GAP * RECIPES[game].gap
    return sorted(listed, key=lambda each: (not each.entry.proof, _gap(each.entry) < safe))


def choose(game: str, folder: Path, total: int, kept: Sequence[Entry] = ()) -> list[Entry]:
    """The kept ones as they are, and more up to the total. The themes take turns to give one."""
    options, chosen = RECIPES[game].options, _Chosen()
    for entry in kept:
        chosen.add(_Waiting(entry, from_entry(game, options, entry)))
    waiting: dict[str, list[_Waiting]] = defaultdict(list)
    for candidate in _shortlist(game, folder):
        puzzle = from_entry(game, options, candidate.entry)
        if theme := theme_of(puzzle):
            entry = candidate.entry._replace(theme=theme, difficulty=_difficulty(candidate, puzzle))
            waiting[theme].append(_Waiting(entry, puzzle))
    confirmations = Confirmations(folder / f"{game}.confirmed")

    def take_one(queue: list[_Waiting]) -> bool:
        for each in [*queue]:
            if not chosen.has_room_for(each):
                continue
            queue.remove(each)
            if losses := confirmations.losses(each.entry, each.puzzle):
                entry = each.entry._replace(losses=losses)
                puzzle = from_entry(game, options, entry)
                # What the coach says depends on the size of a loss.
                if theme_of(puzzle) == entry.theme:
                    chosen.add(_Waiting(entry, puzzle))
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
