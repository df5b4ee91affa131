"""Who takes a seat: one of our levels, or a user's class or program."""

import atexit
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePath
from time import perf_counter_ns

from bonepile.bots.ladder import Bot, bot, checked_budget, level_named
from bonepile.lab.bot_process import BotProcess
from bonepile.lab.program import command_of, is_program
from bonepile.rules.errors import OptionError
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.words import quoted
from bonepile.workers.worker import WorkerError

Decide = Callable[[Match], tuple[Move, int]]
"""Shows a player its view. Gives its legal move, and how many nanoseconds it took."""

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
        if not is_custom(name):
            level, has_budget, budget = name.partition("@")
            level = level_named(level)
            return Entrant(f"{level}@{checked_budget(level, budget):g}" if has_budget else level)
        if not name.rpartition(":")[0] or len(name.splitlines()) > 1:
            forms = 'module:Class, file.py:Class or "cmd:PROGRAM ARGUMENTS"'
            raise OptionError(f"name a bot of your own as {forms}, not {quoted(name)}")
        entrant = Entrant(name, str(Path.cwd()), time_limit, secrets.randbits(63))
        with _borrowed(entrant) as process:
            process.require_running()
        return entrant

    @property
    def is_ours(self) -> bool:
        return self.folder is None

    @property
    def level(self) -> str:
        """Of one of ours, without its budget."""
        return self.name.partition("@")[0]

    def new_process(self) -> BotProcess:
        """For a user's bot, which it has yet to load."""
        return BotProcess(self.name, str(self.folder), self.time_limit)

    def idle_process(self) -> BotProcess | None:
        """One that has loaded the bot, and is the caller's from now on."""
        with _idle_lock:
            process = next((each for each, (owner, _) in _idle.items() if owner == self), None)
            if process:
                _idle.pop(process)[1].cancel()
        return process

    @contextmanager
    def seated(self, seed: int) -> Iterator[Decide]:
        """A new player, for one match. A user's may raise WorkerError."""
        if self.is_ours:
            budget = self.name.partition("@")[2]
            yield _timed(bot(self.level, seed, budget=float(budget) if budget else None))
            return
        with _borrowed(self) as process:
            process.seat(seed)
            yield process.decide


def is_custom(name: str) -> bool:
    """Whether it is meant as a user's bot, and not as a level such as `club` or `expert@0.5`."""
    return ":" in name or "." in name.partition("@")[0]


def short_name(name: str) -> str:
    """A class without its module, or the file that a command seems to run."""
    if not is_program(name):
        return name.rpartition(":")[2]
    with suppress(OptionError):
        program, *arguments = map(PurePath, command_of(name))
        scripts = (word for word in arguments if word.suffix[1:].isalpha() and word.name[0] != "-")
        is_interpreter = not program.suffix[1:].isalpha() or program.suffix == ".exe"
        return (next(scripts, program) if is_interpreter else program).name
    return name


def start_processes(seats: Sequence[Entrant]) -> None:
    """Have one ready for each seat of a user's bot."""
    with ExitStack() as all_at_once:
        for entrant in seats:
            if not entrant.is_ours:
                all_at_once.enter_context(_borrowed(entrant))


def _timed(player: Bot) -> Decide:
    def decide(match: Match) -> tuple[Move, int]:
        view, started = match.view(match.to_move), perf_counter_ns()
        return player.choose(view), perf_counter_ns() - started

    return decide


_idle: dict[BotProcess, tuple[Entrant, threading.Timer]] = {}
_idle_lock = threading.Lock()


@contextmanager
def _borrowed(entrant: Entrant) -> Iterator[BotProcess]:
    """A process that has loaded the bot: one from an earlier match, if it survived that."""
    process = entrant.idle_process() or _loaded(entrant)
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


def _loaded(entrant: Entrant) -> BotProcess:
    with ExitStack() as on_failure:
        try:
            process = on_failure.enter_context(closing(entrant.new_process()))
        except WorkerError as fault:
            raise OptionError(f"{entrant.name} {fault.reason}") from None
        process.load()
        on_failure.pop_all()
    return process


def _dismiss(process: BotProcess) -> None:
    with _idle_lock:
        was_idle = _idle.pop(process, None)
    if was_idle:
        process.close()


@atexit.register
def _dismiss_all() -> None:
    for process in list(_idle):
        _dismiss(process)
