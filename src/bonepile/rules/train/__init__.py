"""Mexican Train: a train for each player and one for all, and the lowest total wins."""
