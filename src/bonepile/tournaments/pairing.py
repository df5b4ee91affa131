"""Pairs the next round, in any format."""

from collections.abc import Sequence
from random import Random

from bonepile.tournaments import seats
from bonepile.tournaments.history import History, Side
from bonepile.tournaments.mixing import Mixer, table_sizes
from bonepile.tournaments.model import MOST_ENTRANTS, Format, Round, Tournament, TournamentError
from bonepile.tournaments.round_robin import next_pairs, rounds_left
from bonepile.tournaments.standings import ranked_by, standings

_SCORE_STEPS = 500
"""Scores are scaled down to no more than this, so that a matching's weights fit in 128 bits."""


def pair_round(tournament: Tournament) -> Round:
    """The next round, with no results. The same tournament always gives the same round."""
    _check_ready(tournament)
    random = Random(f"{tournament.seed} round {len(tournament.rounds) + 1}")
    if tournament.format is Format.ROUND_ROBIN:
        tables = _round_robin(tournament, random)
        meetings = [seats.in_order(tournament, sides) for sides in tables]
    else:
        is_swiss = tournament.format is Format.SWISS
        history = History(tournament)
        mixer = Mixer(tournament, history, random)
        tables = mixer.by_score(_scores(tournament)) if is_swiss else mixer.rotated()
        meetings = [seats.in_turn(tournament, history, sides, random) for sides in tables]
    seated = {entrant for meeting in meetings for entrant in meeting.entrants}
    return Round(tuple(meetings), tuple(each for each in tournament.active if each not in seated))


def _check_ready(tournament: Tournament) -> None:
    count = len(tournament.active)
    if count > MOST_ENTRANTS:
        raise TournamentError.of("too_many_entrants", most=MOST_ENTRANTS, count=count)
    for number, round_ in enumerate(tournament.rounds, 1):
        if waiting := sum(table.result is None for table in round_.tables):
            raise TournamentError.of("round_unfinished", round=number, count=waiting)
    per_side = len(tournament.options.sides[0]) // tournament.entrant_size
    least = 2
    while not tournament.bots and not table_sizes(tournament, least // per_side):
        least += 1
    if count < least:
        raise TournamentError.of("too_few_entrants", least=least, count=count)
    if rounds_left(tournament) == 0:
        raise TournamentError.of("round_robin_complete")


def _round_robin(tournament: Tournament, random: Random) -> list[Sequence[Side]]:
    pairs = next_pairs(tournament, random)
    tables: list[Sequence[Side]] = [[(one,), (other,)] for one, other in pairs]
    if tournament.bots:
        idle = set(tournament.active).difference(*pairs, History(tournament).left_over)
        tables += [[(each,), (None,)] for each in sorted(idle)]
    return tables


def _scores(tournament: Tournament) -> dict[int, int]:
    """The leading figure of each who is still in, as a whole number, best first."""
    figure = ranked_by(tournament)[0]
    rows = [row for row in standings(tournament) if row.entrant not in tournament.withdrawn]
    scale = min(2, _SCORE_STEPS / (rows[0].figures[figure] or 1))
    return {row.entrant: round(scale * row.figures[figure]) for row in rows}
