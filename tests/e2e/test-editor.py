"""A lesson is written with the real pointer and keys, and outlasts a kill."""

import pyatspi
from driver import Program, fresh_home, run_tests, search, wait_for, xdotool


def expect_introduction(program, text):
    def content():
        node = search(
            program.frame,
            lambda node: node.name == "Introduction" and node.getRole() == pyatspi.ROLE_TEXT,
        )
        return node and node.queryText().getText(0, node.queryText().characterCount)

    wait_for(lambda: content() == text, lambda: f"{text!r}, not {content()!r}")


def figures_by_pointing_survive_a_kill(path):
    with fresh_home() as home:
        state = home / "cardinality" / "state.json"
        with Program(path, "--street", "flop", "--filter", "monotone") as program:
            program.expect_headline("1,144")
            program.press_key("ctrl+shift+a")
            expect_introduction(program, "")
            xdotool("type", "Of ")
            program.click(program.find("Total"))
            program.find("the headline")
            program.click(program.find("Headline"))
            expect_introduction(program, "Of 22,100")
            xdotool("type", " flops")
            expect_introduction(program, "Of 22,100 flops")
            program.press_key("ctrl+z")
            expect_introduction(program, "Of 22,100")
            xdotool("type", " boards")
            wait_for(lambda: "} boards" in state.read_text(), lambda: "the last state")
        with Program(path) as program:
            expect_introduction(program, "Of 22,100 boards")
            program.click(program.find("Delete the Step"))
            program.expect_toast("The step is deleted")
            program.press_key("ctrl+z")
            expect_introduction(program, "Of 22,100 boards")


run_tests(figures_by_pointing_survive_a_kill)
