"""A table at one moment: its terms, who sits where, and the match so far."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bonepile.bots.ladder import LEVELS
from bonepile.rules.games import GAMES
from bonepile.rules.match import Match, Setup
from bonepile.rules.options import Options, Value
from bonepile.rules.words import SEAT_LETTERS
from bonepile.tables.errors import TableError
from bonepile.tables.model.clock import Clock
from bonepile.tables.model.hosting import SECONDS_A_TURN_AFTER_BELL, Ending, Hosting
from bonepile.tables.model.identity import Device, Person, digest_of_token

Status = Literal["waiting", "playing", "over", "abandoned", "imported"]
Forfeit = Literal["resigned", "left", "absent", "idle"]
Outcome = Literal[
    Forfeit, "played", "walkover", "hints", "shared", "random", "custom", "unfinished"
]
Fault = Literal["crashed", "slow", "illegal", "missing"]
IDLE_SECONDS = 7 * 24 * 3600
"""An online table where nothing happens for this long is abandoned, and a rated one is lost."""
STAND_IN_LEVEL = "club"
"""The usual level that plays for someone who has left, or whose clock has run out."""


def bot_name(level: str, letter: str) -> str:
    return f"{level.title() if level in LEVELS else level} {letter}"


@dataclass(frozen=True, slots=True)
class Terms:
    """What is agreed when a table is made."""

    game: str
    options: dict[str, Value]
    """Settled, but without `first` unless the host chose it."""
    online: bool = True
    clock: int | None = None
    coach: bool = False
    code: str | None = None
    secret: str = field(default="", repr=False)
    auto_start: bool = True
    """Whether play starts as soon as every seat is taken."""
    made: float | None = None

    def settled(self) -> Options:
        return GAMES[self.game].options.settle(self.options)


class Seat(NamedTuple):
    level: str | None = None
    """A level, or a custom bot's name. None for a person's seat."""
    name: str = ""
    person: Person | None = None
    reserved: bool = False
    """Kept for its person, who has yet to sit down for the rematch or the round."""
    entropy: str = ""
    stand_in: str | None = None
    left: bool = False
    helped_by: str | None = None
    """The level that has made a move for this person, if any has."""
    request: str = ""
    """The digest of the id with which it was taken, by which a repeat is known."""
    owner: str = ""
    """The device that sat down, if it had a player: the match counts for that player."""
    face: str | None = None
    hinted: bool = False
    helped_moves: int = 0
    resigned: bool = False
    forfeit: Forfeit | None = None
    """How its person gave the match up, as far as ratings go. Coming back does not undo it."""
    outcome: Outcome | None = None
    fault: Fault | None = None
    """Why a stand-in has taken over from its custom bot."""

    @property
    def is_custom(self) -> bool:
        return self.level is not None and self.level not in LEVELS

    @property
    def is_rated(self) -> bool:
        """Whether its player's rating is still at stake."""
        return bool(self.owner) and self.outcome is None

    @property
    def sitter(self) -> Person | None:
        return None if self.reserved else self.person

    @property
    def taken(self) -> bool:
        return self.level is not None or self.sitter is not None


class Role(NamedTuple):
    """What a token entitles its bearer to."""

    device: str
    person: Person
    seat: int | None
    is_host: bool


