"""Odds and reasons are checked by throwing every face of the dice at the referee."""

from dataclasses import replace
from functools import cache
from itertools import combinations, islice, product
from statistics import fmean

import pytest
from hypothesis import given

from bonepile.coach import counting_aid, hint
from bonepile.coach.wording import worded
from bonepile.rules.diominoes.moves import PASS, STOP, Lay, Throw
from bonepile.rules.tiles import full_set, read_tile
from tests.coach.positions import decisions, everything_said, reasons_in
from tests.support import dealt, options, quick, seeds, some_position

TABLES = [{}, {"players": 2}, {"players": 3, "tiles": 3}, {"players": 2, "set": 9, "tiles": 5}]


def throws(dice):
    return list(product(range(1, 7), repeat=dice))


def makes(tiles, total):
    if len(tiles) == 1:
        return sum(tiles[0]) == total
    return any(a + b == total for pair in combinations(tiles, 2) for a, b in product(*pair))


@cache
def percent(tiles, dice):
    return 100 * fmean(makes(tiles, sum(faces)) for faces in throws(dice))


def about(*figures, within=1):
    return pytest.approx(figures, abs=within)


@pytest.mark.slow
@quick(60)
@given(options("diominoes"), seeds)
def test_the_aid_equals_brute_force(chosen, seed):
    match = some_position("diominoes", chosen, seed, 150)
    hand, me = match.hand, match.to_move
    aid = counting_aid(match.view(me))
    assert aid["ways"] == [str(move) for move in hand.legal_moves() if isinstance(move, Lay)]
    if hand.phase == "scrap":
        assert [f"scrap {each['tile']}" for each in aid["scraps"]] == match.summary()["legal"]
        for after, move in zip(aid["scraps"], hand.legal_moves(), strict=True):
            scrapped = hand.after(move, None)
            while not scrapped.ending and scrapped.phase == "scrap":
                scrapped = scrapped.after(scrapped.legal_moves()[0], None)
            if not scrapped.ending:
                check_prospects(after, scrapped, me)
    elif hand.phase == "answer" and hand.legal_moves() == (PASS,) and me == hand.thrower:
        check_prospects(aid, hand.after(PASS, None), me)
    else:
        check_prospects(aid, hand, me)


