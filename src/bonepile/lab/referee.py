"""Plays one match between entrants, timing them and catching whatever they do wrong."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from bonepile.lab.entrants import Decide, Entrant, start_processes
from bonepile.lab.seeds import derived_seed
from bonepile.records import dumps
from bonepile.rules.errors import OptionError
from bonepile.rules.match import Match, new_match
from bonepile.rules.options import Options
from bonepile.rules.words import SEAT_LETTERS, printable
from bonepile.workers.worker import WorkerError

_TRACEBACK_LINES = 60


@dataclass(frozen=True, slots=True)
class Thinking:
    """Time spent on decisions that were not forced."""

    decisions: int = 0
    nanoseconds: int = 0
    longest: int = 0

    @property
    def mean_ms(self) -> float:
        return self.nanoseconds / 1e6 / max(1, self.decisions)

    def __add__(self, other: "Thinking") -> "Thinking":
        return Thinking(
            self.decisions + other.decisions,
            self.nanoseconds + other.nanoseconds,
            max(self.longest, other.longest),
        )


class Fault(NamedTuple):
    seat: int
    reason: str
    traceback: str = ""

    def record(self, match: Match) -> str:
        """The match up to the fault, which a header names and closing comments trace."""
        header = ("x-forfeit", f"{SEAT_LETTERS[self.seat]} {self.reason}")
        match = replace(match, setup=match.setup._replace(headers=(header,)))
        trace = self.traceback.splitlines()[-_TRACEBACK_LINES:]
        return dumps(match) + "".join(f"# {printable(line[:300])}\n" for line in trace)


class Played(NamedTuple):
    match: Match
    thinking: list[Thinking]
    fault: Fault | None


def play_match(
    game: str,
    options: Mapping[str, object],
    seats: Sequence[Entrant],
    deal_seed: int,
    one_hand: bool = False,
) -> Played:
    names = [entrant.name for entrant in seats]
    match = new_match(game, seed=deal_seed, names=names, **options)
    times: list[list[int]] = [[] for _ in seats]
    seat, fault = 0, None
    try:
        with ExitStack() as table:
            players = []
            for seat, entrant in enumerate(seats):
                sitting = entrant.seated(derived_seed(deal_seed, "seat", seat))
                players.append(table.enter_context(sitting))
            while match.hand is not None:
                seat = match.hand.to_move
                match = _after_turn(match, players[seat], seats[seat].is_ours, times[seat])
                if match.hand is None and not one_hand:
                    match = match.deal_next()
    except WorkerError as error:
        fault = Fault(seat, printable(str(error)), error.traceback)
    except OptionError as error:  # it was loaded before the run, but not now
        fault = Fault(seat, printable(f"could not be started again: {error}"))
    return Played(match, [Thinking(len(t), sum(t), max(t, default=0)) for t in times], fault)


def _after_turn(match: Match, decide: Decide, is_ours: bool, times: list[int]) -> Match:
    hand = match.hand_in_play()
    legal = hand.legal_moves()
    if len(legal) == 1 and is_ours:  # a user's bot may want to see every turn
        return match.after(legal[0], hand.outcome(legal[0], match.chance))
    move, nanoseconds = decide(match)
    if len(legal) > 1:
        times.append(nanoseconds)
    return match.play_without_dealing(move)


@cache
def warm_up(seats: tuple[Entrant, ...], options: Options) -> None:
    """Start users' bots, and have each level load its kernels by playing a hand, untimed."""
    start_processes(seats)
    for level in {entrant.level for entrant in seats if entrant.is_ours}:
        table = [Entrant(level), *[Entrant("greedy")] * (options.players - 1)]
        play_match(options.game, options.as_dict(), table, 0, one_hand=True)
