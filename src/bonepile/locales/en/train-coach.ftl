### The coach's words for Mexican Train. A few of its reasons are those of ends-coach.ftl.
### The move may be anybody's, so no reason speaks to its player. $against is the move that the best is
### compared with.

## The counting aid

train-aid-plan = Your planned train
train-aid-spare = Spare tiles
train-aid-amount =
    { $count ->
        [one] one tile
       *[other] { $count } tiles
    }, { $pips ->
        [one] one pip
       *[other] { $pips } pips
    }
train-aid-no-plan = None of your tiles has the { $number } that your train needs.
train-aid-blank = The 0-0 adds { $cost } points if you are left with it.
train-aid-unseen = Unseen tiles with each number
train-aid-unseen-of = { $number }: { $count } unseen
train-aid-where = Tiles in other hands: { $held }. In the boneyard: { $boneyard }.
train-aid-dead =
    { $count ->
        [one] The { $tiles } would be a dead double: no tile is left to cover it.
       *[other] The { $tiles } would be dead doubles: no tile is left to cover them.
    }
train-aid-lacks = Numbers that a player does not have
train-aid-lacks-help = Drawing or passing shows that a player has none of the numbers that were open to them.
train-aid-lacks-none = No draw or pass rules out a number at present.

## What a move does to the planned train. One of these comes before the reason.
## $next is what would be played after a double, or "none".

train-coach-next =
    { $next ->
        [none] It
       *[other] Followed by { $next }, it
    }
reason-begins_train = A good train from here: { $train }.
reason-begins_short_train =
    { $kept ->
        [one] { reason-begins_train } It stops short, and keeps a tile that follows on, which may save a draw later.
       *[other] { reason-begins_train } It stops short, and keeps { $kept } tiles that follow on, which may save draws later.
    }
reason-last_tiles =
    { $last ->
        [one] It is the last tile, so this hand adds no points.
       *[other] The last { $last } tiles can all go in this turn, and then this hand adds no points.
    }
reason-follows_plan = It follows the planned train.
reason-spares_plan = It uses a spare tile, and keeps the planned train whole.
reason-breaks_plan = { train-coach-next } breaks the planned train, and strands { $lost }, worth { train-coach-lost }.
reason-risks_double =
    { $boneyard ->
        [0] { train-coach-next } ends on a double that no tile in hand can follow, at the price of a pass.
       *[other] { train-coach-next } ends on a double that no tile in hand can follow, at the price of a draw.
    }
train-coach-lost =
    { $lost_pips ->
        [one] one pip
       *[other] { $lost_pips } pips
    }
reason-changes_plan =
    { $planned ->
        [0] { train-coach-next } leaves no tile in hand for the planned train.
        [one] { train-coach-next } changes the planned train, which then has one tile to go.
       *[other] { train-coach-next } changes the planned train, which then has { $planned } tiles to go.
    }

## Reasons

# The player that a reason names, who may be the reader.
train-coach-player =
    { $you ->
        [yes] you
       *[no] { $name }
    }
train-coach-nearly-out =
    { $count ->
        [one] With { train-coach-player } down to one tile
       *[other] With { train-coach-player } down to { $count } tiles
    }
train-coach-pips =
    { $pips ->
        [one] one pip
       *[other] { $pips } pips
    }
reason-goes_out_first =
    { $count ->
        [one] { $against } would leave one tile in hand.
       *[other] { $against } would leave { $count } tiles in hand.
    }

## The long first turn

reason-longer_train = It lays { $count } tiles, where the longest train from { $against } has { $instead }.
reason-longer_plan = With what it keeps, it runs to { $count } tiles, where the longest train from { $against } has { $instead }.
reason-heavier_train = It sheds { train-coach-pips }, where the longest train from { $against } sheds { $instead }.
reason-keeps_too_many = Stopping now would keep { $count } back, which is too many: later turns shed about one tile each.
reason-keeps_more_plays =
    { $instead ->
        [0] The best train found from { $against } keeps none, which may soon mean a draw.
       *[other] The best train found from { $against } keeps only { $instead }.
    }
