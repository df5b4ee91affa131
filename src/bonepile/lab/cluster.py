"""A Dask cluster as a backend. Its scheduler gives a lost worker's tasks to the others."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from bonepile.lab.backends import Backend
from bonepile.rules.words import quoted

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60
_LOGS = ("distributed", "distributed.client", "tornado", "tornado.application", "asyncio")
"""Each may log a traceback when the scheduler goes. We report that ourselves, in one line."""


class ClusterError(Exception):
    """Workers could not be had, or were lost."""


@contextmanager
def cluster(address: str, prepare: Callable[[], None]) -> Iterator[Backend]:
    """The scheduler's workers, once they have all run `prepare`."""
    client = _connect(address)
    from distributed import KilledWorker
    from distributed.comm.core import CommClosedError

    lost = ClusterError(f"the scheduler at {address} was lost")

    def check() -> None:
        # Dask never settles a task whose result was being fetched when the scheduler went.
        if client.status != "running":
            raise lost

    try:
        workers = _threads_of_workers(client)
        _require_bonepile(client)
        # One a machine goes first, so that the others find its compiled kernels.
        firsts = {worker.rpartition(":")[0]: worker for worker in workers}.values()
        for wave in (firsts, workers):
            tasks = [
                client.submit(prepare, workers=[worker], allow_other_workers=True, pure=False)
                for worker in wave
            ]
            client.gather(tasks)
        yield Backend(client.get_executor(pure=False).submit, sum(workers.values()), check)
    except KilledWorker:
        raise ClusterError("one task ended every worker that tried it") from None
    except Exception as error:
        if client.status == "running" and not isinstance(error, CancelledError | CommClosedError):
            raise
        raise lost from None
    finally:
        client.close()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise ClusterError('a cluster needs Dask: pip install ".[cluster]" in the clone') from None
    if not address.strip():  # Dask would take this as a wish for a new cluster
        raise ClusterError("give the scheduler's address, such as tcp://127.0.0.1:8786")
    for log in _LOGS:
        logging.getLogger(log).setLevel(logging.CRITICAL)
    connect: Any = Client
    try:
        return connect(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except OSError:
        raise ClusterError(f"no Dask scheduler answers at {quoted(address)}") from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise ClusterError(f"{quoted(address)} is not a scheduler's address: {error}") from None


def _threads_of_workers(client: Any) -> dict[str, int]:
    try:
        client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
    except TimeoutError:
        raise ClusterError('the scheduler has no workers: start some with "dask worker"') from None
    return dict(client.nthreads())


def _require_bonepile(client: Any) -> None:
    found = client.run(lambda: find_spec("bonepile") is not None)
    if lacking := [worker for worker, has_it in found.items() if not has_it]:
        raise ClusterError(f"Bonepile is not installed on the worker at {lacking[0]}")
