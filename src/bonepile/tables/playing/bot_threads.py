"""Bots think on threads, with a queue for each game and level: a slow one holds up no other."""

import asyncio
import hmac
import logging
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial

from bonepile.bots import bot
from bonepile.bots.compiling.turns import NotCompiledError, refusing_to_compile
from bonepile.bots.warming import compile_elsewhere
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.tables.fair_queue import FairQueue
from bonepile.tables.model.table import STAND_IN_LEVEL

log = logging.getLogger("bonepile")


def bot_seed(secret: str, seat: int | None) -> int:
    """The same on every server. It needs the secret, and tells nothing of it."""
    return int.from_bytes(hmac.digest(secret.encode(), f"bot {seat}".encode(), "sha256")[:7])


class _Queue:
    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, "bonepile-bot")
        self.turns = FairQueue()
        self.unhurried = FairQueue()
        """What is not urgent joins `turns` one at a time."""


class BotThreads:
    def __init__(self) -> None:
        self._queues = defaultdict[tuple[str, str], _Queue](_Queue)

    async def choose(self, level: str, view: View, seed: int, maker: str, urgent: bool) -> Move:
        """What it needs is compiled in another process, and it holds no place meanwhile."""
        in_turn = partial(self._in_turn, level, view, seed, maker, urgent)
        try:
            return await in_turn(may_compile=False)
        except NotCompiledError:
            await asyncio.wrap_future(compile_elsewhere(partial(bot(level, seed).choose, view)))
            return await in_turn(may_compile=True)

    async def _in_turn(
        self, level: str, view: View, seed: int, maker: str, urgent: bool, may_compile: bool
    ) -> Move:
        """Forced moves queue like the others, or their speed would give them away."""
        queue, loop = self._queues[view.game, level], asyncio.get_running_loop()
        async with (
            nullcontext() if urgent else queue.unhurried.turn(maker),
            queue.turns.turn(maker),
        ):
            return await loop.run_in_executor(queue.thread, _choose, level, view, seed, may_compile)

    def close(self) -> None:
        for queue in self._queues.values():
            queue.thread.shutdown(wait=False, cancel_futures=True)


def _choose(level: str, view: View, seed: int, may_compile: bool) -> Move:
    try:
        with nullcontext() if may_compile else refusing_to_compile():
            return bot(level, seed).choose(view)
    except NotCompiledError:
        raise
    except Exception:
        log.exception("The %s bot failed, so %s makes this move", level, STAND_IN_LEVEL)
        return bot(STAND_IN_LEVEL, seed).choose(view)
