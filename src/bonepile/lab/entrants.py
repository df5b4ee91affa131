"""Who takes a seat: one of our levels, or a user's class named as `module:Class`."""

import atexit
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter_ns

from bonepile.bots.ladder import Bot, bot, level_named
from bonepile.lab.bot_process import BotProcess
from bonepile.rules.errors import OptionError
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.rules.words import quoted

Decide = Callable[[View], tuple[Move | str, int]]
"""Gives a player's choice, and how many nanoseconds it took."""

USUAL_TIME_LIMIT = 30.0
"""Seconds that a user's bot may take over one decision."""
_SECONDS_KEPT_IDLE = 20
"""A cluster's worker outlives the run, and is not told when that ends."""


@dataclass(frozen=True, slots=True)
class Entrant:
    """Only names, so that it can be sent to a worker, which starts the bot for itself."""

    name: str
    folder: str | None = None
    """Where a user's bot was named; None for one of our levels."""
    time_limit: float = USUAL_TIME_LIMIT
    ticket: int = 0
    """Its own, since a cluster's workers may still run the bot as it was before an edit."""

    @staticmethod
    def named(name: str, time_limit: float = USUAL_TIME_LIMIT) -> "Entrant":
        """Raises OptionError unless there is such a player."""
        if ":" not in name and "." not in name:
            return Entrant(level_named(name))
        if not name.rpartition(":")[0]:
            raise OptionError(f"name a bot of your own as module:Class, not {quoted(name)}")
        entrant = Entrant(name, str(Path.cwd()), time_limit, secrets.randbits(63))
        start_processes([entrant])
        return entrant

    @property
    def is_ours(self) -> bool:
        return self.folder is None

    @contextmanager
    def seated(self, seed: int) -> Iterator[Decide]:
        """A new player, for one match. A user's may raise WorkerError."""
        if self.is_ours:
            yield _timed(bot(self.name, seed))
            return
        with _borrowed(self) as process:
            process.seat(seed)
            yield process.decide


def start_processes(seats: Sequence[Entrant]) -> None:
    """Have one ready for each seat of a user's bot."""
    with ExitStack() as all_at_once:
        for entrant in seats:
            if not entrant.is_ours:
                all_at_once.enter_context(_borrowed(entrant))


def _timed(player: Bot) -> Decide:
    def decide(view: View) -> tuple[Move, int]:
        started = perf_counter_ns()
        return player.choose(view), perf_counter_ns() - started

    return decide


_idle: dict[BotProcess, tuple[Entrant, threading.Timer]] = {}
_idle_lock = threading.Lock()


@contextmanager
def _borrowed(entrant: Entrant) -> Iterator[BotProcess]:
    """A process that has imported the bot: one from an earlier match, if it survived that."""
    with _idle_lock:
        process = next((each for each, (owner, _) in _idle.items() if owner == entrant), None)
        if process:
            _idle.pop(process)[1].cancel()
    process = process or BotProcess.of(entrant.name, str(entrant.folder), entrant.time_limit)
    try:
        yield process
    finally:
        if process.is_ready:
            timer = threading.Timer(_SECONDS_KEPT_IDLE, _dismiss, [process])
            timer.daemon = True
            with _idle_lock:
                _idle[process] = entrant, timer
            timer.start()
        else:
            process.close()


def _dismiss(process: BotProcess) -> None:
    with _idle_lock:
        was_idle = _idle.pop(process, None)
    if was_idle:
        process.close()


@atexit.register
def _dismiss_all() -> None:
    for process in list(_idle):
        _dismiss(process)
