"""Bots think on threads, with a queue for each game and level: a slow one holds up no other."""

import asyncio
import hmac
import logging
from concurrent.futures import ThreadPoolExecutor

from bonepile.bots import bot
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.tables.absence import DEPUTY

log = logging.getLogger("bonepile")


def bot_seed(secret: str, seat: int | None) -> int:
    """The same on every server. It needs the secret, and tells nothing of it."""
    return int.from_bytes(hmac.digest(secret.encode(), f"bot {seat}".encode(), "sha256")[:7])


class Thinkers:
    def __init__(self) -> None:
        self._queues: dict[tuple[str, str], ThreadPoolExecutor] = {}

    async def choose(self, level: str, view: View, seed: int) -> Move:
        """Forced moves queue like the others, or their speed would give them away."""
        if (view.game, level) not in self._queues:
            self._queues[view.game, level] = ThreadPoolExecutor(1, f"bonepile-{level}")
        queue = self._queues[view.game, level]
        return await asyncio.get_running_loop().run_in_executor(queue, _choose, level, view, seed)

    def close(self) -> None:
        for queue in self._queues.values():
            queue.shutdown(wait=False, cancel_futures=True)


def _choose(level: str, view: View, seed: int) -> Move:
    try:
        return bot(level, seed).choose(view)
    except Exception:
        log.exception("The %s bot failed, so %s makes this move", level, DEPUTY)
        return bot(DEPUTY, seed).choose(view)
