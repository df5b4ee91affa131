### The notes of web/first_hands/draw.bones. $b, $c and $d are the other players' names.

draw-first-hand-goal = The aim is to play all your tiles before { $b } does. This short hand is arranged to show you how.
draw-first-hand-open = Whoever holds the highest double opens with it. That is your 6-6: tap it.
draw-first-hand-fit = The line has two ends, now a 6 and a 4. Each turn you add a tile with one of those numbers. Which of yours fits?
draw-first-hand-fit-help = Tap the 6-3. Its 6 joins the 6, and its 3 becomes the new end.
draw-first-hand-choose = Your 5-3 fits both ends. Tap it, and choose the end that leaves only 5s open, ready for your 5-2.
draw-first-hand-choose-help = Play the 5-3 on the 3. Its 5 then faces outward, so both ends are 5s.
draw-first-hand-stuck = Now { $b } needs a 5. A player with nothing that fits draws from the boneyard until something does.
draw-first-hand-turn = { $b } had to draw two tiles to find a 5. What can you play?
draw-first-hand-turn-help = Tap the 5-2, which fits the 5.
draw-first-hand-draw = Your 1-1 fits neither the 2 nor the blank, so it is your turn to draw.
draw-first-hand-drawn = The 1-0 fits the blank. You may draw even when you can play, but now play it: it opens an end for your 1-1.
draw-first-hand-reserve = There are { $drawable } tiles left to draw, and 2 in reserve that are never drawn. You pass only when you can neither play nor draw.
draw-first-hand-out = Your last tile fits. Play it to go out.
draw-first-hand-score = Going out scores the pips, or dots, that { $b } still holds: { $score }. If nobody can play or draw, the fewest pips win the hand.
draw-first-hand-match = That is Draw! In a real match for two you usually start each hand with seven tiles, and the first to 100 points wins.
