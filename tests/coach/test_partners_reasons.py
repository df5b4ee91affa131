"""The reasons of Partners, each checked by the referee with every tile open."""

from statistics import fmean

import pytest

from bonepile.rules.ends.moves import PASS, Play
from bonepile.rules.partners.moves import YIELD
from bonepile.rules.partners.options import STYLES
from bonepile.rules.tiles import Tile, pips, read_tile
from tests.coach.claims import Claims, checked_reasons, handed, having
from tests.coach.positions import reasons_in, under_random_options

OPTIONS = {
    "style": list(STYLES),
    "block": ["side", "player", "blocker"],
    "changes": [{}, {}, {"hands": 3}, {"lead": "side"}, {"set": 6, "tiles": 5}, {"target": 20}],
}
SEEDS = 2, 6, 36, 94, 132
"""Between them they reach every reason. Try a wide range after changing one."""


class PartnersClaims(Claims):
    @property
    def partner(self):
        return (self.me + 2) % 4

    def bonus_of_going_out(self, kind):
        """If the ends stay as they are until the seat's next turn."""
        hand = handed(self.best.hand, self.me, *self.best.own)
        ended = hand.after(hand.legal_moves()[0], None)
        return sum(item.points for item in ended.result.items if item.kind == kind)

    def yields(self, seat, count, tiles):
        most = max(len(having(self.now.own, n)) for n in range(self.match.options.set + 1))
        return self.best_move == YIELD and (seat, count, tiles) == (
            self.partner,
            most,
            len(self.now.own),
        )

    def keeps_opening(self, number, count, tiles):
        counted = len(having(self.now.own, number)), len(self.now.own)
        return self.other_move == YIELD and number in self.best.ends and counted == (count, tiles)

    def estimates(self, table, rule, seat, ours, theirs, **said):
        """The referee's own comparison, were each seat to hold its usual pips."""
        usual = {
            other: fmean(map(sum, self.possible(other))) * len(self.hand.held[other])
            for other in {0, 1, 2, 3} - {self.me}
        } | {self.me: pips(table.own)}
        groups = [each.seats for each in table.hand.result.compared]
        lightest = [
            min(sum(map(usual.get, seats)) for seats in groups if self.is_rival(seats[0]) == rival)
            for rival in (False, True)
        ]
        named = self.next
        if table.hand.result.rule == "player":
            named = min(self.next, (self.next + 2) % 4, key=usual.get)
            assert (rule == "partner") == (ours < pips(table.own))
        facts = (rule.replace("partner", "player"), seat) == (table.hand.result.rule, named)
        assert said["pips"] == pips(table.own)
        return facts and lightest == pytest.approx([ours, theirs], abs=0.501)

    def blocks_to_win(self, **said):
        return self.estimates(self.best, **said) and said["ours"] < said["theirs"]

    def block_would_lose(self, **said):
        return self.estimates(self.other, **said) and said["ours"] > said["theirs"]

    def lighter_for_block(self, count):
        return count == pips(self.other.own) - pips(self.best.own) > 0

    def sheds_weight(self, count, tile):
        return self.match.options.counts_pips and super().sheds_weight(count, tile)

    def holds_key(self, tile):
        is_last = self.best.own == (read_tile(tile),)
        return is_last and self.shuts_out() and self.bonus_of_going_out("key") == 1

    def capicu_in_reach(self, tile, points):
        return self.last_fits_both(tile) and points == self.bonus_of_going_out("capicu")

    def chuchazo_in_reach(self, points):
        return self.best.own == (Tile(0, 0),) and points == self.bonus_of_going_out("chuchazo")

    def sweeps(self, points):
        hand = self.best.hand
        for _ in range(3):
            hand = hand.after(hand.checked(PASS), None)
        return hand.awards[-1] == (len(hand.events) - 1, self.me, "sweep", points)

    def salida_in_reach(self, seat, points, count, instead):
        hand = handed(self.best.hand.after(PASS, None), self.partner, *self.best.replies * 2)
        earned = not count or hand.after(hand.legal_moves()[0], None).awards[-1][2:] == (
            "salida",
            points,
        )
        return seat == self.next and earned and self.fewer_replies(count, instead)

    def is_dead(self, table, tile):
        return (
            having([*table.own, *table.hidden], tile.high) == [tile] and tile.high not in table.ends
        )

    def double_would_die(self, tile):
        tile = read_tile(tile)
        return (
            tile in self.other.own
            and self.is_dead(self.other, tile)
            and not self.is_dead(self.best, tile)
        )

    def kills_double(self, tile):
        tile = read_tile(tile)
        is_killed = self.is_dead(self.best, tile) and not self.is_dead(self.other, tile)
        return is_killed and tile in self.now.hidden and self.passed(self.partner, tile.high)

    def double_at_risk(self, number, count):
        openers = set(having([*self.other.own, *self.now.hidden], number)) - {self.best_move.tile}
        return (
            self.best_move.tile == (number, number)
            and self.opens(number)
            and number in self.now.ends
            and count == len(openers)
        )

    def squares(self, number, count, unseen, instead):
        is_counted = count == len(self.best.own_fits) and self.fewer_replies(unseen, instead)
        return self.best.ends == {number} != self.now.ends and is_counted

    def left_open(self, seat):
        """For each of the seat's plays, the numbers of its tile that did not touch the line."""
        layout, shown = self.hand.first_layout, []
        for mover, move, _ in self.hand.events:
            if mover == seat and isinstance(move, Play):
                matched = {arm.number for arm in layout.arms if arm.name == move.end}
                shown.append(set(move.tile) - matched or matched)
            layout = layout.after(move, mover)
        return shown

    def has_shown(self, seat, number, how, times):
        shown = self.left_open(seat)
        opened = self.hand.opener == seat and number in shown[0]
        counted = times == sum(number in each for each in shown) > 0
        return counted and opened == (how == "opened") and having(self.possible(seat), number)

    def keeps_partners(self, seat, number, was_open=True, **shown):
        is_left = self.opens(number) and (number in self.now.ends) == was_open
        return is_left and seat == self.partner and self.has_shown(seat, number, **shown)

    def opens_partners(self, **said):
        return self.keeps_partners(was_open=False, **said)

    def covers_rivals(self, seat, number, was_open=True, **shown):
        is_shut = (
            number in self.other.ends - self.best.ends and (number in self.now.ends) == was_open
        )
        return is_shut and self.is_rival(seat) and self.has_shown(seat, number, **shown)

    def denies_rivals(self, **said):
        return self.covers_rivals(was_open=False, **said)

    def repeats(self, number, count):
        again = any(number in each for each in self.left_open(self.me))
        return again and self.opens(number) and count == len(having(self.best.own, number)) > 0


@pytest.mark.slow
def test_every_reason_is_true_and_every_one_is_given():
    positions = under_random_options("partners", SEEDS, **OPTIONS)
    assert checked_reasons(positions, PartnersClaims) >= reasons_in("partners-coach") | {
        "must_pass"
    }
