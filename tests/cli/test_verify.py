"""`bonepile verify`."""

import subprocess
import sys

import bonepile
from bonepile.records.proof import commitment
from tests.records.test_proof import SECRET, proven


def verify(tmp_path, record):
    if record is not None:
        (tmp_path / "game.bones").write_text(record, encoding="utf-16")
    command = [sys.executable, "-m", "bonepile", "verify", "game.bones"]
    return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)


def test_a_fair_record_passes_and_shows_what_to_compare(tmp_path):
    done = verify(tmp_path, proven("diominoes"))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Fair") and commitment(SECRET) in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80


def test_a_changed_die_is_named_by_its_line(tmp_path):
    lines = proven("diominoes").splitlines()
    place = next(place for place, line in enumerate(lines) if "throw" in line)
    lines[place] = lines[place][:-1] + str(int(lines[place][-1]) % 6 + 1)
    done = verify(tmp_path, "\n".join(lines))
    assert done.returncode == 1 and f"game.bones, line {place + 1}: the proof gives" in done.stderr


def test_a_missing_file_or_proof_fails_plainly(tmp_path):
    missing = verify(tmp_path, None)
    unproven = verify(tmp_path, bonepile.dumps(bonepile.new_match("draw")))
    assert missing.returncode == unproven.returncode == 1
    assert missing.stderr.startswith("bonepile: game.bones: ") and "no proof" in unproven.stderr
