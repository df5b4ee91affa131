"""A telling as a short text for an address, such as `draw.players-3.AZf3kQ.5c1e`.

After the game come the options that are not the usual ones, then all the rest as the digits of one
number, and last a checksum. Links get kept, so what a code means can never change: a move's digit
is its place in `Hand.every_move`, which the environments' actions hold fixed too.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator, Sequence
from functools import lru_cache
from zlib import crc32

from bonepile.records.stories.reading import unseen_moves
from bonepile.records.stories.standing import HIGHEST_SCORE, MOST_PLAYED
from bonepile.records.stories.telling import Telling
from bonepile.rules.chance import Chance
from bonepile.rules.errors import Refusal
from bonepile.rules.games import GAMES, game_named
from bonepile.rules.match import Match, Setup
from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.options import Options
from bonepile.rules.tiles import Tile, full_set

_CODE = re.compile(r"[\w-]+(\.[\w-]+){2,30}", re.ASCII)
_FACES = 6


def code_of(telling: Telling) -> str:
    number = 1
    for digit, base in reversed(list(_digits(telling))):
        number = number * base + digit
    packed = urlsafe_b64encode(number.to_bytes((number.bit_length() + 7) // 8)).decode().rstrip("=")
    body = ".".join([telling.options.game, *_unusual(telling.options), packed])
    return f"{body}.{_checksum(body)}"


def telling_of(code: str) -> Telling:
    """Raises a Refusal for any code that `code_of` did not make."""
    body, _, checksum = code.rpartition(".")
    if not _CODE.fullmatch(code) or checksum != _checksum(body):
        raise Refusal.of("bad_link")
    game, *chosen, packed = body.split(".")
    try:
        options = game_named(game).options.settle(dict(each.split("-", 1) for each in chosen))
        return _unpacked(options, _Digits(int.from_bytes(urlsafe_b64decode(f"{packed}=="))))
    except ValueError:
        raise Refusal.of("bad_link") from None


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()) & 0xFFFF:04x}"


def _unusual(options: Options) -> list[str]:
    """As few as give the same options."""
    chosen = options.as_dict()
    for name in reversed(options.as_dict()):
        fewer = {key: value for key, value in chosen.items() if key != name}
        try:
            chosen = fewer if options.settle(fewer) == options else chosen
        except Refusal:
            continue
    return [f"{name}-{options.declared()[name].spell(value)}" for name, value in chosen.items()]


def _digits(telling: Telling) -> Iterator[tuple[int, int]]:
    """Each with its base."""
    options = telling.options
    tiles, moves = full_set(options.set), _moves(options)
    places = {move: place for place, move in enumerate(moves)}
    yield from ((telling.seat, options.players), (telling.opener, options.players))
    yield telling.played, MOST_PLAYED + 1
    if telling.played:
        scores = telling.story.before.banked
        yield from ((score, HIGHEST_SCORE + 1) for score in scores)
    yield from ((tiles.index(tile), len(tiles)) for tile in sorted(telling.dealt))
    for seat, move, outcome in telling.events:
        yield from ((seat, options.players), (places[move], len(moves)))
        if isinstance(outcome, Tile):
            yield tiles.index(outcome), len(tiles)
        elif outcome:
            yield from ((face - 1, _FACES) for face in outcome)


class _Digits:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        if not self.rest:
            raise ValueError("too few digits")
        return digit


def _unpacked(options: Options, digits: _Digits) -> Telling:
    tiles, moves, seats = full_set(options.set), _moves(options), range(options.players)
    teller, opener = digits.take(len(seats)), digits.take(len(seats))
    played = digits.take(MOST_PLAYED + 1)
    scores = tuple(digits.take(HIGHEST_SCORE + 1) if played else 0 for _ in seats)
    dealt = tuple(tiles[digits.take(len(tiles))] for _ in range(options.tiles))
    hand = Match.undealt(Setup.of(options), Chance.from_seed(0)).deal_next().hand_in_play()
    events = []
    while digits.rest > 1:
        seat, move = digits.take(len(seats)), moves[digits.take(len(moves))]
        outcome: Outcome = None
        if move.draws:
            outcome = tiles[digits.take(len(tiles))] if seat == teller else None
        elif dice := next(iter(hand.odds(move)), None):
            outcome = tuple(1 + digits.take(_FACES) for _ in dice)
        events.append(Event(seat, move, outcome))
    return Telling(options, played, scores, teller, dealt[::-1], opener, tuple(events))


@lru_cache(maxsize=32)
def _moves(options: Options) -> Sequence[Move]:
    return [*GAMES[options.game].hand.every_move(options), *unseen_moves(options).values()]
