"""The tables at which the expert has networks."""


def double_six(players, tiles=5):
    return {"players": players, "set": 6, "teams": False, "first": 0, "tiles": tiles}