@dataclass(frozen=True, repr=False)  # no slots, so that `rules.frozen.replace` can copy it
class Table:
    id: str
    terms: Terms
    host: Person
    seats: tuple[Seat, ...]
    listed: frozenset[str]
    """The devices whose list of games has this one. When none is left, the table is deleted."""
    updated: float
    status: Status = "waiting"
    match: Match | None = None
    version: int = 0
    """How many moves were made."""
    revision: int = 0
    """How many changes of any kind were stored."""
    turn_began: float = 0.0
    """When the position arose: every move sets it."""
    clock: Clock = field(default_factory=Clock)
    last_command: str = ""
    rematch: str | None = None
    needs_host: bool = False
    """The host has left the lobby, and whoever sits next takes over."""
    maker: str = ""
    """The digest of the address that made it, whose share of the server it uses."""
    hosting: Hosting | None = None
    """Only at a table of a tournament or class."""
    last_hand: int | None = None
    """Set when the bell rings."""
    ending: Ending | None = None

    @property
    def names(self) -> list[str]:
        return [
            bot_name(seat.level, letter) if seat.level else seat.name
            for letter, seat in zip(SEAT_LETTERS, self.seats, strict=False)
        ]

    @property
    def is_live(self) -> bool:
        return self.status in ("waiting", "playing")

    @property
    def is_shared(self) -> bool:
        """Whether several people play at one device."""
        return not self.terms.online and sum(seat.level is None for seat in self.seats) > 1

    @property
    def is_anonymous(self) -> bool:
        """Whether it is a class's, which is on nobody's list and counts for no player."""
        return self.hosting is not None and self.hosting.kind == "class"

    @property
    def is_sealed(self) -> bool:
        """Whether another table may still play its deals. That can outlast its own match."""
        return self.hosting is not None and self.hosting.sealed

    @property
    def has_coach(self) -> bool:
        """Whether hints were agreed to, or allowed by the host of its tournament."""
        return self.hosting.imposed.hints if self.hosting else self.terms.coach

    @property
    def allows_reactions(self) -> bool:
        return self.hosting is None or self.hosting.imposed.reactions is not False

    @property
    def turn_seconds(self) -> int | None:
        return self.terms.clock or (SECONDS_A_TURN_AFTER_BELL if self.last_hand else None)

    @property
    def stand_in_level(self) -> str:
        """That of its tournament's bots if they are weaker: nobody should gain by being away."""
        bot = self.hosting.bot if self.hosting else None
        return min(bot or STAND_IN_LEVEL, STAND_IN_LEVEL, key=LEVELS.index)

    @property
    def plays_itself(self) -> bool:
        """Whether bots make every move, so that nobody is kept waiting by a slow one."""
        return all(seat.level or seat.stand_in for seat in self.seats)

    @property
    def to_move(self) -> int | None:
        return self.match.to_move if self.match and self.status == "playing" else None

    @property
    def level_to_move(self) -> str | None:
        """The bot or stand-in whose turn it is."""
        if (seat := self.to_move) is None:
            return None
        return self.seats[seat].stand_in or self.seats[seat].level

    @property
    def clock_runs_out(self) -> float | None:
        if (allowed := self.turn_seconds) is None or self.to_move is None or self.level_to_move:
            return None
        hand = self.require_playing().hand_in_play()
        return self.clock.runs_out(allowed, hand, self.turn_began)

    @property
    def time_due(self) -> float | None:
        """When the start, the bell or the stop of its round comes, whichever is next."""
        if self.hosting is None or not self.is_live:
            return None
        times = [None if self.last_hand else self.hosting.bell, self.hosting.stop]
        if self.status == "waiting" and any(s.sitter and not s.stand_in for s in self.seats):
            times.append(self.hosting.start_by)
        return min((each for each in times if each is not None), default=None)

    @property
    def due(self) -> float | None:
        """When a server must next act unasked: for a bot, a clock, or to abandon the table."""
        if self.level_to_move:
            return self.turn_began
        expires = self.is_live and (self.terms.online or self.stalling is not None)
        due = self.clock_runs_out or (self.updated + IDLE_SECONDS if expires else None)
        return due if due is None or (timed := self.time_due) is None else min(due, timed)

    @property
    def stalling(self) -> int | None:
        """Who loses if nobody ever moves again. Not a player who only looked, or leads bots."""
        match, seat = self.match, self.to_move
        if match is None or seat is None or not (self.terms.online or self.seats[seat].is_rated):
            return None
        if self.hosting:  # the evening may have ended without its host closing the table
            return None
        has_played = bool(match.finished.last) or self.moves_by(seat) > 0
        is_excused = not self.terms.online and match.scoring.lead(match.scores, seat) > 0
        return seat if has_played and not is_excused else None

    @property
    def resigned_seats(self) -> list[int]:
        """Those of each side whose people have all resigned, or left beside one who has."""
        if self.match is None or not any(seat.resigned for seat in self.seats):
            return []
        found: list[int] = []
        for side in self.match.options.sides:
            people = [self.seats[number] for number in side if self.seats[number].person]
            if any(s.resigned for s in people) and all(s.resigned or s.left for s in people):
                found += side
        return found

    @property
    def is_conceded(self) -> bool:
        """Whether a resignation ended the match, before the rules did."""
        return self.status == "over" and not self.is_played_out

    @property
    def is_played_out(self) -> bool:
        """Whether the match went on until its rules, or the time for its round, ended it."""
        return self.ending == "time" or (self.match is not None and self.match.over)

    @property
    def ranking(self) -> list[list[int]]:
        """The match's, but whoever has resigned comes last."""
        places, last = self.match.ranking if self.match else (), self.resigned_seats
        ahead = ([seat for seat in place if seat not in last] for place in places)
        return [place for place in (*ahead, sorted(last)) if place]

    @property
    def winners(self) -> list[int]:
        if self.status == "over":
            return self.ranking[0]
        return list(self.match.winners) if self.match else []

    @property
    def hands_dealt(self) -> int:
        return len(self.match.finished) + (self.match.hand is not None) if self.match else 0

    def moves_by(self, seat: int) -> int:
        hands = self.match.all_hands() if self.match else []
        return sum(event.seat == seat for hand in hands for event in hand.events)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        if seat == self.seats[number]:
            return self
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def listed_on(self, device: str) -> "Table":
        if device in self.listed or self.is_anonymous:
            return self
        return replace(self, listed=self.listed | {device})

    def listed_once_for(self, device: Device) -> "Table":
        """A player's devices share their lists, so that a seat needs only one of them listed."""
        spare: set[str] = set()
        for seat in self.seats:
            keys = seat.person.keys if seat.person else ()
            spare.update([k.device for k in keys if k.device in device.others & self.listed][1:])
        return replace(self, listed=self.listed - spare) if spare else self

    def is_hosts(self, seat: Seat) -> bool:
        return seat.sitter is not None and not seat.sitter.devices.isdisjoint(self.host.devices)

    def seat_numbered(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise TableError.of("not_found-seat", last=len(self.seats) - 1)
        return self.seats[number]

    def seat_of(self, person_id: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.sitter and seat.sitter.id == person_id:
                return number
        return None

    def role_of(self, token: str | None) -> Role:
        if token is None:
            raise TableError.of("bad_token-missing")
        shown = digest_of_token(token)
        for number, seat in enumerate(self.seats):
            if seat.person and (device := seat.person.device_with(shown)):
                return Role(device, seat.person, None if seat.reserved else number, False)
        if device := self.host.device_with(shown):
            return Role(device, self.host, None, True)
        raise TableError.of("bad_token")

    def viewer(self, token: str | None) -> int | None:
        """The seat whose tiles the bearer may see, or None for a spectator."""
        return None if token is None else self.role_of(token).seat

    def player(self, token: str | None) -> int:
        if (seat := self.role_of(token).seat) is None:
            raise TableError.of("forbidden-unseated")
        return seat

    def require_unhosted(self) -> None:
        """For what only the host of its tournament may decide."""
        if self.hosting:
            raise TableError.of("forbidden-hosted")

    def require_not_a_class(self) -> None:
        if self.is_anonymous:
            raise TableError.of("forbidden-class")

    def match_for(self, seat: int | None) -> Match | None:
        """The gate of a sealed table: all that is shown or written of its deals comes through here.

        None stands for a spectator, and for whatever can be handed on, such as a record.
        """
        if seat is None and self.is_sealed:
            raise TableError.of("forbidden-sealed")
        return self.match

    def require_host(self, token: str | None) -> None:
        self.require_unhosted()
        if not self.role_of(token).is_host:
            raise TableError.of("forbidden")

    def require_playing(self) -> Match:
        if self.status == "waiting":
            raise TableError.of("not_started")
        if self.status != "playing" or self.match is None:
            raise TableError.of("match_over")
        return self.match

    def with_match(self, match: Match) -> "Table":
        """The match takes the seats' names, which can be corrected in play, and the bell."""
        setup = Setup.of(match.options, self.names, match.setup.headers, self.last_hand)
        is_past_bell = len(match.finished) == self.last_hand
        hand = None if is_past_bell else match.hand
        return replace(self, match=replace(match, setup=setup, hand=hand))

    def __repr__(self) -> str:
        return f"<Table of {self.terms.game.title()}, {self.status}, version {self.version}>"
