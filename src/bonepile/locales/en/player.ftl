### The player's own page, and the page of a private link.

me-title = Your player
me-name-help = Other people see your name and face at the table. There is no account.
me-name-saved = Your name is saved.
me-face = Your face
me-colour = Its colour
face-hat = Hat
face-glasses = Glasses
face-cap = Cap
face-shades = Sunglasses
face-wink = Wink
face-headphones = Headphones
face-headband = Headband
face-bow = Bow
face-moustache = Moustache
face-curls = Curls
face-crown = Crown
face-cat = Cat
face-gold = Gold
face-coral = Coral
face-sky = Sky blue
face-lilac = Lilac
face-lime = Lime
face-pink = Pink
face-mint = Mint
face-sand = Sand

## Ratings

me-ratings = Ratings
me-no-rating = Finish a match without hints to get your first rating.
me-matches =
    { $matches ->
        [one] { $matches } rated match
       *[other] { $matches } rated matches
    }
me-provisional = A question mark stays until your tenth match: till then a rating moves a lot.
me-counts = What counts?
me-counts-matches = Every match against the computer, or against friends on their own devices. Only the places count, not the points.
me-counts-loss = Resigning, leaving, deleting a match in play, and letting the computer finish it for you each count as a loss.
me-counts-week = So does a match where you stop moving for a week, unless you are ahead in a game on your own.
me-counts-not = A match does not count once anybody at the table takes a hint or the coach's plan, or if people share one device. Reviews are free.
me-counts-scale = Everyone starts at 1000, as strong as level 1. A player 400 points ahead wins about ten matches for each one lost. Only you see your rating.

## Devices

me-devices = Devices
me-device-count =
    { $count ->
        [one] You play on this device only.
       *[other] You play on { $count } devices.
    }
me-devices-help = There is no password, only your browser's cookie. With a second device, you lose nothing if one is cleared or lost.
me-add-device = Add a device
me-link-help = Open this on your other device. It works once, within { $minutes } minutes. Keep it to yourself: whoever opens it can play as you.
me-link-expired = That link has expired. Add a device again for a new one.
me-device-added = Your other device is added.
me-sign-out = Sign the others out
me-sign-out-question = Sign your other devices out?
me-sign-out-help =
    { $computer ->
        [yes] They start afresh, and all your games and ratings stay here. The computer that runs Bonepile stays signed in.
       *[no] They start afresh, and all your games and ratings stay here.
    }
me-sign-out-yes = Sign them out

## A private link

me-link-title = Is this you?
me-unnamed = A player with no name
me-games =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
me-link-brings = This link brings that player to this device, with their matches, seats and ratings.
me-link-merges =
    { $count ->
        [0] Whatever you have done on this device is added to that player, for good.
        [one] This device has a match of its own. It is added to that player for good, with any results and puzzles.
       *[other] This device has { $count } matches of its own. They are added to that player for good, with any results and puzzles.
    }
me-link-more-devices =
    { $count ->
        [one] The other device that you already play on joins too.
       *[other] The { $count } other devices that you already play on join too.
    }
me-link-warning = Go on only if you made this link yourself. Whoever made it will see your tiles and your matches.
me-link-yes = Yes, this is me
me-link-same = This device already plays as this player.
me-link-done = This device is added.

## Data

me-data = Your data
me-data-help = One file holds your name, ratings, results, puzzles and matches.
me-export = Export
me-export-partial = You have so many matches that the oldest are in the file without their moves, or not at all.
me-erase = Erase
me-erase-question = Erase your player?
me-erase-help = Your name, face, ratings, puzzles and matches are erased on all your devices, for good, and you leave any match in play. People you played with keep those matches, with your moves and the name that you sat under.
me-erase-yes = Erase everything
me-erased = Your player is erased.
