### The notes of web/first_hands/train.bones. $b, $c and $d are the other players' names.

train-first-hand-goal = The aim is to get rid of your tiles: what you are left with counts against you. This short hand is arranged to show you how.
train-first-hand-engine = Each player has a train, and this one is yours. All start from one double, the engine, so each begins with a { $engine }.
train-first-hand-build = On your first turn only, you may lay many tiles, each matching the last. Build a train of 3 from the { $engine }, and play it.
train-first-hand-build-help = For the longest train, tap the 12-5, the 8-5 and the 8-3. Then play all 3.
train-first-hand-turns = From now on a turn is one tile. It may go on your own train, or on the Mexican train, which is everyone's.
train-first-hand-mexican = Your train needs a 3, and you have none. Can you start the Mexican train?
train-first-hand-mexican-help = Play the 12-1 on the Mexican train, which starts from the engine too.
train-first-hand-marker = { $c } could not play, drew one tile, and still could not. A pass puts a marker on that player's train, which opens it to all.
train-first-hand-marked = So three trains are open to you now. Which of your tiles can you get rid of?
train-first-hand-marked-help = Play the 7-2 on { $c }'s train, which needs a 2.
train-first-hand-unmarked = Playing on your own train takes its marker off. { $c } just did, so that train is closed to you again.
train-first-hand-draw = Your 4-4 fits neither your train nor the Mexican train. Draw one tile.
train-first-hand-pass = The 4-0 fits only { $c }'s train, which is closed to you. Pass, and your own train gets a marker.
train-first-hand-double = { $b } played on your marked train, and left it needing a 4. Play your 4-4 there: a double earns another play.
train-first-hand-cover = A double must be covered by a tile of its number before anyone plays elsewhere. Cover it with your last tile, and go out.
train-first-hand-score = Everyone adds the pips, or dots, that they still hold to their total. You add { $score }, and the lowest total wins.
train-first-hand-match = That is Mexican Train! A real match deals more tiles, and each new hand has the next lower double as its engine.
