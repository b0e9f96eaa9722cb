#!/usr/bin/env python3
"""Count the test cases in Meson's logs, and end with the line "N passed, N failed".

Meson counts programs; this counts the TAP cases inside them. A case that ran in several build
folders counts once, and as failed if it failed in any.
"""

import argparse
import enum
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path


class Outcome(enum.IntEnum):
    """Ordered so that the greatest of a case's outcomes is the one to report."""

    SKIPPED = 0
    PASSED = 1
    FAILED = 2


Case = tuple[str, Outcome]

TAP_CASE = re.compile(r"^(not )?ok\b *\d* *(.*?)(?: *# *((?i:SKIP|TODO)).*)?$", re.MULTILINE)
MESON_OUTCOMES = {"OK": Outcome.PASSED, "EXPECTEDFAIL": Outcome.SKIPPED, "SKIP": Outcome.SKIPPED}


def tap_cases(output: str) -> Iterator[Case]:
    seen: Counter[str] = Counter()
    for failed, name, directive in TAP_CASE.findall(output):
        seen[name] += 1
        outcome = Outcome.SKIPPED if directive else Outcome.FAILED if failed else Outcome.PASSED
        yield (name if seen[name] == 1 else f"{name} ({seen[name]})"), outcome


def program_cases(result: str, output: str) -> list[Case]:
    cases = list(tap_cases(output))
    outcome = MESON_OUTCOMES.get(result, Outcome.FAILED)
    # A crash, a time-out or a leak found at exit leaves no "not ok" line behind.
    unexplained = outcome is Outcome.FAILED and all(seen is not outcome for _, seen in cases)
    if unexplained or not cases:
        cases.append((f"({result})", outcome))
    return cases


def folder_cases(folder: Path) -> Iterator[Case]:
    log = folder / "meson-logs" / "testlog.json"
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    if not lines:
        yield f"no test ran in {folder}", Outcome.FAILED
    for program in map(json.loads, lines):
        for name, outcome in program_cases(program["result"], program["stdout"] or ""):
            yield f"{program['name']} {name}", outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", metavar="FOLDER", type=Path, nargs="+", help="a build folder")
    parser.add_argument(
        "--failed", metavar="NAME", action="append", default=[], help="another failure to count"
    )
    arguments = parser.parse_args()

    outcomes = dict.fromkeys(arguments.failed, Outcome.FAILED)
    for folder in arguments.folders:
        for name, outcome in folder_cases(folder):
            outcomes[name] = max(outcome, outcomes.get(name, outcome))

    for name, outcome in outcomes.items():
        if outcome is not Outcome.PASSED:
            print(f"{outcome.name.lower()}: {name}")
    totals = Counter(outcomes.values())
    print(f"{totals[Outcome.PASSED]} passed, {totals[Outcome.FAILED]} failed")
    return 1 if totals[Outcome.FAILED] or not totals[Outcome.PASSED] else 0


if __name__ == "__main__":
    sys.exit(main())
