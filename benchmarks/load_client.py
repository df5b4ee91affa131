"""The clients of load.py: so light that the server, and not they, sets the pace."""

import asyncio
import json
import re
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bonepile.records.proof import chance_from
from bonepile.rules.match import Match, start_match

_LENGTH = re.compile(rb"content-length: (\d+)")


@dataclass
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    @staticmethod
    async def to(port: int) -> "Connection":
        return Connection(*await asyncio.open_connection("127.0.0.1", port))

    async def ask(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        return json.loads(await self.send(method, path, body, token))

    async def send(self, method: str, path: str, body: object, token: str = "") -> bytes:
        sent = "" if body is None else json.dumps(body)
        head = [f"{method} {path} HTTP/1.1", "Host: localhost", f"Content-Length: {len(sent)}"]
        head += [
            "Content-Type: application/json",
            *[f"Authorization: Bearer {token}"] * bool(token),
        ]
        self.writer.write("\r\n".join([*head, "", sent]).encode())
        answer = await self.reader.readuntil(b"\r\n\r\n")
        text = await self.reader.readexactly(int(_LENGTH.findall(answer)[0]))
        if not answer.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{method} {path}: {text.decode()}")
        return text

    def close(self) -> None:
        self.writer.close()


@dataclass
class Table:
    """Two people who make the first legal move.

    They follow the match with its secret, read from the server's own file, so that each move is one
    request, as it is for a browser with a socket.
    """

    id: str
    tokens: list[str]
    match: Match
    version: int = 0

    @staticmethod
    async def seated(connection: Connection, database: Path, game: str, hands: int) -> "Table":
        options = {"players": 2, "hands": hands}
        wish = {"game": game, "options": options, "seats": ["human", "human"]}
        table_id = (await connection.ask("POST", "/api/tables", wish))["id"]
        path = f"/api/tables/{table_id}/seats"
        tokens = [(await connection.ask("POST", path, {"name": name}))["token"] for name in "AB"]
        with closing(sqlite3.connect(database)) as file:
            (terms,) = file.execute("SELECT terms FROM tables WHERE id = ?", [table_id]).fetchone()
        chance = chance_from(json.loads(terms)["secret"], ["", ""])
        return Table(table_id, tokens, start_match(game, options, chance))

    @property
    def to_move(self) -> int:
        return self.match.hand_in_play().to_move

    async def move(self, connection: Connection) -> float:
        """Returns the seconds until the server's answer."""
        move, token = self.match.hand_in_play().legal_moves()[0], self.tokens[self.to_move]
        command = {"id": str(self.version), "version": self.version, "move": str(move)}
        self.match, self.version = self.match.play(move), self.version + 1
        began = time.perf_counter()
        await connection.send("POST", f"/api/tables/{self.id}/moves", command, token)
        return time.perf_counter() - began
