### The score pad.

## Starting

pad-title = Score pad
pad-pitch = Keeps the score while you play with real tiles.
pad-start = Start scoring
pad-order = Type the names in the order of play.
pad-sides = In the order of play: { $one } against { $other }.
pad-same-name = Two players are called { $name }. Add an initial to tell them apart.
pad-kept = The match that you were scoring stays under { pad-all }.
pad-rules-help = A change of rules scores every hand again.
pad-names-and-rules = Names and rules
pad-new = New match
pad-again = Play again
pad-menu = Menu
pad-back = Back
pad-save = Save
pad-done = Done

## The scores

pad-totals = Totals
pad-hand-to = Hand { $number }, playing to { $target }
pad-hand-of = Hand { $number } of { $hands }
pad-deal = { $tiles } tiles each
pad-lowest-wins = lowest total wins
pad-lead-starts = { $name } starts
pad-lead-opens = { $name } opens
pad-lead-either = { $name } opens, or lets { $partner }
pad-lead-double = The highest double opens
pad-lead-unknown = The seat after the last opener opens
pad-engine = Engine: { $number }
pad-premium = Premium: { $points }
pad-hand-column = Hand
pad-table-help = Tap a hand to correct it or add one before.
pad-side-points = { $names }: { $points }.
pad-scored =
    { $count ->
        [one] { $names } scores { $total }, the pips left to { $losers }.
       *[other] { $names } score { $total }, the pips left to { $losers }.
    }

## During a hand

pad-in-play = Points scored in play
pad-offer = { $label } for { $names }
pad-points-for = Points for { $names }
pad-under-entry = { $names }: { $points } does not count, as a first score must be at least { $entry }.
pad-bonus = { $bonus }: { $points } for { $names }.
pad-bonus-withheld = { $bonus } for { $names }: no points, since a bonus cannot win the match.
pad-opened-with =
    { $double ->
        [yes] on a double
       *[no] on another
    }
pad-latest = Latest
pad-throws = { $name } throws
pad-at-risk = { $points } at risk
pad-throw-dice =
    { $count ->
        [one] Throw { $count } die
       *[other] Throw { $count } dice
    }
pad-dice = No dice?
pad-who-made-it = Who made the total?
pad-nobody-made = Nobody made it
pad-enter-throw = Score the throw
pad-stop = Stop and keep { $points }
pad-threw = { $name } threw.
pad-threw-total = { $name } threw { $total }.
pad-made-by =
    { $count ->
        [0] Nobody made it.
       *[other] { $names } made it.
    }
pad-lost = { $name } lost { $points }.
pad-stopped = { $name } stopped and kept { $points }.

## The end of a hand

pad-end-hand = End of hand { $number }
pad-go-on = Finish entering hand { $number }
pad-type-points = Type the whole hand's points instead
pad-typed-instead = These entries do not end the hand. Points that you type below are for the whole hand, and take their place.
pad-play-on = Save, and play on in this hand
pad-who-went-out = Who went out?
pad-blocked = Blocked
pad-who-blocked = Who played the last tile?
pad-who-won-block = Who won the block?
pad-tied = A tie
pad-count-pips = Count the pips
pad-block-won = { $name } won the block.
pad-block-tied = It was a tie, so nobody scores.
pad-who-opened = Who opened this hand?
pad-who-holds-blank = Who was left with 0-0?
pad-nobody = Nobody
pad-last-tile = Did the last tile earn a bonus?
pad-plain-tile = No
pad-pips-of = Pips left to { $names }
pad-pips-left =
    { $count ->
        [one] Pips left
       *[other] Pips left, together
    }
pad-hand-points = Points for this hand
pad-how-to-enter = How to enter the pips
pad-by-total = Total
pad-by-tiles = Tiles
pad-erase = Erase
pad-plus = Plus
pad-next = Next
pad-none-left = No tiles left

## What cannot be

