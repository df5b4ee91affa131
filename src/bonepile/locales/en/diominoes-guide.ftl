### How to play Diominoes, in the browser.

diominoes-guide-throw-title = Throw one die or two
diominoes-guide-throw = The thrower chooses. One die suits a hand of low numbers, and two a hand of high ones.
diominoes-guide-throw-more-title = Throw the dice
diominoes-guide-throw-more = The thrower chooses from 1 to { $most } dice. Few suit a hand of low numbers, and many a hand of high ones.
diominoes-guide-make-title = Make the total
diominoes-guide-make = Pick two tiles so that one end of each adds up to the throw. The thrower must if able, and earns 4. Then everyone else may, and earns 2.
diominoes-guide-scrap-title = Scrap one, keep one
diominoes-guide-scrap = One tile of your pair goes face down on the scrap pile, and the other comes back. Keep the one that helps you make more totals.
diominoes-guide-risk-title = Stop, or throw again?
diominoes-guide-risk = The thrower's points are at risk. Stop, and they are safe. Throw again for 4 more, but one miss loses all of that turn's. The others' 2s are always safe.
diominoes-guide-out-title = Go out with your last tile
diominoes-guide-out = With one tile left, its own two ends must add up to the throw. Then you also earn 1 for each tile that the others hold, and the hand ends. It also ends when everyone is down to one.
diominoes-guide-win-title = Win the match
diominoes-guide-rounds =
    { $count ->
        [one] Everyone starts one hand, and the highest score wins.
       *[other] Everyone starts { $count } hands, and the highest score wins.
    }
diominoes-guide-target = Only safe points count, and it can end in mid-hand.
diominoes-guide-credit = Diominoes was invented by Chris Smyth (2009).
