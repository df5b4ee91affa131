### What the first page needs.

## The first page, and buttons of every page

tagline = Provably fair dominoes. No ads, no accounts.
play = Play
play-game = Play { $game }
play-short = Short: { match-hands }
play-full = Full: { match-hands }
match-hands =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
continue-game = Continue { $game }
customise = Customise
how-to-play = How to play
how-to-play-game = How to play { $game }
with-friends = Play with friends
join-with-code = Join by code
my-games = My games
more = More
home = First page
close = Close
cancel = Cancel
try-again = Try again
off = Off
plan-people = { $count } people on this device
plan-bots =
    { $count ->
        [one] Computer: level { $levels }
       *[other] { $count } computers: level { $levels }
    }
plan-custom-bots =
    { $count ->
        [one] Custom bot: { $names }
       *[other] Custom bots: { $names }
    }
plan-house-rules = your rules
question-help = You can change this later, and each rule too.
question-resets = Another answer also replaces the rules that you changed.
name-blank = Type a name, so that the others know who you are.
status-waiting = Waiting for players
status-playing = Continue

## Players

you = You
player = Player { $letter }
partner = partner
away = away
bot-level = { $level } bot
custom-bot = Custom bot
standing-in = { $level } bot stands in
level-random = Random
level-greedy = Greedy
level-casual = Casual
level-club = Club
level-strong = Strong
level-advanced = Advanced
level-expert = Expert
bot-numbered = Level { $number } · { $level }
level-random-help = Plays anything
level-greedy-help = Takes what comes, with no plan
level-casual-help = Knows the basics, but overlooks things
level-club-help = A good café player
level-strong-help = Thinks a little way ahead
level-advanced-help = Thinks ahead, and misses little
level-expert-help = Our best; never peeks

## How to play

goal-hands =
    { $count ->
        [one] The highest score after { $count } hand wins.
       *[other] The highest score after { $count } hands wins.
    }
goal-target =
    { $target ->
        [one] The match is played to { $target } point.
       *[other] The match is played to { $target } points.
    }
guide-aim-title = The aim
guide-house-rules = Other rules can be chosen under Customise, on the first page.
guide-keys-title = With a keyboard
guide-keys = Left and right move along your tiles and Enter picks one. Down goes to the buttons, which also have keys of their own. Where the coach is allowed, H asks for a hint and C opens the counting aid.

## Settings

settings = Settings
setting-speed = Speed
setting-speed-help = How quickly the other players' moves are shown.
setting-speed-slow = Slow
setting-speed-normal = Normal
setting-speed-fast = Fast
setting-speed-instant = Instant
setting-faces = Tiles show
setting-faces-help = Numerals are easier to read on the big sets.
setting-faces-pips = Pips
setting-faces-numerals = Numerals
setting-highlight = Highlight playable tiles
setting-highlight-help = Turn it off to find the match or the sum yourself. Good for learning.
setting-sound = Sound
setting-language = Language
