bonepile 1
game: partners
style: venezuelan

hand
A deal 6-6 6-3 6-2 5-5 4-2 3-2 1-1
B deal 5-2 5-1 4-1 4-0 3-1 1-0 0-0
C deal 6-5 6-4 5-4 4-4 4-3 3-0 2-1
D deal 6-1 6-0 5-3 5-0 3-3 2-2 2-0

# read goal at C
# read sides at .pair-scores .side
# show open
A play 6-6
B pass
# read knock at B
C play 6-5 right
D play 5-3 right
# find squeeze at B
A play 6-3 right
B pass
# read squeezed at B
C play 6-4 right
D play 6-0 left
# find must
A play 4-2 right
B play 4-0 left
C play 2-1 right
D play 6-1 right
A play 6-2 right
B play 4-1 left
C pass
D play 2-2 right
# find assist at C
A play 3-2 right
B play 1-0 left
C play 3-0 right
# read assisted at C
D play 2-0 right
# show pass
A pass
B play 5-2 right
C play 5-4 right
D play 5-0 left
A play 5-5 left
B play 5-1 left
C play 4-4 right
D pass
# show out
A play 1-1 left
# read score
# read block
# read match
