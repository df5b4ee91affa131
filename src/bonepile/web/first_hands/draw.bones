bonepile 1
game: draw
players: 2
tiles: 5

hand
A deal 6-6 6-3 5-3 5-2 1-1
B deal 6-4 5-4 4-2 4-0 2-2

# read goal at .rack
# show open
A play 6-6
B play 6-4 right
# find fit at .open-ends
A play 6-3 left
B play 5-4 right
# find choose at .open-ends
A play 5-3 left
# read stuck at .boneyard
B draw = 3-3
B draw = 5-0
B play 5-0 right
# find turn at B
A play 5-2 left
B play 2-2 left
# show draw at .boneyard
A draw = 1-0
# show drawn
A play 1-0 right
# read reserve at .boneyard
B play 4-2 left
# show out
A play 1-1 right
# read score
# read match
