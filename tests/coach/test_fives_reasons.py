"""The reasons of All Fives, each checked by the referee with every tile open."""

import pytest

from bonepile.coach import counting_aid
from bonepile.coach.ends.counting import lacking, may_hold
from bonepile.coach.grading import Grade, reason_for
from bonepile.rules.ends.moves import Play
from bonepile.rules.tiles import Tile, read_tile
from tests.coach.claims import Claims, checked_reasons, handed, having, table_of
from tests.coach.positions import reasons_in, under_random_options
from tests.support import dealt

OPTIONS = {
    "table": [{}, {}, {}, {"set": 9}, {"players": 3}, {"players": 4, "teams": True}],
    "length": [{"target": 30}, {"target": 60}, {"target": 150}, {"hands": 2}],
    "spinner": [True, True, False],
    "entry": [0, 0, 10, 20],
    "lead": ["out", "highest", "rotate"],
    "reserve": [0, 0, 2, 14],
}
SEEDS = 2, 8, 28, 36
"""Between them they reach every reason. Try a wide range after changing one."""
PREFACES = {"reaches_target", "both_score", "forgoes"}


def scored(before, after):
    return sum(award.points for award in after.awards[len(before.awards) :])


def plays(hand, seat, tile):
    """Each hand that could follow from the seat's playing that tile, with what it scored."""
    hand = handed(hand, seat, tile, tile)  # one to spare, or it would go out
    moves = {move for move in hand.legal_moves() if isinstance(move, Play)}
    return [(after := hand.after(move, None), scored(hand, after)) for move in moves]


def scorers(hand, seat, tiles):
    most = {tile: max((n for _, n in plays(hand, seat, tile)), default=0) for tile in tiles}
    return {tile: points for tile, points in most.items() if points}


class FivesClaims(Claims):
    def threats(self, table):
        return scorers(table.hand, self.next, self.possible(self.next))

    def makes(self, text):
        *terms, total = map(int, text.replace(" = ", " + ").split(" + "))
        on_the_table = [term.pips for term in self.best.hand.layout.terms]
        return (terms or [total]) == on_the_table and total == scored(self.hand, self.best.hand) > 0

    def scores(self, sum, instead):
        nothing = not scored(self.hand, self.other.hand)
        return self.makes(sum) and nothing and instead == self.other.hand.layout.count

    def scores_more(self, sum, instead):
        less = instead == scored(self.hand, self.other.hand) < self.best.hand.layout.count
        return self.makes(sum) and less

    def enters(self, sum, instead, entry):
        is_short = instead % 5 == 0 and 0 < instead < entry == self.match.options.entry
        return self.scores(sum, instead) and is_short and not self.match.scores[self.me]

    def guards_target(self, seat, needs, count, instead):
        def winners(table):
            return sum(
                any(after.ending == "target" for after, _ in plays(table.hand, seat, tile))
                for tile in self.possible(seat)
            )

        is_short = needs == self.match.options.target - self.match.scores[seat]
        return is_short and winners(self.best) == count < instead == winners(self.other)

    def leaves_less(self, seat, total, count, risk, instead, tile, most):
        own, other = self.threats(self.best), self.threats(self.other)
        return (
            (seat, total) == (self.next, self.best.hand.layout.count)
            and (count, risk, instead) == (len(own), max(own.values(), default=0), len(other))
            and other[read_tile(tile)] == most
            and sum(own.values()) < sum(other.values())
        )

    def leaves_no_score(self, **said):
        return self.leaves_less(count=0, risk=0, **said)

    def scores_next(self, tile, points):
        own = scorers(self.best.hand, self.me, self.best.own)
        return not self.best.replies and own[read_tile(tile)] == points

    def scores_back(self, seat, tile, least, count, instead, replies, others):
        def most(hand, table):
            return max(scorers(hand, self.me, table.own).values(), default=0)

        def answered(table):
            fitting = having(self.possible(seat), *table.ends)
            return len(fitting), sum(
                all(most(after, table) >= least for after, _ in plays(table.hand, seat, t))
                for t in fitting
            )

        is_counted = [answered(self.best), answered(self.other)] == [
            (replies, count),
            (others, instead),
        ]
        return (
            is_counted and read_tile(tile) in self.best.own and count * others > instead * replies
        )

    def opens_arms(self, number, count, unseen):
        arms = [len(table.hand.layout.arms) for table in (self.now, self.best, self.other)]
        counted = len(having(self.best.own, number)), len(having(self.now.hidden, number))
        return (
            arms == [2, 4, 2] and number == self.hand.layout.spinner and counted == (count, unseen)
        )

    def keeps_arms_shut(self, **said):
        return FivesClaims(self.match, self.other_move, self.best_move).opens_arms(**said)


