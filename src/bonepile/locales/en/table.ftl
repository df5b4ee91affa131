### The table, whatever the game.

## During play

hand = Hand { $number }
hand-of = Hand { $number } of { $hands }
hand-to = Hand { $number } · to { $target }
hand-column = Hand
this-hand = This hand
tools = Tools
menu = Menu
your-tiles = Your tiles
tile-not-playable = The { $tile } cannot be played now.
mark-playable = playable
mark-suggested = suggested
move-waits = The server cannot be reached. Your move will be sent when it is back.
points =
    { $count ->
        [one] point
       *[other] points
    }
points-short =
    { $count ->
        [one] pt
       *[other] pts
    }
both-scores = Scores
us = Us
them = Them
tiles =
    { $count ->
        [one] tile
       *[other] tiles
    }
total = Total
seconds = { $count } s
turn =
    { $you ->
        [yes] Your turn.
       *[no] { $name } to play.
    }
tab-your-turn = Your turn
hand-over = Pass the device to { $name }
hand-over-help = Everyone else, look away.
hand-over-show = I am { $name }: show my tiles
next-hand = Next hand
see-score-sheet = See the score sheet
see-result = See the result
score-sheet = Score sheet
leads =
    { $you ->
        [yes] You are in the lead
       *[no] { $name } is in the lead
    }
share-lead = { $names } share the lead
all-level = Everyone is level
in-the-lead = In the lead
lowest-wins = The lowest total wins.
penalty-column = Penalty
penalty-points =
    { $count ->
        [one] { $count } penalty point
       *[other] { $count } penalty points
    }
log = Moves of this hand
log-empty = Nobody has moved yet.
reconnecting = Reconnecting… Your match is safe.
is-away = { $name } is away. Wait, or let the computer stand in.
custom-bot-thinking = { $name } is still thinking.
still-thinking = { $name } is still thinking. It may be getting ready for its first match, or the server may be busy.
watching = You are watching.
time-ran-out = Your time ran out, so the computer finishes this turn for you.
# It may still be on screen in the next turn.
time-ran-out-earlier = Your time ran out, so the computer played for you.
seat-stand-in = Seat the computer for them
slam = Slam it down
call-slam = Slam!
slammed =
    { $you ->
        [yes] You slammed it down.
       *[no] { $name } slammed it down.
    }

## Arranging the rack

rack-arrange = Arrange
rack-done = Done
rack-sort = Sort
rack-undo = Undo
rack-earlier = Move the outlined tile to the left
rack-later = Move the outlined tile to the right
rack-help = Tap a tile to turn it. Drag it to move it.
rack-keys = Shift with Left or Right moves a tile, and F turns it.
rack-help-turn = To play a tile, press Done first.
rack-new = new
rack-drawn = just drawn
rack-moved = { $tile } is tile { $place } of { $count }.
rack-turned = Turned to { $tile }.
rack-joins = It joins up.
rack-sorted = Your tiles are sorted.
rack-undone = Your tiles are back as they were.
rack-finished = You have finished arranging.

## The menu

show-numerals = Show numerals
show-pips = Show pips
watchers =
    { $count ->
        [one] { $count } person is watching.
       *[other] { $count } people are watching.
    }
invite-to-watch = Invite someone to watch
move-seat = Move to another device
move-seat-help = Open this on your other device. Keep it to yourself: whoever has it sees your tiles.
leave = Leave the table
leave-question = Leave this table?
leave-help = The computer plays on for you, and the others can finish.
leave-help-last = Nobody else is still playing, so the match ends here, with no winner.
leave-here-only = Leave on this device only
leave-here-only-help = Your seat is on another device too, and you can play on there.
leave-everywhere = Leave the match
leave-everywhere-help = Or leave on every device. { $help }
you-left = You left this table, so the computer plays for you.
come-back = Take my seat back
rename = Change my name
rename-save = Save
end-match = End the match
end-match-question = End this match?
end-match-help = It cannot be played on. To take a break, just close the page: every move is saved.
resign = Resign
resign-question = Resign this match?
resign-help = The match ends here, and you lose it.
resign-help-others = You come last. The computer plays your tiles, so that the others can finish.
resign-help-partner = Your partner can play on, with the computer in your seat. You cannot come back.
resign-help-break = To take a break instead, just close the page: every move is saved.
you-resigned = You resigned, so the computer plays your tiles.
seat-resigned = resigned
react = Say something
reaction-good-luck = Good luck!
reaction-well-played = Well played!
reaction-thanks = Thanks!
reaction-oops = Oops!
reaction-wow = Wow!
reaction-hurry = Still there?

## The result

abandoned = Ended early
unfinished = Unfinished
rematch = Rematch
rematch-join = Join the rematch
rematch-watch = Watch the rematch
rematch-seat-given = The rematch has no seat left for you. You can watch.
replay = Replay
download = Download
resigned-yourself = You resigned
resigned =
    { $count ->
        [one] { $names } resigned.
       *[other] { $names } resigned.
    }

## The rating

rating-yours = Your rating
rating-provisional = Your rating so far
rating-same = no change
rating-spoken =
    { $provisional ->
        [yes] Your provisional rating is { $rating }, a change of { $change }.
       *[no] Your rating is { $rating }, a change of { $change }.
    }
rated-now =
    { $hints ->
        [yes] This match counts for your rating, unless somebody takes a hint or the coach's plan.
       *[no] This match counts for your rating.
    }
