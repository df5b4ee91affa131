### A tournament, as its players and the room see it.

## The page

night-back = Clubs and classes
night-menu = Menu
night-preferences = Language and sound
night-tabs = Lists
night-tab-tables = Tables
night-tab-standings = Standings
night-tab-people = People
night-tab-season = Season
night-format-swiss = Swiss
night-format-round-robin = Round robin
night-format-rotation = Rotation
night-real-tiles = Real tiles
night-duplicate = Duplicate
night-timed = { $count } minutes a round
night-evening = Evening { $number }
night-round = Round { $number }
night-round-of = Round { $number } of { $last }
night-players-in =
    { $count ->
        [0] Nobody is in yet
        [one] { $count } player is in
       *[other] { $count } players are in
    }
night-pairs-in =
    { $count ->
        [0] No pair is in yet
        [one] { $count } pair is in
       *[other] { $count } pairs are in
    }
night-partner-of = the partner of { $name }
night-bot = Bot
night-more-names = { $count } more
night-deleted = The tournament has been deleted.
night-invite = Link, code and QR code

## Joining

night-join = Join this tournament
night-join-pair = Enter as a pair
night-join-late = Play has begun, but you can still come in.
night-partner-name = Partner's name
night-partner-help = One of you enters both names. The other phone joins next.
night-partner-optional = Or leave this empty, and give the pair's name above.
night-partner-phone = Now the phone of { $name }
night-partner-phone-help = Let them scan this, or send them the link. It works on one phone.
night-closed = Entry is closed
night-closed-help = The host can still add you.
night-claim = I am already on the list
night-claim-title = Which is you?
night-claim-help = Choose your name to ask for that place on this phone.
night-claim-question = Are you the { $name } on the list?
night-claim-taken = If so, ask for that place on this phone. If not, cancel and add an initial to your name.
night-claim-yes = That is me
night-claim-show = Show this number
night-claim-wait = The host sees it too, and can let you in.
night-claim-wait-pair = The host can let you in. So can your partner, if you had no phone before.
night-claim-ended = This phone no longer waits for that place.
night-claim-asks = A phone that shows the number { $number } asks to be { $name }.
night-claim-asks-again = A phone that shows the number { $number } asks to be { $name }, whose other phone would lose the place.
night-claim-grant = Let in
night-claim-refuse = Refuse
night-place-gone = This device no longer has a place in the tournament.
night-key-question = Use this private link here?
night-key-help = This device already plays as { $name }. If the link is for somebody else, let them open it on their own phone.
night-key-yes = Use it here
night-key-used = That private link has been used, or is no longer good.

## One's own place

night-in = You are in, { $name }
night-in-phones = Keep this page open. It goes to your table by itself when you are paired.
night-in-tiles = Your table will be shown here when you are paired.
night-in-late = You have no table in this round.
night-table = Table { $number }
night-against = Against { $rivals }.
night-with-against = With { $partner }, against { $rivals }.
night-last-table = You will get no table after this one.
night-seating = Who sits where at table { $number }
night-go-to-table = Go to your table
night-keep-score = Keep the score
night-type-result = Type the result
night-save-result = Save the result
night-highest-wins = The highest score wins. Equal scores are a tie.
night-lowest-wins = The lowest score wins. Equal scores are a tie.
night-reported-already = Somebody at your table has just reported other scores. Correct them if they are wrong.
night-correct-report = Correct this result
night-see-match = See the match
night-you-won = You won
night-you-tied = You tied
night-you-lost = You lost this one
night-you-forfeit = Lost by forfeit
night-partner-absent = Your partner did not come
night-bye = You have a bye
night-bye-wins = It counts as a win.
night-wait-tables = The next round can start when every table has finished.
night-wait-last = The final standings come when every table has finished.
night-wait-host = The round is over. Waiting for the host.
night-your-place = Your place: { $place } of { $count }
night-you-won-all = You won the tournament
night-you-share = You share first place
night-withdrawn = The host has withdrawn you
night-withdrawn-help = Your results stay. Ask the host if you want to play again.
night-left = Are you playing?
night-stopped = You have stopped playing
night-left-help = You will not be paired until you say that you are here.
night-here = I am here
night-change-name = Change your name
night-rename = Rename
night-other-phone = Play on another device
night-other-phone-help = Open this link there. Keep it to yourself: whoever has it can play as you.
night-leave = Stop playing
night-leave-question = Stop playing?
night-leave-help = You will get no more tables. Your results stay, a match in play goes on, and you can come back.
night-leave-pair-help = You and your partner will get no more tables. Your results stay, a match in play goes on, and you can come back.
night-forget = Take off my list
night-forget-question = Take this tournament off your list?
night-forget-help = Your results stay in its standings. To play again, you will have to ask the host for your place.

## Tables

night-which-round = Round
night-watch = Watch
night-view = View
night-done = Finished
night-forfeited = Forfeited
night-no-result = No result yet
night-not-started = Not started
night-abandoned = Abandoned
night-hand = Hand { $number }
night-not-seated = Waiting for { $names }.
night-absent = absent
night-present = present
night-winner = (won)
night-byes = Bye: { $names }.

## Standings and people

night-place = Place
night-record = Won { $wins }, lost { $losses }
night-record-ties = tied { $count }
night-record-byes =
    { $count ->
        [one] { $count } bye
       *[other] { $count } byes
    }
night-behind = Behind on { $figure }: { $own } against { $theirs }
night-ranked-by = Ranked by { $figures }
night-tie-rule = How places are decided
night-tie-rule-help = By the first of these that differs. Those who are level in all of them share a place.
night-no-standings = There is no result yet.
night-csv = Download the standings (CSV)
night-status-left = not here
night-status-withdrawn = withdrawn
night-no-phone = needs a phone
night-over = The evening is over
night-won-by = First place: { $name }
night-shared-by = { $names } share first place
night-ladder = The season's ladder
night-ladder-help = A rating from the matches of every evening. Beating a stronger player earns more.
night-ladder-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
night-ladder-evenings =
    { $count ->
        [one] { $count } evening
       *[other] { $count } evenings
    }

## The projector

night-projector = Projector
night-projector-open = Open the projector's page
night-projector-help = A page for a big screen, which follows the evening by itself. Open it here, or open its link on the computer at the projector.
night-find-table = Find your table
night-bye-short = bye
night-results = Results
night-code = Join with the code
night-to-page = The tournament's page
night-full-screen = Full screen
