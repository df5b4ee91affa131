"""Where tasks run: in this process, or in a pool of workers. `cluster.py` adds Dask."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from bonepile.workers.pool import WorkerPool


class Backend(NamedTuple):
    submit: Callable[..., Future[Any]]
    size: int
    """How many tasks it runs at once."""
    check: Callable[[], None] = lambda: None
    """Raises if the tasks in hand will never come back."""


def _run_here(task: Callable[..., Any], *arguments: Any) -> Future[Any]:
    future: Future[Any] = Future()
    future.set_result(task(*arguments))
    return future


THIS_PROCESS = Backend(_run_here, 1)


@contextmanager
def pool(size: int, prepare: Callable[[], None]) -> Iterator[Backend]:
    """Workers that have run `prepare`. Users' bots get the same environment as without them."""
    with closing(WorkerPool(size, environment={})) as workers:
        for prepared in [workers.submit(prepare) for _ in range(size)]:
            prepared.result()
        yield Backend(workers.submit, size)
