#!/usr/bin/env python3
"""Runs clang-tidy on C files, from the project's root: tidy.py BUILD_FOLDER FILE...

Most checks walk every declaration of a translation unit, so nearly all their time goes on GTK's
and GLib's headers. They therefore see many files at once, included in one unit. Such a batch can
only acquit: after any finding it is halved, down to single files, and their result stands. The
check of nested conditionals looks at the main file alone, so it always sees one file at a time. So
does the static analyser, which runs on src/, except on the window's files: those take longer to
read than to analyse.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

GROUPS = ("bugprone", "cert", "misc", "performance", "portability", "readability")
NO_BATCH_CHECKS = [*(f"-{group}-*" for group in GROUPS), "readability-redundant-preprocessor"]
NO_ANALYSER = "-clang-analyzer-*"
BATCH_SIZE = 24
# The analyser looks into included C files only if the main file's name has this.
UNIT_PREFIX = "UnifiedSource"

# What a file declares at its outer level, going by the layout that clang-format gives it.
OUTER_NAME = re.compile(
    r"^(?:static|typedef|struct|\w+ static)\b(?:[^=;(){}\[]|\(\*)*?"
    r"(\w+)\)?\s*(?:[=;\[{]|\((?!\*))"
    r"|^\} (\w+)|^#define (\w+)",
    re.MULTILINE,
)
OUTER_ENUM = re.compile(r"^(?:typedef )?enum\b[^{;]*\{([^}]*)\}", re.MULTILINE)
ENUMERATOR = re.compile(r"(?:^|,)\s*(\w+)")
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


@dataclass
class Batch:
    kind: object
    files: list[Path] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    flags: list[str] = field(default_factory=list)


def is_source(file: Path) -> bool:
    return file.parts[0] == "src"


def is_analysed_in_batch(file: Path) -> bool:
    return is_source(file) and ("app" in file.parts or "controls" in file.parts)


def private_names(source: str) -> set[str]:
    source = COMMENT.sub("", source)
    names = {"".join(groups) for groups in OUTER_NAME.findall(source)}
    names -= {"enum", "struct", "union"}
    return names.union(*(ENUMERATOR.findall(body) for body in OUTER_ENUM.findall(source)))


def compiler_flags(folder: Path) -> dict[Path, list[str]]:
    flags = {}
    for entry in json.loads((folder / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        wanted = [word for word in words if re.match("-(I|isystem|D|std=|pthread)", word)]
        flags[(folder / entry["file"]).resolve()] = wanted
    return flags


def make_batches(files: list[Path], flags: dict[Path, list[str]]) -> list[Batch]:
    """Files share a batch if they are compiled alike and no private name of one is another's."""
    batches: list[Batch] = []
    for file in files:
        source = file.read_text(encoding="utf-8")
        names = private_names(source)
        own = flags.get(file.resolve(), [])
        defines = {flag for flag in own if re.match("-D|.*gtk-4", flag)}
        kind: object = (is_source(file), is_analysed_in_batch(file), defines)
        # A header has no flags, and a feature macro must come before every include.
        if not own or "#define _" in source:
            kind = file
        for batch in batches:
            if batch.kind == kind and len(batch.files) < BATCH_SIZE and not batch.names & names:
                break
        else:
            batches.append(batch := Batch(kind))
        batch.files.append(file)
        batch.names |= names
        batch.flags += [flag for flag in own if flag not in batch.flags]
    return batches


def findings(*arguments: str | Path, folder: Path = Path()) -> str:
    done = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={Path.cwd() / '.clang-tidy'}", *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.returncode == 0:
        return ""
    return re.sub(r"(?m)^.* generated\.\n", "", done.stdout) or f"clang-tidy failed: {arguments}\n"


def check_file(folder: Path, doubts: set[Path], file: Path) -> str:
    analysed = is_source(file) and (file in doubts or not is_analysed_in_batch(file))
    if not (analysed or file in doubts or "#if" in file.read_text(encoding="utf-8")):
        return ""
    checks = ([] if file in doubts else NO_BATCH_CHECKS) + ([] if analysed else [NO_ANALYSER])
    return findings("-p", folder, f"--checks={','.join(checks)}", file)


def doubtful_files(folder: Path, batch: Batch) -> list[Path]:
    if len(batch.files) == 1:
        return batch.files
    checks = "" if is_analysed_in_batch(batch.files[0]) else NO_ANALYSER
    with tempfile.NamedTemporaryFile(
        "w", prefix=UNIT_PREFIX, suffix=".c", dir=folder, encoding="utf-8"
    ) as unit:
        for number, file in enumerate(batch.files):
            unit.write(f"#define main main_{number} // NOLINT(*-naming)\n")
            unit.write(f'#include "{file.resolve()}" // NOLINT(*-include)\n#undef main\n')
        unit.flush()
        if not findings(f"--checks={checks}", unit.name, "--", *batch.flags, folder=folder):
            return []
    middle = len(batch.files) // 2
    halves = batch.files[:middle], batch.files[middle:]
    return [file for half in halves for file in doubtful_files(folder, replace(batch, files=half))]


def main(folder: Path, files: list[Path]) -> int:
    batches = make_batches(files, compiler_flags(folder))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        doubts = set[Path]().union(*pool.map(partial(doubtful_files, folder), batches))
        reports = [text for text in pool.map(partial(check_file, folder, doubts), files) if text]
    print(*reports, sep="", end="")
    return 1 if reports else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name) for name in sys.argv[2:]]))
