from bonepile.bots.ladder import pick


def choose(view, seed):
    return pick(view.legal_moves, seed)
