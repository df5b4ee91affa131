"""What really happened in a run of moves, counted from the rules alone, as a referee would."""

from itertools import groupby

from bonepile.rules.games import scoring_of


class Referee:
    """`amount` is how much of a happening there was: 0 if it did not happen."""

    def __init__(self, view, hands):
        self.view, self.hands, self.start, self.end = view, hands, hands[0], hands[-1]
        self.moves = [after.events.last for after in hands[1:]]
        owners = [getattr(hand, "thrower", hand.to_move) for hand in hands[:-1]]
        runs = groupby(range(len(owners)), owners.__getitem__)
        (_, self.now), *self.later = [(owner, list(places)) for owner, places in runs]

    def amount(self, kind, seat, number=None, tile=None):
        given = [each for each in (number, tile) if each is not None]
        return max(0, int(getattr(self, kind)(seat, *given)))

    def turns(self, seat, count=None):
        return [places for owner, places in self.later if owner == seat][:count]

    def places(self, seat, count=None):
        return [place for turn in self.turns(seat, count) for place in turn]

    def count(self, verb, places):
        """A draw counts only if no tile fitted."""
        made = [place for place in places if self.moves[place].move.verb == verb]
        return sum(verb != "draw" or not self.could_play(place) for place in made)

    def could_play(self, place):
        return any(move.verb == "play" for move in self.hands[place].legal_moves())

    def gain(self, seat, places):
        return sum(self.hands[at + 1].points[seat] - self.hands[at].points[seat] for at in places)

    def side(self, seat):
        return self.view.options.side_of(seat)

    # Any game

    def scores_now(self, seat):
        return self.gain(seat, self.now)

    def scores_none_now(self, seat):
        return self.scores_now(seat) <= 0

    def scores_next(self, seat):
        return self.gain(seat, self.places(seat, 1))

    def scores_nothing(self, seat):
        return bool(self.turns(seat)) and self.scores_next(seat) <= 0

    def scores_later(self, seat):
        return bool(self.end.ending) * (self.end.points[seat] - self.start.points[seat])

    charged = scores_later

    def goes_out(self, seat):
        out = [each for each, tiles in enumerate(self.end.held) if not tiles]
        return bool(self.end.ending) and out == [seat]

    def goes_out_next(self, seat):
        return self.goes_out(seat) and len(self.moves) - 1 in self.places(seat, 1)

    def wins_match(self, seat):
        scoring, scores = scoring_of(self.view.options), (0,) * len(self.end.held)
        for hand in (*self.view.finished, self.end):
            scores = scoring.banked(scores, hand.points)
        is_over = self.end.ending and scoring.is_over(scores, self.end.number)
        return bool(is_over) and scoring.ranking(scores)[0] == self.side(seat)

    # Games that match ends

    def draws_next(self, seat):
        return self.count("draw", self.places(seat, 1))

    def draws_later(self, seat):
        return self.count("draw", self.places(seat))

    def passes_next(self, seat):
        return self.count("pass", self.places(seat, 1)) > 0

    def passes_later(self, seat):
        return self.count("pass", self.places(seat))

    def stuck_soon(self, seat):
        places = self.places(seat, 3)
        return self.count("draw", places) + self.count("pass", places) > 0

    def plays_soon(self, seat, turns=3):
        begun = [self.could_play(turn[0]) for turn in self.turns(seat, turns)]
        return begun == [True] * turns

    def plays_next(self, seat):
        return self.plays_soon(seat, 1)

    def locks(self, seat, number):
        return any(
            (event.seat, event.move.verb, set(hand.layout.numbers)) == (seat, "play", {number})
            and hand.to_move not in self.side(seat)
            and not any(number in tile for tile in hand.held[hand.to_move])
            for event, hand in zip(self.moves, self.hands[1:-1], strict=False)
        )

    def locks_some(self, seat):
        return any(self.locks(seat, number) for number in range(13))

    def wins_hand(self, seat):
        if self.end.ending not in ("out", "blocked"):
            return False
        result = getattr(self.end, "settlement", None) or self.end.result
        return result.winning_seat in self.side(seat)

    def wins_block(self, seat):
        return self.end.ending == "blocked" and self.wins_hand(seat)

    def caught_with(self, seat, tile):
        return self.end.ending in ("out", "blocked") and tile in self.end.held[seat]

    def bonus(self, seat):
        awards = self.end.awards[len(self.start.awards) :]
        return max((each.points for each in awards if each.seat in self.side(seat)), default=0)

    # Mexican Train

    def lays_now(self, seat):
        laid = self.count("play", self.now)
        return laid * (laid > 1)

    def lays_soon(self, seat):
        return self.count("play", self.places(seat, 3))

    def holds_after(self, seat):
        return len(self.hands[self.now[-1] + 1].held[seat])

    def draws_now(self, seat):
        return self.count("draw", self.now) > 0

    def is_marked(self, seat, place):
        return self.hands[place].layout.arms[seat].only_for is None

    def marked_now(self, seat):
        return self.is_marked(seat, self.now[-1] + 1) > self.is_marked(seat, 0)

    def unmarks_now(self, seat):
        return self.is_marked(seat, self.now[-1] + 1) < self.is_marked(seat, 0)

    def marked_soon(self, seat):
        places = self.places(seat, 3)
        return any(self.is_marked(seat, at + 1) > self.is_marked(seat, at) for at in places)

    def train_used(self, seat):
        third = self.turns(seat)[2:]
        return any(
            event.seat != seat and getattr(event.move, "end", None) == "ABCDEFGH"[seat]
            for event in self.moves[: third[0][0] if third else None]
        )

    # Diominoes

    def _answer_to_own_throw(self, seat):
        verbs = [move.verb for each, move, _ in self.moves if each == seat]
        return verbs[verbs.index("throw") + 1 :][:1] if "throw" in verbs else []

    def makes_throw(self, seat):
        return self._answer_to_own_throw(seat) == ["lay"]

    def fails_throw(self, seat):
        return self._answer_to_own_throw(seat) == ["pass"]

    def loses_risk(self, seat):
        failed = [at for at in self.now if self.moves[at][:1] == (seat,) == (self.start.thrower,)]
        return sum(4 * self.hands[at].run for at in failed if self.moves[at].move.verb == "pass")

    def answers(self, seat):
        throws = [at for at, event in enumerate(self.moves) if event.move.verb == "throw"]
        if not throws or self.moves[throws[0]].seat == seat:
            return False
        answers = self.moves[throws[0] : throws[1] if throws[1:] else None]
        return any((event.seat, event.move.verb) == (seat, "lay") for event in answers)
