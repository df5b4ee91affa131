### A guided first hand. Each game's notes are in GAME-first-hand.ftl.

first-hand-offer = Play a guided hand
first-hand-title = Guided hand
first-hand-note = Guide
first-hand-skip = Skip
first-hand-skip-label = Skip, and play a real match
first-hand-earlier = Back to the last note
first-hand-next = Next
first-hand-prompt-next = Go on when you are ready.
first-hand-help = Show the move
first-hand-instead = That is allowed, but try this instead. { $answer }
first-hand-arranged = That is allowed, but this hand is arranged for another move: { $move }.
first-hand-play = Play a real match
level-practice = Practice
error-not_found-first-hand = that game has no guided hand
