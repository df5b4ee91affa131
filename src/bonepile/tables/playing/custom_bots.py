"""The bots that the server's command line names. Each has a few processes for all its tables."""

import asyncio
import logging
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from bonepile.lab.bot_process import BotProcess
from bonepile.lab.entrants import Entrant
from bonepile.lab.faults import IllegalChoice, is_timeout
from bonepile.rules.errors import OptionError
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.words import printable
from bonepile.tables.fair_queue import FairQueue
from bonepile.tables.model.table import STAND_IN_LEVEL, Fault, Table
from bonepile.workers.worker import WorkerError

log = logging.getLogger("bonepile")

PROCESSES = 4
_FOR_ONE_ADDRESS = 2


class CustomBots:
    def __init__(self, entrants: Mapping[str, Entrant]) -> None:
        self._bots = {name: _Processes(entrant) for name, entrant in entrants.items()}

    async def choose(self, name: str, table: Table, seed: int) -> Move | Fault:
        """The move, or else what the table may be told. The details go only to the log."""
        # Not the table's id, with which a reader of the log could watch or take a seat.
        takeover = f"at a table of {table.terms.game}, so {STAND_IN_LEVEL} plays on for it"
        if name not in self._bots:
            log.warning("The bot %s is missing %s: no --bot names it", name, takeover)
            return "missing"
        try:
            return await self._bots[name].choose(table, seed)
        except (WorkerError, OptionError) as fault:
            lines = [f"The bot {name} failed {takeover}: {fault}"]
            lines += fault.traceback.splitlines() if isinstance(fault, WorkerError) else []
            log.warning("%s", "\n".join(map(printable, lines)))
            if isinstance(fault, IllegalChoice):
                return "illegal"
            return "slow" if isinstance(fault, WorkerError) and is_timeout(fault) else "crashed"

    def close(self) -> None:
        for bot in self._bots.values():
            bot.close()


class _Processes:
    """One bot's. They are started as they are needed, and kept."""

    def __init__(self, entrant: Entrant) -> None:
        self._entrant = entrant
        self._threads = ThreadPoolExecutor(PROCESSES, "bonepile-custom-bot")
        self._turns = FairQueue(PROCESSES, _FOR_ONE_ADDRESS)
        self._unhurried = FairQueue()
        """Tables of bots alone join `_turns` one at a time."""
        self._lock = threading.Lock()
        self._idle: dict[BotProcess, int | None] = {}
        """Each with the seed of the seat that it last played, the longest idle first."""
        self._busy: set[BotProcess] = set()
        self._closed = False
        if started := entrant.idle_process():
            self._idle[started] = None

    async def choose(self, table: Table, seed: int) -> Move:
        loop, match = asyncio.get_running_loop(), table.require_playing()
        async with (
            self._unhurried.turn(table.maker) if table.plays_itself else nullcontext(),
            self._turns.turn(table.maker),
        ):
            try:
                return await loop.run_in_executor(self._threads, self._decide, match, seed)
            finally:
                if self._closed:  # which is not the bot's fault: it plays on after a restart
                    raise asyncio.CancelledError

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._busy:
                process.kill()
            idle, self._idle = self._idle, {}
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in idle:
            process.close()

    def _decide(self, match: Match, seed: int) -> Move:
        process, last_seed, is_new = self._take(seed)
        is_kept = False
        try:
            if is_new:
                process.load()
            if last_seed != seed:
                process.seat(seed)
            move, _ = process.decide(match)
            is_kept = True
            return move
        finally:
            with self._lock:
                self._busy.remove(process)
                if is_kept := is_kept and not self._closed:
                    self._idle[process] = seed
            if not is_kept:
                process.close()

    def _take(self, seed: int) -> tuple[BotProcess, int | None, bool]:
        """The seat's own process if it is free, so that the bot keeps its memory of the match."""
        with self._lock:
            for ended in [process for process in self._idle if not process.is_ready]:
                del self._idle[ended]
                ended.close()
            found = [each for each, last in self._idle.items() if last == seed]
            found += [each for each, last in self._idle.items() if last is None]
            if len(self._idle) + len(self._busy) >= PROCESSES:
                found += self._idle
            process = found[0] if found else self._entrant.new_process()
            self._busy.add(process)
            return process, self._idle.pop(process, None), not found
