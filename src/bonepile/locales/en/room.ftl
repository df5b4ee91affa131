### What a tournament and a class both show to the room.

countdown-left = left in this round
countdown-up = Time is up
countdown-finish = Tables finish the hand in play.
poster-scan = Scan the square, or open
poster-type = and under “{ $button }” type
paged-list-page = Page { $page } of { $pages }
room-reconnecting = Reconnecting…
