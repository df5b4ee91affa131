"""The English of each reason. A test holds `web/static/coach/reasons.js` equal to it."""

from bonepile.coach.wording import Phrase

PHRASES: dict[str, Phrase] = {
    "then_scrap": "It means scrapping {scrap}.",
    "then_scraps": "It means scrapping {scrap}, where {against} means scrapping {other_scrap}.",
    "last_tile_odds": (
        "The last tile needs {total}, which comes up {chance}% of the time this way and "
        "{instead}% with one die.",
        "The last tile needs {total}, which comes up {chance}% of the time this way and "
        "{instead}% with {count} dice.",
    ),
    "covers_all": (
        "The tiles in hand make every total that can come up. With one die they make {instead}% "
        "of throws.",
        "The tiles in hand make every total that can come up. With {count} dice they make "
        "{instead}% of throws.",
    ),
    "better_odds": (
        "The tiles in hand make {chance}% of these throws, against {instead}% with one die.",
        "The tiles in hand make {chance}% of these throws, against {instead}% with {count} dice.",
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
        "There is no need to stop: the tiles in hand make every total of this throw, so it cannot "
        "lose the {stake} points."
    ),
    "worth_the_risk": (
        "It beats stopping: the tiles in hand make {chance}% of these throws, often enough to risk "
        "{stake} points for {prize} more."
    ),
    "throws_for_tempo": (
        "The points to be won do not outweigh the risk. But {chance}% of the time the throw also "
        "sheds a tile, which stopping never does."
    ),
    "cannot_make": (
        "The tiles in hand can make no throw, so throwing would only lose the {stake} points."
    ),
    "not_worth_the_risk": (
        "Throwing one die would lose the {stake} points {chance}% of the time, too often to "
        "risk them for {prize} more.",
        "Throwing {count} dice would lose the {stake} points {chance}% of the time, too often to "
        "risk them for {prize} more.",
    ),
    "stops_before_out": (
        "It makes {stake} points safe, and throwing one die might let {name} go out.",
        "It makes {stake} points safe, and throwing {count} dice might let {name} go out.",
    ),
    "stops_the_gifts": (
        "It makes {stake} points safe and keeps the tiles for later. Throwing one die would also "
        "offer each opponent {points} points.",
        "It makes {stake} points safe and keeps the tiles for later. Throwing {count} dice would "
        "also offer each opponent {points} points.",
    ),
    "out_with_bonus": (
        "It goes out, with a bonus of {count} for the tiles that the others hold. Passing scores "
        "nothing."
    ),
    "takes_points": (
        "Laying the pair scores {points} safe points and sheds a tile. Passing scores nothing."
    ),
    "out_too_soon": (
        "Going out would end the hand for a bonus of {count}. Playing on stands to gain more."
    ),
    "keeps_hand_alive": (
        "{against} would end the hand, as nobody would be left with two tiles. Passing keeps the "
        "pair."
    ),
    "keeps_two": (
        "{against} would leave one tile, which makes {instead}% of throws at best. The pair makes "
        "{chance}% with the best dice."
    ),
    "keeps_odds": (
        "{against} would cut the chance of making a later throw, with the best dice, from "
        "{chance}% to {instead}% at most."
    ),
    "saves_tile": (
        "Every total costs a tile. {against} earns {points} points now, but a total earns {own} "
        "for the thrower."
    ),
    "better_last_tile": (
        "It leaves {tile} as the last tile. With the best dice its {total} comes up {chance}% of "
        "the time, against {instead}% for the total of {other}."
    ),
    "keeps_totals": (
        "Without {tile} the hand can still make {totals}. Without {other} it would lose that "
        "total.",
        "Without {tile} the hand can still make {totals}. Without {other} it would lose those "
        "totals.",
    ),
    "keeps_better_odds": (
        "Without {tile} the hand makes {chance}% of throws with its best dice. Without {other}, "
        "only {instead}%."
    ),
    "keeps_variety": (
        "Giving up {tile} keeps more different numbers in hand: {other} is the only tile there "
        "with the {numbers}.",
        "Giving up {tile} keeps more different numbers in hand: {other} is the only tile there "
        "with each of {numbers}.",
    ),
    "scraps_double": (
        "A double such as {tile} offers a pair just one number, while {other} offers two."
    ),
    "keeps_more_ways": (
        "Without {tile}, the pairs that make a throw of {dice} dice number {ways} on average. "
        "Without {other}, {instead}."
    ),
    "keeps_finisher": (
        "Giving up {tile} keeps {last} for the finish: no tile in hand has a likelier total than "
        "its {total}."
    ),
    "keeps_answers": (
        "Without {tile} the hand makes {chance}% of the throws of one die, whoever throws them. "
        "Without {other}, only {instead}%.",
        "Without {tile} the hand makes {chance}% of the throws of {count} dice, whoever throws "
        "them. Without {other}, only {instead}%.",
    ),
    "keeps_core": (
        "Giving up {tile} keeps {core} for later, which alone make {chance}% of throws with the "
        "best dice. Without {other}, the best three make {instead}%."
    ),
}
