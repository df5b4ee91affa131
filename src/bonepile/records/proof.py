"""The fairness proof: a secret promised before anyone sat, mixed with each player's randomness.

docs/fairness.md gives the derivation for those who would write their own checker.
"""

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from bonepile.records.errors import RecordError
from bonepile.records.headers import SECRET_HEADER
from bonepile.records.reader import Reading, read
from bonepile.records.text import lines_of
from bonepile.rules.chance import Chance
from bonepile.rules.errors import Refusal
from bonepile.rules.match import Headers, Match
from bonepile.rules.moves import Event
from bonepile.rules.tiles import spelled
from bonepile.rules.words import SEAT_LETTERS
from bonepile.words import Message

ENTROPY = re.compile(r"[0-9a-f]{1,64}")
_SECRET = re.compile(r"[0-9a-f]{64}")
_FIRST_CHOSEN = ("x-first", "chosen")
DUPLICATE = ("x-duplicate", "yes")
"""The header of a match whose secret, and so whose deals, other tables had too."""


class ProofError(Refusal):
    """The proof is missing, or its headers disagree. A changed line is a `RecordError`."""


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def chance_from(secret: str, entropies: Sequence[str]) -> Chance:
    """`entropies` has a text for every seat, empty where the seat added nothing."""
    return Chance(sha256("\n".join([secret, *entropies]).encode()).digest())


def proof_headers(secret: str, entropies: Sequence[str], first_chosen: bool) -> Headers:
    added = [(f"entropy {SEAT_LETTERS[seat]}", text) for seat, text in enumerate(entropies) if text]
    chosen = [_FIRST_CHOSEN] if first_chosen else []
    return (*chosen, ("commit", commitment(secret)), *added, (SECRET_HEADER, secret))


def verify(record: str | bytes) -> Message:
    """Derive every lot, tile and die again, and say what was checked. Raises at any difference."""
    try:
        reading = read(record)
    except RecordError as error:
        _blame_an_earlier_line(record, error.line)
        raise
    _check(reading)
    holds = Message("proof-holds", count=len(reading.deal_lines))
    is_duplicate = DUPLICATE in reading.match.setup.headers
    return Message("proof-holds-duplicate", holds=holds) if is_duplicate else holds


def _blame_an_earlier_line(record: str | bytes, broken: int) -> None:
    """A changed tile or die often makes a later move illegal. The change is the fault to name."""
    try:
        kept = {line.number: line.text for line in lines_of(record)}
        reading = read("\n".join(kept.get(number, "") for number in range(1, broken)))
    except RecordError:
        return
    with suppress(ProofError):
        _check(reading)


def _check(reading: Reading) -> None:
    match = reading.match
    chance, hands = _proven_chance(match), match.all_hands()
    by_lot = _FIRST_CHOSEN not in match.setup.headers
    if hands and by_lot and (lot := chance.first(match.options.players)) != match.options.first:
        written = SEAT_LETTERS[match.options.first]
        raise ProofError.of("bad_proof-lot", written=written, lot=SEAT_LETTERS[lot])
    replayed, lines = Match.undealt(match.setup, chance), iter(reading.move_lines)
    for hand, deal_lines in zip(hands, reading.deal_lines, strict=True):
        replayed = replayed.deal_next()
        for seat, fair in enumerate(replayed.hand_in_play().dealt):
            if hand.dealt[seat] != fair:
                reason = Message("proof-other-deal", seat=SEAT_LETTERS[seat], tiles=spelled(fair))
                raise RecordError(deal_lines[seat], reason)
        for event, line in zip(hand.events, lines, strict=False):
            outcome = replayed.hand_in_play().outcome(event.move, chance)
            if outcome != event.outcome:
                due = Event(event.seat, event.move, outcome)
                raise RecordError(line, Message("proof-other-outcome", due=due, written=event))
            replayed = replayed.after(event.move, outcome)


def _proven_chance(match: Match) -> Chance:
    headers = dict(match.setup.headers)
    if "commit" not in headers:
        raise ProofError.of("bad_proof-no-commit")
    if SECRET_HEADER not in headers:
        raise ProofError.of("bad_proof-no-secret")
    secret = headers[SECRET_HEADER]
    if not _SECRET.fullmatch(secret):
        raise ProofError.of("bad_proof-secret-digits")
    if commitment(secret) != headers["commit"]:
        raise ProofError.of("bad_proof-other-secret")
    keys = [f"entropy {letter}" for letter in SEAT_LETTERS]
    for seat, key in enumerate(keys):
        if key in headers and seat >= match.options.players:
            raise ProofError.of("bad_proof-spare-entropy", key=key, players=match.options.players)
        if key in headers and not ENTROPY.fullmatch(headers[key]):
            raise ProofError.of("bad_proof-entropy-digits", key=key)
    return chance_from(secret, [headers.get(key, "") for key in keys[: match.options.players]])
