"""Ends a process and all that it started, however the process that owns it ends."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

# Its input closes when the owner dies. The pause lets a process that is not stuck leave by itself.
_WATCHDOG = 'read -r _; sleep 1; kill -s KILL -- "-$0"'


class ProcessGroup:
    """`leader` must have been started in a new session. On Windows the group is the leader alone.

    The watchdog is a process of its own, since a thread cannot run while a bot holds Python's lock.
    """

    def __init__(self, leader: "subprocess.Popen[bytes]") -> None:
        self._leader = leader
        self._processes = [leader]
        if sys.platform != "win32":
            watchdog = subprocess.Popen(
                ["/bin/sh", "-c", _WATCHDOG, str(leader.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            self._processes.append(watchdog)

    def kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):  # nobody is left in it
                os.killpg(self._leader.pid, signal.SIGKILL)
        for process in self._processes:
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                process.kill()
