bonepile 1
game: diominoes
players: 3
set: 6
tiles: 7
first: B
rounds: 1
name A: Ada
name B: Zoë
x-scores: 61 52 50

hand
A deal 6-3 5-5 5-4 5-3 4-4 4-1 0-0
B deal 6-4 3-3 3-2 3-1 2-2 2-1 1-0
C deal 6-6 6-2 6-0 4-3 3-0 2-0 1-1
B throw 1 = 4
B lay 3-3 1-3
C lay 6-2 2-0
A lay 5-4 0-0
B scrap 3-3
C scrap 6-2
A scrap 5-4
B throw 1 = 2
B lay 3-2 0-1
C lay 3-0 2-0
A pass
B scrap 3-2
C scrap 3-0
B throw 1 = 3
B lay 3-1 2-2
C lay 6-0 3-4
A lay 5-3 0-0
B scrap 2-2
C scrap 6-0
A scrap 5-3
B throw 1 = 6
B lay 6-4 2-1
C lay 6-6 0-2
A lay 5-5 1-4
B scrap 2-1
C scrap 6-6
A scrap 4-1
B throw 1 = 6
B lay 4-6 0-1
C lay 3-4 2-0
A lay 3-6 0-0
B scrap 6-4
C scrap 2-0
A scrap 0-0
B stop
C throw 1 = 5
C lay 3-4 1-1
A pass
B pass
C scrap 4-3
C stop
A throw 2 = 4+6
A lay 3-6 4-4
B pass
C pass
A scrap 4-4
A stop
B throw 1 = 5
B pass
C pass
A pass
C throw 1 = 5
C pass
A pass
B pass
A throw 2 = 4+4
A lay 6-3 5-5
B pass
C pass
A scrap 5-5
A stop
B throw 1 = 4
B lay 1-3 1-0
C pass
A pass
B scrap 1-0

hand
A deal 6-2 6-0 5-0 4-3 4-2 3-2 2-2
B deal 6-6 6-5 6-3 5-4 5-1 2-0 0-0
C deal 6-1 5-5 4-1 3-3 3-1 2-1 1-0
C throw 1 = 2
C lay 6-1 1-3
A lay 6-0 2-4
B lay 0-2 0-0
C scrap 3-1
A scrap 4-2
B scrap 2-0
C throw 1 = 3
C lay 6-1 2-1
A lay 6-0 3-2
B lay 6-3 0-0
C scrap 2-1
A scrap 3-2
B scrap 0-0
C throw 1 = 4
C lay 4-1 3-3
A lay 6-2 2-2
B lay 6-3 1-5
C scrap 4-1
A scrap 2-2
B scrap 6-3
C throw 1 = 1
C lay 6-1 0-1
A pass
B pass
C scrap 6-1
C stop
A throw 2 = 2+4
A lay 2-6 0-6
B lay 6-5 1-5
C lay 5-5 1-0
A scrap 6-0
B scrap 6-5
C scrap 5-5
A throw 2 = 4+6
A lay 2-6 4-3
B lay 6-6 4-5
C pass
A scrap 6-2
B scrap 6-6
A stop
B throw 2 = 1+1
B pass
C pass
A pass
C throw 1 = 3
C lay 3-3 0-1
A lay 5-0 3-4
B pass
C scrap 1-0
A scrap 4-3
C stop
A throw 1 = 2
A pass
B pass
C pass
B throw 2 = 4+2
B lay 4-5 1-5
C lay 3-3
B scrap 5-4

hand
A deal 5-5 4-3 4-1 3-2 2-1 1-1 1-0
B deal 6-4 5-4 5-1 5-0 4-2 3-1 2-0
C deal 6-6 6-1 5-3 5-2 4-4 4-0 2-2
A throw 1 = 5
A lay 3-4 1-4
B lay 6-4 1-5
C lay 6-1 4-4
A scrap 4-3
B scrap 5-1
C scrap 4-4
A throw 1 = 1
A lay 2-1 0-1
B lay 5-0 1-3
C lay 6-1 0-4
A scrap 2-1
B scrap 5-0
C scrap 6-1
A throw 1 = 3
A lay 3-2 1-1
B lay 4-2 1-3
C lay 5-3 0-4
A scrap 1-1
B scrap 4-2
C scrap 5-3
A throw 1 = 2
A lay 4-1 1-0
B pass
C lay 4-0 2-2
A scrap 4-1
C scrap 2-2
A throw 1 = 3
A lay 2-3 0-1
B lay 1-3 0-2
C pass
A scrap 3-2
B scrap 3-1
A stop
B throw 2 = 3+1
B lay 6-4 0-2
C pass
A pass
B scrap 6-4
B stop
C throw 2 = 4+3
C pass
A pass
B lay 4-5 2-0
B scrap 5-4
A throw 1 = 6
A lay 5-5 1-0
B pass
C lay 6-6 0-4
A scrap 5-5
C scrap 6-6
A stop
B throw 1 = 1
B pass
C pass
A lay 1-0
