bonepile 1
game: draw
players: 2
set: 6
tiles: 7
target: 100
first: B
drawing: any
reserve: 2
closed: draw
lead: highest
scoring: difference
teams: no
name A: Ada
name B: Zoë
x-scores: 114 51

hand
A deal 6-3 5-5 5-4 5-3 4-4 4-1 0-0
B deal 6-4 3-3 3-2 3-1 2-2 2-1 1-0
A play 5-5
B draw = 6-6
B draw = 1-1
B draw = 3-0
B draw = 6-0
B draw = 6-2
B draw = 2-0
B draw = 4-3
B draw = 6-5
B play 6-5 left
A play 5-4 right
B play 6-6 left
A play 4-4 right
B play 4-3 right
A play 6-3 left
B play 3-3 left
A play 5-3 left
B play 3-2 right
A draw = 5-0
A play 5-0 left
B play 3-0 left
A draw = 6-1
A draw = 5-1
A draw = 4-2
A play 4-2 right
B play 6-4 right
A play 6-1 right
B play 2-1 right
A pass
B play 2-2 right
A pass
B play 6-2 right
A pass
B play 6-0 right
A play 0-0 right
B play 2-0 right
A pass
B play 3-1 left
A play 5-1 left

hand
A deal 6-2 6-0 5-0 4-3 4-2 3-2 2-2
B deal 6-6 6-5 6-3 5-4 5-1 2-0 0-0
B play 6-6
A play 6-2 left
B play 6-5 right
A play 2-2 left
B play 2-0 left
A play 5-0 right
B play 0-0 left
A play 6-0 left
B play 6-3 left
A play 3-2 left
B draw = 2-1
B play 2-1 left
A draw = 3-1
A play 3-1 left
B draw = 1-0
B play 1-0 right
A play 4-3 left
B play 5-4 left
A draw = 5-5
A play 5-5 left
B play 5-1 left

hand
A deal 5-5 4-3 4-1 3-2 2-1 1-1 1-0
B deal 6-4 5-4 5-1 5-0 4-2 3-1 2-0
A play 5-5
B play 5-4 left
A play 4-1 left
B play 5-1 left
A draw = 6-6
A draw = 5-3
A play 5-3 left
B play 5-0 right
A play 1-0 right
B play 3-1 left
A play 1-1 left
B draw = 4-0
B draw = 5-2
B draw = 2-2
B draw = 6-1
B play 6-1 left
A play 6-6 left
B play 6-4 left
A play 4-3 left
B draw = 4-4
B draw = 0-0
B draw = 6-5
B draw = 3-3
B play 3-3 left
A play 3-2 left
B play 2-2 left
A play 2-1 left

hand
A deal 6-5 4-2 4-0 3-1 2-2 1-1 1-0
B deal 6-4 5-3 5-0 4-1 3-3 3-2 2-1
B play 3-3
A play 3-1 left
B play 5-3 right
A play 1-1 left
B play 4-1 left
A play 4-2 left
B play 3-2 left
A play 6-5 right
B play 6-4 right
A play 4-0 right
B play 5-0 right
A draw = 6-3
A play 6-3 left
B draw = 6-2
B play 6-2 left
A play 2-2 left
B play 2-1 left

hand
A deal 6-6 6-2 5-5 4-3 2-0 1-1 0-0
B deal 5-4 4-4 4-2 4-1 4-0 2-2 2-1
A play 6-6
B draw = 3-0
B draw = 3-1
B draw = 6-3
B play 6-3 left
A play 6-2 right
B play 2-2 right
A play 2-0 right
B play 4-0 right
A play 4-3 left
B play 4-4 left
A draw = 5-2
A draw = 5-0
A draw = 1-0
A draw = 5-3
A draw = 3-3
A draw = 6-1
A draw = 6-0
A draw = 6-4
A play 6-4 left
B play 4-1 right
A play 6-1 right
B draw = 6-5
B play 6-5 left
A play 5-5 left
B play 5-4 left
A play 6-0 right
B play 4-2 left
A play 5-2 left
B play 3-0 right
A play 5-3 right
B pass
A play 5-0 left
B pass
A play 0-0 left
B pass
A play 1-0 left
B play 2-1 left

hand
A deal 6-4 6-1 5-1 4-2 4-0 1-1 1-0
B deal 6-6 5-4 5-3 5-2 3-0 2-2 0-0
B play 6-6
A play 6-4 left
B play 5-4 left
A play 6-1 right
B play 5-3 left
A play 1-1 right
B play 3-0 left
A play 4-0 left
B draw = 3-2
B draw = 2-1
B play 2-1 right
A play 4-2 right
B draw = 3-3
B draw = 5-5
B draw = 4-4
B play 4-4 left
A draw = 4-3
A play 4-3 left
B play 3-3 left
A draw = 6-0
A draw = 3-1
A play 3-1 left
B draw = 6-5
B draw = 4-1
B play 4-1 left
A draw = 2-0
A draw = 5-0

