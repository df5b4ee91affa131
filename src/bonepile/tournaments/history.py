"""What the rounds so far mean for the next: who has met whom, sat where, or sat out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

from bonepile.tournaments.model import Meeting, Tournament

Side = tuple[int | None, ...]
"""Its entrants, each once. None is a bot."""


class History:
    """A table counts from when it is paired, whether or not it is then played."""

    def __init__(self, tournament: Tournament) -> None:
        self.opposed: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.partnered: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.last_table: dict[int, Sequence[int | None]] = {}
        self.seats: defaultdict[int, list[int]] = defaultdict(list)
        """Round by round."""
        self.left_over: Counter[int] = Counter()
        """Byes, and what stands for them: a bot as a partner, or as the only opponent."""
        self.odd_tables: Counter[int] = Counter()
        """Tables with a bot, or with another number of seats than usual."""
        self._opponents: defaultdict[int, list[int]] = defaultdict(list)
        for round_ in tournament.rounds:
            self.left_over.update(round_.byes)
            for meeting in round_.tables:
                self._add(tournament, meeting)
        for entrant, opponents in self._opponents.items():  # far quicker than counting one by one
            self.opposed[entrant].update(opponents)

    def _add(self, tournament: Tournament, meeting: Meeting) -> None:
        entrants, options = meeting.entrants, tournament.options
        is_odd = len(entrants) != options.players or None in entrants
        seats = tournament.options_for(len(entrants)).sides if is_odd else options.sides
        sides = []
        for side in seats:
            people = {each: seat for seat in side[::-1] if (each := entrants[seat]) is not None}
            sides.append(people)
            for entrant, seat in people.items():
                self.seats[entrant].append(seat)
                self.last_table[entrant] = entrants
            for one, other in permutations(people, 2):
                self.partnered[one][other] += 1
            if is_odd:
                self.odd_tables.update(people.keys())
                is_alone = set(entrants) <= {None, *people}
                if is_alone or any(entrants[seat] is None for seat in side):
                    self.left_over.update(people.keys())
        seated = [each for people in sides for each in people]
        for people in sides:
            opponents = [each for each in seated if each not in people]
            for entrant in people:
                self._opponents[entrant] += opponents
