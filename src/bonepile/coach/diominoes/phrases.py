"""The English of each reason. A test holds `web/static/coach/reasons.js` equal to it."""

from bonepile.coach.wording import Phrase

PHRASES: dict[str, Phrase] = {
    "last_tile_odds": (
        "Your last tile needs {total}, which comes up {chance}% of the time this way and "
        "{instead}% with one die.",
        "Your last tile needs {total}, which comes up {chance}% of the time this way and "
        "{instead}% with {count} dice.",
    ),
    "covers_all": (
        "Your hand makes every total that can come up. With one die it makes {instead}% of throws.",
        "Your hand makes every total that can come up. With {count} dice it makes {instead}% of "
        "throws.",
    ),
    "better_odds": (
        "Your hand makes {chance}% of these throws, against {instead}% with one die.",
        "Your hand makes {chance}% of these throws, against {instead}% with {count} dice.",
    ),
    "denies_out": (
        "It makes going out harder for {name}: a random last tile matches {chance}% of these "
        "throws, and {instead}% with one die.",
        "It makes going out harder for {name}: a random last tile matches {chance}% of these "
        "throws, and {instead}% with {count} dice.",
    ),
    "denies_answers": (
        "It gives the others less: a random pair makes {chance}% of these throws, and {instead}% "
        "with one die.",
        "It gives the others less: a random pair makes {chance}% of these throws, and {instead}% "
        "with {count} dice.",
    ),
    "free_throw": (
        "Your hand makes every total that can come up, so this throw cannot lose your {stake} "
        "points."
    ),
    "worth_the_risk": (
        "You make {chance}% of these throws. On average that gains {gain} points and loses only "
        "{risk}."
    ),
    "throws_for_tempo": (
        "The throw itself gains {gain} points and loses {risk} on average, but {chance}% of the "
        "time you also shed a tile and keep the dice."
    ),
    "cannot_make": (
        "No throw can be made with what you hold, so throwing would only lose your {stake} points."
    ),
    "not_worth_the_risk": (
        "Another throw would lose your {stake} points {chance}% of the time. On average it costs "
        "{risk} and gains only {gain}."
    ),
    "stops_before_out": (
        "It makes {stake} points safe, and another throw of yours would be a chance for {name} to"
        " go out."
    ),
    "stops_the_gifts": (
        "It makes {stake} points safe and keeps your tiles for later. Another throw would also "
        "offer each opponent {points} points."
    ),
    "out_with_bonus": (
        "It takes you out, with a bonus of {count} for the tiles that the others hold."
    ),
    "takes_points": "It scores {points} safe points and sheds a tile. Passing scores nothing.",
    "out_too_soon": (
        "Going out would end the hand for a bonus of just {count}. Playing on stands to gain more."
    ),
    "keeps_hand_alive": (
        "Laying would leave everyone on one tile and end the hand. Passing keeps your pair for "
        "another throw."
    ),
    "keeps_two": (
        "Laying would leave you one tile, which makes {instead}% of your own throws at best. Your"
        " pair makes {chance}%."
    ),
    "keeps_odds": (
        "Laying would cut your chance on a throw of your own from {chance}% to {instead}% at best."
    ),
    "saves_tile": (
        "Every total costs a tile. It earns {points} points now, but {own} on a throw of your own."
    ),
    "better_last_tile": (
        "It leaves {tile} as your last tile. Your chance of throwing its {total} is {chance}%, "
        "against {instead}% for the other tile."
    ),
    "keeps_totals": (
        "Without {tile} you can still make {totals}. Without {other} you would lose that total.",
        "Without {tile} you can still make {totals}. Without {other} you would lose those totals.",
    ),
    "keeps_better_odds": (
        "Without {tile} you still make {chance}% of throws with your best dice. Without {other}, "
        "only {instead}%."
    ),
    "keeps_variety": (
        "Giving up {tile} keeps more different numbers in your hand: {other} is your only tile "
        "with the {numbers}.",
        "Giving up {tile} keeps more different numbers in your hand: {other} is your only tile "
        "with each of {numbers}.",
    ),
    "scraps_double": (
        "A double such as {tile} offers a pair just one number, while {other} offers two."
    ),
    "keeps_more_ways": (
        "Without {tile}, a throw of {dice} dice gives you {ways} pairs to choose from on average."
        " Without {other}, {instead}."
    ),
    "keeps_finisher": (
        "Giving up {tile} keeps {last} for the finish: no tile of yours has a likelier total than"
        " its {total}."
    ),
    "keeps_answers": (
        "Without {tile} you still make {chance}% of the throws of one die, whoever throws them. "
        "Without {other}, only {instead}%.",
        "Without {tile} you still make {chance}% of the throws of {count} dice, whoever throws "
        "them. Without {other}, only {instead}%.",
    ),
    "keeps_core": (
        "Giving up {tile} keeps {core} for later, which alone make {chance}% of your throws. "
        "Without {other}, your best three make {instead}%."
    ),
}