def check_prospects(aid, hand, me):
    totals = set()
    assert [odds["dice"] for odds in aid["throws"]] == list(range(1, hand.options.set // 3 + 1))
    for odds in aid["throws"]:
        turn = replace(hand, phase="throw", thrower=me, to_move=me)
        thrown = [turn.after(Throw(odds["dice"]), faces) for faces in throws(odds["dice"])]
        made = [each for each in thrown if each.legal_moves() != (PASS,)]
        assert (odds["favourable"], odds["outcomes"]) == (len(made), len(thrown))
        assert odds["lose"] == 4 * hand.run * (hand.thrower == me)
        totals |= {each.total for each in made}
        if made and len(hand.held[me]) == 1 and hand.phase == "throw":
            out = made[0].after(*made[0].legal_moves(), None)
            assert out.points[me] - hand.points[me] == odds["win"] + 4 * hand.run
    assert aid["totals"] == sorted(totals)


def test_the_aid_counts_a_laid_pair_as_the_one_tile_that_will_be_left():
    laid = dealt("diominoes", "4-1 1-1 0-0", "6-6 6-5 5-5", moves="A throw 1 = 5; A lay 1-4 1-1")
    for match in laid, laid.play("pass"):
        aid = counting_aid(match.view(0))
        one_die = {each["tile"]: each["throws"][0]["favourable"] for each in aid["scraps"]}
        assert one_die == {"4-1": 1, "1-1": 2}
        assert (aid["totals"], aid["throws"][0]["favourable"]) == ([1, 4], 2)


@pytest.mark.slow
def test_a_lay_is_explained_by_the_scrap_that_the_search_would_make():
    gaps = []
    for match in islice(decisions("diominoes", 1, players=2, hands=3), 150):
        view = match.view(match.to_move)
        if len(view.ways) < 2:
            continue
        advice = hint(view)
        best, said = advice["moves"][0]["move"], advice["reason"]["details"]
        if best != "pass":
            assert advice["reason"]["text"].startswith(f"Then scrap {said['scrap']}")
            laid = match.play(best)
            while laid.hand.phase != "scrap" or laid.to_move != view.seat:
                laid = laid.play(laid.hand.legal_moves()[-1])
            losses = {each["move"]: each["loss"] for each in hint(laid.view(view.seat))["moves"]}
            gaps.append(losses[f"scrap {said['scrap']}"])
    assert len(gaps) > 5 and fmean(gaps) < 0.05


class Claims:
    """One method for each reason, given its details."""

    def __init__(self, match, best, other):
        self.hand, self.me, self.best, self.other = match.hand, match.to_move, best, other
        self.own, self.stake = self.hand.held[self.me], 4 * self.hand.run
        self.dice = range(1, match.options.most_dice + 1)

    def top(self, tiles):
        return max(percent(tiles, dice) for dice in self.dice)

    def without(self, tile):
        return tuple(each for each in self.own if each != tile)

    def hands(self, tile, other):
        """Without each of two tiles, which the two moves must really let the player scrap."""
        for name, move in ((tile, self.best), (other, self.other)):
            assert read_tile(name) in (move.tiles if isinstance(move, Lay) else [move.tile])
        return self.without(read_tile(tile)), self.without(read_tile(other))

    def wager(self, throw):
        bonus = sum(map(len, self.hand.held)) - 1 if len(self.own) == 1 else 0
        chance = percent(self.own, throw.dice) / 100
        return chance * (4 + bonus), (1 - chance) * self.stake

    def bonus(self, lay):
        hand = self.hand.after(lay, None)
        while not hand.ending:
            hand = hand.after(hand.legal_moves()[0], None)
        return hand.tallies[self.me].bonus

    def better_odds(self, chance, instead, count):
        odds = percent(self.own, self.best.dice), percent(self.own, count)
        return count == self.other.dice and chance > instead and (chance, instead) == about(*odds)

    def covers_all(self, **said):
        return self.better_odds(**said) and percent(self.own, self.best.dice) == 100

    def last_tile_odds(self, total, **said):
        return self.better_odds(**said) and [total] == [sum(tile) for tile in self.own]

    def denies_answers(self, chance, instead, count, size=2):
        others = set(full_set(self.hand.options.set)) - set(self.hand.dealt[self.me])
        picks = list(combinations(sorted(others), size))
        odds = [fmean(percent(pick, n) for pick in picks) for n in (self.best.dice, count)]
        return count == self.other.dice and chance < instead and (chance, instead) == about(*odds)

    def denies_out(self, seat, **said):
        return len(self.hand.held[seat]) == 1 and self.denies_answers(size=1, **said)

    def free_throw(self, stake):
        return stake == self.stake and percent(self.own, self.best.dice) == 100

    def is_the_wager(self, chance, gain, risk):
        likely = (chance,) == about(percent(self.own, self.best.dice))
        return likely and (gain, risk) == about(*self.wager(self.best), within=0.051)

    def is_the_prize(self, prize):
        left = sum(map(len, self.hand.held)) - 1
        return prize == 4 + (left if len(self.own) == 1 else 0)

    def worth_the_risk(self, chance, gain, risk, stake, prize):
        is_staked = stake == self.stake and self.is_the_prize(prize)
        return is_staked and gain > risk and self.is_the_wager(chance, gain, risk)

    def throws_for_tempo(self, chance, gain, risk):
        return gain <= risk and self.is_the_wager(chance, gain, risk)

    def cannot_make(self, stake):
        return stake == self.stake and self.top(self.own) == 0

    def not_worth_the_risk(self, stake, count, chance, gain, risk, prize):
        fails = count == self.other.dice and (chance,) == about(100 - percent(self.own, count))
        sums = (gain, risk) == about(*self.wager(self.other), within=0.051)
        return stake == self.stake and fails and sums and risk > gain and self.is_the_prize(prize)

    def stops_the_gifts(self, stake, count, points=2, chance=None):
        assert chance is None or (chance,) == about(100 - percent(self.own, count))
        banked = self.hand.after(STOP, None).points[self.me] - self.hand.points[self.me]
        return (stake, count, points) == (banked, self.other.dice, 2)

    def stops_before_out(self, seat, **said):
        return self.stops_the_gifts(**said) and len(self.hand.held[seat]) == 1 and seat != self.me

    def out_with_bonus(self, count):
        return count == self.bonus(self.best)

    def out_too_soon(self, count):
        return count == self.bonus(self.other)

    def scores(self, points, lay):
        return points == self.hand.after(lay, None).points[self.me] - self.hand.points[self.me]

    def throwers_before(self):
        seats = range(self.hand.thrower + 1, self.hand.thrower + len(self.hand.held))
        return [seat % len(self.hand.held) for seat in seats].index(self.me)

    def takes_points(self, points, wait):
        return self.scores(points, self.best) and wait == self.throwers_before() > 0

    def spends_in_time(self, points, seat, count):
        is_short = seat != self.me and count == len(self.hand.held[seat])
        return self.scores(points, self.best) and is_short

    def down_to_last_tile(self, points):
        return self.scores(points, self.best) and len(self.own) == 2

    def saves_tile(self, points, own, chance, wait):
        throws_next = wait == self.throwers_before() < 2 and (chance,) == about(self.top(self.own))
        return self.scores(points, self.other) and own == 4 and throws_next

    def keeps_hand_alive(self):
        hand = self.hand.after(self.other, None)
        while not hand.ending and hand.phase != "throw":
            hand = hand.after(hand.legal_moves()[0], None)
        return hand.ending in ("last-tiles", "out")

    def keeps_odds(self, chance, instead):
        then = max(self.top(self.without(tile)) for tile in self.other.tiles)
        return chance > instead and (chance, instead) == about(self.top(self.own), then)

    def keeps_two(self, **said):
        return len(self.own) == 2 and self.keeps_odds(**said)

    def better_last_tile(self, tile, other, total, chance, instead):
        (last,) = self.without(self.best.tile)
        assert other == str(self.best.tile)
        odds = self.top((last,)), self.top((self.best.tile,))
        return (tile, total) == (str(last), sum(last)) and (chance, instead) == about(*odds)

    def keeps_totals(self, totals, count, **tiles):
        kept, lost = self.hands(**tiles)
        return count == len(totals) and all(makes(kept, n) and not makes(lost, n) for n in totals)

    def keeps_better_odds(self, chance, instead, **tiles):
        return chance > instead and (chance, instead) == about(*map(self.top, self.hands(**tiles)))

    def keeps_answers(self, count, chance, instead, **tiles):
        odds = [percent(hand, count) for hand in self.hands(**tiles)]
        return chance > instead and (chance, instead) == about(*odds)

    def keeps_variety(self, numbers, count, **tiles):
        kept, lost = ({n for tile in hand for n in tile} for hand in self.hands(**tiles))
        return len(kept) > len(lost) and set(numbers) == kept - lost and count == len(numbers)

    def scraps_double(self, tile, other):
        return self.hands(tile, other) and read_tile(tile).is_double > read_tile(other).is_double

    def keeps_low(self, tile, other):
        is_lower = max(read_tile(other)) < min(max(read_tile(tile)), 6)
        return self.hands(tile, other) and is_lower and sum(read_tile(other)) < sum(read_tile(tile))

    def keeps_core(self, core, chance, instead, **tiles):
        (kept, lost), core = self.hands(**tiles), tuple(map(read_tile, core))
        odds = self.top(core), max(map(self.top, combinations(lost, 3)))
        return set(core) < set(kept) and chance > instead and (chance, instead) == about(*odds)

    def keeps_finisher(self, last, total, **tiles):
        (kept, lost), last = self.hands(**tiles), read_tile(last)
        likeliest = self.top((last,)) == max(self.top((tile,)) for tile in self.own)
        return last in set(kept) - set(lost) and total == sum(last) and likeliest

    def keeps_more_ways(self, ways, instead, dice, **tiles):
        pairs = [
            sum(percent(p, dice) for p in combinations(h, 2)) / 100 for h in self.hands(**tiles)
        ]
        return ways > instead and (ways, instead) == about(*pairs, within=0.051)


def positions():
    for seed, table in product(range(5), TABLES):
        yield from decisions("diominoes", seed, 120, **table)
    blank_left = "A throw 1 = 6; A lay 6-6 0-0; B pass; A scrap 6-6"
    yield dealt("diominoes", "6-6 0-0", "5-5 4-4", moves=blank_left)


@pytest.mark.slow
def test_every_reason_is_true_and_every_one_is_given():
    said = set()
    for match in positions():
        for best, other, (code, details) in everything_said(match):
            said.add(code)
            shown = details | {"against": str(other)}
            text = worded(code, shown, match.names)["text"]
            claim = getattr(Claims(match, best, other), code)
            assert claim(**details), f"{match.view(match.to_move)}\n{best}, not {other}: {text}"
    assert said == reasons_in("diominoes-coach") - {"then_scrap", "then_scraps"}
