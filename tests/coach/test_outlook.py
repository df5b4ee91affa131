"""What is said to follow two moves, against the referee."""

import json
from itertools import islice, product
from operator import itemgetter

import pytest

import bonepile
from bonepile.bots.continuing.default import Continuer
from bonepile.bots.continuing.games import CONTINUERS
from bonepile.coach import hint
from bonepile.coach.outlook import compare, playouts, prospects
from bonepile.coach.outlook.games import WATCHING
from bonepile.coach.outlook.happenings import Cast
from bonepile.coach.outlook.wording import sentence
from bonepile.rules.games import GAMES
from bonepile.rules.tiles import read_tile
from bonepile.rules.view import Standing
from bonepile.words import Message, languages
from bonepile.words.compiling import compiled
from tests.coach.outlook_referee import Referee
from tests.coach.positions import decisions
from tests.support import dealt, random_play, reshuffled

TABLES = [
    ("draw", {}),
    ("draw", {"players": 4, "teams": True, "tiles": 5, "drawing": "needed"}),
    ("diominoes", {"players": 3, "tiles": 4}),
    ("fives", {"hands": None, "target": 60}),
    ("partners", {"style": "dominican"}),
    ("partners", {"scoring": "love", "hands": None}),
    ("train", {"players": 3, "set": 6}),
    ("train", {"players": 8, "set": 9}),
]
ONLY_THE_MOVER = {"scores_now", "scores_none_now", "loses_risk", "train_used", "lays_soon"}
ONLY_THE_MOVER |= {"lays_now", "holds_after", "draws_now", "marked_now", "unmarks_now"}


@pytest.fixture(autouse=True)
def brief_playouts(monkeypatch):
    monkeypatch.setattr(playouts, "_WORK", 150_000)
    monkeypatch.setattr(playouts, "_WORK_TO_THE_END", 100_000)


def hands_of(playout, length=None):
    return [playout.start, *(step.after for step in playout.steps[:length])]


