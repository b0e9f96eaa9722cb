"""A lesson is written with the real pointer and keys, and outlasts a kill."""

from driver import Program, fresh_home, run_tests, wait_for, xdotool


def figures_by_pointing_survive_a_kill(path):
    with fresh_home() as home:
        state = home / "cardinality" / "state.json"
        with Program(path, "--street", "flop", "--filter", "monotone") as program:
            program.expect_headline("1,144")
            program.press_key("ctrl+shift+a")
            program.expect_text("Introduction", "")
            xdotool("type", "Of ")
            program.click(program.find("Total"))
            program.find("the headline")
            program.click(program.find("Headline"))
            program.expect_text("Introduction", "Of 22,100")
            xdotool("type", " flops")
            program.expect_text("Introduction", "Of 22,100 flops")
            program.press_key("ctrl+z")
            program.expect_text("Introduction", "Of 22,100")
            xdotool("type", " boards")
            wait_for(lambda: "} boards" in state.read_text(), lambda: "the last state")
        with Program(path) as program:
            program.expect_text("Introduction", "Of 22,100 boards")


run_tests(figures_by_pointing_survive_a_kill)
