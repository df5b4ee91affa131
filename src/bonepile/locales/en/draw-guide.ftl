### How to play Draw, in the browser.

draw-guide-aim-title = Get rid of your tiles
draw-guide-deal =
    { $tiles ->
        [one] Everyone gets { $tiles } tile.
       *[other] Everyone gets { $tiles } tiles.
    }
draw-guide-boneyard = The rest lie face down in the boneyard.
draw-guide-out-of-play = The rest stay face down, out of play.
draw-guide-lead-highest = Whoever has the highest double opens with it; if nobody has one, the heaviest tile opens.
draw-guide-lead-rotate = The players take turns to open a hand, with any tile.
draw-guide-lead-winner = The last hand's winner opens with any tile. In the first hand and after a tie, the highest double opens, or else the heaviest tile.
draw-guide-partners-title = Play as partners
draw-guide-partners = A and C play against B and D, and partners sit opposite. They count their pips together and share one score.
draw-guide-match-title = Match an end
draw-guide-match = On your turn, tap or drag a tile that shows the number at either end of the line. Here that is a 2 or a 5. Doubles lie crosswise.
draw-guide-draw-title = Draw, or pass
draw-guide-draw = If nothing fits, draw until something does.
draw-guide-draw-any = You may also draw by choice, as the Expert often does to take control.
draw-guide-draw-needed = You may not draw while you hold a tile that fits.
draw-guide-reserve =
    { $count ->
        [one] The last tile is never drawn.
       *[other] The last { $count } tiles are never drawn.
    }
draw-guide-then-pass = With nothing left to draw, a player with no match passes.
draw-guide-pass-title = Pass when nothing fits
draw-guide-pass = Nobody takes more tiles in this game. If one of yours fits, you must play. If none does, pass.
draw-guide-out-title = Go out and score
draw-guide-out-alone = Play your last tile, and you score every pip that the others still hold.
draw-guide-out-partners = Play your last tile, and your side scores every pip that your opponents still hold.
draw-guide-out-partners-all = Play your last tile, and your side scores every pip still held, your partner's too.
draw-guide-blocked-title = When nobody can play
draw-guide-blocked = The hand is blocked.
draw-guide-blocked-draw = The hand is blocked once nothing is left to draw.
draw-guide-blocked-end = The hand is blocked once nothing is left to draw, or no tile can ever fit again.
draw-guide-fewest = Whoever has the fewest pips wins,
draw-guide-fewest-partners = The side with the fewest pips wins,
draw-guide-tie = A tie scores nothing.
draw-guide-win-title = Win the match
