"""`bonepile verify`: check that a record's deals and dice were fair."""

from pathlib import Path

import click

from bonepile.cli.arguments import blaming, record_argument
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.records import loads, proof
from bonepile.records.files import read_file
from bonepile.rules.words import SEAT_LETTERS
from bonepile.words import Listed


@click.command(cls=Command)
@record_argument
def verify(file: Path) -> None:
    with blaming(file):
        record = read_file(file)
        checked = proof.verify(record)
    headers = dict(loads(record).setup.headers)
    seats = [letter for letter in SEAT_LETTERS if f"entropy {letter}" in headers]
    print(say("verify-fair", checked=checked))
    print(say("verify-randomness", count=len(seats), seats=Listed(seats)))
    print(say("verify-compare"), headers["commit"], sep="\n  ")
