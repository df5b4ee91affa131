"""Rule sets that between them use every option."""

RULE_SETS = [
    ("draw", {}),
    ("draw", {"drawing": "none", "players": 4, "teams": True, "tiles": 7, "scoring": "all"}),
    ("draw", {"drawing": "needed", "players": 3, "lead": "winner", "closed": "end", "target": 30}),
    ("draw", {"drawing": "needed", "reserve": 9, "lead": "rotate", "first": 1, "hands": 2}),
    ("draw", {"drawing": "none", "tiles": 2, "scoring": "opponents", "hands": 3}),
    ("draw", {"players": 8, "hands": 1, "drawing": "needed", "reserve": 14}),
    ("diominoes", {"hands": 1}),
    ("diominoes", {"players": 2, "tiles": 3, "rounds": 1}),
    ("diominoes", {"players": 3, "set": 9, "tiles": 4, "target": 15, "first": 2}),
    ("diominoes", {"players": 2, "set": 12, "tiles": 2, "hands": 1}),
    ("fives", {"target": 40}),
    ("fives", {"players": 4, "teams": True, "spinner": False, "entry": 10, "hands": 1}),
    ("fives", {"lead": "rotate", "scoring": "opponents", "reserve": 9, "tiles": 3, "hands": 2}),
    ("partners", {"style": "dominican", "capicu": 0, "tiles": 3, "target": 60}),
    ("partners", {"style": "jamaican", "opening": "any", "key": "no", "tiles": 2, "hands": 3}),
    ("train", {"players": 3, "set": 6, "hands": 2, "blank": 25}),
    ("train", {"players": 2, "set": 6, "opening": "single", "doubles": "anywhere", "hands": 1}),
]
