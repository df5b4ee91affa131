"""The coach's reasons that a person can count out from the view, by the theme that each gives.

Any other reason is an estimate, or too slight to make a puzzle.
"""

from collections.abc import Callable
from typing import Any

from bonepile.coach.kinds import is_specific
from bonepile.coach.shapes import Reason
from bonepile.puzzles import Puzzle
from bonepile.puzzles.explaining import reason_against
from training.puzzles.finding import choices

_CODES = {
    "block": "blocks blocks_to_win",
    "stay_open": "avoids_block block_would_lose",
    "lock": "forces_draws shuts_out longer_run sets_up_lock",
    "own_end": "owns_end controls squares",
    "read_pass": """forces_pass must_pass must_draw keeps_passed leaves_passed double_lacked
        keeps_owner_stuck probably_stuck""",
    "go_out": "last_fits last_fits_both goes_out_first",
    "follow_up": "keeps_answer would_be_stranded",
    "guard": "guards_last_tile guards double_delays",
    "partner": "spares_partner keeps_partners opens_partners",
    "double": """double_would_die double_at_risk kills_double double_and_cover dead_double
        would_draw would_pass double_only_ours""",
    "deny_score": "leaves_no_score leaves_less",
    "set_up_score": "scores_next scores_back",
    "plan": "would_break",
    "spare": "train_can_wait fewer_spares",
    "marker": "takes_marker_off",
    "dice": "better_odds covers_all last_tile_odds",
    "stake": "free_throw worth_the_risk not_worth_the_risk",
    "scrap": "keeps_totals keeps_better_odds",
    "last_tile": "better_last_tile",
}
_BY_CODE = {code: theme for theme, codes in _CODES.items() for code in codes.split()}

_NEED_A_PROOF = {
    "controls",
    "squares",
    "keeps_answer",
    "keeps_partners",
    "opens_partners",
    "avoids_block",
    "scores_back",
}
"""These are good advice, but alone they do not show that a move is right."""
_CONDITIONS: dict[str, Callable[[Any], bool]] = {
    # The clue must be on the table.
    "probably_stuck": lambda said: said["clue"] == "drew",
    # The difference must be large enough to convince.
    "guards": lambda said: 3 * said["fits"] <= said["instead"],
    "guards_last_tile": lambda said: 2 * said["count"] < said["instead"],
    "leaves_no_score": lambda said: said["most"] >= 10,
    "leaves_less": lambda said: said["most"] >= 10,
    "keeps_better_odds": lambda said: said["instead"] <= said["chance"] - 8,
    # Here the wrong move must also stand some chance, or there is nothing to work out.
    "not_worth_the_risk": lambda said: said["chance"] <= 50,
    "last_tile_odds": lambda said: said["instead"] > 0,
    "better_last_tile": lambda said: 0 < said["instead"] <= said["chance"] - 5,
    "better_odds": lambda said: 0 < said["instead"] <= said["chance"] - 10,
}


def theme_of(puzzle: Puzzle) -> str | None:
    """None unless the answer can be reasoned out against the tempting move, and every other.

    Without a proof, the best of the wrong moves must meet a fit reason too, and each some fact.
    """
    theme = _theme(reason_against(puzzle, puzzle.tempting), puzzle.proved)
    if theme is None or puzzle.proved:
        return theme
    distinct = set(map(str, choices(puzzle.view))).difference(puzzle.answers)
    closest, *others = (each["move"] for each in puzzle.moves if each["move"] in distinct)
    if closest != puzzle.tempting and not _theme(reason_against(puzzle, closest), proved=False):
        return None
    return theme if all(is_specific(reason_against(puzzle, move)) for move in others) else None


def _theme(reason: Reason, proved: bool) -> str | None:
    code = reason["code"].removeprefix("reason.")
    if code in _NEED_A_PROOF and not proved:
        return None
    is_fit = code not in _CONDITIONS or _CONDITIONS[code](reason["details"])
    return _BY_CODE.get(code) if is_fit else None
