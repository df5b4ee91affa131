"""When Python looks for garbage. No table is served while it does.

Looking at everything takes about a second with 10,000 sockets. Python would do that whenever enough
objects had been replaced, as every move replaces some. We do it only when their number has grown.

New objects are the reverse. Python waits for their number to grow, so the replacements pile up into
one long pause. We look at them often, while they are few and still in the processor's cache.
"""

import asyncio
import gc
import sys

_GROWTH = 1.5
_CHECK_SECONDS, _YOUNG_SECONDS = 1.0, 0.05
_NEVER = 2**31 - 1


def manage_collections() -> None:
    """Call it on the event loop, once the server has started."""
    gc.freeze()  # what is loaded by now lives for ever: spare the collector the walk
    if blocks := sys.getallocatedblocks():  # 0 under an allocator that does not count them
        gc.set_threshold(5000, 0, _NEVER)
        _collect_if_grown(blocks)
        _collect_young()


def _collect_young() -> None:
    gc.collect(1)
    asyncio.get_running_loop().call_later(_YOUNG_SECONDS, _collect_young)


def _collect_if_grown(least_blocks: int) -> None:
    if (blocks := sys.getallocatedblocks()) > least_blocks * _GROWTH:
        gc.collect()
        least_blocks = sys.getallocatedblocks()
    loop = asyncio.get_running_loop()
    loop.call_later(_CHECK_SECONDS, _collect_if_grown, min(blocks, least_blocks))
