### The coach's words for games that match ends.
### The move may be anybody's, so no reason speaks to its player. $against is the move that the best is
### compared with. $chance and $instead are percentages wherever a % follows.

## The counting aid

ends-aid-lacks = { $name } has no { $numbers }.

## Luck

review-luck-draw = { $sides }: luck of the last draw { $points }.

## Reasons

# The player that a reason names, who may be the reader.
ends-coach-player =
    { $you ->
        [yes] you
       *[no] { $name }
    }
ends-coach-wanted =
    { $sought ->
        [one] Look for { $wanted }, one of the { $unseen } unseen tiles
       *[other] Look for { $wanted }, { $sought } of the { $unseen } unseen
    }
reason-draws_on = The { $drawn } just drawn is not enough.
reason-stops_drawing =
    { $use ->
        [played] Enough drawing: the { $drawn } gives a good play.
        [kept] Enough drawing: the { $drawn } backs up this play.
       *[none] Enough drawing.
    }
reason-goes_out = It is the last tile: going out wins the hand.
reason-out_too_cheap =
    { $count ->
        [one] Going out now would score just one tile, and there are still { $drawable } to draw that an opponent might be made to take.
       *[other] Going out now would score just { $count } tiles, and there are still { $drawable } to draw that an opponent might be made to take.
    }
reason-avoids_block = { $against } would close the line for good, with the pips in hand at { $pips }.
reason-draws_for_lock = { ends-coach-wanted }, to lock the line: to leave ends that only this hand can follow.
reason-draws_to_guard = { ends-coach-wanted }, for a safer play: after { $against }, { $risk } of the unseen would let { ends-coach-player } go out.
reason-draws_to_squeeze =
    { $open ->
        [one] { ends-coach-wanted }, to leave the { $numbers } at both ends, which { ends-coach-player } probably cannot follow.
       *[other] { ends-coach-wanted }, to leave { $numbers } at the ends, which { ends-coach-player } probably cannot follow.
    }
reason-draws_for_an_end = { ends-coach-wanted }, to own the { $number }: it could then be left open with nobody else able to play on it.
# No longer given.
reason-drains_boneyard = It takes the last tile that can be drawn, so { ends-coach-player } cannot draw a way out when stuck.
reason-draws_not_to_cede = { ends-coach-wanted }, to be ready for the { $number }: { $against } would leave it open with none in hand.
reason-draws_for_control = { ends-coach-wanted }, to control the { $number }: the hand would then hold { $then } of the { $left } tiles left with it.
reason-draws_for_a_gap =
    { $held ->
        [0] { ends-coach-wanted }: the hand has no { $number }, so it could be shut out on that number.
       *[other] { ends-coach-wanted }: the hand has only one { $number }, too few to keep following that number.
    }
reason-draws_not_to_stick = { ends-coach-wanted }, as a follow-up: { $against } now would leave nothing in hand for either end.
reason-draws_for_choice = { ends-coach-wanted }, for a second tile to choose from: now only { $tile } can be played.
reason-no_time_to_draw =
    { $count ->
        [one] With { ends-coach-player } down to one tile, the hand may end before a drawn tile can be played.
       *[other] With { ends-coach-player } down to { $count } tiles, the hand may end before a drawn tile can be played.
    }
reason-no_need_to_draw = The hand needs no more: it keeps { $count } tiles against { $theirs } for { ends-coach-player }, and can follow any answer.
reason-hard_to_follow =
    { $count ->
        [one] It is already hard to follow: only one of the { $unseen } unseen tiles fits after it.
       *[other] It is already hard to follow: only { $count } of the { $unseen } unseen tiles fit after it.
    }
reason-ahead_in_race =
    { $count ->
        [one] It gets down to the last tile, against { $theirs } for { ends-coach-player }: going out is in reach, and a draw would delay it.
       *[other] It gets down to { $count } tiles, against { $theirs } for { ends-coach-player }: going out is in reach, and a draw would delay it.
    }
reason-nothing_to_draw_for = There is nothing to draw for: no one tile would bring a lock, or sole use of an end. Playing sheds { $tile }, and a draw adds about { $pips } pips.
reason-forces_draws =
    { $count ->
        [one] No unseen tile fits after it, so { ends-coach-player } must take the last tile that can be drawn.
       *[other] No unseen tile fits after it, so { ends-coach-player } must take all { $count } tiles that can be drawn.
    }
reason-blocks = It blocks the hand with the pips held at { $pips }, while { ends-coach-player } would hold about { $usual }, going by the unseen tiles.
reason-shuts_out = Nobody else can match the ends that it leaves, so the turn comes straight back.
ends-coach-open =
    { $open ->
        [one] It leaves the { $numbers } at both ends
       *[other] It leaves { $numbers } at the ends
    }
ends-coach-stuck =
    { $drawable ->
        [0] pass
       *[other] draw
    }
