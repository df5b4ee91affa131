"""Matches played by the rules, and what people at a real table would tell the pad of them."""

import random
from contextlib import suppress

import bonepile
from bonepile.rules.fives.layout import points_of
from bonepile.rules.games import GAMES

LONGEST = {"target": 150, "hands": 8, "rounds": 2}


def drawn_options(game, rng):
    """Playable options, of which each is left to its default now and then."""
    kind = GAMES[game].options
    while True:
        length = rng.choice(kind.lengths)
        chosen = {length: rng.randint(1, LONGEST[length])}
        for name, option in kind.declared().items():
            if name not in kind.lengths and rng.random() < 0.5:
                chosen[name] = rng.choice(list(option.spellings.values()))
        if chosen.get("teams"):
            chosen["players"] = 4
        # The large sets add little but time.
        if rng.random() < 0.7:
            chosen["set"] = 6
        with suppress(bonepile.OptionError):
            kind.settle(chosen)
            return chosen


def any_move(moves, rng):
    """Drawing by choice, or passing up a total, would only make the hands long."""
    laying = [move for move in moves if move.named_tiles]
    return rng.choice(laying if laying and rng.random() < 0.9 else moves)


def played_match(game, options, seed, choose=any_move):
    """The facts of each hand, beside what the rules made of them."""
    rng = random.Random(seed)
    match = bonepile.new_match(game, seed=seed, **options)
    hands = []
    while not match.over:
        start, counts = match.hand, []
        while match.hand:
            seat, move = match.to_move, choose(match.hand.legal_moves(), rng)
            match = match.play_without_dealing(move)
            if game == "fives" and move.named_tiles:
                count = points_of((match.hand or match.finished.last).layout.count)
                counts += [{"seat": seat, "points": count}] * (count > 0)
        hand = match.finished.last
        hands.append(
            {
                "plays": counts or PLAYS.get(game, lambda _: [])(hand),
                "held": [[str(tile) for tile in tiles] for tiles in hand.held],
                "choices": _choices(hand),
                "ending": hand.ending,
                "lead": _lead(start),
                "points": list(hand.points),
                "scores": list(match.scores),
            }
        )
        match = match.deal_next()
    return {
        "game": game,
        "chosen": options | {"first": match.options.first},
        "options": match.options.as_dict(),
        "hands": hands,
        "winners": list(match.winners),
    }


def _lead(start):
    if getattr(start, "must_open", None):
        return {"seat": None, "mayYield": False}
    return {"seat": start.to_move, "mayYield": getattr(start, "may_yield", False)}


def _choices(hand):
    """The answer to any choice that the pad may ask for."""
    blanks = [seat for seat, tiles in enumerate(hand.held) if (0, 0) in tiles]
    items = hand.result.items if hand.options.game == "partners" else ()
    bonuses = [item.kind for item in items if item.kind in ("capicu", "chuchazo", "key")]
    winner = hand.result.winning_seat if hand.options.game == "partners" else None
    return {
        "won": "tie" if winner is None else winner,
        "out": hand.held.index(()) if () in hand.held else "blocked",
        "opener": next((event.seat for event in hand.events if event.move.named_tiles), None),
        "blocker": hand.events[-1].seat,
        "blank": blanks[0] if blanks else "nobody",
        "last": bonuses[0] if bonuses else "plain",
    }


def _bonuses(hand):
    opening = next(event.move.tile for event in hand.events if event.move.named_tiles)
    return [
        {"seat": seat, "kind": kind, "isTwice": kind == "salida" and not opening.is_double}
        for _, seat, kind, _ in hand.awards
    ]


def _throws(hand):
    plays = []
    for seat, move, _ in hand.events:
        if move.verb == "throw":
            plays.append({"seat": seat, "made": []})
        elif move.verb == "lay":
            plays[-1]["made"].append(seat)
        elif move.verb == "stop":
            plays.append({"seat": seat, "stops": True})
    return plays


PLAYS = {"partners": _bonuses, "diominoes": _throws}
