"""An episode of any game: hands that add up to a match, the bots' turns, and the results."""

from typing import Annotated, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Array, Record, below, kernel, random_bits, unsigned, whole
from bonepile.bots.ends.kernel import SEATS
from bonepile.bots.ends.overriding import generic
from bonepile.bots.stepping import chance
from bonepile.bots.stepping.chance import Chance
from bonepile.bots.stepping.prefetching import prefetch
from bonepile.rules.games import scoring_of
from bonepile.rules.options import Options
from bonepile.rules.tiles import full_set

LEVELS = ("random", "greedy")
AGENT, RANDOM, GREEDY = range(-1, len(LEVELS))
_MOST_MOVES = 128
"""Legal at once: 13 tiles on each of 9 trains, or the pairs of 15 tiles, and one more."""
_SCORE_UNIT = 100

Row = Array[float]


class Episode(Record):
    """A game's subclass adds its hand, and keeps `to_move`, `counts` and `points` up to date."""

    players: int
    sides: int
    tiles: int
    whole_set: int
    target: int
    hands: int
    """One of these two is 0."""
    sign: int
    one_hand: bool
    first_by_lot: bool
    first: int
    worst_reward: int
    levels: Annotated[Array[int], np.int8, SEATS]
    """For each seat, AGENT or an index into LEVELS."""

    seed: int
    next_seed: int
    bots_state: int
    in_play: bool
    forfeited: bool
    observer: int
    hand_number: int
    to_move: int
    banked: Annotated[Array[int], np.int32, SEATS]
    """The scores before this hand."""
    points: Annotated[Array[int], np.int16, SEATS]
    counts: Annotated[Array[int], np.uint8, SEATS]
    legal_count: int
    legal: Annotated[Array[int], np.int16, _MOST_MOVES, 3]
    """Each legal move as its action, and then a kind and a detail that only its game reads."""
    chance: Chance

    @classmethod
    def of(cls, options: Options, hand: Record | None = None) -> Self:
        """With the fields of a position, if the class is one as well."""
        new = cls.zeros(1)[0]
        for name in hand.stored.names or () if hand is not None else ():
            setattr(new, name, getattr(hand, name))
        new.players, new.sides, new.tiles = options.players, len(options.sides), options.tiles
        new.whole_set, new.first = len(full_set(options.set)), options.first
        new.target, new.hands = options.target or 0, options.hands_to_play or 0
        new.sign = scoring_of(options).sign
        return new


class Results(NamedTuple):
    """A row for each episode. They need hold nothing beforehand."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float64]
    """A column for each seat."""
    ended: NDArray[np.bool_]
    forfeited: NDArray[np.bool_]


# What each game says


@generic
def deal(position: Episode) -> None:
    """Start a hand from the shuffle in `chance`."""
    raise NotImplementedError


@generic
def list_moves(position: Episode) -> None:
    """Call `offer` for each legal move."""
    raise NotImplementedError


@generic
def make(position: Episode, kind: int, detail: int, /) -> bool:
    """Returns whether the move ended the hand, whose `points` are then final."""
    raise NotImplementedError


@generic
def merit(position: Episode, level: int, kind: int, detail: int, /) -> int:
    """A level picks evenly among the moves of the most merit, which is at least -1."""
    raise NotImplementedError


@generic
def show_table(position: Episode, row: Row, at: int) -> None:
    """In a row of zeros, write the observer's tiles first, and the game's fields from `at`."""
    raise NotImplementedError


# What they say it with


@generic
def offer(position: Episode, action: int, kind: int, detail: int) -> None:
    place = unsigned(position.legal_count)
    position.legal[place, 0], position.legal[place, 1] = action, kind
    position.legal[place, 2] = detail
    position.legal_count += 1


@generic
def place_of(position: Episode, seat: int) -> int:
    """As the observer counts it."""
    return seat - position.observer + position.players * (seat < position.observer)


@kernel(_nrt=False)
def show_bits(row: Row, at: int, bits: int, width: int) -> None:
    """Zeros are written too: a processor cannot foresee the end of a loop over the ones."""
    for bit in range(width):
        row[unsigned(at + bit)] = bits >> bit & 1


# What follows


@generic(_nrt=False)
def advance(
    positions: Array[Episode], chosen: Array[int], actions: Array[int], moving: bool, out: Results
) -> None:
    """Write the results of the chosen episodes, if `moving` after a step of each.

    A step of one that is not in play begins the next, whatever the action.
    """
    for index in chosen:
        position = positions[index]
        prefetch(positions[min(index + 1, len(positions) - 1)])
        if moving:
            _step(position, actions[index])
        observation, mask = out.observations[index], out.masks[index]
        for place in range(len(observation)):
            observation[place] = 0
        for place in range(len(mask)):
            mask[place] = 0
        for place in range(position.legal_count):
            mask[position.legal[place, 0]] = 1
        show_table(position, observation, _show_match(position, observation))
        out.seats[index], out.ended[index] = position.observer, not position.in_play
        out.forfeited[index] = position.forfeited
        for seat in range(position.players):
            out.rewards[index, seat] = 0 if position.in_play else _reward(position, seat)


@generic
def _step(position: Episode, action: int) -> None:
    """The action, and then the bots' moves until an agent has one or the episode is over."""
    choice, agent_moved = -1, position.in_play
    for place in range(position.legal_count):
        choice = place if position.legal[place, 0] == action else choice
    position.forfeited = agent_moved and choice < 0
    if position.forfeited:
        position.in_play = False
        return
    while True:
        position.legal_count, deals = 0, True
        if not position.in_play:
            _begin(position)
        elif not make(position, whole(position.legal[choice, 1]), whole(position.legal[choice, 2])):
            deals = False
        elif not _go_on(position):
            position.in_play = False
            if agent_moved:
                return
            continue  # a very short episode can end before the agent's first turn
        if deals:
            chance.shuffle(position.chance, position.hand_number, position.whole_set)
            deal(position)
        list_moves(position)
        if position.levels[position.to_move] == AGENT:
            position.observer = position.to_move
            return
        choice = _bots_choice(position)


