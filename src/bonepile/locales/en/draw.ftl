### Draw.

## The first page

draw-name = Draw
draw-pitch = The classic. Match the ends and get rid of your tiles.
draw-first-hand = Match the ends, draw, and go out, one rule at a time.
draw-preset-short = Short, to 50
draw-preset-block = Block
draw-preset-double-nine = Double-nine
draw-preset-double-twelve = Double-twelve

## Options

draw-option-drawing = Drawing
draw-option-drawing-help = When you may draw: at any time, only when no tile fits, or never (the game of Block).
draw-option-drawing-any = At any time
draw-option-drawing-needed = Only when stuck
draw-option-drawing-none = Never
draw-option-reserve = Reserve
draw-option-reserve-help = Tiles of the boneyard that are never drawn.
draw-option-closed = Closed line
draw-option-closed-help = When no tile can ever fit: the next player draws the boneyard down, or the hand ends.
draw-option-closed-draw = Next player draws
draw-option-closed-end = The hand ends
draw-option-lead = Opening
draw-option-lead-help = Who opens: the highest double, each seat in turn, or the last hand's winner.
draw-option-lead-highest = Highest double
draw-option-lead-rotate = Each seat in turn
draw-option-lead-winner = Last winner
draw-option-scoring = Scoring
draw-option-scoring-help = The winner scores the others' pips less their own, the others' pips, or all pips.
draw-option-scoring-difference = Others' less own
draw-option-scoring-opponents = The others'
draw-option-scoring-all = Everyone's
draw-option-teams = Partners
draw-option-teams-help = Four play as partners, A and C against B and D.

## What happened

draw-out-wins = Going out wins,
draw-fewest-wins = Having the fewest pips wins,
draw-sum-opponents = and scores the opponents' pips.
draw-sum-difference = and scores the opponents' pips less the winner's own.
draw-sum-all = and scores everyone's pips.

## Defaults that depend on other options, for the rule page

draw-option-tiles-default = 5 for three or four players with the double-six set, otherwise 7
draw-option-target-default = 100 for two players, 61 for three or four
draw-option-hands-default = one for each player, when more than four play
draw-option-first-default = drawn by lot; it matters only when the lead rotates

## The terminal

draw-typed-example = 6-4 left
draw-typed-moves = a move in words; "64 l", "draw" or "d" work too
