"""A table's match as a record has it: the names, notes and proof, and the deals that follow."""

from dataclasses import replace
from datetime import UTC, datetime

from bonepile.records import dumps
from bonepile.records.proof import DUPLICATE, chance_from, proof_headers
from bonepile.rules.match import Headers, Match, Setup, start_match
from bonepile.rules.words import SEAT_LETTERS
from bonepile.tables.model.table import Table


def first_deal(table: Table) -> Match:
    """The match as the secret and everyone's entropy start it."""
    terms = table.terms
    chance = chance_from(terms.secret, [seat.entropy for seat in table.seats])
    return start_match(terms.game, terms.options, chance, table.names, _headers(table))


def record_of(table: Table) -> str:
    """The public record. Once nothing can be played any more, that is all of it."""
    match = table.match_for(None)
    if table.status == "imported" and match:
        return dumps(match)
    if match is None:
        setup = Setup.of(table.terms.settled(), table.names, _headers(table))
        match = Match.undealt(setup, chance_from("", []))
    else:
        match = replace(match, setup=match.setup._replace(headers=_headers(table)))
    return dumps(match, public=table.is_live)


def _headers(table: Table) -> Headers:
    terms, lettered = table.terms, list(zip(SEAT_LETTERS, table.seats, strict=False))
    made = terms.made and f"{datetime.fromtimestamp(terms.made, UTC):%Y-%m-%dT%H:%M:%SZ}"
    helped = (f"{seat.helped_by} for {letter}" for letter, seat in lettered if seat.helped_by)
    resigned = (letter for letter, seat in lettered if seat.resigned)
    notes = [
        ("x-date", made),
        ("x-stand-in", ", ".join(helped)),
        ("x-resigned", ", ".join(resigned)),
    ]
    if table.ending in ("time", "closed"):
        notes.append(("x-stopped", table.ending))
    if table.hosting and table.hosting.duplicate:
        notes.append(DUPLICATE)
    entropies = [seat.entropy for seat in table.seats]
    proof = proof_headers(terms.secret, entropies, "first" in terms.options)
    return (*((key, text) for key, text in notes if text), *proof)
