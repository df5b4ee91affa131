bonepile 1
game: fives
players: 2
set: 6
tiles: 7
target: 150
first: A
spinner: yes
entry: 0
lead: out
scoring: difference
reserve: 0
teams: no
name A: Ada
name B: Ben
bell: 2
x-date: 2026-12-31T12:33:42Z
x-duplicate: yes
x-scores: 40 15
commit: 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e
reveal: 5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e

hand
A deal 6-6 6-1 5-4 5-2 5-1 3-3 3-2
B deal 6-4 6-3 5-3 4-4 2-2 2-1 2-0
A play 6-6
B play 6-4 left
A play 6-1 right
B play 6-3 up
A play 5-4 left
B play 5-3 left
A play 5-1 right
B draw = 6-5
B play 6-5 right
A play 3-3 left
B draw = 3-1
B play 3-1 left
A play 3-2 up
B play 2-2 up
A play 5-2 up

hand
A deal 6-0 5-5 5-1 5-0 4-2 3-2 3-1
B deal 6-6 6-1 4-4 4-1 3-0 2-2 1-0
A play 6-0
B play 6-6 left
A play 5-0 right
B play 6-1 left
A play 5-5 right
B play 4-1 left
A play 5-1 right
B play 4-4 left
A play 4-2 left
B play 2-2 left
A play 3-2 left
B play 3-0 left
A play 3-1 right
