### Draw's board in the browser.

## What to do now

draw-prompt-play = Match { $ends }.
draw-prompt-play-or-draw = Match { $ends }, or draw.
draw-prompt-must-draw = Nothing fits, so draw a tile.
draw-prompt-must-pass = Nothing fits and you cannot draw.
draw-prompt-pass-in-block = Nothing fits, so pass.
draw-prompt-open-double = Open with the { $tile }, the highest double.
draw-prompt-open-heaviest = Nobody has a double, so open with the { $tile }.
draw-prompt-open-any = Open with any tile.
draw-prompt-which-end = The { $tile } fits both ends. Which one?

## Buttons and labels

draw-draw = Draw a tile
draw-pass = Pass
draw-on-the = On the { $number }
draw-tile-on-the = { $tile } on the { $number }
draw-ends = Ends
draw-line = The line, from end to end: { $tiles }
draw-to-draw = { $count } to draw
draw-none-to-draw = None to draw
draw-reserve = { $count } in reserve
draw-out-of-play = { $count } out of play
draw-note-drew = drew on
draw-note-passed = passed on
draw-zoom-in = Zoom in
draw-zoom-out = Zoom out

## The counting aid

draw-aid-unseen =
    { $count ->
        [one] { $count } tile that you have not seen
       *[other] { $count } tiles that you have not seen
    }
draw-aid-chances = Who is likely to hold each number
draw-aid-number = Number
draw-aid-left = Unseen
