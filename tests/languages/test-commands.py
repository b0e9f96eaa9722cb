#!/usr/bin/env python3
"""cardinality-cli in German and Spanish: what follows the language, and what must not."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

CLI = Path(os.environ["CARDINALITY_CLI"])
GERMAN, SPANISH = "de_DE.UTF-8", "es_ES.UTF-8"
# What fits on a projector in large type.
LONGEST_LESSON_LINE = 185


def run(locale, arguments, program=CLI):
    return subprocess.run(
        [program, *shlex.split(arguments)],
        env={**os.environ, "LC_ALL": locale},
        check=True,
        stdout=subprocess.PIPE,
    ).stdout.decode()


def assert_contains(text, part):
    assert part in text, f"{part!r} is not in {text!r}"


def test_figures_in_a_picture():
    for locale, words in ((GERMAN, "Ein Paar"), (SPANISH, "Doble pareja")):
        run(locale, "boards --chart pairing -o chart.pdf")
        text = subprocess.check_output(["pdftotext", "chart.pdf", "-"]).decode()
        for part in (words, "1.098.240", "42,26"):
            assert_contains(text, part)
        assert "1,098,240" not in text


def test_older_encoding():
    french = "fr_FR.ISO-8859-1"
    assert_contains(run(french, "boards --by pairing"), "1\u00a0098\u00a0240")
    run(french, "boards --chart pairing -o chart.pdf")
    text = subprocess.check_output(["pdftotext", "chart.pdf", "-"]).decode()
    assert_contains(" ".join(text.split()), "1 098 240")


def test_svg_keeps_decimal_points():
    run(GERMAN, "boards --chart pairing -o chart.svg")
    paths = re.findall(r' d="([^"]*)"', Path("chart.svg").read_text(encoding="utf-8"))
    assert any("." in path for path in paths)
    assert not any("," in path for path in paths)


def test_plurals():
    one_flop = "boards --street flop --board AsKsQs --filter rainbow"
    cases = [
        ("C", one_flop, "0 of 1 flop ·"),
        (GERMAN, one_flop, "0 von 1 Flop ·"),
        (GERMAN, "boards --street flop --filter monotone", "1.144 von 22.100 Flops ·"),
        (SPANISH, "boards --board AsKsQsJsTs --filter paired", "0 de 1 mesa de river ·"),
        (SPANISH, "boards --board AsKsQsJs --filter paired", "12 de 48 mesas de river ·"),
        (GERMAN, "hits --board 2c7d9h --range AsAh", "1 von 1 Combo trifft"),
        (GERMAN, "hits --board 2c7d9h --range AA:0.25", "1,5 von 1,5 Combos treffen"),
    ]
    for locale, arguments, expected in cases:
        assert_contains(run(locale, arguments), expected)


def assert_same_everywhere(arguments):
    plain = run("C", arguments)
    assert plain
    for locale in (GERMAN, SPANISH):
        assert run(locale, arguments) == plain, f"{arguments} differs in {locale}"


def test_csv_and_json_ignore_the_locale():
    weighted = "--range AA:0.125,KQs:0.5"
    for arguments in [
        "boards --filter flushy --working",
        f"boards --street flop {weighted}",
        "boards --street flop --sample 2000 --by suit",
        "boards --street flop --sample 2000 --chart running",
        "boards --select straight/3 --chart working",
        "boards --select straight/3 --chart list:0.2.1",
        f"hands --hero AsKh {weighted} --working",
        f"hands --hero AsKh {weighted} --compare none",
        f"hits --board Th7c7d {weighted}",
        f"hits --board Th7c7d {weighted} --chart blockers",
        f"equity --board Th7c7d2s --range 99 {weighted} --chart curves",
    ]:
        assert_same_everywhere(f"{arguments} --format csv")
        assert_same_everywhere(f"{arguments} --format json")


def test_notation_ignores_the_locale():
    assert_same_everywhere("count C(52,5)/7*1,500+0.5")
    for dialect in ("plain", "pio", "flopzilla", "combos"):
        assert_same_everywhere(f"range AA:0.125,KQs --to {dialect}")


def test_saved_files_ignore_the_locale():
    saved = set()
    for locale in ("C", GERMAN, SPANISH):
        run(locale, "scenario --hero AsKh --range QQ:0.5 --filter flushy -o saved.cardinality")
        saved.add(Path("saved.cardinality").read_bytes())
    assert len(saved) == 1


def figures_of(line, thousands, point):
    found = re.findall(r"\d+(?:[.,]\d+)*", re.sub(r"[CP]\(\d+,\d+\)", "", line))
    return Counter(figure.replace(thousands, "").replace(point, ".") for figure in found)


def test_every_lesson_plays():
    names = [line.split()[0] for line in run("C", "lesson").splitlines()]
    assert "wet-boards" in names
    for name in names:
        english = run("C", f"lesson {name}").splitlines()
        for locale in (GERMAN, SPANISH):
            translated = run(locale, f"lesson {name}").splitlines()
            assert len(translated) == len(english)
            for old, new in zip(english, translated):
                # A text whose figures cannot be counted would fall back to English.
                text = old.strip().removeprefix("Question:").removeprefix("Answer:").strip()
                assert " " not in text or not re.search("[a-z]{3}", text) or text not in new, new
                assert figures_of(new, ".", ",") == figures_of(old, ",", "."), new
                assert len(new) <= LONGEST_LESSON_LINE, new


def test_moved_prefix():
    program = Path("prefix/bin/cardinality-cli").absolute()
    program.parent.mkdir(parents=True)
    shutil.copy(CLI, program)
    shutil.copytree(CLI.parents[2] / "po/de", Path("prefix", os.environ["LOCALE_SUBDIR"], "de"))
    assert_contains(run(GERMAN, "--help", program), "Exakte Zahlen")


def main():
    tests = [test for name, test in globals().items() if name.startswith("test_")]
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                test()
                print(f"ok {number} {test.__name__}")
            except (AssertionError, subprocess.CalledProcessError):
                traceback.print_exc(file=sys.stderr)
                print(f"not ok {number} {test.__name__}")


if __name__ == "__main__":
    main()
