"""Keeps the record of each match that a bot forfeits in the arena."""

import tempfile
from datetime import datetime
from pathlib import Path

from bonepile.cli.output import complain
from bonepile.home import data_folder
from bonepile.lab.arena import Standings


class ForfeitRecords:
    """One folder for a run, made at its first forfeit."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        self._failed = False

    def save(self, part: Standings) -> None:
        if part.forfeits and not (self.folder or self._failed):
            # At once, since a bot that hangs in every match makes a very long run.
            first = part.forfeits[0]
            complain(f"{first.bot} forfeits match {first.match}: it {first.reason}")
        try:
            for forfeit in () if self._failed else part.forfeits:
                self.folder = self.folder or self._new_folder()
                file = self.folder / f"match-{forfeit.match}.bones"
                file.write_text(forfeit.record, encoding="utf-8", errors="replace", newline="\n")
        except OSError as error:
            self._failed = True
            complain(f"forfeits are not being saved: {error}")

    def path_of(self, match: int) -> str | None:
        file = self.folder and self.folder / f"match-{match}.bones"
        return str(file) if file and file.exists() else None

    @staticmethod
    def _new_folder() -> Path:
        (parent := data_folder() / "forfeits").mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M}-", dir=parent))
