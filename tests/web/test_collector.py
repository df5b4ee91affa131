"""Old garbage is collected when memory has grown, and not merely because time has passed."""

import subprocess
import sys

PROGRAM = """
import asyncio, gc, sys, weakref
from bonepile.web import collector

class Circle:
    def __init__(self):
        self.itself = self

async def main():
    collector._CHECK_SECONDS = 0.01
    collector.manage_collections()
    circle = Circle()
    gc.collect()  # which makes it old
    circle = weakref.ref(circle)
    await asyncio.sleep(0.05)
    print(circle() is None)
    growth = [[] for _ in range(sys.getallocatedblocks())]
    print(circle() is None)
    await asyncio.sleep(0.05)
    print(circle() is None)
    young = weakref.ref(Circle())
    await asyncio.sleep(2 * collector._YOUNG_SECONDS)
    print(young() is None)

asyncio.run(main())
"""


def test_old_garbage_waits_until_memory_has_grown_and_young_does_not():
    said = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert said.stdout.split() == ["False", "False", "True", "True"], said.stderr
