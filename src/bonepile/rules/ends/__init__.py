"""What the games that match ends share: a layout of arms, their moves, and a hand to build on."""
