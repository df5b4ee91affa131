"""`bonepile verify`: check that a record's deals and dice were fair."""

from bonepile.cli.arguments import RecordFile, blaming, read_record
from bonepile.cli.output import CommandError
from bonepile.records import proof
from bonepile.rules.words import SEAT_LETTERS, listed


def verify(file: RecordFile) -> None:
    """Check that a record's deals and dice were fair."""
    reading = read_record(file)
    try:
        with blaming(file):
            checked = proof.verify(reading)
    except proof.ProofError as error:
        raise CommandError(f"{file}: {error}") from None
    headers = dict(reading.match.setup.headers)
    seats = [letter for letter in SEAT_LETTERS if f"entropy {letter}" in headers]
    print(f"Fair: {checked}.")
    print(f"Randomness of their own was added by {listed(seats or ['no seat'])}.")
    print("Compare this commitment with the one that you saw before you sat down:")
    print(f"  {headers['commit']}")
