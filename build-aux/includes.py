#!/usr/bin/env python3
"""Checks that each layer of src includes only earlier ones, and that no modules form a circle.

A module is a source file with its header. Usage: build-aux/includes.py [FOLDER]
"""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
SUBDIR = re.compile(r"^subdir\('(\w+)'\)", re.MULTILINE)
GENERATED = re.compile(r"config\.h|.*-resources\.h|pages/page-names\.h")


def layer_of(file: Path) -> str:
    """A page keeps its controls in its own folder, but they belong to the window."""
    return "app" if file.parts[0] == "pages" and "controls" in file.parts else file.parts[0]


def faults_in(source: Path) -> list[str]:
    layers = SUBDIR.findall((source / "meson.build").read_text(encoding="utf-8"))
    faults = []
    uses: dict[Path, set[Path]] = {}
    for path in sorted(source.rglob("*.[ch]")):
        file = path.relative_to(source)
        for name in INCLUDE.findall(path.read_text(encoding="utf-8")):
            if GENERATED.fullmatch(name):
                continue
            if not (source / name).exists():
                faults.append(f"{file} includes {name} without naming its layer")
            elif layers.index(layer_of(Path(name))) > layers.index(layer_of(file)):
                faults.append(f"{file} includes {name}, of a later layer")
            elif Path(name).with_suffix("") != file.with_suffix(""):
                uses.setdefault(file.with_suffix(""), set()).add(Path(name).with_suffix(""))
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return faults
        except CycleError as error:
            circle = error.args[1][::-1]
            faults.append("a circle: " + " → ".join(map(str, circle)))
            uses[circle[0]].remove(circle[1])


if __name__ == "__main__":
    found = faults_in(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "src")
    print(*found, sep="\n", end="\n" if found else "")
    sys.exit(bool(found))
