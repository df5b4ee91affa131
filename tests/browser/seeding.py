"""The same deals at every run, so that a test that passes once passes again.

`BONEPILE_TEST_SEED`, which may be any text, gives others.
"""

import os
from collections import Counter
from hashlib import sha256
from types import SimpleNamespace

from bonepile.records import proof


def seed_of(test):
    return f"{os.environ.get('BONEPILE_TEST_SEED', '')} {test.nodeid}"


def seed_secrets(seed_file):
    """For a server's `prepare`: its secrets follow from whatever the file holds at the time."""
    made = Counter()

    def token_hex(_):
        seed = seed_file.read_text()
        made[seed] += 1
        return sha256(f"{seed} {made[seed]}".encode()).hexdigest()

    proof.secrets = SimpleNamespace(token_hex=token_hex)


def entropy_script(seed):
    """Seeds what a page sends to take a seat. Its other ids stay random."""
    return f"""{{
      const random = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (bytes) => {{
        if (!new Error().stack.includes("sittingAt")) return random(bytes);
        bytes.set({list(sha256(seed.encode()).digest()[:16])});
        bytes[0] = localStorage.sittings = Number(localStorage.sittings ?? 0) + 1;
        return bytes;
      }};
    }}"""
