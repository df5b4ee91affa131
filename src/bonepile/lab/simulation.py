"""Single hands under one or several rule sets, with the same player in every seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import add

import numpy as np

from bonepile.bots.batch import Batch
from bonepile.bots.games import FAST_SIMULATIONS
from bonepile.bots.parts import FastSimulation
from bonepile.lab.entrants import USUAL_TIME_LIMIT, Entrant
from bonepile.lab.referee import play_match, warm_up
from bonepile.lab.seeds import derived_seed
from bonepile.lab.studies import study
from bonepile.lab.tally import Tally
from bonepile.rules.errors import Refusal
from bonepile.rules.games import game_named
from bonepile.rules.options import Options

_HANDS_A_KERNEL_CALL = 25_000
"""Each call has its own seed, so a new value would change what every seed gives."""


@dataclass(frozen=True, slots=True)
class Tallies:
    each: tuple[Tally, ...]
    """One for each rule set."""

    def __add__(self, other: "Tallies") -> "Tallies":
        return Tallies(tuple(map(add, self.each, other.each)))


@dataclass(frozen=True, slots=True)
class Simulation:
    """A job whose unit is a block of hands under every rule set, so that all advance together."""

    rule_sets: tuple[Options, ...]
    varied: str | None
    player: Entrant
    deals: int
    seed: int

    @staticmethod
    def of(
        game: str,
        given: Mapping[str, object],
        vary: str | None,
        bot: str,
        deals: int,
        seed: int,
        time_limit: float = USUAL_TIME_LIMIT,
    ) -> "Simulation":
        rules = game_named(game).options
        varied, rule_sets = (
            (None, (rules.settle(given),)) if vary is None else study(rules, given, vary)
        )
        return Simulation(rule_sets, varied, Entrant.named(bot, time_limit), deals, seed)

    @property
    def game(self) -> str:
        return self.rule_sets[0].game

    @property
    def units(self) -> int:
        return -(-self.deals // self._block)

    @property
    def _fast(self) -> FastSimulation | None:
        fast = FAST_SIMULATIONS[self.game] if self.player.is_ours else None
        return fast if fast and self.player.name in fast.levels else None

    @property
    def _block(self) -> int:
        return _HANDS_A_KERNEL_CALL if self._fast else 1

    def prepare(self) -> None:
        for options in self.rule_sets:
            if self._fast:
                _load_kernel(self._fast, options, self.player.name)
            else:
                warm_up((self.player,) * options.players, options)

    def play(self, units: range) -> Tallies:
        return Tallies(tuple(self._tally(options, units) for options in self.rule_sets))

    def _tally(self, options: Options, units: range) -> Tally:
        total = Tally.empty(options)
        seeds = [derived_seed(self.seed, "hands", unit) for unit in units]
        if not seeds:
            return total
        if (fast := self._fast) is None:
            return total + Tally.of(_play_slowly(options, self.player, seeds), options)
        for unit, seed in zip(units, seeds, strict=True):
            count = min(self._block, self.deals - unit * self._block)
            batch = fast.play_hands(options, self.player.name, seed, count)
            total += Tally.of(batch, options)
        return total


@cache
def _load_kernel(fast: FastSimulation, options: Options, level: str) -> None:
    fast.play_hands(options, level, 0, 1)


def _play_slowly(options: Options, player: Entrant, seeds: Sequence[int]) -> Batch:
    """What a kernel would return, by the rules themselves."""
    endings: dict[str, int] = {}
    rows, rules, seats = [], options.as_dict(), [player] * options.players
    for seed in seeds:
        match, _, fault = play_match(options.game, rules, seats, seed, one_hand=True)
        if fault:
            raise Refusal(f"{player.name} {fault.reason} (the arena saves a record of such faults)")
        (hand,) = match.finished
        ending = endings.setdefault(str(hand.ending), len(endings))
        rows.append((ending, next(iter(hand.events)).seat, len(hand.events), *hand.points))
    table = np.array(rows, np.int32)
    return Batch(tuple(endings), table[:, 0], table[:, 1], table[:, 2], table[:, 3:])
