"""Tables of a round, made without a tournament."""

from dataclasses import replace

from bonepile.tables.model.hosting import Hosting
from bonepile.tables.model.identity import Device, Person, new_id
from bonepile.tables.model.player import Player
from bonepile.tables.model.table import Terms
from bonepile.tables.playing.moves import person_moves
from bonepile.tables.seating import creation, hosted, sitting
from bonepile.tables.storage.database import open_database
from bonepile.tables.storage.loading import load_updates
from bonepile.tables.storage.saving import add_table, save_change

NAMES = "Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gil", "Hana"
PHONES = [Device(f"{number}" * 43) for number in range(8)]
SECRET = "5e" * 32


def round_table(game="draw", players=2, options=(), secret=None, clock=None, bots=0, **hosting):
    """It waits for its guests, who are on the first of `PHONES`."""
    terms = creation.agree_terms(Terms(game, dict(options), clock=clock), players)
    guests = [hosted.Guest(NAMES[n], Person.new(PHONES[n])) for n in range(players - bots)]
    hosting = Hosting("a" * 24, 2, 3, "Thursday", **hosting)
    return hosted.hosted_table(new_id(), terms, hosting, guests + ["greedy"] * bots, "", secret)


def token(table, seat):
    return PHONES[seat].token_for(table.seats[seat].person)


def sat(table, *seats):
    """By default, all the guests sit."""
    for seat in seats or [n for n, each in enumerate(table.seats) if each.person]:
        table = sitting.sit(table, seat, PHONES[seat], "Other", f"{seat:x}", None, Player("p"))
    return table


def moved(table):
    legal = list(map(str, table.match.hand.legal_moves()))
    # With one die, a hand can take hundreds of throws.
    move = "throw 2" if "throw 2" in legal else legal[0]
    return person_moves(table, token(table, table.to_move), f"{table.version}", table.version, move)


def to_the_next_deal(table):
    hands = len(table.match.finished)
    while len(table.match.finished) == hands:
        table = moved(table)
    return table


def timed(table, **times):
    return replace(table, hosting=table.hosting._replace(**times))


def store(server, *tables):
    """Into a running server's database."""
    engine = open_database(server.database)
    with engine.begin() as connection:
        for table in tables:
            add_table(connection, table)
    engine.dispose()


def change(server, table_id, command):
    """As its tournament would, from another process."""
    engine = open_database(server.database)
    with engine.begin() as connection:
        before = load_updates(connection, table_id, None)[-1]
        save_change(connection, before, replace(command(before), revision=before.revision + 1))
    engine.dispose()
