"""Options, declared once. Flags, record headers, forms and the rule pages derive from here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from numbers import Integral
from typing import Any, ClassVar, Self

from bonepile.rules.errors import OptionError
from bonepile.rules.tiles import Tiles, full_set
from bonepile.rules.words import SEAT_LETTERS, likely, quoted, suggestion, title_of
from bonepile.words import Listed, Message, Words, game_message, knows

Value = int | str | bool
SETS = (6, 9, 12)
YES_OR_NO = {"no": False, "yes": True}
_EACH_ALONE = tuple((seat,) for seat in range(len(SEAT_LETTERS)))
_SEATS = {letter: seat for seat, letter in enumerate(SEAT_LETTERS)}
_NEAR_ENOUGH = 0.65
"""To suggest: another game's "teams" is no misspelling of "tiles"."""
_DECLARED: dict[type, Mapping[str, "Option"]] = {}


@dataclass(frozen=True, slots=True)
class Option:
    game: str
    name: str
    spellings: Mapping[str, Value]
    """Every value that it takes, by its spelling in a record or flag."""
    default: Value | None
    """None where there is no default, or where it follows from the other options."""
    is_range: bool

    @property
    def allowed(self) -> Words:
        words = list(self.spellings)
        in_range = Message("option-range", least=words[0], most=words[-1])
        return in_range if self.is_range else Listed(words, "or")

    @property
    def help(self) -> Words:
        message = game_message(self.game, f"option-{self.name}-help")
        return message if knows(message.key) else ""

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
        details = {"name": self.name, "allowed": self.allowed, "given": quoted(given)}
        if kind is str and (hint := likely(str(given), self.spellings)):
            raise OptionError.of("bad_option-misspelt", hint=hint, **details)
        is_fixed = len(self.spellings) == 1
        raise OptionError.of("bad_option-fixed" if is_fixed else "bad_option", **details)


def option(values: Sequence[Value] | Mapping[str, Value], default: Value | None = None) -> Any:
    """Declare a field of an `Options` class. Its words are in the catalogues."""
    spellings = values if isinstance(values, Mapping) else {str(value): value for value in values}
    return field(metadata={"option": (spellings, default, isinstance(values, range))})


@dataclass(frozen=True, kw_only=True)
class Options:
    """The settled options of a match. Each game adds its own."""

    game: ClassVar[str]
    lengths: ClassVar[tuple[str, ...]] = ("target", "hands")
    """The options that say how long a match is. Leave `target` out, and the game has none."""

    players: int = option(range(2, 9))
    set: int = option(SETS)
    tiles: int = option(range(2, 16))
    target: int | None = option(range(1, 1001))
    hands: int | None = option(range(1, 101))
    first: int = option(_SEATS, 0)

    @classmethod
    def declared(cls) -> Mapping[str, Option]:
        if cls not in _DECLARED:
            _DECLARED[cls] = {
                f.name: Option(cls.game, f.name, *f.metadata["option"])
                for f in fields(cls)
                if f.name in cls.lengths or f.name not in Options.lengths
            }
        return _DECLARED[cls]

    @classmethod
    def read(cls, name: str, given: object) -> Value:
        if name not in cls.declared():
            game, hint = title_of(cls.game), suggestion(name, cls.declared(), _NEAR_ENOUGH)
            raise OptionError.of("unknown_option", game=game, name=quoted(name), hint=hint)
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
            raise OptionError.of("two_lengths", names=Listed(lengths))
        cls._fill_in(chosen)
        if lot is not None and "first" not in chosen:
            chosen["first"] = lot(chosen["players"])
        for name, declared in cls.declared().items():
            chosen.setdefault(name, declared.default)
        for length in Options.lengths:
            chosen.setdefault(length, None)
        options = cls(**chosen)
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
        if (needed := self.players * self.tiles) > size:
            dealing = {"players": self.players, "tiles": self.tiles, "most": size // self.players}
            code = "too_few_tiles-set-aside" if self.set_aside(1) else "too_few_tiles"
            raise OptionError.of(code, needed=needed, set=self.set, size=size, **dealing)
        if self.first >= self.players:
            seat = SEAT_LETTERS[self.first]
            raise OptionError.of("no_such_seat", seat=seat, players=self.players)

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
        for side in self.sides:
            if seat in side:
                return side
        raise ValueError(f"the seats are 0 to {self.players - 1}, not {seat!r}")

    def set_aside(self, hand_number: int) -> Tiles:
        """The tiles taken out of the set before this hand is dealt. Everyone knows them."""
        return ()

    def house_rules(self) -> dict[str, Value]:
        """The game's own options that are not as usual."""
        own = {name: option for name, option in self.declared().items() if name not in SHARED}
        values = self.as_dict().items()
        return {name: v for name, v in values if name in own and own[name].default not in (None, v)}

    def as_dict(self) -> dict[str, Value]:
        """Every option that applies, as keywords for `new_match`."""
        values = {name: getattr(self, name) for name in self.declared()}
        return {name: value for name, value in values.items() if value is not None}


SHARED = tuple(each.name for each in fields(Options))
"""The options of every game, which say how large and how long it is."""


def usual_set(players: int) -> int:
    return 6 if players <= 4 else 9 if players <= 6 else 12
