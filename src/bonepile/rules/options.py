"""Options, declared once. Flags, record headers, forms and the rule pages derive from here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from numbers import Integral
from typing import Any, ClassVar, Self

from bonepile.rules.errors import OptionError
from bonepile.rules.frozen import assembled
from bonepile.rules.tiles import Tiles, full_set
from bonepile.rules.words import SEAT_LETTERS, listed, quoted, suggestion

Value = int | str | bool
YES_OR_NO = {"no": False, "yes": True}
_EACH_ALONE = tuple((seat,) for seat in range(len(SEAT_LETTERS)))
_SEATS = {letter: seat for seat, letter in enumerate(SEAT_LETTERS)}
_DECLARED: dict[type, Mapping[str, "Option"]] = {}


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    help: str
    spellings: Mapping[str, Value]
    """Every value that it takes, by its spelling in a record or flag."""
    default: Value | None
    """None where there is no default, or where it follows from the other options."""
    is_range: bool

    @property
    def allowed(self) -> str:
        words = list(self.spellings)
        return f"{words[0]} to {words[-1]}" if self.is_range else listed(words, "or")

    def spell(self, value: Value) -> str:
        return next(word for word, meant in self.spellings.items() if meant == value)

    def read(self, given: object) -> Value:
        """The value meant by a Python value or its spelling."""
        kind = type(next(iter(self.spellings.values())))
        if isinstance(given, str):
            word = given.strip()
            for spelling in (word.lower(), word.upper(), word.lstrip("0")):
                if spelling in self.spellings:
                    return self.spellings[spelling]
        elif isinstance(given, bool):
            if kind is bool:
                return given
        elif kind is int and isinstance(given, Integral) and int(given) in self.spellings.values():
            return int(given)
        reason = "{name} is {allowed}, not {given}"
        if kind is str and "?" in (likely := suggestion(str(given), self.spellings)):
            reason += f": {likely}"
        raise OptionError(
            reason, "bad_option", name=self.name, allowed=self.allowed, given=quoted(given)
        )


def option(
    values: Sequence[Value] | Mapping[str, Value], help: str, default: Value | None = None
) -> Any:
    """Declare a field of an `Options` class."""
    spellings = values if isinstance(values, Mapping) else {str(value): value for value in values}
    return field(metadata={"option": (help, spellings, default, isinstance(values, range))})


@dataclass(frozen=True, kw_only=True)
class Options:
    """The settled options of a match. Each game adds its own."""

    game: ClassVar[str]
    lengths: ClassVar[tuple[str, ...]] = ("target", "hands")
    """The options that say how long a match is. Leave `target` out, and the game has none."""
    usual: ClassVar[Mapping[str, str]] = {
        "set": "6 for up to four players, 9 for five or six, 12 for more",
        "first": "drawn by lot",
    }
    """In words, the defaults that `_fill_in` works out."""

    players: int = option(range(2, 9), "How many play.")
    set: int = option((6, 9, 12), "The highest number of the set: 28, 55 or 91 tiles.")
    tiles: int = option(range(2, 16), "Tiles dealt to each player.")
    target: int | None = option(range(1, 1001), "Play until somebody has this many points.")
    hands: int | None = option(range(1, 101), "Play this many hands; the highest score wins.")
    first: int = option(_SEATS, "The seat that starts the first hand.", 0)

    @classmethod
    def declared(cls) -> Mapping[str, Option]:
        if cls not in _DECLARED:
            _DECLARED[cls] = {
                f.name: Option(f.name, *f.metadata["option"])
                for f in fields(cls)
                if f.name in cls.lengths or f.name not in Options.lengths
            }
        return _DECLARED[cls]

    @classmethod
    def read(cls, name: str, given: object) -> Value:
        if name not in cls.declared():
            raise OptionError(
                "{game} has no option {name}: {hint}",
                "unknown_option",
                game=cls.game.title(),
                name=quoted(name),
                hint=suggestion(name, cls.declared()),
            )
        return cls.declared()[name].read(given)

    @classmethod
    def settle(cls, given: Mapping[str, object], lot: Callable[[int], int] | None = None) -> Self:
        """Check the given options and add the defaults. None stands for the default.

        Unless `first` is given, `lot` picks it from the number of players; without one it is A.
        """
        chosen: dict[str, Any] = {
            name: cls.read(name, value) for name, value in given.items() if value is not None
        }
        if len(lengths := [name for name in cls.lengths if name in chosen]) > 1:
            reason = "a match has one length: give only one of {names}"
            raise OptionError(reason, "two_lengths", names=listed(lengths))
        cls._fill_in(chosen)
        if lot is not None and "first" not in chosen:
            chosen["first"] = lot(chosen["players"])
        for name, declared in cls.declared().items():
            chosen.setdefault(name, declared.default)
        options = assembled(cls, dict.fromkeys(Options.lengths) | chosen)
        options._check_table()
        options._check_game()
        return options

    @classmethod
    def _fill_in(cls, chosen: dict[str, Any]) -> None:
        """Add the defaults that depend on other options."""
        raise NotImplementedError

    def _check_game(self) -> None:
        """Refuse what this game in particular cannot play."""

    def _check_table(self) -> None:
        size = len(full_set(self.set)) - len(self.set_aside(1))
        if self.players * self.tiles > size:
            raise OptionError(
                "{players} players with {tiles} tiles each need {needed} tiles, but the "
                "double-{set} set has {size}: deal at most {most} each, or use a larger set",
                "too_few_tiles",
                players=self.players,
                tiles=self.tiles,
                needed=self.players * self.tiles,
                set=self.set,
                size=size,
                most=size // self.players,
            )
        if self.first >= self.players:
            reason = "{seat} cannot start: there are only {players} players"
            raise OptionError(
                reason, "no_such_seat", seat=SEAT_LETTERS[self.first], players=self.players
            )

    @property
    def hands_to_play(self) -> int | None:
        """How many hands the match lasts, unless it is played to a target."""
        return self.hands

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together."""
        return _EACH_ALONE[: self.players]

    @property
    def most_dice(self) -> int:
        """In one throw."""
        return 0

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.sides if seat in side)

    def set_aside(self, hand_number: int) -> Tiles:
        """The tiles taken out of the set before this hand is dealt. Everyone knows them."""
        return ()

    def as_dict(self) -> dict[str, Value]:
        """Every option that applies, as keywords for `new_match`."""
        values = {name: getattr(self, name) for name in self.declared()}
        return {name: value for name, value in values.items() if value is not None}


def usual_set(players: int) -> int:
    return 6 if players <= 4 else 9 if players <= 6 else 12
