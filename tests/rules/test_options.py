from collections import Counter
from dataclasses import replace

import pytest

import bonepile
from bonepile.rules.chance import Chance
from bonepile.rules.games import GAMES


@pytest.mark.parametrize(
    ("game", "given", "expected"),
    [
        ("draw", {}, {"players": 2, "set": 6, "tiles": 7, "target": 100, "reserve": 2}),
        ("draw", {"players": 4}, {"set": 6, "tiles": 5, "target": 61}),
        ("draw", {"players": 4, "set": 9}, {"tiles": 7}),
        ("draw", {"players": 5}, {"set": 9, "tiles": 7, "hands": 5}),
        ("draw", {"players": "7", "first": "c"}, {"set": 12, "hands": 7, "first": 2}),
        ("diominoes", {}, {"players": 4, "set": 6, "tiles": 7, "rounds": 2}),
    ],
)
def test_defaults(game, given, expected):
    assert bonepile.new_match(game, **given).options.as_dict().items() >= expected.items()


@pytest.mark.parametrize(
    ("game", "given", "reason"),
    [
        ("draw", {"players": 6, "set": 6}, "need 42 tiles.*has 28: deal at most 4 each"),
        ("draw", {"target": 50, "hands": 2}, "one length"),
        ("diominoes", {"rounds": 1, "target": 9}, "one length"),
        ("draw", {"teams": True}, "teams need four players"),
        ("draw", {"teams": 1, "players": 4}, "teams is no or yes"),
        ("draw", {"players": True}, "players is 2 to 8"),
        ("draw", {"players": 2.5}, "players is 2 to 8"),
        ("draw", {"first": 2}, "C cannot start"),
        ("draw", {"rounds": 2}, 'Draw has no option "rounds"'),
        ("draw", {"tarjet": 5}, 'did you mean "target"'),
        ("draw", {"lead": "rotat"}, 'did you mean "rotate"'),
        ("draw", {"lead": "{oops}"}, "lead is highest, rotate or winner"),
        ("draw", {"seed": "x"}, "a seed is a whole number"),
        ("draw", {"names": ["a\nb"]}, "one line"),
        ("dominoes", {}, 'did you mean "diominoes"'),
    ],
)
def test_bad_options_are_refused_with_the_cause(game, given, reason):
    with pytest.raises(bonepile.OptionError, match=reason):
        bonepile.new_match(game, **given)


def test_chance_is_even():
    chances = [Chance.from_seed(seed) for seed in range(4200)]
    for picks, kinds in (
        ([chance.first(3) for chance in chances], 3),
        ([chance.dice(1, 1, 2)[1] for chance in chances], 6),
        ([chance.shuffle(1, 6)[20] for chance in chances], 28),
    ):
        expected = len(picks) / kinds
        chi_squared = sum((n - expected) ** 2 / expected for n in Counter(picks).values())
        assert len(set(picks)) == kinds
        assert chi_squared < kinds + 4 * (2 * kinds) ** 0.5


def test_games_with_an_option_of_one_name_keep_their_own_help():
    lead = GAMES["draw"].options.declared()["lead"]
    assert lead.help.key == "draw-option-lead-help"
    assert replace(lead, game="diominoes").help == ""
    assert replace(lead, name="tiles").help.key == "option-tiles-help"
