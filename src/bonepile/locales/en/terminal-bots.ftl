### A user's own bot: a Python class, or a program in any language.

## What it did wrong. Each reads on from its name, as the worker-… messages do.

fault-raised = raised { $error }
fault-illegal = chose { $choice }: { $reason }
fault-quoted = put quotes round its answer { $choice }: write the move without quotes, as plain text and not JSON
fault-returned-nothing = returned nothing: choose must return one of view.legal_moves
fault-unasked = wrote { $line } when nothing was asked: all but moves belongs on standard error
fault-long-line = wrote a line of more than { $most } bytes
fault-not-text = wrote a line that is not UTF-8
fault-closed-output = closed its standard output
fault-never-answered = { $late }, and has answered nothing yet: it must end each line, and flush its output

## In the terminal

error-bot-failed = { $name } { $reason }
error-bot-ended-early = { $name } { $reason }, before it was asked anything: check the command, and the name of its script
error-bot-not-a-class = { $name } is not a class with a method choose(self, view)
error-seats-custom = a custom bot played in this match, and a file never starts one. Name it again: --seats { $seats }
error-bot-flag = --bot is NAME=BOT, such as "Ada=cmd:node bot.js" or Ada=mybot:Class, not { $given }
error-bot-name = a bot's name is up to { $most } letters, digits, - and _, and begins with a letter, unlike { $given }
error-bot-name-taken = the name { $given } is taken: give the bot another
error-bot-not-custom = --bot takes module:Class, file.py:Class or "cmd:PROGRAM ARGUMENTS", not { $given }
error-bots-too-many = a server takes up to { $most } bots
error-flags-after = --bot and --time-limit come after { $command }, if it takes them
serve-bots = Custom bots among the opponents: { $names }
