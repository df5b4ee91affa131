### The coach's words for Diominoes.
### The move may be anybody's, so no reason speaks to its player. $against is the move that the best is
### compared with. $chance and $instead are percentages wherever a % follows.

## Luck

review-luck-throw = { $sides }: luck of the throw { $points }.

## Reasons

# The player that a reason names, who may be the reader.
diominoes-coach-player =
    { $you ->
        [yes] you
       *[no] { $name }
    }
reason-then_scrap = Then scrap { $scrap }.
reason-then_scraps = Then scrap { $scrap }; { $against } would mean scrapping { $other_scrap }.
reason-last_tile_odds =
    { $count ->
        [one] The last tile needs { $total }, which comes up { $chance }% of the time this way and { $instead }% with one die.
       *[other] The last tile needs { $total }, which comes up { $chance }% of the time this way and { $instead }% with { $count } dice.
    }
reason-covers_all =
    { $count ->
        [one] The tiles in hand make every total that can come up. With one die they make { $instead }% of throws.
       *[other] The tiles in hand make every total that can come up. With { $count } dice they make { $instead }% of throws.
    }
reason-better_odds =
    { $count ->
        [one] The tiles in hand make { $chance }% of these throws, against { $instead }% with one die.
       *[other] The tiles in hand make { $chance }% of these throws, against { $instead }% with { $count } dice.
    }
reason-denies_out =
    { $count ->
        [one] It makes going out harder for { diominoes-coach-player }: a random last tile matches { $chance }% of these throws, and { $instead }% with one die.
       *[other] It makes going out harder for { diominoes-coach-player }: a random last tile matches { $chance }% of these throws, and { $instead }% with { $count } dice.
    }
reason-denies_answers =
    { $count ->
        [one] It gives the others less: a random pair makes { $chance }% of these throws, and { $instead }% with one die.
       *[other] It gives the others less: a random pair makes { $chance }% of these throws, and { $instead }% with { $count } dice.
    }
reason-free_throw = There is no need to stop: the tiles in hand make every total of this throw, so it cannot lose the { $stake } points.
reason-worth_the_risk = It beats stopping: the tiles in hand make { $chance }% of these throws, often enough to risk { $stake } points for { $prize } more.
reason-throws_for_tempo = The points to be won fall just short of the risk. But { $chance }% of the time the throw also sheds a tile, on the way to going out.
reason-cannot_make = The tiles in hand can make no throw, so throwing would only lose the { $stake } points.
reason-not_worth_the_risk =
    { $count ->
        [one] Throwing one die would lose the { $stake } points { $chance }% of the time, too often to risk them for { $prize } more.
       *[other] Throwing { $count } dice would lose the { $stake } points { $chance }% of the time, too often to risk them for { $prize } more.
    }
reason-stops_before_out =
    { $count ->
        [one] It makes { $stake } points safe, and throwing one die might let { diominoes-coach-player } go out.
       *[other] It makes { $stake } points safe, and throwing { $count } dice might let { diominoes-coach-player } go out.
    }
reason-stops_the_gifts =
    { $count ->
        [one] One die would lose the { $stake } points { $chance }% of the time. That is a narrow bet, and it also offers each opponent { $points } points.
       *[other] { $count } dice would lose the { $stake } points { $chance }% of the time. That is a narrow bet, and it also offers each opponent { $points } points.
    }
reason-out_with_bonus = It goes out, with a bonus of { $count } for the tiles that the others hold. Passing scores nothing.
reason-takes_points =
    { $wait ->
        [one] It scores { $points } now. Somebody else gets the dice before this hand does, so the tile cannot earn more soon.
       *[other] It scores { $points } now. { $wait } other players get the dice before this hand does, so the tile cannot earn more soon.
    }
reason-down_to_last_tile = It scores { $points } and leaves one tile, which can go out on anybody's throw and take the bonus.
reason-spends_in_time =
    { $count ->
        [one] It scores { $points } while it can: with { diominoes-coach-player } down to one tile, the hand may end before a saved tile is used.
       *[other] It scores { $points } while it can: with { diominoes-coach-player } down to { $count } tiles, the hand may end before a saved tile is used.
    }
reason-out_too_soon = Going out would end the hand for a bonus of only { $count }, as the others hold so few tiles.
reason-keeps_hand_alive = { $against } would end the hand, as nobody would be left with two tiles. Passing keeps the pair.
reason-keeps_two = { $against } would leave one tile, which makes { $instead }% of throws at best. The pair makes { $chance }% with the best dice.
reason-keeps_odds = { $against } would cut the chance of making a later throw, with the best dice, from { $chance }% to { $instead }% at most.
diominoes-coach-soon =
    { $wait ->
        [0] The dice come to this player next
       *[other] The dice come to this player after one more
    }
reason-saves_tile = { diominoes-coach-soon }, and the hand makes { $chance }% of throws with the best dice. A tile earns { $own } then, and only { $points } now with { $against }.
reason-better_last_tile = It leaves { $tile } as the last tile. With the best dice its { $total } comes up { $chance }% of the time, against { $instead }% for the total of { $other }.
reason-keeps_totals =
    { $count ->
        [one] Without { $tile } the hand can still make { $totals }. Without { $other } it would lose that total.
       *[other] Without { $tile } the hand can still make { $totals }. Without { $other } it would lose those totals.
    }
reason-keeps_better_odds = Without { $tile } the hand makes { $chance }% of throws with its best dice. Without { $other }, only { $instead }%.
reason-keeps_variety =
    { $count ->
        [one] Giving up { $tile } keeps more different numbers in hand: { $other } is the only tile there with the { $numbers }.
       *[other] Giving up { $tile } keeps more different numbers in hand: { $other } is the only tile there with each of { $numbers }.
    }
reason-scraps_double = A double such as { $tile } offers a pair just one number, while { $other } offers two.
reason-keeps_low = It keeps { $other } rather than { $tile }: low numbers make the totals of one die as well as larger ones.
reason-keeps_more_ways = Without { $tile }, the pairs that make a throw of { $dice } dice number { $ways } on average. Without { $other }, { $instead }.
reason-keeps_finisher = Giving up { $tile } keeps { $last } for the finish: no tile in hand has a likelier total than its { $total }.
reason-keeps_answers =
    { $count ->
        [one] Without { $tile } the hand makes { $chance }% of the throws of one die, whoever throws them. Without { $other }, only { $instead }%.
       *[other] Without { $tile } the hand makes { $chance }% of the throws of { $count } dice, whoever throws them. Without { $other }, only { $instead }%.
    }
reason-keeps_core = Giving up { $tile } keeps { $core } for later, which alone make { $chance }% of throws with the best dice. Without { $other }, the best three make { $instead }%.
