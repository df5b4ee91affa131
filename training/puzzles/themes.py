"""The coach's reasons that a person can count out from the view, by the theme that each gives.

Any other reason is an estimate, or too slight to make a puzzle.
"""

from bonepile.coach.shapes import Reason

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
_BY_CODE = {f"reason.{code}": theme for theme, codes in _CODES.items() for code in codes.split()}
THEMES = tuple(_CODES)


def theme_of(reason: Reason) -> str | None:
    return _BY_CODE.get(reason["code"])
