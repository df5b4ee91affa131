"""A real PostgreSQL on loopback, found or installed, with its data in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
from platformdirs import site_cache_path, user_cache_path

from tests.web.server import free_port, wait_until

_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# Root's home is closed to the user that PostgreSQL will run as.
_OWN_COPY = (site_cache_path if _IS_ROOT else user_cache_path)("bonepile") / "postgresql"


def find():
    """The folder of PostgreSQL's programs, or None."""
    places = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if on_path := shutil.which("initdb"):
        places.insert(0, Path(on_path).resolve().parent)
    if shutil.which("pg_config"):
        told = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True).stdout
        places.append(Path(told.strip()))
    places.append(_OWN_COPY / "bin")
    return next((place for place in places if shutil.which("postgres", path=place)), None)


def find_or_install():
    if found := find():
        return found
    if _IS_ROOT and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
        subprocess.run([*apt, "update"], env=quiet)
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", "postgresql"], env=quiet)
    elif shutil.which("micromamba"):
        create = ["micromamba", "create", "-qy", "-p", _OWN_COPY, "-c", "conda-forge"]
        subprocess.run([*create, "postgresql"])
    return find()


def wait_for_listeners(database, how_many):
    listening = (
        "SELECT pid FROM pg_stat_activity WHERE query = 'LISTEN bonepile' AND state = 'idle'"
        " AND application_name = current_setting('application_name')"
    )
    with psycopg.connect(database, autocommit=True) as connection:
        wait_until(lambda: connection.execute(listening).rowcount >= how_many)


class Postgres:
    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="bonepile-postgres-"))
        self._port = free_port()
        self._url = f"postgresql://bonepile@127.0.0.1:{self._port}"
        self._names = (f"games{number}" for number in count())
        if _IS_ROOT:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, "nobody")

    def __enter__(self):
        self._run(
            "initdb", "--no-sync", "--auth=trust", "-U", "bonepile", "-E", "UTF8", "--locale=C"
        )
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self._port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nshared_buffers = 16MB\nfsync = off\n")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        """The URL of an empty schema, which is far quicker to make than a database."""
        name = next(self._names)
        self._execute(f"CREATE SCHEMA {name}")
        return f"{self._url}/postgres?options=-csearch_path%3D{name}&application_name={name}"

    def new_database_in(self, encoding):
        name = next(self._names)
        self._execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return f"{self._url}/{name}"

    def _execute(self, statement):
        with psycopg.connect(f"{self._url}/postgres", autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, "-D", self._folder / "data", *arguments],
            user="nobody" if _IS_ROOT else None,
            cwd=self._folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr


if __name__ == "__main__":
    raise SystemExit(0 if find_or_install() else "Could not install PostgreSQL.")
