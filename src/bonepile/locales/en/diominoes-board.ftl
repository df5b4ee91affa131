### The board of Diominoes in the browser.

## What to do now

diominoes-prompt-throw = Choose your dice, then make their total with two tiles.
diominoes-prompt-again = Keep your { $points }, or risk them on another throw?
diominoes-prompt-pair = Pick two tiles with ends that add up to { $total }.
diominoes-prompt-second = Now a tile that brings it to { $total }.
diominoes-prompt-last-tile = Do the ends of your last tile add up to { $total }? Tap it.
diominoes-prompt-none = You cannot make { $total }.
diominoes-prompt-lost = You cannot make { $total }, so your { $points } are lost.
diominoes-prompt-scrap = Tap one of your pair to scrap it. The other comes back.
diominoes-waiting-throw = { $name } to throw.
diominoes-waiting-decide = { $name } has { $points } at risk. Stop, or throw again?
diominoes-waiting-answer = Can { $name } make { $total }?
diominoes-waiting-scrap = { $name } to scrap.

## Buttons and labels

diominoes-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
diominoes-throw-dice =
    { $count ->
        [one] Throw { $count } die
       *[other] Throw { $count } dice
    }
diominoes-gamble = { $points } or 0
diominoes-stop = Stop
diominoes-keep = keep { $points }
diominoes-pass = Pass
diominoes-cannot = Pass the dice
diominoes-rethink = Change my answer
diominoes-lay-tiles = Lay { $tiles }
diominoes-scrap-tile = Scrap { $tile }
diominoes-make = Make
diominoes-scrapped = { $count } scrapped
diominoes-pot-risk = at risk
diominoes-pot-saved = safe
diominoes-pot-lost = lost
diominoes-wrong-tile = Not this time: { $sum }, and you need { $total }.

## The counting aid

diominoes-aid-ways = Every way to make this total
diominoes-aid-totals = Totals that your hand can make
diominoes-aid-odds = If you throw
diominoes-aid-dice = Dice
diominoes-aid-chance = Chance
diominoes-aid-win = Win
diominoes-aid-lose = Lose
diominoes-aid-after-scrap = If you scrap { $tile }

## In place of a hint, where the teacher leaves the total or the tiles to the pupil

diominoes-method-dice = Start from the larger die and count on.
diominoes-method-pair = Choose an end of a tile. How many more do you need? Look for that on another tile.
diominoes-method-last-tile = Add up the ends of your tile. Is that the same as the dice?
