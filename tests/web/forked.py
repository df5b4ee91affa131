"""The same server, forked from a process that has already imported it: it starts in an instant."""

import multiprocessing
import os
from time import sleep

from bonepile.bots.ladder import LadderBot
from bonepile.tables.storage.database import open_database
from bonepile.tables.timing import Timing
from bonepile.web import server
from bonepile.web.settings import Settings
from tests.web.server import Server

BRISK = Timing(discreet=0, takeover=0.3, rounds=0.1, presence=2, polling=600)

if "forkserver" in multiprocessing.get_all_start_methods():
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload(
        [
            "alembic.command",
            "bonepile.web.server",
            "psycopg",
            "pytest",
            "sqlalchemy.dialects.postgresql",
            "sqlalchemy.dialects.sqlite",
            "uvicorn.protocols.websockets.websockets_sansio_impl",
        ]
    )
else:
    _PROCESSES = multiprocessing.get_context("spawn")


class _Process(_PROCESSES.Process):
    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()


class ForkedServer(Server):
    """Takes `Settings` fields in place of flags. `prepare` runs in the server's process first."""

    def __init__(self, home, database=None, prepare=None, **settings):
        super().__init__(home)
        self.database = database or str(self.home / "bonepile.sqlite3")
        self.prepare = prepare
        self.settings = Settings(**{"timing": BRISK} | settings)

    def launch(self):
        self.log_file.touch()
        arguments = self.port, self.database, self.settings, self.log_file, self.prepare
        self.process = _Process(target=_run, args=arguments, daemon=True)
        self.process.start()


def hang_the_club_bot():
    """For `prepare`: `club` hangs, as an expert does while it compiles."""
    choose = LadderBot.choose
    LadderBot.choose = lambda bot, view: sleep(600) if bot.level == "club" else choose(bot, view)


def wait_long_for_pongs():
    """For `prepare`: a client that reads nothing keeps its socket, however slow the machine."""
    server._PONG_SECONDS = 600


def _run(port, database, settings, log_file, prepare):
    os.dup2(os.open(log_file, os.O_WRONLY | os.O_APPEND), 2)
    if prepare:
        prepare()
    server.serve(
        server.listen_on("127.0.0.1", port), open_database(database), settings, lambda: None
    )
