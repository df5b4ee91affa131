class DoublesFirst:
    def choose(self, view):
        plays = [move for move in view.legal_moves if move.verb == "play"]
        if not plays:
            return view.legal_moves[0]  # draw, or pass
        return max(plays, key=lambda play: (play.tile.is_double, play.tile.pips))
