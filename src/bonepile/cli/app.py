"""Runs the command line, and turns whatever stops it into a plain message and an exit status."""

import sys

from bonepile.cli.language import said, set_language
from bonepile.cli.output import CTRL_C_STATUS, cause_of, complain, prepare_streams
from bonepile.rules.errors import Refusal


def main() -> None:
    prepare_streams()
    set_language(None)
    try:
        from bonepile.cli.group import bonepile  # here, to catch a Ctrl-C while it loads

        bonepile(prog_name="bonepile")
    except Refusal as error:
        complain(error.message)
        sys.exit(1)
    except OSError as error:  # such as a full disk under standard output
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{said(cause_of(error))}")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(CTRL_C_STATUS)
