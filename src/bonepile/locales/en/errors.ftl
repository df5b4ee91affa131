### Refusals, as error-CODE or error-CODE-variant. They have no capital and no full stop, because
### they are also shown inside other sentences. The browser follows one with its -advice, if any.

## Parts of refusals

did-you-mean = did you mean "{ $word }"?
use-one-of = use { $words }
write-as = write "{ $form }"
any-tile = TILE
any-number = NUMBER
error-refused = { $reason }

## Moves

error-unreadable = { $text } is not a move: { $hint }
error-unreadable-tile = { $word } is not a tile: write one as 6-4
error-unreadable-unknown-tile = "?" is reserved for unknown tiles: name the tile
error-not_held = { $tile } is not in your hand
error-match_over = the match is over
error-no_hand = no hand is in play: resume() deals the next one

## Games and options

error-unknown_game = there is no game { $name }: { $hint }
game-written-as = { $title } is written "{ $name }"
error-unknown_bot = there is no computer player { $name }: { $hint }
error-unknown_option = { $game } has no option { $name }: { $hint }
error-bad_option = { $name } is { $allowed }, not { $given }
error-bad_option-fixed = in this game { $name } is always { $allowed }, not { $given }
error-bad_option-misspelt = { error-bad_option }: { $hint }
option-range = { $least } to { $most }
error-two_lengths = a match has one length: give only one of { $names }
error-teams_need_four = teams need four players, not { $players }
advice-smaller-deal =
    { $set ->
        [12] deal at most { $most } each
       *[other] deal at most { $most } each, or use a larger set
    }
error-too_few_tiles = { $players } players with { $tiles } tiles each need { $needed } tiles, but the double-{ $set } set has { $size }: { advice-smaller-deal }
error-too_few_tiles-set-aside = { $players } players with { $tiles } tiles each need { $needed } tiles, but the double-{ $set } set has { $size } to deal in this game: { advice-smaller-deal }
error-no_such_seat = { $seat } cannot start: there are only { $players } players
error-refused-seed = a seed is a whole number, not { $given }
error-refused-name = a name is one line of text, not { $given }
error-refused-names = give a list of at most { $players } names, one a seat

## Tables and seats

error-not_found = there is no such table
error-not_found-advice = It may have been deleted.
error-not_found-code = no table has that code
error-not_found-code-advice = Check it with the host.
error-not_found-seat = the seats are 0 to { $last }
error-not_found-hand = hands count from 1
error-not_found-unfinished = that hand is not over yet
error-not_found-link = that link has been used, or has expired
error-not_found-link-advice = Make a new one on the device that has your games.
error-forbidden-resigned = you have resigned from this match
error-bad_request-face = a face is a look and a colour, such as "cap-sky". The looks are { $looks }, and the colours { $colours }
error-over_quota-devices = a player can have { $limit } devices: sign the others out first
error-over_quota-devices-ever = a player can be brought to { $limit } devices in all
error-busy-player = your player was being changed on another device: try again
error-not_found-player = this device has no player yet
error-bad_token = that token is not one of this table's
error-bad_token-advice = The link to that seat is no longer good.
error-forbidden = only the host can do that
error-forbidden-unseated = only a seated player can do that
error-forbidden-fill = only the host can fill seats, unless the host is away
error-forbidden-rename = only its player can rename a seat
error-forbidden-take-back = only its player can take a seat back
error-forbidden-others-playing = others are still playing: leave the table instead
error-table_full = the table is full
error-table_full-advice = You can watch.
error-seat_taken = that seat is taken
error-seat_free = a seat is still free
error-seat_present = that player is still here
error-bad_name = a name is one line of at most { $most } characters
error-already_started = the seats are settled once the match has started
error-not_started = the match has not started
error-not_your_turn = it is not your turn
error-stale_version = the table has moved on: it is at version { $version }
error-stale_version-hint = the table is at version { $version }
error-not_over = a rematch comes after the match

## The coach

error-coach_off = the coach is off at this table until the match is over
error-not_your_turn-hint = there is no hint: it is not this seat's turn
error-no_finished_hand = there is nothing to review until a hand is over
error-too_large-review-hands = too long to review: the limit is { $limit } hands
error-too_large-review-moves = too long to review: the limit is { $limit } moves, and { $a_hand } in one hand

## The server's limits and faults

