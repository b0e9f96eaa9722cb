"""Files and the last state, across runs of the real program. Only the keyboard is used."""

import json
import subprocess
from math import comb

from driver import (
    PATIENCE_SECONDS,
    Program,
    choose_file,
    focus,
    fresh_home,
    run_tests,
    search,
    type_filter,
    type_name,
    wait_for,
    xdotool,
)

PNG_SIGNATURE = b"\x89PNG"
FLUSHES = f"{4 * comb(13, 5):,} of {comb(52, 5):,} river boards"


def start_export(program):
    program.press_key("ctrl+e")
    focus("^Export$")
    dialog = xdotool("getwindowfocus").strip()
    # Its file chooser has the same title.
    xdotool("set_window", "--name", "Options", dialog)
    program.press_key("Return")


def build_save_reopen_export(path):
    with fresh_home() as home:
        saved, picture = home / "flushes.cardinality", home / "flushes.png"
        with Program(path) as program:
            type_filter("suit = 5")
            program.expect_headline(FLUSHES)
            program.press_key("F2")
            focus("^Title of the Scenario$")
            xdotool("type", "Five of a suit")
            program.press_key("Return")
            focus("^Five of a suit")
            program.press_key("ctrl+s")
            choose_file("^Save the Scenario$", saved)
            focus(r"^Five of a suit \(flushes.cardinality\)")
            # The keys must still work after leaving Open Recent.
            xdotool("key", "F10", "sleep", 0.5, "key", "Down", "Down", "Down", "Return", "Escape")
            program.quit()
        assert json.loads(saved.read_text())["scenario"]["filter"] == "suit = 5"

        (home / "cardinality" / "state.json").unlink()
        with Program(path, saved) as program:
            program.expect_headline(FLUSHES)
            start_export(program)
            choose_file("^Export$", picture)
            # The second chooser starts where the first one ended.
            focus("^Five of a suit")
            start_export(program)
            focus("^Export$")
            program.press_key("Return")
            wait_for((home / "Five of a suit.png").exists, lambda: "a picture beside the first")
        assert picture.read_bytes().startswith(PNG_SIGNATURE)


def only_granted_names_are_written(path):
    with fresh_home() as home, Program(path) as program:
        folder = home / "slides"
        folder.mkdir()
        (folder / "chart.png").write_text("an older picture")
        type_filter("suit = 5")
        program.expect_headline(FLUSHES)
        start_export(program)
        type_name("^Export$", folder / "chart")
        # The chooser is back with the whole name, and asks before it replaces that file.
        focus("^Export$")
        program.press_key("Return")
        wait_for(lambda: search(program.desktop, asks_to_replace), lambda: "the question")
        assert [each.read_text() for each in folder.iterdir()] == ["an older picture"]

    with fresh_home() as home, Program(path) as program:
        program.press_key("ctrl+s")
        type_name("^Save the Scenario$", home / "mine")
        focus("^Save the Scenario$")
        assert not list(home.glob("mine*"))
        program.press_key("Return")
        focus("^mine.cardinality")
        # A name that is given twice is meant.
        program.press_key("ctrl+shift+s")
        type_name("^Save the Scenario$", home / "bare")
        choose_file("^Save the Scenario$", home / "bare")
        assert [each.name for each in home.glob("bare*")] == ["bare"]


def asks_to_replace(node):
    return "“chart.png” already exists" in node.name


def state_after_a_kill(path):
    with fresh_home() as home:
        state = home / "cardinality" / "state.json"
        state.parent.mkdir()
        state.write_text('{"format": "cardinality-state", "vers')
        saved = home / "turn.cardinality"
        contents = {"format": "cardinality-scenario", "version": 1, "scenario": {"street": "turn"}}
        saved.write_text(json.dumps(contents))

        with Program(path) as program:
            program.expect_toast("state.json.damaged-1")
            assert state.with_suffix(".json.damaged-1").exists()
            type_filter("suit = 5")
            program.expect_headline(FLUSHES)
            # As a file manager does it: the second process hands its file to the first.
            subprocess.run([path, saved], check=True, timeout=PATIENCE_SECONDS)
            focus("^turn.cardinality")
            type_filter("has A")
            wait_for(lambda: state.exists() and '"has A"' in state.read_text(), lambda: "autosave")
            bad = subprocess.run([path, "--hero", "Kx"], check=False, capture_output=True)
            assert bad.returncode == 2

        with Program(path) as program:
            program.expect_headline(FLUSHES)
            focus("^.+ turn.cardinality")  # With its unsaved mark.
            program.quit()
        windows = json.loads(state.read_text())["windows"]
        assert [each["contents"]["scenario"]["filter"] for each in windows] == ["suit = 5", "has A"]
        assert json.loads(saved.read_text()) == contents


run_tests(build_save_reopen_export, only_granted_names_are_written, state_after_a_kill)
