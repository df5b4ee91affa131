### The first page's way to everything but a match, and the refusals of puzzles and drills.

puzzles = Puzzles
progress = Progress
home-analyse = Analyse a position
home-short-friends = Friends
home-short-join = Join
home-short-analyse = Analyse
home-short-games = Games
home-player = Your player
home-rating = Your rating:
home-puzzle-waits = Something is waiting for you.
first-time = New to { $game }?
first-time-learn = Learn with a guided hand
first-time-play = I know it: start the match

error-not_found-puzzle = there is no such puzzle: this game has { $count }
error-not_found-drill = there is no such drill
error-not_over-puzzle = solve the puzzle first, or ask for its answer
error-refused-try = { $move } is not a legal move here
