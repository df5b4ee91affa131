### The headings of a tournament's standings.csv.

csv-place = Place
csv-name = Name
csv-wins = Wins
csv-ties = Ties
csv-losses = Losses
csv-byes = Byes
csv-played = Played
