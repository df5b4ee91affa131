"""A bot in any language, named as `cmd:PROGRAM ARGUMENTS`: a line of JSON in, and a move out.

This runs in the bot's worker, which keeps the time limit and ends all that the program started.
"""

import atexit
import json
import os
import shlex
import signal
import sys
import threading
from contextlib import suppress
from errno import ENOENT, ENOEXEC
from queue import Empty, Queue
from shutil import which
from subprocess import PIPE, Popen, TimeoutExpired

from bonepile.bots.ladder import decision_seed
from bonepile.lab.faults import BotFault, IllegalChoice
from bonepile.rules.errors import OptionError
from bonepile.rules.event_states import event_states
from bonepile.rules.view import View
from bonepile.rules.view_states import view_state
from bonepile.rules.words import printable, quoted
from bonepile.words import Message

PREFIX = "cmd:"
_LONGEST_LINE = 1000
_SECONDS_TO_EXIT = 1
_SECONDS_TO_FAIL = 0.5
_SECONDS_BETWEEN_CHECKS = 0.1


def is_program(name: str) -> bool:
    return name.startswith(PREFIX)


def command_of(name: str) -> list[str]:
    """Split as a shell would, though none is run. On Windows a backslash is part of a path."""
    lexer = shlex.shlex(name.removeprefix(PREFIX), posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if sys.platform == "win32" else lexer.escape
    try:
        words = list(map(os.path.expanduser, lexer))
    except ValueError as error:
        raise OptionError(f"{quoted(name)} cannot be read: {str(error).lower()}") from None
    if not words or not words[0]:
        raise OptionError('name a program after cmd:, as in "cmd:node bot.js"')
    return words


class Program:
    """One process, which plays match after match."""

    def __init__(self, name: str) -> None:
        command = command_of(name)
        try:
            self._process = Popen(
                [which(command[0]) or command[0], *command[1:]],
                stdin=PIPE,
                stdout=PIPE,
                env={"PYTHONUNBUFFERED": "1", **os.environ},
            )
        except OSError as error:
            raise OptionError(_why_not_started(command, error)) from None
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._lines = Queue[bytes](1)
        """So small that a flood of output blocks the program, and takes no memory."""
        self._seed, self._is_new_match = 0, True
        threading.Thread(target=self._read_lines, daemon=True).start()
        atexit.register(self._close)

    def early_failure(self) -> Message | None:
        """How it ended, if it fails at once and unasked, as an interpreter with no script does."""
        with suppress(TimeoutExpired):
            if self._process.wait(_SECONDS_TO_FAIL):
                return self._ending()
        return None

    def seat(self, seed: int) -> "Program":
        self._seed, self._is_new_match = seed, True
        return self

    def choose(self, view: View) -> str:
        with suppress(Empty):
            unasked = self._text_of(self._lines.get_nowait())
            raise IllegalChoice(Message("fault-unasked", line=quoted(unasked)))
        with suppress(OSError):  # if it has ended, the lack of an answer will say so
            self._input.write(json.dumps(self._question(view)).encode() + b"\n")
            self._input.flush()
        self._is_new_match = False
        return self._text_of(self._next_line())

    def _question(self, view: View) -> dict[str, object]:
        return {
            "game": view.game,
            "seat": view.seat,
            "scores": view.scores,
            "sides": view.options.sides,
            **view_state(view),
            "events": event_states(view, view.events),
            "table": view.table_data(),
            "new_match": self._is_new_match,
            "seed": decision_seed(view, self._seed) % 2**31,  # any language can hold this
        }

    def _read_lines(self) -> None:
        while line := self._output.readline(_LONGEST_LINE + 1):
            self._lines.put(line)
        self._lines.put(b"")

    def _next_line(self) -> bytes:
        """Empty once the program has ended, even if something that it started holds the pipe."""
        while True:
            has_ended = self._process.poll() is not None
            with suppress(Empty):
                return self._lines.get(timeout=_SECONDS_BETWEEN_CHECKS)
            if has_ended:
                return b""

    def _text_of(self, line: bytes) -> str:
        if not line:
            raise BotFault(self._ending())
        if len(line) > _LONGEST_LINE:
            raise IllegalChoice(Message("fault-long-line", most=_LONGEST_LINE))
        try:
            return line.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            raise IllegalChoice(Message("fault-not-text")) from None

    def _ending(self) -> Message:
        try:
            status = self._process.wait(_SECONDS_TO_EXIT / 10)
        except TimeoutExpired:
            return Message("fault-closed-output")
        if status < 0:
            return Message("worker-signalled", signal=-status, name=signal.strsignal(-status))
        return Message("worker-exited", status=status)

    def _close(self) -> None:
        """The end of its input asks it to leave, and it gets a moment to close its own files."""
        with suppress(OSError, TimeoutExpired):
            self._input.close()
            self._process.wait(_SECONDS_TO_EXIT)
        self._process.kill()


def _why_not_started(command: list[str], error: OSError) -> str:
    program = printable(command[0])
    if error.errno == ENOENT and not (which(program) or os.path.isfile(program)):
        starts = (" ".join(command[:count]) for count in range(2, len(command) + 1))
        hint = ": put quotes round a path with spaces" if any(map(os.path.isfile, starts)) else ""
        return f'there is no program "{program}"{hint}'
    if error.errno == ENOENT and not (which(program) or os.path.dirname(program)):
        return f'there is no program "{program}" on the PATH: for the file here, write ./{program}'
    cause = "its #! line names no program" if error.errno in (ENOENT, ENOEXEC) else error.strerror
    hint = 'A script may need its interpreter named, as in "cmd:node bot.js"'
    return f'"{program}" cannot be run: {cause}. {hint}'
