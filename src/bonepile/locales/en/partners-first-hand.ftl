### The notes of web/first_hands/partners.bones. $b, $c and $d are the other players' names.

partners-first-hand-goal = { $c }, opposite you, is your partner. The aim is for either of you to run out of tiles first. This hand is arranged to show you how.
partners-first-hand-sides = You and { $c } share one score, against { $b } and { $d }. Nobody sees another's tiles, not even a partner's.
partners-first-hand-open = The highest double opens, so tap your 6-6. Then each player adds a tile that matches an end, starting on your right.
partners-first-hand-knock = Nobody draws in this game: with nothing that fits, you pass. So now everyone knows that { $b } has no 6.
partners-first-hand-squeeze = { $b } plays after you, and has no 6. Can you leave a 6 at both ends?
partners-first-hand-squeeze-help = Play the 6-3 on the 3. Both ends are then 6s, and { $b } must pass again.
partners-first-hand-squeezed = { $b } passes again, and still holds all 7 tiles. Every pass tells you something, and stays written at that seat.
partners-first-hand-must = If a tile of yours fits, you must play. Which one does?
partners-first-hand-must-help = Tap the 4-2, which fits the 4.
partners-first-hand-assist = Your partner passed on 1 and 2, and those are still the ends. Which tile opens another number for { $c }?
partners-first-hand-assist-help = Play the 3-2, which opens a 3 for { $c }. The 1-1 would leave the same two ends.
partners-first-hand-assisted = { $c } could play on your 3. Open the numbers that your partner may hold, and leave your opponents those that they lack.
partners-first-hand-pass = You hold neither a blank nor a 2, so now you pass.
partners-first-hand-out = Your last tile fits. Play it to win the hand for both of you.
partners-first-hand-score = Your side scores the pips, or dots, that your opponents still hold: { $score }. What { $c } holds does not count.
partners-first-hand-block = A hand also ends when nobody can play. That is a block, which these rules give to the side with fewer pips.
partners-first-hand-match = That was Venezuelan style, which goes to 100 points. Other styles differ in who opens, who wins a block and what scores.
