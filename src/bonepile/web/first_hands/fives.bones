bonepile 1
game: fives
players: 2
tiles: 5

hand
A deal 6-5 6-1 5-5 5-4 2-0
B deal 5-1 4-4 4-3 4-2 4-1

# read goal at .rack
# show open
A play 5-5
# read count at .ends-count
B play 5-1 right
# read side at .ends-count
# find five
A play 5-4 left
# read spinner at .spinner
B play 4-4 left
# read double at .ends-count
# find arm
A play 6-5 up
# or A play 6-5 down
B play 4-3 left
# read other at .ends-count, B
# find choose
A play 6-1 right
# read draw at .boneyard
B draw = 1-1
B draw = 3-2
B play 3-2 left
# show out
A play 2-0 left
# read score
# read match
