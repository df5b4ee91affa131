bonepile 1
game: diominoes
players: 3
tiles: 5
first: A

hand
A deal 6-6 6-2 6-0 5-3 1-1
B deal 5-4 4-1 4-0 3-2 2-2
C deal 6-5 6-4 5-5 4-4 2-1

# read goal at .rack
# show dice
A throw 1 = 4
# show pair at .throw
A lay 5-3 1-1
# read risk at .pot
B lay 4-1 3-2
C pass
# read answers at B, C
# show scrap
A scrap 1-1
B scrap 4-1
# show again at .pot
A throw 2 = 6+4
# show miss at .throw
A pass
B pass
C lay 6-5 4-4
C scrap 4-4

# read lost at .pot, C
B throw 1 = 3
B lay 4-0 3-2
C pass
# find answer at .throw
A lay 6-0 5-3
B scrap 4-0
# find keep at .me .seat
A scrap 6-0
B stop

C throw 2 = 1+1
C pass
# show pass at .throw
A pass
B pass

# find choose at .rack
A throw 2 = 5+3
# find must at .throw
A lay 6-6 6-2
B lay 5-4 3-2
C lay 6-4 2-1
# find double
A scrap 6-6
B scrap 3-2
C scrap 2-1
# show gamble at .pot
A throw 2 = 5+4
# show paid at .throw
A lay 6-2 5-3
B pass
C lay 6-4 5-5
# find last
A scrap 6-2
# or A scrap 5-3
C scrap 5-5
# find stop at .pot
A stop

B throw 2 = 6+2
B pass
C pass
# show out at .throw
A lay 5-3
# or A lay 6-2
# read bonus
# read match
