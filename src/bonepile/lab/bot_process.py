"""A user's bot, at arm's length: whatever it does to its process, it loses only the match."""

import json
import os
import pickle
import signal
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from typing import Any

from bonepile.lab.bot_host import abridged
from bonepile.lab.process_group import ProcessGroup
from bonepile.rules.errors import OptionError
from bonepile.rules.view import View

_SECONDS_TO_LOAD = 300
_SECONDS_TO_LEAVE = 2


class BotFault(Exception):
    """Its reason reads on from the bot's name."""

    def __init__(self, reason: str, traceback: str = "") -> None:
        super().__init__(reason, traceback)
        self.reason, self.traceback = reason, traceback


class BotProcess:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._view: View | None = None
        self.is_ready = True
        """False once it has died, and while it owes an answer."""
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "bonepile.lab.bot_host"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PYTHONHASHSEED": "0", **os.environ},
            # Ctrl-C is for the command. To the referee it would look like a crash.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._group = ProcessGroup(self._child)
        assert self._child.stdin and self._child.stdout
        self._requests, self._replies = self._child.stdin, self._child.stdout

    @staticmethod
    def of(name: str, folder: str, seconds: float) -> "BotProcess":
        """One that has imported the bot. Raises OptionError if it cannot."""
        with ExitStack() as on_failure:
            process = on_failure.enter_context(closing(BotProcess(seconds)))
            try:
                reply = process._ask("load", name, folder, seconds=max(seconds, _SECONDS_TO_LOAD))
            except BotFault as fault:
                raise OptionError(f"{name} cannot be imported: it {fault.reason}") from None
            if "refusal" in reply:
                raise OptionError(reply["refusal"])
            on_failure.pop_all()
        return process

    def seat(self, seed: int) -> None:
        """Make a new instance, for one match."""
        self._view = None
        self._ask("seat", seed, seconds=self._seconds)

    def decide(self, view: View) -> tuple[str, int]:
        """Its choice, and how many nanoseconds that took."""
        news, self._view = abridged(view, self._view), view
        reply = self._ask("choose", news, seconds=self._seconds)
        return reply["choice"], reply["nanoseconds"]

    def close(self) -> None:
        """One that is ready gets a moment to close its own files."""
        with suppress(OSError):
            self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_SECONDS_TO_LEAVE if self.is_ready else 0)
        self._group.kill()

    def _ask(self, method: str, *arguments: object, seconds: float) -> dict[str, Any]:
        self.is_ready = False
        with suppress(OSError):  # if it has died, the reply will say so
            self._requests.write(pickle.dumps((method, arguments, seconds)))
            self._requests.flush()
        line = self._replies.readline()
        if not line.startswith(b"{") or not line.endswith(b"}\n"):
            raise self._death((line + self._replies.read()).decode(errors="replace"), seconds)
        self.is_ready = True
        reply: dict[str, Any] = json.loads(line)
        if "fault" in reply:
            raise BotFault(reply["fault"], reply["traceback"])
        return reply

    def _death(self, last_words: str, seconds: float) -> BotFault:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_SECONDS_TO_LEAVE)
        status = self._child.returncode
        if last_words.startswith("Timeout"):
            reason = f"took more than the time limit of {seconds:g} s"
        elif status is None:
            reason = "closed its connection to the referee"
        elif status < 0:
            reason = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        else:
            reason = f"ended its process, with status {status}"
        return BotFault(reason, last_words)