pad-enter-first = Nothing is entered yet for { $names }.
pad-choose-first = Choose an answer first. { $question }
pad-not-a-sum = { $names }: type a whole number, or a sum such as 12+7.
pad-too-many-points = { $names }: { $total } is too many. A hand gives at most { $most } points.
pad-too-many-tiles = { $names }: at most { $most } tiles can be left, as no more were dealt.
pad-too-few-tiles = { $names }: each still has a tile, so tap at least { $count }.
pad-too-heavy = { $names }: { $total } is too many. The heaviest { $tiles } tiles have { $most } pips.
pad-above-set = { $names }: { $total } is too many. All the tiles together have { $most } pips.
pad-too-light = { $names }: { $total } is too few. Each still has a tile, and that makes at least { $least }.
pad-not-in-play = { $names }: { $tile } was not among the tiles of this hand.
pad-tile-twice = { $tile } cannot be in two hands.
pad-tile-taken = { $tile } is already entered for { $names }.
pad-blank-was-played = A chuchazo is going out with 0-0, so nobody can be left with it.

## Correcting

pad-undo = Undo
pad-undone-play = The last entry in hand { $number } was undone.
pad-undone-hand = Hand { $number } is in play again.
pad-undone-correction = The correction of hand { $number } was undone.
pad-undone-insertion = The added hand { $number } was taken out again.
pad-undone-removal = Hand { $number } is back.
pad-correct = Change
pad-correct-hand = Correct hand { $number }
pad-unsaved = These changes count once you save them.
pad-discard = Discard them
pad-unsaved-correction = Your correction of hand { $number } is not saved, so it does not count yet.
pad-unsaved-hand = The hand that you were adding before hand { $number } is not saved, so it does not count yet.
pad-resume = Open it
pad-add-hand = Add a forgotten hand before this
pad-forgotten-hand = Forgotten hand { $number }
pad-forgotten-help = Once you save it, the present hand { $number } becomes hand { $next }.
pad-reopened = Nobody has won yet, so the match goes on.
pad-plays =
    { $count ->
        [one] { $count } entry made during the hand
       *[other] { $count } entries made during the hand
    }
pad-add-play = Add an entry
pad-change-play = Change this entry
pad-insert = Add before it, and keep it
pad-remove-play = Remove this entry
pad-later-plays =
    { $count ->
        [one] One more entry came after the end. It is kept, but does not count.
       *[other] { $count } more entries came after the end. They are kept, but do not count.
    }
pad-remove = Remove
pad-remove-hand = Remove hand { $number }
pad-remove-question = Remove hand { $number }?
pad-remove-help = Any later hands move up. Undo brings it back.
pad-fault = Hand { $number } cannot be scored as it stands. { $cause }
pad-incomplete = The rules need to know more about how it ended.
pad-needs-correcting = Needs correcting
pad-not-counted-yet = Not counted yet
pad-after-the-end = Not counted: the match was over
pad-waits-help = This hand is kept, and counts again once hand { $number } is corrected.
pad-after-the-end-help = The match was over before this hand. It is kept, and counts again if a correction reopens the match.

## Keeping

pad-all = All pads
pad-none = There are no pads on this device.
pad-delete = Delete: { $what }
pad-delete-question = Delete this pad?
pad-delete-unsent = Its result has not reached the tournament yet.
pad-unreadable = A pad that is damaged, or from a later version of Bonepile.
pad-not-saved = This browser's storage is full or blocked. The pad works, but a reload or closing the page will lose your latest entries.
pad-changed-elsewhere = Another tab changed this pad, so that was not entered. This is how it stands now.

## In a tournament

pad-table-title = { $title }: round { $round }, table { $number }
pad-no-such-table = this tournament has no such table in that round
pad-table-is-online = this tournament is played on screen, and its tables report by themselves
pad-not-your-table = only the host and the players at that table can report its result
pad-table-gone = The tournament no longer has this table, so its result cannot be reported.
pad-seating = Order of play: { $names }.
pad-time-left = { $time } left
pad-bell = Time is up. Finish any hand in play, then report the score.
pad-report = Report the result
pad-report-now = Report the score as it stands
pad-report-question = Report this result?
pad-report-yes = Report
pad-report-replaces = It replaces { $scores }.
pad-report-waiting = Not sent yet: { $scores }. It is kept, and goes as soon as the server can be reached. Leave this page open, or open the pad again later.
pad-report-known = The tournament has: { $scores }.
pad-reported-otherwise = Another result was reported first. Check with the others, and report again to replace it.
pad-type-result = Type the final scores
pad-to-tournament = Back to the tournament
