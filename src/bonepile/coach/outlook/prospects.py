"""From two legal moves to their playouts, and from those to a claim and a line for each."""

from bonepile.bots.continuing.games import CONTINUERS
from bonepile.bots.ladder import decision_seed
from bonepile.coach.grading import grades
from bonepile.coach.outlook.findings import BETTER, WORSE, Fact, Finding, Tally, tenths
from bonepile.coach.outlook.games import WATCHING
from bonepile.coach.outlook.happenings import Cast
from bonepile.coach.outlook.lines import line_of, typical
from bonepile.coach.outlook.playouts import try_choices
from bonepile.coach.outlook.shapes import Claim, Clause, Often, Outlook, Prospect
from bonepile.coach.outlook.wording import sentence
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.words import Message


def outlook_of(view: View, asked: tuple[Move, Move], seed: int) -> Outlook:
    graded = {grade.move: grade for grade in grades(view, seed)}
    better = asked.index(next(move for move in graded if move in asked))
    moves = asked[1 - better], asked[better]

    continuer = CONTINUERS[view.game](view, decision_seed(view, seed) ^ 2)
    watching = WATCHING[view.game]
    choices = [(each, *(graded[each].then or continuer.rest_of_choice(each))) for each in moves]
    trials = try_choices(continuer, choices, watching.turns)
    tally = Tally(trials, Cast.of(view), watching.watchers, continuer.is_exact)
    against, in_favour = tally.finding(WORSE), tally.finding(BETTER)
    # A move with nothing of its own to tell is told that it seldom leads to what the other does.
    findings = (
        against or tally.finding(BETTER, may_pair=False),
        in_favour or tally.finding(WORSE, may_pair=False),
    )

    prospects: list[Prospect] = []
    for place, (playout, length) in enumerate(typical(trials, findings)):
        finding = findings[place]
        claim = _claim(view, finding, place) if finding else None
        other_name = Message("coach-quoted-plain", move=moves[1 - place])
        prospects.append(
            {
                "move": str(moves[place]),
                "then": list(map(str, choices[place][1:])),
                "points": round(float(tally.points[place].mean()), 2),
                "claim": claim,
                "text": str(sentence(claim, continuer.is_exact, view.names, other_name)),
                "line": line_of(view, playout, length),
            }
        )
    return {
        "game": view.game,
        "options": view.options.as_dict(),
        "seat": view.seat or 0,
        "hand_number": view.hand_number,
        "exact": continuer.is_exact,
        "better": better,
        "moves": prospects if better else prospects[::-1],
    }


def _claim(view: View, finding: Finding, move: int) -> Claim:
    times, other_times = finding.holds.sum(axis=1).tolist()[:: -1 if move else 1]
    of = finding.holds.shape[1]
    return {
        "clauses": [_clause(view, fact) for fact in finding.facts],
        "times": times,
        "other_times": other_times,
        "of": of,
        "tenths": tenths(times, of),
        "other_tenths": tenths(other_times, of),
        "often": _often(times, of),
        "other_often": _often(other_times, of),
    }


def _often(times: int, of: int) -> Often:
    """Ten tenths are not always, nor is none never."""
    if times in (0, of):
        return "always" if times else "never"
    return "seldom" if (share := tenths(times, of)) == 0 else "mostly" if share == 10 else "some"


def _clause(view: View, fact: Fact) -> Clause:
    kind, seat, number, tile = fact.happening
    return {
        "kind": kind.name,
        "seat": seat,
        "team": kind.of_side and len(view.options.side_of(seat)) > 1,
        "count": fact.least,
        "exact": int(fact.amounts.max()) == fact.least,
        "number": number,
        "tile": tile and str(tile),
    }
