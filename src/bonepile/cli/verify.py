"""`bonepile verify`: check that a record's deals and dice were fair."""

from pathlib import Path

import click

from bonepile.cli.arguments import blaming, record_argument
from bonepile.cli.command import Command
from bonepile.cli.output import CommandError
from bonepile.records import loads, proof
from bonepile.records.files import read_file
from bonepile.rules.words import SEAT_LETTERS, listed


@click.command(cls=Command)
@record_argument
def verify(file: Path) -> None:
    try:
        with blaming(file):
            record = read_file(file)
            checked = proof.verify(record)
    except proof.ProofError as error:
        raise CommandError(f"{file}: {error}") from None
    headers = dict(loads(record).setup.headers)
    seats = [letter for letter in SEAT_LETTERS if f"entropy {letter}" in headers]
    print(f"Fair: {checked}.")
    print(f"Randomness of their own was added by {listed(seats or ['no seat'])}.")
    print("Compare this commitment with the one that you saw before you sat down:")
    print(f"  {headers['commit']}")
