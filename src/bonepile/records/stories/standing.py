"""A match of which only the scores and the number of hands played are known."""

from collections.abc import Iterator, Sequence
from itertools import product

from bonepile.records.stories.clues import opened_with
from bonepile.rules.chain import Chain
from bonepile.rules.chance import Chance
from bonepile.rules.errors import OptionError
from bonepile.rules.frozen import replace
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match, Setup
from bonepile.rules.tiles import full_set

MOST_PLAYED = 200
HIGHEST_SCORE = 9999


def standing_match(setup: Setup, played: int, scores: Sequence[int], opener: int) -> Match:
    """Before a hand that this seat may open.

    The rules and the coach learn the scores, the hand's number and its opener from the hands
    before it, so each of those gets a stand-in. `first` is changed if the opener needs that.
    """
    options = setup.options
    scores = tuple(scores) or (0,) * options.players
    if not 0 <= played <= MOST_PLAYED:
        raise OptionError.of("bad_standing-played", most=MOST_PLAYED)
    if len(scores) != options.players or not all(0 <= each <= HIGHEST_SCORE for each in scores):
        raise OptionError.of("bad_standing-scores", players=options.players, most=HIGHEST_SCORE)
    if any(scores[seat] != scores[side[0]] for side in options.sides for seat in side):
        raise OptionError.of("bad_standing-partners")
    if any(scores) and not played:
        raise OptionError.of("bad_standing-first-hand")
    if any(setup.is_over(scores, hands) for hands in range(played + 1)):
        raise OptionError.of("bad_standing-over")
    for first in sorted(range(options.players), key=lambda seat: seat != options.first):
        turned = Setup.of(
            replace(options, first=first), setup.given_names, setup.headers, setup.last_hand
        )
        for match in _candidates(Match.undealt(turned, Chance.from_seed(0)), played, scores):
            if opened_with(match, opener, full_set(options.set)[:1]).to_move == opener:
                return match
    raise OptionError.of("not_opener")


def _candidates(undealt: Match, played: int, scores: tuple[int, ...]) -> Iterator[Match]:
    """With each seat as the last hand's opener, and as the one that went out of it."""
    if not played:
        yield undealt
        return
    seats = range(undealt.options.players)
    for opener, out in product(seats, seats):
        blank = _stand_in(undealt, opener, out)
        hands = [replace(blank, number=number) for number in range(1, played)]
        hands.append(replace(blank, number=played, points=scores))
        yield Match(undealt.setup, Chain(hands), scores, None, undealt.chance)


def _stand_in(undealt: Match, opener: int, out: int) -> Hand:
    """It has one move, which tells the coach nothing of how anybody plays."""
    options = undealt.options
    tiles = [tile for tile in full_set(options.set) if tile not in options.set_aside(1)]
    shares = [
        tuple(tiles[each :: options.players][: options.tiles]) for each in range(options.players)
    ]
    deals = (undealt.deal(shares[turn:] + shares[:turn]) for turn in range(options.players))
    match = min(deals, key=lambda dealt: dealt.to_move != opener)
    hand = match.play_without_dealing(match.hand_in_play().legal_moves()[0]).all_hands()[-1]
    held = tuple(() if seat == out else own for seat, own in enumerate(hand.held))
    return replace(hand, held=held, ending="out", points=(0,) * options.players)