ends-coach-clue =
    { $clue ->
        [drew] having drawn there before
        [single] as only one unseen tile fits
        [few] as only { $count } unseen tiles fit
       *[play] going by the play so far
    }
reason-probably_stuck = { ends-coach-open }, where { ends-coach-player } will probably have to { ends-coach-stuck }, { ends-coach-clue }.
reason-sets_up_lock =
    { $replies ->
        [one] It sets up a lock: only one tile can answer it, and then { $tile } leaves ends that only this hand can follow.
       *[other] It sets up a lock: after { $count } of the { $replies } tiles that can answer it, a play such as { $tile } leaves ends that only this hand can follow.
    }
reason-longer_run = It keeps the lock longer: { $count } tiles can go in a row before anybody else can play, against { $instead } with { $against }.
reason-would_be_stranded = After { $against }, { ends-coach-player } could answer with { $wanted } and leave this hand nothing to play, so that it must { ends-coach-stuck }.
reason-forces_pass =
    { $count ->
        [one] It leaves only the { $numbers } open. Having passed on that number before, { ends-coach-player } must pass again.
       *[other] It leaves { $numbers } at the ends. Having passed on each before, { ends-coach-player } must pass again.
    }
reason-must_pass = No tile that { ends-coach-player } may still hold fits after it, so { ends-coach-player } must pass.
reason-must_draw = No tile that { ends-coach-player } may still hold fits after it, so { ends-coach-player } must draw.
reason-last_fits_both = The last tile, { $tile }, then fits every end, so one play cannot shut it out.
reason-last_fits = The last tile, { $tile }, then fits an end. After { $against } it would not.
reason-keeps_passed = It leaves the { $number } open and keeps that number in hand, and { ends-coach-player } passed on it.
reason-leaves_passed = It leaves the { $number } open, and { ends-coach-player } passed on that number.
reason-spares_partner = It spares a partner: { $against } would leave the { $number } open, and { ends-coach-player } passed on that number.
reason-partners_number = It leaves the { $number } open for a partner: { ends-coach-player } played { $count } tiles with it.
reason-owns_end =
    { $count ->
        [one] It leaves the { $number } open, and the last tile with it is in hand: nobody else can play there.
        [2] It leaves the { $number } open, and both tiles left with it are in hand: nobody else can play there.
       *[other] It leaves the { $number } open, and all { $count } tiles left with it are in hand: nobody else can play there.
    }
reason-controls = It leaves the { $number } open, and { $held } of the { $left } tiles left with that number are in hand.
reason-guards_last_tile = With { ends-coach-player } on a last tile, it cuts the unseen tiles that fit to { $count }, from { $instead } after { $against }.
reason-sheds_in_time =
    { $count ->
        [one] With { ends-coach-player } down to one tile, weight matters: it sheds { $more } more pips than { $against }.
       *[other] With { ends-coach-player } down to { $count } tiles, weight matters: it sheds { $more } more pips than { $against }.
    }
reason-keeps_answer =
    { $count ->
        [one] It leaves ends that one tile in hand fits. After { $against }, none would.
       *[other] It leaves ends that { $count } tiles in hand fit. After { $against }, none would.
    }
reason-sheds_double =
    { $left ->
        [0] It sheds the double while it can: no other tile could open the { $number } for it again.
        [one] It sheds the double while it can: only one other tile could open the { $number } for it again.
       *[other] It sheds the double while the { $number } is open. Later it could be stranded, waiting for one of { $left } tiles to bring that number back.
    }
reason-leaves_drawn = It leaves the { $number } open. It was open when { ends-coach-player } last drew, so { ends-coach-player } may well have none.
reason-leaves_unlikely = It leaves the { $number } open, where { $against } leaves the { $other }. The chance that { ends-coach-player } can follow is about { $chance }% on the { $number } and { $instead }% on the { $other }.
reason-more_answers =
    { $count ->
        [one] It leaves ends that one tile in hand fits. After { $against }, { $instead } would.
       *[other] It leaves ends that { $count } tiles in hand fit. After { $against }, { $instead } would.
    }
reason-fewer_replies =
    { $count ->
        [one] It is harder to answer: one unseen tile fits. After { $against }, { $instead } would.
       *[other] It is harder to answer: { $count } unseen tiles fit. After { $against }, { $instead } would.
    }
reason-sheds_weight =
    { $count ->
        [one] It sheds one more pip than { $tile }, and pips left in hand count at the end.
       *[other] It sheds { $count } more pips than { $tile }, and pips left in hand count at the end.
    }
reason-keeps_number =
    { $count ->
        [one] It keeps the hand varied: playing { $tile } would use its last tile with the { $numbers }.
       *[other] It keeps the hand varied: playing { $tile } would use its last tile with each of { $numbers }.
    }
