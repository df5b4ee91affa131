"""The English of each reason. A test holds `web/static/coach/reasons.js` equal to it."""

from bonepile.coach.wording import Phrase

PHRASES: dict[str, Phrase] = {
    "goes_out": "It is the last tile: going out wins the hand.",
    "out_too_cheap": (
        "Going out now would score the pips of one tile. Playing on stands to win more.",
        "Going out now would score the pips of {count} tiles. Playing on stands to win more.",
    ),
    "avoids_block": "{against} would close the line for good, with the pips in hand at {pips}.",
    "draws_for_lock": (
        "Unlike {against}, it can lead to a play that nobody else can follow: {count} of the "
        "{unseen} unseen tiles would allow one."
    ),
    "draws_to_guard": (
        "After {against}, {risk} of the unseen tiles would let {name} go out. Drawing the right "
        "tile would allow a safer play.",
        "After {against}, {risk} of the unseen tiles would let {name} go out. Drawing any of "
        "{count} tiles would allow a safer play.",
    ),
    "draws_for_an_end": (
        "Unlike {against}, it can lead to an end that nobody else can play on: {count} of the "
        "{unseen} unseen tiles would allow one."
    ),
    "drains_boneyard": (
        "Only one tile can still be drawn. Taking it may widen the choice, narrows down the "
        "hidden tiles, and leaves {name} nothing to draw when stuck.",
        "Only {count} tiles can still be drawn. Taking one may widen the choice, narrows down the "
        "hidden tiles, and leaves {name} less to draw when stuck.",
    ),
    "draws_not_to_cede": (
        "{against} would leave the {number} open, with none in hand and {count} unseen. Drawing "
        "first may find a better play or a follow-up."
    ),
    "draws_for_control": (
        "There are {held} tiles with the {number} in hand, and only one more is unseen. Drawing "
        "may tighten the grip on that end.",
        "There are {held} tiles with the {number} in hand, and only {count} more are unseen. "
        "Drawing may tighten the grip on that end.",
    ),
    "draws_not_to_stick": (
        "{against} would leave nothing in hand for either end. Drawing first may find a better "
        "play or a follow-up."
    ),
    "draws_for_choice": (
        "A wider choice is worth an extra tile here, and {count} of the {unseen} unseen tiles "
        "would give a new play."
    ),
    "no_time_to_draw": (
        "With {name} down to one tile, the hand may end before a drawn tile can be played.",
        "With {name} down to {count} tiles, the hand may end before a drawn tile can be played.",
    ),
    "no_need_to_draw": (
        "There is no need to draw: playing leaves one tile in hand, and drawing makes it "
        "{instead}.",
        "There is no need to draw: playing leaves {count} tiles in hand, and drawing makes it "
        "{instead}.",
    ),
    "forces_draws": (
        "No unseen tile fits after it, so {name} must take the last tile that can be drawn.",
        "No unseen tile fits after it, so {name} must take all {count} tiles that can be drawn.",
    ),
    "blocks": (
        "It blocks the hand with the pips held at {pips}, while {name} would hold about {usual}, "
        "going by the unseen tiles."
    ),
    "shuts_out": "Only a tile still in hand can match either end after it, so the turn comes back.",
    "forces_pass": (
        "It leaves the {numbers} at both ends. Having passed on that number before, {name} must "
        "pass again.",
        "It leaves {numbers} at the ends. Having passed on both before, {name} must pass again.",
    ),
    "last_fits_both": "The last tile, {tile}, then fits both ends, so one play cannot shut it out.",
    "last_fits": "The last tile, {tile}, then fits the line. After {against} it would not.",
    "keeps_passed": (
        "It leaves the {number} open and keeps that number in hand, and {name} passed on it."
    ),
    "leaves_passed": "It leaves the {number} open, and {name} passed on that number.",
    "spares_partner": (
        "It spares a partner: {against} would leave the {number} open, and {name} passed on that "
        "number."
    ),
    "partners_number": (
        "It leaves the {number} open for a partner: {name} played {count} tiles with it."
    ),
    "owns_end": (
        "It leaves the {number} open, and the last tile with it is in hand: nobody else can play "
        "there.",
        "It leaves the {number} open, and all {count} tiles left with it are in hand: nobody else "
        "can play there.",
    ),
    "controls": (
        "It leaves the {number} open, and {held} of the {left} tiles left with that number are in "
        "hand."
    ),
    "guards_last_tile": (
        "With {name} on a last tile, it cuts the unseen tiles that fit to {count}, from {instead} "
        "after {against}."
    ),
    "sheds_in_time": (
        "With {name} down to one tile, weight matters: it sheds {more} more pips than {against}.",
        "With {name} down to {count} tiles, weight matters: it sheds {more} more pips than "
        "{against}.",
    ),
    "keeps_answer": (
        "It leaves ends that one tile in hand fits. After {against}, none would.",
        "It leaves ends that {count} tiles in hand fit. After {against}, none would.",
    ),
    "sheds_double": (
        "It sheds a double in time: that tile fits only the {number}, so it is easily stranded."
    ),
    "leaves_drawn": (
        "It leaves the {number} open. It was open when {name} last drew, so {name} may well have "
        "none."
    ),
    "leaves_unlikely": (
        "It leaves the {number} open, where {against} leaves the {other}. The chance of a match "
        "for {name} is about {chance}% on the {number} and {instead}% on the {other}."
    ),
    "more_answers": (
        "It leaves ends that one tile in hand fits. After {against}, {instead} would.",
        "It leaves ends that {count} tiles in hand fit. After {against}, {instead} would.",
    ),
    "fewer_replies": (
        "It is harder to answer: one unseen tile fits. After {against}, {instead} would.",
        "It is harder to answer: {count} unseen tiles fit. After {against}, {instead} would.",
    ),
    "sheds_weight": (
        "It sheds one more pip than {tile}, and pips left in hand count at the end.",
        "It sheds {count} more pips than {tile}, and pips left in hand count at the end.",
    ),
    "keeps_number": (
        "It keeps the hand varied: playing {tile} would use its last tile with the {numbers}.",
        "It keeps the hand varied: playing {tile} would use its last tile with each of {numbers}.",
    ),
}
