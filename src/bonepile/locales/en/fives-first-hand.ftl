### The notes of web/first_hands/fives.bones. $b, $c and $d are the other players' names.

fives-first-hand-goal = Match an end of the line, and score when the ends add up to 5, 10, 15 and so on. This short hand is arranged.
fives-first-hand-open = The highest double opens the first hand. That is your 5-5: tap it.
fives-first-hand-count = The sum of the ends is called the count. It is { $count }, a multiple of five, so you score { $count } at once.
fives-first-hand-side = A double at an end counts both its halves. The count is now 10 + 1 = { $count }, so { $b } scores nothing.
fives-first-hand-five = A tile on the double's free side takes the place of its 10. Which of yours brings the count to 5?
fives-first-hand-five-help = Play the 5-4 on the double. The ends are then 4 and 1, which scores 5.
fives-first-hand-spinner = The first double is the spinner. With a tile on each side, it opens two more ends, up and down. Empty, they count nothing.
fives-first-hand-double = The 4-4 counts both halves too: 8 + 1 = { $count }. Only the spinner opens new ends.
fives-first-hand-arm = A tile above or below the spinner adds its outer number to the { $count }. Can you reach 15?
fives-first-hand-arm-help = Play the 6-5 up or down. Its 6 is a third end: 8 + 1 + 6 = 15.
fives-first-hand-other = { $b } made the count { $count }, and scores it. Each tile that you play also sets up the next player's count.
fives-first-hand-choose = Your 6-1 fits two ends, and each gives a different count. Which scores more?
fives-first-hand-choose-help = Play the 6-1 on the 1, at the right, for 3 + 6 + 6 = 15. On the 6 it scores only 5.
fives-first-hand-draw = You must play if you can. With nothing that fits, you draw from the boneyard until something does, as { $b } must now.
fives-first-hand-out = Your last tile fits. It makes no multiple of five, but going out scores too.
fives-first-hand-score = Going out scores the pips, or dots, that { $b } still holds, rounded to the nearest five. So 13 pips give you 15.
fives-first-hand-match = That is All Fives! In a real match for two you usually start each hand with seven tiles, and the first to 150 points wins.
