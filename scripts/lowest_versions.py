"""Print pip constraints that hold each dependency to the lowest version in pyproject.toml."""

import re
import tomllib
from itertools import chain
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
for requirement in chain(project["dependencies"], *project["optional-dependencies"].values()):
    if floor := re.match(r"([\w-]+)(?:\[.*])?>=([\d.]+)", requirement):
        print(f"{floor[1]}=={floor[2]}")
