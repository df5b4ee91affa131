from pathlib import Path

import bonepile
from bonepile.cli.seating import seated

BELL = Path(__file__).parents[1] / "records/samples/v1-bell.bones"


def test_a_resumed_match_keeps_its_bell():
    assert seated(bonepile.loads(BELL.read_bytes()), ["human", "club"], None).ended_at_bell
