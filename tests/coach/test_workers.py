import os
import sys
from contextlib import closing

import psutil
import pytest

from bonepile.coach.workers import WorkerError, Workers


def test_a_failure_or_a_death_costs_only_its_own_task():
    with closing(Workers(1)) as workers:
        first = workers.submit(os.getpid).result()
        with pytest.raises(WorkerError, match="ZeroDivisionError"):
            workers.submit(divmod, 1, 0).result()
        assert workers.submit(print, "not an answer").result() is None
        assert workers.submit(os.getpid).result() == first
        with pytest.raises(WorkerError, match="stopped"):
            workers.submit(os._exit, 1).result()
        second = workers.submit(os.getpid).result()
    assert second != first
    assert not psutil.pid_exists(second)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_nice_workers_give_way_to_their_parent():
    with closing(Workers(1, niceness=10)) as workers:
        assert workers.submit(os.nice, 0).result() >= min(os.nice(0) + 10, 19)
