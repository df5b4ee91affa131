### Making a tournament, and running it.

## The form

host-new = New tournament
host-usual-name = Club night
host-format = Who plays whom
host-format-swiss = Winners meet winners, and nobody is knocked out. A few rounds rank a room of any size.
host-format-round-robin = Everyone meets everyone once. For a small group: six need five rounds.
host-format-rotation = Come alone. Tables and partners change every round, and each person has their own score.
host-tiles = What you play with
host-phones = Phones
host-phones-help = Each phone goes to its table, and results count by themselves.
host-real-tiles-help = Each table reports from the score pad, or you type its result. Nobody else needs a phone.
host-match = Each match
host-seating = At each table
host-seating-pairs = Two against two
host-seating-players = { $count } players
host-house-rules = House rules
host-evening = The evening
host-rounds = Rounds to play
host-rounds-open = Until I finish
host-rounds-help = You can finish early, or add a round at the end.
host-minutes = Time for a round
host-no-limit = No limit
host-minutes-count = { $count } minutes
host-minutes-help = When time is up, the hand is finished and the leader wins.
host-minutes-later = For the rounds that have not started.
host-duplicate-help = Every table of a round gets the same deals, so luck counts a little less.
host-byes = Odd one out
host-byes-win = A bye, as a win
host-byes-help = When the tables do not come out even, somebody rests, or bots fill the spare seats.
host-open = Anyone can join
host-open-help = Turn it off, and only you can add people.
host-fixed = The game, its rules and the format stay as they are until the next evening.
host-create = Create the tournament
host-settings = Tournament settings
host-save = Save

## The next step

host-too-few = Pass on the link or the code. A round can start once two are in.
host-too-few-tiles = Pass on the link or the code, or add the names yourself. A round can start once there are enough for a table.
host-phoneless = No phone yet: { $names }. Choose a name under People to hand the place over.
host-start = Start round { $number }
host-tables-open =
    { $count ->
        [one] { $count } table to finish
       *[other] { $count } tables to finish
    }
host-tables-left =
    { $count ->
        [one] No result yet from table { $tables }.
       *[other] No result yet from tables { $tables }.
    }
host-round-done = Every result is in
host-result-missing = A result is missing
host-no-result = Table { $number } of round { $round } has no result.
host-results-help = Players can report from their phones, or you can type each result under Tables.
host-broken =
    { $count ->
        [one] Table { $tables } was abandoned, and needs a result from you.
       *[other] Tables { $tables } were abandoned, and need results from you.
    }
host-late = No table in this round: { $names }.
host-seat-late = Seat the latecomers
host-seat-late-question = Seat them in this round?
host-seat-late-byes = Whoever has a bye is paired with them, and loses the bye on getting a table: { $names }.
host-seat-late-bots = Bots fill any spare seats.
host-add-time = Add { $count } minutes
host-ring = Call time
host-ring-question = Call time now?
host-ring-help = Each table finishes its hand, and the leader wins.
host-undo-short = Undo the round
host-undo = Undo round { $number }
host-undo-question = Undo round { $number }?
host-undo-help = Its tables are taken away. You can then change who is in, and pair it again.
host-finish = Finish the evening
host-finish-question = Finish the evening?
host-finish-help = The standings become final, and the winners are shown. You can still reopen it.
host-reopen = Reopen, to play on
host-next-evening = Start the next evening
host-evening-help = The link, the code and the people stay, and the standings start afresh. This evening is kept under Season.
host-evening-arriving = Count people in as they arrive
host-evening-arriving-help = Each says “I am here” on their phone, or you admit them under People.
host-evening-present = The same people are here
host-evening-present-help = You can start round 1 at once.
host-second-device = Host on another device
host-second-device-help = Open this link there. Keep it to yourself: whoever has it can run the tournament, or delete it.
host-delete = Delete the tournament
host-delete-question = Delete { $name }?
host-delete-help = Every evening, its results and the ladder go for good, and matches in play are closed. Players keep their games.

## A table

host-result = Set the result
host-correct = Correct the result
host-no-show = Somebody missing?
host-round-changed = That round has been undone.
host-close-question = Close the match in play?
host-close-help = The players stop where they are, and your result counts.
host-close-yes = Close the match
host-replace-question = Replace the result that has just come in?
host-replace-yes = Replace it
host-clear = Clear the result
host-clear-question = Clear this result?
host-clear-help = What was typed or reported for this table no longer counts.
host-clear-replays = Its players get a new match.
host-play-again = Play the match again
host-bots = Let a bot play
host-bots-help = It plays for that person until they come, and the result is theirs.
host-seat-bot = A bot plays for { $name }
host-has-come = { $name } has just sat down.
host-forfeit-title = Forfeit
host-forfeit-help = Mark who did not come. They lose without playing.
host-forfeit = Forfeit the match
host-forfeit-nobody = First mark who did not come.

## People

host-play-too = Play too
host-add = Add
host-add-name = Add a name
host-add-partner = Partner
host-added = { $name } is in.
host-not-added = { $name } was not added.
host-readmit = Admit for the next round
host-withdraw = Withdraw
host-withdraw-question = Withdraw { $name }?
host-withdraw-help = They get no more tables until you admit them again. Their results stay, and a match in play goes on.
host-remove = Remove from the list
host-remove-question = Remove { $name }?
host-remove-help = For a name that was entered by mistake. Its phone loses the place.
host-hand-over = A phone for { $name }
host-hand-over-help = Let { $name } scan this, or send them the link. It works on one phone.
host-new-phone = To change phones, they open the tournament on the new one and choose “{ $button }”. You then let it in.
