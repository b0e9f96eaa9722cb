"""Moves fuzz inputs between a corpus file, which has one a line, and libFuzzer's folders."""

import argparse
import shutil
import string
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

PLAIN = string.punctuation.replace("%", "") + " "
# What the fuzzer finds is kept only while the corpus is smaller than this.
MOST_BYTES = 6000


def unpack(corpus: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for number, line in enumerate(corpus.read_text().splitlines(), 1):
        (folder / f"line-{number}").write_bytes(unquote_to_bytes(line))


def add(corpus: Path, source: Path) -> None:
    """Adds one file whatever its size, or a folder's smallest files while there is room."""
    lines = corpus.read_text().splitlines()
    files = source.iterdir() if source.is_dir() else [source]
    found = {quote_from_bytes(file.read_bytes(), PLAIN) for file in files} - set(lines)
    for line in sorted(found, key=lambda line: (len(line), line)):
        if source.is_file() or sum(map(len, lines)) + len(line) <= MOST_BYTES:
            lines.append(line)
    corpus.write_text("".join(f"{line}\n" for line in lines))


def main() -> None:
    actions = {"unpack": unpack, "add": add}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=actions)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("path", type=Path)
    arguments = parser.parse_args()
    actions[arguments.action](arguments.corpus, arguments.path)


if __name__ == "__main__":
    main()
