"""The games that have players of their own, to be stronger or faster than the defaults."""

from dataclasses import replace

from bonepile.bots.parts import FastSimulation, QuickLevels, Search
from bonepile.rules.registry import Registry

_EACH_SET = [{"players": players} for players in (2, 5, 7)]
"""Two players come first, as most first games are for two."""


def _draw_levels() -> QuickLevels:
    from bonepile.bots.draw import club
    from bonepile.bots.ends import casual, greedy

    return QuickLevels(greedy=greedy.choose, casual=casual.choose, club=club.choose)


def _draw_search() -> Search:
    from bonepile.bots.draw import search, shallow

    return Search(
        strong=shallow.strong,
        advanced=shallow.advanced,
        choose=search.best_move,
        evaluate=search.evaluate,
        expected_points=search.expected_points,
        holding_chances=lambda view, seed: search.search(view, seed).holding_chances(),
        compile_for=[*_EACH_SET, {"tiles": 14}],  # with no boneyard, for the exact ending
    )


def _draw_simulation() -> FastSimulation:
    from bonepile.bots.draw.kernel import new_position
    from bonepile.bots.draw.simulation import play_hands
    from bonepile.bots.ends.simulation import fast_simulation

    return fast_simulation(new_position, play=play_hands)


def _diominoes_levels() -> QuickLevels:
    from bonepile.bots.diominoes import casual, club, greedy

    return QuickLevels(greedy=greedy.choose, casual=casual.choose, club=club.choose)


def _diominoes_search() -> Search:
    from bonepile.bots.diominoes import luck, search, shallow

    return Search(
        strong=shallow.strong,
        advanced=shallow.advanced,
        choose=search.best_move,
        evaluate=search.evaluate,
        expected_points=luck.expected_points,
        compile_for=_EACH_SET,
    )


def _diominoes_simulation() -> FastSimulation:
    from bonepile.bots.diominoes import simulation

    return FastSimulation(simulation.LEVELS, simulation.play_hands)


def _fives_levels() -> QuickLevels:
    from bonepile.bots.fives import casual, club, greedy

    return QuickLevels(greedy=greedy.choose, casual=casual.choose, club=club.choose)


def _fives_search() -> Search:
    from bonepile.bots.fives import shallow
    from bonepile.bots.fives.search import FivesSearch, expected_points

    expert = FivesSearch.as_part(expected_points, compile_for=[{}, {"tiles": 14}])
    return replace(expert, strong=shallow.strong, advanced=shallow.advanced)


def _fives_simulation() -> FastSimulation:
    from bonepile.bots.ends.simulation import fast_simulation
    from bonepile.bots.fives.kernel import ENDINGS, new_position

    return fast_simulation(new_position, ENDINGS)


def _partners_levels() -> QuickLevels:
    from bonepile.bots.ends import casual, greedy
    from bonepile.bots.partners import club

    return QuickLevels(greedy=greedy.choose, casual=casual.choose, club=club.choose)


def _partners_search() -> Search:
    from bonepile.bots.partners import shallow
    from bonepile.bots.partners.search import PartnersSearch, expected_points

    expert = PartnersSearch.as_part(expected_points, compile_for=[{"style": "cuban"}])
    return replace(expert, strong=shallow.strong, advanced=shallow.advanced)


def _partners_simulation() -> FastSimulation:
    from bonepile.bots.ends.simulation import fast_simulation
    from bonepile.bots.partners.kernel import new_position

    return fast_simulation(new_position)


def _train_levels() -> QuickLevels:
    from bonepile.bots.train import casual, club, greedy

    return QuickLevels(greedy=greedy.choose, casual=casual.choose, club=club.choose)


def _train_search() -> Search:
    from bonepile.bots.train import luck, search, shallow

    return Search(
        strong=shallow.strong,
        advanced=shallow.advanced,
        choose=search.best_move,
        evaluate=search.evaluate,
        expected_points=luck.expected_points,
        compile_for=[{}],
    )


def _train_simulation() -> FastSimulation:
    from bonepile.bots.ends.simulation import fast_simulation
    from bonepile.bots.train.kernel import new_position

    return fast_simulation(new_position)


QUICK_LEVELS = Registry(
    QuickLevels,
    draw=_draw_levels,
    diominoes=_diominoes_levels,
    fives=_fives_levels,
    partners=_partners_levels,
    train=_train_levels,
)
SEARCHES = Registry(
    Search,
    draw=_draw_search,
    diominoes=_diominoes_search,
    fives=_fives_search,
    partners=_partners_search,
    train=_train_search,
)
FAST_SIMULATIONS = Registry[FastSimulation | None](
    lambda: None,
    draw=_draw_simulation,
    diominoes=_diominoes_simulation,
    fives=_fives_simulation,
    partners=_partners_simulation,
    train=_train_simulation,
)
