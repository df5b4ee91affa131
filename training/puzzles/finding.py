"""Candidates: positions from quick play whose answer is clear, and is not the obvious move."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from bonepile.bots.games import SEARCHES
from bonepile.bots.ladder import bot, decision_seed
from bonepile.bots.values import MoveValue
from bonepile.coach.games import COACHINGS
from bonepile.puzzles.entries import SIGNS, Entry, by_spelling
from bonepile.rules.match import Match, new_match
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from training.puzzles.proving import prove
from training.puzzles.recipes import RECIPES

_QUICK_EFFORT = 0.15
_LEVELS = "club", "club", "greedy"
_LOTS = 6


class Candidate(NamedTuple):
    """Its entry has no theme or difficulty yet. For `lines`, see `Proved`."""

    entry: Entry
    lines: int = 0

    @staticmethod
    def read(line: str) -> "Candidate":
        entry, _, lines = line.partition(" | ")
        return Candidate(Entry.read(entry), int(lines))

    def __str__(self) -> str:
        return f"{self.entry} | {self.lines}"


def candidates(game: str, seed: int) -> Iterator[Candidate]:
    """Those in the first hand that this seed deals."""
    match, path = new_match(game, seed=seed, names=(), **RECIPES[game].options), ""
    players = [bot(level, seed) for level in Random(seed).choices(_LEVELS, k=len(match.names))]
    while match.to_move is not None:
        view = match.view(match.to_move)
        if is_within_reach(view) and (found := _examined(match, view, seed, path)):
            yield found
        move = players[match.to_move].choose(view)
        path += SIGNS[by_spelling(view.legal_moves).index(move)]
        match = match.play_without_dealing(move)


def choices(view: View) -> list[Move]:
    """The moves that differ. A draw by choice is none: its merit cannot be counted."""
    plainest = COACHINGS[view.game].plainest
    return list(dict.fromkeys(plainest(view, move) for move in view.legal_moves if not move.draws))


def is_within_reach(view: View) -> bool:
    recipe = RECIPES[view.game]
    if len(view.legal_moves) < 2 or len(view.hand) > recipe.most_tiles or not view.events:
        return False
    return recipe.suits(view) and 2 <= len(choices(view)) <= recipe.most_moves


def obvious_moves(view: View) -> set[Move]:
    """What `greedy` may play, as it chooses among equals by lot."""
    plainest = COACHINGS[view.game].plainest
    return {plainest(view, bot("greedy", lot).choose(view)) for lot in range(_LOTS)}


def searched(view: View, seed: int, effort: float) -> Sequence[MoveValue]:
    return SEARCHES[view.game].evaluate(view, decision_seed(view, seed), effort)


def _examined(match: Match, view: View, seed: int, path: str) -> Candidate | None:
    recipe, plainest = RECIPES[view.game], COACHINGS[view.game].plainest
    obvious = obvious_moves(view) if recipe.has_obvious_move else set()
    if len(choices(view)) == 2 and len(obvious) == 1:  # "not the obvious one" would solve it
        return None
    values = searched(view, 0, _QUICK_EFFORT)
    answer, moves = plainest(view, values[0].move), by_spelling(view.legal_moves)
    answers = [move for move in moves if plainest(view, move) == answer]
    losses = clear_losses(values, answers, recipe.gap, sure=0)
    if losses is None or answer.draws or obvious == {answer}:
        return None
    wrong = [move for move in choices(view) if move != answer]
    tempting = min(wrong, key=lambda move: (move not in obvious, losses[moves.index(move)]))
    entry = Entry(seed, path, losses, moves.index(tempting), "none", 0)
    if proved := prove(match, answers, recipe.claims):
        return Candidate(entry._replace(proof=proved.proof), proved.lines)
    return Candidate(entry)


def clear_losses(
    values: Sequence[MoveValue], answers: Sequence[Move], gap: float, sure: float
) -> tuple[float, ...] | None:
    """Those of an entry, if each wrong move loses the gap, and `sure` standard errors too."""
    losses = {each.move: values[0].points - each.points for each in values}
    wrong = [each for each in values if each.move not in answers]
    if any(losses[each.move] < max(gap, sure * each.gap_error) for each in wrong):
        return None
    return tuple(0 if move in answers else round(losses[move], 1) for move in by_spelling(losses))


def read_candidates(path: Path) -> list[Candidate]:
    lines = path.read_text("ascii").splitlines() if path.exists() else []
    return list(map(Candidate.read, lines))


def find(game: str, folder: Path, hands: int) -> int:
    """Returns how many there now are. It goes on after the last hand that gave any."""
    found = read_candidates(path := folder / f"{game}.found")
    with path.open("a", encoding="ascii") as file:
        for seed in range(found[-1].entry.seed + 1 if found else 1, hands + 1):
            new = list(candidates(game, seed))
            print("".join(f"{each}\n" for each in new), end="", file=file, flush=True)
            found += new
    return len(found)
