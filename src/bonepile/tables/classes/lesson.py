"""What a class plays. `benchmarks/class_length.py` is what the figures were chosen from."""

from bonepile.tables.hosted.model import Settings

GROUP = 3
TILES = 6
TURN_SECONDS = 60
MINUTES_TO_BELL = 9
SECONDS_AFTER_BELL = 60


def class_settings() -> Settings:
    """One hand to a round, so that the groups mix often."""
    return Settings(
        name="",
        game="diominoes",
        options={"players": GROUP, "tiles": TILES, "hands": 1},
        format="rotation",
        bot="casual",
        minutes=MINUTES_TO_BELL,
        overtime=SECONDS_AFTER_BELL,
        clock=TURN_SECONDS,
        classroom={"sums": True, "highlight": False, "hints": False, "reactions": False},
    )
