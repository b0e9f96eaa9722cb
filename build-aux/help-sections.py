#!/usr/bin/env python3
"""Turns pages of the manual into the sections of the Help window: JSON that holds Pango markup.

Usage: help-sections.py OUTPUT.json PAGE.md...

It reads the Markdown that the manual uses: headings, paragraphs, flat lists, tables, fenced code,
bold, italics, code and links. Pictures are left out, since they show the window itself, and a link
to anything but these pages becomes plain text.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape, unescape
from pathlib import Path

Block = dict[str, object]

BLOCK = re.compile(
    r"^```.*\n(?P<code>(?:.*\n)*?)```$"
    r"|^(?P<heading>#+ .*)"
    r"|^(?P<picture>!\[.*)"
    r"|^(?P<table>(?:\|.*\n)+)"
    r"|^(?P<item>(?:-|\d+\.) .*\n(?: +\S.*\n)*)"
    r"|^(?P<paragraph>.+\n(?:(?!```|#+ |\||- ).+\n)*)",
    re.MULTILINE,
)
INLINE = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|\[(?P<label>[^\]]+)\]\((?P<target>[^)]+)\)"
    r"|\*\*(?P<bold>.+?)\*\*"
    r"|\*(?P<italic>[^*\s][^*]*)\*"
    r"|\\?(?P<character>.)"
)
CODE_STYLE = 'font_family="monospace" size="92%" background="gray" bgalpha="16%"'


@dataclass
class Page:
    name: str
    linkable: set[str]

    def link(self, label: str, target: str) -> str:
        file, _, anchor = target.partition("#")
        name = file.removesuffix(".md") or self.name
        if name not in self.linkable:
            return label
        return f'<a href="{escape(section_id(name, anchor))}">{label}</a>'

    def span(self, match: re.Match[str]) -> str:
        if code := match["code"]:
            # A line must not end at the hyphen of a flag or a keyword.
            words = re.sub(r"\S+", r'<span allow_breaks="false">\g<0></span>', escape(code))
            return f"<span {CODE_STYLE}>{words}</span>"
        if match["label"]:
            return self.link(self.markup(match["label"]), match["target"])
        if match["bold"]:
            return f"<b>{self.markup(match['bold'])}</b>"
        if match["italic"]:
            return f"<i>{self.markup(match['italic'])}</i>"
        return escape(match["character"])

    def markup(self, text: str) -> str:
        return INLINE.sub(self.span, re.sub(r"\s*\n\s*", " ", text.strip()))

    def cells(self, row: str) -> list[str]:
        return [self.markup(cell.replace(r"\|", "|")) for cell in re.split(r"(?<!\\)\|", row)[1:-1]]

    def block(self, kind: str, text: str) -> Block:
        if kind == "code":
            return {"kind": kind, "markup": escape(text.rstrip())}
        if kind == "table":
            header, _rule, *rows = text.splitlines()
            return {"kind": kind, "rows": [self.cells(row) for row in (header, *rows)]}
        if kind == "item":
            mark, text = text.split(" ", 1)
            return {"kind": kind, "mark": mark.replace("-", "•"), "markup": self.markup(text)}
        return {"kind": kind, "markup": self.markup(text)}

    def sections(self, markdown: str) -> Iterator[Block]:
        parts: list[tuple[str, list[tuple[str, str]]]] = []
        for match in BLOCK.finditer(markdown + "\n"):
            kind = match.lastgroup or ""
            if kind == "heading":
                parts.append((match[kind], []))
            elif kind != "picture":
                parts[-1][1].append((kind, match[kind]))

        for heading, blocks in parts:
            hashes, title = heading.split(" ", 1)
            title = plain(self.markup(title))
            anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            yield {
                "id": section_id(self.name, anchor if hashes != "#" else ""),
                "title": title,
                "depth": len(hashes) - 1,
                "text": " ".join(plain(self.markup(text)) for _, text in blocks),
                "blocks": [self.block(kind, text) for kind, text in blocks],
            }


def section_id(page: str, anchor: str) -> str:
    return f"{page}#{anchor}" if anchor else page


def plain(markup: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", markup))


def main(output: Path, paths: list[Path]) -> None:
    names = {path.stem for path in paths}
    sections = [
        section
        for path in paths
        for section in Page(path.stem, names).sections(path.read_text(encoding="utf-8"))
    ]
    output.write_text(json.dumps(sections, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])