def real_runs(game, options, seed):
    """The rest of a hand of random play, from some of its positions."""
    start = bonepile.new_match(game, seed=seed, **{"hands": 2} | options)
    matches = list(islice(random_play(start, seed), 400))
    for number, hand in enumerate(matches[-1].finished[:3], 1):
        during = [match for match in matches if match.hand and match.hand.number == number]
        hands = [*(match.hand for match in during), hand]
        for first in range(seed % 5, len(during), max(5, len(during) // 5)):
            playout = playouts.Playout(hands[first])
            for before, after in zip(hands[first:], hands[first + 1 :], strict=False):
                playout.add(after.events.last.move, len(before.legal_moves()) == 1, after)
            yield during[first].view(hands[first].to_move), playout


def test_every_happening_is_seen_when_the_referee_sees_it_and_only_then():
    every_kind = set()
    for game, options in TABLES:
        watched = []
        for view, playout in (run for seed in range(6) for run in real_runs(game, options, seed)):
            cast, seen = Cast.of(view), {}
            for watch in WATCHING[game].watchers:
                for happening, place, amount in watch(playout, cast):
                    seen.setdefault(happening, (place, amount))
            watched.append((cast, playout, seen))
        kinds = {happening.kind for _, _, seen in watched for happening in seen}
        every_kind |= {kind.name for kind in kinds}
        for cast, playout, seen in watched:
            referee = Referee(cast.view, hands_of(playout))
            for (kind, *subject), (place, amount) in seen.items():
                so_far = Referee(cast.view, hands_of(playout, place))
                assert so_far.amount(kind.name, *subject) == amount, (game, kind.name)
            for kind, seat in product(kinds, cast.seats):
                is_watched = seat in cast.sides if kind.of_side else True
                is_watched &= seat == playout.seat or kind.name not in ONLY_THE_MOVER
                if is_watched and kind.name not in ("locks", "caught_with"):
                    amount = seen.get((kind, seat, None, None), (0, 0))[1]
                    assert referee.amount(kind.name, seat) == amount, (game, kind.name)
    about_a_seat = {
        key for key, words in compiled("en", "outlook").items() if "'you'" in str(words)
    }
    assert {f"outlook-{name}" for name in every_kind} == about_a_seat


def some_decisions(game, options):
    for seed in (2, 3):
        found = list(decisions(game, seed, 40, **options))
        yield found[(seed - 2) * len(found) // 2]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_guesses_give_the_view_and_are_played_on_by_the_rules(game, options):
    for match, make in product(some_decisions(game, options), (CONTINUERS[game], Continuer)):
        view = match.view(match.to_move)
        continuer, standing = make(view, 1), Standing(view.names, view.scores, view.finished)
        for _ in range(3):
            hand = continuer.next_guess()
            assert hand.view(view.seat, standing) == view
            tiles = [tile for own in (*hand.held, getattr(hand, "boneyard", ())) for tile in own]
            assert len(set(tiles)) == len(tiles)
            continuer.restart()
            while hand.ending is None:
                legal = hand.legal_moves()
                move = continuer.choose(hand, legal) if legal[1:] else legal[0]
                hand = continuer.after(hand, hand.checked(move))


def holds(claim, view, hands):
    referee = Referee(view, hands)
    clauses = map(itemgetter("kind", "seat", "number", "tile", "count"), claim["clauses"])
    return all(
        referee.amount(kind, seat, number, tile and read_tile(tile)) >= count
        for kind, seat, number, tile, count in clauses
    )


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_the_counts_are_the_referees_and_each_line_shows_what_is_said(game, options, monkeypatch):
    tried, typical = [], prospects.typical

    def noting(trials, findings):
        tried[:] = trials, typical(trials, findings)
        return tried[1]

    monkeypatch.setattr(prospects, "typical", noting)
    claims = 0
    for match in some_decisions(game, options):
        view = match.view(match.to_move)
        best, *_, worst = [each["move"] for each in hint(view)["moves"]] * 2
        outlook = compare(view, worst, best) if best != worst else {"moves": []}
        for place, prospect in enumerate(json.loads(json.dumps(outlook))["moves"]):
            trials, shown = tried
            line, claim = prospect["line"], prospect["claim"]
            added = line["events"][len(view.events) :]
            assert (added[0]["move"], len(added) + 1) == (prospect["move"], len(line["steps"]))
            for event in (each for each in line["events"] if each["seat"] != view.seat):
                assert not isinstance(event["outcome"], str)
                assert event["move"] == "scrap ?" or "scrap" not in event["move"]
            if claim is None:
                continue
            claims += 1
            counted = [
                sum(holds(claim, view, hands_of(each)) for each in own[: claim["of"]])
                for own in (trials.playouts[place], trials.playouts[1 - place])
            ]
            assert counted == [claim["times"], claim["other_times"]]
            assert claim["tenths"] != claim["other_tenths"]
            assert holds(claim, view, hands_of(*shown[place])) == (counted[0] > counted[1])
            for language in languages():
                told = sentence(claim, outlook["exact"], view.names, Message("outlook-other-move"))
                assert "{" not in told.say(language)
    assert claims


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_hidden_tiles_and_the_order_of_asking_change_nothing(game):
    match = list(decisions(game, 2, 30))[-1]
    view = match.view(match.to_move)
    first, *_, last = view.legal_moves
    outlook = compare(view, first, last)
    swapped = compare(reshuffled(match, view.seat).view(view.seat), str(last), str(first))
    assert swapped == {**outlook, "better": 1 - outlook["better"], "moves": outlook["moves"][::-1]}


@pytest.mark.slow
def test_nothing_is_made_up_for_moves_that_come_to_the_same():
    hands = "6-6 6-3 5-4 4-1 2-0 1-1 3-0", "6-5 6-2 5-5 4-3 2-1 3-2 4-0"
    view = dealt("draw", *hands, moves="A play 6-6").view(1)
    for prospect in compare(view, "play 6-5 left", "play 6-5 right")["moves"]:
        assert prospect["claim"] is None
        assert prospect["text"].startswith("The coach finds no one thing")
        assert len(prospect["line"]["steps"]) > 2


@pytest.mark.slow
def test_being_left_with_a_tile_is_not_told_where_the_other_move_leaves_its_like(monkeypatch):
    monkeypatch.setattr(playouts, "_WORK", 700_000)
    monkeypatch.setattr(playouts, "_WORK_TO_THE_END", 450_000)
    match = bonepile.new_match("partners", seed=31, hands=1).play("play 6-6")
    outlook = compare(match.view(match.to_move), "play 6-4 right", "play 6-5 right")
    assert [each["text"] for each in outlook["moves"] if "left with" in each["text"]] == []


@pytest.mark.slow
def test_a_throw_fails_as_often_as_its_odds_and_a_pair_comes_with_its_scrap():
    match = dealt("diominoes", "6-6 2-1 1-0 5-5", "4-4 4-3 3-3 6-4", moves="A throw 2 = 6+1")
    pair, _ = compare(match.view(0), "lay 6-6 1-2", "lay 6-6 1-0")["moves"]
    assert pair["then"] in (["scrap 6-6"], ["scrap 2-1"])
    assert pair["then"][0] in [event["move"] for event in pair["line"]["events"]]

    moves = "A throw 1 = 6;A lay 5-6 0-0;B pass;A scrap 0-0"
    view = dealt("diominoes", "6-6 6-5 0-0", "4-4 4-3 5-5", moves=moves).view(0)
    throw, _ = compare(view, "throw 2", "stop")["moves"]  # only 11 and 12 can be made
    assert throw["text"].startswith("9 times in 10, a failed throw loses A 4 points")
    assert throw["claim"]["times"] / throw["claim"]["of"] == pytest.approx(33 / 36, abs=0.04)


@pytest.mark.slow
def test_a_long_first_turn_is_the_train_that_the_hint_gives():
    match = bonepile.new_match("train", players=4, seed=1)
    while len((view := match.view(match.to_move)).legal_moves) < 2:
        match = match.play(view.legal_moves[0])
    advice = hint(view)
    _, best = compare(view, advice["moves"][-1]["move"], advice["moves"][0]["move"])["moves"]
    assert [best["move"], *best["then"]] == advice["turn"]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "moves"), [("fives", 17), ("draw", 9)])
def test_an_ending_with_nothing_hidden_is_played_perfectly(game, moves):
    start = bonepile.new_match(game, seed=2, hands=4, tiles=14)
    late = (match for match in random_play(start, 2) if len(match.hand.events) > moves)
    views = (match.view(match.to_move) for match in late)
    view, advice = next((v, a) for v in views if (a := hint(v)["moves"])[-1]["loss"] > 0)
    outlook = compare(view, advice[-1]["move"], advice[0]["move"])
    worse, better = outlook["moves"]
    assert outlook["exact"] and worse["text"].startswith("With best play")
    assert better["points"] - worse["points"] == advice[-1]["loss"]


def test_moves_that_cannot_be_compared_are_refused():
    match = dealt("draw", "6-6 1-0", "6-4 6-2", moves="A play 6-6")
    for seat, other, cause in [
        (1, "play 1-0 left", "not one of the moves"),
        (1, "draw", "two different moves"),
        (0, "pass", "not this seat's turn"),
    ]:
        with pytest.raises(bonepile.IllegalMove, match=cause):
            compare(match.view(seat), "draw", other)
