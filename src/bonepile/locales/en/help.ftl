### What --help shows: help-COMMAND, and help-COMMAND-FLAG or else help-FLAG.
### Each may use $games, $levels, $languages and $port. Flags and their values are never translated.

help-usage = Usage:
help-heading-arguments = Positional arguments
help-heading-options = Options
help-heading-commands = Commands

## Flags of several commands

help-help = Show this help, and do nothing else.
help-language = The language to use: { $languages }. Default: that of your locale.
help-game = { $games }
help-file = A .bones record.
help-json = Print JSON.
help-seed = The same seed gives the same luck.
help-jobs = Processes to use. Default: one a core.
help-scheduler = Run on the Dask cluster of this scheduler.
help-time-limit = For one decision of your own bot.
help-bot = Offer your own bot as an opponent, as in "Ada=cmd:node bot.js" or Ada=mybot:Class. Repeat it for more.
help-database = sqlite:///FILE or postgresql://...; by default SQLite in the data folder.
help-public-url = The address that players reach it by.

## The commands

help-bonepile = Dominoes. With no command, opens the table in your browser.
help-bonepile-share = Let others on your network join, too.
help-bonepile-port = { $port }, or the next free port.
help-bonepile-no-browser = Only print the address.
help-bonepile-version = Only print the version.

help-serve = Host tables for others.
help-serve-host = The address to listen on; 0.0.0.0 is all of them.
help-serve-port = 0 takes any free port.
help-serve-trust-proxy = Believe X-Forwarded headers from this address or network.
help-serve-members = Let in only those who have opened the invitation link.
help-serve-no-limits = Lift the limits on rates, for a load test.

help-play = Play a match in the terminal.
help-play-seats = Who sits where, such as human,club,human. The computer's level is { $levels }. Your own bot is module:Class or cmd:PROGRAM. Default: you, and club in every other seat.
help-play-names = The people's names, such as Ada,Bo.
help-play-save = Save here, not in the data folder.
help-play-resume = Go on with a saved match; "last" is the latest unfinished one.

help-rules = Explain a game and its options.

help-replay = Check a record and show how each hand was scored.
help-replay-moves = Also list every move.

help-review = Grade a record's decisions, and tell skill from luck.
help-review-seat = Show only this player's decisions.
help-review-all = List every decision, and the sum behind each story.
help-review-seed = Another seed gives a second opinion.

help-analyse = Advise the seat to move; hidden tiles may be "?".

help-verify = Check that a record's deals and dice were fair.

help-arena = Compare players: each deal is played from every seat.
help-arena-bots = One a seat, or one a partnership where there are partners: { $levels }; expert@4 for four times its search; or your own as module:Class or "cmd:PROGRAM ARGUMENTS".
help-arena-matches = At each table, rounded up to whole deals.
help-arena-round-robin = Play every table that the bots can make, and rate them. Implied by more bots than --players.
help-arena-records = Save every match in this folder.

help-simulate = Play many single hands and report what the rules do.
help-simulate-deals = Hands for each rule set.
help-simulate-bot = Who plays every seat: { $levels }, or your own as module:Class or "cmd:PROGRAM ARGUMENTS".
help-simulate-vary = Compare values of one option: set=6,9 or tiles=5..9, or just players for all.
help-simulate-csv = Write CSV here; - prints it.
help-simulate-html = Write one page with charts here.

help-export = Save the expert's self-play as NumPy arrays.
help-export-out = A new file, such as hands.npz.
help-export-hands = How many hands to play. Each is the first of a match.
help-export-budget = The multiple of the expert's usual search, from 0.01 to 100.

help-members = Keep a server to members, by one invitation link.
help-members-action = "show" prints the link, and is the default. "on" lets in only members. "new" changes the link and shuts out the old one. "off" lets in everyone.

help-backup = Copy a server's database to a file, even while it runs.
help-backup-file = A new file; or a folder, where it is named by the time; or - for standard output. Default: this folder.

help-restore = Put a backup into a database that no server is using.
help-restore-file = A backup, or - for standard input.
help-restore-replace = Replace what the database holds, after backing that up.
