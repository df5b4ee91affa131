"""Every game can be read in every language."""

import pytest

import bonepile
from bonepile.rules.games import GAMES
from bonepile.rules.guide import guide
from bonepile.words import in_language, languages
from bonepile.words.catalogues import LOCALES, files_by_key
from tests.support import random_play

pytestmark = [
    pytest.mark.parametrize("language", languages()),
    pytest.mark.parametrize("game", GAMES),
]


def test_it_has_a_name_and_a_guide_to_its_options(game, language):
    assert {f"{game}-name", f"{game}-pitch"} <= files_by_key(language).keys()
    assert (LOCALES / language / f"{game}.md").is_file()
    text = guide(GAMES[game], language)
    for name, option in GAMES[game].options.declared().items():
        assert in_language(option.help, language) and f"`{name}`" in text


def test_a_game_that_the_lowest_score_wins_does_not_say_the_highest_does(game, language):
    rules, keys = GAMES[game], ["option-hands-help", "goal-hands"]
    keys += ["option-target-amount"] * ("target" in rules.options.lengths)
    missing = [key for key in keys if f"{game}-{key}" not in files_by_key(language)]
    assert rules.scoring.sign > 0 or not missing


def test_a_whole_hand_can_be_told(game, language):
    positions = list(random_play(bonepile.new_match(game, seed=1, hands=1)))
    names, (hand,) = positions[0].names, positions[-1].finished
    said = [hand.headline(names), *hand.explain(names)]
    for match in positions[:-1:5]:
        view = match.view(match.to_move)
        said += [view.task, view.heading, *map(view.narrate, view.events[-5:])]
        said += [words for row in view.table_rows() for words in (row.label, row.text) if words]
    assert all(in_language(words, language).strip() for words in said)
