"""Click's commonest usage errors, said from the catalogue. Any other keeps Click's English."""

import re
import sys
from typing import IO, Any

import click

from bonepile.cli.language import say

_INVALID = r"Invalid value for (?P<name>\S+): (?P<given>.+) is not "
_SENTENCES = {
    "no-option": r"No such option (?P<name>\S+)\.",
    "likely-option": r"No such option (?P<name>\S+)\. Did you mean (?P<likely>.+)\?",
    "likely-options": r"No such option (?P<name>\S+)\. \(Did you mean one of: (?P<likely>.+)\?\)",
    "no-argument": r"Missing argument (?P<name>.+)\.",
    "no-value": r"Option (?P<name>\S+) requires an argument\.",
    "spare-argument": r"Got unexpected extra argument \((?P<given>.+)\)",
    "spare-arguments": r"Got unexpected extra arguments \((?P<given>.+)\)",
    "not-integer": _INVALID + r"a valid integer\.",
    "not-in-range": _INVALID + r"a valid integer range\.",
    "out-of-range": _INVALID + r"in the range (?P<least>\d+)<=x<=(?P<most>\d+)\.",
}


class UsageError(click.UsageError):
    def show(self, file: IO[Any] | None = None) -> None:
        reason, file = self.message, file or sys.stderr
        for name, sentence in _SENTENCES.items():
            if found := re.fullmatch(sentence, self.message):
                reason = say(f"usage-{name}", **found.groupdict())
        if self.ctx:
            advice = say("usage-try-help", command=self.ctx.command_path)
            print(f"{self.ctx.get_usage()}\n{advice}\n", file=file)
        print(say("usage-error", reason=reason), file=file)
