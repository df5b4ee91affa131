### Mexican Train in the browser: how to play, and the end of a hand.

## How to play

train-guide-aim = Be the first to play all your tiles. Any that you are left with count against you, so a low score is a good one.
train-guide-trains-title = Everyone has a train
train-guide-trains = All trains start from one double, the engine: { $engine } in the first hand.
train-guide-turn = On your turn, add one tile that matches the end of your own train, or of the Mexican train, which is everyone's.
train-guide-engine = The engine
train-guide-mexican = Mexican train
train-guide-first-title = Your first turn is a long one
train-guide-first = Play only on your own train, but lay as many tiles as you can join up, or as few as one. Then play them all at once. Plan my train can choose them for you, if you play alone or the table has hints for everyone.
train-guide-marker-title = If nothing fits
train-guide-marker = Draw one tile, if any is left. If you still cannot play, pass, and your train gets a marker. Anyone may play on a train with a marker. Yours comes off when you next play on your own train.
train-guide-marker-label = marker
train-guide-doubles-title = Cover a double
train-guide-doubles-cover = After a double you play again, and must cover it with a tile of its number.
train-guide-doubles-anywhere = After a double you play again, on any train that is open to you. If you leave the double open, the next player must cover it with a tile of its number.
train-guide-doubles-bind = Until then, nobody may play elsewhere, unless no tile of its number is left.
train-guide-doubles-later = This begins once everyone has had a first turn.
train-guide-count-title = Count what is left
train-guide-count = The hand ends when somebody has no tiles, or when nothing is left to draw and no tile fits any train. Everyone adds the pips that they still hold to their total.
train-guide-blank = The double blank costs { $blank }.
train-guide-engines = Each hand has the next lower double as its engine.
train-guide-engines-again = After 0-0 comes { $engine } again.

## Between hands

train-result-out = Last tile: { $tile }
train-result-blank = { $pips } + { $blank } for 0-0
train-result-blocked = Nothing is left to draw, and no tile fits any train.
train-result-pips = Pips that are left count against you.
train-sheet-engine = Engine
train-next-engine = Next engine: { $engine }
