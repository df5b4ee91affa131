### The terminal. Commands, flags and moves are never translated.

## A match and its rules

rule-set = { $game } for { $players }, double-{ $set } set, { $tiles } tiles each, { $length }
count-hands =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
to-target =
    { $count ->
        [one] to { $count } point
       *[other] to { $count } points
    }
no-tiles = no tiles
scores = Score: { $scores }
replay-hand = Hand { $number }
replay-hand-in-play = Hand { $number }, unfinished
replay-forfeit = Forfeited: { $reason }
replay-unfinished = Unfinished, { $verdict }. { $score }

## Playing

play-welcome = Type "help" at any prompt.
play-ask = { $name }, { $task }
play-or-enter = (or just Enter)
play-type-a-move = Type a move or its number.
play-hand-over = Pass the keyboard to { $name }, then press Enter
play-next-hand = Press Enter for the next hand
play-result = Result of hand { $number }
play-hint = Hint: { $move }. { $reason }
play-planned = Planned
play-kept = For later turns
play-spare = Spare
play-nothing-played = Nothing in that line was played.
play-no-hint = The coach has nothing to say here.
play-first-hint = The first hint may take some seconds.
play-thinking = { $name } is thinking...
play-expert-warming = The computer is getting ready, which it does once. Its first move may take a while.
play-saved = Saved. To go on:
play-not-saved = { $reason }. Play goes on, and the next move will try again.
play-record-at = The record is in { $path }
error-refused-turn-over = { $move } ends your turn, so no move can follow it
error-refused-move-number = there is no move number { $number }: the last is { $last }

## What can be typed at a prompt. Each typed-WORD is one word, with no capital; the English always works.

typed-number-help = the move with that number
# These two are for a game that has no GAME-typed-example and GAME-typed-moves.
typed-example = words
typed-moves = a move as the list spells it
typed-enter-help = the only move, when there is just one
typed-hint = hint
typed-hint-help = the coach's move, and why
typed-plan = plan
typed-table = table
typed-table-help = show the table again
typed-log = log
typed-log-help = the moves of this hand
typed-rules = rules
typed-rules-help = how the game is played
typed-quit = quit
typed-quit-help = leave; the match is saved after every move
typed-help = help
typed-help-help = show this list
# Other words that people type in a move, as WORD=MEANING. One with no meaning is skipped.
# A word listed twice has the meaning that is legal now. A refusal uses a meaning's first word.
typed-synonyms = roll=throw discard=scrap bank=stop done=stop m=mexican mine=own me=own own=own my=own train= knock=pass top=up upper=up bottom=down lower=down arm= one=1 two=2 three=3 four=4 on= the= to= at= a= and= with= += end= die= dice= tile=

## Verifying

verify-fair = Fair: { $checked }.
verify-randomness =
    { $count ->
        [0] Randomness of their own was added by no seat.
       *[other] Randomness of their own was added by { $seats }.
    }
verify-compare = Compare this commitment with the one that you saw before you sat down:

## Serving

serve-at = Bonepile is at { $url }
serve-serving = Bonepile is serving at { $url }
serve-how-to-stop = Games are saved after every move. Press Ctrl+C to stop.
serve-join-at = Others on your network can join at { $url }
serve-or-at = or perhaps at { $url }
serve-no-network = This computer is on no network, so nobody else can join yet.
error-cannot-listen = cannot listen on { $host }, port { $port }: { $cause }
serve-no-address = there is no such address
serve-port-in-use = the port is in use; choose another with --port
error-public-url = --public-url is like https://dominoes.example, not { $given }
error-trust-proxy = --trust-proxy is an address or network, not { $given }
error-discreet-seconds = BONEPILE_DISCREET_SECONDS is 0 to 60, not { $given }
error-refused-database = cannot open the database { $place }: { $cause }
error-refused-database-url = the database's URL cannot be read
error-refused-database-kind = the database is sqlite:///FILE or postgresql://..., not { $given }
error-refused-database-file = an SQLite database needs a file, as in sqlite:///games.sqlite3
error-refused-database-driver = PostgreSQL needs an extra: run pip install ".[postgres]" in the clone
error-refused-database-newer = the database was written by a newer Bonepile: upgrade to open it

## Errors of the command line

# The usage-… messages are Click's own sentences, which `cli/usage.py` recognises.
usage-try-help = Try '{ $command } --help' for help.
usage-error = Error: { $reason }
usage-no-option = No such option { $name }.
usage-likely-option = No such option { $name }. Did you mean { $likely }?
usage-likely-options = No such option { $name }. (Did you mean one of: { $likely }?)
usage-no-argument = Missing argument { $name }.
usage-no-value = Option { $name } requires an argument.
usage-spare-argument = Got unexpected extra argument ({ $given })
usage-spare-arguments = Got unexpected extra arguments ({ $given })
usage-not-integer = Invalid value for { $name }: { $given } is not a valid integer.
usage-not-in-range = Invalid value for { $name }: { $given } is not a valid integer range.
usage-out-of-range = Invalid value for { $name }: { $given } is not in the range { $least }<=x<={ $most }.
no-such-command = No such command { $name }: { $hint }
error-language = there is no language { $name }: use { $known }
error-flags-alone = --share, --port and --no-browser come with no command before or after
error-seats-too-few = --seats lists every player, as in human,expert
error-seats-count = --seats lists { $listed } players, but the match is for { $players }
error-names-too-many = --names lists more names than there are people: see --seats
error-names-alike = two people are called { $name }: give each their own name
error-save-exists = { $path } already exists: go on with it by --resume, or choose another
error-saved-none = there is no unfinished match in { $path }
error-saved-other-game = { $path } is a match of { $game }
error-saved-rules = a saved match keeps its rules: leave out --{ $flag }
error-saved-over = that match is over: { $verdict }
error-time-limit = --time-limit is a number of seconds, above 0 and up to { $most }, not { $given }
error-jobs-and-scheduler = give --jobs or --scheduler, not both: a cluster has its own workers

## Files

error-in-record = { $path }, { $reason }
error-in-file = { $path }: { $reason }
system-no-file = No such file or directory
system-denied = Permission denied
system-folder = Is a directory
system-not-folder = Not a directory
system-full = No space left on device
system-special-file = Not an ordinary file

## `bonepile export`

export-done = Saved { $path }. Hands: { $hands }. Moves: { $moves }. Seed: { $seed }.
error-export-exists = { $path } already exists: choose another name

## `bonepile analyse`

analysed-title = Advice for { $name }
