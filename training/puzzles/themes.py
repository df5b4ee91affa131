"""The coach's reasons that a person can count out from the view, by the theme that each gives.

Any other reason is an estimate, or too slight to make a puzzle.
"""

from collections.abc import Callable
from typing import Any

from bonepile.puzzles import Puzzle
from bonepile.puzzles.explaining import reason_against

_CODES = {
    "block": "blocks blocks_to_win",
    "stay_open": "avoids_block block_would_lose",
    "lock": "forces_draws shuts_out longer_run sets_up_lock",
    "own_end": "owns_end controls squares",
    "read_pass": "forces_pass must_pass must_draw keeps_passed leaves_passed double_lacked",
    "go_out": "last_fits last_fits_both goes_out_first",
    "follow_up": "keeps_answer would_be_stranded",
    "guard": "guards_last_tile guards double_delays denies_out stops_before_out",
    "partner": "spares_partner keeps_partners opens_partners",
    "double": """double_would_die double_at_risk kills_double double_and_cover dead_double
        would_draw would_pass double_only_ours""",
    "deny_score": "leaves_no_score leaves_less",
    "set_up_score": "scores_next scores_back",
    "plan": "would_break",
    "spare": "train_can_wait fewer_spares uses_marked",
    "marker": "takes_marker_off",
    "dice": "better_odds covers_all last_tile_odds",
    "stake": "free_throw worth_the_risk not_worth_the_risk",
    "scrap": "keeps_totals keeps_better_odds",
    "last_tile": "better_last_tile",
    "answer": "keeps_two keeps_odds keeps_hand_alive takes_points",
}
_BY_CODE = {code: theme for theme, codes in _CODES.items() for code in codes.split()}
THEMES = tuple(_CODES)

_NEED_A_PROOF = {"controls", "squares", "keeps_answer", "keeps_partners", "opens_partners"}
"""These are good advice, but alone they do not show that a move is right."""
_CONDITIONS: dict[str, Callable[[Any], bool]] = {
    # The difference must be large enough to convince.
    "guards": lambda said: 3 * said["fits"] <= said["instead"],
    "guards_last_tile": lambda said: 2 * said["count"] <= said["instead"],
    # The wrong move must stand some chance, or there is nothing to work out.
    "not_worth_the_risk": lambda said: said["chance"] <= 50,
    "last_tile_odds": lambda said: said["instead"] > 0,
    "better_last_tile": lambda said: said["instead"] > 0,
    "better_odds": lambda said: 0 < said["instead"] <= said["chance"] - 10,
}


def theme_of(puzzle: Puzzle) -> str | None:
    """None unless the reason against the tempting move is fit for a puzzle."""
    reason = reason_against(puzzle, puzzle.tempting)
    code = reason["code"].removeprefix("reason.")
    if code in _NEED_A_PROOF and not puzzle.proved:
        return None
    is_fit = code not in _CONDITIONS or _CONDITIONS[code](reason["details"])
    return _BY_CODE.get(code) if is_fit else None
