"""A user's bot, in a worker of its own: whatever it does there, it loses only the match."""

import os

from bonepile.lab.bot_host import abridged, answer
from bonepile.lab.faults import BotFault, IllegalChoice, is_timeout
from bonepile.lab.program import is_program
from bonepile.rules.errors import IllegalMove, OptionError
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.tiles import words_of
from bonepile.rules.view import View
from bonepile.rules.words import printable, quoted
from bonepile.words import Message
from bonepile.workers.worker import Worker, WorkerError

_SECONDS_TO_LOAD = 300


class BotProcess(Worker):
    def __init__(self, name: str, folder: str, seconds: float) -> None:
        super().__init__(environment={"PYTHONHASHSEED": os.environ.get("PYTHONHASHSEED", "0")})
        self._name, self._folder, self._seconds = name, folder, seconds
        self._view: View | None = None
        self._has_answered = self._has_failed = False

    @property
    def is_ready(self) -> bool:
        """A program that has failed may yet write something, which would pass for an answer."""
        return super().is_ready and not (self._has_failed and is_program(self._name))

    def load(self) -> None:
        """Import the class, or start the program. Raises OptionError if it cannot."""
        seconds = max(self._seconds, _SECONDS_TO_LOAD)
        try:
            refusal = self.call(answer, "load", self._name, self._folder, seconds=seconds)
        except WorkerError as fault:
            verb = "started" if is_program(self._name) else "imported"
            refusal = OptionError(f"{self._name} cannot be {verb}: it {fault.reason}")
        if refusal:
            raise refusal

    def require_running(self) -> None:
        """Raises OptionError if its program fails at once. It waits, so is not for restarts."""
        try:
            reason = self.call(answer, "early_failure")
        except WorkerError as fault:
            reason = fault.reason
        if reason:
            self._has_failed = True
            raise OptionError.of("bot-ended-early", name=printable(self._name), reason=reason)

    def seat(self, seed: int) -> None:
        """Begin a match: a class gets a new instance."""
        self._view = None
        self.call(answer, "seat", seed, seconds=self._seconds)

    def decide(self, match: Match) -> tuple[Move, int]:
        """Its legal move, and how many nanoseconds that took. It is sent only its seat's view."""
        hand, self._has_failed = match.hand_in_play(), True
        choice, nanoseconds = self._ask(match.view(hand.to_move))
        try:
            move = hand.checked(hand.read_move(words_of(choice)))
        except IllegalMove as error:
            if len(choice) > 1 and choice[0] == choice[-1] and choice[0] in "\"'":
                raise IllegalChoice(Message("fault-quoted", choice=quoted(choice[1:-1]))) from None
            reason = Message("fault-illegal", choice=quoted(choice), reason=error.message)
            raise IllegalChoice(reason) from None
        self._has_answered, self._has_failed = True, False
        return move, nanoseconds

    def _ask(self, view: View) -> tuple[str, int]:
        news, self._view = abridged(view, self._view), view
        try:
            choice, nanoseconds = self.call(answer, "choose", news, seconds=self._seconds)
        except WorkerError as fault:
            if not (is_program(self._name) and is_timeout(fault)):
                raise
            # Without the traceback, which shows only where we were waiting for it.
            silent = Message("fault-never-answered", late=fault.reason)
            raise BotFault(fault.reason if self._has_answered else silent) from None
        return choice, nanoseconds
