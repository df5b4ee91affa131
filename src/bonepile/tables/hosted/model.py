"""A tournament at one moment: its settings, its people, and one evening's rounds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from time import time
from typing import Literal, NamedTuple, TypeVar

from bonepile import tournaments as pairing
from bonepile.rules.games import GAMES
from bonepile.rules.options import Options, Value
from bonepile.tables.errors import TableError
from bonepile.tables.hosted.limits import MOST_ROUND_ROBIN_ROUNDS
from bonepile.tables.model.hosting import Hosting, Kind
from bonepile.tables.model.identity import Device, Key, Person, digest

Attendance = Literal["playing", "left", "withdrawn", "removed"]
Source = Literal["play", "report", "host"]
Status = Literal["joining", "playing", "between", "finished"]
Item = TypeVar("Item")
CLAIM_SECONDS = 15 * 60
_VERSIONS_A_REVISION = 1_000_000
"""More than the matches of an evening, whose results come without a revision."""


@dataclass(frozen=True)
class Settings:
    name: str
    game: str
    options: dict[str, Value] = field(default_factory=dict)
    format: str = "swiss"
    online: bool = True
    duplicate: bool = False
    byes: Literal["win", "bot"] = "win"
    bot: str = "club"
    planned_rounds: int | None = None
    minutes: float | None = None
    overtime: int | None = None
    """Seconds after the bell until matches are stopped, even in mid-hand."""
    clock: int | None = None
    open: bool = True
    classroom: dict[str, bool] | None = None
    """A teacher's settings. They make it a class."""

    @cached_property
    def unplayed(self) -> pairing.Tournament:
        """The rules of pairing and scoring, with nobody in it yet."""
        options = GAMES[self.game].options.settle(self.options)
        return pairing.Tournament(
            pairing.Format.named(self.format),
            options,
            bots=self.online and self.byes == "bot",
            duplicate=self.duplicate,
            everyone_plays=self.classroom is not None,
        )

    def options_for(self, seats: int) -> Options:
        return self.unplayed.options_for(seats)


class Member(NamedTuple):
    """One person of an entrant."""

    name: str
    person: Person
    """Also their seat's. A new one makes every earlier token useless."""
    has_phone: bool = True
    """If not, their only token is the tournament's spare one."""
    request: str = ""
    """The digest of the id with which they joined, by which a repeat is known."""


class Entrant(NamedTuple):
    members: tuple[Member, ...]
    status: Attendance = "playing"

    @property
    def name(self) -> str:
        return " & ".join(member.name for member in self.members if member.name)


class Place(NamedTuple):
    entrant: int
    member: int = 0


class Claim(NamedTuple):
    """A phone's request for somebody's place."""

    number: int
    place: Place
    name: str
    person: Person
    made: float


class Score(NamedTuple):
    """The result of a table, in the terms of `pairing.Result`, and where it came from."""

    source: Source
    scores: tuple[int, ...]
    ranking: tuple[tuple[int, ...], ...] | None = None
    forfeits: tuple[int, ...] = ()
    resigned: tuple[int, ...] = ()

    def for_pairing(self) -> pairing.Result:
        return pairing.Result(
            self.scores, self.ranking, frozenset(self.forfeits), frozenset(self.resigned)
        )


class RoundTable(NamedTuple):
    entrants: tuple[int | None, ...]
    table_id: str | None = None
    entered: Score | None = None
    """By the host, or with real tiles by an entrant. It stands over what was played."""
    cleared: bool = False
    """The host has struck out what was played."""
    own_deals: bool = False
    """It cannot have the round's: they have been unsealed, or its people have seen them."""

    def places(self) -> list[Place | None]:
        """By seat. A pair's first member has the first of its seats."""
        return [
            None if entrant is None else Place(entrant, self.entrants[:seat].count(entrant))
            for seat, entrant in enumerate(self.entrants)
        ]


