### The headings of a tournament's standings.csv.

csv-place = Puesto
csv-name = Nombre
csv-wins = Victorias
csv-ties = Empates
csv-losses = Derrotas
csv-byes = Descansos
csv-played = Jugadas