hand
A deal 6-3 6-2 6-1 5-5 4-1 4-0 1-1
B deal 6-5 5-3 4-4 4-3 4-2 3-1 2-0
A play 5-5
B play 5-3 left
A play 6-3 left
B play 6-5 left
A draw = 3-2
A draw = 2-2
A draw = 3-0
A draw = 6-0
A draw = 5-4
A play 5-4 left
B play 4-4 left
A play 4-1 left
B play 3-1 left
A play 3-2 left
B play 4-2 left
A play 4-0 left
B play 2-0 left
A play 2-2 left
B draw = 6-4
B draw = 5-0
B play 5-0 right
A play 6-0 right
B play 6-4 right
A play 6-2 left
B play 4-3 right

hand
A deal 5-5 5-3 5-1 5-0 3-3 2-2 2-0
B deal 6-2 5-2 4-4 4-3 4-0 3-1 0-0
A play 5-5
B play 5-2 left
A play 2-2 left
B play 6-2 left
A play 5-3 right
B play 4-3 right
A draw = 1-1
A draw = 3-2
A draw = 6-5
A play 6-5 left
B play 4-4 right
A play 5-1 left
B play 4-0 right
A play 2-0 right
B play 3-1 left
A play 3-3 left
B draw = 6-4
B draw = 6-6
B draw = 6-0
B draw = 3-0
B play 3-0 left
A play 5-0 left
B draw = 4-2
B play 4-2 right
A draw = 4-1
A play 4-1 right
B draw = 1-0
B play 1-0 right
A draw = 6-3
A draw = 2-1
A pass
B play 0-0 right
A pass
B play 6-0 right
A play 6-3 right
B pass
A play 3-2 right
B pass
A play 2-1 right
B pass
A play 1-1 right

hand
A deal 6-6 6-4 6-0 5-3 5-2 2-1 1-0
B deal 6-5 4-3 4-2 4-1 2-0 1-1 0-0
A play 6-6
B play 6-5 left
A play 5-2 left
B play 4-2 left
A play 6-4 left
B draw = 5-5
B draw = 5-1
B draw = 2-2
B draw = 4-0
B draw = 6-1
B play 6-1 left
A play 6-0 right
B play 1-1 left
A play 1-0 right
B play 4-1 left
A play 2-1 right
B play 2-2 right
A draw = 3-3
A draw = 6-2
A play 6-2 right
B play 4-0 left
A draw = 3-2
A draw = 3-1
A draw = 5-0
A play 5-0 left
B play 5-5 left
A play 5-3 left
B play 4-3 left
A draw = 5-4
A play 5-4 left
B play 5-1 left
A play 3-1 left
B draw = 3-0
B play 3-0 left
A pass
B play 0-0 left
A pass
B play 2-0 left

hand
A deal 6-2 5-0 4-1 4-0 3-0 2-2 1-0
B deal 6-5 5-4 4-4 3-3 3-2 1-1 0-0
B play 4-4
A play 4-0 left
B play 5-4 right
A play 5-0 right
B play 0-0 left
A play 1-0 left
B play 1-1 left
A play 4-1 left
B draw = 5-1
B draw = 3-1
B draw = 2-0
B play 2-0 right
A play 2-2 right
B play 3-2 right
A play 3-0 right
B draw = 6-3
B draw = 5-2
B draw = 2-1
B draw = 5-5
B draw = 5-3
B draw = 4-3
B play 4-3 left
A draw = 6-0
A play 6-0 right
B play 6-5 right
A draw = 6-6
A draw = 4-2
A pass
B play 5-5 right
A pass
B play 3-3 left
A pass
B play 5-3 left
A pass
B play 5-1 left
A pass
B play 3-1 left
A pass
B play 5-2 right
A play 6-2 right
B play 6-3 right

hand
A deal 6-5 6-4 6-0 3-3 3-0 2-2 2-1
B deal 6-6 6-2 5-5 5-3 5-1 4-4 3-1
B play 6-6
A play 6-0 left
B play 6-2 right
A play 2-2 right
B draw = 3-2
B play 3-2 right
A play 3-3 right
B play 5-3 right
A play 6-5 right
B draw = 4-2
B draw = 6-3
B play 6-3 right
A play 3-0 right
B draw = 5-2
B draw = 6-1
B draw = 0-0
B play 0-0 left
A draw = 1-1
A draw = 4-1
A draw = 2-0
A play 2-0 left
B play 5-2 left
A draw = 5-0
A play 5-0 left
B draw = 5-4
B draw = 4-3