rated-not-now = Your rating is not at stake in this match.
rated-as-loss = It counts as a loss for your rating.
rated-resigned = Resigning counts as a loss.
rated-left = Leaving counts as a loss for your rating.
rated-absent = The computer played the match out for you, which counts as a loss.
rated-idle = You did not move for a week, which counts as a loss.
rated-walkover = The other side gave up, which counts as a win for your rating.
rated-hints = With the coach's help, this match does not count for your rating.
rated-shared = A match on a shared device is not rated.
rated-random = A match with the Random bot is not rated.
rated-custom = A match with a custom bot is not rated.
bot-fault-crashed = { $name } stopped working.
bot-fault-slow = { $name } took too long to move.
bot-fault-illegal = { $name } did not answer with a legal move.
bot-fault-missing = { $name } is no longer on this server.
bot-replaced = The { $level } bot plays its seat for the rest of the match.
bot-was-replaced = The { $level } bot took over its seat.
rated-unfinished = Nobody finished this match, so it is not rated.
rated-two_seats = You had two seats, so this match is not rated.
rated-no_player = This match is not rated: you had no player profile when you sat down.
suggest-up = You have the measure of { $level }. Ready for the next level?
suggest-down = { $level } is a tough opponent. One level down may be more fun for now.
play-level = Play { $level }

## The replay

study-move = Move
study-dealt = The tiles are dealt.
study-back = Previous move
study-forward = Next move
study-last-hand = Previous hand
study-next-hand = Next hand
study-as = Seat
study-open-all = All hands
study-see-sum = See how this hand was scored

## The fairness check

fair-title = Was it fair?
fair-checking = Checking the deals…
fair-passed = Fair: checked by this browser
fair-failed = The fairness check failed
fair-saw = Before anyone sat down, the server sealed a secret. This browser saw the seal:
fair-did-not-see = Before anyone sat down, the server sealed a secret. This browser did not see the seal before the deal, so compare it with one that did:
fair-mixed = This browser then added randomness of its own, and found it at its seat in the record.
fair-did-not-mix = Each player's browser could then add randomness of its own. This one added none.
fair-revealed = At the end the secret was revealed, and it fits the seal:
fair-recomputed = From these, this browser worked out all { $tiles } tiles dealt or drawn. Every one is as it was played.
fair-recomputed-dice = From these, this browser worked out all { $tiles } tiles and { $dice } dice. Every one is as it was played.
fair-limits = This proves that the luck was not chosen. It cannot prove that whoever runs the server did not look at the tiles.
fair-not-yet = Fairness: not checked until the round is over
fair-not-yet-seal = Before anyone sat down, the server sealed one secret for all the tables of this round. Every table should show this same seal:
fair-not-yet-why = The secret would give the deals away, so it is revealed when the round is over. Then this browser checks every tile and die.
fair-passed-duplicate = Deals checked by this browser
fair-shared-secret = Every table of the round is to get the same deals, so no browser added randomness of its own.
fair-limits-duplicate = This proves that the luck was fixed before play, and that any table with the same seal had the same deals. It cannot prove that the server drew its secret at random, or that whoever runs it did not look at the tiles.
fair-fault-no-proof = The record carries no proof.
fair-fault-commitment = The seal in the record is not the one that this browser saw before the match.
fair-fault-secret = The revealed secret does not fit the seal.
fair-fault-entropy = The randomness that this browser added was not used for its seat.
fair-fault-bot-entropy = The server added randomness of its own, so it could pick the deal.
fair-fault-chance = A tile or a die is not the one that the secret gives.

## A table of a tournament or class

hosted-place = Round { $round } · Table { $table }
hosted-time-left = { $time } left
hosted-last-hand = Last hand
hosted-stops-in = ends in { $time }
hosted-bell = Time is up: hand { $number } is the last.
hosted-bell-clock = Each turn now has { $count } seconds.
hosted-more-time = The round has more time, so this need not be the last hand.
hosted-duplicate = Same deals at every table
hosted-waiting = Waiting for { $names }
hosted-starts-tournament = Play starts by itself when everyone is here. If somebody does not come, tell the host.
hosted-starts-class = The game starts by itself in a moment.
hosted-here = here
hosted-not-here = not here yet
hosted-did-not-come = did not come
hosted-stand-in = the computer stands in
hosted-replaced = The computer is playing for you.
hosted-is-away = { $name } is away for a moment.
hosted-ended-bell = Time was up, so hand { $number } was the last.
hosted-ended-time = Time ran out in mid-hand, so the scores stand as they were.
hosted-ended-unplayed = Time ran out before everyone came.
hosted-ended-closed =
    { $byTeacher ->
        [yes] The teacher closed this table.
       *[no] The host closed this table.
    }
hosted-ended-idle = Nobody played here for a week, so the table was closed.
hosted-gone = That table has been taken away.
hosted-back-tournament = Back to the tournament
hosted-back-class = Back to the class
hosted-final-standings = See the final standings
hosted-go-on = Round { $round }: go to table { $table }
hosted-to-table = Go to the table
hosted-sealed-title = Not open yet
hosted-sealed = Other tables are playing the same deals. The review, replay and record open when the round is over.
hosted-sealed-watching = Every table plays the same deals, so only the scores are shown until the round is over.
hosted-delete-help = It is taken off your list. Its result stays in the tournament.
hosted-locked-tournament = Set by the host, at this table
hosted-locked-class = Set by your teacher
hosted-setting-hints = Hints
hosted-setting-reactions = Reactions
hosted-setting-sums = Add up the dice

## Refusals at a table of a tournament or class

error-forbidden-hosted = this table is part of a round, and only its host can change that
error-forbidden-hosted-leave = this table is part of a round: play it out, or resign
error-forbidden-class = in a class, that is for the teacher to decide
error-forbidden-sealed = other tables may still play these deals, so they are kept hidden until the round is over
error-table_full-kept = these seats are kept for other people
error-refused-bots-seat = that seat is a computer player's
