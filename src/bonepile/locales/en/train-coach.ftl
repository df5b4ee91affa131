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
reason-begins_train = A good train: { $train }.
reason-begins_short_train =
    { $kept ->
        [one] { reason-begins_train } Keep the next tile, to save a draw later.
       *[other] { reason-begins_train } Keep the next { $kept }, to save draws later.
    }
reason-last_tiles =
    { $last ->
        [one] It is the last tile, so this hand adds no points.
       *[other] The last { $last } tiles can all go now, so this hand adds no points.
    }
reason-follows_plan = It follows the planned train.
reason-spares_plan = It uses a spare tile.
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
        [0] { train-coach-next } leaves no tile for the planned train.
       *[other] { train-coach-next } changes the planned train.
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

reason-longer_train = That is { $count } tiles; { $against } leads to { $instead } at most.
reason-longer_plan = That makes { $count } in all; { $against } leads to { $instead } at most.
reason-heavier_train = That sheds { train-coach-pips }; the longest from { $against } sheds { $instead }.
reason-lighter_spares = The spare tiles then have { train-coach-pips }; with { $against }, { $instead }.
reason-lays_double = It takes in { $tile }, hard to place later, which the longest from { $against } leaves out.
reason-keeps_too_many = Stopping now would keep { $count }, too many.
reason-keeps_more_plays =
    { $instead ->
        [0] The best train from { $against } keeps none.
       *[other] The best train from { $against } keeps only { $instead }.
    }
reason-lays_blank = It sheds the 0-0, worth { $cost }, which the longest train from { $against } leaves out.
reason-lays_on =
    { $count ->
        [one] Stopping would leave its { train-coach-pips } in hand, too great a risk.
       *[other] Stopping would keep these { $count } tiles and { train-coach-pips }, too many.
    }
reason-keeps_a_play = Keep { $tile } to save a draw later: the rest of the train is only { train-coach-pips }.
reason-time_to_keep =
    { $count ->
        [one] Keep the train's last tile to save a draw later: with { train-coach-player } holding { $theirs }, there is time to play it.
       *[other] Keep the train's last { $count } tiles to save draws later: with { train-coach-player } holding { $theirs }, there is time to play them.
    }

## Later turns

train-coach-then =
    { $then ->
        [none] { $against }
       *[other] { $against }, followed by { $then },
    }
reason-would_break =
    { $many ->
        [0] { train-coach-then } would break the plan and strand { $tiles }: { train-coach-pips }.
       *[other] { train-coach-then } would break the plan and strand { $many } tiles: { train-coach-pips }.
    }
reason-train_can_wait = { $against } can wait: with no marker, nobody else may play there.
reason-takes_marker_off = It takes the marker off, so nobody else can change that train.
reason-uses_marked =
    { $you ->
        [yes] It uses your train before that loses its marker.
       *[no] It uses { $name }'s train before that loses its marker.
    }
reason-keeps_owner_stuck =
    { $you ->
        [yes] It leaves you stuck on the { $number }. { $against } would change that to the { $then }, which you may have.
       *[no] It leaves { $name } stuck on the { $number }. { $against } would change that to the { $then }, which { $name } may have.
    }
reason-fewer_spares =
    { $count ->
        [0] No tile is then spare, against { $instead } after { $against }.
        [one] One tile is then spare, against { $instead } after { $against }.
       *[other] { $count } tiles are then spare, against { $instead } after { $against }.
    }
train-coach-fits =
    { $fits ->
        [0] no possible tile fits
        [one] one possible tile fits
       *[other] { $fits } possible tiles fit
    }
reason-guards = { train-coach-nearly-out }, it is safer: { train-coach-fits }, against { $instead } after { $against }.
reason-fewer_fits = It is harder for { train-coach-player } to follow: { train-coach-fits }, against { $instead } after { $against }.
reason-sheds_blank = It sheds the 0-0, which adds { $cost } points if it is left in hand.
reason-sheds_blank_in_time = { train-coach-nearly-out }, it is time to shed the 0-0, which adds { $cost } points if it is left in hand.

## Doubles. $draws is 1 where the double's player must first draw.

reason-double_and_cover = { $tile } covers the double, so two tiles go in one turn.
reason-double_and_another = The double earns a play, so { $tile } goes too, on another train.
reason-dead_double = No tile is left to cover the double { $number }, so it binds nobody, and { $tile } can follow.
reason-would_draw = Nothing in hand can follow { $against }: it would cost a draw, and maybe a marker.
reason-would_pass = Nothing in hand can follow { $against }: it would cost a pass and a marker.
reason-covers_double = It covers the double { $number }, which would hold up every train after { $against }.
train-coach-left-open =
    { $draws ->
        [0] the double { $number } stays open
       *[other] the double { $number } stays open unless the draw covers it
    }
reason-double_only_ours = Only this hand can cover the double { $number }, so nobody else can play until it does.
reason-double_lacked =
    { $you ->
        [yes] You are known to have no { $number }, and { train-coach-left-open }, holding up every train.
       *[no] { $name } is known to have no { $number }, and { train-coach-left-open }, holding up every train.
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
