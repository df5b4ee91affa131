"""Plays one match between entrants, timing them and catching whatever they do wrong."""

import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from time import perf_counter_ns
from typing import NamedTuple

from bonepile.bots.ladder import Bot
from bonepile.lab.entrants import Entrant, described
from bonepile.lab.seeds import derived_seed
from bonepile.records import dumps
from bonepile.rules.errors import IllegalMove
from bonepile.rules.match import Match, new_match
from bonepile.rules.moves import Move
from bonepile.rules.options import Options
from bonepile.rules.words import SEAT_LETTERS, printable, quoted

_TRACEBACK_LINES = 60


@dataclass(frozen=True, slots=True)
class Thinking:
    """Time spent on decisions that were not forced."""

    decisions: int = 0
    nanoseconds: int = 0
    longest: int = 0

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


class Played(NamedTuple):
    match: Match
    thinking: list[Thinking]
    fault: Fault | None

    def record(self) -> str:
        """The match up to a fault, which a header names and closing comments trace."""
        if self.fault is None:
            return dumps(self.match)
        header = ("x-forfeit", f"{SEAT_LETTERS[self.fault.seat]} {self.fault.reason}")
        match = replace(self.match, setup=self.match.setup._replace(headers=(header,)))
        trace = self.fault.traceback.splitlines()[-_TRACEBACK_LINES:]
        return dumps(match) + "".join(f"# {printable(line[:300])}\n" for line in trace)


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
        players = []
        for seat, entrant in enumerate(seats):
            players.append(entrant.seated(derived_seed(deal_seed, "seat", seat)))
        while match.hand is not None:
            seat = match.hand.to_move
            match = _after_turn(match, players[seat], seats[seat].is_ours, times[seat])
            if match.hand is None and not one_hand:
                match = match.deal_next()
    except KeyboardInterrupt:
        raise
    except _Illegal as illegal:
        fault = Fault(seat, printable(str(illegal)))
    except BaseException as error:
        if seats[seat].is_ours:
            raise
        fault = Fault(seat, f"raised {described(error)}", traceback.format_exc())
    return Played(match, [Thinking(len(t), sum(t), max(t, default=0)) for t in times], fault)


class _Illegal(Exception):
    """Tells an illegal choice from an IllegalMove that a bot raised while it thought."""


def _after_turn(match: Match, player: Bot, is_ours: bool, times: list[int]) -> Match:
    hand = match.hand_in_play()
    legal = hand.legal_moves()
    move = legal[0]
    if len(legal) > 1 or not is_ours:  # a user's bot may want to see every turn
        view = match.view(hand.to_move)
        started = perf_counter_ns()
        choice: object = player.choose(view)
        if len(legal) > 1:
            times.append(perf_counter_ns() - started)
        if not isinstance(choice, Move) or choice not in legal:
            try:
                return match.play_without_dealing(str(choice))
            except IllegalMove as error:
                raise _Illegal(f"chose {quoted(str(choice))}: {error}") from None
        move = legal[legal.index(choice)]
    return match.after(move, hand.outcome(move, match.chance))


@cache
def warm_up(entrant: Entrant, options: Options) -> None:
    """Have a level load its kernels, by playing a hand, before anybody times it."""
    entrant.load()
    if entrant.is_ours:
        seats = [entrant, *[Entrant("greedy")] * (options.players - 1)]
        play_match(options.game, options.as_dict(), seats, 0, one_hand=True)
