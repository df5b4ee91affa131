"""The kinds of mistake that a player can work on. Their words are in `mistakes.ftl`.

Databases store a kind's id, so an id never changes its meaning.
"""

from bonepile.coach.shapes import Decision, Reason

JUDGEMENT = "judgement"
"""The kind of a mistake that no other kind describes."""

RETIRED = {"drains_boneyard"}
"""No longer given, but a release promised its words."""

_UNSPECIFIC = {"forced", "forced_start", "equal", "too_close", "searched"}
_BY_VERBS = {  # of the best move and of the played one
    ("draw", "play"): "draws_too_little",
    ("play", "draw"): "draws_too_much",
    ("throw", "throw"): "wrong_dice",
    ("throw", "stop"): "stops_too_soon",
    ("stop", "throw"): "throws_too_long",
    ("pass", "lay"): "lays_too_readily",
    ("lay", "pass"): "passes_too_readily",
    ("lay", "lay"): "wrong_scrap",
    ("scrap", "scrap"): "wrong_scrap",
}
_CODES = {
    "blocks": """avoids_block blocks forces_draws shuts_out blocks_to_win block_would_lose
        lighter_for_block longer_run sets_up_lock""",
    "control": "owns_end controls squares repeats opens_arms keeps_arms_shut keeps_opening",
    "easy_reply": """forces_pass must_pass must_draw keeps_passed leaves_passed leaves_drawn
        leaves_unlikely guards_last_tile fewer_replies covers_rivals denies_rivals kills_double
        guards fewer_fits probably_stuck keeps_owner_stuck""",
    "no_follow_up": """last_fits last_fits_both keeps_answer more_answers keeps_number
        would_be_stranded""",
    "dead_weight": """sheds_double sheds_weight sheds_in_time double_would_die double_at_risk
        sheds_blank sheds_blank_in_time""",
    "partner": "spares_partner partners_number keeps_partners opens_partners yields",
    "missed_score": """scores scores_more enters scores_next scores_back holds_key capicu_in_reach
        chuchazo_in_reach sweeps salida_in_reach wins_match""",
    "gives_score": "guards_target leaves_no_score leaves_less",
    "first_train": """longer_train longer_plan heavier_train keeps_too_many keeps_more_plays
        lays_blank lays_on lays_double lighter_spares keeps_a_play time_to_keep""",
    "broken_train": "would_break takes_marker_off",
    "spare_tiles": "train_can_wait uses_marked fewer_spares",
    "double_timing": """double_and_cover double_and_another dead_double would_draw would_pass
        covers_double double_only_ours double_lacked double_delays goes_out_first""",
}
_BY_CODE = {code: kind for kind, codes in _CODES.items() for code in codes.split()}
KINDS = (*dict.fromkeys(_BY_VERBS.values()), *_CODES, JUDGEMENT)


def kind_of(decision: Decision) -> str:
    """What kind of mistake the played move was. One of `KINDS`, for any decision of any game."""
    verbs = decision["best"].partition(" ")[0], decision["played"].partition(" ")[0]
    return _BY_VERBS.get(verbs) or _BY_CODE.get(_code(decision["reason"]), JUDGEMENT)


def is_specific(reason: Reason) -> bool:
    """Whether it names a fact of the position, and does not just say that there is none."""
    return _code(reason) not in _UNSPECIFIC


def _code(reason: Reason) -> str:
    return reason["code"].removeprefix("reason.")
