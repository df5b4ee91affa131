"""What each reason of the games that match ends claims, checked with every tile open."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bonepile.coach import counting_aid
from bonepile.coach.ends.counting import may_hold
from bonepile.coach.games import COACHINGS
from bonepile.coach.wording import worded
from bonepile.rules.ends.moves import DRAW, PASS, Play
from bonepile.rules.tiles import pips, read_tile
from tests.coach.positions import everything_said


def having(tiles, *numbers):
    return [tile for tile in tiles if set(tile) & set(numbers)]


def table_of(hand, me):
    hidden = [t for seat, tiles in enumerate(hand.held) if seat != me for t in tiles]
    table = SimpleNamespace(hand=hand, own=hand.held[me], hidden=[*hidden, *hand.boneyard])
    table.ends = set(hand.layout.numbers)
    table.own_fits, table.replies = (having(t, *table.ends) for t in (table.own, table.hidden))
    return table


class Claims:
    """One method for each reason, given its details."""

    def __init__(self, match, best, other):
        self.match, self.hand, self.me = match, match.hand, match.to_move
        self.best_move, self.other_move = best, other
        self.now = table_of(self.hand, self.me)
        self.best, self.other = (
            table_of(self.hand.after(move, None), self.me) if move != DRAW else None
            for move in (best, other)
        )
        self.drawable = match.options.drawable(len(self.hand.boneyard))
        self.next = (self.me + 1) % match.options.players

    def is_rival(self, seat):
        return not any({seat, self.me} <= set(side) for side in self.match.options.sides)

    def faced(self, seat, move):
        hand, faced = self.match.before_hand(self.hand.number).deal(self.hand.dealt).hand, []
        for event in self.hand.events:
            faced += [set(hand.layout.numbers)] * (event[:2] == (seat, move))
            hand = hand.after(event.move, event.outcome)
        return faced

    def possible(self, seat):
        """The coach's list of what a seat may hold, which must have all that it does hold."""
        tiles = may_hold(self.match.view(self.me), seat)
        assert set(self.hand.held[seat]) <= set(tiles) <= set(self.now.hidden)
        return tiles

    def passed(self, seat, number):
        return any(number in ends for ends in self.faced(seat, PASS)) and not having(
            self.hand.held[seat], number
        )

    def opens(self, number):
        return number in self.best.ends and (not self.other or number not in self.other.ends)

    def goes_out(self):
        return self.best.hand.ending == "out" and not self.best.own

    def avoids_block(self, tile, **said):
        closed = not self.other.own_fits and not self.other.replies
        return closed and tile == str(self.other_move.tile) and said["pips"] == pips(self.other.own)

    def no_time_to_draw(self, seat, count):
        return self.is_rival(seat) and count == len(self.hand.held[seat])

    def forces_draws(self, seat, count):
        hand = self.best.hand
        for _ in range(count):
            assert (hand.ending, hand.to_move, hand.legal_moves()) == (None, seat, (DRAW,))
            hand = hand.after(DRAW, min(hand.boneyard))
        return count > 0 and (hand.ending or hand.legal_moves() == (PASS,))

    def blocks(self, seat, usual, **said):
        mean = pips(self.now.hidden) / len(self.now.hidden) * len(self.hand.held[seat])
        ends = self.best.hand.ending == "blocked"
        return ends and said["pips"] == pips(self.best.own) and abs(usual - mean) <= 0.5

    def shuts_out(self):
        hand = self.best.hand
        while hand.to_move != self.me:
            hand = hand.after(*hand.legal_moves(), None)
        return all(isinstance(move, Play) for move in hand.legal_moves())

    def forces_pass(self, seat, numbers, count):
        hand = self.best.hand
        passes = hand.to_move == seat and hand.legal_moves() == (PASS,)
        return (
            passes and set(numbers) == self.best.ends and all(self.passed(seat, n) for n in numbers)
        )

    def must_pass(self, seat, forced=PASS):
        hand = self.best.hand
        is_forced = hand.to_move == seat and hand.legal_moves() == (forced,)
        return is_forced and not having(self.possible(seat), *self.best.ends)

    def must_draw(self, seat):
        return self.must_pass(seat, DRAW)

    def last_fits_both(self, tile):
        return self.best.own == (read_tile(tile),) and self.best.ends <= set(read_tile(tile))

    def last_fits(self, tile):
        return [read_tile(tile)] == [
            *self.best.own
        ] == self.best.own_fits and not self.other.own_fits

    def leaves_passed(self, seat, number):
        return self.is_rival(seat) and self.opens(number) and self.passed(seat, number)

    def keeps_passed(self, seat, number):
        return self.leaves_passed(seat, number) and having(self.best.own, number)

    def spares_partner(self, seat, number):
        shuts = number in self.other.ends - self.best.ends
        return shuts and not self.is_rival(seat) and self.passed(seat, number)

    def partners_number(self, seat, number, count):
        played = [e.move.tile for e in self.hand.events if e.seat == seat and e.move.verb == "play"]
        return (
            not self.is_rival(seat) and self.opens(number) and count == len(having(played, number))
        )

    def owns_end(self, number, count):
        alone = not having(self.now.hidden, number)
        return self.opens(number) and alone and count == len(having(self.best.own, number)) > 0

    def controls(self, number, held, left):
        own, hidden = having(self.best.own, number), having(self.now.hidden, number)
        return self.opens(number) and (held, left) == (len(own), len(own + hidden))

    def fewer_replies(self, count, instead):
        return len(self.best.replies) == count < instead == len(self.other.replies)

    def guards_last_tile(self, seat, count, instead):
        return len(self.hand.held[seat]) == 1 and self.fewer_replies(count, instead)

    def more_answers(self, count, instead):
        return len(self.best.own_fits) == count > instead == len(self.other.own_fits)

    def keeps_answer(self, count):
        return self.more_answers(count, 0)

    def sheds_double(self, number, left):
        is_counted = left == len(having([*self.best.own, *self.now.hidden], number))
        return is_counted and self.best_move.tile == (number, number)

    def sheds_weight(self, count, tile):
        lighter = pips(self.other.own) - pips(self.best.own)
        return count == lighter > 0 and tile == str(self.other_move.tile)

    def sheds_in_time(self, seat, count, more):
        return self.no_time_to_draw(seat, count) and self.sheds_weight(
            more, str(self.other_move.tile)
        )

    def keeps_number(self, numbers, count, tile):
        only = all(having(self.best.own, number) == [read_tile(tile)] for number in numbers)
        return only and count == len(numbers) and tile == str(self.other_move.tile)

    def leaves_drawn(self, seat, number):
        return self.opens(number) and number in self.faced(seat, DRAW)[-1]

    def leaves_unlikely(self, seat, number, chance, other, instead):
        shown = counting_aid(self.match.view(self.me))["chances"][seat]
        agrees = (chance, instead) == pytest.approx(
            (100 * shown[number], 100 * shown[other]), abs=1
        )
        return agrees and self.opens(number) and other in self.other.ends - self.best.ends


def handed(hand, seat, *tiles):
    """The hand with the seat to move, holding these tiles."""
    held = (*hand.held[:seat], tiles, *hand.held[seat + 1 :])
    return replace(hand, held=held, to_move=seat)


def checked_reasons(positions, claims, most_checks=12):
    """The codes that were given. Each is true, and not given for the moves the other way round."""
    said = Counter()
    for match in positions:
        view, game = match.view(match.to_move), COACHINGS[match.game]
        if any(game.wins_match(view, move) for move in view.legal_moves):
            continue  # that is then the reason
        points = list(everything_said(match, 3))
        given = {(best, other, code) for best, other, (code, _) in points}
        assert given.isdisjoint((other, best, code) for best, other, code in given), view
        for best, other, (code, details) in points:
            said[code] += 1
            if said[code] <= most_checks:
                text = worded(code, details | {"against": str(other)}, match.names)["text"]
                claim = getattr(claims(match, best, other), code)
                assert claim(**details), f"{view}\n{best}, not {other}: {text}"
    return set(said)