reason-lays_blank = It sheds the 0-0, which adds { $cost } points if it is left in hand. The longest train from { $against } leaves it out.
reason-lays_on =
    { $count ->
        [one] Stopping now would leave this tile in hand, and no later turn allows a whole train.
       *[other] Stopping now would leave these { $count } tiles and their { train-coach-pips } in hand, and no later turn allows a whole train.
    }
reason-keeps_a_play = Stopping keeps { $tile } in hand as a play for a later turn, which may save a draw and a marker.
reason-stops_before_double = Going on with { $against } would end the train in { $tile }, an open double that no tile in hand covers.

## Later turns

train-coach-then =
    { $then ->
        [none] { $against }
       *[other] { $against }, followed by { $then },
    }
reason-would_break = { train-coach-then } would break the plan and strand { $tiles }, worth { train-coach-pips }.
reason-train_can_wait = { $against } can wait: nobody else may play on that train while it has no marker.
reason-takes_marker_off = It takes the marker off, so that the others can no longer change that train. { $against } would leave it on.
reason-uses_marked =
    { $you ->
        [yes] It uses your train while that has a marker, a chance that may be gone by the next turn.
       *[no] It uses { $name }'s train while that has a marker, a chance that may be gone by the next turn.
    }
reason-fewer_spares =
    { $count ->
        [0] No tile is then spare, against { $instead } after { $against }.
        [one] One tile is then spare, against { $instead } after { $against }.
       *[other] { $count } tiles are then spare, against { $instead } after { $against }.
    }
train-coach-fits =
    { $fits ->
        [0] none of the tiles that { train-coach-player } may hold
       *[other] { $fits } of the tiles that { train-coach-player } may hold
    }
reason-guards = { train-coach-nearly-out }, it is safer: { train-coach-fits } could then be played, against { $instead } after { $against }.
reason-fewer_fits = It is harder to follow: { train-coach-fits } could then be played, against { $instead } after { $against }.
reason-sheds_blank = It sheds the 0-0, which adds { $cost } points if it is left in hand.
reason-sheds_blank_in_time = { train-coach-nearly-out }, it is time to shed the 0-0, which adds { $cost } points if it is left in hand.

## Doubles. $draws is 1 where the double's player must first draw.

reason-double_and_cover = A double earns an extra play, and { $tile } is in hand to cover it, so both go in one turn.
reason-double_and_another = A double earns an extra play, and { $tile } fits another train, so both go in one turn.
reason-dead_double = It is a free play: no tile is left to cover the double { $number }, so it binds nobody, and { $tile } can follow at once.
reason-would_draw = { $against } is a double that no tile in hand can follow. It would mean a draw, and a marker unless that tile fits.
reason-would_pass = { $against } is a double that no tile in hand can follow. With nothing to draw, it would mean a pass and a marker.
reason-covers_double = It covers the double { $number }. { $against } would leave that open, and an open double holds up every other train.
train-coach-left-open =
    { $draws ->
        [0] the double { $number } stays open
       *[other] the double { $number } stays open unless the draw covers it
    }
reason-double_only_ours = The double { $number } stays open, and every tile that covers it is in hand, so nobody else can play until it is covered.
reason-double_lacked =
    { $you ->
        [yes] Draws and passes show that you have no { $number }, and { train-coach-left-open }. While it does, no other train can be played on.
       *[no] Draws and passes show that { $name } has no { $number }, and { train-coach-left-open }. While it does, no other train can be played on.
    }
reason-double_delays =
    { $covers ->
        [one] { train-coach-nearly-out }, it buys time: { train-coach-left-open }, and then only one unseen tile can be played.
       *[other] { train-coach-nearly-out }, it buys time: { train-coach-left-open }, and then only { $covers } unseen tiles can be played.
    }

## Planning a train in the rack

train-rack-plan = Plan my train
train-rack-chained = in your planned train
train-rack-planned =
    Your planned train has { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }, with { $spare ->
        [0] none
       *[other] { $spare }
    } spare.
train-rack-first =
    { $kept ->
        [one] The coach would lay { $now } now and keep one, which may save a draw later.
       *[other] The coach would lay { $now } now and keep { $kept }, which may save draws later.
    }
train-rack-nothing = None of your tiles fits the { $number } of your train.
