### Tiles to tap.

grid-numbers = Numbers
grid-tiles = Tiles
grid-other-number = Another number
