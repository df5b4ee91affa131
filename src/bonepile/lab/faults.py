"""What a user's bot can do wrong. It forfeits as if its worker had been lost."""

from bonepile.words import Message
from bonepile.workers.worker import WorkerError


class BotFault(WorkerError):
    """It raised, or its program ended or broke the protocol."""


class IllegalChoice(BotFault):
    """It answered, but not with a legal move."""


def is_timeout(fault: WorkerError) -> bool:
    keys = "worker-timed-out", "fault-never-answered"
    return isinstance(fault.reason, Message) and fault.reason.key in keys
