### Mexican Train.

## The first page

train-name = Mexican Train
train-pitch = Build your train and shed your tiles. Lowest wins.
train-first-hand = Build a train, and meet markers and doubles, one rule at a time.

## Options

train-option-opening = First turn
train-option-opening-help = On your first turn you lay as much of your own train as you like, or one tile as on any other turn.
train-option-opening-long = A whole train
train-option-opening-single = One tile
train-option-doubles = After a double
train-option-doubles-help = The extra tile that a double earns must cover it, or may go on any train that is open to you.
train-option-doubles-cover = Cover it
train-option-doubles-anywhere = Play anywhere
train-option-blank = Double blank
train-option-blank-help = What 0-0 adds to your score if you are left with it.
train-option-hands-help = After this many hands, the lowest total wins.
train-goal-hands =
    { $count ->
        [one] The match is one hand, and the lowest score wins.
       *[other] The match is { $count } hands, and the lowest total wins.
    }

## Defaults that depend on other options, for the rule page

train-option-set-default = 12, however many play
train-option-tiles-default = by the table above
train-option-hands-default = one for each double of the set: 13, 10 or 7

## What happened

train-mexican = the Mexican train
train-of =
    { $you ->
        [yes] your train
       *[no] { $name }'s train
    }
# $train is train-mexican or train-of.
train-played =
    { $you ->
        [yes] You played { $tile } on { $train }.
        [log] { $name } plays { $tile } on { $train }.
       *[no] { $name } played { $tile } on { $train }.
    }
train-played-own =
    { $you ->
        [yes] You played { $tile } on your train.
        [log] { $name } plays { $tile } on their own train.
       *[no] { $name } played { $tile } on their own train.
    }
train-stopped =
    { $you ->
        [yes] You ended your first turn.
        [log] { $name } ends their first turn.
       *[no] { $name } ended their first turn.
    }
train-marked =
    { $you ->
        [yes] Your train gets a marker.
       *[no] { $name }'s train gets a marker.
    }
train-unmarked =
    { $you ->
        [yes] Your marker comes off.
       *[no] { $name }'s marker comes off.
    }
train-dead-double = No tile is left to cover it, so nobody has to.
train-several-out = { $names } went out
train-adds =
    { $you ->
        [yes] You add { train-cost }.
       *[no] { $name } adds { train-cost }.
    }
train-cost =
    { $blank ->
        [0] { $points }
       *[other] { $pips } + { $blank } for the double blank = { $points }
    }

## The table as text

ends-task-stop = stop
train-task-cover = cover { $double }
train-row-engine = Engine
train-row-mexican = Mexican
train-row-holds = holds { $count }
train-row-total = total { $points }
train-row-needs = needs { $number }
train-row-double = double
train-row-marker = marker
train-row-open = Double
train-row-cover = { $double } on { $train } must be covered before any other play.
train-laid = { $name } lays { $tiles } on their own train.
train-typed-plan-help = the coach's train for your tiles, and the spare ones
train-typed-example = 12-5 B
train-typed-moves = a tile and a train: its letter, its owner's name, "mine" or "m" for the Mexican. Another player's train needs a marker. Type a whole first turn as "12-5 5-3 3-8 stop"

## Errors. $train is train-called.

train-called =
    { $end ->
        [mexican] the Mexican train
       *[other] train { $end }
    }
error-must_cover = the double { $double } is open on { $train }: only a tile that covers it may be played
error-wrong_end-train = { $tile } does not fit { $train }, which needs { $number }
error-end_not_open-first-turn = on your first turn you may play only on your own train, { $train }
error-end_not_open-no-marker = { $train } has no marker, so only its owner may play there
error-which_end-train = { $tile } fits more than one train: say { $ends }
error-no_fit-train = { $tile } fits no train that is open to you: you need { $ends }
error-unreadable-train = { $end } is not a train: { $hint }
error-already_drew = you have had your one draw
error-must_stop = your train is started: play on, or end the turn with "stop"
error-cannot_stop = "stop" ends only a long first turn
error-cannot_stop-unstarted = you cannot stop before your train has a tile

## Customise

train-setup-coach-help = Gives every player hints and Plan my train, which a table of several people otherwise lacks.
train-preset-short = Short match
train-preset-eight = Eight players
train-preset-double-nine = Double-nine
train-preset-single = One tile to start
train-preset-anywhere = Doubles may stay open
train-preset-blank = 0-0 costs 50
train-level-greedy-help = Sheds heavy tiles
