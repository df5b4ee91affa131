"""The table at which the expert has networks."""

TWO = {"players": 2, "set": 6, "teams": False, "first": 0, "tiles": 7}
