"""The documented names, what they hold, and Python's own English."""

import inspect
import pickle
from functools import reduce
from itertools import islice

import pytest

import bonepile
import bonepile.coach
import bonepile.envs
from bonepile import Tile
from tests.frozen.comparing import digest
from tests.frozen.matches import GAMES, played, positions, start

CALLS = """
    new_match bot dumps loads Tile Bot.choose Match.view Match.play Match.resume Match.history
    Match.summary coach.hint coach.counting_aid coach.review envs.aec_env envs.gym_env
    envs.encoding envs.guess_match
"""
VIEW = "seat to_move game names scores hand_number hand counts legal_moves events"
VIEWS = {
    "draw": f"{VIEW} line ends boneyard drawable unseen",
    "diominoes": f"{VIEW} phase thrower dice total answers at_risk scrapped",
}
MOVES = {"play": "tile end", "throw": "dice", "lay": "tiles", "scrap": "tile"}
OPTIONS = {
    "draw": "players set tiles target hands first drawing reserve closed lead scoring teams",
    "diominoes": "players set tiles target hands first rounds",
}


def parameters(function):
    """Each with its place, if it can be given by place, and its default."""
    described = {}
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind is each.VAR_KEYWORD:
            described["**"] = "any"
        else:
            where = "keyword" if each.kind is each.KEYWORD_ONLY else str(place)
            default = "" if each.default is each.empty else f" = {each.default!r}"
            described[each.name] = where + default
    return described


def plain(value):
    """As JSON values, with tiles and moves as their text."""
    if isinstance(value, Tile | bonepile.Move):
        return str(value)
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value))
    return [plain(each) for each in value]


def members(value, names):
    return {name: plain(getattr(value, name)) for name in names.split()}


def test_names_and_signatures(frozen):
    calls = {name: parameters(reduce(getattr, name.split("."), bonepile)) for name in CALLS.split()}
    modules = bonepile, bonepile.coach, bonepile.envs
    exported = {
        module.__name__: {name for name in module.__all__ if hasattr(module, name)}
        for module in modules
    }
    frozen("python-names", {"exported": exported, "calls": calls})
    assert isinstance(bonepile.__version__, str)
    for error in (bonepile.IllegalMove, bonepile.OptionError, bonepile.RecordError):
        assert issubclass(error, ValueError)


@pytest.mark.parametrize("level", ["random", "greedy", "club", "expert"])
def test_each_level_is_there(level):
    assert callable(bonepile.bot(level, seed=1).choose)


def test_tiles():
    tile = Tile(4, 6)
    assert (tile.high, tile.low, tile.pips, tile.is_double) == (6, 4, 10, False)
    assert tile == Tile(6, 4)
    assert (6 in tile, 5 in tile, Tile(3, 3).is_double) == (True, False, True)
    assert str(tile) == "6-4"


@pytest.mark.parametrize("game", GAMES)
def test_what_matches_views_and_moves_hold(frozen, game):
    every = list(positions(start(f"{game} players=3 tiles=4 hands=2", 2), "club", "random"))
    views = [match.view(seat) for match in every for seat in (0, None)]
    last, sample = every[-1], every[6].view(every[6].to_move)
    moves = {move.verb: move for _, (_, move, _) in last.history()}
    facts = {
        "match": members(last, "game names over scores winners to_move"),
        "options": members(last.options, OPTIONS[game]),
        "finished": [members(hand, "dealt held ending points") for hand in last.finished],
        "events": digest(str(plain(hand.events)) for hand in last.finished),
        "moves": {
            verb: members(move, MOVES.get(verb, "")) | {"str": str(move)}
            for verb, move in moves.items()
        },
        "summary": every[6].summary(),
        "a view": members(sample, VIEWS[game]),
        "every view": {
            name: digest(str(plain(getattr(view, name))) for view in views)
            for name in VIEWS[game].split()
        },
    }
    frozen(f"python-{game}", facts)
    assert isinstance(last, bonepile.Match)
    assert isinstance(sample, bonepile.View)
    assert sample.options == last.options
    assert list(views[-1].finished) == list(last.finished)
    assert [match.scores for match, _ in last.history()] == [match.scores for match in every[:-1]]
    assert bonepile.loads(bonepile.dumps(last).encode()) == last
    for value in (last, sample, sample.legal_moves[0], sample.hand[0]):
        assert pickle.loads(pickle.dumps(value)) == value
    for value in (last, sample, sample.hand[0]):
        assert any(hasattr(value, drawing) for drawing in ("_repr_svg_", "_repr_html_"))


@pytest.mark.parametrize(
    "rules", ["draw hands=2", "draw players=4 teams=yes target=20", "diominoes players=3 hands=1"]
)
def test_printed_text_is_english_in_any_locale(frozen, monkeypatch, rules):
    for variable in ("LANGUAGE", "LC_ALL", "LANG"):
        monkeypatch.setenv(variable, "es_MX.UTF-8")
    every = list(positions(start(rules, 3), "club", "random"))
    texts = {
        "a view": str(every[9].view(0)).splitlines(),
        "a match": str(every[9]).splitlines(),
        "the end": str(every[-1]).splitlines(),
        "every view": digest(str(match.view(1)) for match in every),
        "every match": digest(map(str, every)),
    }
    frozen("text-" + "-".join(rules.replace("=", " ").split()[:3]), texts)


def test_a_public_record_leaves_out_the_hand_in_play(frozen):
    *_, match = islice(positions(start("draw tiles=2 drawing=none", 1), "greedy"), 5)
    frozen("public-record", {"lines": bonepile.dumps(match, public=True).splitlines()})
    between = bonepile.loads(bonepile.dumps(match, public=True))
    assert (between.to_move, between.over, between.summary()["legal"]) == (None, False, [])


def test_a_guess_agrees_with_its_view():
    for game in GAMES:
        for match, _ in islice(played(f"{game} hands=1", 1, "club").history(), 0, 12, 5):
            view = match.view(match.to_move)
            assert bonepile.envs.guess_match(view, seed=1).view(view.seat) == view
