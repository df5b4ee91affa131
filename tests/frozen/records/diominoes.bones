bonepile 1
game: diominoes
players: 3
set: 6
tiles: 4
hands: 2
first: B

hand
A deal 6-4 6-2 4-3 0-0
B deal 6-3 5-4 5-2 2-1
C deal 5-5 3-0 2-2 2-0
B throw 1 = 1
B pass
C pass
A pass
C throw 1 = 5
C lay 5-5 0-3
A lay 6-2 3-4
B pass
C scrap 5-5
A scrap 6-2
C stop
A throw 2 = 5+4
A lay 4-6 3-4
B pass
C pass
A scrap 4-3
A stop
B throw 1 = 1
B pass
C pass
A pass
C throw 1 = 5
C lay 0-3 2-0
A pass
B lay 6-3 2-1
C scrap 2-0
B scrap 2-1
C stop
A throw 1 = 1
A pass
B pass
C pass
B throw 2 = 5+5
B lay 3-6 4-5
C pass
A pass
B scrap 6-3
B throw 2 = 5+4
B lay 5-4 5-2
C pass
A pass
B scrap 5-4
B stop
C throw 1 = 1
C pass
A pass
B pass
A throw 1 = 3
A pass
B pass
C pass
B throw 1 = 5
B pass
C lay 0-3 2-2
A pass
C scrap 3-0
C throw 2 = 4+4
C pass
A pass
B pass
A throw 1 = 4
A lay 6-4 0-0
B pass
C lay 2-2
A scrap 0-0

hand
A deal 6-5 6-4 6-0 5-4
B deal 4-3 4-2 3-3 1-0
C deal 5-0 4-4 3-1 2-2
C throw 1 = 2
C lay 5-0 2-2
A pass
B pass
C scrap 2-2
C stop
A throw 2 = 2+2
A lay 6-4 0-6
B lay 3-4 0-1
C lay 5-0 4-4
A scrap 6-4
B scrap 1-0
C scrap 5-0
A throw 2 = 3+1
A lay 6-0 4-5
B pass
C pass
A scrap 5-4
A stop
B throw 1 = 5
B lay 4-2 3-3
C lay 4-4 1-3
A lay 6-5 0-6
B scrap 3-3
C scrap 3-1
A scrap 6-5
B throw 1 = 3
B pass
C pass
A pass
C throw 1 = 6
C pass
A lay 6-0
