"""What each reason that only Draw gives claims, checked with every tile open."""

from bonepile.coach.draw.chances import next_hand
from bonepile.rules.ends.moves import DRAW, Play
from bonepile.rules.tiles import pips, read_tile
from tests.coach.claims import Claims, having, table_of


def given(hand, seat, tile):
    """The hand with the seat to move, and a hidden tile moved to it."""
    held = [tuple(each for each in tiles if each != tile) for tiles in hand.held]
    held[seat] += (tile,)
    changes = {"held": tuple(held), "boneyard": hand.boneyard - {tile}, "to_move": seat}
    return type(hand)(**vars(hand) | changes)


def after_each_play(hand, tile=None):
    plays = [m for m in hand.legal_moves() if isinstance(m, Play) and tile in (None, m.tile)]
    return [hand.after(move, None) for move in plays]


def is_locked(table):
    return table.own_fits and not table.replies


class DrawClaims(Claims):
    def tables(self, hand):
        return [table_of(each, self.me) for each in after_each_play(hand)]

    def probably_lacks(self, numbers):
        return next_hand(self.match.view(self.me)).lacks(numbers) > 0.5

    # Runs of draws

    def draws_on(self, drawn):
        return self.best_move == DRAW and self.hand.events.last == (self.me, DRAW, read_tile(drawn))

    def stops_drawing(self, drawn, use):
        tile = read_tile(drawn)
        uses = {"played": tile == self.best_move.tile, "kept": tile in self.best.own_fits}
        return self.hand.events.last.outcome == tile and uses.get(use, not any(uses.values()))

    # What a draw is for

    def sought(self, wanted, count, sought, unseen):
        tiles = list(map(read_tile, wanted))
        assert self.best_move == DRAW and set(tiles) <= set(self.now.hidden)
        assert count >= sought == len(set(tiles)) and unseen == len(self.now.hidden)
        return tiles

    def each_allows(self, is_wanted, **sought):
        """Each named tile allows such a play, and the hand does not as it is."""
        hands = (given(self.hand, self.me, tile) for tile in self.sought(**sought))
        is_new = not any(map(is_wanted, self.tables(self.hand)))
        return is_new and all(any(map(is_wanted, self.tables(hand))) for hand in hands)

    def each_shows(self, *numbers, **sought):
        return having(tiles := self.sought(**sought), *numbers) == tiles

    def draws_for_lock(self, **sought):
        return self.each_allows(is_locked, **sought)

    def draws_for_an_end(self, number, **sought):
        def owns(table):
            is_ours = having(table.own, number) and not having(table.hidden, number)
            return number in table.ends and is_ours

        return self.each_allows(owns, **sought)

    def draws_to_guard(self, seat, risk, tile, **sought):
        is_last = seat == self.next and len(self.hand.held[seat]) == 1
        is_safer = self.each_allows(lambda table: 2 * len(table.replies) <= risk, **sought)
        return is_last and is_safer and risk == len(self.other.replies)

    def draws_to_squeeze(self, seat, numbers, open, **sought):
        leaves = self.each_allows(lambda table: table.ends == set(numbers), **sought)
        return leaves and (seat, open) == (self.next, len(numbers)) and self.probably_lacks(numbers)

    def draws_for_control(self, number, held, then, left, **sought):
        own, hidden = (len(having(tiles, number)) for tiles in (self.now.own, self.now.hidden))
        is_counted = (held, then, left) == (own, own + 1, own + hidden)
        return is_counted and 2 * then > left and self.each_shows(number, **sought)

    def draws_for_a_gap(self, number, held, **sought):
        return held == len(having(self.now.own, number)) < 2 and self.each_shows(number, **sought)

    def draws_not_to_stick(self, tile, **sought):
        sticks = tile == str(self.other_move.tile) and not self.other.own_fits
        return sticks and self.each_shows(*self.other.ends, **sought)

    def draws_not_to_cede(self, tile, number, **sought):
        cedes = number in self.other.ends and not having(self.other.own, number)
        return cedes and self.each_shows(number, **sought)

    def draws_for_choice(self, tile, **sought):
        return self.now.own_fits == [read_tile(tile)] and self.each_shows(*self.now.ends, **sought)

    def out_too_cheap(self, count, drawable):
        hand, counts_partner = self.other.hand, self.match.options.scoring == "all"
        seats = [seat for seat in range(len(hand.held)) if self.is_rival(seat) or counts_partner]
        scored = [tile for seat in seats for tile in hand.held[seat]]
        is_counted = (count, hand.points[self.me]) == (len(scored), pips(scored))
        return hand.ending == "out" and is_counted and drawable == self.drawable

    # Why not to draw

    def ahead_in_race(self, count, seat, theirs):
        fewest = min(len(tiles) for n, tiles in enumerate(self.hand.held) if self.is_rival(n))
        return count == len(self.best.own) < theirs == fewest == len(self.hand.held[seat])

    def hard_to_follow(self, count, unseen):
        return (count, unseen) == (len(self.best.replies), len(self.now.hidden))

    def no_need_to_draw(self, count, instead, seat, theirs):
        hands = (hand for reply in self.best.replies for hand in self.answered(self.best, reply))
        follows = all(table_of(hand, self.me).own_fits for hand in hands)
        sizes = len(self.best.own), len(self.now.own) + 1, len(self.hand.held[seat])
        return follows and (count, instead, theirs) == sizes

    def nothing_to_draw_for(self, tile, **said):
        mean = pips(self.now.hidden) / len(self.now.hidden)
        hands = (given(self.hand, self.me, each) for each in self.now.hidden)
        can_lock = any(is_locked(table) for hand in hands for table in self.tables(hand))
        is_needless = any(map(is_locked, self.tables(self.hand)))
        return (not can_lock or is_needless) and abs(said["pips"] - mean) <= 0.5

    # Looking ahead

    def probably_stuck(self, seat, numbers, open, count, clue, drawable):
        assert clue != "drew" or self.best.ends <= self.faced(seat, DRAW)[-1]
        assert (clue == "single") == (count == 1)
        facts = self.next, self.best.ends, len(numbers), len(self.best.replies), self.drawable
        return (seat, set(numbers), open, count, drawable) == facts and self.probably_lacks(numbers)

    def answered(self, table, reply):
        """For each end that the next seat could play it on. A spare keeps the hand from ending."""
        hand = given(table.hand, self.next, reply)
        spare = {"held": tuple((*tiles, reply) if reply in tiles else tiles for tiles in hand.held)}
        return after_each_play(type(hand)(**vars(hand) | spare), reply)

    def sets_up_lock(self, tile, count, replies):
        def locks(hand, reply):
            tables = self.tables(given(hand, self.me, hand.held[self.me][0]))
            return any(table.own_fits and set(table.replies) <= {reply} for table in tables)

        locking = [
            reply
            for reply in self.best.replies
            if all(locks(hand, reply) for hand in self.answered(self.best, reply))
        ]
        is_counted = (count, replies) == (len(locking), len(self.best.replies))
        return is_counted and read_tile(tile) in self.best.own

    def would_be_stranded(self, seat, wanted, drawable):
        def strands(reply):
            hands = self.answered(self.other, reply)
            return any(not table_of(hand, self.me).own_fits for hand in hands)

        is_told = (seat, drawable) == (self.next, self.drawable)
        return is_told and wanted and all(map(strands, map(read_tile, wanted)))

    def run(self, hand):
        table = table_of(hand, self.me)
        if table.replies or not table.own_fits:
            return 1
        return 1 + max(map(self.run, after_each_play(given(hand, self.me, table.own[0]))))

    def longer_run(self, count, instead):
        return self.run(self.best.hand) == count > instead == self.run(self.other.hand)
