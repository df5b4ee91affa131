"""A tournament's JSON, made once for each version and off the event loop."""

from asyncio import get_running_loop
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from time import time

from pydantic_core import to_json

from bonepile.tables.fair_queue import FairQueue
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.states import tournament_state

_MOST_KEPT = 100


class Renderer:
    """Addresses take turns, so a large tournament's host is slowed and never refused."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bonepile-standings")
        self._queue = FairQueue()
        self._kept = OrderedDict[tuple[str, int], tuple[tuple[int, float], bytes]]()

    async def state(self, address: str, shown: Tournament, latest: Tournament) -> bytes:
        if (text := self._if_kept(shown, latest)) is None:
            async with self._queue.turn(address):
                loop = get_running_loop()
                text = await loop.run_in_executor(self._thread, self._render, shown, latest)
        is_timed = bool(shown.rounds) and shown.rounds[-1].ends is not None
        return b'{"now":%b,%b' % (to_json(time() if is_timed else None), text[1:])

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _if_kept(self, shown: Tournament, latest: Tournament) -> bytes | None:
        stamp, text = self._kept.get((shown.id, shown.evening), (None, None))
        return text if stamp == (latest.version, latest.updated) else None

    def _render(self, shown: Tournament, latest: Tournament) -> bytes:
        if (text := self._if_kept(shown, latest)) is None:
            text, key = to_json(tournament_state(shown, latest)), (shown.id, shown.evening)
            self._kept[key] = (latest.version, latest.updated), text
            self._kept.move_to_end(key)
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return text
