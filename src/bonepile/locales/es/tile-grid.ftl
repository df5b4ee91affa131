### Fichas para tocar.

grid-numbers = Números
grid-tiles = Fichas
grid-other-number = Otro número
