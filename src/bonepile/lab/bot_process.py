"""A user's bot, in a worker of its own: whatever it does there, it loses only the match."""

import os
from contextlib import ExitStack, closing

from bonepile.lab.bot_host import abridged, answer
from bonepile.rules.errors import OptionError
from bonepile.rules.view import View
from bonepile.workers.worker import Worker, WorkerError

_SECONDS_TO_LOAD = 300


class BotProcess(Worker):
    def __init__(self, seconds: float) -> None:
        super().__init__(environment={"PYTHONHASHSEED": os.environ.get("PYTHONHASHSEED", "0")})
        self._seconds = seconds
        self._view: View | None = None

    @staticmethod
    def of(name: str, folder: str, seconds: float) -> "BotProcess":
        """One that has imported the bot. Raises OptionError if it cannot."""
        with ExitStack() as on_failure:
            try:
                process = on_failure.enter_context(closing(BotProcess(seconds)))
                loading = max(seconds, _SECONDS_TO_LOAD)
                if refusal := process.call(answer, "load", name, folder, seconds=loading):
                    raise refusal
            except WorkerError as fault:
                raise OptionError(f"{name} cannot be imported: it {fault.reason}") from None
            on_failure.pop_all()
        return process

    def seat(self, seed: int) -> None:
        """Make a new instance, for one match."""
        self._view = None
        self.call(answer, "seat", seed, seconds=self._seconds)

    def decide(self, view: View) -> tuple[str, int]:
        """Its choice, and how many nanoseconds that took."""
        news, self._view = abridged(view, self._view), view
        choice, nanoseconds = self.call(answer, "choose", news, seconds=self._seconds)
        return choice, nanoseconds
