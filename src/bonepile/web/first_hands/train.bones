bonepile 1
game: train
players: 3
tiles: 6
first: A

hand
A deal 12-5 12-1 8-5 8-3 7-2 4-4
B deal 12-9 11-10 11-1 9-6 7-5 4-3
C deal 12-10 10-2 9-8 7-0 6-0 5-5

# read goal at .rack
# read engine at [data-train=A]
# find build
A play 12-5 A
A play 8-5 A
A play 8-3 A
A stop
B play 12-9 B
B play 9-6 B
B stop
C play 12-10 C
C play 10-2 C
C stop

# read turns at [data-train=A], [data-train=mexican]
# find mexican at [data-train=mexican]
A play 12-1 mexican
B play 11-1 mexican
C draw = 8-6
C pass

# read marker at [data-train=C]
# find marked at [data-train=C]
A play 7-2 C
B play 11-10 mexican
C play 7-0 C

# read unmarked at [data-train=C]
# show draw
A draw = 4-0
# show pass
A pass
B play 4-3 A
C play 6-0 C

# show double at [data-train=A]
A play 4-4 A
# show cover at [data-train=A]
A play 4-0 A
# read score
# read match
