### Why the story of a hand from a real table cannot be true. Each reads on from a colon.
### $where is one of the first three messages, and $did one of those after them.

told-in-deal = in the deal
told-at-line = at line { $number }
told-at-move = at move { $number }
told-lacked =
    { $you ->
        [yes] you { told-verb } { $numbers } { $where }
       *[no] { $name } { told-verb } { $numbers } { $where }
    }
told-verb =
    { $verb ->
        [pass] passed on
        [draw] had to draw on
       *[other] could not follow
    }
told-failed =
    { $you ->
        [yes] you could not make { $total } { $where }
       *[no] { $name } could not make { $total } { $where }
    }
told-moved =
    { $you ->
        [yes] you chose "{ $move }" { $where }
       *[no] { $name } chose "{ $move }" { $where }
    }

## The move

error-impossible = that cannot have happened: { $why }
error-too_hard = the search for a way to place the unknown tiles reached its limit of { $steps } steps, so this story may or may not be possible: name more of the tiles, or stop at an earlier move
error-unreadable-told = that move cannot be read: { $why }
error-too_large-story = the hand has more than the limit of { $most } moves for an analysis
impossible-over = the hand had already ended { $where }
impossible-blocked-before = the hand was blocked { $where }, as nobody could still hold a tile that fits
impossible-no-opening = the hand has to open with a tile
impossible-some-higher = a tile that opens before { $tile } must have been dealt to someone
impossible-higher =
    { $you ->
        [yes] you were dealt { $tile }, which opens before { $opened }
       *[no] { $name } was dealt { $tile }, which opens before { $opened }
    }
impossible-blocked =
    { $you ->
        [yes] if you had no tile that fits, nobody had one, and the hand would already have been blocked
       *[no] if { $name } had no tile that fits, nobody had one, and the hand would already have been blocked
    }
impossible-holds =
    { $you ->
        [yes] you still hold { $tiles }, and so would have had to play
       *[no] { $name } still holds { $tiles }, and so would have had to play
    }
impossible-holds-number =
    { $you ->
        [yes] however the unseen tiles lie, you hold a tile with { $numbers }
       *[no] however the unseen tiles lie, { $name } holds a tile with { $numbers }
    }
impossible-holds-some =
    { $you ->
        [yes] however the unseen tiles lie, you have something to play
       *[no] however the unseen tiles lie, { $name } has something to play
    }
impossible-anyhow =
    { $you ->
        [yes] no way of placing the unseen tiles allows you this move
       *[no] no way of placing the unseen tiles allows { $name } this move
    }

## Its tiles

impossible-set-aside = { $tile } is set aside in this hand
impossible-gone = { $tile } was already used { $where }
impossible-not-in-boneyard = the earlier moves show that { $tile } is in someone's hand, not in the boneyard
impossible-had =
    { $you ->
        [yes] you had { $tile } { $where }
       *[no] { $name } had { $tile } { $where }
    }
impossible-lacked =
    { $you ->
        [yes]
            { $drew ->
                [yes] { $did }, and no tile that you have drawn since can be { $tile }
               *[no] { $did }, and have drawn nothing since, so cannot hold { $tile }
            }
       *[no]
            { $drew ->
                [yes] { $did }, and no tile drawn since can be { $tile }
               *[no] { $did }, and has drawn nothing since, so cannot hold { $tile }
            }
    }
impossible-pair = { $did }, which { $tiles } would have made, so cannot have held both
impossible-with = { $did } while holding { $other }, so cannot have held { $tile } too
impossible-never-held = { $did }, so cannot hold { $tile }
impossible-last = { $did }, which { $tile } would have made
impossible-undealt =
    { $you ->
        [yes]
            { $drew ->
                [yes] the hand opened with { $opened }, so nobody was dealt { $tile }, and none of your draws can be it
               *[no] the hand opened with { $opened }, so nobody was dealt { $tile }, and you have drawn nothing
            }
       *[no]
            { $drew ->
                [yes] the hand opened with { $opened }, so nobody was dealt { $tile }, and none of { $name }'s draws can be it
               *[no] the hand opened with { $opened }, so nobody was dealt { $tile }, and { $name } has drawn nothing
            }
    }
impossible-left =
    { $you ->
        [yes] you gave up one of { $tiles } { $where }, so cannot have kept both
       *[no] { $name } gave up one of { $tiles } { $where }, so cannot have kept both
    }
impossible-all-known =
    { $you ->
        [yes] all the tiles that you hold have been seen, and { $tile } is not one of them
       *[no] all the tiles that { $name } can hold have been seen, and { $tile } is not one of them
    }
impossible-no-room =
    { $you ->
        [yes] if you held { $tiles }, the other unseen tiles could not be shared out to fit the earlier moves
       *[no] if { $name } held { $tiles }, the other unseen tiles could not be shared out to fit the earlier moves
    }

## Before the first move

error-not_opener = by these rules that player cannot open this hand
error-not_opener-higher = you cannot be the one to open: someone else must have been dealt a tile that opens before any of yours
error-not_opener-yours = you are the one to open, as no tile opens before your { $tile }
error-bad_hand = give the { $count } tiles that you were dealt: each once, and from this hand's set
error-own_tile_unknown = you know your own tiles: say which one it was
error-bad_step = the position has only { $count } moves
error-bad_standing-played = the number of hands already played goes from 0 to { $most }
error-bad_standing-scores = give { $players } scores, one for each player, from 0 to { $most }
error-bad_standing-partners = partners have the same score
error-bad_standing-first-hand = nobody has points before the first hand
error-bad_standing-over = with those hands and scores the match is already over
error-bad_link = this link is cut short or mistyped, so it leads to no position
error-bad_link-advice = Ask for it again, and copy all of it.
