### The first page's way to everything but a match, and the refusals of puzzles and drills.

puzzles = Puzzles
progress = Progress
home-analyse = Analyse a position
home-short-friends = Friends
home-short-join = Join
home-short-analyse = Analyse
home-short-games = Games
home-clubs = Clubs, classes
home-short-clubs = Clubs
home-pad = Score pad
home-player = Your player
home-rating = Your rating:
home-puzzle-waits = Something is waiting for you.
first-time = New to { $game }?
first-time-learn = Learn with a guided hand
first-time-play = I know it: start the match

offline-title = No connection
offline-page = The server cannot be reached, and this page needs it. Nothing is lost: the page opens by itself when the server is back.
not-loaded-while-typing = Part of the page could not be loaded. If trying again does not help, copy what you have typed and reload the page.
offline-still = There is still no connection.
offline-home = No connection. Playing needs the server.
offline-home-saved = { offline-home } The score pad and How to play still work.
offline-over = The connection is back.
app-install = Install Bonepile
app-install-by-sharing = To install Bonepile, tap Share and then Add to Home Screen.
app-saved = On this device, the score pad and How to play open with no connection.

error-not_found-puzzle = there is no such puzzle: this game has { $count }
error-not_found-drill = there is no such drill
error-not_over-puzzle = solve the puzzle first, or ask for its answer
error-refused-try = { $move } is not a legal move here
