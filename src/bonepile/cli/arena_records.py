"""Keeps the arena's records: those of forfeits in the data folder, or all where the user says."""

import tempfile
from datetime import datetime
from pathlib import Path

from bonepile.cli.arguments import blaming
from bonepile.cli.output import CommandError, cause_of, complain
from bonepile.home import data_folder
from bonepile.lab.arena import Forfeit, Standings
from bonepile.lab.runner import Stopped


class ForfeitRecords:
    """One folder for a run, made at its first forfeit."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        self._digits = 1
        self._has_told = self._failed = False

    def save(self, part: Standings) -> None:
        try:
            for match, record in () if self._failed else part.records:
                self.folder = self.folder or _new_folder()
                _write_new(self.folder / self._name_of(match), record)
        except OSError as error:
            self._failed = True
            self._cannot_save(error)
        if part.forfeits and not self._has_told:
            # At once, since a bot that hangs in every match makes a very long run.
            first, self._has_told = part.forfeits[0], True
            complain(f"{first.bot} forfeits match {first.match}: it {self.reason_for(first)}")

    def reason_for(self, forfeit: Forfeit) -> str:
        has_trace = forfeit.is_traced and self.path_of(forfeit.match)
        return forfeit.reason + (" (its record has the traceback)" if has_trace else "")

    def path_of(self, match: int) -> str | None:
        file = self.folder and self.folder / self._name_of(match)
        return str(file) if file and file.exists() else None

    def _name_of(self, match: int) -> str:
        return f"match-{match:0{self._digits}}.bones"

    def _cannot_save(self, error: OSError) -> None:
        complain(f"forfeits are not being saved: {error}")


class AllRecords(ForfeitRecords):
    """For `--records`. The folder is checked before the run, which stops if one cannot be saved."""

    def __init__(self, folder: Path, matches: int) -> None:
        super().__init__()
        self.folder, self._digits = folder, len(str(matches))
        with blaming(folder):
            if folder.exists() and not folder.is_dir():
                raise CommandError(f"{folder} is not a folder")
            folder.mkdir(parents=True, exist_ok=True)
            if any(folder.glob("match-*.bones")):
                raise CommandError(f"{folder} has the records of an earlier run: choose another")
            tempfile.TemporaryFile(dir=folder).close()

    def _cannot_save(self, error: OSError) -> None:
        raise Stopped(f"{error.filename or self.folder} cannot be saved ({cause_of(error)})")


def _new_folder() -> Path:
    (parent := data_folder() / "forfeits").mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M}-", dir=parent))


def _write_new(path: Path, record: str) -> None:
    """Never over another file, and never in part: half a record would read as a whole one."""
    file = path.open("x", encoding="utf-8", errors="replace", newline="\n")
    try:
        with file:
            file.write(record)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