class Round(NamedTuple):
    number: int
    id: str
    tables: tuple[RoundTable, ...]
    byes: tuple[int, ...] = ()
    ends: float | None = None
    secret: str = ""
    """In duplicate, for as long as another table may be given these deals."""

    def table(self, number: int) -> RoundTable:
        if not 1 <= number <= len(self.tables):
            raise TableError.of("not_found-round-table", round=self.number, last=len(self.tables))
        return self.tables[number - 1]

    def with_table(self, number: int, table: RoundTable) -> "Round":
        return self._replace(tables=with_item(self.tables, number - 1, table))

    @property
    def entrants(self) -> set[int]:
        seated = {each for table in self.tables for each in table.entrants if each is not None}
        return seated.union(self.byes)


class Evening(NamedTuple):
    """One that is over."""

    settings: Settings
    began: float
    rounds: int
    gone: frozenset[int] = frozenset()
    """The entrants who were paired, but did not stay to its end."""


@dataclass(frozen=True, repr=False)
class Tournament:
    id: str
    code: str
    settings: Settings
    host: Person
    secret: str
    """Spare tokens follow from it."""
    began: float
    maker: str = ""
    entrants: tuple[Entrant, ...] = ()
    veterans: frozenset[int] = frozenset()
    """The entrants who were paired on an earlier evening."""
    claims: tuple[Claim, ...] = ()
    earlier: tuple[Evening, ...] = ()
    finished: bool = False
    """By the host. The last planned round finishes an evening too."""
    gone_at_end: frozenset[int] | None = None
    """Who had gone when the evening ended, if anybody's attendance has changed since."""
    deleted: bool = False
    """It only remains to close its tables."""
    rounds: tuple[Round, ...] = ()
    played: Mapping[str, Score] = field(default_factory=dict)
    """What this evening's matches ended with, by their tables' ids."""
    revision: int = 0
    updated: float = 0.0

    @property
    def kind(self) -> Kind:
        return "tournament" if self.settings.classroom is None else "class"

    @property
    def holder(self) -> str:
        """Stands among the devices of each table that it has yet to let go of."""
        return Hosting(self.id, 0, 0).holder

    @property
    def evening(self) -> int:
        return len(self.earlier) + 1

    @property
    def version(self) -> int:
        return self.revision * _VERSIONS_A_REVISION + len(self.played)

    def score_at(self, table: RoundTable) -> Score | None:
        return table.entered or (None if table.cleared else self.played.get(table.table_id or ""))

    def is_complete(self, round_: Round) -> bool:
        return all(map(self.score_at, round_.tables))

    def require_results(self) -> None:
        for each in self.rounds:
            if missing := sum(not self.score_at(table) for table in each.tables):
                raise TableError.of("round_unfinished", round=each.number, count=missing)

    @cached_property
    def for_pairing(self) -> pairing.Tournament:
        """This evening, without those who have neither come nor played."""

        def meeting(table: RoundTable) -> pairing.Meeting:
            result = score.for_pairing() if (score := self.score_at(table)) else None
            return pairing.Meeting(table.entrants, result, table.own_deals)

        playing = {n for n, entrant in enumerate(self.entrants) if entrant.status == "playing"}
        everyone = playing | self.paired
        return replace(
            self.settings.unplayed,
            entrants=tuple(sorted(everyone)),
            withdrawn=frozenset(everyone - playing),
            rounds=tuple(pairing.Round(tuple(map(meeting, r.tables)), r.byes) for r in self.rounds),
            seed=int(self.id[:8], 16) + self.evening,
        )

    @property
    def gone(self) -> frozenset[int]:
        """The entrants who were paired this evening, but did not stay to its end."""
        return self.for_pairing.withdrawn if self.gone_at_end is None else self.gone_at_end

    @property
    def paired(self) -> frozenset[int]:
        return frozenset[int]().union(*(each.entrants for each in self.rounds))

    @property
    def for_standings(self) -> pairing.Tournament:
        """A round robin's last byes depend on who is in, so later changes to that are ignored."""
        rules = self.for_pairing
        return replace(rules, withdrawn=self.gone | (frozenset(rules.entrants) - self.paired))

    @cached_property
    def last_round(self) -> int | None:
        left = pairing.rounds_left(self.for_pairing)
        complete = None if left is None else min(len(self.rounds) + left, MOST_ROUND_ROBIN_ROUNDS)
        return min(filter(None, [self.settings.planned_rounds, complete]), default=None)

    @cached_property
    def status(self) -> Status:
        if self.finished:
            return "finished"
        if not self.rounds:
            return "joining"
        if not self.is_complete(self.rounds[-1]):
            return "playing"
        is_last = self.last_round and len(self.rounds) >= self.last_round
        return "finished" if is_last and all(map(self.is_complete, self.rounds)) else "between"

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise TableError.of("not_found-round", number=number)
        return self.rounds[number - 1]

    def latest_round(self, number: int) -> Round:
        """For what can be done to the last round only."""
        if (found := self.round(number)) is not self.rounds[-1]:
            raise TableError.of("round_order-past", number=number)
        return found

    def with_round(self, changed: Round) -> "Tournament":
        if changed == self.round(changed.number):
            return self
        return replace(self, rounds=with_item(self.rounds, changed.number - 1, changed))

    def entrant(self, number: int) -> Entrant:
        if not 0 <= number < len(self.entrants) or self.entrants[number].status == "removed":
            raise TableError.of("not_found-entrant", number=number)
        return self.entrants[number]

    def with_entrant(self, number: int, entrant: Entrant) -> "Tournament":
        if entrant == self.entrants[number]:
            return self
        after = replace(self, entrants=with_item(self.entrants, number, entrant))
        if entrant.status != self.entrants[number].status and self.status == "finished":
            return replace(after, gone_at_end=self.gone)
        return after

    def member(self, place: Place) -> Member:
        if not 0 <= place.member < len(members := self.entrant(place.entrant).members):
            raise TableError.of("not_found-member", last=len(members) - 1)
        return members[place.member]

    def name_at(self, place: Place) -> str:
        """A pair that entered under one name has it at both seats."""
        entrant = self.entrants[place.entrant]
        return entrant.members[place.member].name or entrant.name

    def with_member(self, place: Place, member: Member) -> "Tournament":
        entrant = self.entrants[place.entrant]
        members = with_item(entrant.members, place.member, member)
        return self.with_entrant(place.entrant, entrant._replace(members=members))

    def members(self) -> Iterator[tuple[Place, Member]]:
        for number, entrant in enumerate(self.entrants):
            for index, member in enumerate(entrant.members):
                yield Place(number, index), member

    def waiting_claims(self) -> tuple[Claim, ...]:
        return tuple(claim for claim in self.claims if claim.made > time() - CLAIM_SECONDS)

    def spare_token(self, person: Person) -> str:
        return Device(self.secret).token_for(person)

    def with_spare_key(self, person: Person) -> Person:
        """It belongs to no browser, so it has a device of its own."""
        return person.with_key(Key(f"spare {person.id}", digest(self.spare_token(person))))

    @cached_property
    def _places_by_token(self) -> dict[str, Place]:
        return {key.token_digest: at for at, member in self.members() for key in member.person.keys}

    def place_of(self, token: str | None) -> Place | None:
        return self._places_by_token.get(digest(token)) if token else None

    def claim_of(self, token: str | None) -> Claim | None:
        shown = digest(token or "")
        return next((c for c in self.waiting_claims() if c.person.device_with(shown)), None)

    def is_host(self, token: str | None) -> bool:
        return token is not None and self.host.device_with(digest(token)) is not None

    def require_known(self, token: str | None) -> None:
        if token is None:
            raise TableError.of("bad_token-missing")
        if not (self.is_host(token) or self.place_of(token) or self.claim_of(token)):
            raise TableError.of("bad_token-tournament")

    def require_host(self, token: str | None) -> None:
        if not self.is_host(token):
            self.require_known(token)
            raise TableError.of("forbidden")

    def require_entrant(self, token: str | None) -> Place:
        if (place := self.place_of(token)) is None:
            self.require_known(token)
            raise TableError.of("forbidden-no-entrant")
        return place

    def __repr__(self) -> str:
        return f"<Tournament of {self.settings.game.title()}, revision {self.revision}>"


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
