bonepile 1
game: draw
players: 4
set: 6
tiles: 5
target: 25
first: A
drawing: needed
reserve: 2
closed: draw
lead: winner
scoring: difference
teams: yes

hand
A deal 6-4 6-2 5-2 4-3 0-0
B deal 6-3 5-5 5-4 2-1 2-0
C deal 5-3 4-4 4-0 3-0 2-2
D deal 6-5 6-0 5-1 5-0 3-1
B play 5-5
C play 5-3 right
D play 6-5 left
A play 6-2 left
B play 6-3 right
C play 2-2 left
D play 6-0 right
A play 0-0 right
B play 2-0 right
C draw = 1-0
C draw = 3-2
C play 3-2 right
D play 3-1 right
A play 5-2 left
B play 5-4 left
C play 4-4 left
D play 5-1 right
A play 6-4 left
B draw = 6-6
B play 6-6 left
C draw = 1-1
C draw = 4-2
C draw = 3-3
C pass
D play 5-0 right
