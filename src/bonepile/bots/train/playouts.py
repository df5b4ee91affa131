"""Playing on from a position, where each seat chooses by the player network and its own tiles.

Numba optimises a large kernel again for each link in the chain of calls that leads to it, so the
links here are inlined, which saves a quarter of the time to compile.
"""

from bonepile.bots.compiled import Array, Floats, lowest_bit, popcount, random_bits, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.history import History, Shuffle, replay
from bonepile.bots.ends.kernel import IN_PLAY
from bonepile.bots.ends.overriding import generic
from bonepile.bots.train.exploring import ARM, LENGTH, NUMBERS
from bonepile.bots.train.features import plan
from bonepile.bots.train.kernel import TrainPosition, cost_held, may_stop
from bonepile.bots.train.networks import Networks, Workspace, describe_all, verdict, worth

NO_RUN = -1
_ODD = 0x2545F4914F6CDD1D


@generic
def follow(position: TrainPosition, space: Workspace, run: int) -> None:
    """Make its plays, and end a long first turn."""
    runs, seat = space.description.explorer.runs, position.to_move
    for i in range(runs[run, LENGTH]):
        rules.play(position, whole(runs[run, ARM]), whole(runs[run, NUMBERS + i]))
    if position.starting >> seat & 1:
        rules.end_turn(position)


@generic(inline="always")
def worth_of_run(position: TrainPosition, run: int, networks: Networks, space: Workspace) -> float:
    space.tried = position
    follow(space.tried, space, run)
    return worth(space.tried, position.to_move, networks, space)


@generic
def _lay_longest_train(position: TrainPosition, space: Workspace) -> None:
    seat, explorer = position.to_move, space.description.explorer
    plan(position, seat, explorer, whole(0))
    for i in range(explorer.length):
        rules.play(position, seat, whole(explorer.best[i + 1]))
    if position.starting >> seat & 1:
        rules.end_turn(position)


@generic
def _draw(position: TrainPosition, key: int) -> None:
    """Each seat has an order of its own for the boneyard, so one seat's draw shifts no other's.

    The chances are the same, but playouts of different moves with one key stay more alike.
    """
    salt = random_bits(key + position.to_move)[1]
    best, first, here = -1, 0, position.taken
    for place in range(here, position.set_size):
        lot = (whole(position.order[place]) + 1) * _ODD ^ salt
        lot = (lot ^ lot >> 29) * _ODD >> 1 & 2**62 - 1
        best, first = (lot, place) if lot > best else (best, first)
    position.order[here], position.order[first] = position.order[first], position.order[here]
    rules.draw(position)


@generic(inline="always")
def _play_best(position: TrainPosition, fits: int, networks: Networks, space: Workspace) -> None:
    """`fits` is the mask of the trains that the seat has a tile for."""
    seat, best_arm, most = position.to_move, lowest_bit(fits), -1e9
    numbers = rules.plays(position, seat, best_arm)
    best_opened = lowest_bit(numbers)
    arms = fits * (popcount(fits) + popcount(numbers) > 2)
    while arms:
        arm, arms = lowest_bit(arms), arms & arms - 1
        numbers = rules.plays(position, seat, arm)
        while numbers:
            opened, numbers = lowest_bit(numbers), numbers & numbers - 1
            space.tried = position
            rules.play(space.tried, arm, opened)
            points = worth(space.tried, seat, networks, space)
            if points > most:
                most, best_arm, best_opened = points, arm, opened
    rules.play(position, best_arm, best_opened)


@generic(inline="always")
def step(position: TrainPosition, key: int, networks: Networks, space: Workspace) -> None:
    """One move, or a whole long first turn, in which a seat lays all that it can as most do."""
    fits = 0
    for arm in range(position.players + 1):
        fits |= whole(rules.plays(position, position.to_move, arm) != 0) << arm
    if position.starting and (fits or may_stop(position)):
        _lay_longest_train(position, space)
    elif fits:
        _play_best(position, fits, networks, space)
    elif rules.can_draw(position):
        _draw(position, key)
    else:
        rules.pass_turn(position)


@generic(inline="always")
def play_out(
    position: TrainPosition, turns: int, key: int, networks: Networks, space: Workspace
) -> None:
    """For so many turns beyond any first ones, and then by the judge, into `space.points`."""
    while rules.ending(position) == IN_PLAY:
        if not (position.starting or position.drew or position.extra):
            if not turns:
                describe_all(position, space)
                for seat in range(position.players):
                    space.points[seat] = verdict(position, seat, networks, space)
                return
            turns -= 1
        step(position, key, networks, space)
    for seat in range(position.players):
        space.points[seat] = cost_held(position, seat)


@generic
def rate_runs(position: TrainPosition, networks: Networks, space: Workspace, out: Floats) -> None:
    """The player's opinion of each of the explorer's first runs."""
    for run in range(len(out)):
        out[run] = worth_of_run(position, run, networks, space)


@generic
def try_runs(
    position: TrainPosition,
    guesses: tuple[Shuffle, History],
    runs: Array[int],
    how: tuple[int, int],
    networks: Networks,
    space: Workspace,
    out: Floats,
) -> None:
    """Each seat's points, by shuffle and run. `how` has the turns and a generator's state."""
    (shuffles, history), (turns, state) = guesses, how
    for guess in range(len(shuffles)):
        replay(position, shuffles[guess], history)
        state, key = random_bits(state)
        for i in range(len(runs)):
            space.played_out = position
            if runs[i] != NO_RUN:
                follow(space.played_out, space, runs[i])
            play_out(space.played_out, turns, key, networks, space)
            for seat in range(position.players):
                out[guess, i, seat] = space.points[seat]
