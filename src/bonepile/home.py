"""Where a user's games are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Not created here: whoever writes to it can better explain a failure."""
    chosen = os.environ.get("BONEPILE_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("bonepile", appauthor=False)
