### The options that all games share. A game's own file can reword one, as GAME-option-NAME.

option-players = Players
option-length = Length
option-set = Set
option-set-help = The highest number on a tile: 28, 55 or 91 tiles in all.
option-set-6 = Double-six
option-set-9 = Double-nine
option-set-12 = Double-twelve
option-tiles = Tiles each
option-tiles-help = How many tiles each player is dealt.
option-target = To a score
option-target-amount = Points to win
option-target-help = The match ends when somebody has this many points.
option-hands = A number of hands
option-hands-amount = Hands
option-hands-help = After this many hands, the highest score wins.
option-first = Who starts
option-first-help = The seat that starts the first hand.
option-first-lot = By lot
option-players-help = How many play.

## The rule page and the flags

option-set-default = 6 for up to four players, 9 for five or six, 12 for more
option-first-default = drawn by lot
rules-options = Options
rules-option = `{ $name }` ({ $allowed }). { $help } Default: { $default }.
rules-no-default = none
rules-one-length = A match has one length: give at most one of { $names }.
