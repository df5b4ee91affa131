"""What each reason of Mexican Train claims, checked by playing on with every tile open."""

from bonepile.bots.train.planning import plan_train
from bonepile.coach.coaching import WholeTurn
from bonepile.rules.ends.moves import DRAW, PASS, Play
from bonepile.rules.tiles import Tile, full_set, pips, read_tile
from bonepile.rules.train.moves import STOP
from tests.coach.claims import Claims, handed, having

BLANK = Tile(0, 0)


def tiles_in(text):
    return [] if text == "none" else [read_tile(each) for each in text.split(", ")]


def plays_of(hand):
    return [move for move in hand.legal_moves() if isinstance(move, Play)]


class TrainClaims(Claims):
    """One method for each reason and preface, given its details."""

    def __init__(self, match, best, other):
        turns = [each.moves if isinstance(each, WholeTurn) else [each] for each in (best, other)]
        super().__init__(match, turns[0][0], turns[1][0])
        for table, (_, *then) in zip((self.best, self.other), turns, strict=True):
            rest = [move.tile for move in then if move != STOP]
            table.rest = rest if then else self.plan_in(table.hand)
        self.home = match.options.arm_names[self.me]
        self.plan = self.plan_in(self.hand)

    def plan_in(self, hand):
        train = plan_train(hand.held[self.me], hand.layout.arms[self.me].number, hand.options)
        return [Tile(*ends) for ends in train]

    def goes_on(self, hand):
        return hand.ending is None and hand.to_move == self.me

    def followed(self, hand, tiles):
        """Every way to play these tiles next, within the turn."""
        if not tiles:
            return [hand]
        plays = [m for m in plays_of(hand) if m.tile == tiles[0]] if self.goes_on(hand) else []
        return [end for move in plays for end in self.followed(hand.after(move, None), tiles[1:])]

    def laid(self, table):
        """The tiles of a first turn and those that it leaves."""
        assert self.followed(table.hand, table.rest)
        left = [tile for tile in table.own if tile not in table.rest]
        return [tile for tile in self.now.own if tile not in left], left

    def kept(self, table):
        """The train that a first turn leaves in hand."""
        return self.plan_in(self.followed(table.hand, table.rest)[0])

    def left(self, table):
        is_first_turn = self.me in self.hand.layout.starting
        return len(self.laid(table)[1]) if is_first_turn else self.fewest_left(table.hand)

    def fewest_left(self, hand):
        plays = plays_of(hand) if self.goes_on(hand) else []
        ways = (self.fewest_left(hand.after(move, None)) for move in plays)
        return min(ways, default=len(hand.held[self.me]))

    def strands(self, table, following, tiles, weight):
        def stranded(hand):
            return set(self.plan) & set(hand.held[self.me]) - set(self.plan_in(hand))

        ends = self.followed(table.hand, tiles_in(following))
        lost = set(map(read_tile, tiles))
        return pips(lost) == weight and lost in map(stranded, ends)

    def is_marked(self, hand, seat):
        return hand.layout.arms[seat].only_for is None

    def is_nearly_out(self, seat, count):
        return seat != self.me and len(self.hand.held[seat]) == count <= 2

    # Prefaces

    def begins_train(self, train):
        first, *rest = tiles_in(train)
        ends = [int(end) for tile in train.split(", ") for end in tile.split("-")]
        joins = [self.hand.layout.arms[self.me].number, *ends[1:-1:2]] == ends[::2]
        return joins and (first, rest) == (self.best_move.tile, self.best.rest)

    def begins_short_train(self, train, kept):
        return self.begins_train(train) and kept == len(self.kept(self.best)) > 0

    def last_tiles(self, last):
        return last == len(self.now.own) and not self.left(self.best)

    def follows_plan(self):
        return (self.best_move.tile, self.best_move.end) == (self.plan[0], self.home)

    def spares_plan(self):
        same = pips(self.plan_in(self.best.hand)) == pips(self.plan)
        return same and self.best_move.tile not in self.plan and self.best_move.end != self.home

    def breaks_plan(self, lost, lost_pips, next):
        return self.strands(self.best, next, lost, lost_pips)

    def risks_double(self, boneyard, next):
        forced = (DRAW if boneyard else PASS,)
        ends = self.followed(self.best.hand, tiles_in(next))
        is_stuck = any(hand.ending == "blocked" or hand.legal_moves() == forced for hand in ends)
        return is_stuck and self.best_move.tile.is_double

    def changes_plan(self, planned, next):
        ends = self.followed(self.best.hand, tiles_in(next))
        return any(len(self.plan_in(hand)) == planned for hand in ends)

    # The long first turn

    def goes_out_first(self, count):
        return self.left(self.best) == 0 < self.left(self.other) <= count

    def keeps_more_plays(self, instead):
        return len(self.kept(self.best)) > len(self.kept(self.other)) == instead

    def longest_other(self):
        return [self.other_move.tile, *self.plan_in(self.other.hand)]

    def longer_train(self, count, instead):
        return count == len(self.laid(self.best)[0]) > len(self.longest_other()) == instead

    def longer_plan(self, count, instead):
        reach = len(self.laid(self.best)[0]) + len(self.kept(self.best))
        return count == reach > len(self.longest_other()) == instead

    def heavier_train(self, instead, **said):
        return said["pips"] == pips(self.laid(self.best)[0]) > pips(self.longest_other()) == instead

    def lays_blank(self, cost):
        is_shed = BLANK in self.laid(self.best)[0] and BLANK not in self.longest_other()
        return is_shed and cost == self.match.options.blank > 0

    def keeps_too_many(self, count):
        return self.other_move == STOP and count == len(self.plan) > len(self.kept(self.best)) > 0

    def lays_on(self, count, **said):
        laid, _ = self.laid(self.best)
        return self.other_move == STOP and (len(laid), pips(laid)) == (count, said["pips"])

    def keeps_a_play(self, tile, **said):
        assert said["pips"] == pips(self.plan)
        fits = self.best.hand.layout.arms[self.me].number in read_tile(tile)
        return self.best_move == STOP and fits and read_tile(tile) in self.best.own

    def time_to_keep(self, count, seat, theirs):
        is_counted = (count, theirs) == (len(self.plan), len(self.hand.held[seat]))
        return self.best_move == STOP and is_counted and theirs > count and seat != self.me

    def keeps_answer(self, count):
        def playable(table):
            return len({move.tile for move in plays_of(handed(table.hand, self.me, *table.own))})

        return (playable(self.best), playable(self.other)) == (count, 0)

    def spare_after_longest(self):
        return [tile for tile in self.now.own if tile not in self.longest_other()]

    def lighter_spares(self, instead, **said):
        spare = set(self.laid(self.best)[1]) - set(self.kept(self.best))
        return said["pips"] == pips(spare) < pips(self.spare_after_longest()) == instead

    def lays_double(self, tile):
        double = read_tile(tile)
        is_laid = double.is_double and double in self.laid(self.best)[0]
        return is_laid and double in self.spare_after_longest()

    # Later turns

    def would_break(self, tiles, then, many, **said):
        assert many in (0, len(tiles))
        return self.strands(self.other, then, tiles, said["pips"])

    def train_can_wait(self):
        layout, others = self.best.hand.layout, set(range(len(self.hand.held))) - {self.me}
        shut = all(arm.name != self.home for seat in others for arm in layout.open_to(seat))
        return shut and self.other_move.end == self.home and self.other_move.tile in self.best.own

    def takes_marker_off(self):
        now, best, other = (t.hand for t in (self.now, self.best, self.other))
        return [self.is_marked(hand, self.me) for hand in (now, best, other)] == [True, False, True]

    def uses_marked(self, seat):
        is_theirs = self.best_move.end == self.match.options.arm_names[seat] != self.other_move.end
        return seat != self.me and is_theirs and self.is_marked(self.hand, seat)

    def keeps_owner_stuck(self, seat, number, then):
        numbers = [t.hand.layout.arms[seat].number for t in (self.now, self.best, self.other)]
        is_stuck = self.is_marked(self.hand, seat) and not having(self.hand.held[seat], number)
        return is_stuck and numbers == [number, number, then] and having(self.possible(seat), then)

    def fewer_spares(self, count, instead):
        spare = [len(t.own) - len(self.plan_in(t.hand)) for t in (self.best, self.other)]
        return spare == [count, instead] and count < instead

    def fewer_fits(self, seat, fits, instead):
        tiles = self.possible(seat)
        hands = (handed(table.hand, seat, *tiles) for table in (self.best, self.other))
        found = [len({move.tile for move in plays_of(hand)}) for hand in hands]
        return found == [fits, instead] and fits < instead

    def guards(self, seat, count, fits, instead):
        return self.is_nearly_out(seat, count) and self.fewer_fits(seat, fits, instead)

    def sheds_blank(self, cost):
        return self.best_move.tile == BLANK in self.other.own and cost == self.match.options.blank

    def sheds_blank_in_time(self, seat, count, cost):
        return self.is_nearly_out(seat, count) and self.sheds_blank(cost)

    # Doubles

    def next_plays(self, tile):
        assert self.best_move.tile.is_double and self.goes_on(self.best.hand)
        return {move.end for move in plays_of(self.best.hand) if move.tile == read_tile(tile)}

    def double_and_cover(self, tile):
        return self.best_move.end in self.next_plays(tile)

    def double_and_another(self, tile):
        return self.next_plays(tile) - {self.best_move.end}

    def dead_double(self, number, tile):
        left = having([*self.best.own, *self.best.hidden], number)
        return self.best_move.tile.high == number and not left and self.next_plays(tile)

    def would_draw(self):
        hand = self.other.hand
        assert self.other_move.tile.is_double and self.goes_on(hand)
        for drawn in (hand.after(DRAW, tile) for tile in hand.boneyard):
            if drawn.ending is None and not plays_of(drawn):
                assert self.is_marked(drawn.after(drawn.checked(PASS), None), self.me)
        return hand.legal_moves() == (DRAW,)

    def would_pass(self):
        hand = self.other.hand
        return (
            self.other_move.tile.is_double and self.goes_on(hand) and hand.legal_moves() == (PASS,)
        )

    def covers_double(self, number):
        def is_uncovered(table):
            return any(arm.tiles[-1:] == ((number, number),) for arm in table.hand.layout.arms)

        return is_uncovered(self.other) and not is_uncovered(self.best)

    def binds(self, number, draws):
        """Whether the next seat can play only on that double, if the turn ends with no cover."""
        hand = self.best.hand
        assert draws == (self.goes_on(hand) and hand.legal_moves() == (DRAW,))
        layout = hand.layout.after(PASS, self.me) if self.goes_on(hand) else hand.layout
        return [arm.tiles[-1:] for arm in layout.open_to(self.next)] == [((number, number),)]

    def double_only_ours(self, number):
        is_ours = having(self.best.own, number) and not having(self.best.hidden, number)
        return is_ours and self.binds(number, draws=False)

    def double_lacked(self, seat, number, draws):
        lacks = seat != self.me and not having(self.hand.held[seat], number)
        return lacks and self.binds(number, draws)

    def double_delays(self, seat, count, covers, number, draws):
        counted = covers == len(having(self.best.hidden, number))
        return counted and self.is_nearly_out(seat, count) and self.binds(number, draws)

    def must_draw(self, seat):
        return self.best.hand.to_move == seat and self.best.hand.legal_moves() == (DRAW,)


def dead_doubles(hand):
    laid = {Tile(*ends) for ends in hand.layout.tiles}
    left = [tile for tile in full_set(hand.options.set) if tile not in laid]
    return [str(tile) for tile in left if tile.is_double and having(left, tile.high) == [tile]]
