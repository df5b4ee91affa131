### The pages around a table.

## Setting up a table

setup-game = Game
setup-usual-rules = Usual rules
setup-own-rules = With your own changes to its rules.
setup-bad-number = { $field }: type a whole number from { $least } to { $most }.
setup-presets = Ready-made games
setup-seats = Who sits where
setup-rules = Rules
setup-seat = Seat { $letter }
setup-name-of = Name at seat { $letter }
setup-person = Person here
setup-friend = A friend
setup-bot = Bot { $level }
setup-custom-bot = { $name } · custom bot
setup-custom-bot-help = This server's own. Not rated
setup-clock = Turn clock
setup-clock-help = For a whole turn. When time runs out, the computer finishes that turn.
setup-coach = Hints for everyone
setup-coach-help = Lets every player ask the coach during play.
setup-start = Start the match
setup-invite = Get a link to share
seating-alone = Just me
seating-four = Four people
seating-partners = Two of us, as partners
seating-rivals = Two of us, as opponents
against = against
name = Name
your-name = Your name
usual = Usual
usual-is = { $value } (usual)

## Waiting for friends

lobby-title = A table for { $game }
lobby-sit = Take a seat
lobby-waiting =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
lobby-free = Free seat
lobby-reserved = Kept for { $name }
lobby-you = you
lobby-here = connected
lobby-swap = Swap seats { $letter } and { $other }
lobby-host-away = The host is away. You can wait, or let the computer take the seats that are left.
lobby-fewer-came = Nobody else coming? The computer can take the seats that are left.
lobby-start-with-bots = Start with the computer
lobby-full = Every seat is taken
lobby-twosome = Only two of you? The computer can take the other seats.
lobby-host-starts = Waiting for { $name } to start
lobby-partners = Partners: { $one }, against { $other }.
lobby-unseat = Free the seat of { $name }
lobby-unseat-help = Anyone with the link or the code can then take it.
lobby-unseat-yes = Free the seat
lobby-unseated = You no longer have a seat at this table.
lobby-now-host = You are the host now, and can arrange the seats.
lobby-called-off = That table was closed before play began.
link = Link
code = Code
code-help = Of a table, a tournament or a class. The host sees it beside the link.
join = Join
qr-code = QR code of the link
copy-link = Copy link
share = Share
copied = The link is copied.
copy-by-hand = The text is selected: copy it from there.
not-shared = Only this computer can open this link. To let other devices on your network in, start Bonepile with

## My games

delete = Delete
delete-question = Delete this match?
delete-help = It cannot be brought back.
delete-help-shared = It goes from your list. The other players keep it.
delete-help-moved = It goes from this device. Your other device keeps it, and your seat.
delete-help-rating = Your rating stays as it is.
games-none = Nothing here yet. Every match you play is kept, move by move.
games-unfinished = Unfinished
games-finished = Finished
games-opened = Opened from files
games-open = Open a .bones file
games-no-hand = That record has no hand in it, so there is nothing to show.
games-record = Wins by opponent
games-against = Against
games-played = Played
games-won = Won
games-shared = Shared