@generic
def _begin(position: Episode) -> None:
    position.seed, position.bots_state = position.next_seed, ~position.next_seed
    position.next_seed = random_bits(position.seed)[1]
    lot = chance.start(position.chance, position.seed, position.players)
    position.first = lot if position.first_by_lot else position.first
    position.in_play, position.hand_number = True, 1
    for seat in range(SEATS):
        position.banked[seat] = 0


@generic
def _go_on(position: Episode) -> bool:
    """Bank a finished hand, unless it was the last."""
    if position.one_hand or position.hand_number == position.hands:
        return False
    for seat in range(position.players):
        if 0 < position.target <= position.banked[seat] + position.points[seat]:
            return False
    for seat in range(position.players):
        position.banked[seat] += position.points[seat]
    position.hand_number += 1
    return True


@generic
def _bots_choice(position: Episode) -> int:
    level, choice, most, ties = whole(position.levels[position.to_move]), 0, -1, 0
    for place in range(position.legal_count):
        kind, detail = whole(position.legal[place, 1]), whole(position.legal[place, 2])
        own = merit(position, level, kind, detail)
        if own >= most:
            most, ties = own, 1 + ties * (own == most)
            position.bots_state, lot = below(position.bots_state, ties)
            choice = choice if lot else place
    return choice


@generic
def _reward(position: Episode, seat: int) -> float:
    """Its side's points or share of the win, less the mean of the other sides'."""
    if position.forfeited:
        return position.worst_reward * (seat == position.observer)
    own, others, best, sharers = 0, 0, 0, 0
    for side in range(position.sides):
        result = position.sign * (position.banked[side] + position.points[side])
        if side == 0 or result >= best:
            best, sharers = result, 1 + sharers * (result == best)
        if side == seat % position.sides:
            own = result
        else:
            others += result
    if position.one_hand:
        return own - others / (position.sides - 1)
    share = (own == best) / sharers
    return share - (1 - share) / (position.sides - 1)


@generic
def _show_match(position: Episode, row: Row) -> int:
    """The counts, scores, turn and progress. Returns where the next field starts."""
    at, players, best = position.whole_set, position.players, 0
    for seat in range(players):
        place = at + place_of(position, seat)
        score = max(position.banked[seat] + position.points[seat], 0)
        row[place] = position.counts[seat] / position.tiles
        row[place + players] = score / _SCORE_UNIT
        best = max(best, score)
    row[at + 2 * players] = position.legal_count > 0  # if anyone is to move, the observer is
    if position.target:
        row[at + 3 * players] = min(1.0, best / position.target)
    else:
        row[at + 3 * players] = position.hand_number / position.hands
    return at + 3 * players + 1
