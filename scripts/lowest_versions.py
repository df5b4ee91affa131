"""Print the lowest version that pyproject.toml allows of each dependency, as pip's constraints."""

import re
import tomllib
from pathlib import Path


def lowest(requirement: str) -> str:
    found = re.match(r"([\w.-]+)(?:\[.*\])?>=([\w.]+)", requirement)
    if found is None:
        raise SystemExit(f"{requirement} must begin with its lowest version, as in NAME>=1.2")
    return f"{found[1]}=={found[2]}"


def main() -> None:
    text = (Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8")
    project = tomllib.loads(text)["project"]
    extras = [each for name, each in project["optional-dependencies"].items() if name != "dev"]
    for requirements in [project["dependencies"], *extras]:
        print(*map(lowest, requirements), sep="\n")


if __name__ == "__main__":
    main()
