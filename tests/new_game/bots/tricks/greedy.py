def choose(view, seed):
    return max(view.legal_moves, key=lambda move: move.tile.pips)
