"""The English of each reason. A test holds `web/static/coach/reasons.js` equal to it."""

from bonepile.coach.wording import Phrase

PHRASES: dict[str, Phrase] = {
    "goes_out": "It is your last tile: you go out and win the hand.",
    "out_too_cheap": (
        "Going out now would score the pips of just one tile. Playing on stands to win more.",
        "Going out now would score the pips of just {count} tiles. Playing on stands to win more.",
    ),
    "avoids_block": (
        "The other play, with {tile}, would close the line for good while your pips add up to "
        "{pips}."
    ),
    "draws_for_lock": (
        "It fishes for a lock: {count} of the {unseen} unseen tiles would give you a play that "
        "only you can follow."
    ),
    "draws_to_guard": (
        "After {tile}, {risk} of the unseen tiles would let {name} go out. Drawing the right tile"
        " would give you a safer play.",
        "After {tile}, {risk} of the unseen tiles would let {name} go out. Drawing any of {count}"
        " tiles would give you a safer play.",
    ),
    "draws_for_an_end": (
        "It fishes for control: {count} of the {unseen} unseen tiles would let you leave an end "
        "that only you can play on."
    ),
    "drains_boneyard": (
        "Only one tile can still be drawn. Taking it widens your choice, narrows down the hidden "
        "hands, and leaves {name} nothing to draw when stuck.",
        "Only {count} tiles can still be drawn. Taking one widens your choice, narrows down the "
        "hidden hands, and leaves {name} less to draw when stuck.",
    ),
    "draws_not_to_cede": (
        "Playing {tile} now would leave the {number} open with none in your hand and {count} "
        "unseen. Drawing first may find a better play or a follow-up."
    ),
    "draws_for_control": (
        "You hold {held} tiles with the {number}, and only one more is unseen. Drawing may "
        "tighten your grip on that end.",
        "You hold {held} tiles with the {number}, and only {count} more are unseen. Drawing may "
        "tighten your grip on that end.",
    ),
    "draws_not_to_stick": (
        "Playing {tile} now would leave you nothing for either end. Drawing first may find a "
        "better play or a follow-up."
    ),
    "draws_for_choice": (
        "A wider choice is worth an extra tile here, and {count} of the {unseen} unseen tiles "
        "would give you a new play."
    ),
    "no_time_to_draw": (
        "With {name} down to one tile, any tile that you draw may soon count against you.",
        "With {name} down to {count} tiles, any tile that you draw may soon count against you.",
    ),
    "no_need_to_draw": (
        "There is no need to draw: playing takes you down to one tile, and drawing up to "
        "{instead}.",
        "There is no need to draw: playing takes you down to {count} tiles, and drawing up to "
        "{instead}.",
    ),
    "forces_draws": (
        "No unseen tile fits after it, so {name} must take the last tile that can be drawn.",
        "No unseen tile fits after it, so {name} must take all {count} tiles that can be drawn.",
    ),
    "blocks": (
        "It blocks the hand with your pips at {pips}, while a hand the size of {name}'s averages "
        "{usual} on the unseen tiles."
    ),
    "shuts_out": "Nobody else can match either end after it, and you can: you play again.",
    "forces_pass": (
        "It leaves the {numbers} at both ends. Having passed on that number before, {name} must "
        "pass again.",
        "It leaves {numbers} at the ends. Having passed on both before, {name} must pass again.",
    ),
    "last_fits_both": (
        "Your last tile, {tile}, then fits both ends, so one play cannot shut it out."
    ),
    "last_fits": (
        "Your last tile, {tile}, then fits the line. After the other play you would have no match."
    ),
    "keeps_passed": (
        "It leaves the {number} open and keeps one in your hand, and {name} passed on {number}s."
    ),
    "leaves_passed": "It leaves the {number} open, and {name} passed on {number}s.",
    "spares_partner": (
        "The other play would leave the {number} open, and your partner passed on {number}s."
    ),
    "partners_number": (
        "It leaves the {number} open for your partner, who has played {count} tiles with it."
    ),
    "owns_end": (
        "It leaves the {number} open, and you hold the last tile with it: that end is yours alone.",
        "It leaves the {number} open, and you hold all {count} tiles left with it: that end is "
        "yours alone.",
    ),
    "controls": (
        "It leaves the {number} open, and you hold {held} of the {left} tiles left with that "
        "number."
    ),
    "guards_last_tile": (
        "With {name} on a last tile, it cuts the unseen tiles that fit from {instead} to {count}."
    ),
    "sheds_in_time": (
        "With {name} down to one tile, weight matters: it sheds {more} more pips than the other "
        "play.",
        "With {name} down to {count} tiles, weight matters: it sheds {more} more pips than the "
        "other play.",
    ),
    "keeps_answer": (
        "It leaves ends that one of your tiles fits. After the other play, none would.",
        "It leaves ends that {count} of your tiles fit. After the other play, none would.",
    ),
    "sheds_double": (
        "It sheds a double while you can: that tile fits only the {number}, so it is easily "
        "stranded."
    ),
    "leaves_drawn": (
        "It leaves the {number} open. It was open when {name} last drew, and {name} may well have"
        " none."
    ),
    "leaves_unlikely": (
        "It leaves the {number} open rather than the {other}. The chance of a match for {name} is"
        " about {chance}% on that end, not {instead}%."
    ),
    "more_answers": (
        "It leaves ends that one of your tiles fits, against {instead} after the other play.",
        "It leaves ends that {count} of your tiles fit, against {instead} after the other play.",
    ),
    "fewer_replies": (
        "It is harder to answer: one unseen tile fits, against {instead} after the other play.",
        "It is harder to answer: {count} unseen tiles fit, against {instead} after the other play.",
    ),
    "sheds_weight": (
        "It sheds one more pip than {tile}, and pips left in your hand count against you.",
        "It sheds {count} more pips than {tile}, and pips left in your hand count against you.",
    ),
    "keeps_number": (
        "It keeps your hand varied: {tile} is your last tile with the {numbers}.",
        "It keeps your hand varied: {tile} is your last tile with each of {numbers}.",
    ),
}