@pytest.mark.slow
def test_every_reason_is_true_and_every_one_is_given():
    positions = under_random_options("fives", SEEDS, 60, **OPTIONS)
    assert checked_reasons(positions, FivesClaims) >= reasons_in("fives-coach") - PREFACES | {
        "must_draw"
    }


def explained(match, best, other):
    view = match.view(match.to_move)
    moves = {str(move): move for move in view.legal_moves}
    graded = [Grade(moves[best], 0, 0, "best"), Grade(moves[other], 5, 0, "mistake")]
    return reason_for(view, graded)["text"]


def test_a_reason_says_what_is_scored_or_passed_up():
    hands, moves = ("5-5 3-3 2-2", "5-0 5-1 6-6"), "A play 5-5"
    far = dealt("fives", *hands, moves=moves, lead="rotate")
    scoring, quiet = "play 5-0 left", "play 5-1 left"
    assert explained(far, scoring, quiet) == (
        'It scores 0 + 10 = 10, while "play 5-1 left" leaves the count at 11, for nothing.'
    )
    assert explained(far, quiet, scoring).startswith('It passes up the 10 that "play 5-0 left"')
    both = dealt("fives", "2-1 6-6 4-4", "4-2 3-1 6-1", moves="A play 2-1", lead="rotate")
    assert explained(both, "play 4-2 left", "play 3-1 right").startswith("It scores 5, as ")
    near = dealt("fives", "6-1 3-3 2-2", "6-4 1-0 6-6", moves="A play 6-1", lead="rotate", target=5)
    assert explained(near, "play 6-4 left", "play 6-6 left") == (
        "Its 5 points reach the target of 5. It wins the match, whatever the others hold."
    )


@pytest.mark.slow
def test_the_aid_lists_the_unseen_tiles_that_would_score():
    for match in under_random_options("fives", SEEDS[:2], 15, **OPTIONS):
        me, hand = match.to_move, match.hand
        rivals = set(range(match.options.players)) - set(match.options.side_of(me))
        rival, aid = max(rivals, key=match.scores.__getitem__), counting_aid(match.view(me))
        scoring = scorers(hand, rival, table_of(hand, me).hidden) if hand.events else {}
        assert aid["scoring"] == {str(tile): points for tile, points in scoring.items()}
        assert not any(
            having(held, *lacks) for held, lacks in zip(hand.held, aid["lacks"], strict=True)
        )


def test_the_opening_and_draws_rule_tiles_out():
    moves = "A play 5-5; B draw = 5-1; B play 5-1; A play 1-0 right"
    hands = "5-5 1-0 3-2 4-2", "6-4 4-3 6-3 6-2"
    assert Tile(6, 6) not in may_hold(dealt("fives", *hands, moves="A play 5-5").view(0), 1)
    assert lacking(dealt("fives", *hands, moves=moves).view(0), 1) == {5}
    moves += "; B draw = 4-0; B play 4-0 right; A play 4-2 right; B play 6-2 right; A draw = 1-1"
    match = dealt("fives", *hands, moves=moves)
    assert lacking(match.view(0), 1) == {0, 5}  # each tile that it drew was played at once
    assert lacking(match.view(1), 0) == set()  # the tile just drawn may be any
