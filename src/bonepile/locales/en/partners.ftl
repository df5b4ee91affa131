### Partners.

## The first page

partners-name = Partners
partners-pitch = Two against two, as they play it around the Caribbean.
partners-first-hand = Pass, read a pass, and help your partner, one rule at a time.
partners-question = Which do you play?
partners-answer-venezuelan = To 100, counting your opponents' pips. Everyone opens in turn. No bonuses.
partners-answer-cuban = Double-nine, ten tiles each. To 100, and the lightest hand wins a block.
partners-answer-dominican = To 200, counting all pips. 25 for capicú, pase corrido and salida.
partners-answer-puerto-rican = To 500, with premiums for the first hands. 100 for capicú and chuchazo.
partners-answer-jamaican = Six-love: a point a hand, two for key. Lose a hand and your score is wiped.
partners-preset-four-hands = Four hands
partners-preset-point-a-hand = A point a hand

## Options

partners-option-style = Style
partners-option-style-help = A style only chooses the defaults of the other options, and each can be changed.
partners-option-style-venezuelan = Venezuelan
partners-option-style-cuban = Cuban
partners-option-style-dominican = Dominican
partners-option-style-puerto-rican = Puerto Rican
partners-option-style-jamaican = Jamaican
partners-option-opening = First hand
partners-option-opening-help = The highest double opens the first hand, or one seat does with any tile.
partners-option-opening-double = Highest double
partners-option-opening-any = Any tile
partners-option-lead = Later hands
partners-option-lead-help = Who opens the later hands: each seat in turn, the last hand's winner, or either the winner or their partner.
partners-option-lead-rotate = Each seat in turn
partners-option-lead-winner = Last winner
partners-option-lead-side = Winner or partner
partners-option-block = Who wins a block
partners-option-block-help = A block goes to the lighter side, the lightest single hand, or the lighter of the blocker and the next seat.
partners-option-block-side = Lighter side
partners-option-block-player = Lightest hand
partners-option-block-blocker = Blocker or next seat
partners-option-scoring = Scoring
partners-option-scoring-help = The winners score the opponents' pips, all pips, or one point. In six-love, winning a hand first wipes out any points that the others have.
partners-option-scoring-opponents = Opponents' pips
partners-option-scoring-all = All pips
partners-option-scoring-hands = A point a hand
partners-option-scoring-love = Six-love
partners-option-capicu = Capicú
partners-option-capicu-help = Points for going out with a tile that fits both ends, when they show different numbers.
partners-option-chuchazo = Chuchazo
partners-option-chuchazo-help = Points for going out with 0-0.
partners-option-premiums = Premiums
partners-option-premiums-help = The first four hands are worth 100, 75, 50 and 25 more.
partners-option-sweep = Pase corrido
partners-option-sweep-help = Points for a tile on which the other three all pass.
partners-option-salida = Salida
partners-option-salida-help = Points when the next seat passes on the opening tile and the opener's partner plays; twice as many if that tile is not a double.
partners-option-key = Key
partners-option-key-help = A hand is worth two points if it ends with the only tile that could still fit, at two different ends.
partners-option-players-help = Always four: A and C against B and D.
partners-option-first-help = The seat that opens the first hand, when any tile may open it.
partners-option-target-help = The match ends when a side has this many points. At a point a hand, and in six-love, the most is 20.

## Defaults that depend on other options, for the rule page

partners-by-style = by the style
partners-option-set-default = { partners-by-style }
partners-option-tiles-default = 7 with the double-six set, otherwise 10
partners-option-target-default = 6 at a point a hand and in six-love; otherwise { partners-by-style }, and 100 for Jamaican
partners-option-opening-default = { partners-by-style }
partners-option-lead-default = { partners-by-style }
partners-option-block-default = { partners-by-style }
partners-option-scoring-default = { partners-by-style }
partners-option-capicu-default = { partners-by-style }
partners-option-chuchazo-default = { partners-by-style }
partners-option-premiums-default = { partners-by-style }
partners-option-sweep-default = { partners-by-style }
partners-option-salida-default = { partners-by-style }
partners-option-key-default = { partners-by-style }

## What happened

partners-yielded =
    { $you ->
        [yes] You let your partner open.
        [log] { $name } lets their partner open.
       *[no] { $name } let their partner open.
    }
partners-award-sweep = Pase corrido: { partners-bonus-given }
partners-award-salida = Salida: { partners-bonus-given }
partners-bonus-given =
    { $points ->
        [0] no points, since a bonus cannot win the match.
       *[other] { $points } for { partners-whose-side }.
    }
partners-whose-side =
    { $you ->
        [yes] your side
       *[no] { $name }'s side
    }
# $weights is a list of pips, each with its names.
partners-block-tied = The pips are { $weights }: a tie, so nobody wins the hand.
partners-block-won =
    { $rule ->
        [side] The pips are { $weights }. The lighter side wins: { $winner }.
        [player] The pips are { $weights }. The lightest hand wins for its side: { $winner }.
       *[blocker] The blocker and the next seat hold { $weights }. The blocker wins unless the next seat has fewer, so { $winner } wins.
    }
partners-scored =
    { $count ->
        [one] { $names } score { $terms }.
       *[other] { $names } score { $terms } = { $total }.
    }
partners-item =
    { $kind ->
        [opponents] { $points } (the opponents' pips)
        [all] { $points } (all the pips)
        [hand] { $points } (the hand)
        [key] { $points } (key)
        [capicu] { $points } (capicú)
        [chuchazo] { $points } (chuchazo)
        [premium] { $points } (premium)
        [sweep] { $points } (pase corrido)
       *[salida] { $points } (salida)
    }
partners-wiped = Nobody scores, and { $names } lose their { $points }: the match is back to love all.

## Errors

error-cannot_yield = only the winner of the last hand may let their partner open, before the first tile, and only with "lead: side"
error-bonus_needs_scoring = { $bonus } needs the scoring { $one } or { $other }, not { $scoring }
error-target_too_high = with the scoring { $scoring } the target is at most { $most }, not { $target }

## The terminal

partners-row-undealt = Undealt
partners-row-out-of-play =
    { $count ->
        [one] { $count } tile, out of play
       *[other] { $count } tiles, out of play
    }
partners-typed-example = 6-4 left
partners-typed-moves = a move in words; "64 l" or "pass" work too, and "yield" lets your partner open
