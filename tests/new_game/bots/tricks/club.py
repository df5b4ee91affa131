from bonepile.bots.tricks.greedy import choose

__all__ = ["choose"]
