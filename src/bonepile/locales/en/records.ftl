### Why a record or its fairness proof is refused. A record's own words, such as "hand", "deal" and
### "game", are never translated.
error-bad_record = line { $line }: { $reason }
error-bad_record-advice = Mend the file, and open it again.
record-misspelt = { $text }: { $hint }

## The file

record-too-large = the record is larger than the limit of 10 MB
record-damaged = the file is damaged: it is not whole { $encoding }
record-empty = the record is empty: it should begin "{ $version }"
record-no-version = this is not a Bonepile record: no line says "{ $version }"
record-version = this release reads "{ $version }" records, not { $given }

## Headers

record-no-game = the record does not say which game it is: add a line like "game: { $example }"
record-not-a-header = { $text } is not a header such as "players: 2", and no "hand" line came before it
# For a line that begins with a seat. A translation may name the missing line alone.
record-no-hand-line = { $text } is not a header such as "players: 2", and no "hand" line came before it
record-unknown-header = unknown header { $key }: { $hint }
record-repeated-header = { $key } was already given on line { $line }
record-foreign-option = "{ $key }" is an option of { $owner }, not { $game }
record-header-needs-seat = this header needs a seat, as in "{ $header } A:"
record-spare-name = seat { $seat } has a name, but there are { $players } players
record-bell-number = "bell" takes the number of the last hand, as in "bell: 3", not { $given }
record-late-header = headers belong above the first hand

## Deals

record-colon-after-hand = a hand begins with the line "hand", which has no colon
record-hand-not-over = the hand before this one is not over: it is { $seat }'s turn
record-no-tiles = the deal is incomplete: { $seat } has no tiles
record-deal-expected = the deal is incomplete: "{ $seat } deal" should come here
record-unknown-word = unknown word { $word }: { $hint }
record-tile-count =
    { $count ->
        [one] { $seat } is dealt { $count } tile, not { $tiles }
       *[other] { $seat } is dealt { $count } tiles, not { $tiles }
    }
record-far-too-many-tiles = { $seat } is dealt more than { $tiles } tiles
record-outside-set = { $tile } is not in the double-{ $set } set
record-set-aside = { $tile } is set aside in this hand, and cannot be dealt
record-dealt-twice = { $tile } is dealt twice

## Moves

record-not-a-move = { $text } is not a move: a move begins with a seat, as in "A pass"
record-colon-after-seat = no colon follows the seat: write a move as in "A pass"
record-out-of-turn = it is { $due }'s turn, not { $seat }'s
record-no-chance = chance has no part in "{ $move }": nothing follows it
record-hand-over = the hand was already over: the next begins with a "hand" line
record-match-over = the match was already over

## A record for `bonepile analyse`, which may have "?" for a hidden tile

record-unknown-tile = "?" stands for an unknown tile, which only "bonepile analyse" and the analysis page accept: name the tile, or use one of those
record-unknown-earlier = a finished hand is open to everyone, so it can have no "?": name its tiles, or leave it out and give the headers "played:" and "scores:"
record-unknown-seen = everyone sees the tiles of this move, so it can have no "?"
record-unknown-apart = write one "?" for each unknown tile, with spaces between, as in "B deal 6-4 ? ?"
record-drawn-or-unknown = say which tile was drawn, as in "{ $move } = 6-4", or write "{ $move } = ?" if you did not see it
record-own-unknown = it is { $seat }'s turn, and { $seat } knows these tiles: name them, or end the record on the turn of the player whose tiles you know
record-opener-unknown = someone whose tiles are unknown has to open this hand: go on to the turn of the player whose tiles you know
record-nobody-moves = the hand is over, so there is nobody to advise: end the record before the move in question
record-nobody-known = every player has a "?": name all the tiles of the one who asks for advice
record-no-hand = no hand is dealt, so there is nobody to advise
record-no-such-seat = there is no seat { $seat } among { $players } players
record-too-large-story = the record is larger than the limit of 1 MB for an analysis
record-standing-and-hands = "{ $key }:" stands for the earlier hands, which this record already has
record-standing-numbers = "{ $key }:" takes whole numbers, as in "played: 2" and "scores: 45 30"
record-impossible = { $move } is impossible: { $why }

## The proof

proof-holds =
    { $count ->
        [one] every tile and die of { $count } hand follows from the committed secret
       *[other] every tile and die of { $count } hands follows from the committed secret
    }
proof-holds-duplicate = { $holds }. It is a duplicate match: every table of the round had that secret and nobody added randomness, so this does not show that the server drew it at random
proof-other-deal = { $seat } should have been dealt { $tiles }
proof-other-outcome = the proof gives "{ $due }", not "{ $written }"
error-bad_proof-lot = the record says "first: { $written }", but the lot gives { $lot }
error-bad_proof-no-commit = the record carries no proof: it has no "commit" header
error-bad_proof-no-secret = the record has no "reveal" header: the secret is revealed when the match ends or is abandoned
error-bad_proof-secret-digits = "reveal" should be 64 lower-case hex digits
error-bad_proof-other-secret = the revealed secret is not the one that was committed to
error-bad_proof-spare-entropy = "{ $key }" is given, but there are { $players } players
error-bad_proof-entropy-digits = "{ $key }" should be 1 to 64 lower-case hex digits
