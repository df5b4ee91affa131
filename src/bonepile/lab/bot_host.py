"""What runs in the worker of a user's bot. `bot_process.py` is its other end."""

import os
import time
import traceback
from itertools import islice
from typing import Any

from bonepile.lab.bot_loading import described, maker_of
from bonepile.lab.faults import BotFault, IllegalChoice
from bonepile.lab.program import Program, is_program
from bonepile.rules.chain import Chain
from bonepile.rules.errors import OptionError
from bonepile.rules.frozen import replace
from bonepile.rules.view import View
from bonepile.words import Message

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
    def load(self, name: str, folder: str) -> OptionError | None:
        if os.path.isdir(folder):  # a cluster's machine may have the bot installed instead
            os.chdir(folder)
        try:
            self._program = Program(name) if is_program(name) else None
            self._make = self._program.seat if self._program else maker_of(name, folder)
        except OptionError as refusal:
            return refusal
        return None

    def early_failure(self) -> Message | None:
        return self._program.early_failure() if self._program else None

    def seat(self, seed: int) -> None:
        self._view: View | None = None
        self._bot = self._make(seed)

    def choose(self, news: View) -> tuple[str, int]:
        self._view = restored(news, self._view)
        started = time.perf_counter_ns()
        choice = self._bot.choose(self._view)
        nanoseconds = time.perf_counter_ns() - started
        if choice is None:
            raise IllegalChoice(Message("fault-returned-nothing"))
        return str(choice)[:_LONGEST_CHOICE], nanoseconds


_host = _Host()


def answer(method: str, *arguments: object) -> Any:
    """Only text goes back, since the parent may be unable to import what the bot raised."""
    try:
        return getattr(_host, method)(*arguments)
    except BotFault:
        raise
    except BaseException as error:
        reason = Message("fault-raised", error=described(error))
        raise BotFault(reason, traceback.format_exc()) from None
