"""What each caller is told of a tournament. No secret and no tile ever comes here."""

from dataclasses import asdict
from time import time
from typing import cast

from bonepile import tournaments as pairing
from bonepile.rules.games import scoring_of
from bonepile.rules.options import Options
from bonepile.tables.hosted import shapes
from bonepile.tables.hosted.access import may_decide
from bonepile.tables.hosted.model import Claim, Place, Round, RoundTable, Score, Tournament
from bonepile.tables.storage.rows import timestamp


def tournament_state(shown: Tournament, latest: Tournament) -> shapes.StateWithoutTime:
    """`shown` is the latest too, or one of its earlier evenings."""
    rules = shown.for_pairing
    state = {
        "id": shown.id,
        "code": shown.code,
        "kind": shown.kind,
        **asdict(shown.settings),
        "version": latest.version,
        "status": shown.status,
        "evening": shown.evening,
        "evenings": _evenings(latest),
        "seats": rules.options.players,
        "sides": rules.options.sides,
        "pairs": rules.entrant_size > 1,
        "last_round": shown.last_round,
        "entrants": _entrants(shown),
        "rounds": [_round(shown, each) for each in shown.rounds],
        "standings": standings_of(shown),
        "tie_breaks": pairing.ranked_by(rules),
    }
    return cast(shapes.StateWithoutTime, state)


def _evenings(tournament: Tournament) -> list[shapes.EveningState]:
    earlier = [(evening.began, evening.rounds) for evening in tournament.earlier]
    every = enumerate([*earlier, (tournament.began, len(tournament.rounds))], 1)
    return [
        {"number": n, "began": timestamp(began), "rounds": count} for n, (began, count) in every
    ]


def _entrants(tournament: Tournament) -> list[shapes.EntrantState]:
    return [
        {
            "entrant": number,
            "name": entrant.name,
            "status": entrant.status,
            "members": [{"name": each.name, "phone": each.has_phone} for each in entrant.members],
        }
        for number, entrant in enumerate(tournament.entrants)
        if entrant.status != "removed"
    ]


def _round(tournament: Tournament, round_: Round) -> shapes.RoundState:
    return {
        "number": round_.number,
        "id": round_.id,
        "ends": round_.ends,
        "finished": tournament.is_complete(round_),
        "byes": list(round_.byes),
        "tables": [_table(tournament, n, table) for n, table in enumerate(round_.tables, 1)],
    }


def _table(tournament: Tournament, number: int, table: RoundTable) -> shapes.RoundTableState:
    options = tournament.settings.options_for(len(table.entrants))
    score, played = tournament.score_at(table), tournament.played.get(table.table_id or "")
    return {
        "number": number,
        "id": table.table_id,
        "entrants": list(table.entrants),
        "names": [tournament.name_at(place) if place else None for place in table.places()],
        "sides": list(map(list, options.sides)),
        "scores": list(score.scores) if score else None,
        "winners": _winners(options, score) if score else [],
        "forfeit": list(score.forfeits) if score else [],
        "source": score.source if score else None,
        "played": list(played.scores) if played and not played.forfeits else None,
    }


def _winners(options: Options, score: Score) -> list[int]:
    beaten = {seat for absent in score.forfeits for seat in options.side_of(absent)}
    places = score.ranking or scoring_of(options).ranking(score.scores)
    return next(filter(None, ([s for s in place if s not in beaten] for place in places)), [])


def standings_of(tournament: Tournament) -> list[shapes.StandingState]:
    return [
        {
            "place": row.place,
            "entrant": row.entrant,
            "name": tournament.entrants[row.entrant].name,
            "status": tournament.entrants[row.entrant].status,
            "wins": row.wins,
            "ties": row.ties,
            "losses": row.losses,
            "byes": row.byes,
            "played": row.played,
            "figures": dict(row.figures),
            "decided_by": row.decided_by,
        }
        for row in pairing.standings(tournament.for_standings)
    ]


def own_view(tournament: Tournament, token: str | None) -> shapes.OwnView:
    tournament.require_known(token)
    place, is_host = tournament.place_of(token), tournament.is_host(token)
    claim, last = tournament.claim_of(token), tournament.rounds[-1] if tournament.rounds else None
    claims = (c for c in tournament.waiting_claims() if may_decide(tournament, token, c))
    return {
        "version": tournament.version,
        "now": time(),
        "host": is_host,
        "entrant": place.entrant if place else None,
        "member": place.member if place else None,
        "name": tournament.member(place).name if place else None,
        "status": tournament.entrants[place.entrant].status if place else None,
        "round": last.number if last else None,
        "ends": last.ends if last else None,
        "bye": bool(place and last and place.entrant in last.byes),
        "table": _own_table(tournament, last, place) if place and last else None,
        "partner_token": partner_token(tournament, place) if place else None,
        "claim": _claim(claim) if claim else None,
        "claims": list(map(_claim, claims)),
        "spare_tokens": _spare_tokens(tournament) if is_host else [],
    }


def _own_table(tournament: Tournament, last: Round, place: Place) -> shapes.OwnTable | None:
    for number, table in enumerate(last.tables, 1):
        if place.entrant in table.entrants:
            return {**_table(tournament, number, table), "seat": table.places().index(place)}
    return None


def partner_token(tournament: Tournament, place: Place) -> str | None:
    for index, member in enumerate(tournament.entrants[place.entrant].members):
        if index != place.member and not member.has_phone:
            return tournament.spare_token(member.person)
    return None


def _claim(claim: Claim) -> shapes.ClaimState:
    entrant, member = claim.place
    return {"number": claim.number, "entrant": entrant, "member": member, "name": claim.name}


def _spare_tokens(tournament: Tournament) -> list[shapes.PlaceToken]:
    return [
        {"entrant": at.entrant, "member": at.member, "token": tournament.spare_token(each.person)}
        for at, each in tournament.members()
        if not each.has_phone
    ]
