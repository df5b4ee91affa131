bonepile 1
game: draw
players: 2
set: 6
tiles: 7
hands: 2
first: A
drawing: any
reserve: 2
closed: draw
lead: highest
scoring: difference
teams: no

hand
A deal 6-4 6-3 6-2 5-2 4-3 2-1 0-0
B deal 5-5 5-4 4-4 4-0 3-0 2-2 2-0
B play 5-5
A play 5-2 left
B play 5-4 right
A play 6-4 right
B play 2-0 left
A play 6-3 right
B play 4-0 left
A play 4-3 right
B play 4-4 left
A draw = 5-3
A draw = 5-1
A draw = 3-1
A draw = 6-0
A draw = 6-5
A draw = 5-0
A draw = 1-0
A draw = 3-2
A draw = 6-6
A draw = 1-1
A draw = 4-2
A play 4-2 left
B play 2-2 left
A play 6-2 left
B draw = 3-3
B pass
A play 6-6 left
B pass
A play 6-5 left
B pass
A play 5-1 left
B pass
A play 1-1 left
B pass
A play 2-1 left
B pass
A play 3-2 left
B play 3-3 left
A play 5-3 left
B pass
A play 5-0 left
B play 3-0 left

hand
A deal 6-5 6-4 6-0 5-4 4-2 3-3 1-0
B deal 5-3 5-0 4-4 4-3 4-1 3-1 2-2
B play 4-4
A play 6-4 left
B play 4-1 right
A play 6-5 left
B play 5-3 left
A play 3-3 left
B play 3-1 right
A draw = 5-1
A draw = 2-0
A draw = 6-6
A draw = 2-1
A draw = 3-2
A play 3-2 left
B play 2-2 left
A play 4-2 left
B play 4-3 right
A play 5-4 left
B play 5-0 left
