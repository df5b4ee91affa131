"""What releases have promised. README.md explains the files and how to add to them."""

import json
import os
from pathlib import Path

import pytest

from tests.frozen.comparing import additions, differences

PROMISES = Path(__file__).parent / "promises"


@pytest.fixture
def frozen():
    """`frozen(name, facts)` asserts that the facts include all that was promised by that name."""

    def check(name, facts):
        promised = [_read(path) for path in sorted(PROMISES.glob(f"*/{name}.json"))]
        if release := os.environ.get("FREEZE_RELEASE"):
            _write(PROMISES / release / f"{name}.json", additions(promised, facts))
        else:
            assert promised, f"no release has promised {name}"
        broken = [fault for promise in promised for fault in differences(promise, facts)]
        assert not broken, "\n".join(broken)

    return check


def _read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def _write(path, facts):
    if facts:
        assert not path.exists(), f"{path} is frozen already"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_laid_out(facts) + "\n", encoding="utf-8")


def _laid_out(value, indent=""):
    """JSON in which whatever fits a line stands on one."""
    line = json.dumps(value, ensure_ascii=False)
    if len(line) < 140 or not isinstance(value, dict | list):
        return line
    inner = indent + " "
    if isinstance(value, list):
        if not any(isinstance(each, dict | list) or " " in str(each) for each in value):
            return line
        lines, brackets = [_laid_out(each, inner) for each in value], "[]"
    else:
        lines = [f"{json.dumps(key)}: {_laid_out(each, inner)}" for key, each in value.items()]
        brackets = "{}"
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{brackets[1]}"
