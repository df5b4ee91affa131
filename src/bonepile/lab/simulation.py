"""Single hands under one or several rule sets, with the same player in every seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from operator import add
from types import ModuleType

import numpy as np

from bonepile.bots.batch import Batch
from bonepile.lab.entrants import Entrant
from bonepile.lab.referee import play_match, warm_up
from bonepile.lab.seeds import derived_seed
from bonepile.lab.tally import Tally
from bonepile.rules.errors import OptionError, Refusal
from bonepile.rules.games import game_named
from bonepile.rules.options import Options, Value
from bonepile.rules.words import quoted

_HANDS_A_KERNEL_CALL = 25_000
"""Each call has its own seed, so a new value would change what every seed gives."""
MOST_VALUES = 20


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
        game: str, given: Mapping[str, object], vary: str | None, bot: str, deals: int, seed: int
    ) -> "Simulation":
        rules = game_named(game).options
        if vary is None:
            return Simulation((rules.settle(given),), None, Entrant.named(bot), deals, seed)
        name, values = _read_vary(rules, vary)
        if given.get(name) is not None:
            raise OptionError(f"{name} is both fixed and varied: give it once")
        rule_sets = tuple(rules.settle({**given, name: value}) for value in values)
        return Simulation(rule_sets, name, Entrant.named(bot), deals, seed)

    @property
    def game(self) -> str:
        return self.rule_sets[0].game

    @property
    def units(self) -> int:
        return -(-self.deals // self._block)

    @property
    def _compiled(self) -> bool:
        return self.player.is_ours and self.player.name in _compiled_levels(self.game)

    @property
    def _block(self) -> int:
        return _HANDS_A_KERNEL_CALL if self._compiled else 1

    def prepare(self) -> None:
        for options in self.rule_sets:
            if self._compiled:
                _load_kernel(options, self.player.name)
            else:
                warm_up(self.player, options)

    def play(self, units: range) -> Tallies:
        return Tallies(tuple(self._tally(options, units) for options in self.rule_sets))

    def _tally(self, options: Options, units: range) -> Tally:
        total = Tally.empty(options)
        seeds = [derived_seed(self.seed, "hands", unit) for unit in units]
        if seeds and not self._compiled:
            return total + Tally.of(_play_slowly(options, self.player, seeds), options)
        for unit, seed in zip(units, seeds, strict=True):
            count = min(self._block, self.deals - unit * self._block)
            batch = _kernels(self.game).play_hands(options, self.player.name, seed, count)
            total += Tally.of(batch, options)
        return total


@cache
def _compiled_levels(game: str) -> tuple[str, ...]:
    """A game can do without kernels."""
    return tuple(_kernels(game).LEVELS) if find_spec(f"bonepile.bots.{game}.simulation") else ()


def _kernels(game: str) -> ModuleType:
    return import_module(f"bonepile.bots.{game}.simulation")


@cache
def _load_kernel(options: Options, level: str) -> None:
    _kernels(options.game).play_hands(options, level, 0, 1)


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


def _read_vary(rules: type[Options], text: str) -> tuple[str, list[Value]]:
    """`drawing=any,none`, `tiles=5..9`, or `lead` for all of an option's values."""
    name, equals, listing = text.partition("=")
    name = name.strip().lstrip("-").lower()
    if name not in rules.declared():
        rules.read(name, "")  # refuses, with the likely name
    every = list(rules.declared()[name].spellings.values())
    values = [] if equals else every
    for item in listing.split(",") if equals else ():
        first, dots, last = item.partition("..")
        start, stop = (
            every.index(rules.read(name, end)) for end in (first, last if dots else first)
        )
        if stop < start:
            raise OptionError(f"{quoted(item)} runs backwards: put the lower value first")
        values += every[start : stop + 1]
    if len(values := list(dict.fromkeys(values))) > MOST_VALUES:
        raise OptionError(f"a study takes at most {MOST_VALUES} values, not {len(values)}")
    return name, values
