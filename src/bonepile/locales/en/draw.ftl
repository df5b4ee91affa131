### Draw.

## The first page

draw-name = Draw
draw-pitch = The classic. Match the ends and get rid of your tiles.
draw-preset-partners = Partners
draw-preset-block = Block
draw-preset-double-nine = Double-nine
draw-preset-double-twelve = Double-twelve

## Options

draw-option-drawing = Drawing
draw-option-drawing-help = When you may take a tile from the boneyard. Never is the game of Block.
draw-option-drawing-any = At any time
draw-option-drawing-needed = Only when stuck
draw-option-drawing-none = Never
draw-option-reserve = Reserve
draw-option-reserve-help = Tiles of the boneyard that are never drawn.
draw-option-closed = Closed line
draw-option-closed-help = What happens when no tile can ever fit again.
draw-option-closed-draw = Next player draws
draw-option-closed-end = The hand ends
draw-option-lead = Opening
draw-option-lead-help = Who opens each hand.
draw-option-lead-highest = Highest double
draw-option-lead-rotate = Each seat in turn
draw-option-lead-winner = Last winner
draw-option-scoring = Scoring
draw-option-scoring-help = Which pips the winner of a hand scores.
draw-option-scoring-difference = Others' less own
draw-option-scoring-opponents = The others'
draw-option-scoring-all = Everyone's
draw-option-teams = Partners
draw-option-teams-help = A and C play against B and D.

## What happened

draw-opened =
    { $you ->
        [yes] You opened with { $tile }.
       *[no] { $name } opened with { $tile }.
    }
draw-played =
    { $you ->
        [yes] You played { $tile }.
       *[no] { $name } played { $tile }.
    }
draw-drew-tile =
    { $you ->
        [yes] You drew { $tile }.
       *[no] { $name } drew { $tile }.
    }
draw-a-tile = a tile
draw-blocked = Blocked: nobody can play
draw-pips =
    { $count ->
        [one] { $count } pip
       *[other] { $count } pips
    }
draw-tie = A tie for the fewest pips, so nobody scores.
draw-out-wins = Going out wins,
draw-fewest-wins = Having the fewest pips wins,
draw-sum-opponents = and scores the opponents' pips.
draw-sum-difference = and scores the opponents' pips less the winner's own.
draw-sum-all = and scores everyone's pips.

## Errors

error-no_fit = { $tile } does not fit: the ends are { $left } and { $right }.
error-must_open = The { $tile } must open this hand.
error-teams_need_four = Partners need four players, not { $players }.