error-too_large = the limit here is { $limit } bytes
error-too_large-hand = a hand of more than { $limit } moves is too long to show
error-too_large-hands = the record has { $hands } hands, and the limit here is { $limit }
error-over_quota-games = one address may store { $limit } games in { $days } days: delete some games
error-over_quota-moves = one address may store { $limit } moves in { $days } days: delete some games
error-over_quota-bytes = one address may store { $limit } bytes of imported records in { $days } days: delete some games
error-over_quota-players = one address may make { $limit } new players in { $days } days: open your private link on this device instead
error-too_fast = too many requests: try again in { $seconds } s
error-too_slow = the request's body did not arrive
error-too_slow-advice = Check your connection and try again.
error-busy-bots = the computer players are all busy: try again in a moment
error-busy-coach = the coach is busy: try again in a moment
error-busy-review = the coach cannot take this review now: try again soon
error-busy-codes = no short code is free: try again
error-busy-watchers = too many are watching this table
error-storage = the game cannot be saved or read now: the disk is full or read-only, or the database is down. Nothing is lost: try again
error-internal = the server failed; its log says why
error-internal-advice = Your match is saved: try again.

## Tournaments

error-not_found-tournament = there is no such tournament
error-not_found-tournament-advice = Its host may have deleted it.
error-not_found-round = round { $number } has not been paired
error-not_found-round-table = the tables of round { $round } are 1 to { $last }
error-not_found-entrant = there is no entrant { $number }
error-not_found-member = this entrant's members are 0 to { $last }
error-not_found-evening = the evenings are 1 to { $last }
error-not_found-claim = that request has been answered, or has expired
error-bad_token-tournament = that key does not work in this tournament
error-forbidden-no-entrant = only an entrant can do that
error-forbidden-withdrawn = only the host can withdraw an entrant, or readmit one
error-forbidden-report = only those at a table can report its result
error-forbidden-report-online = an online table reports its own result
error-bad_name-empty = a name is needed
error-bad_name-tournament = a tournament's name is one line of at most { $most } characters
error-bad_request-duplicate = only online tables can have the same deals
error-bad_request-partner = in this tournament each person enters alone
error-bad_request-classroom = only a class has a teacher's settings
error-bad_request-class-game = the game and the format of a class cannot change
error-bad_request-real-tiles = the computer cannot play with real tiles
error-name_taken = { $name } has already joined
error-name_taken-advice = If that is somebody else, add an initial to the name.
error-entry_closed = entry is closed
error-entry_closed-advice = The host can still let you in.
error-has_played = { $name } has been paired, and so can only be withdrawn
error-evening_over = this evening is finished
error-round_order = the next round is round { $next }
error-round_order-past = round { $number } is not the last round
error-round_order-bell = the time for this round is up
error-round_order-paired-again = that round was undone, and the tables have changed
error-round_order-evening = the next evening is number { $next }
error-round_order-unplayed = this evening has had no round yet
error-round_begun = round { $number } has begun: it has a result, or somebody has moved
error-round_begun-settings = the game and the format cannot change after an evening's first round is paired
error-round_begun-pairs = people have joined, so it cannot change between single players and fixed pairs
error-reported = this table has already reported other scores: { $scores }
error-host_result = the host has entered another result for this table
error-host_result-advice = Only the host can correct it.
error-tournament_full = a tournament can have { $limit } entrants playing
error-tournament_full-season = a tournament can have { $limit } entrants over all its evenings
error-tournament_full-rounds = an evening can have { $limit } rounds
error-tournament_full-evenings = a tournament can have { $limit } evenings: make a new one for the next season
error-tournament_full-claims = { $limit } requests are waiting for the host already
error-over_quota-tournaments = this address has used { $limit } tournaments in { $days } days: delete one first
error-busy-tournament = too many people are changing this tournament at once: try again

## Requests that a client got wrong

error-bad_request = the body is not JSON
error-bad_request-object = the body must be a JSON object
# The fault is in the words of the library that checks requests, which are English.
error-bad_request-field = { $field }: { $fault }
error-bad_request-method = method not allowed
error-bad_request-entropy = entropy is 1 to 64 hex digits
error-bad_request-seats = { $players } players need { $players } seats, not { $seats }
error-bad_request-hello = the first frame is a hello
error-bad_request-frame = that is not a frame of this socket
error-not_found-route = not found
error-bad_token-scheme = a token is sent as "Authorization: Bearer TOKEN"
error-bad_token-missing = this needs a token, as "Authorization: Bearer TOKEN"
error-forbidden-host-name = this server does not answer to that name: give it with --public-url
error-forbidden-origin = requests from other sites are refused

## What only the browser can find

error-title = Something is in the way
error-unexpected = Something went wrong. Reload the page: your match is saved.
error-offline = The server cannot be reached. Nothing is lost: try again in a moment.
error-not-loaded = The server cannot be reached. Nothing is lost: reload the page when it is back.
error-file_too_large = That file is over 1 MB, far more than any match needs.
