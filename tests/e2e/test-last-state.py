"""No work is lost between runs of the real program, however they end."""

import json
import signal

from driver import (
    PATIENCE_SECONDS,
    Program,
    focus,
    fresh_home,
    run_tests,
    type_filter,
    wait_for,
    xdotool,
)


def state_path(home):
    return home / "cardinality" / "state.json"


def kept_filters(home):
    windows = json.loads(state_path(home).read_text())["windows"]
    return sorted(each["contents"]["scenario"].get("filter", "") for each in windows)


def edit(program, text):
    program.focus()
    type_filter(text)
    program.expect_text("Board filter", text)


def write_scenario(path, **scenario):
    contents = {"format": "cardinality-scenario", "version": 1, "scenario": scenario}
    path.write_text(json.dumps(contents))


def file_changed_between_runs(path):
    with fresh_home() as home:
        saved = home / "turn.cardinality"
        write_scenario(saved, street="turn")
        with Program(path, saved) as program:
            edit(program, "has A")
            program.press_key("ctrl+s")
            edit(program, "has K")
            program.quit()
        with Program(path) as program:
            program.press_key("ctrl+s")
            wait_for(lambda: "has K" in saved.read_text(), lambda: "a save that asks nothing")
            edit(program, "has Q")
            program.quit()
        write_scenario(saved, street="flop")
        with Program(path) as program:
            program.press_key("ctrl+s")
            focus(r"^Replace the File\?$")
        assert json.loads(saved.read_text())["scenario"] == {"street": "flop"}


def two_programs_keep_two_drafts(path):
    with fresh_home() as home:
        with Program(path, "--hero", "AsKh") as first:
            edit(first, "has 2")
            wait_for(state_path(home).exists, lambda: "the state")
            wait_for(lambda: kept_filters(home) == ["has 2"], lambda: "autosave")
            with Program(path) as second:
                edit(second, "has 3")
                edit(first, "has 4")
                first.quit()
                second.focus()
                second.quit()
        assert kept_filters(home) == ["has 3", "has 4"]


def quitting_in_a_lesson(path):
    with fresh_home() as home:
        with Program(path, "--street", "flop") as program:
            edit(program, "has 5")
            program.click(program.find("Learn"))
            xdotool("sleep", 0.5, "key", "Return", "sleep", 0.7, "key", "Down", "Return")
            program.find("End the Lesson")
            program.focus()
            program.quit()
        assert kept_filters(home) == ["has 5"]


def signals_quit(path):
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        # The program leaves a signal alone if it inherits it ignored.
        signal.signal(number, signal.SIG_DFL)
        with fresh_home() as home, Program(path) as program:
            edit(program, "has 6")
            program.process.send_signal(number)
            assert program.process.wait(PATIENCE_SECONDS) == 0
            assert kept_filters(home) == ["has 6"]


def later_state_is_left_alone(path):
    with fresh_home() as home:
        later = '{"format": "cardinality-state", "version": 99, "desks": []}'
        state_path(home).parent.mkdir()
        state_path(home).write_text(later)
        with Program(path) as program:
            program.expect_toast("from a newer Cardinality")
            edit(program, "has 8")
            program.press_key("ctrl+q")
            focus(r"^Save the Changes\?$")
        assert state_path(home).read_text() == later
        assert not list(state_path(home).parent.glob("*damaged*"))


run_tests(
    file_changed_between_runs,
    two_programs_keep_two_drafts,
    quitting_in_a_lesson,
    signals_quit,
    later_state_is_left_alone,
)
