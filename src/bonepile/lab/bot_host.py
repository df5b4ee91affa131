"""The program that a user's bot runs in, one for each seat. `bot_process.py` is its other end.

Each request is a pickled call of a method of `_Host`, and gets a line of JSON. A process that
crashes or runs out of time writes where it stood instead, and ends.
"""

import faulthandler
import json
import os
import pickle
import sys
import time
import traceback
from itertools import islice
from typing import Any, BinaryIO

from bonepile.lab.bot_loading import described, maker_of
from bonepile.rules.chain import Chain
from bonepile.rules.errors import OptionError
from bonepile.rules.frozen import replace
from bonepile.rules.view import View

_LONGEST_CHOICE = 200


def abridged(view: View, before: View | None) -> View:
    """Without the hands and events that the seat's view before it held: they are slow to send."""
    if before is None:
        return view
    events = view.events[len(before.events) if before.hand_number == view.hand_number else 0 :]
    finished = Chain(islice(view.finished, len(before.finished), None))
    return replace(view, events=events, finished=finished)


def restored(news: View, before: View | None) -> View:
    if before is None:
        return news
    events = before.events if before.hand_number == news.hand_number else ()
    finished = before.finished
    for hand in news.finished:
        finished = finished.plus(hand)
    return replace(news, events=events + news.events, finished=finished)


class _Host:
    def load(self, name: str, folder: str) -> dict[str, Any]:
        if os.path.isdir(folder):  # a cluster's machine may have the bot installed instead
            os.chdir(folder)
        try:
            self._make = maker_of(name, folder)
        except OptionError as refusal:
            return {"refusal": str(refusal)}
        return {}

    def seat(self, seed: int) -> dict[str, Any]:
        self._view: View | None = None
        self._bot = self._make(seed)
        return {}

    def choose(self, news: View) -> dict[str, Any]:
        self._view = restored(news, self._view)
        started = time.perf_counter_ns()
        choice = self._bot.choose(self._view)
        nanoseconds = time.perf_counter_ns() - started
        return {"choice": str(choice)[:_LONGEST_CHOICE], "nanoseconds": nanoseconds}


def _serve(requests: BinaryIO, replies: BinaryIO) -> None:
    host = _Host()
    faulthandler.enable(replies)
    while True:
        try:
            method, arguments, seconds = pickle.load(requests)
        except EOFError:
            return
        # This clock needs nothing of Python, so it also stops a bot that is stuck in compiled code.
        faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
        try:
            reply = getattr(host, method)(*arguments)
        except BaseException as error:
            reply = {"fault": f"raised {described(error)}", "traceback": traceback.format_exc()}
        faulthandler.cancel_dump_traceback_later()
        try:
            replies.write(json.dumps(reply).encode() + b"\n")
            replies.flush()
        except OSError:
            os._exit(1)  # nobody listens any more


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Standard input and output, out of the bot's way. What it prints goes to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        # Or a process that the bot forked would hide the bot's own death.
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, replies.fileno(), False))
    return requests, replies


if __name__ == "__main__":
    _serve(*_private_pipes())
