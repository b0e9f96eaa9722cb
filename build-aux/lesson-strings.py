#!/usr/bin/env python3
"""Writes the texts of the built-in lessons as a gettext template, since xgettext reads no JSON.

Usage: lesson-strings.py LESSONS.gresource.xml OUTPUT.pot
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
BRACES = "Keep what stands in { } as it is: the program puts a figure there."


def texts_of(path: Path) -> Iterator[tuple[str, str]]:
    """Yields each text with the name of its place."""
    lesson = json.loads(path.read_text(encoding="utf-8"))
    for member in ("title", "summary"):
        yield member, lesson.get(member, "")
    for number, step in enumerate(lesson["steps"], 1):
        for member in ("text", "question", "answer"):
            yield f"step {number}, {member}", step.get(member, "")
        if not step.get("result", "").startswith("{"):
            yield f"step {number}, result", step.get("result", "")


def main(listing: Path, output: Path) -> None:
    comments: dict[str, list[str]] = {}
    for entry in ElementTree.parse(listing).iter("file"):
        path = listing.parent / (entry.text or "")
        for place, text in texts_of(path):
            if text:
                comments.setdefault(text, []).extend(
                    [f"#. Lesson {path.stem}, {place}", f"#: data/lessons/{path.name}"]
                )

    entries = [HEADER]
    for text, lines in comments.items():
        if "{" in text:
            lines.append(f"#. {BRACES}")
        # JSON and PO escape quotes, backslashes and line ends alike.
        lines += [f"msgid {json.dumps(text, ensure_ascii=False)}", 'msgstr ""\n']
        entries.append("\n".join(lines))
    output.write_text("\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
